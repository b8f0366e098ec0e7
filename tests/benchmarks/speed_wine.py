"""Start-up and flip of the Windows package under Wine, beside a bare Qt window's, measured as speed.py does.

    speed_wine.py [RUNS]
"""
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from speed import STILL, Ears, Screen, environment

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "windows"))

from wine import BUILD, package, prefix_settings  # noqa: E402


def one_run(screen, program, env):
    for data in Path(env["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local/memory-game"):
        shutil.rmtree(data)
    screen.park_pointer()
    start = time.perf_counter()
    with subprocess.Popen(["wine", program], env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as app:
        try:
            drawn = screen.last_drawing(STILL, 15)
            if drawn is None or app.poll() is not None:
                sys.exit(f"no window from: {program}")
            return (drawn - start) * 1000, screen.click(0.38, 0.42)
        finally:
            app.kill()


def main(runs, ears, home):
    screen = Screen()
    env = {**environment(screen, ears, home, home), **prefix_settings(home)}
    zipfile.ZipFile(package(".zip")).extractall(home)
    folder = Path(home, "Memory Game")
    programs = {"Bare Qt window": shutil.copy(BUILD / "floor-benchmark.exe", folder),
                "Classic": folder / "memory-game.exe"}
    rows = {name: [] for name in programs}
    try:
        # Wine shuts down with its last program, and starting it would be most of every start.
        with subprocess.Popen(["wine", "cmd"], env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL) as keeper:
            keeper.stdout.readline()
            for _ in range(runs + 1):
                for name, program in programs.items():
                    rows[name].append(one_run(screen, program, env))
    finally:
        subprocess.run(["wineserver", "--kill"], env=env)
        screen.close()
    print("| Under Wine | Start, ms | First flip, ms |")
    for name, got in rows.items():
        print(f"| {name} | " + " | ".join(f"{statistics.median(column):.1f}" for column in zip(*got[1:])) + " |")


if __name__ == "__main__":
    with Ears() as listener, tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 15, listener, scratch)
