// How well a face-down game was remembered, as in the engine's review.h and expected_moves.h.

/** The moves that a perfect memory needs on average, for `pairs` of which `singles` have one card seen. */
class ExpectedMoves {
    /** @param {number} mostPairs */
    constructor(mostPairs) {
        this.table = upTo(mostPairs + 1).map(() => new Float64Array(mostPairs + 1));
        for (let pairs = 1; pairs <= mostPairs; ++pairs) {
            for (let singles = pairs; singles >= 0; --singles) {
                const unseen = 2 * pairs - singles;
                let total = singles > 0 ? singles * (1 + this.table[pairs - 1][singles - 1]) : 0;
                if (singles < pairs)
                    total += (unseen - singles) * this.withCardOpen(pairs, singles + 1);
                this.table[pairs][singles] = total / unseen;
            }
        }
    }

    /**
     * @param {number} pairs
     * @param {number} singles
     */
    withCardOpen(pairs, singles) {
        const unseen = 2 * pairs - singles;
        let total = singles * this.table[pairs - 1][singles - 1] + (singles - 1);
        if (singles < pairs)
            total += (unseen - singles) * this.table[pairs][singles + 1];
        return 1 + total / unseen;
    }
}

/**
 * Slips are the moves that the player's choices added, and luck is those that the cards saved.
 * @param {number[]} layout
 * @param {number[]} flips
 */
function reviewGame(layout, flips) {
    // `known` counts the unmatched pairs with both cards seen, and `pairs` the other unmatched ones.
    let [known, pairs, singles] = [0, layout.length / 2, 0];
    const best = new ExpectedMoves(pairs);
    const betweenMoves = () => known + best.table[pairs][singles];
    const withSingleOpen = () => known + best.withCardOpen(pairs, singles);
    const afterPassingOverPartner = () => {
        const unseen = 2 * pairs - singles;
        let total = singles > 0 ? singles * (known + 1 + best.table[pairs - 1][singles - 1]) : 0;
        if (singles < pairs)
            total += (unseen - singles) * (known + best.table[pairs][singles + 1]);
        return 1 + total / unseen;
    };

    /** @type {number[]} */
    const seen = [];
    let [slips, luck, expected, knowsPartner] = [0, 0, betweenMoves(), false];
    flips.forEach((position, index) => {
        const isFirst = index % 2 === 0;
        const hasSeenPartner = seen.some((other) => other !== position && layout[other] === layout[position]);
        knowsPartner = isFirst ? hasSeenPartner : knowsPartner;
        let chosen = null;
        if (!seen.includes(position)) {
            chosen = (isFirst ? betweenMoves : knowsPartner ? afterPassingOverPartner : withSingleOpen)();
            seen.push(position);
            if (hasSeenPartner)
                [known, pairs] = [known + 1, pairs - 1];
            singles += hasSeenPartner ? -1 : 1;
        }
        if (!isFirst && layout[position] === layout[flips[index - 1]])
            --known;
        const shown = !isFirst ? 1 + betweenMoves() : knowsPartner ? betweenMoves() : withSingleOpen();
        const slip = (chosen ?? shown) - expected;
        slips += slip > 1e-11 ? slip : 0;
        luck += (chosen ?? shown) - shown;
        expected = isFirst ? shown : betweenMoves();
    });
    const stars = 1 + Number(slips <= layout.length * 0.375) + Number(slips <= layout.length * 0.125);
    return { slips, luck, stars };
}
