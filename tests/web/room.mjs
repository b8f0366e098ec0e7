// The real program with a room on loopback, and players who join it with no browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import WebSocket from "ws";

/** Returns the condition's first true answer. */
export async function until(condition) {
    for (const deadline = Date.now() + 60000; Date.now() < deadline; await sleep(25)) {
        const answer = await condition();
        if (answer)
            return answer;
    }
    throw new Error(`Waited in vain for ${condition}`);
}

/** The game on a private desktop, with real keys. It is read as a screen reader reads it. */
export class Host {
    static async start(options, size = [1280, 720]) {
        const host = new Host();
        const script = fileURLToPath(new URL("../desktop/host.py", import.meta.url));
        host.process = spawn("/usr/bin/python3", ["-B", script, ...size, ...options], { stdio: ["pipe", "pipe", 2] });
        host.lines = createInterface(host.process.stdout)[Symbol.asyncIterator]();
        [host.pid, host.address] = JSON.parse((await host.lines.next()).value);
        return host;
    }

    static withRoom(options = [], size = undefined) {
        return Host.start(["--room", "127.0.0.1:0", "--mute", ...options], size);
    }

    async call(...command) {
        this.process.stdin.write(`${JSON.stringify(command)}\n`);
        return JSON.parse((await this.lines.next()).value);
    }

    key(...keys) {
        return this.call("key", ...keys);
    }

    async names(pattern) {
        return (await this.call("find", null, pattern)).map(([, name]) => name);
    }

    async click(pattern) {
        const [, , , , [x, y, width, height]] = await until(async () => (await this.call("find", null, pattern))[0]);
        await this.call("click", [x + (width >> 1), y + (height >> 1)]);
    }

    async stop() {
        this.process.stdin.end();
        await once(this.process, "exit");
    }
}

/** A player who sends what the page would. */
export class Scripted {
    static async join(address, name, emoji = "🦊") {
        const player = new Scripted();
        player.socket = new WebSocket(address.replace("http", "ws"), { origin: new URL(address).origin });
        player.socket.on("message", (bytes) => {
            const message = JSON.parse(bytes);
            player.last = message.stage ? message : player.last;
            player.answered?.(message);
        });
        await once(player.socket, "open");
        const heartbeat = setInterval(() => player.socket.send("{}"), 2000).unref();
        player.socket.on("close", () => clearInterval(heartbeat));
        if (name)
            await player.ask({ name, emoji });
        return player;
    }

    /** Returns the next message of its kind: news for a request, and an empty one for an empty one. */
    ask(message) {
        const isEmpty = (json) => Object.keys(json).length === 0;
        return new Promise((resolve) => {
            this.answered = (answer) => isEmpty(answer) === isEmpty(message) && resolve(answer);
            this.socket.send(JSON.stringify(message));
        });
    }

    press(position) {
        return this.ask({ board: this.last.game.board, press: position });
    }
}
