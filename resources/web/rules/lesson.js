/** One sitting of Practice, as in the engine's Lesson. It chooses each round, and which picks count. */
class Lesson {
    /**
     * @param {Schedule} schedule
     * @param {number} today
     * @param {Clash} clash
     */
    constructor(schedule, today, clash) {
        const mostWords = 20;
        const { due, fresh } = schedule.tally(today);
        this.clash = clash;
        /** All the deck's words, the lesson's own first. */
        this.order = schedule.inDealingOrder(today);
        this.words = this.order.slice(0, Math.min(due + fresh || mostWords, mostWords));
        this.waiting = this.words;
        /** @type {number[]} For the next round: each missed word, followed by what it was mistaken for. */
        this.returning = [];
        /** @type {Map<number, number>} How often each word has been called back. */
        this.returns = new Map();
        /** @type {Set<number>} */
        this.calledBack = new Set();
        /** @type {Set<number>} The words that have been matched, and not called back since. */
        this.matched = new Set();
        /** @type {Set<number>} */
        this.tried = new Set();
        /** @type {Map<number, number>} The missed words, each with what it was first mistaken for. */
        this.missed = new Map();
        this.pairsLeft = 0;
    }

    get done() {
        return this.words.filter((word) => this.matched.has(word)).length;
    }

    /** After the lesson, these only ever came as a round's last pair. */
    get untried() {
        return this.words.filter((word) => !this.tried.has(word));
    }

    /** Empty when the lesson is over. */
    nextRound() {
        const [smallest, largest] = [4, 6];
        for (const word of this.calledBack)
            this.returns.set(word, (this.returns.get(word) ?? 0) + 1);
        const round = fillUp([], [...this.returning, ...this.waiting], largest, this.clash);
        this.calledBack.clear();
        this.returning = [];
        if (round.length === 0)
            return round;
        this.waiting = this.waiting.filter((word) => !round.includes(word));
        fillUp(round, [...this.untried, ...this.words], largest, this.clash);
        fillUp(round, this.order, smallest, this.clash);
        this.pairsLeft = round.length;
        return round;
    }

    /**
     * Returns nothing for a match that proves nothing: a repeated try, a last pair, or a word that fills up.
     * @param {number} first
     * @param {number} second
     * @param {number} day
     * @returns {Attempt | null}
     */
    pick(first, second, day) {
        const mostReturns = 2;
        const isFirstTry = !this.tried.has(first);
        if (first === second) {
            if (!this.calledBack.has(first))
                this.matched.add(first);
            if (--this.pairsLeft === 0)
                return null;
            this.tried.add(first);
            return isFirstTry && this.words.includes(first) ? { word: first, day } : null;
        }
        this.tried.add(first);
        if (!this.missed.has(first))
            this.missed.set(first, second);
        if ((this.returns.get(first) ?? 0) < mostReturns) {
            this.calledBack.add(first);
            this.matched.delete(first);
            this.returning.push(first, second);
        }
        return { word: first, day, mistakenFor: second };
    }
}
