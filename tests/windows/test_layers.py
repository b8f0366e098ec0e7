"""The C++ tests, under Wine."""
import shutil
import unittest
from pathlib import Path

from wine import BUILD, LIBRARIES, Wine, windows_path

FONTS = Path("/usr/share/fonts/truetype")


class Layers(unittest.TestCase):
    def test_each_passes(self):
        wine = self.enterContext(Wine())
        # With no display, Qt reads fonts from one folder, and draws them itself.
        fonts = wine.dir / "fonts"
        fonts.mkdir()
        for font in [*FONTS.glob("dejavu/*.ttf"), *FONTS.glob("noto/*Emoji.ttf"), *FONTS.glob("wqy/*.ttc")]:
            shutil.copy(font, fonts / font.with_suffix(".ttf").name)
        for layer in "engine", "disk", "sound", "decks", "paint", "storage", "play", "ui", "plugins":
            with self.subTest(layer):
                result = wine.run(BUILD / f"{layer}-tests.exe", "--gtest_brief=1", timeout=1800,
                                  env={**LIBRARIES, "QT_QPA_FONTDIR": windows_path(fonts)})
                print(f"\n{layer}: {result.stdout}", end="", flush=True)
                self.assertEqual(result.returncode, 0, result.stderr[-2000:])
