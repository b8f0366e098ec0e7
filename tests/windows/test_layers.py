"""The C++ tests, under Wine."""
import shutil
import unittest
from pathlib import Path

from wine import BUILD, LIBRARIES, Wine, windows_path

FONTS = Path("/usr/share/fonts/truetype")


class Layers(unittest.TestCase):
    def test_each_passes(self):
        wine = self.enterContext(Wine())
        emoji = BUILD / "stage/Memory Game/fonts/twemoji.ttf"
        shutil.copy(emoji, wine.drive / "windows/Fonts")
        wine.set_value(r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts", "Twemoji (TrueType)", "twemoji.ttf")
        # For windows with no display, Qt reads fonts from one folder. Wine passes on WINEQT_X as QT_X.
        fonts = wine.dir / "fonts"
        fonts.mkdir()
        for font in [*FONTS.glob("dejavu/*.ttf"), emoji, *FONTS.glob("wqy/*.ttc")]:
            shutil.copy(font, fonts / font.with_suffix(".ttf").name)
        for layer in "engine", "disk", "sound", "decks", "paint", "storage", "play", "ui", "plugins":
            with self.subTest(layer):
                result = wine.run(BUILD / f"{layer}-tests.exe", "--gtest_brief=1", timeout=1800,
                                  env={**LIBRARIES, "WINEQT_QPA_FONTDIR": windows_path(fonts)})
                print(f"\n{layer}: {result.stdout}", end="", flush=True)
                self.assertEqual(result.returncode, 0, result.stderr[-2000:])
