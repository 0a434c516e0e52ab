from dataclasses import replace

import pytest

from tests.sheets import STAIRS, TWINS, disguised, sheet
from yatzy.game import Game, Match, Write
from yatzy.game.head_start import level_mean, usual_steps
from yatzy.game.rivals import plays_like
from yatzy.game.story import Kind, Story
from yatzy.game.trophies import earned
from yatzy.rules import ruleset

GERMAN = ruleset("german")


def filled(rules, entries=None):
    """With the most that each field pays, or else with these entries and otherwise the least."""
    game = Game.new(rules, ["Anna"])
    for field in rules.fields:
        points = (
            entries.get(field, rules.possible_points(field)[0])
            if entries
            else rules.highest_points(field)
        )
        game = game.play(Write(0, field, points))
    return game


def trophies(game):
    return earned(Match.new(game, pad=True))[0]


def test_trophies_go_by_what_the_fields_ask():
    assert trophies(filled(disguised(GERMAN))) == trophies(filled(GERMAN)) >= {"high_total"}
    misnamed = [replace(TWINS, id=id) for id in ("small_straight", "large_straight", "yatzy")]
    assert not trophies(filled(sheet(*misnamed))) & {"straights", "yatzy"}


@pytest.mark.parametrize(
    "rules",
    [
        sheet(replace(STAIRS, fixed=150), replace(TWINS, fixed=150), bonus=200),
        sheet(*(replace(TWINS, id=f"f{n}", counts="sum") for n in range(14))),
        ruleset("short", columns=(1, 2)),
    ],
)
def test_a_generous_sheet_earns_no_high_total(rules):
    game = filled(rules)
    assert game.sheet.total > 300
    assert "high_total" not in trophies(game)


def test_the_bonus_is_told_of_each_column():
    entries = {"fours@2": 8, "fives@2": 25, "sixes@2": 30, "ones@1": 5}
    game = filled(ruleset("german", columns=(1, 2)), entries)
    assert "exact_bonus" in trophies(game)
    assert [fact.kind for fact in Story(game).facts()] == [Kind.BONUS_JUST]


def test_levels_and_head_starts_scale_with_the_sheet():
    triple = ruleset("german", columns=(1, 2, 3))
    assert level_mean(disguised(GERMAN), "easy") == level_mean(GERMAN, "easy")
    assert level_mean(triple, "easy") == level_mean(ruleset("triple"), "easy") > 1000
    double = ruleset("german", columns=(1, 2))
    assert level_mean(double, "easy") is level_mean(sheet(TWINS), "easy") is None
    assert plays_like(GERMAN, 25) == plays_like(double, 75) == plays_like(sheet(), 12) == "medium"
    assert usual_steps(triple) == (100, 200, 300, 500)
