/**
 * @typedef {object} TableListener
 * @property {() => void} changed
 * @property {(first: number, second: number) => void} moved The entries of the two cards.
 * @property {(side: Side, isFlip: boolean) => void} turned Also for a press that asks to hear a card again.
 * @property {() => void} judged
 * @property {(reason: Refusal) => void} refused
 * @property {() => void} finished
 */

/** One board under way: its timer, and the one place that decides what the player may know of it. */
class Table {
    /**
     * @param {Deal} deal
     * @param {(sound: string) => boolean} isAudible
     * @param {TableListener} listener
     */
    constructor({ mode, drawn, cards }, isAudible, listener) {
        this.isAudible = isAudible;
        this.listener = listener;
        this.game = new Game(mode.rules, cards.map(({ symbol }) => drawn[symbol]));
        this.cards = cards.map(({ symbol, copy }) => {
            const { front, back } = mode.entries[drawn[symbol]];
            return { side: copy === 0 ? front : back, isBack: copy > 0 && back !== front };
        });
        const isBehind = (/** @type {number} */ position) => isInSecondHalf(position, cards.length);
        /** @type {Terms} */
        this.terms = {
            cards: cards.length,
            columns: columnsFor(cards.length),
            shape: mode.shape,
            openCards: mode.rules.openCards,
            secondHalf: mode.rules.acrossHalves ? upTo(cards.length).filter(isBehind) : [],
        };
        this.isJudged = true;
        this.timer = 0;
        this.isSounding = false;
        /** Whether the lock is over, and only a card's sound is waited for. */
        this.isInOvertime = false;
    }

    /** @returns {TableView} */
    view() {
        const { game } = this;
        const seen = (/** @type {number} */ position) => ({ position, side: this.perceived(position) });
        const move = this.isJudged ? game.lastMove : null;
        return {
            cards: this.cards.map(({ isBack }, position) => ({
                side: game.isFaceUp(position) ? this.perceived(position) : null,
                isBack: game.isFaceUp(position) && isBack,
                matched: game.isMatched(position),
                picked: game.rules.openCards && game.open.includes(position),
            })),
            open: game.open.map(seen),
            moves: game.moves,
            found: game.matchedSymbols.size,
            lastMove: move && { cards: move.positions.map(seen), matched: move.matched },
        };
    }

    /** @param {number} position */
    press(position) {
        const { game, listener } = this;
        const isTaken = game.isMatched(position) || game.open.includes(position);
        if (isTaken && this.perceived(position).sound)
            listener.turned(this.perceived(position), false);
        else if (game.isFinished)
            listener.refused("finished");
        else if (isTaken)
            listener.refused(game.isMatched(position) ? "matched" : "open");
        else if (game.flip(position))
            this.followFlip(position);
        else
            listener.refused("comparing");
    }

    /**
     * A comparison waits for its card's sound, for up to five seconds in all.
     * @param {boolean} sounding
     */
    setSounding(sounding) {
        this.isSounding = sounding;
        if (this.isInOvertime && !sounding)
            this.settle();
    }

    close() {
        clearTimeout(this.timer);
        this.isInOvertime = false;
    }

    /**
     * @private
     * @param {number} position
     */
    followFlip(position) {
        const { game, game: { rules, lastMove }, listener } = this;
        if (game.isComparing && lastMove) {
            const lock = lastMove.matched ? rules.matchLock : rules.missLock;
            this.isJudged = lastMove.matched ? rules.countsAtOnce : rules.acrossHalves;
            this.timer = setTimeout(() => {
                this.isInOvertime = this.isSounding;
                if (this.isInOvertime)
                    this.timer = setTimeout(() => this.settle(), 5000 - lock);
                else
                    this.settle();
            }, lock);
            listener.moved(game.layout[lastMove.positions[0]], game.layout[position]);
        }
        listener.changed();
        listener.turned(this.perceived(position), true);
        if (game.isComparing && this.isJudged)
            listener.judged();
    }

    /** @private */
    settle() {
        const wasJudged = this.isJudged;
        this.close();
        this.game.settle();
        this.isJudged = true;
        this.listener.changed();
        if (!wasJudged)
            this.listener.judged();
        if (this.game.isFinished)
            this.listener.finished();
    }

    /**
     * @private
     * @param {number} position
     * @returns {Side}
     */
    perceived(position) {
        const { side } = this.cards[position];
        return perceivedSide(side, this.isAudible(side.sound ?? ""), this.game.isMatched(position));
    }
}
