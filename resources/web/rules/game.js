/**
 * @typedef {object} Rules
 * @property {number} matchLock How many milliseconds the board stays locked after a match.
 * @property {number} missLock
 * @property {boolean} countsAtOnce Whether a match is counted at its flip, rather than when the lock ends.
 * @property {boolean} openCards Whether all cards lie face up, so that a flip only picks one.
 * @property {boolean} acrossHalves Whether a move needs a card from each half.
 */

/** One person's game of pairs, as the engine's Game plays it. It has no clock. */
class Game {
    /**
     * @param {Rules} rules
     * @param {number[]} layout The symbol at each position.
     */
    constructor(rules, layout) {
        this.rules = rules;
        this.layout = layout;
        /** @type {number[]} */
        this.flips = [];
        /** @type {number[]} The positions that are turned and not yet resolved. */
        this.open = [];
        /** @type {Set<number>} */
        this.matchedSymbols = new Set();
        /** The board is locked after the second card, until settle(). */
        this.isComparing = false;
    }

    get moves() {
        return this.flips.length >> 1;
    }

    get isFinished() {
        return !this.isComparing && this.matchedSymbols.size * 2 === this.layout.length;
    }

    /** The last two cards that were compared. */
    get lastMove() {
        const positions = this.flips.slice(0, this.moves * 2).slice(-2);
        const [first, second] = positions.map((position) => this.layout[position]);
        return this.moves > 0 ? { positions, matched: first === second } : null;
    }

    /** @param {number} position */
    isMatched(position) {
        return this.matchedSymbols.has(this.layout[position]);
    }

    /** @param {number} position */
    isFaceUp(position) {
        return this.rules.openCards || this.isMatched(position) || this.open.includes(position);
    }

    /**
     * Returns whether the card was turned. A second card from the same half replaces the first.
     * @param {number} position
     */
    flip(position) {
        if (this.isComparing || this.isMatched(position) || this.open.includes(position))
            return false;
        const halfOf = (/** @type {number} */ card) => isInSecondHalf(card, this.layout.length);
        if (this.rules.acrossHalves && this.open.length === 1 && halfOf(this.open[0]) === halfOf(position)) {
            this.open.pop();
            this.flips.pop();
        }
        this.open.push(position);
        this.flips.push(position);
        this.isComparing = this.open.length === 2;
        if (this.isComparing && this.rules.countsAtOnce && this.lastMove?.matched)
            this.resolve();
        return true;
    }

    settle() {
        if (this.isComparing)
            this.resolve();
        this.isComparing = false;
    }

    /** @private */
    resolve() {
        if (this.open.length === 2 && this.lastMove?.matched)
            this.matchedSymbols.add(this.layout[this.open[0]]);
        this.open = [];
    }
}
