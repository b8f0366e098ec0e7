// Exports decks with the real program, and opens them from disk in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const folder = mkdtempSync(join(tmpdir(), "memory-game-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function write(name, contents) {
    writeFileSync(join(folder, name), contents);
    return join(folder, name);
}

export function listOf(name, pairs) {
    return write(name, pairs.map((pair) => `${pair.join("\t")}\n`).join(""));
}

/** Returns the file's path. */
export function exported(name, ...options) {
    const env = { HOME: folder, PATH: process.env.PATH, LANG: "C.UTF-8" };
    execFileSync(process.env.MEMORY_GAME, ["--export", join(folder, name), ...options], { env, stdio: "pipe" });
    return join(folder, name);
}

export function launch() {
    const places = process.env.PATH.split(delimiter);
    const executablePath = ["chromium", "chromium-browser", "google-chrome"]
        .flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
    assert.ok(executablePath, "These tests need Chromium on the PATH.");
    return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

export async function axeFindings(page) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    const { violations } = await page.evaluate(() => window.axe.run());
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}

/** One tab, as a player uses it. The page's clock stands still until wait() is called. */
export class Player {
    /** Errors, breaches of the content security policy, and requests for anything but the file. */
    complaints = [];

    static async at(browser, { prepare, ...device } = {}) {
        const player = new Player();
        player.touches = device.hasTouch;
        player.page = await (await browser.newContext(device)).newPage();
        player.page.setDefaultTimeout(20000);
        player.page.on("pageerror", (error) => player.complaints.push(error.stack));
        player.page.on("console", (line) => line.type() === "error" && player.complaints.push(line.text()));
        player.page.on("request", (request) => {
            if (request.url() !== player.address && !request.url().startsWith("data:"))
                player.complaints.push(request.url());
        });
        await player.page.clock.install({ time: new Date(2027, 0, 11, 9) });
        await player.page.clock.pauseAt(new Date(2027, 0, 11, 10));
        if (prepare)
            await player.page.addInitScript(prepare);
        return player;
    }

    async open(file) {
        this.address = pathToFileURL(file).href;
        await this.page.goto(this.address);
        return this;
    }

    card(index) {
        return this.page.locator("#board button").nth(index);
    }

    /** In reading order. */
    names() {
        return this.page.locator("#board button").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    }

    /** Without their places and states. */
    async faces() {
        return (await this.names()).map((name) => name.replace(/(, (matched|marked))?, row \d+, column \d+$/, ""));
    }

    focused() {
        return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    }

    text(id) {
        return this.page.locator(`#${id}`).innerText();
    }

    /** What has been announced since the last call. */
    heard() {
        return this.page.locator("#speech").evaluate((log) => [...log.children].map((line) => {
            line.remove();
            return line.textContent.trim();
        }));
    }

    wait(milliseconds) {
        return this.page.clock.runFor(milliseconds);
    }

    async press(index) {
        const { x, y, width, height } = await this.card(index).boundingBox();
        const middle = [x + width / 2, y + height / 2];
        await (this.touches ? this.page.touchscreen.tap(...middle) : this.page.mouse.click(...middle));
    }

    async pick(...words) {
        for (const word of words)
            await this.press((await this.faces()).indexOf(word));
        await this.wait(900);
    }

    /** Plays with a perfect memory, from nothing but the cards' names. */
    async win(press = (index) => this.press(index)) {
        const seen = new Map();
        let left = [...(await this.names()).keys()];
        const turn = async (index) => {
            await press(index);
            seen.set(index, (await this.faces())[index]);
            return index;
        };
        const partnerOf = (one) =>
            left.find((card) => card !== one && seen.has(card) && seen.get(card) === seen.get(one));
        const unseen = () => left.find((card) => !seen.has(card));
        while (left.length > 0) {
            const first = await turn(left.find((card) => partnerOf(card) !== undefined) ?? unseen());
            const second = await turn(partnerOf(first) ?? unseen());
            await this.wait(700);
            if (seen.get(first) === seen.get(second))
                left = left.filter((card) => card !== first && card !== second);
        }
    }

    /** Matches the rest of a round, in the order of `pairs`, without a miss. */
    async finishRound(pairs) {
        const [names, faces] = [await this.names(), await this.faces()];
        const left = faces.filter((_, index) => !names[index].includes(", matched,"));
        for (const pair of pairs.filter((sides) => sides.every((side) => left.includes(side))))
            await this.pick(...pair);
    }

    async finishLesson(pairs) {
        while (await this.page.locator("#game").isVisible())
            await this.finishRound(pairs);
    }
}

export const spanish = [
    ["el perro", "dog"], ["el gato", "cat"], ["la casa", "house"], ["la luna", "moon"], ["el sol", "sun"],
    ["el árbol", "tree"], ["la mariposa", "butterfly"], ["el libro", "book"], ["la leche", "milk"], ["el pan", "bread"],
    ["la escuela", "school"], ["el río", "river"], ["la ventana", "window"], ["la puerta", "door"], ["el coche", "car"],
    ["la manzana", "apple"], ["el pájaro", "bird"], ["el agua", "water"], ["la mesa", "table"], ["la silla", "chair"],
    ["el queso", "cheese"], ["la ciudad", "city"], ["el amigo", "friend"], ["la playa", "beach"],
];
