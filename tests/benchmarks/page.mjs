// Prints the figures of the exported page for docs/performance.md. MEMORY_GAME names the program.
import { execFileSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { exported, folder, launch, listOf, phone, spanish } from "../web/browser.mjs";

const median = (numbers) => [...numbers].sort((one, other) => one - other)[numbers.length >> 1];
const spread = (times) => `${median(times).toFixed(1)} ms, at most ${Math.max(...times).toFixed(1)}`;

/** Runs in the page. A task that is queued during a frame runs once that frame has been painted. */
function watch() {
    const nextFrame = (look) => new Promise((resolve) => requestAnimationFrame(() => {
        const seen = look();
        setTimeout(() => resolve({ seen, time: performance.now() }));
    }));
    addEventListener("load", () => {
        window.playable = nextFrame(() => document.querySelectorAll("#board button").length);
    });
    addEventListener("click", ({ target, timeStamp }) => {
        window.flip = nextFrame(() => target.querySelector("img")?.complete === true)
            .then(({ seen, time }) => ({ seen, time: time - timeStamp }));
    }, true);
}

const words = listOf("24.tsv", spanish);
for (const language of ["en", "uk"]) {
    const { size } = statSync(exported("words.html", words, "--language", language));
    console.log(`A page of 24 words, in ${language}: ${(size / 1000).toFixed(1)} KB`);
}

mkdirSync(join(folder, "photos"));
for (let number = 1; number <= 50; ++number)
    execFileSync("convert", ["-seed", number, "-size", "800x600", "plasma:", join(folder, `photos/${number}.jpg`)]);
const photos = exported("photos.html", join(folder, "photos"));
console.log(`A page of 50 photos: ${(statSync(photos).size / 1e6).toFixed(1)} MB`);

const browser = await launch();
const [starts, flips] = [[], []];
for (let run = 0; run < 11; ++run) {
    const page = await browser.newPage({ ...phone, deviceScaleFactor: 2 });
    await page.addInitScript(watch);
    await page.goto(pathToFileURL(photos).href);
    const { seen, time } = await page.evaluate(() => window.playable);
    starts.push(seen === 16 ? time : Infinity);
    for (let card = 0; card < 4; ++card) {
        await page.waitForTimeout(card % 2 ? 100 : 800);
        await page.locator("#board button").nth(card).tap();
        flips.push(await page.evaluate(() => window.flip));
    }
    await page.close();
}
await browser.close();
console.log(`Playable after ${spread(starts)}`);
console.log(`Flips with their photo in the next frame: ${flips.filter(({ seen }) => seen).length} of ${flips.length}`);
console.log(`From the touch to the end of that frame: ${spread(flips.map(({ time }) => time))}`);
