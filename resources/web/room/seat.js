/**
 * @typedef {{name: string, emoji: string, colour: string, taken: number, hasTurn: boolean, isOwn: boolean}} SeatPlayer
 */

/**
 * What the desktop lets this seat know. It leaves out whatever a side or a card has as usual.
 * @typedef {object} SeatGame
 * @property {number} board
 * @property {string} title
 * @property {Terms} terms
 * @property {TableView} view
 * @property {SeatPlayer[]} players
 * @property {number} mover Who has made the last move.
 * @property {boolean} counts Whether moves and pairs are counted. In a calm game they are not.
 * @property {string} message
 * @property {{turned?: number, isOwn?: boolean, judged?: true, refused?: Refusal | "wait", position?: number}[]} news
 * @property {Rounds} [rounds]
 * @property {Result} [result]
 */

/** Shows and tells the game that the desktop sends. It knows no rule. */
class Seat {
    /**
     * @param {{marks: Marks, tunes: Tunes}} look
     * @param {Store} store
     * @param {(board: number, position: number) => void} pressed
     */
    constructor({ marks, tunes }, store, pressed) {
        /** @type {SeatGame | undefined} */
        this.game = undefined;
        /** @type {Set<string>} The sounds that this browser has failed to play. */
        this.inaudible = new Set();
        this.hasToldKeys = false;
        this.speakers = new RoomSpeakers(tunes);
        this.board = new Board(marks, {
            pressed: (position) => this.game && pressed(this.game.board, position),
            visited: () => this.showMessage(),
            bumped: () => {
                this.speakers.cue("edge");
                this.narrator.say(texts.edge);
            },
            said: (words) => this.narrator.say(words),
            asked: (letter) => this.answer(letter),
        });
        this.narrator = new Narrator(this.board);
        this.around = new Surroundings(() => {});
        this.summary = new Summary(store, this.narrator);
        this.players = element("ul", { id: "players" });
        this.players.setAttribute("aria-label", roomTexts.players);
        byId("room").before(this.players);
        connectSoundButton(store, (muted) => {
            this.speakers.isMuted = muted;
            this.speakers.stop();
            this.inaudible.clear();
            if (this.game)
                this.board.show(this.perceived(this.game.view).cards);
        });
        this.hide();
    }

    hide() {
        this.game = undefined;
        this.around.turnTo("none");
    }

    /** @param {SeatGame} game */
    show(game) {
        const before = this.game;
        const isNewBoard = game.board !== before?.board;
        const view = this.perceived(game.view);
        this.game = game;
        this.showPlayers(game);
        if (isNewBoard) {
            this.around.showGame("");
            this.around.showCounters(view, game.rounds ?? null);
            this.board.lay(game.terms);
        }
        this.board.show(view.cards);
        this.around.showCounters(view, game.rounds ?? null);
        byId("page").classList.toggle("uncounted", !game.counts);
        this.showMessage();
        if (isNewBoard)
            this.introduce(game, before);
        else
            game.news.forEach((news) => this.tell(news, view));
        if ((game.terms.isShared || !game.counts) && game.message && (isNewBoard || game.message !== before?.message))
            this.narrator.say(this.spokenMessage(game));
        if (game.result && (isNewBoard || !before?.result))
            this.showResult(game, game.result);
    }

    /**
     * @private
     * @param {SeatGame} game
     * @param {SeatGame | undefined} before
     */
    introduce({ title, rounds, terms }, before) {
        const isNextRound = rounds && before?.rounds && rounds.round > before.rounds.round;
        const board = isNextRound && terms.cards === before.terms.cards ? "" : this.narrator.describeBoard();
        const start = isNextRound ? [fill(texts.roundBegun, rounds.round)] : [texts.newGameBegun, title];
        const keys = this.hasToldKeys ? "" : roomTexts.howToPlay;
        if (!isNextRound)
            this.board.focus();
        this.narrator.say(sentences([...start, board, keys, isNextRound ? this.board.currentName : ""]));
        this.hasToldKeys = true;
    }

    /**
     * At one board, the big screen sounds the others' cards.
     * @private
     * @param {SeatGame["news"][number]} news
     * @param {TableView} view
     */
    tell({ turned, isOwn, judged, refused, position = 0 }, view) {
        const { narrator, speakers } = this;
        const side = view.cards[turned ?? position].side;
        if (judged) {
            const taker = view.lastMove?.matched ? this.game?.players[this.game.mover] : undefined;
            const count = taker && fill(roomTexts.has, taker.name, taker.taken);
            narrator.sayJudgement(view, this.game?.counts ? count : "");
            if (!this.game?.terms.isShared)
                speakers.cue(view.lastMove?.matched ? "match" : "miss");
        } else if (refused === "wait" || refused === "finished") {
            narrator.say(refused === "wait" ? this.game?.message ?? "" : texts.allMatched);
        } else if (refused) {
            if (refused === "comparing" || !this.playSound(side))
                narrator.sayRefusal(refused);
        } else if (side && isOwn) {
            narrator.sayCard(side);
            if (!this.playSound(side))
                speakers.cue("flip");
        } else if (side && turned !== undefined) {
            narrator.say(this.board.layout.placed(nameOf(side), turned));
        }
    }

    /**
     * Returns whether the side has a sound.
     * @private
     * @param {Side | null} side
     */
    playSound(side) {
        const sound = side?.sound;
        if (sound) {
            this.speakers.play(sound, (wasHeard) => {
                if (wasHeard || !this.game)
                    return;
                this.inaudible.add(sound);
                this.board.show(this.perceived(this.game.view).cards);
                this.narrator.say(texts.inaudible);
            });
        }
        return Boolean(sound);
    }

    /**
     * @private
     * @param {SeatGame} game
     * @param {Result} result
     */
    showResult(game, result) {
        if (!game.terms.isShared)
            this.speakers.cue("win");
        if (!result.missed) {
            this.around.showResult(result);
            const stars = result.stars ? counted.stars(result.stars) : "";
            this.narrator.say(sentences([result.headline, stars, result.sentence, ...countsOf(game)]));
            return;
        }
        const missed = result.missed.map((sides) => sides.map(completed));
        const names = listed(missed.map(([front]) => nameOf(front)));
        this.around.turnTo("summary");
        const headline = counted.practised(game.rounds?.total ?? 0);
        this.summary.show({ headline, sentence: names ? "" : texts.noMiss, missed });
        this.narrator.say(names ? fill(texts.toWorkOn, names) : texts.noMiss);
    }

    /**
     * @private
     * @param {SeatGame} game
     */
    showPlayers({ players }) {
        this.players.hidden = players.length === 0;
        this.players.textContent = "";
        for (const { name, emoji, colour, taken, hasTurn } of players) {
            const plate = element("li", { className: hasTurn ? "turn" : "" }, element("bdi", {}, name), " ",
                element("b", {}, String(taken)));
            plate.dataset.emoji = emoji;
            plate.style.setProperty("--colour", colour);
            this.players.append(plate);
        }
        const own = players.find(({ isOwn, hasTurn }) => isOwn && hasTurn);
        byId("page").classList.toggle("turn", own !== undefined);
        byId("page").style.setProperty("--colour", own?.colour ?? "");
    }

    /** @private */
    showMessage() {
        this.around.showMessage(this.game?.message ?? "", this.board.cutTextOf(this.board.current));
    }

    /**
     * @private
     * @param {SeatGame} game
     */
    spokenMessage({ message, view }) {
        const hinted = view.cards.findIndex((card) => card.hinted);
        return sentences([message, hinted < 0 ? "" : fill(roomTexts.hint, this.board.layout.placeName(hinted))]);
    }

    /**
     * @private
     * @param {string} letter
     */
    answer(letter) {
        const { game, narrator } = this;
        if (!game || !narrator.answer(letter, this.perceived(game.view), game.rounds ?? null))
            return false;
        if (letter === "S" && game.terms.isShared)
            narrator.say(sentences([...countsOf(game), this.spokenMessage(game)]));
        return true;
    }

    /**
     * @private
     * @param {TableView} view
     * @returns {TableView}
     */
    perceived(view) {
        const sideAt = (/** @type {number} */ position, /** @type {Side} */ side) => {
            const isAudible = !this.speakers.isMuted && !this.inaudible.has(side.sound ?? "");
            return perceivedSide(completed(side), isAudible, view.cards[position].matched);
        };
        const seen = (/** @type {SeenCard[]} */ cards) =>
            cards.map(({ position, side }) => ({ position, side: sideAt(position, side) }));
        return {
            ...view,
            cards: view.cards.map((card, position) => ({ ...card, side: card.side && sideAt(position, card.side) })),
            open: seen(view.open),
            lastMove: view.lastMove && { ...view.lastMove, cards: seen(view.lastMove.cards) },
        };
    }
}

/** @param {SeatGame} game */
function countsOf({ players, counts }) {
    return counts ? players.map(({ name, taken }) => fill(roomTexts.count, name, taken)) : [];
}
