/** @typedef {{position: number, side: Side}} SeenCard */

/**
 * What the player may know of a game.
 * @typedef {object} TableView
 * @property {CardView[]} cards
 * @property {SeenCard[]} open
 * @property {number} moves
 * @property {number} found
 * @property {{cards: SeenCard[], matched: boolean} | null} lastMove The latest that has been judged.
 */

/** @typedef {"finished" | "comparing" | "matched" | "open"} Refusal */

/**
 * How far a lesson has come.
 * @typedef {{round: number, done: number, total: number}} Rounds
 */

/** Tells a screen reader what happens, in the words of the desktop's Narrator. */
class Narrator {
    /** @param {Board} board */
    constructor(board) {
        this.board = board;
        /** @type {HTMLElement | null} What has been said since the script last ran to its end. */
        this.line = null;
        this.lines = 0;
    }

    /** @private */
    get terms() {
        return this.board.layout.terms;
    }

    /**
     * Orca may swap lines that appear together, and drops one that is like the last. So what is said at one time
     * makes one line, and every other line ends with a space.
     * @param {string} words
     */
    say(words, language = "") {
        if (this.line) {
            this.line.append(sentences([this.line.textContent]).slice(this.line.textContent.length), " ");
        } else {
            const line = this.line = element("p");
            queueMicrotask(() => {
                this.line = null;
                line.append(++this.lines % 2 ? "" : "\u00a0");
                line.normalize(); // A space that stands alone would be dropped.
                byId("speech").append(line);
                setTimeout(() => line.remove(), 5000);
            });
        }
        this.line.append(language ? element("span", { lang: language }, words) : words);
    }

    /** The board's size, and where the partners lie. */
    describeBoard() {
        const { layout } = this.board;
        const halves = layout.hasHalvesSideBySide ? texts.leftAndRight : texts.upperAndLower;
        return sentences([
            fill(counted.rows(layout.rows), counted.pairs(this.terms.cards / 2), layout.columns),
            this.terms.openCards ? texts.allFaceUp : "",
            this.terms.secondHalf.length > 0 ? halves : "",
        ]);
    }

    /**
     * A card that is only a sound speaks for itself.
     * @param {Side} side
     */
    sayCard(side) {
        if (side.name)
            this.say(nameOf(side), side.language);
    }

    /**
     * @param {TableView} view
     * @param {string} count What follows a match.
     */
    sayJudgement(view, count = this.found(view)) {
        this.say(sentences([this.verdict(view), view.lastMove?.matched ? count : ""]));
    }

    /** @param {Refusal} reason */
    sayRefusal(reason) {
        this.say({
            finished: sentences([texts.allMatched, texts.toPlayAgain]),
            comparing: texts.comparing,
            matched: texts.alreadyMatched,
            open: this.terms.openCards ? texts.alreadyPicked : texts.alreadyFaceUp,
        }[reason]);
    }

    /**
     * Returns whether the letter is a question.
     * @param {string} letter
     * @param {TableView} view
     * @param {Rounds | null} rounds
     */
    answer(letter, view, rounds) {
        /** @type {Record<string, () => void>} */
        const answers = { S: () => this.repeat(view, rounds), W: () => this.sayRow(), U: () => this.sayCardsLeft() };
        answers[letter]?.();
        return letter in answers;
    }

    /**
     * The open cards, the last move and the counters.
     * @private
     * @param {TableView} view
     * @param {Rounds | null} rounds
     */
    repeat(view, rounds) {
        const placed = (/** @type {SeenCard[]} */ cards) =>
            sentences(cards.map(({ side, position }) => this.board.layout.placed(nameOf(side), position)));
        const isInMidMove = view.open.length > 0 && (view.open.length === 1 || !view.lastMove);
        const open = isInMidMove ? fill(this.terms.openCards ? texts.picked : texts.faceUp, placed(view.open)) : "";
        const last = view.lastMove ? sentences([placed(view.lastMove.cards), this.verdict(view)]) : "";
        const counters = rounds
            ? [fill(texts.roundBegun, rounds.round), fill(counted.wordsDone(rounds.total), rounds.done)]
            : [fill(texts.moves, view.moves)];
        const news = open && last ? [open, fill(texts.lastMove, last)] : [open || last || texts.noMoves];
        this.say(sentences([...news, ...counters, this.found(view)]));
    }

    sayRow() {
        const { layout, current } = this.board;
        const { row } = layout.placeOf(current);
        this.say(sentences([fill(texts.row, row + 1), ...layout.positionsIn(row).map((card) => this.glance(card))]));
    }

    sayCardsLeft() {
        const left = this.board.layout.order.filter((position) => !this.board.shown[position].matched);
        const cards = left.map((position) => this.glance(position));
        this.say(left.length > 0 ? sentences([counted.cardsLeft(left.length), ...cards]) : texts.noCardsLeft);
    }

    /**
     * @private
     * @param {number} position
     */
    glance(position) {
        const [label, card] = [this.board.layout.labelOf(position), this.board.shown[position]];
        return card.side ? fill(texts.both, label, describe(card)) : label;
    }

    /**
     * @private
     * @param {TableView} view
     */
    verdict({ lastMove }) {
        if (!lastMove?.matched)
            return texts.noMatch;
        const [one, other] = lastMove.cards.map(({ side }) => nameOf(side));
        return fill(texts.match, one === other ? one : fill(translations.and, one, other));
    }

    /**
     * @private
     * @param {TableView} view
     */
    found(view) {
        return fill(texts.found, view.found, this.terms.cards / 2);
    }
}
