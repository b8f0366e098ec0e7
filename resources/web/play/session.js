/** Joins the rules to what the player sees and hears, and decides what is dealt next. */
class Session {
    /** @param {Deck} deck */
    constructor(deck) {
        this.deck = deck;
        this.store = new Store();
        this.speakers = new Speakers(deck.tunes);
        /** @type {Set<string>} The sounds that this browser has failed to play. */
        this.inaudible = new Set();
        /** @type {HTMLImageElement[]} The board's pictures, decoded ahead so that a flip need not wait. */
        this.pictures = [];
        this.board = new Board(deck.marks, {
            pressed: (position) => this.table.press(position),
            visited: (position) => this.showMessage(position),
            bumped: () => {
                this.speakers.cue("edge");
                this.narrator.say(texts.edge);
            },
            said: (words) => this.narrator.say(words),
            asked: (letter) => this.narrator.answer(letter, this.table.view(), this.activity.rounds),
        });
        /** @type {Narrator} */
        this.narrator = new Narrator(this.board);
        this.around = new Surroundings(() => this.play(this.choice));
        this.summary = new Summary(this.store, this.narrator);
        this.chooser = new Chooser(deck, (choice) => this.play(choice), () => this.toggleChooser());
        byId("choose").addEventListener("click", () => this.toggleChooser());
        byId("last").textContent = texts.lastResult;
        byId("last").addEventListener("click", () => this.showResult(/** @type {Result} */ (this.activity.lastResult)));

        /** @type {Choice} */
        this.choice = deck.opening;
        /** @type {"game" | "summary"} What the chooser goes back to. */
        this.page = "game";
        this.activity = this.activityFor(deck.opening, deck.opening.deal || randomNumber());
        this.table = this.tableFor(/** @type {Deal} */ (this.activity.nextDeal()));
        connectSoundButton(this.store, (muted) => this.mute(muted));
        this.begin();
        this.narrator.say(sentences([texts.howToPlay, this.board.currentName]));
    }

    /**
     * @private
     * @param {Choice} choice
     * @param {number} deal
     * @returns {Activity}
     */
    activityFor({ mode, pairs }, deal) {
        return mode === "practice" ? new Practice(this.deck, this.store, deal) : classic(this.deck, pairs, deal);
    }

    /**
     * @private
     * @param {Deal} deal
     */
    tableFor(deal) {
        const isAudible = (/** @type {string} */ sound) => !this.speakers.isMuted && !this.inaudible.has(sound);
        const table = new Table(deal, isAudible, {
            changed: () => this.refresh(),
            moved: (first, second) => this.activity.hearMove(first, second),
            turned: (side, isFlip) => this.playCard(side, isFlip),
            judged: () => {
                this.narrator.sayJudgement(table.view());
                this.speakers.cue(table.view().lastMove?.matched ? "match" : "miss");
            },
            refused: (reason) => this.narrator.sayRefusal(reason),
            finished: () => this.goOn(),
        });
        const sources = new Set(table.cards.flatMap(({ side }) => side.picture?.source ?? []));
        this.pictures = [...sources].map((src) => element("img", { src }));
        this.pictures.forEach((picture) => picture.decode().catch(() => {}));
        this.around.showGame(this.activity.detail);
        this.around.showCounters(table.view(), this.activity.rounds);
        this.board.lay(table.terms);
        return table;
    }

    /**
     * @private
     * @param {Choice} choice
     */
    play(choice) {
        this.table.close();
        this.speakers.stop();
        this.choice = choice;
        this.page = "game";
        this.activity = this.activityFor(choice, randomNumber());
        this.table = this.tableFor(/** @type {Deal} */ (this.activity.nextDeal()));
        this.begin();
    }

    /** @private */
    begin() {
        this.refresh();
        this.board.focus();
        this.narrator.say(sentences([this.activity.introduction, this.activity.notice, this.narrator.describeBoard()]));
    }

    /**
     * Deals the next round, or shows the result.
     * @private
     */
    goOn() {
        const deal = this.activity.nextDeal();
        const wasChoosing = !byId("chooser").hidden;
        if (deal) {
            const before = this.narrator.describeBoard();
            this.table = this.tableFor(deal);
            this.refresh();
            const round = fill(texts.roundBegun, this.activity.rounds?.round ?? 1);
            const board = this.narrator.describeBoard();
            this.narrator.say(sentences([round, board === before ? "" : board, this.board.currentName]));
        } else {
            this.speakers.cue("win");
            this.showResult(this.activity.result(this.table.game));
        }
        if (wasChoosing)
            this.openChooser();
    }

    /**
     * @private
     * @param {Result} result
     */
    showResult(result) {
        if (result.missed) {
            const names = listed(result.missed.map(([front]) => nameOf(front)));
            this.around.turnTo(this.page = "summary");
            this.summary.show(result);
            this.narrator.say(sentences([names && fill(texts.toWorkOn, names), result.sentence]));
        } else {
            this.around.showResult(result);
            const stars = counted.stars(result.stars ?? 0);
            this.narrator.say(sentences([result.headline, stars, result.sentence, texts.toPlayAgain]));
        }
    }

    /** @private */
    refresh() {
        const view = this.table.view();
        this.board.show(view.cards);
        this.around.showCounters(view, this.activity.rounds);
        this.showMessage(this.board.current);
    }

    /**
     * @private
     * @param {number} position
     */
    showMessage(position) {
        const view = this.table.view();
        const hasBegun = view.moves > 0 || (this.activity.rounds?.round ?? 1) > 1;
        const notice = hasBegun ? "" : this.activity.notice;
        byId("last").hidden = hasBegun || !this.activity.lastResult;
        this.around.showMessage(notice || guidanceFor(view, this.table.terms), this.board.cutTextOf(position));
    }

    /**
     * @private
     * @param {Side} side
     * @param {boolean} isFlip
     */
    playCard(side, isFlip) {
        const { sound } = side;
        if (isFlip)
            this.narrator.sayCard(side);
        this.table.setSounding(sound !== undefined);
        if (!sound) {
            this.speakers.stop();
            this.speakers.cue("flip");
            return;
        }
        this.speakers.play(sound, (wasHeard) => {
            if (!wasHeard) {
                this.inaudible.add(sound);
                this.refresh();
                this.narrator.say(texts.inaudible);
            }
            this.table.setSounding(false);
        });
    }

    /**
     * @private
     * @param {boolean} muted
     */
    mute(muted) {
        this.speakers.isMuted = muted;
        this.speakers.stop();
        this.inaudible.clear();
        this.refresh();
        this.table.setSounding(false);
    }

    /** @private */
    openChooser() {
        this.around.turnTo("chooser");
        this.chooser.show(this.choice);
    }

    /** @private */
    toggleChooser() {
        if (byId("chooser").hidden) {
            this.openChooser();
            return;
        }
        this.around.turnTo(this.page);
        if (this.page === "game")
            this.board.focus(this.board.current);
        else
            byId("summary-title").focus();
    }
}
