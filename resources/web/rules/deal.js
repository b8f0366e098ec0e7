// What a deal number means, as in the engine's deal.h and random.h.

/** The Mersenne Twister, which gives the same numbers as std::mt19937. */
class Random {
    /** @param {number} seed */
    constructor(seed) {
        this.state = new Uint32Array(624);
        this.index = 0;
        this.state[0] = seed;
        for (let index = 1; index < this.state.length; ++index) {
            const before = this.state[index - 1];
            this.state[index] = Math.imul(1812433253, before ^ (before >>> 30)) + index;
        }
    }

    next() {
        const { state, index } = this;
        this.index = (index + 1) % state.length;
        const joined = (state[index] & 0x80000000) | (state[this.index] & 0x7fffffff);
        state[index] = state[(index + 397) % state.length] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
        let value = state[index];
        value ^= value >>> 11;
        value ^= (value << 7) & 0x9d2c5680;
        value ^= (value << 15) & 0xefc60000;
        return (value ^ (value >>> 18)) >>> 0;
    }

    /** @param {number} bound */
    below(bound) {
        const limit = 2 ** 32 - (2 ** 32 % bound);
        let value = this.next();
        while (value >= limit)
            value = this.next();
        return value % bound;
    }

    /** @param {number} count */
    permutation(count) {
        const order = upTo(count);
        for (let last = count - 1; last > 0; --last) {
            const other = this.below(last + 1);
            [order[last], order[other]] = [order[other], order[last]];
        }
        return order;
    }
}

/**
 * The numbers from 0 to `count` - 1.
 * @param {number} count
 */
function upTo(count) {
    return Array.from({ length: count }, (_, index) => index);
}

/**
 * A card of a deal. Copy 0 shows the front of its pair, and copy 1 the back.
 * @typedef {{symbol: number, copy: number}} DealtCard
 */

/**
 * @param {number} pairs
 * @param {number} deal
 * @returns {DealtCard[]}
 */
function dealCards(pairs, deal) {
    return new Random(deal).permutation(pairs * 2).map((card) => ({ symbol: card >> 1, copy: card % 2 }));
}

/**
 * Deals the fronts into one half of the board, and the backs into the other.
 * @param {number} pairs
 * @param {number} deal
 */
function dealInHalves(pairs, deal) {
    const sorted = dealCards(pairs, deal).sort((one, other) => one.copy - other.copy);
    const next = [0, pairs];
    return sorted.map((_, position) => sorted[next[Number(isInSecondHalf(position, pairs * 2))]++]);
}

/**
 * @param {number} position
 * @param {number} cards
 */
function isInSecondHalf(position, cards) {
    const columns = columnsFor(cards);
    const sideBySide = cards % columns === 0 && (cards / columns) % 2 === 1;
    return sideBySide ? position % columns >= columns >> 1 : position >= cards / 2;
}

/**
 * The order in which a deal takes a deck's entries.
 * @param {number} entries
 * @param {number} deal
 */
function drawOrder(entries, deal) {
    return new Random(~deal).permutation(entries);
}

/** @param {number} cards */
function columnsFor(cards) {
    let best = cards;
    let fewestGaps = cards;
    for (let columns = 1; columns <= cards; ++columns) {
        const rows = Math.ceil(cards / columns);
        const gaps = rows * columns - cards;
        if (columns >= rows && columns * 2 <= rows * 5 && gaps < fewestGaps)
            [best, fewestGaps] = [columns, gaps];
    }
    return best;
}

/**
 * Whether two entries look or sound too alike to be on one board.
 * @typedef {(one: number, other: number) => boolean} Clash
 */

/**
 * Adds entries from the start of `from` until `board` has `size`, skipping those that clash with it.
 * @param {number[]} board
 * @param {number[]} from
 * @param {number} size
 * @param {Clash} clash
 */
function fillUp(board, from, size, clash) {
    for (const entry of from) {
        if (board.length < size && !board.some((other) => other === entry || clash(other, entry)))
            board.push(entry);
    }
    return board;
}
