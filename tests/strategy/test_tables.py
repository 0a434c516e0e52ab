import os

import numpy as np
import pytest

import yatzy
from yatzy import folders
from yatzy.strategy import Advisor, shipping
from yatzy.strategy.solving import tables

RULES = yatzy.ruleset("german")


def obtained(rules=RULES):
    """The table, and whether it had to be solved."""
    shares = []
    return tables.obtain(rules, shares.append), bool(shares)


def test_a_table_is_solved_once_for_each_content_of_the_rules():
    (first, solved), (second, solved_again) = (
        obtained(),
        obtained(yatzy.ruleset("german", bonus=35)),
    )
    assert (solved, solved_again, np.array_equal(first, second)) == (True, False, True)
    assert obtained(yatzy.ruleset("german", bonus=36))[1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-4],
        lambda data: data + b"\0" * 4,
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: tables.encode(yatzy.ruleset("german", bonus=36), obtained()[0]),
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
    assert Advisor(RULES).expected_total(yatzy.Game.new(RULES, ["A"])) == pytest.approx(245.8708)


def test_a_full_cache_drops_the_longest_unused(monkeypatch):
    monkeypatch.setattr(tables, "CACHE_LIMIT", 2.5 * tables.encoded_size(RULES))
    old, used, new = (yatzy.ruleset("german", bonus=bonus) for bonus in (1, 2, 3))
    for age, rules in enumerate((used, old)):
        obtained(rules)
        os.utime(tables.cache_path(rules), (age, age))
    obtained(used)
    obtained(new)
    assert set(tables.cache_path(new).parent.iterdir()) == set(map(tables.cache_path, (used, new)))


def test_a_shipped_table_is_close_enough_and_needs_no_cache(tmp_path, monkeypatch):
    exact, _ = obtained()
    tables.cache_path(RULES).unlink()
    assert 0 < shipping.write_packed(RULES, tmp_path / "tables") <= 1 / 1024
    monkeypatch.setattr(folders, "resource", tmp_path.joinpath)
    shipped, solved = obtained()
    assert not solved
    np.testing.assert_allclose(shipped, exact, atol=0.001, rtol=0)
