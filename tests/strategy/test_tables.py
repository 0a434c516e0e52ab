import os
from dataclasses import replace

import numpy as np
import pytest

import yatzy
from tests.strategy.advising import advisor_for
from yatzy import folders
from yatzy.advice.accuracy import Basis, accuracy
from yatzy.advice.table_names import digest, shipped_name
from yatzy.rules.catalogue import own_sheet
from yatzy.strategy import Advisor, shipping
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.solver import solve
from yatzy.strategy.turn import Turn

GERMAN, RULES = yatzy.ruleset("german"), yatzy.ruleset("short", bonus=35)  # which is quickly solved


def obtained(rules=RULES):
    """The table, and whether it had to be solved."""
    shares = []
    return tables.obtain(rules, shares.append), bool(shares)


def test_a_table_is_solved_once_for_each_content_of_the_rules():
    (first, solved), (second, solved_again) = (
        obtained(),
        obtained(yatzy.ruleset("short", bonus=35)),
    )
    assert (solved, solved_again, np.array_equal(first, second)) == (True, False, True)
    assert obtained(yatzy.ruleset("short", bonus=36))[1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-4],
        lambda data: data + b"\0" * 4,
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: digest(yatzy.ruleset("short", bonus=36)) + data[32:],
    ],
)
def test_a_damaged_table_is_rebuilt(damage):
    obtained()
    path = tables.cache_path(RULES)
    sound = path.read_bytes()
    path.write_bytes(damage(sound))
    assert obtained()[1]
    assert path.read_bytes() == sound


def test_where_the_cache_cannot_be_written_the_table_lives_in_memory(home):
    home.write_text("a file in the folder's place")
    assert Advisor(GERMAN).expected_total(yatzy.Game.new(GERMAN, ["A"])) == pytest.approx(245.8708)


def test_a_full_cache_drops_the_longest_unused(monkeypatch):
    monkeypatch.setattr(tables, "CACHE_LIMIT", 2.5 * tables.encoded_size(RULES))
    old, used, new = (yatzy.ruleset("short", bonus=bonus) for bonus in (1, 2, 3))
    for age, rules in enumerate((used, old)):
        obtained(rules)
        os.utime(tables.cache_path(rules), (age, age))
    obtained(used)
    obtained(new)
    assert set(tables.cache_path(new).parent.iterdir()) == set(map(tables.cache_path, (used, new)))


def test_the_table_just_solved_stays_however_large(monkeypatch):
    monkeypatch.setattr(tables, "CACHE_LIMIT", 1)
    short = yatzy.ruleset("short")
    assert [obtained(short)[1], obtained(short)[1]] == [True, False]


def test_a_shipped_table_is_close_enough_and_needs_no_cache(tmp_path, monkeypatch):
    exact = solve(GERMAN)
    assert 0 < shipping.write_packed(GERMAN, tmp_path / "tables") <= 1 / 1024
    monkeypatch.setattr(folders, "resource", tmp_path.joinpath)
    shipped, solved = obtained(GERMAN)
    assert not solved
    np.testing.assert_allclose(shipped, exact, atol=0.001, rtol=0)


@pytest.mark.parametrize(
    ("id", "most_bytes"),
    [("danish6", 6e6), ("maxi", 4e6), ("colours", 1e6), ("danish5", 1e6), ("scandinavian", 1e6)],
)
def test_a_table_that_takes_long_is_shipped_and_small(id, most_bytes):
    rules = yatzy.ruleset(id)
    assert tables.load(rules) is not None
    assert folders.resource("tables", shipped_name(rules)).stat().st_size < most_bytes


def test_all_shipped_tables_together_are_small():
    files = folders.resource("tables").iterdir()
    assert sum(file.stat().st_size for file in files) < 10e6


@pytest.mark.parametrize("id", ["danish6", "colours", "danish5", "scandinavian"])
def test_a_shipped_table_agrees_with_one_turn_from_itself(id):
    """Only the solution does, so this stands in for solving again."""
    expert = advisor_for(yatzy.ruleset(id))._expert
    states = np.append(
        np.random.default_rng(0).integers(expert.space.size, size=300), expert.space.start
    )
    states = states[expert.space.open_count(states) > 0]
    means = Turn(expert.space, states, expert.worth(states)).means()[:, 0]
    np.testing.assert_allclose(means, expert.to_come(states), atol=1 / 512, rtol=0)


@pytest.mark.parametrize("damage", [lambda data: data[:-99], lambda data: data[:99] + data[100:]])
def test_a_damaged_shipped_table_is_solved_or_named(tmp_path, monkeypatch, damage):
    (tmp_path / "tables").mkdir()
    for file in folders.resource("tables").iterdir():
        (tmp_path / "tables" / file.name).write_bytes(damage(file.read_bytes()))
    monkeypatch.setattr(folders, "resource", tmp_path.joinpath)
    assert tables.load(yatzy.ruleset("colours")) is None
    with pytest.raises(tables.TableMissing, match="install Yatzy again"):
        Advisor(yatzy.ruleset("maxi"))


@pytest.mark.parametrize(
    ("house_rules", "perfect"), [({}, 496.633), ({"bonus": 50, "bonus_at": 75}, 462.458)]
)
def test_maxis_shipped_tables_serve_a_sheet_with_other_names(house_rules, perfect):
    maxi = yatzy.ruleset("maxi", **house_rules)
    rules = own_sheet(replace(maxi, layout=(*maxi.layout[:-1], replace(maxi.layout[-1], id="top"))))
    advisor = Advisor(rules)
    means = advisor.field_means()
    assert accuracy(rules).basis is Basis.NEAR_PERFECT
    assert advisor.expected_total(yatzy.Game.new(rules, ["A"])) == pytest.approx(perfect, abs=0.002)
    assert list(means) == [*rules.fields, "bonus"]
    assert sum(means.values()) == pytest.approx(perfect, abs=2)  # they are sampled
