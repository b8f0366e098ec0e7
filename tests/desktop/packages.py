"""Other programs' decks, each as the names and contents of its files."""
import json
import sqlite3
import struct
import subprocess
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

NOTES = [(1, "1001\x1fowl\x1f<b>Eule</b>\x1f[sound:owl call.wav]"),
         (1, '1002\x1f<img src="fox%20cub.png">\x1fFuchs\x1f'),
         (1, "1003\x1fbee&nbsp;\x1fBiene [sound:gone.mp3]\x1f"),
         (2, "Bees make {{c1::honey::food}}.\x1f")]
TYPES = {1: ("Words", ["Key", "Prompt", "Reply", "Voice"]), 2: ("Cloze", ["Text", "Extra"])}


def png(shade):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 4, 4, 8, 0, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(bytes([0] + [shade] * 4) * 4)) + chunk(b"IEND", b""))


def wav(samples=160):
    return struct.pack("<4sI8sIHHIIHH4sI", b"RIFF", 36 + samples, b"WAVEfmt ", 16, 1, 1, 8000, 8000, 1, 8, b"data",
                       samples) + b"\x80" * samples


def zstd(data):
    return subprocess.run(["zstd", "-qc"], input=data, capture_output=True, check=True).stdout


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def media_index(names):
    entries = [b"\n" + bytes([len(name)]) + name.encode() + b"\x10\xac\x02\x1a\x14" + bytes(20) for name in names]
    return b"".join(b"\n" + bytes([len(entry)]) + entry for entry in entries)


def collection(notes, newest):
    with tempfile.TemporaryDirectory() as folder:
        with closing(sqlite3.connect(Path(folder, "db"))) as db:
            db.executescript("create table notes (id integer primary key, mid, flds); create table cards (did);"
                             "insert into cards values (7)")
            if newest:
                db.create_collation("unicase", lambda one, other: (one > other) - (one < other))
                db.executescript("pragma journal_mode=wal;"
                                 "create table fields (ntid, ord, name collate unicase, primary key (ntid, ord))"
                                 " without rowid; create unique index by_name on fields (name, ntid);"
                                 "create table notetypes (id integer primary key, name collate unicase unique);"
                                 "create table decks (id integer primary key, name collate unicase unique);"
                                 "insert into decks values (7, 'German\x1fAnimals')")
                for key, (name, fields) in TYPES.items():
                    db.execute("insert into notetypes values (?, ?)", (key, name))
                    db.executemany("insert into fields values (?, ?, ?)", [(key, *row) for row in enumerate(fields)])
            else:
                models = {key: {"name": name, "flds": [{"name": field} for field in fields]}
                          for key, (name, fields) in TYPES.items()}
                db.execute("create table col (models, decks)")
                db.execute("insert into col values (?, ?)",
                           (json.dumps(models), json.dumps({7: {"name": "German::Animals"}})))
            db.executemany("insert into notes (mid, flds) values (?, ?)", notes)
            db.commit()
        return Path(folder, "db").read_bytes()


def anki(generation, notes=NOTES):
    media = {"owl call.wav": wav(), "fox cub.png": png(90)}
    files = {"collection.anki2": collection([(1, "Please update\x1fyour\x1fprogram")], False)}
    if generation == "anki21b":
        packed = {"collection.anki21b": collection(notes, True), "media": media_index(media)}
        packed.update((str(number), data) for number, data in enumerate(media.values()))
        return files | {name: zstd(data) for name, data in packed.items()}
    files.update((str(number), data) for number, data in enumerate(media.values()))
    return files | {f"collection.{generation}": collection(notes, False), "media": json.dumps(dict(enumerate(media)))}


def h5p(library="H5P.MemoryGame"):
    cards = [{"image": {"path": "images/a.png", "copyright": {"author": "The tests", "license": "CC0"}},
              "imageAlt": "An owl &amp; chick", "audio": [{"path": "audios/a.wav"}]},
             {"image": {"path": "images/b.png"}, "imageAlt": "A fox", "match": {"path": "../../../c.png"},
              "matchAlt": "Its den"},
             {"image": {"path": "https://example.invalid/d.png"}, "imageAlt": "Elsewhere"}]
    return {"h5p.json": json.dumps({"title": "Woods", "mainLibrary": library}),
            "content/content.json": json.dumps({"cards": cards}), "content/images/a.png": png(10),
            "content/images/b.png": png(60), "../../c.png": png(120), "content/audios/a.wav": wav()}


def sugar():
    return {"game.xml": '<memorize name="mix"> <pair achar="1+1" bchar="2"/>x <pair aimg="drum.png" bsnd="beat.wav"/>'
                        '<pair achar="alone"/></memorize>', "images/drum.png": png(10), "sounds/beat.wav": wav()}


def xlsx_by_hand(rows=None):
    """With what LibreOffice never writes: inline strings, phonetic runs, escapes, and dates from 1904."""
    rows = rows or ('<row><c t="inlineStr"><is><r><t>東</t></r><r><t>京</t></r><rPh><t>とう</t></rPh></is></c>'
                    '<c t="inlineStr"><is><t>To_x006B_yo</t></is></c></row>'
                    '<row><c t="str"><f>"a"</f><v>day one</v></c><c s="1"><v>1</v></c></row>'
                    '<row><c t="str"><v>unsaved</v></c><c><f>1+1</f></c></row>')
    return {"xl/workbook.xml": '<workbook xmlns:r="r"><workbookPr date1904="1"/><sheets>'
                               '<sheet name="Secret" state="hidden" r:id="a"/><sheet name="S" r:id="b"/></sheets>'
                               '</workbook>',
            "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="b" Target="/xl/s.xml"/></Relationships>',
            "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="15"/></cellXfs></styleSheet>',
            "xl/s.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"}


def relations(**targets):
    return "<Relationships>" + "".join(f'<Relationship Id="{key}" Target="{target}"/>'
                                       for key, target in targets.items()) + "</Relationships>"


def xlsx_with_cell_pictures():
    """As Excel's Place in Cell writes them, with the second picture in the first row."""
    rows = "".join(f'<row><c t="inlineStr"><is><t>{word}</t></is></c><c t="e" vm="{number}"><v>#VALUE!</v></c></row>'
                   for word, number in (("light", 2), ("dark", 1)))
    return xlsx_by_hand(rows) | {
        "xl/metadata.xml": '<metadata><rvb i="0"/><rvb i="1"/><valueMetadata><bk><rc v="0"/></bk><bk><rc v="1"/></bk>'
                           '</valueMetadata></metadata>',
        "xl/richData/rdrichvaluestructure.xml":
            '<all><s><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></all>',
        "xl/richData/rdrichvalue.xml": '<all><rv s="0"><v>0</v><v>5</v></rv><rv s="0"><v>1</v><v>5</v></rv></all>',
        "xl/richData/richValueRel.xml": '<all xmlns:r="r"><rel r:id="a"/><rel r:id="b"/></all>',
        "xl/richData/_rels/richValueRel.xml.rels": relations(a="../media/1.png", b="../media/2.png"),
        "xl/media/1.png": png(10), "xl/media/2.png": png(240)}


def docx():
    """Two tables under headings, with a bold header, a tracked change, hidden and raised text, and a picture."""
    def run(text, look=""):
        return f"<r><rPr>{look}</rPr><t>{text}</t></r>"

    def table(title, *rows):
        return f"<p>{run(title)}</p><tbl>" + "".join(
            "<tr>" + "".join(f"<tc><p><pPr><tabs><tab/></tabs></pPr>{cell}</p></tc>" for cell in row) + "</tr>"
            for row in rows) + "</tbl>"

    header = run("Tier", "<b/>"), run("Bedeutung", "<b/>")
    picture = '<r><drawing><docPr descr="A den"/><blip xmlns:r="r" r:embed="a"/></drawing></r>'
    body = (table("Woods", header, (run("Eu") + "<del><r><delText>x</delText></r></del>" + run("le"), run("owl")),
                  (run("Bau") + run("answer", "<vanish/>"), picture))
            + table("Sums", header, (run("2") + run("3", '<vertAlign val="superscript"/>'), run("eight")),
                    ("<oMath><r><t>12</t></r></oMath>", run("a half")), (run("drei"), run("three"))))
    return {"word/document.xml": f"<document><body>{body}</body></document>", "word/media/a.png": png(10),
            "word/_rels/document.xml.rels": relations(a="media/a.png")}
