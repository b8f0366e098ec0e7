// Forty players press twice a second in the real program's room, on loopback.
import { mkdirSync, readFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { folder, listOf, spanish } from "../web/browser.mjs";
import { Host, Scripted, until } from "../web/room.mjs";

const seconds = 30;
const residentMiB = (pid) => readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024;

/** Calls `ask` at a steady pace until `deadline`, and returns how long each answer took. */
async function timed(ask, interval, offset, deadline) {
    const times = [];
    for (let next = performance.now() + offset; next < deadline; next += interval) {
        await sleep(next - performance.now());
        const start = performance.now();
        await ask();
        times.push(performance.now() - start);
    }
    return times;
}

/** Any card that is not up yet. Pictures are fetched as a page would, once each. */
async function pressAny(player, origin) {
    const cards = player.last.game.view.cards.map((card, position) => ({ ...card, position }));
    const free = cards.filter((card) => !card.matched && !card.picked);
    const { game } = await player.press(free[Math.floor(Math.random() * free.length)]?.position ?? 0);
    player.fetched ??= new Set();
    for (const source of game.view.cards.flatMap((card) => card.side?.picture?.source ?? [])) {
        if (!player.fetched.has(source))
            fetch(origin + source).then((answer) => answer.arrayBuffer());
        player.fetched.add(source);
    }
}

async function measure(what, options, way) {
    const alone = await Host.start(["--mute", ...options], [1920, 1080]);
    await until(async () => (await alone.names("row 1, column 1")).length > 0);
    await sleep(3000);
    const before = residentMiB(alone.pid);
    await alone.stop();

    const host = await Host.withRoom(options, [1920, 1080]);
    await host.click(way);
    // The window's own thread answers an empty message, so these find each stall of it to within 5 ms.
    const probes = await Promise.all(Array.from({ length: 10 }, () => Scripted.join(host.address)));
    await sleep(3000);
    const deadline = performance.now() + (seconds + 6) * 1000;
    const stalls = Promise.all(probes.map((probe, index) => timed(() => probe.ask({}), 50, index * 5, deadline)));
    const players = [];
    for (let number = 0; number < 40; ++number) {
        players.push(await Scripted.join(host.address, `Pupil ${number}`, [..."🦊🐙🐼🦁🐸🦄🐢🦉"][number % 8]));
        await sleep(100);
    }
    await host.key("alt+s");
    await until(() => players.every((player) => player.last.game));
    const { origin } = new URL(host.address);
    const presses = await Promise.all(
        players.map((player, index) => timed(() => pressAny(player, origin), 500, index * 12.5, deadline)));
    const times = presses.flat().sort((one, other) => one - other);
    const at = (share) => times[Math.ceil(times.length * share) - 1].toFixed(1);
    console.log(`A room with ${what}: ${times.length} presses answered in ${at(0.5)} ms (median), ${at(0.99)} (99%), `
        + `${at(1)} (most); longest stall ${Math.max(...(await stalls).flat()).toFixed(0)} ms; `
        + `${(residentMiB(host.pid) - before).toFixed(1)} MiB more than with no room`);
    await host.stop();
}

const photos = join(folder, "Photos");
mkdirSync(photos);
for (let number = 0; number < 24; ++number)
    execFileSync("convert", ["-seed", number, "-size", "1024x768", "plasma:fractal", join(photos, `${number}.jpg`)]);
await measure("a lesson each", [listOf("Spanish.tsv", spanish)], "^A lesson each$");
await measure("a board of 24 photos each", [photos, "--groups", "24"], "^A board each$");
await measure("one board, and 33 who watch", ["--groups", "18"], "^One board$");
process.exit();
