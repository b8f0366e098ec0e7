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
        programs = sorted(BUILD.glob("*-tests.exe"))
        self.assertTrue(programs)
        for program in programs:
            with self.subTest(program.stem):
                result = wine.run(program, "--gtest_brief=1", timeout=1800,
                                  env={**LIBRARIES, "WINEQT_QPA_FONTDIR": windows_path(fonts)})
                print(f"\n{program.stem}: {result.stdout}", end="", flush=True)
                self.assertEqual(result.returncode, 0, result.stderr[-2000:])
