"""The end of a game: everybody on the podium, kind words, and no empty praise."""

from dataclasses import replace

import pytest

from tests.gallery import NAMES, clipped
from tests.playing import finished_game, new_game, played_out, solo, with_open
from tests.window import Key, settle
from yatzy.game import Match
from yatzy.game.story import Fact, Kind
from yatzy.storage.statistics import Achievement
from yatzy.ui.text import result


def finish(you, game, *throws):
    you.sit_at(with_open(game, "chance"))
    for dice in throws:
        you.sit_at(you.model.match.game.throw(dice))
        you.click_cell("chance")


def test_each_kind_of_fact_has_words_of_its_own(qapp):
    told = {result.sentence(new_game(), Fact(kind, 0, 2, "sixes", 5), "{Anna}") for kind in Kind}
    assert len(told) == len(Kind)


def test_everybody_is_on_the_podium_and_is_read_out(you, announced):
    finish(you, new_game(players=NAMES), *[(6, 6, 6, 6, n % 5 + 1) for n in range(8)])
    for seat, name in enumerate(NAMES, 1):
        word = you[f"kindWord{seat}"]
        assert name in you.text("podium")
        assert word.accessibleName() == f"{name}: {word.text()}"
        assert any(word.accessibleName() in message for message in announced)


@pytest.mark.parametrize(
    ("place", "rivals", "is_told"), [(4, 3, False), (2, 5, False), (4, 12, True)]
)
def test_a_place_in_the_high_scores_is_told_only_in_their_top_third(qapp, place, rivals, is_told):
    own = Achievement(place, None, False, 1, 300, 300)
    word = result.kind_word(Match.new(finished_game()), Fact(Kind.BONUS, 0), own, rivals)
    assert word == (f"Number {place} in the high scores" if is_told else "Earned the bonus")


def test_the_loser_hears_of_a_personal_best(you):
    finish(you, new_game(), (1, 1, 1, 1, 2), (6, 6, 6, 6, 5))
    finish(you, new_game(), (1, 1, 1, 1, 3), (6, 6, 6, 6, 4))
    assert you.text("kindWord1") == "A personal best!"


def test_a_poor_solo_game_is_not_held_against_the_mean(you):
    finish(you, solo(), (6, 6, 6, 6, 5))
    finish(you, solo(), (1, 1, 1, 1, 2))
    assert not [text for text in you.texts() if "mean" in text or "high score" in text]
    assert you.text("kindWord1")


@pytest.mark.parametrize(
    ("percent", "size", "scrolls"), [(100, (800, 600), False), (200, (1366, 678), True)]
)
def test_eight_long_names_leave_the_rematch_in_view(you, percent, size, scrolls):
    you.menu(f"text_size:{percent}")
    you.window.setMinimumSize(0, 0)
    you.window.resize(*size)
    you.sit_at(played_out(replace(Match.new(new_game(players=NAMES)), seed=1)))
    settle()
    text, rematch = you["resultText"], you["rematch"]
    assert rematch.visibleRegion().boundingRect() == rematch.rect()
    assert (list(clipped(you.window)), text.verticalScrollBar().maximum() > 0) == ([], scrolls)
    stops = []
    for _ in range(10):
        you.press(Key.Key_Tab)
        stops.append(you.window.focusWidget())
    assert (rematch in stops, text in stops) == (True, scrolls)
