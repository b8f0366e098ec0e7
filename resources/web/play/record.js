/**
 * The practice record. Each pair has its own, under what its sides show, so that it is found again from any
 * file that has the pair.
 */
class PracticeRecord {
    /**
     * @param {Deck} deck
     * @param {Store} store
     */
    constructor(deck, store) {
        this.origin = deck.origin;
        this.store = store;
        this.entries = deck.practice.entries;
        this.keys = this.entries.map(({ keys }) => `pair/${[...keys].sort().join("\n")}`);
        this.schedule = new Schedule(this.keys.length);
        const stored = new Set(store.keys());
        this.keys.forEach((key, word) => stored.has(key) && this.load(word));
        this.followCorrections(stored);
    }

    /** @param {Attempt} attempt */
    note(attempt) {
        this.load(attempt.word); // Another tab may have changed it.
        this.schedule.note(attempt);
        this.store.write(this.keys[attempt.word], { ...this.schedule.records[attempt.word], origin: this.origin });
    }

    /**
     * @private
     * @param {number} word
     */
    load(word) {
        const { level, since, misses } = Object(this.store.read(this.keys[word]));
        if ([level, since, misses].every(Number.isInteger) && level in rests)
            this.schedule.records[word] = { level, since, misses };
    }

    /**
     * A pair that an earlier file of this deck had, and this one lacks, may have been corrected.
     * @private
     * @param {Set<string>} stored
     */
    followCorrections(stored) {
        const own = new Set(this.keys);
        /** @type {Map<string, number[]>} */
        const wordsWith = new Map();
        this.entries.forEach(({ keys }, word) => {
            for (const key of keys)
                wordsWith.set(key, [word, ...(wordsWith.get(key) ?? []).slice(0, 1)]);
        });
        const isRepeated = (/** @type {string} */ key) => wordsWith.get(key)?.length !== 1;
        for (const old of stored) {
            const sides = old.slice("pair/".length).split("\n");
            const word = own.has(old) ? undefined : sides.flatMap((key) => wordsWith.get(key) ?? []).find(
                (other) => !stored.has(this.keys[other]) && isCorrected(sides, this.entries[other].keys, isRepeated));
            if (word !== undefined && Object(this.store.read(old)).origin === this.origin) {
                this.store.write(this.keys[word], this.store.read(old));
                this.store.write(old, null);
                this.load(word);
            }
        }
    }
}

/** The day of the player's own calendar, as a Julian day. */
function currentDay() {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86400000 + 2440588;
}
