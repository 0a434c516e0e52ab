from itertools import product

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from tests.game.test_rivals import POOR, SIXES
from tests.playing import new_game, turn, with_open
from tests.window import Key, settle
from yatzy.game import LEVELS, Match
from yatzy.game.reactions import Occasion, Reaction
from yatzy.model.play import rival_voice
from yatzy.ui.pages.table.rival_ladder import RivalLadder
from yatzy.ui.text.levels import reaction_line


def last_turn(rules="german"):
    """Anna has only Chance left, and the computer before her has finished."""
    return turn(with_open(new_game(rules, ("Robot", "Anna")), "chance"), POOR, "chance")


def store_duel(you, level, won):
    game = turn(last_turn(), (6, 6, 5, 5, 4) if won else (1, 1, 2, 2, 3), "chance")
    you.context.library.save(Match.new(game, levels=[level, None]))


def test_no_two_lines_are_the_same(qapp):
    lines = [reaction_line(Reaction(0, *each)) for each in product(LEVELS, Occasion)]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("animates", [False, True])
def test_a_reaction_is_announced_moves_nothing_and_goes_by_itself(
    launch, announced, monkeypatch, animates
):
    monkeypatch.setattr(rival_voice, "SHOWN_MS", 50)
    you = launch("--language", "en", *["--reduce-motion"] * (not animates))
    game = new_game(players=("Anna", "Ben", "Pip")).throw(SIXES)
    you.sit_at(game, levels=[None, None, "easy"])
    fixed = [you[name] for name in ("turnDisplay", "diceBar", "throw", "sheet")]
    places = [each.geometry() for each in fixed]
    you.model.enter("yatzy")
    words = you["reaction"]
    bubble = words.parentWidget()
    assert (words.text(), bubble.expression) == ("Ooh, I want one too!", "amazed")
    assert (bubble.pop.progress < 1) == animates
    assert announced.count("Pip: Ooh, I want one too!") == 1
    assert you["turnDisplay"].rect().contains(bubble.geometry())
    settle()
    assert [each.geometry() for each in fixed] == places
    assert QApplication.focusWidget() is you["throw"]
    you.wait(lambda: not you.find("reaction"))


def test_a_reaction_gives_way_to_a_persons_second_throw(you):
    you.sit_at(new_game(players=("Anna", "Ben", "Pip")).throw(SIXES), levels=[None, None, "easy"])
    you.model.enter("yatzy")
    you.model.play(you.model.match.next_throw())
    assert you.find("reaction")
    you.model.play(you.model.match.next_throw())
    assert not you.find("reaction")


def test_a_beaten_rival_has_the_last_word_and_the_next_is_offered(you, announced):
    you.sit_at(last_turn("danish5").throw((6, 6, 5, 5, 4)), levels=["strong", None])
    you.model.enter("chance")
    settle()
    assert you.text("reaction") == "You were stronger. Respect!"
    assert announced.count("Robot: You were stronger. Respect!") == 1
    assert you.text("nextRival") == "Next: play Vega"
    you.settings.pace = "slow"
    you.click("nextRival")
    assert (you.game.players, you.model.match.levels) == (("Vega", "Anna"), ("expert", None))
    assert (you.game.rules.id, you.game.is_over) == ("danish5", False)


def test_a_rival_who_wins_says_nothing_and_nobody_is_offered(you):
    you.sit_at(last_turn().throw((1, 1, 2, 2, 3)), levels=["strong", None])
    you.model.enter("chance")
    settle()
    assert you.find("result")
    assert not (you.find("reaction") or you.find("nextRival"))


@pytest.mark.parametrize(
    ("duels", "level"),
    [
        ([], "medium"),
        ([("medium", False)], "casual"),
        ([("beginner", False)], "beginner"),
        ([("beginner", True), ("easy", True), ("casual", False), ("medium", True)], "strong"),
        ([(level, True) for level in LEVELS], "champion"),
    ],
)
def test_one_click_seats_the_rival_above_those_beaten_or_else_below_those_met(you, duels, level):
    for duel in duels:
        store_duel(you, *duel)
    you["player1"].setText("anna")
    you.click("addComputer")
    assert you["level2"].value == level


def test_the_ladder_shows_the_records_and_starts_a_game_against_any_rival(you):
    for duel in (("easy", True), ("easy", False), ("easy", True), ("expert", False)):
        store_duel(you, *duel)
    ladder = RivalLadder(you.context, you.context.library.roster.named("Anna").id)
    ladder.setParent(you.window)
    ladder.show()
    rungs = {level: ladder.findChild(QWidget, f"rival{level.title()}") for level in LEVELS}
    assert [level for level, rung in rungs.items() if rung.is_ticked] == ["easy"]
    assert [rung.lines[2] for rung in rungs.values()] == ["–", "2 : 1", *"–––", "0 : 1", "–"]
    assert rungs["easy"].accessibleName() == "Pip · Easy: Won 2, drawn 0, lost 1"
    rungs["champion"].setFocus()
    you.press(Key.Key_Return)
    assert (you.game.players, you.model.match.levels) == (("Anna", "Zenit"), (None, "champion"))
