"""The time and the peak memory that large workbooks and a long PDF take on the command line.

    large_files.py PROGRAM MATERIAL_FOLDER
"""
import json
import os
import random
import statistics
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from PIL import Image

RUNS = 3


def column_name(index):
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def write_workbook(path, rows, strings):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml",
                         '<workbook xmlns:r="r"><sheets><sheet name="S" r:id="a"/></sheets></workbook>')
        archive.writestr("xl/_rels/workbook.xml.rels",
                         '<Relationships><Relationship Id="a" Target="s.xml"/></Relationships>')
        for name, root, items in ("s.xml", "sheetData", rows), ("sharedStrings.xml", "sst", strings):
            with archive.open(f"xl/{name}", "w") as part:
                part.write(f"<{root}>".encode())
                for item in items:
                    part.write(item.encode())
                part.write(f"</{root}>".encode())


def row(number, words, empty):
    """The first `words` cells have the next shared strings, and `empty` more have only a format."""
    cells = [f'<c r="{column_name(index)}{number}" s="1"'
             + (f' t="s"><v>{(number - 1) * words + index}</v></c>' if index < words else "/>")
             for index in range(words + empty)]
    return f'<row r="{number}" spans="1:{len(cells)}">{"".join(cells)}</row>'


def words(count):
    letters = random.Random(1)
    return (f"<si><t>{''.join(letters.choices('abcdefghijklmnopqrstuvwxyz', k=8))}</t></si>" for _ in range(count))


def write_photo_deck(folder, count):
    """As the library keeps them: 768 pixels wide, and about 100 KB each."""
    folder.mkdir(parents=True)
    noise = random.Random(1)
    for number in range(count):
        small = Image.frombytes("RGB", (96, 72), noise.randbytes(96 * 72 * 3))
        small.resize((768, 576), Image.BICUBIC).save(folder / f"{number}.jpg", quality=75)
    cards = [{"id": f"{number + 1:x}", "front": {"name": f"photo {number}", "picture": f"{number}.jpg"}}
             for number in range(count)]
    (folder / "deck.json").write_text(json.dumps({"version": 4, "title": "Photos", "cards": cards}))


def measure(title, command, material):
    seconds, memory = [], []
    for _ in range(RUNS):
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                              env={"HOME": str(material), "XDG_DATA_HOME": str(material)}) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        seconds.append(time.perf_counter() - start)
        memory.append(usage.ru_maxrss / 1024)
    outcome = "" if process.returncode == 0 else ", refused"
    print(f"{title}: {statistics.median(seconds):.1f} s, {max(memory):.0f} MiB{outcome}", flush=True)


def main(program, material):
    formatted, wide = material / "formatted.xlsx", material / "wide.xlsx"
    if not (material / "memory-game/decks/own-000000000001/deck.json").exists():
        material.mkdir(parents=True, exist_ok=True)
        write_workbook(formatted, (row(number, 2, 8) if number <= 20 else row(number, 0, 10)
                                   for number in range(1, 2 ** 20 + 1)), words(40))
        write_workbook(wide, (row(number, 64, 0) for number in range(1, 20_001)), words(20_000 * 64))
        write_photo_deck(material / "memory-game/decks/own-000000000001", 2000)
    measure("20 pairs, ten columns formatted down a million rows", [program, "--check-deck", formatted], material)
    measure("20,000 rows of 64 different words", [program, "--check-deck", wide], material)
    measure("Printing 2,000 photos", [program, "--export", material / "cards.pdf", "--deck", "Photos"], material)
    (material / "cards.pdf").unlink(missing_ok=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve())
