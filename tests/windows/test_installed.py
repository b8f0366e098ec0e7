"""The Windows packages, as someone who has downloaded them meets them."""
import json
import os
import re
import shutil
import statistics
import subprocess
import unittest
import zipfile
from collections import Counter
from pathlib import Path

from wine import BUILD, BUTTON, LIBRARIES, SOURCE, Control, Wine, package, wait_for, windows_path

import packages
from ears import Ears, pitch
from phone import Phone

FIXTURES = SOURCE / "tests/fixtures"
CARD = r"row \d+, column \d+$"
APP_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\MemoryGame"


class Installed(unittest.TestCase):
    """Each class installs the game in an empty prefix of its own, and each test starts with no data."""

    @classmethod
    def setUpClass(cls):
        cls.ears = cls.enterClassContext(Ears())
        cls.wine = cls.enterClassContext(Wine(cls.ears.env))
        cls.folder = cls.wine.app_data / "Programs/Memory Game"
        cls.data = cls.wine.app_data / "memory-game"
        if code := cls.install():
            raise AssertionError(f"The installer ended with {code}.")

    @classmethod
    def install(cls, **env):
        return cls.wine.run(package("-setup.exe"), "/S", env=env).returncode

    def setUp(self):
        shutil.rmtree(self.data, ignore_errors=True)
        (self.wine.dir / "wine.log").write_text("")
        self.addCleanup(self.kill)

    def kill(self):
        for program in "memory-game.exe", "memory-game.com":
            self.wine.run("taskkill", "/F", "/IM", program)

    def start(self, *options, folder=None):
        self.wine.begin((folder or self.folder) / "memory-game.exe", *options)
        return self.cards()

    def accept(self, path):
        """Opens a file whose reading is uncertain."""
        self.wine.begin(self.folder / "memory-game.exe", windows_path(path))
        self.wine.see("^The table in the file")
        self.press("^Save and play")

    def command(self, *options):
        return self.wine.run(self.folder / "memory-game.com", *options)

    def cards(self):
        return self.wine.see(CARD)

    def press(self, name):
        self.wine.click(self.wine.see(name)[-1].centre)

    def saved_game(self):
        return json.loads(wait_for(lambda: (path := self.data / "saved-game.json").exists() and path.read_bytes()))

    def middle(self, card):
        x, y, width, height = card.extents
        return self.wine.pixels(x + width // 4, y + height // 4, width // 2, height // 2)

    def colours(self, card):
        pixels = self.middle(card)
        return Counter(zip(pixels[0::3], pixels[1::3], pixels[2::3]))

    def shows_a_picture(self, card):
        """A blank has one area of a light colour, and so has a name."""
        colours = self.colours(card)
        return sum(sum(colour) > 350 and count > colours.total() / 50 for colour, count in colours.items()) > 1

    def flip(self, place):
        """With keys, on a board of four columns. Returns the card once it is face up."""
        self.wine.key("abcd"[place % 4], str(place // 4 + 1), "space")
        return self.wine.see(rf"(?s)^(?!Face down).*row {place // 4 + 1}, column {place % 4 + 1}$")[0]


class Playing(Installed):
    def test_classic_is_won_by_keys_and_every_face_is_drawn(self):
        self.assertEqual([(card.kind, card.name[:9]) for card in self.start()], [(BUTTON, "Face down")] * 16)
        self.flip(0)
        names = self.saved_game()["names"]
        for name in dict.fromkeys(names):
            for place in (place for place in range(16) if names[place] == name):
                card = self.flip(place) if place else self.cards()[0]
                wait_for(lambda: self.shows_a_picture(card), f"the picture of {name}")
            self.wine.see(f"^{name}, matched")
        self.assertEqual(len(set(names)), 8)
        self.wine.see("^Play again")
        self.assertEqual(len((self.data / "history.jsonl").read_bytes().splitlines()), 1)

    def test_a_phone_joins_a_room_and_plays(self):
        game = self.wine.begin(self.folder / "memory-game.com", "--room", "127.0.0.1:0", stdout=subprocess.PIPE)
        with Phone(game.stdout.readline().decode().strip(), "Zoë") as phone:
            self.wine.see("^Zoë")
            self.press("^A board each")
            self.press("^Start")
            self.assertIn("side", phone.turn(3))

    def test_a_game_is_resumed_after_a_kill(self):
        self.start("--deal", 1)
        self.assertEqual(self.flip(0).name, "Lemon, row 1, column 1")  # as on Linux
        self.flip(self.saved_game()["names"].index("Lemon", 1))
        self.wine.see("^Lemon, matched")
        wait_for(lambda: len(self.saved_game()["flips"]) == 2)
        self.kill()
        self.wine.begin(self.folder / "memory-game.exe")
        self.assertEqual(len(self.wine.see("^Lemon, matched")), 2)

    def test_a_workbook_and_an_anki_deck_are_opened(self):
        folder = self.wine.drive.joinpath(*["Größe 记忆 ذاكرة пара"] * 16)
        folder.mkdir(parents=True)
        shutil.copy(FIXTURES / "workbooks/lesson.xlsx", folder / "урок 课.xlsx")
        packages.write_zip(folder / "notes.apkg", packages.anki("anki21b"))
        for name, title in ("урок 课.xlsx", "урок 课"), ("notes.apkg", "Animals"):
            self.accept(folder / name)
            self.wine.see("Now: " + title)
            self.kill()

    def test_a_deck_from_linux_opens_on_a_double_click(self):
        deck = shutil.copy(FIXTURES / "shared-v3/one-family.memorydeck", self.wine.drive / "from Oma.memorydeck")
        title = json.loads(zipfile.ZipFile(deck).read("deck.json"))["title"]
        # Windows sees a user's file types together with the machine's. Wine sees the machine's alone.
        self.wine.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        self.wine.run("start", windows_path(deck))
        self.wine.see("Now: " + title)

    def test_everything_from_linux_arrives_on_a_double_click_and_leaves_again(self):
        backup = shutil.copy(FIXTURES / "backup-v1/all.memorybackup", self.wine.drive)
        self.wine.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        self.wine.run("start", windows_path(backup))
        self.press("^Add$")
        self.wine.see("New here: 2 people, 4 decks")
        self.kill()
        again = self.wine.drive / "again.memorybackup"
        self.assertEqual(self.command("--export", windows_path(again)).returncode, 0)
        self.assertCountEqual(zipfile.ZipFile(again).namelist(), zipfile.ZipFile(backup).namelist())

    def test_a_list_in_the_systems_code_page_is_read_only_when_asked(self):
        words = self.wine.drive / "words.csv"
        words.write_bytes("door;Tür\nbear;Bär\n".encode("cp1252"))
        self.assertIn("--encoding", self.command("--check-deck", windows_path(words)).stderr)
        self.assertIn("Tür", self.command("--check-deck", windows_path(words), "--encoding", "Locale").stdout)

    def test_the_zip_plays_wherever_it_is_unpacked_and_shows_names_where_emoji_are_blank(self):
        zipfile.ZipFile(package(".zip")).extractall(self.wine.drive / "игры 游戏")
        folder = self.wine.drive / "игры 游戏/Memory Game"
        self.start("--deal", 1, folder=folder)
        card = self.flip(0)
        wait_for(lambda: self.shows_a_picture(card), "the picture")
        self.kill()
        shutil.copy(next(Path("/windows/emoji").rglob("*.ttf")), folder / "fonts/twemoji.ttf")  # which Qt leaves blank
        self.start("--deal", 1, folder=folder)
        card = self.flip(0)
        wait_for(lambda: len(self.colours(card)) > 10 and not self.shows_a_picture(card), "the name")

    def test_the_dark_setting_is_followed(self):
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
        for light in 0, 1:
            self.wine.set_value(key, "AppsUseLightTheme", light)
            x, y, _, _ = self.start()[0].extents
            wait_for(lambda: max(self.wine.pixels(x - 4, y, 1, 1)) // 128 == light, "the table's colour")
            self.kill()

    def test_chinese_and_arabic_show(self):
        """Letters for which there is no font would all be the same box, with as much ink."""
        (self.wine.dir / "list.tsv").write_text("记\t忆\nش\tع\n")
        self.start("list.tsv")
        self.wine.see("Now: list")
        shapes = set()
        for card in self.cards():
            self.wine.click(card.centre)
            wait_for(lambda: statistics.median(self.middle(card)) > 150, "the face")
            shapes.add(sum(value < 128 for value in self.middle(card)) // 100)
            self.wine.key("ctrl+r")
            wait_for(lambda: statistics.median(self.middle(card)) < 150, "the back")
        self.assertEqual(len(shapes - {0}), 4, shapes)


class Accessibility(Installed):
    def test_every_control_has_a_name(self):
        self.start()
        for key in "ctrl+g", "ctrl+d", "ctrl+comma", "ctrl+p", "F1", "F2":
            self.wine.key(key)
            wait_for(lambda: self.wine.controls() and not self.wine.controls(CARD), f"the page of {key}")
            controls = self.wine.controls()
            self.assertEqual([control for control in controls if control.focusable and not control.name], [], key)
            self.assertTrue(any(control.focused for control in controls[1:]), key)
            self.wine.key("Escape")
            self.cards()

    def test_the_focus_and_a_flip_are_announced(self):
        self.start("--deal", 1)
        events = self.wine.dir / "focus"
        with events.open("w") as out:
            listener = self.wine.begin(BUILD / "probe.exe", "focus", env=LIBRARIES, stdin=subprocess.PIPE, stdout=out)
        self.addCleanup(listener.stdin.close)
        wait_for(lambda: "listening" in events.read_text())

        def hears_the_focus():
            self.wine.key("Home", "Right")
            lines = [line for line in events.read_text().splitlines() if line.startswith("[")]
            return "Face down, row 1, column 2" in [Control(*json.loads(line)).name for line in lines]

        wait_for(hears_the_focus, "a focus event")
        self.wine.key("b", "1", "space", "Left", "space")
        wait_for(lambda: re.search("Mushroom.*Lemon.*No match", " ".join(self.wine.announcements())), "announcements")


class Sound(Installed):
    def start_with(self, cards, **about):
        folder = self.wine.dir / "deck"
        shutil.copytree(FIXTURES / "sounds", folder, dirs_exist_ok=True)
        (folder / "deck.json").write_text(json.dumps({"version": 3, "title": "Test", "cards": cards, **about}))
        self.start("deck", "--deal", 1)
        self.wine.see("Now: Test")
        self.ears.wait_for_quiet()

    def turn_each(self, listen):
        for card in self.cards():
            self.wine.click(card.centre)
            yield listen()
            self.wine.key("ctrl+r")

    def test_every_kind_of_sound_plays(self):
        files = ["300.wav", "450.mp3", "600.ogg", "750.flac", "900.m4a"]
        self.start_with([{"front": {"sound": name, "name": name}, "back": name[:3]} for name in files])
        pitches = {round(pitch(sound) / 10) * 10 for sound in self.turn_each(self.ears.hear)}
        self.assertLessEqual({300, 450, 600, 750, 900}, pitches)

    def test_each_side_is_said_by_a_voice_of_its_language(self):
        engine = "{7b1d1f0e-52a4-4c3b-9d55-0c6f4d1a2e90}"
        shutil.copy(BUILD / "tests/libvoice.dll", self.wine.drive)
        self.wine.set_value(rf"HKCR\CLSID\{engine}\InprocServer32", "", r"C:\libvoice.dll")
        self.wine.set_value(rf"HKCR\CLSID\{engine}\InprocServer32", "ThreadingModel", "Both")
        for place, name, language in [("Speech", "American", "409;9"), ("Speech", "British", "809"),
                                      ("Speech_OneCore", "German", "407")]:
            key = rf"HKLM\SOFTWARE\Microsoft\{place}\Voices\Tokens\{name}"
            self.wine.set_value(key, "CLSID", engine)
            self.wine.set_value(key + r"\Attributes", "Language", language)
        self.data.mkdir()
        (self.data / "settings.ini").write_text("[sound]\nsayCards=true\n")
        self.start_with([{"front": "Bär", "back": "bear"}, {"front": "Eule", "back": "<owl/>"}],
                        frontLanguage="de-AT", backLanguage="en-GB")

        def hear_the_hum():
            while abs(pitch(self.ears.hear(0.02)) - 351) > 5:
                pass

        list(self.turn_each(hear_the_hum))
        self.assertEqual(set((self.wine.drive / "spoken.txt").read_text().splitlines()),
                         {"German: Bär", "German: Eule", "British: bear", "British: <owl/>"})

    def test_the_microphone_records(self):
        self.start()
        self.wine.key("ctrl+d")
        self.press("^New deck")
        self.press("^Type it")
        self.wine.see("^Save and play")
        self.wine.xdotool("type", "la\tla\tsi\tsi\t")
        self.wine.key("Escape", "Up")
        self.press("^Record…")
        self.press("^Record$")
        wait_for(self.ears.is_microphone_open, "the microphone")
        self.assertTrue(self.ears.is_silent(1))
        self.ears.run("paplay", "-d", "micfeed", FIXTURES / "sounds/300.wav")
        self.assertTrue(self.ears.is_silent(1))
        self.wine.key("space")
        self.assertAlmostEqual(pitch(self.ears.hear()), 300, delta=3)


class CommandLine(Installed):
    def in_console(self, program, options):
        return self.wine.probe("console", f'"{windows_path(self.folder / program)}" {options}')

    def test_it_prints_in_a_console_and_gives_its_exit_code(self):
        (self.wine.dir / "слова.tsv").write_text("Bär\tведмідь\nEule\tсова\n")
        for program in "memory-game.com", "memory-game.exe":
            for options, code, text in [("--help", 0, "Usage:"), ("--check-deck слова.tsv", 0, "Bär ведмідь Eule сова"),
                                        ("--deal 0", 2, "--deal"), ("--check-deck gone.csv", 1, "gone.csv"),
                                        ("--deck animals --export слова.tsv/a.pdf", 1, "a.pdf")]:
                result = self.in_console(program, options)
                self.assertEqual((result.returncode, text in result.stdout), (code, True), (program, options, result))

    def test_every_picture_format_is_read(self):
        folder = self.wine.dir / "pictures"
        folder.mkdir()
        for suffix, colour in dict(jpg="red", png="lime", gif="blue", bmp="black", webp="orange", tiff="pink").items():
            subprocess.run(["magick", "-size", "40x30", f"xc:{colour}", folder / f"{colour}.{suffix}"], check=True)
        for name in "green.avif", "portrait.heic", "svg-large-viewbox.svg":
            shutil.copy(FIXTURES / "pictures" / name, folder)
        result = self.command("--check-deck", "pictures")
        self.assertEqual((result.returncode, len(result.stdout.splitlines()), result.stderr), (0, 9, ""))

    def test_a_deck_is_shared_and_printed(self):
        self.assertEqual(self.command("--deck", "animals", "--export", "动物.memorydeck").returncode, 0)
        self.assertIn("🐶", self.command("--check-deck", "动物.memorydeck").stdout)
        self.assertEqual(self.command("--deck", "animals", "--export", "cards.pdf").returncode, 0)
        page = subprocess.check_output(["pdftoppm", "-r", "20", "-l", "1", self.wine.dir / "cards.pdf"])[20:]
        self.assertGreater(sum(abs(one - other) > 100 for one, other in zip(page, page[1:])), 1000)

    def test_a_missing_plugin_is_explained_in_a_windows_users_terms(self):
        plugin = self.folder / "plugins/memory-game/zip-plugin.dll"
        self.addCleanup(plugin.rename(plugin.with_suffix(".gone")).rename, plugin)
        result = self.command("--check-deck", windows_path(FIXTURES / "workbooks/lesson.xlsx"))
        self.assertEqual(result.returncode, 1)
        self.assertIn("Install Memory Game again", result.stderr)


class Installer(Installed):
    def setUp(self):
        super().setUp()
        self.assertEqual(self.install(), 0)

    def shortcuts(self):
        return [path.stem for path in self.wine.drive.glob("users/*/AppData/Roaming/**/Start Menu/Programs/*.lnk")]

    def test_the_downloads_are_under_forty_megabytes(self):
        for ending in "-setup.exe", ".zip":
            self.assertLess(os.path.getsize(package(ending)), 40_000_000)

    def test_the_start_menu_has_one_entry_in_the_language_of_windows(self):
        self.assertEqual(self.shortcuts(), ["Memory Game"])
        self.assertEqual(self.install(LC_ALL="de_DE.UTF-8"), 0)
        self.assertEqual(self.shortcuts(), ["Memospiel"])

    def test_an_upgrade_waits_for_the_game_to_close_and_keeps_its_data(self):
        self.start("--deal", 1)
        self.flip(0)
        self.saved_game()
        (self.folder / "qt.conf").write_text("old")
        self.assertEqual(self.install(), 2)
        self.assertEqual((self.folder / "qt.conf").read_text(), "old")
        self.kill()
        self.assertEqual(self.install(), 0)
        self.assertIn("[Paths]", (self.folder / "qt.conf").read_text())
        self.wine.begin(self.folder / "memory-game.exe")
        self.wine.see("^Lemon, row 1")

    def test_uninstalling_leaves_decks_and_games_and_nothing_else(self):
        self.accept(FIXTURES / "workbooks/lesson.xlsx")
        self.wine.see("Now: lesson")
        self.flip(0)
        self.saved_game()
        self.kill()
        stored = {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}
        self.assertIn("deck.json", [path.name for path in stored])
        (self.folder / "plugins/mine.txt").write_text("mine")
        self.wine.run(self.folder / "uninstall-memory-game.exe", "/S")
        wait_for(lambda: self.wine.run("reg", "query", APP_KEY).returncode, "the uninstaller")
        self.assertEqual(sorted(path.name for path in self.folder.rglob("*")), ["mine.txt", "plugins"])
        self.assertEqual(self.shortcuts(), [])
        self.assertNotEqual(self.wine.run("reg", "query", r"HKCU\Software\Classes\.memorydeck").returncode, 0)
        self.assertEqual({path: path.read_bytes() for path in stored}, stored)
