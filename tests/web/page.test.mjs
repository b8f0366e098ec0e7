// Exported files, opened from disk and played in Chromium.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { axeFindings, exported, folder, launch, listOf, phone, Player, spanish, write } from "./browser.mjs";
import { vectors } from "./vectors.mjs";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const browser = await launch();
after(() => browser.close());

const six = spanish.slice(0, 6);
const animals = exported("animals.html", "--deck", "animals", "--deal", "7");
const lesson = exported("lesson.html", listOf("Spanish.tsv", spanish), "--mode", "practice");
const shortLesson = exported("short.html", listOf("Week 1.tsv", six), "--mode", "practice");
const sounds = exported("sounds.html", "--deck", "sounds", "--groups", "2");

/** A test in which the page may not fail, break its policy or ask for anything. */
function play(name, device, body) {
    test(name, async () => {
        const player = await Player.at(browser, device);
        await body(player, player.page);
        assert.deepEqual(player.complaints, []);
        await player.page.context().close();
    });
}

/** The first card, its partner, and another. */
function placesIn(names) {
    return [0, names.lastIndexOf(names[0]), names.findIndex((name) => name !== names[0])];
}

/** What reaches out of the window, or out of its card. */
function overflowing(page) {
    return page.evaluate(() => [...document.querySelectorAll("button, .words, #message, #counters")].filter((part) => {
        const box = part.getBoundingClientRect();
        const isCut = part.matches(".words:not(.emoji)") && (part.scrollWidth > part.clientWidth
            || part.scrollHeight > part.clientHeight + 1 || part.matches(".broken"));
        return isCut || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
    }).map((part) => part.outerHTML));
}

play("Classic is won by touch on a phone, and played again", phone, async (player, page) => {
    await player.open(animals);
    assert.deepEqual(await player.heard(), ["New game. Classic, Animals. 8 pairs in 4 rows of 4. Arrow keys move, "
        + "and Space turns a card. Choose a game lists the other keys. Face down, row 1, column 1."]);
    await player.win();
    assert.deepEqual(await player.faces(), vectors.animalsOfDeal7);
    assert.equal(await player.text("progress"), "Matched: 8 / 8");
    assert.match((await player.heard()).pop(), /^Match: .*\. 8 of 8 found\. Solved in \d+ moves\. 3 stars\./);
    assert.deepEqual(await overflowing(page), []);
    await page.tap("#again");
    assert.deepEqual(await player.faces(), Array(16).fill("Face down"));
});

play("Classic is won by keyboard", {}, async (player, page) => {
    await player.open(animals);
    let presses = 0;
    await player.win(async (index) => {
        await page.keyboard.type("abcd"[index % 4] + (1 + (index >> 2)));
        await page.keyboard.press(++presses % 2 ? "Space" : "Enter");
    });
    assert.match(await player.text("headline"), /^Solved in \d+ moves\.$/);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.equal(await player.text("lead"), "Moves: 0");
    assert.equal(await player.focused(), "Face down, row 1, column 1");
});

play("the keys walk the board and ask about it", {}, async (player, page) => {
    const [first, second] = vectors.animalsOfDeal7;
    await (await player.open(animals)).heard();
    for (const [key, place] of [["ArrowRight", "1, column 2"], ["ArrowDown", "2, column 2"], ["End", "2, column 4"],
        ["ArrowRight", "2, column 4"], ["Tab", "3, column 1"], ["Control+End", "4, column 4"],
        ["Control+Home", "1, column 1"]]) {
        await page.keyboard.press(key);
        assert.equal(await player.focused(), `Face down, row ${place}`);
    }
    for (const key of ["s", "Space", "Space", "w", "e", "1", "ArrowRight", "Space"])
        await page.keyboard.press(key);
    await player.wait(700);
    await page.keyboard.press("s");
    assert.deepEqual(await player.heard(), [
        "Edge.", "No moves yet. Moves: 0. 0 of 8 found.", first, "Already face up.", `Row 1. A1, ${first}. B1. C1. D1.`,
        "There is no E1.", second, "No match.",
        `${first}, row 1, column 1. ${second}, row 1, column 2. No match. Moves: 1. 0 of 8 found.`,
    ]);
});

play("in Arabic the board and its arrow keys are mirrored", phone, async (player, page) => {
    await player.open(exported("arabic.html", "--deck", "animals", "--language", "ar"));
    await page.keyboard.press("ArrowLeft");
    assert.equal(await player.focused(), (await player.names())[1]);
    assert.ok((await player.card(1).boundingBox()).x < (await player.card(0).boundingBox()).x);
    await page.tap("#choose");
    const sizes = await page.locator(".tiles button").allInnerTexts();
    assert.deepEqual([sizes[0], sizes[1], sizes[6]], ["زوجان", "3 أزواج", "12 زوجًا"]);
});

play("a third card is refused during the 700 ms", phone, async (player) => {
    const [first, partner, other] = placesIn(vectors.animalsOfDeal7);
    const facesUp = async () => (await player.faces()).filter((face) => face !== "Face down").length;
    await player.open(animals);
    await player.press(first);
    await player.press(other);
    await player.wait(699);
    await player.press(partner);
    assert.equal(await facesUp(), 2);
    assert.equal((await player.heard()).pop(), "Wait, the cards are being compared.");
    await player.wait(1);
    assert.equal(await facesUp(), 0);
    await player.press(partner);
    assert.equal(await facesUp(), 1);
});

play("choosing the game that is under way goes back to it", {}, async (player, page) => {
    await (await player.open(animals)).press(0);
    await page.focus("#choose");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    assert.equal(await player.focused(), `${vectors.animalsOfDeal7[0]}, row 1, column 1`);
});

play("New game ends a comparison", {}, async (player, page) => {
    const [first, partner] = placesIn(vectors.animalsOfDeal7);
    await player.open(animals);
    await player.press(first);
    await player.press(partner);
    await page.click("#new");
    await player.heard();
    await player.wait(700);
    assert.deepEqual([await player.heard(), await player.text("progress")], [[], "Matched: 0 / 8"]);
});

play("face-down cards are all alike, also after they have been seen", {}, async (player, page) => {
    for (const name of ["cmyk.jpg", "png-exif6.png"])
        copyFileSync(fixture(`pictures/${name}`), join(folder, name));
    const pairs = [["cmyk.jpg", "one"], ["png-exif6.png", "two"], ...six];
    await player.open(exported("mixed.html", listOf("mixed.tsv", pairs)));
    let pictures = 0;
    const marks = () => page.locator("#board button").evaluateAll((cards) => [...new Set(cards.map(
        (card) => card.outerHTML.replace(/row \d+, column \d+/, "")))]);
    const atFirst = await marks();
    assert.equal(atFirst.length, 1);
    for (let index = 0; index < 16; ++index) {
        await player.press(index);
        pictures += await player.card(index).locator("img").count();
        await player.wait(700);
    }
    assert.equal(pictures, 2);
    assert.deepEqual((await marks()).filter((mark) => !mark.includes("matched")), atFirst);
});

play("a missed word comes back after a reload, and a known one rests", phone, async (player, page) => {
    await player.open(lesson);
    await player.pick("el perro", "dog");
    await player.finishRound(spanish);
    await player.pick("la escuela", "milk");
    await page.reload();
    const faces = await player.faces();
    assert.deepEqual([faces.includes("la escuela"), faces.includes("el perro")], [true, false]);
    await page.clock.setSystemTime(new Date(2027, 0, 12, 10));
    await page.reload();
    assert.ok((await player.faces()).includes("el perro"));
});

play("the record follows a corrected file, even for the corrected word", {}, async (player) => {
    const exportOf = (pairs) => exported("week.html", listOf("week.tsv", pairs), "--mode", "practice");
    await player.open(exportOf([...six, ["la escuala", "school"], ["el río", "river"], ...spanish.slice(12)]));
    await player.finishRound(spanish);
    await player.pick("la escuala", "river");
    await player.pick("el río", "school");
    await player.open(exportOf([...spanish.slice(12), ["la escuela", "school"], ["el río", "river"], ...six]));
    const faces = await player.faces();
    assert.deepEqual(["la escuela", "el río"].filter((word) => faces.includes(word)), ["la escuela", "el río"]);
    assert.deepEqual(six.filter(([word]) => faces.includes(word)), []);
});

play("a record of version 1 is read, and one that is damaged is passed over", {}, async (player, page) => {
    await player.open(lesson);
    await page.evaluate((items) => Object.assign(localStorage, items),
        JSON.parse(readFileSync(fixture("results-v1/browser.json"))));
    await page.reload();
    const fronts = (await player.faces()).filter((face) => spanish.some(([front]) => front === face));
    assert.deepEqual(fronts.sort(), ["el gato", "el sol", "el árbol", "la casa", "la luna", "la playa"]);
});

play("where storage is refused, the page plays on and says so", {
    prepare: () => Object.defineProperty(window, "localStorage", { get: () => {
        throw new DOMException("", "SecurityError");
    } }),
}, async (player, page) => {
    await player.open(shortLesson);
    await player.pick("el sol", "moon");
    await player.finishLesson(six);
    assert.match(await player.text("summary-sentence"), /will not remember/);
    await page.click("#onward");
    assert.match((await player.heard()).pop(), /^A lesson of 2 words from Week 1/);
});

// The desktop's tests paste this fixture into Words.
test("three pupils' lessons end with their missed words, and with the results that Words reads", async () => {
    const misses = {
        "Mia": [["el perro", "cat"], ["la luna", "sun"]],
        "Ömer": [["la luna", "sun"]],
        "<b>李": [["la luna", "house"], ["el perro", "cat"], ["el sol", "moon"]],
    };
    const results = [];
    for (const [name, picks] of Object.entries(misses)) {
        const player = await Player.at(browser, {
            ...phone,
            permissions: ["clipboard-read"],
            prepare: `crypto.getRandomValues = (numbers) => numbers.fill(${results.length + 1})`,
        });
        await player.open(shortLesson);
        for (const pick of picks)
            await player.pick(...pick);
        await player.finishLesson(six);
        const listed = await player.page.locator("#missed .words").allInnerTexts();
        assert.deepEqual(listed, picks.flatMap(([word]) => six.find(([front]) => front === word)));
        await player.page.tap("#copy");
        assert.equal(await player.text("copy-note"), "Type your name first.");
        await player.page.keyboard.type(`${name} \n`);
        assert.match(await player.text("copy-note"), /^Copied/);
        results.push(await player.page.evaluate(() => navigator.clipboard.readText()));
        assert.deepEqual(player.complaints, []);
    }
    assert.equal(`${results.join("\n\n")}\n`, readFileSync(fixture("results-v1/three.txt"), "utf8"));
});

play("a result that was not copied is still there after a reload", phone, async (player, page) => {
    const copied = async () => {
        await page.fill("#name", "Mia");
        await page.tap("#copy");
        return [await page.inputValue("#report"), await player.text("missed")];
    };
    await player.open(shortLesson);
    assert.ok(await page.isHidden("#last"));
    await player.pick("el sol", "moon");
    await player.finishLesson(six);
    const first = await copied();
    await page.reload();
    await page.tap("#last");
    assert.deepEqual(await copied(), first);
});

play("a board of any size fills an upright phone, and fits", phone, async (player, page) => {
    const list = listOf("all.tsv", spanish);
    for (const pairs of ["11", "13", "19", "23"]) {
        await player.open(exported("odd.html", list, "--groups", pairs));
        const [board, room] = [await page.locator("#board").boundingBox(), await page.locator("#room").boundingBox()];
        assert.ok(board.width > room.width * 0.9 && board.height <= room.height, pairs);
    }
});

play("a text that is too long for its card shows whole, and moves no card", phone, async (player) => {
    const long = "Ein sehr langer Satz, der auf keine Karte passt. ".repeat(4).trim();
    await player.open(exported("long.html", listOf("long.tsv", [[long, "long"], ...six]), "--mode", "practice"));
    const before = await player.card(11).boundingBox();
    await player.pick(long);
    assert.deepEqual([await player.text("message"), await player.card(11).boundingBox()], [long, before]);
});

const listen = () => {
    window.played = [];
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
        return play.call(this).then(() => window.played.push(this.duration));
    };
};

play("a card plays its sound, again when pressed, and has no name unless muted", { prepare: listen },
    async (player, page) => {
        const playings = async (count) => {
            while (await page.evaluate(() => window.played.length) < count);
            return page.evaluate(() => window.played);
        };
        await (await player.open(sounds)).heard();
        await player.press(0);
        assert.ok((await playings(1))[0] > 0.2);
        await player.press(0);
        await playings(2);
        assert.deepEqual([(await player.faces())[0], await player.card(0).innerText()], ["Sound", ""]);
        assert.deepEqual(await player.heard(), []);
        await page.click("#sound");
        assert.match(await player.card(0).innerText(), /\w+/);
        assert.equal(await player.card(0).innerText(), (await player.faces())[0]);
    });

play("a flip and a match have their notes, unless muted", {
    prepare: () => {
        window.notes = 0;
        OscillatorNode.prototype.start = () => ++window.notes;
        OscillatorNode.prototype.stop = () => {};
    },
}, async (player, page) => {
    const [first, partner, other] = placesIn(vectors.animalsOfDeal7);
    await (await player.open(animals)).wait(100);
    await player.press(first);
    await player.press(partner);
    await player.wait(700);
    await page.click("#sound");
    await player.press(other);
    assert.equal(await page.evaluate(() => window.notes), 4);
});

play("a card whose sound fails shows its name", {
    prepare: () => (HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotSupportedError"))),
}, async (player) => {
    await (await player.open(sounds)).press(0);
    assert.match(await player.card(0).innerText(), /\w+/);
});

play("cards, parts and titles stay text", {}, async (player, page) => {
    const pairs = [["</script><b>", "<!--<script>"], ["%1 %2 %10", "$& \"'`"], ["<img src=x>", "&amp; <!-- pairs -->"]];
    const list = write("<i>%9&.csv", pairs.map(
        (pair) => `${pair.map((side) => `"${side.replaceAll('"', '""')}"`)}\n`).join(""));
    const file = exported("text.html", list, "--mode", "practice", "--header", "no");
    await player.open(file);
    assert.deepEqual([await page.title(), await player.text("title")], ["<i>%9&", "<i>%9&"]);
    assert.deepEqual((await page.locator("#board button").allInnerTexts()).sort(), pairs.flat().sort());
    await player.pick(pairs[1][0], pairs[0][1]);
    await player.finishLesson(pairs);
    assert.deepEqual(await page.locator("#missed .words").allInnerTexts(), pairs[1]);
    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(player.address);
    assert.deepEqual(await plain.locator("td").allInnerTexts(), pairs.flat());
});

test("with no script, the file lists the pairs and says how to open it", async () => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`file://${exported("plain.html", "--deck", "sums", "--language", "de")}`);
    assert.match(await page.locator("body").innerText(), /^Rechnen\n+Das ist ein Paare-Spiel.*Browser/);
    assert.equal(await page.locator("button:visible").count(), 0);
    assert.equal(await page.locator("tr").first().locator("td").count(), 2);
});

test("the policy stops a request, should a script ever make one", async () => {
    const { page } = await (await Player.at(browser)).open(animals);
    const address = fixture("pictures/png-exif6.png").href;
    assert.equal(await page.evaluate((src) => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        Object.assign(new Image(), { src, onload: () => resolve("loaded") });
    }), address), "img-src");
});

for (const look of [{ colorScheme: "light", ...phone }, { colorScheme: "dark" }, { contrast: "more" }]) {
    play(`axe-core finds nothing with ${JSON.stringify(look)}`, look, async (player, page) => {
        const check = async () => {
            await page.clock.resume();
            assert.deepEqual(await axeFindings(page), []);
            await page.clock.pauseAt(await page.evaluate(() => Date.now()) + 60000);
        };
        await (await player.open(animals)).press(0);
        await check();
        await page.click("#choose");
        await page.click("summary");
        await check();
        await page.getByRole("button", { name: "2 pairs", exact: true }).click();
        await player.win();
        await check();
        await player.open(shortLesson);
        await player.pick("el sol", "moon", "el gato");
        await check();
        await player.pick("cat");
        await player.finishLesson(six);
        await page.fill("#name", "Mia");
        await page.click("#copy");
        await check();
    });
}

test("long words fit from a phone to a projector, in every language", async () => {
    const long = listOf("Wörter.tsv", [["der Schmetterling", "butterfly"], ["die Geschwindigkeit", "speed"], ...six]);
    for (const language of ["en", "de", "es", "fr", "pt_BR", "uk", "ar", "zh_CN"]) {
        const file = exported("fit.html", long, "--mode", "practice", "--language", language);
        for (const [width, height] of [[360, 640], [640, 360], [768, 1024], [1920, 1080]]) {
            const player = await (await Player.at(browser, { viewport: { width, height } })).open(file);
            assert.deepEqual([player.complaints, await overflowing(player.page)], [[], []], `${language} ${width}`);
            await player.page.context().close();
        }
    }
});

test("a deck of 24 words is under 100 KB, also in the longest translations", () => {
    for (const language of ["en", "uk", "ar"])
        assert.ok(statSync(exported("size.html", listOf("24.tsv", spanish), "--language", language)).size < 100000);
});
