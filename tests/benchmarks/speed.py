"""Start-up, click-to-pixel and click-to-sound time, memory and idle wake-ups, measured from outside; then the stalls.

    speed.py BUILD_FOLDER [RUNS]

The programs take turns on one private Xvfb. Start-up ends at the last drawing before the screen has
been still for STILL seconds; a click is timed from the button's press in the same way.
"""
import os
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from Xlib import X, display
from Xlib.ext import damage, xtest

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "desktop"))

import packages  # noqa: E402
from desktop import wait_for  # noqa: E402
from ears import Ears  # noqa: E402

STILL = 0.6


class Screen:
    def __init__(self):
        read, write = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write), "-screen", "0", "1280x1024x24", "-nolisten", "tcp",
             "-noreset"],
            pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        self.name = ":" + os.fdopen(read).readline().strip()
        self.x = display.Display(self.name)
        self.x.damage_query_version()
        self.root = self.x.screen().root
        self.root.damage_create(damage.DamageReportRawRectangles)
        self.x.sync()

    def last_drawing(self, still, first_within):
        """When the screen was last drawn on before it stayed still; None if nothing was drawn."""
        last, give_up = None, time.perf_counter() + first_within + 10
        while time.perf_counter() < give_up:
            if not self.x.pending_events():
                if not select.select([self.x], [], [], still if last else first_within)[0]:
                    break
            while self.x.pending_events():
                self.x.next_event()
                last = time.perf_counter()
        return last

    def park_pointer(self):
        xtest.fake_input(self.x, X.MotionNotify, x=1279, y=1023)
        self.last_drawing(0.1, 0.1)

    def click(self, fx, fy):
        shown = [w for w in self.root.query_tree().children if w.get_attributes().map_state == X.IsViewable]
        box = max((w.get_geometry() for w in shown), key=lambda g: g.width * g.height)
        x, y = int(box.x + box.width * fx), int(box.y + box.height * fy)
        xtest.fake_input(self.x, X.MotionNotify, x=x, y=y)
        self.x.sync()
        self.last_drawing(0.3, 0.3)
        start = self.clicked_at = time.perf_counter()
        xtest.fake_input(self.x, X.ButtonPress, 1)
        xtest.fake_input(self.x, X.ButtonRelease, 1)
        self.x.sync()
        end = self.last_drawing(0.25, 1)
        return (end - start) * 1000 if end else float("nan")

    def close(self):
        self.x.close()
        self.server.terminate()
        self.server.wait()


def wakeups(pid):
    return sum(int(line.split()[1]) for task in Path(f"/proc/{pid}/task").iterdir()
               for line in (task / "status").read_text().splitlines() if line.startswith("voluntary_ctxt"))


def environment(screen, ears, home, data):
    return dict(PATH=os.environ["PATH"] + ":/usr/games", LANG="C.UTF-8", DISPLAY=screen.name, HOME=home,
                XDG_RUNTIME_DIR=home, XDG_DATA_HOME=data, NO_AT_BRIDGE="1",
                DBUS_SESSION_BUS_ADDRESS="disabled:", SPEECHD_ADDRESS=f"unix_socket:{home}/speechd", **ears.env)


def click_and_listen(screen, ears, fx, fy):
    """The milliseconds to the last drawing, and to the first sound."""
    ears.last_start = None
    flip = screen.click(fx, fy)
    time.sleep(0.3)
    return flip, (ears.last_start - screen.clicked_at) * 1000 if ears.last_start else float("nan")


def one_run(screen, ears, command, env):
    Path(env["XDG_DATA_HOME"], "memory-game/saved-game.json").unlink(missing_ok=True)
    screen.park_pointer()
    start = time.perf_counter()
    app = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        drawn = screen.last_drawing(STILL, 15)
        if drawn is None or app.poll() is not None:
            sys.exit(f"no window from: {command}")
        flip, first_cue = click_and_listen(screen, ears, 0.38, 0.42)
        before = wakeups(app.pid)
        time.sleep(1)
        idle = wakeups(app.pid) - before
        _, cue = click_and_listen(screen, ears, 0.62, 0.42)
        peak = int(Path(f"/proc/{app.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
        return (drawn - start) * 1000, flip, first_cue, cue, peak, idle
    finally:
        app.kill()
        app.wait()


def compare(screen, ears, build, home, full, runs):
    game = build / "memory-game"
    empty = f"{home}/empty"
    programs = {
        "Bare Qt window": ([build / "floor-benchmark"], empty),
        "lmemory": (["lmemory"], empty),
        "Classic": ([game], empty),
        "Classic, muted": ([game, "--mute"], empty),
        "Classic, full profile": ([game], full),
        "Photos": ([game, "--deck", "Photos"], full),
        "100 cards": ([game, "--groups", "50"], empty),
        "100 photos": ([game, "--groups", "50", "--deck", "Photos"], full),
    }
    rows = {name: [] for name in programs}
    for _ in range(runs + 1):
        for name, (command, data) in programs.items():
            rows[name].append(one_run(screen, ears, command, environment(screen, ears, home, data)))
    print("| Program | Start, ms | First flip, ms | First cue, ms | Next cue, ms | Peak memory, MiB "
          "| Idle wake-ups a second |")
    for name, got in rows.items():
        medians = (statistics.median(column) for column in zip(*got[1:]))  # the first round warms caches
        print(f"| {name} | " + " | ".join(f"{median:.1f}" for median in medians) + " |", flush=True)


def main(build, runs, ears):
    screen, home = Screen(), tempfile.mkdtemp()
    material = build / "benchmark-material"

    def run_inside(task):
        subprocess.run([build / "stall-benchmark", task, material], check=True,
                       env=environment(screen, ears, home, home))

    try:
        if not (material / "full/memory-game/history.jsonl").exists():
            run_inside("prepare")
        notes = [(1, f"{row}\x1fword <i>{row}</i>\x1f<div>Wort&nbsp;{row}</div>\x1f") for row in range(5000)]
        packages.write_zip(material / "notes.apkg", packages.anki("anki21b", notes))
        compare(screen, ears, build, home, material / "full", runs)
        for task in "history", "decks", "import", "anki", "lesson":
            run_inside(task)
        server = ["speech-dispatcher", "--run-single", "--timeout", "0", "--socket-path", f"{home}/speechd"]
        with subprocess.Popen(server, env=environment(screen, ears, home, home), stdout=subprocess.DEVNULL) as speech:
            try:
                wait_for(Path(home, "speechd").exists, "speech-dispatcher")
                run_inside("sound")
            finally:
                speech.terminate()
    finally:
        screen.close()
        shutil.rmtree(home)


if __name__ == "__main__":
    with Ears() as listener:
        main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 15, listener)
