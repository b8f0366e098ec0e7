"""The built program, as a shell and a desktop meet it."""
import configparser
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import wait_for
from game import GAME, SOURCE, DesktopTest


class WithoutADisplay(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_game(self, *options):
        return subprocess.run([GAME, *options], capture_output=True, encoding="utf-8", timeout=60,
                              env={"HOME": str(self.home)})

    def test_help_and_version(self):
        for option, start in ("--help", "Usage:"), ("--version", "memory-game 1."):
            result = self.run_game(option)
            self.assertEqual((result.returncode, result.stdout[:len(start)], result.stderr), (0, start, ""))

    def test_a_bad_value_is_one_line_and_exit_code_2(self):
        result = self.run_game("--deal", "0")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertRegex(result.stderr, r"\A[^\n]*--deal[^\n]*\n\Z")

    def test_a_pipe_is_refused_at_once(self):
        os.mkfifo(self.home / "x.csv")
        for options, code in ([], 2), (["--check-deck"], 1):
            result = self.run_game(*options, self.home / "x.csv")
            self.assertEqual(result.returncode, code)
            self.assertIn("x.csv is not a regular file or a folder", result.stderr)

    def test_play_refuses_an_old_qt_before_it_installs_anything(self):
        for name, action in {"dpkg-query": "exit 1", "apt-cache": "echo '  Candidate: 6.2.4+dfsg-2ubuntu1.1'",
                             "apt-get": "exit 99", "sudo": "exit 99"}.items():
            (self.home / name).write_text(f"#!/bin/sh\n{action}\n")
            (self.home / name).chmod(0o755)
        result = subprocess.run([SOURCE / "scripts/play"], capture_output=True, text=True, timeout=60,
                                env={"PATH": f"{self.home}:/usr/bin:/bin"})
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"(?s)offers Qt 6\.2\.4.*Debian 12 and 13")

    def test_it_links_three_qt_modules(self):
        needed = subprocess.check_output(["objdump", "-p", GAME], text=True)
        self.assertEqual(set(re.findall(r"NEEDED +libQt6(\w+)", needed)), {"Core", "Gui", "Widgets"})

    def test_checking_a_deck_prints_it_and_stores_nothing(self):
        lists = SOURCE / "tests/fixtures/word-lists"
        result = self.run_game("--check-deck", lists / "anki.txt")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(result.stdout, (lists / "expected.tsv").read_text(encoding="utf-8"))
        self.assertEqual(list(self.home.glob("**/memory-game")), [])

    def test_installing_gives_a_desktop_entry_that_finds_the_program_and_its_icon(self):
        prefix = self.home / "my games"
        subprocess.run(["cmake", "--install", Path(GAME).parent, "--prefix", prefix], check=True,
                       capture_output=True)
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(prefix / "share/applications/memory-game.desktop")
        self.assertEqual(entry["Desktop Entry"]["Exec"], f'"{prefix}/bin/memory-game" %F')
        self.assertEqual(entry["Desktop Entry"]["MimeType"], "application/x-memorydeck;application/x-memorybackup;")
        for suffix in "memorydeck", "memorybackup":
            self.assertIn(f"application/x-{suffix}:*.{suffix}", (prefix / "share/mime/globs2").read_text())
        self.assertTrue(os.access(prefix / "bin/memory-game", os.X_OK))
        self.assertTrue(list(prefix.glob(f"share/icons/hicolor/*/apps/{entry['Desktop Entry']['Icon']}.*")))


class OnADesktop(DesktopTest):
    def test_cards_differ_without_an_emoji_font(self):
        fonts = self.desktop.dir / "fonts"
        fonts.mkdir()
        serif = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Serif"], text=True)
        (fonts / "text.ttf").symlink_to(serif)
        (fonts / "fonts.conf").write_text(f"<fontconfig><dir>{fonts}</dir><cachedir>{fonts}</cachedir></fontconfig>")
        self.store_settings("openCards=true\n")
        self.start(env={"FONTCONFIG_FILE": str(fonts / "fonts.conf")})
        wait_for(lambda: self.count_faces(self.cards()) == 8, "eight different faces")

    def test_a_deck_of_every_format(self):
        """Fails where a picture plugin is missing."""
        folder = self.desktop.dir / "pictures"
        folder.mkdir()
        for suffix, colour in dict(jpg="red", png="green", gif="blue", bmp="black", webp="orange").items():
            subprocess.run(["convert", "-size", "40x30", f"xc:{colour}", folder / f"{colour}.{suffix}"], check=True)
        (folder / "pink.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3">'
                                         '<rect width="4" height="3" fill="pink"/></svg>')
        self.start(folder)
        wait_for(lambda: len(self.cards()) == 12, "a board of six pairs")

    @unittest.skipUnless(os.environ.get("HAS_ZIP") == "1", "the zip plugin was not built")
    def test_a_workbook_is_played(self):
        self.start(shutil.copy(SOURCE / "tests/fixtures/workbooks/lesson.xlsx", self.desktop.dir))
        wait_for(lambda: self.desktop.find("button", "^Save and play"), "the table")
        self.desktop.key("Return")
        wait_for(lambda: self.desktop.find("button", "Now: lesson"), "the deck")

    def giphy_notice(self, program):
        """Without a key, a plugin that is found asks for one, and goes nowhere."""
        self.desktop.launch([program, "--deck", "giphy:cats"])
        return wait_for(lambda: self.desktop.find("label", "Playing with emoji"))[0].name

    def test_without_its_plugin_giphy_says_what_to_install(self):
        alone = shutil.copy(GAME, self.desktop.dir)
        self.assertIn("Install Qt Network", self.giphy_notice(alone))

    @unittest.skipIf(os.environ.get("HAS_GIPHY") == "0", "built without Qt Network")
    def test_the_plugin_is_found(self):
        self.assertIn("needs your own API key", self.giphy_notice(GAME))

    @unittest.skipIf(os.environ.get("HAS_GIPHY") == "0", "built without Qt Network")
    def test_the_plugin_is_found_once_installed(self):
        prefix = self.desktop.dir / "my games"
        subprocess.run(["cmake", "--install", Path(GAME).parent, "--prefix", prefix], check=True, capture_output=True)
        self.assertIn("needs your own API key", self.giphy_notice(prefix / "bin/memory-game"))

    def test_a_limit_on_file_size_costs_no_deck(self):
        words = self.desktop.dir / "vocab.csv"
        words.write_text("".join(f"word {row},Wort {row}\n" for row in range(50)))
        game = self.start(words)
        deck, = wait_for(lambda: list(self.data.glob("decks/own-*/deck.json")))
        before = deck.read_bytes()
        game.kill()
        words.write_text(words.read_text() + "one,more\n")
        self.desktop.launch(["bash", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "-", GAME, words], wait=False)
        wait_for(lambda: deck.read_bytes() != before or self.desktop.find("label", "cannot be saved: File too large"))
        self.assertEqual(deck.read_bytes(), before)

    def test_a_held_key_flips_once(self):
        self.start("--deal", "1")
        self.desktop.key("space", "Right")
        self.desktop.xdotool("keydown", "space", "sleep", 2.5, "keyup", "space", "key", "End")
        wait_for(lambda: "column 4" in self.desktop.focused().name and not self.saved_game()["comparing"])
        self.desktop.click(self.cards()[3])
        wait_for(lambda: self.saved_game()["flips"][-1][0] == 3)
        self.assertEqual([position for position, _ in self.saved_game()["flips"]], [0, 1, 3])

    def test_the_lock_outlasts_taps_and_opens_to_a_held_escape(self):
        self.start("--locked")
        self.desktop.xdotool("key", "--delay", 150, "--repeat", 25, "Escape")
        self.desktop.key("ctrl+q", "F11", "alt+g", "ctrl+n", "space")
        wait_for(self.saved_game)
        self.assertEqual([node for node in self.desktop.find(name="^Game$") if "showing" in node.states], [])
        self.desktop.xdotool("keydown", "Escape")
        wait_for(lambda: "showing" in self.desktop.find("button", "^Choose a game")[0].states)
        self.desktop.xdotool("keyup", "Escape")

    def test_a_double_click_on_resume_turns_no_card(self):
        self.start("--deal", "1")
        self.desktop.key("p")
        x, y, width, height = wait_for(lambda: self.desktop.find("button", "^Resume$"))[0].extents
        self.desktop.click((x + width // 3, y + height // 2), count=2)
        wait_for(lambda: not self.desktop.focused().name.startswith("Resume"))
        self.desktop.key("ctrl+Home", "space")
        self.assertEqual([position for position, _ in wait_for(self.saved_game)["flips"]], [0])

    def test_minimising_covers_the_cards_until_the_window_is_back(self):
        self.start("--deal", "1")
        self.desktop.key("space")
        wait_for(lambda: self.desktop.find(name="^Lemon, row"))
        window = self.desktop.xdotool("getactivewindow").strip()
        self.desktop.xdotool("windowminimize", "--sync", window)
        wait_for(lambda: not self.desktop.find(name="^Lemon, row"))
        self.desktop.xdotool("windowactivate", "--sync", window)
        wait_for(lambda: self.desktop.find(name="^Lemon, row"))
        self.assertEqual(wait_for(self.desktop.focused).name, "Lemon, row 1, column 1")


class OnWayland(DesktopTest):
    def test_a_key_turns_a_card(self):
        run = Path(self.enterContext(tempfile.TemporaryDirectory()))
        as_user = []
        if os.geteuid() == 0:  # which sway refuses
            shutil.chown(run, "nobody")
            as_user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
        self.desktop.launch([*as_user, "sway", "--config", "/dev/null"], wait=False, env={
            "XDG_RUNTIME_DIR": str(run), "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman",
            "WLR_LIBINPUT_NO_DEVICES": "1"})
        socket = wait_for(lambda: list(run.glob("wayland-?")), "sway")[0]
        wayland = {"WAYLAND_DISPLAY": str(socket), "QT_QPA_PLATFORM": "wayland", "DISPLAY": ""}
        self.desktop.launch(["wtype", "-s", 80000], env=wayland, wait=False)  # so that the seat has a keyboard
        self.start("--deal", 1, env=wayland)
        subprocess.run(["wtype", "-s", "150", "-k", "space"], env={**self.desktop.env, **wayland}, check=True)
        wait_for(lambda: self.desktop.find("button", "^Lemon, row 1"), "the card")
