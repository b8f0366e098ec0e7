// The page's rules give the engine's answers. They run here with no page, so they cannot depend on one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { runInThisContext } from "node:vm";

import { vectors } from "./vectors.mjs";

const rules = new URL("../../resources/web/rules/", import.meta.url);
for (const file of readdirSync(rules))
    runInThisContext(readFileSync(new URL(file, rules), "utf8"), file);

test("a deal number gives the same cards and columns", () => {
    assert.equal(vectors.deals.length, 147);
    for (const expected of vectors.deals) {
        const { pairs, deal } = expected;
        assert.deepEqual({
            pairs,
            deal,
            columns: columnsFor(pairs * 2),
            cards: dealCards(pairs, deal),
            halves: dealInHalves(pairs, deal),
            order: drawOrder(pairs * 30, deal),
        }, expected);
    }
});

test("every press has the same effect, and a game earns the same stars", () => {
    const starsSeen = new Set();
    for (const expected of vectors.games) {
        const game = new Game(expected.rules, expected.layout);
        for (const { press, turned, state } of expected.steps) {
            if (press < 0)
                game.settle();
            assert.equal(press >= 0 && game.flip(press), turned);
            assert.deepEqual({
                moves: game.moves,
                found: game.matchedSymbols.size,
                open: game.open,
                faceUp: upTo(game.layout.length).filter((position) => game.isFaceUp(position)),
                isComparing: game.isComparing,
                isFinished: game.isFinished,
            }, state);
        }
        if (!expected.rules.openCards) {
            const { slips, luck, stars } = reviewGame(game.layout, game.flips);
            assert.ok(Math.abs(slips - expected.slips) + Math.abs(luck - expected.luck) < 1e-9);
            assert.equal(stars, expected.stars);
            starsSeen.add(stars);
        }
    }
    assert.equal(starsSeen.size, 3);
});

test("a term of lessons has the same rounds and the same schedule", () => {
    assert.equal(vectors.terms.length, 4);
    for (const { words, lessons } of vectors.terms) {
        const schedule = new Schedule(words);
        for (const { day, rounds, ...expected } of lessons) {
            const lesson = new Lesson(schedule, day, (one, other) => one % 7 === other % 7);
            for (const round of rounds) {
                assert.deepEqual(lesson.nextRound(), round.words);
                for (const pick of round.picks) {
                    const attempt = lesson.pick(...pick.words, day);
                    if (attempt)
                        schedule.note(attempt);
                    assert.deepEqual([attempt !== null, lesson.done], [pick.counts, pick.done]);
                }
            }
            assert.deepEqual(lesson.nextRound(), []);
            assert.deepEqual({
                size: lesson.words.length,
                missed: [...lesson.missed.keys()],
                untried: lesson.untried,
                tally: Object.values(schedule.tally(day)).map((value) => (value === Infinity ? 0 : value)),
            }, expected);
        }
    }
});

test("the same corrections keep a word's record", () => {
    for (const { before, after, isSame } of vectors.corrections)
        assert.equal(isCorrected(before, after, () => false), isSame, `${before} to ${after}`);
    assert.equal(new Set(vectors.corrections.map(({ isSame }) => isSame)).size, 2);
});
