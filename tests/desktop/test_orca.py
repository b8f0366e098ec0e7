"""The real program, by keyboard alone, knowing only what the real Orca says."""
import os
import re
import subprocess
import sys
import unittest
from itertools import takewhile
from pathlib import Path

from desktop import Desktop, is_orca_running, wait_for
from game import CARD, GAME, SOURCE, DesktopTest
from phone import Phone

# These claim the focus along with a control, or go on claiming it after it has moved.
NOT_CONTROLS = ("panel", "filler", "menu item", "table cell", "list item", "page tab")
needs_room = unittest.skipUnless(list(Path(GAME).parent.glob("plugins/*/room-plugin*")), "built with no room")


def setUpModule():
    if is_orca_running():
        raise unittest.SkipTest("an Orca is already running, and a user can have only one")


class Listening(DesktopTest):
    orca = True

    def setUp(self):
        super().setUp()
        self.unread, self.said = [], []

    def run(self, result=None):
        """On a rare run Orca says nothing of one event, so a test fails only if it does so twice in a row."""
        trial = unittest.TestResult()
        super().run(trial)
        if not trial.wasSuccessful():
            print(f"{self.id()} is tried again after:\n{(trial.failures + trial.errors)[0][1]}", file=sys.stderr)
            return super().run(result)
        result.startTest(self)
        result.addSuccess(self)
        result.stopTest(self)
        return result

    def hear(self, pattern):
        """Waits for speech that matches, passing over what comes before it."""
        passed = []

        def next_match():
            news = self.desktop.spoken(0)
            self.unread += news
            self.said += news
            while self.unread:
                passed.append(self.unread.pop(0))
                if match := re.search(pattern, passed[-1]):
                    return match

        try:
            return wait_for(next_match, timeout=40)
        except TimeoutError:
            self.fail(f"Orca never said {pattern!r}, only {passed}")


class Playing(Listening):
    def setUp(self):
        super().setUp()
        self.place = (1, 1)
        self.known = {}

    def listen_to_board(self):
        rows, columns = map(int, self.hear(r"New game\. .* in (\d+) rows of (\d+)").groups())
        self.left = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]

    def flip(self, place):
        while self.place != place:
            rows, columns = place[0] - self.place[0], place[1] - self.place[1]
            self.desktop.key(("Down" if rows > 0 else "Up") if rows else ("Right" if columns > 0 else "Left"))
            self.place = tuple(map(int, self.hear(r"row (\d+), column (\d+) button").groups()))
        self.known[place] = "Wait,"
        while self.known[place].startswith("Wait,"):  # for a comparison whose result came at once
            self.desktop.key("space")
            self.known[place], rest = self.hear(r"^notification ([^.]+)(.*)").groups()
        self.unread.insert(0, rest)

    def partner_of(self, place):
        return next((other for other in self.left
                     if other != place and place in self.known and self.known.get(other) == self.known[place]), None)

    def new_card(self):
        return next(place for place in self.left if place not in self.known)

    def hear_result(self, first, second):
        result = self.hear(r"(Match: |No match\.).*")[0]
        self.assertEqual(result.startswith("Match"), self.known[first] == self.known[second])
        if result.startswith("Match"):
            self.left = [place for place in self.left if place not in (first, second)]
        return result

    def play_move(self):
        first = next((place for place in self.left if self.partner_of(place)), None) or self.new_card()
        self.flip(first)
        second = self.partner_of(first) or self.new_card()
        self.flip(second)
        return self.hear_result(first, second)

    def follow_computer(self):
        places = []
        for _ in range(2):
            name, _, row, column = self.hear("notification " + CARD.pattern).groups()
            places.append((int(row), int(column)))
            self.known[places[-1]] = name
        return self.hear_result(*places)

    def test_classic_is_played_to_the_win(self):
        self.start()
        self.listen_to_board()
        moves = 0
        while self.left:
            result = self.play_move()
            moves += 1
        self.assertIn(f"8 of 8 found. Solved in {moves} moves. 3 stars.", result)
        self.desktop.key("s")
        self.hear(rf"row \d, column \d\. Match: \w+\. Moves: {moves}\. 8 of 8 found")

    def test_a_game_is_chosen_locked_and_unlocked(self):
        self.start()
        self.listen_to_board()
        for key, speech in [("ctrl+g", "Usual cards"), ("Right", "Animals"),
                            ("space", "^selected"), ("Next", "^Game"), ("Next", "8 pairs"),
                            ("Left", "6 pairs"), ("Left", "4 pairs"), ("Left", "3 pairs"),
                            ("space", "^selected"), ("End", "Animals, 3 pairs, Classic"),
                            ("Left", "^Lock"), ("space", "To leave the lock"), ("End", "^Play"),
                            ("space", "Locked. To leave the lock, hold Escape.*3 pairs in 2 rows of 3")]:
            self.desktop.key(key)
            self.hear(speech)
        self.left = [(row, column) for row in (1, 2) for column in (1, 2, 3)]
        while self.left:
            result = self.play_move()
        self.assertRegex(result, "Solved in .* Press Tab for Play again.")
        self.desktop.xdotool("keydown", "Escape")
        self.hear("Unlocked")
        self.desktop.xdotool("keyup", "Escape")

    def test_a_lesson_is_finished_and_its_words_are_read(self):
        words = {"dog": "Hund", "cat": "Katze"}
        path = self.desktop.dir / "Tiere.csv"
        path.write_text("".join(f"{front},{back}\n" for front, back in words.items()))
        self.start("--mode", "practice", path)
        self.hear("A lesson of 2 words from Tiere.*2 rows of 2.*upper half")
        for round_number in 1, 2:
            self.place = (1, 1)
            places = {}
            for key, place in ("Right", (1, 2)), ("Down", (2, 2)), ("Left", (2, 1)), ("Up", (1, 1)):
                self.desktop.key(key)
                places[self.hear(r"^(\w+), row {}, column {} button".format(*place))[1]] = place
            for first, second in [("cat", "Hund")] * (round_number == 1) + list(words.items()):
                self.flip(places[first])
                self.flip(places[second])
                result = self.hear(r"(Match: |No match\.).*")[0]
                self.assertEqual(result.startswith("Match"), words[first] == second)
            self.hear("Round 2" if round_number == 1 else "2 words practised. To work on: cat.")
        self.desktop.key("ctrl+l")
        self.hear("Learning: 2")
        self.desktop.key("Down", "Up")
        self.hear("Mixed up with dog")

    def test_a_stray_new_game_is_undone(self):
        self.start("--deal", 1)
        self.listen_to_board()
        self.flip((1, 1))
        self.desktop.key("ctrl+n")
        self.hear("New game.*Undo, or Control Z")
        self.desktop.key("shift+Tab")
        self.hear("Choose a game. Now: Classic, 8 pairs button")
        self.desktop.key("shift+Tab")
        self.hear("Sound check box checked")
        self.desktop.key("shift+Tab")
        self.hear("Undo button")
        self.desktop.key("space")
        self.hear("Back to your unfinished game.*Lemon, row 1, column 1")

    def test_nothing_is_lost_when_a_hundred_cards_change_at_once(self):
        self.start("--groups", 50, "--preview", 3)
        self.hear("New game")
        for key, speech in [("space", "Cards down"), ("p", "notification Paused"), ("p", "Resumed"),
                            ("space", r"notification \w"), ("ctrl+n", "New game")]:
            self.desktop.key(key)
            self.hear(speech)

    def test_a_game_against_the_computer_is_finished(self):
        self.start("--players", "Red,computer:perfect", "--groups", 4, "--deal", 3)
        self.listen_to_board()
        mine, taken, turns = True, {True: 0, False: 0}, set()
        while self.left:
            result = self.play_move() if mine else self.follow_computer()
            turns.add(mine)
            taken[mine] += result.startswith("Match")
            if turn := re.search(r"Turn: (\w+)", result):
                mine = turn[1] == "Red"
        self.assertEqual(turns, {True, False})
        self.assertRegex(result, rf"(wins|Tie)\. Red: {taken[True]}\. Sage: {taken[False]}\.")


class Brief(Listening):
    def test_twelve_moves_take_at_most_three_hundred_words(self):
        self.start("--access", "screen-reader", "--deal", 1)
        self.hear("Turn two cards.*F1")

        def flip(place):
            label = "ABCD"[place % 4] + str(place // 4 + 1)
            self.desktop.key(*label.lower())
            self.hear(label)
            self.desktop.key("space")
            return self.hear(r"^notification (\w+)")[1]

        def move(first, second, result):
            self.assertEqual(flip(first) == flip(second), result != "No match")
            self.hear(result)

        for first in 0, 2, 4, 6:
            move(first + 1, first, "No match")
        names = self.saved_game()["names"]
        pairs = [(names.index(name), place) for place, name in enumerate(names) if names.index(name) != place]
        for pair in pairs:
            move(*pair, "Solved in 12 moves" if pair == pairs[-1] else "Match")
        words = len(" ".join(self.said).split())
        print(words, "words")
        self.assertLessEqual(words, 300)

        for key, speech in [("ctrl+g", "Usual cards"), ("Right", "Animals"), ("space", "^selected"), ("End", "Play"),
                            ("space", "New game. Classic, Animals.")]:
            self.desktop.key(key)
            self.hear(speech)

    def test_where_am_i_has_the_card_as_it_is_now(self):
        self.start("--deal", 1)
        self.hear("New game")
        for key, speech in [("space", "Lemon"), ("KP_Enter", "^Lemon, row 1"), ("Right", "column 2"),
                            ("space", "No match")]:
            self.desktop.key(key)
            self.hear(speech)
        wait_for(lambda: self.cards()[1].name.startswith("Face down"))
        self.desktop.key("KP_Enter")
        self.hear("^Face down, row 1, column 2")

    def test_the_quickest_click_is_heard(self):
        self.start("--deal", 1)
        self.hear("New game")
        self.desktop.click(self.cards()[1])
        self.hear("notification Mushroom")

    def test_nothing_is_said_twice(self):
        def said_once(text, action, then):
            self.said.clear()
            action()
            self.hear(text)
            self.desktop.key(then[0])
            self.hear(then[1])
            self.assertEqual(" ".join(self.said).count(text), 1, self.said)

        self.start("--deal", 1)
        self.hear("New game")
        self.desktop.xdotool("mousemove", *self.cards()[1].centre, "mousedown", 1)
        self.desktop.key("Up")
        self.hear("Edge")  # by which time Orca has followed the click
        said_once("Mushroom", lambda: self.desktop.xdotool("mouseup", 1), ("Up", "Edge"))
        self.desktop.key("Left")
        self.hear("column 1 button")
        said_once("Lemon", lambda: self.desktop.key("space"), ("Up", "Edge"))
        said_once("Find every pair", lambda: self.desktop.key("F1"), ("Escape", "^Board .*panel"))
        said_once("until you press Ready", lambda: self.desktop.key("ctrl+comma", "Tab", "Tab"),
                  ("Escape", "^Board .*panel"))
        said_once("Person", lambda: self.desktop.key("ctrl+p"), ("Down", "Easy computer"))
        said_once("Medium computer", lambda: self.desktop.key("Down"), ("Up", "Easy"))
        self.desktop.key("Up")
        self.hear("Person")
        said_once("Red", lambda: self.desktop.key("Tab"), ("Escape", "^Board .*panel"))
        self.desktop.key("alt+g")
        self.hear(r"^Choose a game\.")
        self.desktop.key("o")
        self.hear("has been copied")
        said_once("of cards read", lambda: self.desktop.key("ctrl+v"), ("Escape", "^Board .*panel"))
        said_once("Usual cards", lambda: self.desktop.key("ctrl+d"), ("Escape", "^Board .*panel"))
        said_once("Cards", lambda: self.desktop.key("ctrl+g", "Right", "Right"), ("End", "^Play"))


class StartedLate(Listening):
    orca = False

    def test_orca_can_start_after_the_game(self):
        self.desktop.launch(["env", "-u", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON", GAME, "--deal", 1])
        self.desktop.start_orca()
        self.desktop.key("Right")
        self.hear("Face down, row 1, column 2")
        self.desktop.key("space")
        self.hear("notification Mushroom")


class Dialogs(Listening):
    def active_window(self):
        return next((node.name for node in self.desktop.tree(depth=1) if "active" in node.states), "")

    def focus(self):
        node = wait_for(lambda: next((node for node in self.desktop.tree(focused=True)
                                      if node.role not in NOT_CONTROLS), None))
        return node.role, node.name, tuple(node.extents)

    def press(self, *keys):
        for key in keys:
            self.desktop.key(key)
            if key == "alt+g":
                self.hear(r"^Choose a game\.")  # the menu's first item

    def hear_arrival(self):
        """Orca leaves out the window's title if it sees the key's release first."""
        control = re.escape(self.focus()[1].strip(": "))
        self.hear(f"^{self.active_window()}.* (frame|dialog|alert)|^(notification )?{control}")

    def enter(self, title, *keys):
        self.desktop.events(0)
        self.press(*keys)
        wait_for(lambda: self.active_window().startswith(title), title)
        self.hear_arrival()
        # An Orca that is running behind would take this for a change of focus, and say nothing.
        early = takewhile(lambda event: event.role not in ("dialog", "alert"), self.desktop.events(0))
        self.assertNotIn(self.focus()[1], [event.name for event in early if event.type.endswith("caret-moved")],
                         f"the first control of {title} moved its caret before it was shown")

    def leave(self):
        title = self.active_window()
        self.desktop.key("Escape")
        wait_for(lambda: self.active_window() not in ("", title), f"{title} to close")
        self.hear_arrival()

    def walk(self, title, *keys):
        self.enter(title, *keys)
        self.tab_round(title)

    def tab_round(self, title, most=25):
        """Each stop must have a name and be spoken."""
        stops = [self.focus()]
        while len(stops) < 2 or stops[-1] != stops[0]:
            self.assertLess(len(stops), most, f"Tab never comes round in {title}: {stops}")
            self.desktop.key("Tab")
            wait_for(lambda: self.focus() != stops[-1], f"Tab to leave {stops[-1]} in {title}")
            stops.append(self.focus())
            name = stops[-1][1].replace("…", "").strip(": ")
            self.assertTrue(name, f"{stops[-1]} has no name in {title}")
            self.assertNotIn("&", self.hear(".*" + re.escape(name) + ".*")[0])

    def test_every_tile_and_what_it_opens_is_spoken(self):
        self.start("--profile", "Ben", "--players", "Ben,Fox")
        self.hear("New game")
        self.desktop.key("ctrl+g")
        self.hear("selected radio button")
        self.tab_round("Choose a game", most=60)
        for door, tile, title in [("People", "Add a person", "Add a person"), ("More cards", "New deck", "Make a deck"),
                                  ("More games", "Custom", "Custom game"), ("Together", "Other players", "Players"),
                                  ("Options", "Ways to play", "Ways to play for Ben")]:
            self.tab_to(door)
            self.desktop.key("space")
            self.hear("button|check box")
            self.tab_round("Choose a game", most=60)
            self.tab_to(tile)
            self.walk(title, "space")
            self.leave()
            if tile != "Custom":  # which has led back to the front
                self.desktop.key("Escape")
                self.hear("button")

    def test_a_scan_is_spoken_by_its_rows(self):
        self.start("--access", "two-switches", "--groups", 2)
        self.hear("New game")
        for key, speech in [("space", "Row 2"), ("space", "Buttons"), ("space", "Row 1"),
                            ("Return", "row 1, column 1"), ("space", "row 1, column 2")]:
            self.desktop.key(key)
            self.hear(speech)

    def tab_to(self, name):
        passed = []
        while not (before := self.focus())[1].startswith(name):
            self.assertNotIn(before, passed, f"Tab never comes to {name}")
            passed.append(before)
            self.desktop.key("Tab")
            wait_for(lambda: self.focus() != before)

    def test_an_uncertain_list_is_settled_by_ear(self):
        words = Path(self.desktop.env["HOME"], "term.csv")
        words.write_bytes("Unit,Front,Back\n1,tea,чай\n1,yes,да\n2,no,нет\n2,house,дом\n2,see,page 4".encode("cp1251"))
        self.start(words)
        self.hear("not Unicode")
        self.desktop.key("Down")
        self.hear("Central European")
        self.desktop.key("Down")
        self.hear("чай.*Cyrillic")
        self.hear("5 pairs of cards read. 2 parts")
        self.tab_to("The table in the file")
        self.desktop.key("ctrl+End")
        self.hear("page 4")
        for role in "Heading", "Left out":
            self.desktop.key("space")
            self.hear(role)
        self.hear("4 pairs of cards read")
        self.desktop.key("Return")
        self.hear("New game")
        self.walk("Decks", "ctrl+d")
        self.enter("Edit deck", "alt+e")
        self.walk("Look up", "alt+k")
        for _ in range(3):
            self.leave()
        self.walk("Move to another computer", "alt+g", "v")

    def test_a_deck_is_typed_by_ear(self):
        self.start()
        self.hear("New game")
        self.enter("Decks", "ctrl+d")
        self.enter("Make a deck", "alt+w")
        self.enter("New deck", "space")
        for text, place in ("owl", "Back of card 1"), ("Eule", "Front of card 2"), ("owl", "Back of card 2"):
            self.desktop.xdotool("type", text)
            self.desktop.key("Tab")
            self.hear(place)
        self.desktop.key("Escape", "Left")
        self.hear("Never dealt together with card 1")
        self.desktop.key("ctrl+z")
        self.hear("Undone: typing")
        self.desktop.key("ctrl+Home", "Delete")
        self.hear("Removed: owl")

    def test_every_dialog_is_spoken_and_has_no_trap(self):
        subprocess.run(["cp", "-r", SOURCE / "tests/fixtures/v1", self.data], check=True)
        self.start("--mode", "arcade-easy", "--deck", "plain")
        self.hear("Start button")
        for title, *keys in [("How to play", "F1"), ("Settings", "ctrl+comma"), ("Players", "ctrl+p"),
                             ("Play deal number", "alt+g", "m"), ("Words", "ctrl+l"), ("Ways to play", "F2")]:
            self.walk(title, *keys)
            self.leave()

        self.walk("Scores", "ctrl+h")
        self.walk("Review", "alt+r")
        self.desktop.key("Next")
        self.hear("notification Move 2 of")
        self.leave()
        self.walk("Memory Game", "alt+l")
        self.press("alt+l")
        wait_for(lambda: self.active_window() == "Scores")
        self.hear("No finished games")
        self.enter("Restore", "alt+t")
        self.hear("Cleared, 3 games")
        self.tab_round("Restore")
        self.press("Return")
        self.hear("The scores are back")
        self.leave()
        self.leave()

        self.walk("Decks", "ctrl+d")
        self.enter("Edit deck", "alt+e")
        self.hear("^plain")
        self.tab_round("Edit deck")
        self.walk("Record a sound", "alt+d")
        self.leave()
        self.leave()
        self.walk("Print", "alt+p")
        self.leave()
        self.walk("Share", "alt+h")
        self.leave()
        self.leave()
        self.enter("Decks", "ctrl+d")
        self.desktop.key("End")
        self.hear("GIPHY")
        self.tab_round("Decks")
        Path(self.desktop.env["HOME"], "week 3.csv").write_text("dog,Hund\ncat,Katze\n")
        self.enter("Make a deck", "alt+w")
        self.desktop.key("Right", "Right", "Right")
        self.hear("A list or deck file")
        self.walk("Choose a word list", "space")
        self.desktop.key("shift+Tab")
        self.hear("notification week 3.csv")
        self.leave()
        self.leave()
        self.leave()

        self.press("alt+g", "o")  # puts some text on the clipboard
        self.hear("has been copied")
        self.walk("New deck", "ctrl+v")
        self.desktop.key("Escape")
        self.hear("Start button")


@needs_room
class Hosting(Listening):
    def test_the_host_hears_the_address_who_comes_and_their_cards(self):
        game = self.start("--room", "127.0.0.1:0", stdout=subprocess.PIPE, text=True)
        address = game.stdout.readline().strip()
        code = self.hear(r"127\.0\.0\.1:\d+.*Code: (\d{3}\s\d{3})")[1]
        with Phone(address.rpartition("/")[0] + "/", "Ana", code) as phone:
            self.hear("Ana is at the door")
            back = [("shift+Tab", "Close the door"), ("shift+Tab", "Copy the link")]
            for key, speech in [*back, ("shift+Tab", "Turn away"), ("Left", "Let Ana in"), ("space", "Ana has joined"),
                                *back, ("shift+Tab", "Ana"), ("Home", "One board"), ("Down", "Red"),
                                ("space", "not checked"), ("Right", "Pip"), ("space", "checked"),
                                ("alt+s", "New game.*Turn: Ana")]:
                self.desktop.key(key)
                self.hear(speech)
            self.hear(f"{phone.turn(5)['side']['name']}, row 2, column 2")


class InChromium(Listening):
    def press(self, key, speech):
        self.desktop.key(key)
        return self.hear(speech)

    def browse(self, address):
        options = ["--force-renderer-accessibility", "--no-first-run", "--disable-background-networking",
                   "--disable-component-update", "--disable-sync", "--disable-quic", "--disable-gpu",
                   f"--user-data-dir={self.desktop.dir}/chromium", *["--no-sandbox"] * (os.geteuid() == 0)]
        self.desktop.launch(["chromium", *options, address], env={"ACCESSIBILITY_ENABLED": "1"}, wait=False)

    def pick(self, place, word):
        self.desktop.key(*place, "space")
        return self.desktop.find(name=f"^{word}, marked")

    def test_a_lesson_is_heard_from_its_first_card_to_its_result(self):
        words, page = self.desktop.dir / "Tiere.csv", self.desktop.dir / "page.html"
        words.write_text("dog,Hund\ncat,Katze\n")
        subprocess.run([GAME, "--export", page, words, "--mode", "practice", "--deal", "1"], env=self.desktop.env,
                       check=True)
        self.browse(page.as_uri())
        self.hear("Focus mode")
        self.press("Right", "row 1, column 2")
        self.press("Right", "Edge")
        self.press("Right", "Edge")
        cards = self.press("u", r"4 cards left\. A1, (\w+)\. B1, (\w+)\. A2, (\w+)\. B2, (\w+)\.").groups()
        places = dict(zip(cards, ["a1", "b1", "a2", "b2"]))
        for front, back in ("dog", "Hund"), ("cat", "Katze"):
            wait_for(lambda: self.pick(places[front], front), "the last comparison to end")
            self.desktop.key(*places[back], "space")
            self.hear(f"{back}\\. Match: {front} and {back}\\.")
        self.hear("2 words practised")
        self.press("Tab", "Your name")
        self.desktop.key("M", "Return")
        self.hear("Copied")

    @needs_room
    def test_a_guest_types_a_name_and_hears_what_to_wait_for(self):
        host = self.enterContext(Desktop())
        game = host.launch([GAME, "--room", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True)
        self.browse(game.stdout.readline().strip())
        self.hear("heading level 1")
        wait_for(lambda: self.desktop.find("entry", "Your first name"))
        self.press("Tab", "Sound")
        self.press("Tab", "Your first name")
        self.hear("Focus mode")
        self.desktop.key("E", "v", "e", "Return")
        self.hear("You are in, Eve!")
        host.key("alt+s")
        self.hear("New game.*Turn: Red")
        host.key("space")
        self.hear(r"\w+, row 1, column 1")
        host.key("ctrl+q")
        self.hear("The room has closed")
