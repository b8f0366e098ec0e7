"""The real program, knowing only what comes out of the speakers."""
import json
import shutil
import subprocess

from desktop import wait_for
from ears import Ears, likeness, pitch, seconds
from game import SOURCE, DesktopTest

SOUNDS = SOURCE / "tests/fixtures/sounds"
FLIP, MATCH = 0.09, 0.39  # seconds


class Hearing(DesktopTest):
    def setUp(self):
        self.ears = self.enterContext(Ears())
        super().setUp()
        self.desktop.env.update(self.ears.env)
        self.place = 0

    def start_with(self, cards, *options, **about):
        folder = self.desktop.dir / "deck"
        folder.mkdir()
        for index, card in enumerate(cards):
            if "sound" in card["front"]:
                name = f"sound{index}.{card['front']['sound'].split('.')[1]}"
                shutil.copy(SOUNDS / card["front"]["sound"], folder / name)
                card["front"]["sound"] = name
        (folder / "deck.json").write_text(json.dumps({"version": 3, "title": "Test", "cards": cards, **about}))
        game = self.start(folder, "--deal", 1, *options)
        wait_for(lambda: self.desktop.find("button", "Now: Test"), "the deck")
        return game

    def flip(self, place):
        """With keys, and never against the edge."""
        columns = max(int(card.name.split()[-1]) for card in self.cards())
        rows, across = place // columns - self.place // columns, place % columns - self.place % columns
        self.place = place
        self.desktop.key(*["Left"] * -across, *["Up"] * -rows, *["Down"] * rows, *["Right"] * across, "space")

    def click(self, name):
        self.desktop.click(wait_for(lambda: [node for node in self.desktop.find(name=name)
                                             if "showing" in node.states and "focusable" in node.states], name)[0])

    def name_of_turned(self, place):
        return wait_for(self.saved_game, "the save")["names"][place]

    def see(self, text):
        wait_for(lambda: self.desktop.find("label", text), text)


class Cues(Hearing):
    def test_each_of_twenty_is_heard_whole(self):
        self.start()
        self.assertTrue(self.ears.is_silent())
        heard = []
        for _ in range(20):
            self.desktop.key("space")
            heard.append(self.ears.hear(0.15))
            self.desktop.key("ctrl+n")
        for cue in heard:
            self.assertAlmostEqual(seconds(cue), FLIP, delta=0.006)
            self.assertAlmostEqual(abs(cue).sum() / abs(heard[0]).sum(), 1, delta=0.02)

    def test_mute_is_silent_until_the_button_is_pressed_and_is_not_kept(self):
        game = self.start("--mute")
        self.desktop.key("Left", "space", "Right", "space")
        wait_for(lambda: len((self.saved_game() or {"flips": []})["flips"]) == 2, "two flips")
        self.assertTrue(self.ears.is_silent(1.5))
        self.desktop.key("ctrl+q")
        game.wait(20)
        self.start("--deal", 1)
        self.desktop.key("space")
        self.assertAlmostEqual(seconds(self.ears.hear()), FLIP, delta=0.006)
        self.click("^Sound$")
        self.desktop.click(self.cards()[1])
        self.assertTrue(self.ears.is_silent(1.5))
        self.click("^Sound$")
        self.assertAlmostEqual(seconds(self.ears.hear()), MATCH, delta=0.01)

    def test_pitch_and_side_give_the_place(self):
        self.store_settings("[sound]\nplaces=true\n")
        self.start()
        self.desktop.key("space")
        first = self.ears.hear()
        self.desktop.key("ctrl+End")
        last = self.ears.hear()
        self.assertGreater(pitch(first), pitch(last) * 1.3)
        self.assertGreater(abs(first[:, 0]).max(), abs(first[:, 1]).max() * 5)
        self.assertGreater(abs(last[:, 1]).max(), abs(last[:, 0]).max() * 5)


class Cards(Hearing):
    def test_every_kind_of_file_plays_at_its_pitch_and_plays_again(self):
        files = "300.wav", "450.mp3", "600.ogg", "750.flac", "900.m4a"
        self.start_with([{"front": {"name": file, "sound": file}} for file in files])
        heard = {}
        for place in range(10):
            self.desktop.click(self.cards()[place])
            sound = self.ears.hear()
            heard[self.name_of_turned(place)] = pitch(sound)
            self.assertAlmostEqual(seconds(sound), 0.4, delta=0.06)
            self.desktop.key("space")
            self.assertAlmostEqual(pitch(self.ears.hear()), pitch(sound), delta=2)
            self.assertTrue(self.desktop.find("label", "^Moves: 0"))
            self.desktop.key("ctrl+r")
        for file in files:
            self.assertAlmostEqual(heard[file], int(file[:3]), delta=3)

    def test_an_mp3_plays(self):
        self.start_with([{"front": {"name": "one", "sound": "450.mp3"}}, {"front": "two"}])
        self.desktop.key("space")
        self.ears.hear()
        place = wait_for(self.saved_game)["names"].index("one")
        self.desktop.key("ctrl+r")
        self.flip(place)
        self.assertAlmostEqual(pitch(self.ears.hear()), 450, delta=3)

    def test_a_new_game_a_pause_and_quitting_each_stop_a_long_sound(self):
        game = self.start_with([{"front": {"name": name, "sound": file}}
                                for name, file in (("long", "31-seconds.ogg"), ("short", "300.wav"))])
        self.see("longer than 30 seconds")
        self.desktop.key("space")
        self.ears.wait_for_sound()
        long = wait_for(self.saved_game)["names"].index("long")
        self.desktop.key("ctrl+r")
        self.ears.hear()
        for keys in ["ctrl+r"], ["p"], ["ctrl+q"]:
            self.place = 0
            self.flip(long)
            self.ears.wait_for_sound()
            self.desktop.key(*keys)
            self.assertLess(seconds(self.ears.hear()), 10)  # of its 30
            if keys == ["p"]:
                self.desktop.key("ctrl+r")
        self.assertEqual(game.wait(20), 0)

    def test_the_sounds_deck_is_won_by_ear(self):
        self.start("--deck", "sounds")
        known, left = {}, list(range(16))

        def turn(place):
            self.flip(place)
            known[place] = self.ears.hear(0.5)

        def partner_of(place):
            return next((other for other in left if other != place and place in known and other in known
                         and likeness(known[place], known[other]) > 0.97), None)

        while left:
            first = next((place for place in left if partner_of(place) is not None), None)
            first = next(place for place in left if place not in known) if first is None else first
            turn(first)
            self.assertRegex(self.desktop.focused().name, r"^Sound, row")
            second = partner_of(first)
            second = next(place for place in left if place not in known) if second is None else second
            turn(second)
            wait_for(lambda: self.history() or not self.saved_game()["comparing"], "the comparison")
            self.ears.wait_for_quiet()
            if partner_of(first) == second:
                left = [place for place in left if place not in (first, second)]
        game = wait_for(self.history, "the finished game")[0]
        self.assertLessEqual(game["moves"], 16)
        self.assertEqual([card.name.split(",")[0] for card in self.cards()], game["names"])


class Recording(Hearing):
    def test_tones_from_the_microphone_come_back_on_their_cards(self):
        self.start()
        self.desktop.key("ctrl+d")
        self.click("^New deck")
        self.click("^Type it")
        wait_for(lambda: self.desktop.find("dialog", "New deck"))
        self.desktop.xdotool("type", "la\tla\tsi\tsi\t")
        self.desktop.key("Escape", "Up", "Up")
        self.click("^Record…")
        wait_for(lambda: self.desktop.find("button", "^Record$"))
        self.assertFalse(self.ears.is_microphone_open())
        self.desktop.key("space")
        wait_for(self.ears.is_microphone_open, "the microphone")
        self.assertTrue(self.ears.is_silent(1))
        self.ears.run("paplay", "-d", "micfeed", SOUNDS / "300.wav")
        self.assertTrue(self.ears.is_silent(1))
        self.desktop.key("space")
        self.assertAlmostEqual(pitch(self.ears.hear()), 300, delta=3)
        self.assertFalse(self.ears.is_microphone_open())
        self.see(r"Recorded: 0\.7 s")
        self.click("^Next word")
        self.see("say “si”")
        self.desktop.key("space")
        wait_for(self.ears.is_microphone_open, "the microphone")
        self.ears.run("paplay", "-d", "micfeed", SOUNDS / "300.wav")
        self.assertTrue(self.ears.is_silent(1))
        self.click("^Keep")
        wait_for(lambda: [button for button in self.desktop.find("button", "^Remove the sound")
                          if "enabled" in button.states], "the sound")
        self.click("^Save and play")
        wait_for(lambda: len(self.cards()) == 4 and not self.desktop.find("dialog"), "the game")
        pitches = []
        for card in self.cards():
            self.desktop.click(card)
            pitches.append(round(pitch(self.ears.hear()) / 10) * 10)
            self.desktop.key("ctrl+r")
        self.assertEqual(sorted(pitches), [300, 300, 520, 520])


class Speaking(Hearing):
    def setUp(self):
        super().setUp()
        self.store_settings("[sound]\nsayCards=true\n")

    def hear_word(self):
        """Without its silences: speech-dispatcher's stream runs dry at random, which would shift all that follows."""
        sound = self.ears.hear()
        return sound[sound.any(axis=1)]

    def said_in(self, language, word):
        subprocess.run(["spd-say", "-w", "-l", language, word], env=self.desktop.env, check=True, timeout=60)
        return self.hear_word()

    def test_each_side_is_said_in_its_own_language(self):
        self.desktop.start_speech("pulse")
        words = {"Eichhörnchen": "de", "Wasserwaage": "de", "squirrel": "en-US", "spirit level": "en-US"}
        self.start_with([{"front": "Eichhörnchen", "back": "squirrel"},
                         {"front": "Wasserwaage", "back": "spirit level"}], frontLanguage="de", backLanguage="en")
        for place in range(4):
            self.desktop.click(self.cards()[place])
            self.assertAlmostEqual(seconds(self.ears.hear(0.02)), FLIP, delta=0.006)
            heard = self.hear_word()
            word = self.name_of_turned(place)
            fits = {language: likeness(heard, self.said_in(language, word), 1) for language in ("de", "en-US", "fr")}
            self.assertEqual(max(fits, key=fits.get), words[word], fits)
            self.desktop.key("ctrl+r")

    def test_chinese_is_said(self):
        self.desktop.start_speech("pulse")
        self.start("--language", "zh_CN", "--deal", 1)
        self.desktop.key("space")
        self.ears.hear(0.02)
        heard = self.hear_word()
        fits = {language: likeness(heard, self.said_in(language, "柠檬"), 1) for language in ("cmn", "en-US")}
        self.assertGreater(fits["cmn"], fits["en-US"])

    def test_a_voice_that_goes_away_is_explained(self):
        server = self.desktop.start_speech("pulse")
        self.start("--deal", 1)
        self.desktop.key("space")
        self.ears.hear(0.02)
        self.ears.hear()
        server.kill()
        server.wait()
        self.desktop.key("Right", "space")
        self.see("voice does not answer")

    def test_a_missing_voice_is_explained_and_the_game_goes_on(self):
        self.desktop.start_speech("pulse")
        self.start_with([{"front": "a"}, {"front": "b"}], frontLanguage="yo")
        self.desktop.key("space")
        self.see("There is no voice for Yoruba")
        self.desktop.key("Right", "space")
        wait_for(lambda: self.saved_game()["moves"] == 1 and not self.saved_game()["comparing"], "the move")
