"""The translations, and the real program in them."""
import os
import re
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

from desktop import wait_for
from game import GAME, SOURCE, DesktopTest

PLURAL_FORMS = {"de": 2, "es": 2, "fr": 2, "pt_BR": 2, "uk": 3, "ar": 6, "zh_CN": 1}


def messages(path):
    return {(context.findtext("name"), message.findtext("source")): message
            for context in ElementTree.parse(path).iter("context") for message in context.iter("message")}


def translation(language):
    return messages(SOURCE / f"resources/translations/memory-game_{language}.ts")


def forms_of(message):
    forms = message.iter("numerusform" if message.get("numerus") else "translation")
    return [] if message.find("translation").get("type") else [form.text or "" for form in forms]


def placeholders(text):
    return set(re.findall(r"%[1-9nvm]|</?\w+>", text))


class Translations(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        def found_in(*sources):
            with tempfile.TemporaryDirectory() as folder:
                subprocess.run([os.environ["LUPDATE"], "-I", "include", *sources, "-ts", f"{folder}/found.ts"],
                               cwd=SOURCE, check=True, capture_output=True)
                return messages(f"{folder}/found.ts")

        cls.of_desktop = found_in("src", "include", "resources/translations/card_names.h")
        cls.of_page = found_in("resources/web/view/texts.js", "resources/web/room/texts.js")
        cls.found = cls.of_desktop | cls.of_page

    def test_the_page_says_what_the_desktop_still_says(self):
        self.assertEqual({context for context, _ in self.of_page.keys() - self.of_desktop.keys()}, {"Page"})

    def test_lupdate_sees_every_card_name(self):
        names = {side.split("|")[1] for deck in SOURCE.glob("resources/decks/*.txt")
                 for side in re.split(r"[\t\n]", deck.read_text(encoding="utf-8")) if "|" in side}
        self.assertEqual({source for context, source in self.found if context == "CardName"}, names)

    def test_every_plural_has_its_english_forms(self):
        english = translation("en")
        self.assertEqual(english.keys(), {key for key, message in self.found.items() if message.get("numerus")})
        for message in english.values():
            self.assertEqual([bool(form) and "(s)" not in form for form in forms_of(message)], [True, True])

    def test_no_text_plural_form_or_placeholder_is_missing(self):
        for language, count in PLURAL_FORMS.items():
            translated = translation(language)
            self.assertEqual(translated.keys(), self.found.keys(), language)
            for (_, source), message in translated.items():
                forms = forms_of(message)
                self.assertEqual([bool(form) for form in forms], [True] * (count if message.get("numerus") else 1),
                                 (language, source))
                for index, form in enumerate(forms):
                    in_words = {"%n"} if language == "ar" and index in (1, 2) else set()  # "one" and "two"
                    self.assertEqual(placeholders(form) - in_words, placeholders(source) - in_words, (language, form))

    def test_the_desktop_entry_has_every_language(self):
        entry = (SOURCE / "resources/linux/memory-game.desktop").read_text(encoding="utf-8")
        for key in "Name", "GenericName", "Comment", "Keywords":
            self.assertEqual(re.findall(rf"^{key}\[(\w+)\]=.", entry, re.M), list(PLURAL_FORMS))

    def test_the_system_s_language_is_the_default_and_a_checked_deck_ignores_it(self):
        def run(*options, **env):
            return subprocess.run([GAME, *options], capture_output=True, encoding="utf-8", timeout=60,
                                  env={"HOME": home, **env}).stdout

        home = self.enterContext(tempfile.TemporaryDirectory())
        self.assertEqual(run("--help", LANG="es_MX.UTF-8"), run("--help", "--language", "es"))
        self.assertNotEqual(run("--help", LANG="es_MX.UTF-8"), run("--help"))
        self.assertEqual(run("--help", LANG="it_IT.UTF-8"), run("--help"))
        lists = SOURCE / "tests/fixtures/word-lists"
        for language in PLURAL_FORMS:
            self.assertEqual(run("--check-deck", lists / "anki.txt", "--language", language),
                             (lists / "expected.tsv").read_text(encoding="utf-8"))


class OnADesktop(DesktopTest):
    def test_chinese_is_drawn_and_qt_s_buttons_speak_it(self):
        """Boxes in place of the characters would all look the same."""
        words = self.desktop.dir / "words.txt"
        words.write_text("山,山\n水,水\n", encoding="utf-8")
        self.store_settings("openCards=true\n")
        self.start("--language", "zh_CN", words)
        wait_for(lambda: self.desktop.find("button", "words"), "the deck")
        cards = self.desktop.find("button", r"第 ?\d+ ?列")
        self.assertEqual(len(cards), 4)
        wait_for(lambda: self.count_faces(cards) == 2, "two different faces")
        self.desktop.key("ctrl+comma")
        wait_for(lambda: self.desktop.find("button", "^取消"), "Cancel")
