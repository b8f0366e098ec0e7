/**
 * What is known of a board before any card is turned.
 * @typedef {object} Terms
 * @property {number} cards
 * @property {number} columns As on the desktop.
 * @property {boolean} [isShared] Whether others see the board too, so that it must keep its columns.
 * @property {"square" | "picture" | "wide"} shape
 * @property {boolean} openCards
 * @property {number[]} secondHalf The positions of the backs, if they lie apart from the fronts.
 */

/** @typedef {{width: number, height: number}} Size */

/** Where the cards lie. It is chosen once for each board, so that they never change place during a game. */
class Layout {
    /**
     * Takes the desktop's columns, unless fewer give much larger cards, as on an upright phone.
     * @param {Terms} terms
     * @param {Size} room
     */
    constructor(terms, room) {
        const positions = Array.from({ length: terms.cards }, (_, position) => position);
        const { secondHalf } = terms;
        this.terms = terms;
        this.columns = terms.columns;
        const merit = (/** @type {number} */ columns) => {
            const { width, height } = this.cellIn(room, columns, 0);
            const isUsual = columns === terms.columns && secondHalf.length === 0;
            return width * height * (isUsual ? 1.25 : 1) * (terms.cards % columns === 0 ? 1 : 0.9);
        };
        for (const columns of secondHalf.length > 0 ? [2] : positions.slice(2, terms.columns)) {
            if (!terms.isShared && room.width < room.height && merit(columns) > merit(this.columns))
                this.columns = columns;
        }
        /** The positions, in reading order. */
        this.order = secondHalf.length === 0 || this.columns === terms.columns ? positions : positions
            .filter((position) => !secondHalf.includes(position))
            .flatMap((front, index) => [front, secondHalf[index]]);
    }

    get rows() {
        return Math.ceil(this.terms.cards / this.columns);
    }

    get hasHalvesSideBySide() {
        return this.rows > 1 && this.terms.secondHalf.includes(this.order[this.columns - 1]);
    }

    /**
     * The page scrolls, rather than have cards that are too small for a finger.
     * @param {Size} room
     */
    cellIn(room, columns = this.columns, smallest = 32) {
        const [widest, tallest] = { square: [1.2, 1.15], picture: [1.5, 1], wide: [3, 0.75] }[this.terms.shape];
        const width = Math.max(smallest, room.width / columns);
        const height = Math.max(smallest, room.height / Math.ceil(this.terms.cards / columns));
        return {
            width: Math.floor(Math.min(width, height * widest)),
            height: Math.floor(Math.min(height, Math.max(width * tallest, Math.min(width, 80)))),
        };
    }

    /**
     * Both count from 0.
     * @param {number} position
     */
    placeOf(position) {
        const index = this.order.indexOf(position);
        return { row: Math.floor(index / this.columns), column: index % this.columns };
    }

    /** @param {number} row */
    positionsIn(row) {
        return this.order.slice(row * this.columns, (row + 1) * this.columns);
    }

    /**
     * "B3".
     * @param {number} position
     */
    labelOf(position) {
        const { row, column } = this.placeOf(position);
        return String.fromCharCode("A".charCodeAt(0) + column) + (row + 1);
    }

    /**
     * "Cactus, row 3, column 2".
     * @param {string} name
     * @param {number} position
     */
    placed(name, position) {
        return fill(texts.both, name, this.placeName(position));
    }

    /** @param {number} position */
    placeName(position) {
        const { row, column } = this.placeOf(position);
        return fill(texts.place, row + 1, column + 1);
    }
}
