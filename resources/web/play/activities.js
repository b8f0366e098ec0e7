/**
 * The cards of one board.
 * @typedef {{mode: Mode, drawn: number[], cards: DealtCard[]}} Deal
 */

/**
 * A kind of game: it deals, hears each move, and says how it has ended.
 * @typedef {object} Activity
 * @property {string} detail
 * @property {string} introduction
 * @property {string} notice
 * @property {Rounds | null} rounds
 * @property {Result | null} lastResult That of the lesson before, which may not have been sent yet.
 * @property {() => Deal | null} nextDeal Null when it is over.
 * @property {(first: number, second: number) => void} hearMove The entries of the two cards.
 * @property {(game: Game) => Result} result
 */

/** From 1 to 4294967295. */
function randomNumber() {
    return crypto.getRandomValues(new Uint32Array(1))[0] || 1;
}

/**
 * @param {Deck} deck
 * @param {number} pairs
 * @param {number} deal
 * @returns {Activity}
 */
function classic({ classic: mode, title }, pairs, deal) {
    const drawn = fillUp([], drawOrder(mode.entries.length, deal), pairs, clashAmong(mode.entries));
    const deals = [{ mode, drawn, cards: dealCards(drawn.length, deal) }];
    const kindAndDeck = title === texts.classic ? title : fill(texts.both, texts.classic, title);
    return {
        detail: counted.pairs(drawn.length),
        introduction: sentences([texts.newGameBegun, kindAndDeck]),
        notice: "",
        rounds: null,
        lastResult: null,
        nextDeal: () => deals.pop() ?? null,
        hearMove() {},
        result(game) {
            const { slips, luck, stars } = reviewGame(game.layout, game.flips);
            const notableLuck = 0.75;
            let sentence = stars === 3 ? texts.good : luck >= notableLuck ? texts.lucky : texts.keptGoing;
            if (luck <= -notableLuck)
                sentence = stars === 3 ? texts.goodThoughUnlucky : texts.unlucky;
            return { headline: counted.solved(game.moves), stars, sentence: slips === 0 ? texts.flawless : sentence };
        },
    };
}

/** @implements {Activity} */
class Practice {
    /**
     * @param {Deck} deck
     * @param {Store} store
     * @param {number} deal
     */
    constructor(deck, store, deal) {
        this.mode = deck.practice;
        this.store = store;
        this.record = new PracticeRecord(deck, store);
        this.lesson = new Lesson(this.record.schedule, currentDay(), clashAmong(this.mode.entries));
        this.deal = deal;
        this.round = 0;
        this.title = deck.title;
        this.detail = texts.practice;
        this.introduction = fill(counted.lesson(this.lesson.words.length), deck.title);
        this.notice = this.rest() && sentences([this.rest(), texts.practiseAnyway]);
        this.resultKey = `result/${deck.origin}/${deck.title}`;
        const last = Object(store.read(this.resultKey));
        this.lastResult = [last.words, last.missed].every(Array.isArray) ? this.resultOf(last, []) : null;
    }

    get rounds() {
        return { round: this.round, done: this.lesson.done, total: this.lesson.words.length };
    }

    nextDeal() {
        const words = this.lesson.nextRound();
        if (words.length === 0)
            return null;
        const deal = (this.deal + this.round++) >>> 0 || 1;
        const drawn = drawOrder(words.length, deal).map((index) => words[index]);
        return { mode: this.mode, drawn, cards: dealInHalves(words.length, deal) };
    }

    /**
     * @param {number} first
     * @param {number} second
     */
    hearMove(first, second) {
        const attempt = this.lesson.pick(first, second, currentDay());
        if (attempt)
            this.record.note(attempt);
    }

    result() {
        const { lesson, mode: { entries } } = this;
        const missed = [...lesson.missed.keys()];
        const names = listed(missed.map((word) => entries[word].front.name));
        const met = [...new Set([...lesson.words, ...[...lesson.missed].flat()])];
        /** @type {FinishedLesson} */
        const finished = {
            lesson: randomNumber(),
            day: currentDay(),
            words: met.map((word) => ({
                tag: entries[word].tag,
                mistakenFor: met.indexOf(lesson.missed.get(word) ?? -1),
                isPractised: lesson.words.includes(word) || lesson.missed.has(word),
            })),
            missed: missed.map((word) => entries[word].tag),
            headline: counted.practised(lesson.words.length),
            standing: missed.length === 0 ? texts.noMiss : fill(texts.toWorkOn, names),
        };
        this.store.write(this.resultKey, finished);
        const comesAgain = missed.length === 0 && lesson.untried.length > 0;
        return this.resultOf(finished, [
            comesAgain ? fill(texts.lastPair, entries[lesson.untried[0]].front.name) : this.rest(),
            this.store.isRefused ? texts.notRemembered : "",
        ]);
    }

    /**
     * @private
     * @param {FinishedLesson} finished
     * @param {string[]} remarks
     * @returns {Result}
     */
    resultOf(finished, remarks) {
        const { headline, standing, missed } = finished;
        const entries = missed.flatMap((tag) => this.mode.entries.find((entry) => entry.tag === tag) ?? []);
        return {
            headline,
            sentence: sentences([entries.length === 0 ? standing : "", ...remarks]),
            missed: entries.map(({ front, back }) => [front, back]),
            report: (name) => [
                fill(texts.both, name, this.title),
                sentences([headline, standing]),
                resultCode(finished, name),
            ].join("\n"),
        };
    }

    /**
     * Until when all words rest. Empty if any is due.
     * @private
     */
    rest() {
        const today = currentDay();
        const { due, fresh, nextDue } = this.record.schedule.tally(today);
        if (due + fresh > 0)
            return "";
        const date = new Date();
        date.setDate(date.getDate() + nextDue - today);
        const day = date.toLocaleDateString(
            `${document.documentElement.lang}-u-nu-latn`, { weekday: "long", day: "numeric", month: "long" });
        return nextDue === today + 1 ? texts.dueTomorrow : fill(texts.dueOn, day);
    }
}
