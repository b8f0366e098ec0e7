"""Spreadsheets, other programs' decks, sharing and printing, through the command line."""
import json
import os
import re
import struct
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

import packages

GAME = os.environ["MEMORY_GAME"]
FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
HAS_ZIP = os.environ.get("HAS_ZIP") != "0"


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_game(self, *options, language="en_GB"):
        # Fontconfig's and the plugins' statics outlive the program, which LeakSanitizer takes for leaks.
        return subprocess.run([GAME, *options], capture_output=True, encoding="utf-8", timeout=120, cwd=self.home,
                              env={"HOME": str(self.home), "LANG": f"{language}.UTF-8",
                                   "ASAN_OPTIONS": "detect_leaks=0"})

    def check(self, path, *options):
        result = self.run_game("--check-deck", path, *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.replace("\t", "=").splitlines(), result.stderr

    def refused(self, path, cause, *options):
        result = self.run_game("--check-deck", path, *options)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        self.assertIn(cause, result.stderr)

    def zip(self, name, files):
        return packages.write_zip(self.home / name, files)

    def export(self, name, *options, **run):
        result = self.run_game("--export", name, *options, **run)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(list(self.home.glob("**/memory-game")), [])
        return self.home / name

    def shared(self, *source):
        with zipfile.ZipFile(self.export("out.memorydeck", *source)) as archive:
            return json.loads(archive.read("deck.json"))


class Lists(CommandTest):
    def test_the_c_locale_gets_no_warning(self):
        (self.home / "words.csv").write_text("dog,Hund\ndoor,Tür\n", encoding="utf-8")
        for options, expected in (["--check-deck", "words.csv"], "Tür"), (["--help"], "--export"):
            result = subprocess.run([GAME, *options], capture_output=True, encoding="utf-8", timeout=120, cwd=self.home,
                                    env={"HOME": str(self.home), "ASAN_OPTIONS": "detect_leaks=0"})
            self.assertEqual(result.stderr, "")
            self.assertIn(expected, result.stdout)

    def test_every_case(self):
        folder = FIXTURES / "more-lists"
        for line in (folder / "cases.tsv").read_text(encoding="utf-8").splitlines()[1:]:
            name, options, pairs, note = line.split("\t")
            with self.subTest(name):
                found, notes = self.check(folder / name, *options.split())
                self.assertEqual(found, pairs.replace("|", "=").split(" ¦ "))
                self.assertIn(note, notes)
                self.assertLess(notes.count("\n"), 3)

    def test_bad_options(self):
        words = FIXTURES / "more-lists/colon.txt"
        for options in (["--columns", "3", words], ["--header", "maybe", words], ["--separator", "", words],
                        ["--sheet", "a"], ["--export", "a.txt", words], ["--export", "a.pdf"], ["--backs", words]):
            result = self.run_game(*options)
            self.assertEqual((result.returncode, result.stderr.count("\n")), (2, 1), options)
        self.refused(words, "no column 3: the table has 2 columns", "--columns", "3,1")

    @unittest.skipIf(HAS_ZIP, "built with libzip")
    def test_without_their_plugins_formats_say_what_to_install(self):
        self.refused(FIXTURES / "workbooks/lesson.xlsx", "Install libzip")
        self.assertIn("libheif", self.run_game("--check-deck", FIXTURES / "pictures/portrait.heic").stderr)


@unittest.skipUnless(HAS_ZIP, "built without libzip")
class Reading(CommandTest):
    def test_what_libreoffice_writes(self):
        for workbook in FIXTURES / "workbooks/lesson.xlsx", FIXTURES / "workbooks/lesson.ods":
            pairs, notes = self.check(workbook)
            self.assertEqual(pairs, ["owl=Eule", "two  spaces=Tür Tor", "R&D <b>=FUE"])
            self.assertIn("“Words” was read", notes)
            self.assertEqual(self.check(workbook, "--sheet", "words", "--columns", "6,5", "--header", "no")[0][:2],
                             ["German=Example", "Eule=An owl."])
            self.assertEqual(self.check(workbook, "--sheet", "Numbers")[0], [
                "date=2026-03-01", "month=1 March 2026", "time=10:30", "percent=25.5%", "money=$1,234.50",
                "fraction=3/4", "sum=0.3", "code=007", "true=TRUE", "minus=-3", "round=2.68"])
            self.refused(workbook, "no sheet “x”. The workbook has: Cover, Words, Numbers", "--sheet", "x")

    def test_what_other_programs_write_in_xlsx(self):
        pairs, notes = self.check(self.zip("any name", packages.xlsx_by_hand()))
        self.assertEqual(pairs, ["東京=Tokyo", "day one=2-Jan-04"])
        self.assertIn("no saved result", notes)

    def test_a_cover_sheet_is_passed_over(self):
        files = packages.xlsx_by_hand()
        files["xl/workbook.xml"] = files["xl/workbook.xml"].replace('state="hidden" r:id="a"', 'r:id="c"')
        files["xl/_rels/workbook.xml.rels"] = files["xl/_rels/workbook.xml.rels"].replace(
            "/>", '/><Relationship Id="c" Target="c.xml"/>')
        files["xl/c.xml"] = "<worksheet>" + "<row><c><v>7</v></c></row>" * 3 + "</worksheet>"
        self.assertEqual(self.check(self.zip("a.xlsx", files))[0][0], "東京=Tokyo")

    def test_every_generation_of_anki(self):
        for generation in "anki2", "anki21", "anki21b":
            package = self.zip("deck.apkg", packages.anki(generation))
            pairs, notes = self.check(package)
            self.assertEqual(pairs, ["owl=Eule", "fox%20cub=Fuchs", "bee=Biene", "Bees make [food].=honey"])
            self.assertIn("gone.mp3 was skipped", notes)
            deck = self.shared(package)
            self.assertEqual(deck["title"], "Animals")
            self.assertRegex(deck["cards"][0]["back"]["sound"] + deck["cards"][1]["front"]["picture"], "wav.*jpg")
            self.assertEqual(self.check(package, "--sheet", "Words", "--columns", "3,1")[0],
                             ["Eule=1001", "Fuchs=1002", "Biene=1003"])

    def test_h5p_with_its_sounds_and_credits(self):
        package = self.zip("game.h5p", packages.h5p())
        pairs, notes = self.check(package)
        self.assertEqual(pairs, ["An owl & chick=An owl & chick", "A fox=Its den"])
        self.assertIn("d.png was skipped: it is not in the package", notes)
        deck = self.shared(package)
        self.assertEqual((deck["title"], deck["credits"]), ("Woods", "The tests, CC0"))
        self.assertIn("sound", deck["cards"][0]["front"])
        self.assertEqual(sorted(path.name for path in self.home.iterdir() if path.is_file()),
                         ["game.h5p", "out.memorydeck"])

    def test_sugar(self):
        pairs, notes = self.check(self.zip("game.zip", packages.sugar()))
        self.assertEqual((pairs, notes), (["1+1=2", "drum=beat"], "Card 3 was skipped: one side is missing.\n"))

    def test_a_sound_over_ten_megabytes_is_skipped(self):
        files = packages.h5p() | {"content/audios/a.wav": packages.wav(10 * 2 ** 20)}
        self.assertIn("a.wav was skipped: the file is larger than 10 MB", self.check(self.zip("a.h5p", files))[1])

    def test_our_own_folders_and_their_json(self):
        folder = next(FIXTURES.glob("v2/decks/*"))
        for path in folder, folder / "deck.json":
            self.assertEqual(self.check(path), (["door=Tür", "blue square=blue square", "disc=beep"], ""))

    def test_a_list_under_a_spreadsheets_name(self):
        (self.home / "a.xlsx").write_text("a,b\nc,d\n")
        self.assertEqual(self.check("a.xlsx")[0], ["a=b", "c=d"])
        (self.home / "a.xlsx").write_text("<!DOCTYPE html>\n<p>Sign in\n")
        self.refused("a.xlsx", "web page")

    def test_heic_and_avif(self):
        self.assertLessEqual({"portrait=200x400", "green=64x48"}, set(self.check(FIXTURES / "pictures")[0]))


@unittest.skipUnless(HAS_ZIP, "built without libzip")
class Refusing(CommandTest):
    def patched(self, files, offset, layout, value):
        """Changes a field of the first file's entry in the zip's directory."""
        path = self.zip("patched.zip", files)
        data = bytearray(path.read_bytes())
        struct.pack_into(layout, data, data.index(b"PK\x01\x02") + offset, value)
        path.write_bytes(data)
        return path

    def test_foreign_archives(self):
        self.refused(self.zip("letter.docx", {"word/document.xml": "<a/>"}), "has no table")
        self.refused(self.zip("talk.pptx", {"ppt/presentation.xml": "<a/>"}), "not a Memory Game deck")
        self.refused(self.zip("letter.odt", {"content.xml": "<a><text/></a>"}), "not a spreadsheet")
        self.refused(self.zip("quiz.h5p", packages.h5p("H5P.Quiz")), "not a Memory Game, but “H5P.Quiz”")
        self.refused(self.zip("a.memorydeck", {"deck.json": '{"version": 99}'}), "newer version")

    def test_damaged_archives(self):
        whole = self.zip("whole.apkg", packages.anki("anki21b")).read_bytes()
        for data in whole[:len(whole) // 2], b"one,two\nthree,four\n":
            (self.home / "cut.apkg").write_bytes(data)
            self.refused("cut.apkg", "damaged or cut off")
        self.refused(self.patched(packages.sugar(), 16, "<I", 1), "CRC error")
        self.refused(self.patched(packages.sugar(), 24, "<I", 10), "damaged")
        self.refused(self.zip("a.apkg", {"collection.anki2": "not a database" * 99}), "database cannot be read")
        files = packages.anki("anki21b")
        self.refused(self.zip("b.apkg", files | {"collection.anki21b": files["collection.anki21b"][:99]}), "cut off")
        self.refused(self.zip("a.xlsx", packages.xlsx_by_hand("<row><c>")), "“/xl/s.xml” cannot be read")

    def test_encrypted_archives(self):
        self.refused(self.patched(packages.sugar(), 8, "<H", 1), "encrypted")
        self.refused(self.zip("a.ods", {"content.xml": "x", "META-INF/manifest.xml": "<encryption-data/>"}),
                     "encrypted")
        (self.home / "a.xlsx").write_bytes(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + bytes(600))
        self.refused("a.xlsx", "password")

    def test_archives_beyond_the_limits(self):
        self.refused(self.patched(packages.sugar(), 24, "<I", 2 ** 30 + 1), "more than 1 GB")
        self.refused(self.zip("a.zip", dict.fromkeys(map(str, range(50_001)), "")), "more than 50,000 files")
        self.refused(self.zip("a.apkg", packages.anki("anki21", [(1, "a\x1fb")] * 20_001)), "more than 20,000")
        self.refused(self.zip("a.xlsx", packages.xlsx_by_hand("<row><c><v>1</v></c></row>" * 30_000)),
                     "more than 20,000")

    def test_bytes_are_counted_as_they_are_unpacked(self):
        empty = packages.zstd(b"\x0a\x00")
        names = [f"{number}.wav" for number in range(110)]
        notes = [(1, f"{name}\x1f[sound:{name}]") for name in names]
        files = packages.anki("anki21b", notes) | {"media": packages.zstd(packages.media_index(names)) + empty}
        files.update(dict.fromkeys(map(str, range(110)), packages.zstd(bytes(11 * 2 ** 20))))
        self.refused(self.zip("a.apkg", files), "more than 1 GB")


class Printing(CommandTest):
    def pages(self, pdf):
        text = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8")
        return [page.split() for page in text.split("\f")[:-1]]

    def test_words_get_backs_if_asked_and_an_answer_sheet(self):
        words = FIXTURES / "more-lists/chosen-columns.csv"
        cards, backs, answers = self.pages(self.export("a.pdf", words, "--columns", "3,1", "--backs"))
        sides = "owl Eule fox Fuchs bee Biene".split()
        self.assertEqual(([word for word in cards if word != "chosen-columns"], backs), (sides, []))
        self.assertEqual(cards.count("chosen-columns"), 6)
        self.assertEqual(answers, ["chosen-columns:", "answers"] + sides)

    def test_the_backs_of_flashcards_fall_behind_their_fronts(self):
        (self.home / "x.csv").write_text("owl,Eule\nfox,Fuchs\nbee,Biene\ncat,Katze\n")
        pdf = self.export("a.pdf", "x.csv", "--flashcards")
        fronts, backs = ([word for word in page if word != "x"] for page in self.pages(pdf))
        self.assertEqual((fronts, backs), ("owl fox bee cat".split(), "Biene Fuchs Eule Katze".split()))
        boxes = subprocess.check_output(["pdftotext", "-bbox", pdf, "-"], encoding="utf-8")
        middle = {word: (float(left) + float(right)) / 2
                  for left, right, word in re.findall(r'xMin="([\d.]+)".*xMax="([\d.]+)".*>(\w+)<', boxes)}
        self.assertAlmostEqual(middle["cat"] + middle["Katze"], 595, delta=3)  # the width of A4

    def test_three_sizes_on_the_locales_paper(self):
        for size, language, paper, pages in (("small", "de_DE", "A4", 5), ("medium", "en_US", "letter", 9),
                                             ("large", "en_GB", "A4", 17)):
            pdf = self.export("a.pdf", "--deck", "numbers", "--card-size", size, language=language)
            self.assertRegex(subprocess.check_output(["pdfinfo", pdf], text=True),
                             re.compile(rf"Pages: +{pages}\n.*\({paper}\)", re.S))

    def test_emoji_are_in_colour_alone_and_among_words(self):
        for number, rows in enumerate(["🍅\n❤️\n", "a 🍅 b\nc ❤️ d\n"]):
            (self.home / "a.txt").write_text(rows, encoding="utf-8")
            picture = subprocess.check_output(["pdftoppm", "-r", "60", self.export(f"{number}.pdf", "a.txt")])
            pixels = picture.split(b"\n", 3)[3]
            self.assertGreater(sum(red > green + 100 for red, green in zip(pixels[0::3], pixels[1::3])), 200)

    def test_a_file_that_cannot_be_written_says_why(self):
        (self.home / "taken.pdf").mkdir()
        result = self.run_game("--export", "taken.pdf", "--deck", "food")
        self.assertEqual(result.returncode, 1)
        self.assertIn("taken.pdf cannot be written", result.stderr)
