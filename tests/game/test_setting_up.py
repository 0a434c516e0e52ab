import random
from dataclasses import replace

import pytest

import yatzy
from tests.playing import new_game, played_out, turn
from yatzy.game import Match, Sheet
from yatzy.game.setting_up import Facts, Impossible, SheetFacts
from yatzy.game.typed_dice import BadDice

GERMAN = yatzy.ruleset("german")


def ticked(*fields, rules=GERMAN, **said):
    return SheetFacts(Sheet.blank(rules), frozenset(fields), **said)


def facts(*sheets, **said):
    return Facts(sheets[0].known.rules, sheets, **said)


def gist(position):
    sheets = [
        (
            set(sheet.entries),
            sheet.upper_sum,
            sheet.total,
            sheet.rules.extra_yatzy and sheet.yatzys > 0,
        )
        for sheet in position.sheets
    ]
    return sheets, position.saved_throws, position.current, position.dice, position.throws_left


@pytest.mark.parametrize(
    "rules", [id for id in yatzy.RULESET_IDS if not yatzy.ruleset(id).has_columns]
)
def test_a_played_position_comes_back_whole_and_from_its_ticks_and_sums_alone(rules):
    game = played_out(Match.new(new_game(rules, ["Anna", "Ben", "Cleo"]), seed=1)).game
    positions = [each.released() for each in game.positions() if not each.is_over]
    for position in random.Random(1).sample(positions, 6):
        known = Facts.of(position)
        assert replace(known.position(), starter=0) == position
        bare = tuple(
            replace(each, known=Sheet.blank(game.rules), upper_sum=its.upper_sum, total=its.total)
            for each, its in zip(known.sheets, position.sheets, strict=True)
        )
        found = replace(known, sheets=bare).position()
        assert gist(found) == gist(position)
        for sheet in found.sheets:
            assert Sheet.filled(game.rules, sheet.entries).cells == sheet.cells


MAXI, AMERICAN = yatzy.ruleset("maxi"), yatzy.ruleset("american")
FORCED = yatzy.ruleset("german", forced_order=True)


@pytest.mark.parametrize(
    ("said", "fault", "seat", "below", "above"),
    [
        (facts(ticked("twos", "fours", upper_sum=7)), "upper_sum", 0, 6, 8),
        (facts(ticked("ones"), ticked("ones", upper_sum=6)), "upper_sum", 1, 5, None),
        (facts(ticked("chance", total=4)), "total", 0, None, 5),
        (facts(ticked("sixes", "yatzy", upper_sum=18, total=69)), "total", 0, 68, None),
        (facts(ticked("sixes", "yatzy", upper_sum=18, total=30)), "total", 0, 18, 68),
        (facts(ticked("yatzy", rules=AMERICAN, total=50)), "total", 0, 0, None),
        (facts(ticked("ones"), ticked()), "turn", 1, None, 1),
        (facts(ticked(), ticked("ones", "twos")), "turn", 1, 1, None),
        (facts(ticked(*GERMAN.fields)), "full", 0, None, None),
        (facts(ticked("ones"), throw=4), "throw", 0, 3, None),
        (facts(ticked("ones", rules=MAXI, saved=3)), "saved", 0, 2, None),
        (facts(ticked("ones", rules=MAXI, saved=2), throw=4), "saved", 0, 1, None),
        (facts(ticked("twos", rules=FORCED)), "order", 0, None, None),
    ],
)
def test_an_impossible_position_says_why_and_can_still_be_shown(said, fault, seat, below, above):
    with pytest.raises(Impossible) as raised:
        said.position()
    error = raised.value
    assert (error.fault, error.seat, error.below, error.above) == (fault, seat, below, above)
    assert [set(each.entries) for each in said.sketch().sheets] == [s.filled for s in said.sheets]


def test_dice_are_added_one_by_one_and_then_begin_afresh():
    said = replace(Facts.blank(GERMAN), dice="4 4 5 5")
    with pytest.raises(BadDice):
        said.position()
    assert said.with_die(6).position().dice == (4, 4, 5, 5, 6)
    assert said.with_die(6).with_die(1).dice == "1"


def test_a_total_counts_the_bonus_and_further_yatzys():
    upper = ticked("fours", "fives", "sixes", total=110).sheet()
    assert (upper.upper_sum, upper.bonus) == (75, 35)
    sheet = ticked("sixes", "yatzy", rules=AMERICAN, has_yatzy=True, total=180).sheet()
    assert (sheet.entries, sheet.yatzy_bonus) == ({"sixes": 30, "yatzy": 50}, 100)


def test_another_sum_changes_as_few_known_entries_as_it_can():
    game = turn(turn(new_game(players=["Anna"]), (1, 1, 2, 2, 2), "ones"), (2,) * 5, "twos")
    said = replace(Facts.of(game.position).sheets[0], upper_sum=13)
    assert said.sheet().entries == {"ones": 3, "twos": 10}
    assert said.ticked_on(said.sheet()) == {"ones"}


def test_a_rival_who_is_a_field_ahead_opens_the_next_round():
    position = facts(ticked(), ticked("ones"), dice="12345").position()
    assert position.enter("chance").current == 1


def test_under_a_forced_order_a_tick_takes_the_fields_above_it_along():
    said = ticked(rules=FORCED).toggled("threes")
    assert (said.filled, said.toggled("twos").filled) == ({"ones", "twos", "threes"}, {"ones"})
