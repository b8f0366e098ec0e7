// Real pages in Chromium join the real program's room.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { after, test } from "node:test";

import { axeFindings, launch, listOf, phone, Player, spanish } from "./browser.mjs";
import { Host, Scripted, until } from "./room.mjs";

const browser = await launch();
after(() => browser.close());

/** Stands for a device's Wi-Fi. It leads to the room alone, and can fail without a word to either end. */
async function wifiTo(address) {
    const { hostname: host, port } = new URL(address);
    const wifi = { isUp: true, tunnels: [] };
    const proxy = createServer((asked, answer) => asked.pipe(request(
        { host, port, path: new URL(asked.url).pathname, headers: asked.headers },
        (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers)))));
    proxy.on("connect", (_, device) => {
        device.on("error", () => {});
        if (!wifi.isUp)
            return device.destroy();
        const room = connect(port, host).on("error", () => {});
        device.write("HTTP/1.1 200 OK\r\n\r\n");
        device.pipe(room).pipe(device);
        wifi.tunnels.push(room.unref(), device.unref());
    });
    await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
    wifi.server = `http://127.0.0.1:${proxy.address().port}`;
    wifi.fail = () => {
        wifi.isUp = false;
        wifi.tunnels.forEach((end) => end.unpipe());
    };
    return wifi;
}

async function visit(address, device = {}) {
    const player = new Player();
    player.touches = device.hasTouch;
    player.page = await (await browser.newContext(device)).newPage();
    player.page.on("pageerror", (error) => player.complaints.push(error.stack));
    player.page.on("console", (line) => /Security Policy/.test(line.text()) && player.complaints.push(line.text()));
    // These keep what was said, and each card that was shown, however briefly.
    await player.page.addInitScript(() => addEventListener("DOMContentLoaded", () => {
        const keep = (id, describe) => {
            const kept = [];
            new MutationObserver((changes) => kept.push(...changes.flatMap(describe)))
                .observe(document.getElementById(id), { childList: true, subtree: true });
            return kept;
        };
        window.said = keep("speech", ({ addedNodes }) => [...addedNodes].map((line) => line.textContent));
        window.turned = keep("board", ({ target, addedNodes }) => (target.matches("button") && addedNodes.length > 0
            ? `${[...target.parentNode.children].indexOf(target)}:${target.textContent}` : []));
    }));
    await player.page.goto(address);
    return player;
}

async function join(address, name, device, greeting = `You are in, ${name}!`) {
    const player = await visit(address, device);
    await player.page.getByLabel("Your first name").fill(name);
    await player.page.getByRole("button", { name: "Join" }).click();
    await player.page.getByText(greeting).first().waitFor();
    return player;
}

function hears(player, pattern) {
    return until(async () => pattern.test((await player.page.evaluate(() => said)).join(" ")));
}

function inRoom(name, options, body) {
    test(name, async () => {
        const host = await Host.withRoom(options);
        try {
            await body(host);
        } finally {
            await Promise.all(browser.contexts().map((context) => context.close()));
            await host.stop();
        }
    });
}

inRoom("two pages and the desktop finish one board, with a reload and a dropped connection", ["--groups", "6"],
    async (host) => {
        const wifi = await wifiTo(host.address);
        const ana = await join(host.address, "<i>Ana</i>", phone);
        const ben = await join(host.address, "Ben", { proxy: { server: wifi.server } });
        await host.key("alt+s");
        const turn = () => ana.page.locator("#players .turn bdi").textContent();
        const presses = {
            "Red": (card) => host.key("abcd"[card % 4], String((card >> 2) + 1), "space"),
            "<i>Ana</i>": (card) => ana.press(card),
            "Ben": (card) => ben.card(card).press("Space"),
        };
        const seen = new Map();
        const left = new Set(Array(12).keys());
        const faceDownOn = async (player) => (await player.faces()).filter((face) => face === "Face down").length;
        const shown = () => ana.page.evaluate(() => turned.at(-1));
        const flip = async (card) => {
            await presses[await turn()](card);
            await until(async () => (await shown())?.startsWith(`${card}:`));
            seen.set(card, (await shown()).split(":")[1]);
        };
        const move = async (...cards) => {
            for (const card of cards)
                await flip(card);
            if (seen.get(cards[0]) === seen.get(cards[1]))
                cards.forEach((card) => left.delete(card));
            await until(async () => (await ana.text("progress")) === `Matched: ${6 - left.size / 2} / 6`
                && (await faceDownOn(ana)) === left.size && (await faceDownOn(ben)) === left.size);
        };

        await until(async () => (await faceDownOn(ana)) === 12 && (await host.names("^Face down, row")).length === 12);
        for (let card = 0; card < 12; card += 2) {
            await move(card, card + 1);
            if (card === 2) {
                await ana.page.reload();
                await hears(ana, /6 pairs in 3 rows of 4/);
            } else if (card === 6) {
                wifi.fail();
                await ben.page.locator("#lost").waitFor();
                wifi.isUp = true;
                await hears(ben, /Connected again/);
            }
        }
        for (const one of left)
            await move(one, [...left].find((card) => card !== one && seen.get(card) === seen.get(one)));

        const headline = await ana.page.locator("#headline:visible").textContent();
        assert.match(headline, / wins$|^Tie$/);
        assert.equal(await ben.page.locator("#headline:visible").textContent(), headline);
        assert.ok((await host.names(" wins$|^Tie$")).includes(headline));
        assert.deepEqual(await ben.names(), await ana.names());
        await hears(ben, /Your turn!/);
        assert.equal(await ana.page.locator("#page i").count(), 0);
        assert.deepEqual(await axeFindings(ana.page), []);
        await hears(ben, /Red: \d\. <i>Ana<\/i>: \d\. Ben: \d\./);
        await host.key("ctrl+n");
        await until(async () => (await faceDownOn(ana)) === 12);
        assert.equal(await ana.page.locator("#board button *").count(), 0);
        assert.deepEqual([...ana.complaints, ...ben.complaints], []);
    });

inRoom("a page that only watches a brisk game keeps its connection", ["--groups", "50"], async (host) => {
    const ana = await Scripted.join(host.address, "Ana");
    await host.key("alt+s");
    await until(() => ana.last.game);
    const watcher = await join(host.address, "Ben", {}, /Matched: 0/);
    // For longer than the room puts up with a silent device, something changes twice a second.
    for (let step = 0; step < 12; ++step) {
        await host.key("p");
        await watcher.page.getByText("The host has paused the game.").first().waitFor();
        await watcher.page.waitForTimeout(400);
        await host.key("p");
        await watcher.page.waitForTimeout(400);
    }
    assert.doesNotMatch((await watcher.page.evaluate(() => said)).join(" "), /No connection/);
});

inRoom("a tablet with no camera is let in, practises, and is told when the room closes",
    [listOf("Week 1.tsv", spanish.slice(0, 4)), "--mode", "practice"], async (host) => {
        const eva = await visit(new URL(host.address).origin, { ...phone, colorScheme: "dark" });
        const { page } = eva;
        await page.getByLabel("The code on the big screen").fill("1");
        await page.getByLabel("Your first name").fill("Eva");
        await page.getByLabel("Owl").check();
        await page.keyboard.press("Enter");
        await hears(eva, /That is not the code/);
        assert.deepEqual(await axeFindings(page), []);
        await page.getByLabel("The code on the big screen").fill((await host.names("^Code: "))[0].slice(6));
        await page.keyboard.press("Enter");
        await hears(eva, /Wait for the host to let you in/);
        await host.click("^Let Eva in$");
        await hears(eva, /You are in, Eva!/);
        assert.deepEqual(await axeFindings(page), []);

        await host.key("alt+s");
        await hears(eva, /All cards are face up/);
        assert.equal(await eva.text("badge"), "🦉 Eva");
        const marked = () => page.locator("#board .picked").count();
        await eva.press((await eva.faces()).indexOf("el perro"));
        await eva.press((await eva.faces()).indexOf("cat"));
        await hears(eva, /No match/);
        await until(async () => (await marked()) === 0);
        // A press during a comparison is refused, so each step does whatever the board then calls for.
        await until(async () => {
            const [picked] = await page.locator("#board .picked").allTextContents();
            const partner = spanish.find((pair) => pair.includes(picked))?.find((side) => side !== picked);
            const cards = page.locator("#board button:not(.matched)", { hasText: partner ?? "" });
            await cards.evaluateAll(([card]) => card?.click());
            await page.waitForTimeout(100);
            return page.locator("#summary").isVisible();
        });
        await hears(eva, /To work on: el perro\./);
        assert.deepEqual(await axeFindings(page), []);
        await host.key("alt+e");
        await until(async () => (await host.names("^1 of 1$|Missed by: 1 of 1")).length > 0);
        await host.key("Escape");
        await host.click("^Close the room$");
        await hears(eva, /The room has closed/);
        assert.deepEqual(eva.complaints, []);
    });

inRoom("a card's sound is fetched when it is turned, and a second tab takes the seat", ["--deck", "sounds"],
    async (host) => {
        const ana = await join(host.address, "Ana");
        await host.click("^A board each$");
        await host.key("alt+s");
        await ana.card(0).waitFor();
        const [answer] = await Promise.all([ana.page.waitForResponse(/\/card\//), ana.press(0)]);
        assert.equal(answer.headers()["content-type"], "audio/wav");
        assert.equal((await ana.faces())[0], "Sound");
        await ana.page.getByRole("button", { name: "Sound", exact: true }).click();
        assert.doesNotMatch((await ana.faces())[0], /^(Sound|Face down)$/);

        await (await ana.page.context().newPage()).goto(host.address);
        await ana.page.getByRole("button", { name: "Play here" }).click();
        await ana.card(0).waitFor();
        assert.deepEqual(ana.complaints, []);
    });
