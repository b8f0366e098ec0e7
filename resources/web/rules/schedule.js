/**
 * `level` is 0 for a word that is new or was missed last time, and `since` is the day on which it was reached.
 * @typedef {{level: number, since: number, misses: number}} WordRecord
 */

/**
 * A word that was right at the first try, or a miss.
 * @typedef {{word: number, day: number, mistakenFor?: number}} Attempt
 */

/** How many days a word rests at each level. */
const rests = [0, 1, 3, 7, 16, 35];

/** Leitner's boxes, as in the engine's Schedule. Words are numbered from 0. */
class Schedule {
    /** @param {number} words */
    constructor(words) {
        /** @type {WordRecord[]} */
        this.records = upTo(words).map(() => ({ level: 0, since: 0, misses: 0 }));
    }

    /** @param {Attempt} attempt */
    note({ word, day, mistakenFor }) {
        const record = this.records[word];
        if (mistakenFor !== undefined) {
            record.level = 0;
            ++record.misses;
        } else if (record.level === 0 || day > record.since || isInTheFuture(record.since, day)) {
            record.level = Math.min(record.level + 1, rests.length - 1);
            record.since = day;
        }
    }

    /** @param {number} today */
    tally(today) {
        const knownLevel = 3;
        const met = this.records.filter((record) => record.level + record.misses > 0);
        const known = met.filter((record) => record.level >= knownLevel).length;
        const resting = met.map((record) => dueOn(record, today)).filter((day) => day > today);
        return {
            fresh: this.records.length - met.length,
            learning: met.length - known,
            known,
            due: met.length - resting.length,
            nextDue: resting.reduce((first, day) => Math.min(first, day), Infinity),
        };
    }

    /**
     * Missed words, due words, new words, and then resting words by their day.
     * @param {number} today
     */
    inDealingOrder(today) {
        const [missed, due, fresh, resting] = upTo(4);
        const ranks = this.records.map((record) => {
            if (record.level === 0)
                return [record.misses > 0 ? missed : fresh, -record.misses];
            return [dueOn(record, today) <= today ? due : resting, dueOn(record, today)];
        });
        return upTo(ranks.length).sort((a, b) => ranks[a][0] - ranks[b][0] || ranks[a][1] - ranks[b][1]);
    }
}

/**
 * Travel can turn the calendar back by a day. More than that was a wrong clock.
 * @param {number} day
 * @param {number} today
 */
function isInTheFuture(day, today) {
    return day > today + 1;
}

/**
 * @param {WordRecord} record
 * @param {number} today
 */
function dueOn({ level, since }, today) {
    return level === 0 || isInTheFuture(since, today) ? today : since + rests[level];
}
