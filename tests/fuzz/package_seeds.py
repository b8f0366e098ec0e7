"""Writes the first inputs of package_fuzzer into a folder, in the form that it reads."""
import sys
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "desktop"))

import packages  # noqa: E402

seeds = [packages.h5p(), packages.sugar(), packages.xlsx_by_hand(),
         {"deck.json": next(TESTS.glob("fixtures/v3/decks/*/deck.json")).read_bytes()}]
for workbook in TESTS.glob("fixtures/workbooks/*"):
    with zipfile.ZipFile(workbook) as archive:
        seeds.append({name: archive.read(name) for name in archive.namelist()
                      if name == "content.xml" or name.startswith("xl/") and "theme" not in name})
for number, files in enumerate(seeds):
    Path(sys.argv[1], str(number)).write_bytes(b"".join(
        name.encode() + b"\f" + (data.encode() if isinstance(data, str) else data) + b"\f"
        for name, data in files.items() if not name.endswith(".png")))
for number, raw in enumerate([packages.media_index(["a.png"]), b'[>1]#,##0.00 "m";(0%);# ?/?', b"d mmm yy h:mm.0"]):
    Path(sys.argv[1], f"raw-{number}").write_bytes(raw)
