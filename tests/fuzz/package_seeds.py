"""Writes the first inputs of package_fuzzer and of backup_fuzzer into two folders, in the form that they read."""
import sys
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "desktop"))

import packages  # noqa: E402


def files_of(*patterns):
    for path in (path for pattern in patterns for path in sorted(TESTS.glob(f"fixtures/{pattern}"))):
        with zipfile.ZipFile(path) as archive:
            yield {name: archive.read(name) for name in archive.namelist()
                   if name == "content.xml" or name.startswith(("xl/", "word/", "backup", "people/", "decks/"))
                   and "theme" not in name}


def write(folder, seeds):
    for number, files in enumerate(seeds):
        Path(folder, str(number)).write_bytes(b"".join(
            name.encode() + b"\f" + (data.encode() if isinstance(data, str) else data) + b"\f"
            for name, data in files.items() if not name.endswith((".png", ".jpg"))))


write(sys.argv[1], [packages.h5p(), packages.sugar(), packages.xlsx_by_hand(), packages.xlsx_with_cell_pictures(),
                    packages.docx(), {"deck.json": next(TESTS.glob("fixtures/v3/decks/*/deck.json")).read_bytes()},
                    *files_of("workbooks/*", "misread/*.xlsx", "misread/*.docx")])
write(sys.argv[2], files_of("backup-v1/*"))
for number, raw in enumerate([packages.media_index(["a.png"]), b'#,##0.00 "m";(0%);# ?/?', b"d mmm yy h:mm",
                              b"{{cloze:A}} {{c1,2::a::b}}\f{{furigana:B}} a[b] <img src=a>"]):
    Path(sys.argv[1], f"raw-{number}").write_bytes(raw)
