"""Plays by keys and walks every page, knowing only what arrives over AT-SPI. It runs when named.

Needs Debian's python3-pyatspi, at-spi2-core and dbus-daemon, Xvfb, Openbox and xdotool.
"""

import re
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pytest

from tests.desktop.tools import run, running, tool, x_desktop
from yatzy.storage.store import Store
from yatzy.ui.text.names import field_name

PIPED = {"stdout": subprocess.PIPE, "encoding": "utf-8"}


class Ears:
    def __init__(self, listener, desktop):
        self._lines, self._desktop = SimpleQueue(), desktop
        Thread(target=lambda: [*map(self._lines.put, listener.stdout)], daemon=True).start()

    def hear(self, pattern):
        while not (found := re.match(pattern, line := self._lines.get(timeout=60))):
            print(line, end="")
        print(line, end="")
        return found

    def tab_to(self, name):
        """Every stop on the way must say what it is."""
        for _ in range(60):
            stop = self.press("Tab", r"focused\t(.*)")[1]
            assert re.search(r"\w", stop), "a stop of the Tab key has no name"
            if re.match(name, stop):
                return stop
        pytest.fail(f"Tab never came to {name}")

    def type(self, text):
        run(tool("xdotool"), "type", text, env=self._desktop)

    def press(self, keys, pattern):
        run(tool("xdotool"), "key", *keys.split(), env=self._desktop)
        return self.hear(pattern)


@pytest.fixture
def ears(home, tmp_path):
    with ExitStack() as stack:
        desktop = stack.enter_context(x_desktop(tmp_path)) | {"XDG_RUNTIME_DIR": str(tmp_path)}

        def start(*command, **options):
            return stack.enter_context(running(*command, env=desktop, **options))

        bus = start(tool("dbus-daemon"), "--session", "--print-address", **PIPED)
        desktop |= {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}
        desktop |= {"YATZY_HOME": str(home), "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        ears = Ears(
            start("/usr/bin/python3", Path(__file__).with_name("listener.py"), **PIPED), desktop
        )
        ears.hear("listening")
        start(sys.executable, "-m", "yatzy", "--seed", "1")
        yield ears


def test_a_game_can_be_followed_and_played_by_ear(ears, home):
    ears.hear("focused\tPlayer 1")
    ears.press("A n n a Tab", "focused\tPlayer 2")
    ears.press("B e n Return", "announced\tAnna, throw the dice")
    sheets = {"Anna": {}, "Ben": {}}
    for name in [*sheets] * 13:
        first = ears.press("space", rf"announced\t{name}, Throw 1 of 3: (\d)")[1]
        ears.press("1", rf"announced\tHolding {first}\.")
        thrown = rf"announced\t{name}, Throw 2 of 3: {first}"
        if ears.press("space", rf"{thrown}|announced\t(Give up your)")[1]:
            ears.press("space", thrown)
        field, points = ears.press("Down", rf"focused\t(.*), {name}: open, would \D*(\d*)").groups()
        if not points:
            ears.press("Return", f"announced\tScratch {field} for 0")
        sheets[name][field] = int(points or 0)
        entry = f"entered {points} in" if points else "scratched"
        last = ears.press("Return", rf"announced\t{name} {entry} {field}\. Total: \d+\. (.*)")[1]
    with closing(Store(home)) as store:
        game = store.load(store.history()[0].id).game
    for heard, sheet in zip(sheets.values(), game.sheets, strict=True):
        assert heard == {
            field_name(sheet.rules, field): points for field, points in sheet.entries.items()
        }
    assert last.startswith(f"{game.players[game.winners[0]]} wins with")


def play_solo(ears):
    """One throw a turn, into the field that the cursor begins at."""
    for _ in range(13):
        ears.press("space", r"announced\tAnna, Throw 1 of 3")
        if not ears.press("Down", r"focused\t.*, Anna: open, would \D*(\d*)")[1]:
            ears.press("Return", "announced\tScratch")
        ears.press("Return", r"announced\tAnna (entered|scratched)")


def test_the_days_game_its_review_a_retry_and_the_statistics(ears):
    ears.hear("focused\tPlayer 1")
    ears.type("Anna")
    ears.tab_to("Game of the day")
    ears.press("Return", "announced\tAnna, throw the dice")
    play_solo(ears)
    ears.hear(r"announced\t.*The expert scores \d+ with the same dice.*moves were the best")
    ears.tab_to("Copy result")
    ears.press("Return", "announced\tCopied")

    ears.press("ctrl+l", r"announced\tAnna scored \d+ and gave away")
    ears.tab_to(r"Where each score was heading: Anna \d+")
    ears.press("Down", r"announced\tRound \d+: .*gave away.*Played: .*Better: ")
    ears.tab_to(r"Anna, \d+, Luck .*Play .*moves best")
    ears.tab_to("Step through")
    ears.press("Return", "focused\tStep through")
    ears.press("Right", r"announced\tRound \d+: ")
    ears.tab_to("Review")
    ears.press("Return", "focused\tWhere each score was heading")
    ears.tab_to(r"Retry (my|the) \d+ (worst )?mistakes")
    ears.press("Return", r"announced\tRound \d+ of 13.*What is the best move\?")
    ears.press("space", "announced\t(✓|There is a better move)")

    ears.press("ctrl+t", "focused\tStandings")
    ears.tab_to("Anna; Games")
    ears.press("Return", "focused\tPlayer")
    ears.tab_to("Rename or merge")
    ears.tab_to("Am I getting better")
    ears.press("Return", "announced\tToo early to tell")
    ears.tab_to("Lesson")
    ears.press("Return", r"announced\tAn example\.")
    ears.press("Escape", "focused\tLesson")
    ears.press("ctrl+g", r"announced\tAnna \d+")


def test_practice_and_a_hint(ears):
    ears.hear("focused\tPlayer 1")
    ears.type("Anna")
    ears.tab_to("Learn")
    ears.press("Return", "focused\tPractice")
    ears.press("Return", r"announced\tRound \d+ of 13.* \d \d \d \d \d\. What is the best move\?")
    ears.press("Down", r"focused\t.*, Anna: open")
    ears.press("Return Return", "announced\t(✓|There is a better move)")
    ears.tab_to("Show the answer")
    ears.press("Return", "focused\tNext")
    ears.tab_to("Why")
    ears.press("Return", r"announced\tBetter\. .*Your move")
    ears.tab_to("What to practise|A bit of everything")
    ears.press("ctrl+n", "focused\tPlayer 1")
    ears.press("Return Return", "announced\tAnna, throw the dice")
    ears.press("space", "announced\tAnna, Throw 1 of 3")
    ears.press("h", r"announced\t(Hold|Enter|Throw all).* – .+")
    ears.tab_to("Why")
    ears.press("Return", r"announced\tBetter: Hold .+\. Better\. Hold .*Worse\. .*against")


def test_the_score_pad_and_maxis_saved_throws(ears):
    ears.hear("focused\tPlayer 1")
    ears.type("Anna")
    choose_sheet(ears)
    ears.press("Down Down Down Down Down", "focused\tMaxi Yatzy")
    ears.tab_to("Play this sheet")
    ears.press("Return", "focused\tPlayer 1")
    ears.press("Return Return", "announced\tAnna, throw the dice")
    ears.press("space", "announced\tAnna, Throw 1 of 3")
    ears.press("Up", "focused\tFull house, Anna: open")  # served, and so the first stop
    ears.press("Return", r"announced\tAnna entered 24 in Full house\..*2 saved throws")
    for throw in (1, 2, 3):
        ears.press("space", f"announced\tAnna, Throw {throw} of 3")
    ears.press("s", "announced\tAnna, Throw 4, a saved one")

    ears.press("ctrl+n", "focused\tPlayer 1")
    ears.tab_to("Play$")
    ears.press("Down", "focused\tScore pad")
    ears.press("Return", "focused\tPlayer 1")
    ears.press("Return Return", "announced\tAnna: type your dice")
    ears.press("5 5 7", "announced\t“7” is not on a die")
    ears.press("BackSpace 5 2 6 6", "announced\tAnna: 5 5 5 2 6 6")
    ears.press("Return", "focused\tChance, Anna: open, would score 29 points")
    ears.press("Down Down Down", "focused\tTwos, Anna: open, would score 2 points")
    ears.press("F2", "focused\tPoints")
    ears.press("5 Return", "announced\tThat is not possible here")
    ears.press("6 Return", "announced\tAnna entered 6 in Twos")
    ears.press("ctrl+z", "announced\tTaken back: Twos for Anna")


def test_the_board_and_the_card(ears):
    ears.hear("focused\tPlayer 1")
    ears.tab_to("Learn")
    ears.press("Return", "focused\tPractice")
    ears.tab_to("Analysis board")
    ears.press("Return", "focused\t")
    ears.press("2 3 4 5 5", "announced\t.*2 3 4 5")
    ears.tab_to(".*: Upper sum")
    ears.press("Return", "focused\tAll moves")
    ears.press("Down", r"focused\t.*2 3 4 5")
    ears.tab_to("Play it")
    ears.press("Escape", "focused\tPractice")
    ears.tab_to("Pocket card")
    ears.press("Return", "focused\tPocket card")
    ears.hear("announced\tThe card is ready")
    ears.tab_to("Print / PDF")
    ears.press("Return", "focused\t")
    ears.tab_to("Save as PDF")


def test_an_own_sheet_with_two_columns_and_a_new_price_on_the_pad(ears):
    ears.hear("focused\tPlayer 1")
    ears.type("Anna")
    choose_sheet(ears)
    ears.tab_to("Our own sheet")
    ears.press("Return", "focused\tName of the sheet")
    ears.tab_to("1 column")
    ears.press("Down", r"announced\t26 rounds")
    ears.tab_to("Full house.*25")
    ears.press("Delete", "announced\t.*Full house")
    ears.tab_to("Add a field")
    ears.press("Return", "focused\t")
    ears.tab_to("A field of our own")
    ears.press("Return", "focused\t")
    ears.tab_to("Play this sheet")
    ears.press("Return", "focused\tPlayer 1")
    ears.press("Return Return", "announced\tAnna, throw the dice")
    ears.press("space", "announced\tAnna, Throw 1 of 3")
    ears.press("Down", "focused\t.*, Anna, column 1 .*: open")
    ears.press("Right", "focused\t.*, Anna, column 2 .*: open")

    ears.press("ctrl+n", "focused\tPlayer 1")
    ears.tab_to("Play$")
    ears.press("Down", "focused\tScore pad")
    ears.press("Return", "focused\tPlayer 1")
    ears.press("Return Return", "announced\tAnna: type your dice")
    ears.press("alt+g c", "focused\tThree of a kind")
    ears.tab_to("Fixed points")
    ears.tab_to("Change")


def choose_sheet(ears):
    ears.tab_to("Change the rules")
    ears.press("Return", "focused\tGerman rules")
