"""What a file really says: cells, templates, pictures, parts and several lists, through the command line."""
import os
import shutil
import unittest
import zipfile

import packages
from test_packages import FIXTURES, HAS_ZIP, CommandTest

MISREAD = FIXTURES / "misread"


@unittest.skipUnless(HAS_ZIP, "built without libzip")
class Readings(CommandTest):
    def cards(self, *source):
        """Each card's sides, as their text and the kinds of their media."""
        def side(shown):
            if isinstance(shown, str):
                return shown
            return shown.get("text", "") + "".join(f"<{kind}>" for kind in ("picture", "sound") if kind in shown)
        return [f"{side(card['front'])}={side(card.get('back', card['front']))}"
                for card in self.shared(*source)["cards"]]

    def pictures(self, *source):
        """The file of each word's picture, which is named for its pixels."""
        return {card["front"]: card["back"]["picture"] for card in self.shared(*source)["cards"]}

    def picture_named(self, data):
        folder = self.home / "two"
        folder.mkdir(exist_ok=True)
        (folder / "a.png").write_bytes(data)
        (folder / "b.png").write_bytes(packages.png(77))
        return self.shared(folder)["cards"][0]["front"]["picture"]

    def test_every_case_with_pairs(self):
        for line in (MISREAD / "cases.tsv").read_text(encoding="utf-8").splitlines()[1:]:
            name, options, pairs, note, _ = line.split("\t")
            with self.subTest(name):
                if pairs == "refused":
                    self.refused(MISREAD / name, note)
                elif pairs:
                    found, notes = self.check(MISREAD / name, *options.split())
                    self.assertEqual(found, pairs.replace("|", "=").split(" ¦ "))
                    self.assertIn(note, notes)

    def test_what_cannot_be_shown_is_skipped(self):
        for name, cause in (("formula-placeholder.xlsx", "no saved result"), ("mathjax.apkg", "formula"),
                            ("east-asian-builtins.xlsx", "number format")):
            self.refused(MISREAD / name, cause)
        result = self.run_game("--check-deck", MISREAD / "image-occlusion.apkg")
        self.assertEqual(result.stdout, "dog\tHund\n")
        self.assertIn("image occlusion", result.stderr)

    def test_the_systems_date_and_time(self):
        shown = self.run_game("--check-deck", MISREAD / "system-time.xlsx", "--language", "en", language="de_DE").stdout
        self.assertEqual([line.split("\t")[1] for line in shown.splitlines()],
                         ["14:30:00", "20:15:00", "Donnerstag, 1. Januar 2026"])

    def test_ankis_templates_clozes_and_subdecks(self):
        self.assertEqual(self.cards(MISREAD / "picture-word-notes.apkg")[0], "<picture>=rot")
        self.assertEqual(self.cards(MISREAD / "cloze-hints.apkg")[0], "Ayer yo [comer].=comí")
        self.assertEqual(self.cards(MISREAD / "cloze-shared-number.apkg")[2:],
                         ["___ is the ___ of Italy=Rome, capital", "Rome is the ___ of ___=capital, Italy"])
        self.assertEqual(self.cards(MISREAD / "cloze-picture.apkg")[:2],
                         ["This is ___, in German rot<picture>=red", "This is red, in German ___<picture>=rot"])
        deck = self.shared(MISREAD / "subdecks.apkg")
        self.assertEqual([card["part"] for card in deck["cards"]], ["Week 1"] * 3 + ["Week 2"] * 3)
        self.assertEqual(deck["title"], "House")

    def test_a_back_of_sound_alone(self):
        self.assertEqual(set(self.cards(MISREAD / "picture-to-sound.h5p")), {"<picture>=<sound>"})

    def test_pictures_over_rows_and_in_cells(self):
        with zipfile.ZipFile(MISREAD / "pictures-over-cells.xlsx") as archive:
            green = self.picture_named(archive.read("xl/media/image2.png"))
        for workbook in MISREAD / "pictures-over-cells.xlsx", FIXTURES / "workbooks/pictures.ods":
            self.assertEqual([word for word, picture in self.pictures(workbook).items() if picture == green], ["green"])
        self.assertEqual(self.pictures(self.zip("a.xlsx", packages.xlsx_with_cell_pictures()))["dark"],
                         self.picture_named(packages.png(10)))

    def test_a_picture_that_begins_a_little_above_its_row(self):
        with zipfile.ZipFile(MISREAD / "pictures-over-cells.xlsx") as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        files["xl/drawings/drawing1.xml"] = files["xl/drawings/drawing1.xml"].replace(
            b"<xdr:col>1</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>1</xdr:row><xdr:rowOff>0<",
            b"<xdr:col>0</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>0</xdr:row><xdr:rowOff>350000<")
        self.assertEqual(self.pictures(self.zip("a.xlsx", files)), self.pictures(MISREAD / "pictures-over-cells.xlsx"))

    def test_tables_in_a_word_document(self):
        document = self.zip("a.docx", packages.docx())
        pairs, notes = self.check(document)
        self.assertEqual(pairs, ["Eule=owl", "Bau=A den", "2³=eight", "drei=three"])
        self.assertIn("formula", notes)
        self.assertEqual(self.check(document, "--part", "sums")[0], pairs[2:])

    def test_merged_cells_in_a_word_document(self):
        def row(*cells):
            return "<tr>" + "".join(f"<tc><tcPr>{merge}</tcPr><p><r><t>{text}</t></r></p></tc>"
                                    for text, merge in cells) + "</tr>"

        across = '<gridSpan val="2"/>'
        table = (row(("Sizes", across)) + row(("big", ""), ("groß", '<vMerge val="restart"/>'))
                 + row(("large", ""), ("", "<vMerge/>")) + row(("Food", across)) + row(("egg", ""), ("Ei", "")))
        document = self.zip("a.docx", {"word/document.xml": f"<document><tbl>{table}</tbl></document>"})
        self.assertEqual(self.check(document, "--part", "Sizes")[0], ["big=groß", "large=groß"])

    def test_looks_that_change_a_words_meaning(self):
        looks = ['<rStyle val="up"/>', '<position val="8"/>', '<rStyle val="off"/>', "<strike/>",
                 '<rFonts ascii="Symbol"/>']
        rows = "".join(f"<tr><tc><r><t>x{number}</t></r></tc><tc><r><t>2</t></r>"
                       f"<r><rPr>{look}</rPr><t>3</t></r></tc></tr>"
                       for number, look in enumerate(looks))
        document = self.zip("a.docx", {
            "word/document.xml": f"<document><tbl>{rows}</tbl></document>",
            "word/styles.xml": '<styles><style styleId="up"><rPr><vertAlign val="superscript"/></rPr></style>'
                               '<style styleId="off"><rPr><vanish/></rPr></style></styles>'})
        pairs, notes = self.check(document)
        self.assertEqual(pairs, ["x0=2³", "x1=2³", "x2=2"])
        self.assertIn("2 lines: 4, 5", notes)

    def test_a_cropped_picture_is_shared_without_the_rest(self):
        files = packages.docx()
        whole = self.shared(self.zip("a.docx", files))["cards"][1]["back"]["picture"]
        files["word/document.xml"] = files["word/document.xml"].replace("</drawing>", '<srcRect r="50000"/></drawing>')
        self.assertNotEqual(self.shared(self.zip("a.docx", files))["cards"][1]["back"]["picture"], whole)

    def test_what_a_merged_cell_covers_is_not_read(self):
        files = packages.xlsx_by_hand("".join(f'<row><c t="str"><v>{front}</v></c><c t="str"><v>{back}</v></c></row>'
                                              for front, back in ("ab", "cd", "ef")))
        files["xl/s.xml"] = files["xl/s.xml"].replace("</sheetData>", '</sheetData><mergeCell ref="A2:B2"/>')
        self.assertEqual(self.check(self.zip("a.xlsx", files))[0], ["a=b", "e=f"])

    def test_a_list_is_never_exported_over_itself(self):
        source = self.home / "lesson/a.csv"
        source.parent.mkdir()
        source.write_text("owl,Eule,f\nfox,Fuchs,m\n")
        self.assertEqual(self.run_game("--export", source, source.parent).returncode, 1)
        self.assertIn("Eule,f", source.read_text())

    def test_the_same_part_of_two_shared_decks_is_two_decks(self):
        origins = set()
        for name in "ab":
            (self.home / f"{name}.csv").write_text("Unit,Front,Back\n1,a,b\n1,c,d\n2,e,f\n")
            whole = self.export(f"{name}.memorydeck", self.home / f"{name}.csv")
            origins.add(self.shared(whole, "--part", "1")["origin"])
        self.assertEqual(len(origins), 2)

    def test_a_list_takes_files_from_its_own_folder_alone(self):
        self.assertEqual(self.cards(MISREAD / "picture-list")[:2], ["kettle=<picture>", "ladder=<picture>"])
        folder = self.home / "lesson"
        (folder / "media").mkdir(parents=True)
        for shade, path in enumerate(["lesson/media/Owl.PNG", "lesson/media/fox.png", "secret.png"]):
            (self.home / path).write_bytes(packages.png(shade * 90))
        (folder / "media/owl.wav").write_bytes(packages.wav())
        os.symlink(self.home / "secret.png", folder / "link.png")
        (folder / "a.csv").write_text(f"owl,owl.png,owl.wav\nfox,media\\fox.png,\nup,../secret.png,\n"
                                      f"far,{self.home}/secret.png,\nlinked,link.png,\ngone,gone/fox.png,\n")
        self.assertEqual(self.cards(folder / "a.csv"), ["owl=<picture><sound>", "fox=<picture>"])
        self.assertIn("not in or below the list's folder. This holds for 4 lines", self.check(folder / "a.csv")[1])

    def test_sounds_in_a_sister_folder(self):
        self.assertEqual(self.cards(MISREAD / "sounds-in-own-folder"), ["<picture><sound>=<picture><sound>"] * 3)

    def test_a_folder_of_lists_is_several_decks_but_a_note_among_photos_is_none(self):
        folder = self.home / "term"
        folder.mkdir()
        for number in 10, 2:
            (folder / f"Unit {number}.csv").write_text(f"owl{number},Eule\nfox{number},Fuchs\n")
        self.assertEqual(self.check(folder)[0], ["owl2=Eule", "fox2=Fuchs", "owl10=Eule", "fox10=Fuchs"])
        self.assertIn("several decks", self.run_game("--export", "a.pdf", folder).stderr)
        shutil.copytree(MISREAD / "sounds-in-own-folder/pictures", folder / "photos")
        self.assertEqual(self.check(folder)[0], ["kettle=64x64", "ladder=64x64", "pillow=64x64"])

    def test_parts_are_checked_and_exported_by_name_or_number(self):
        workbook = FIXTURES / "workbooks/ten-units.xlsx"
        third = [f"word 3{letter}=Wort 3{letter}" for letter in "abcdef"]
        self.assertEqual(self.check(workbook, "--part", "unit 3")[0], third)
        self.assertEqual(len(self.check(workbook, "--part", "3", "--part", "10")[0]), 12)
        self.refused(workbook, "no part “11”. The deck has: Unit 1, Unit 2", "--part", "11")
        self.assertEqual(self.check(self.export("a.csv", workbook, "--part", "3")), (third, ""))
        self.assertEqual(self.check(self.export("b.csv", workbook), "--part", "3"), (third, ""))
        part, whole = self.shared(workbook, "--part", "3"), self.shared(workbook)
        self.assertEqual(part["title"], "ten-units: Unit 3")
        self.assertNotEqual(part["origin"], whole["origin"])
        self.assertEqual(self.check(FIXTURES / "workbooks/sheets.ods", "--sheet", "*", "--part", "Home")[0],
                         ["door=Tür", "cat=Katze"])
        self.assertIn("“Numbers” may have other columns", self.run_game(
            "--check-deck", FIXTURES / "workbooks/lesson.ods", "--sheet", "*").stderr)

    def test_a_list_is_not_exported_over_itself(self):
        (self.home / "a.csv").write_text("owl,Eule,f\nfox,Fuchs,m\n")
        self.assertEqual(self.run_game("--export", "a.csv", "a.csv").returncode, 2)

    def test_empty_formatted_cells_do_not_count_against_the_limit(self):
        words = "".join(f'<row r="{number}"><c r="A{number}" s="0"/><c t="str"><v>{front}</v></c>'
                        f'<c r="C{number}" t="inlineStr"><is><t>{back}</t></is></c></row>'
                        for number, front, back in ((1, "owl", "Eule"), (2, "R&amp;D", "F&amp;E")))
        empty = '<row r="3" spans="1:2">' + f'<c r="A3" s="{"0" * 900}"/>' * 100 + '</row><row r="4"/>'
        workbook = self.zip("a.xlsx", packages.xlsx_by_hand(words + empty * 1500))
        self.assertEqual(self.check(workbook, "--columns", "2,3"),
                         (["owl=Eule", "R&D=F&E"], "The sheet “Secret” is hidden, and was left out.\n"))
