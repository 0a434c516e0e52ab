import json
from dataclasses import replace

import pytest

import yatzy
from yatzy.rules.catalogue import built_in_like

OUR_PAD = {
    "format": "yatzy-sheet",
    "version": 1,
    "name": "Our pad",
    "bonus": 35,
    "bonus_at": 63,
    "lower": [
        {"id": "chance", "counts": "sum"},
        {"id": "full_house", "groups": [3, 2], "same_face": True, "counts": "sum"},
        {"id": "stairs", "name": "Stairs", "run": 5, "from": 1, "counts": "pips", "points": 10},
        {"id": "all", "groups": [5], "points": 50},
    ],
}


@pytest.fixture
def read(tmp_path):
    def read(**changes):
        path = tmp_path / "ours.yatzy-sheet"
        path.write_text(json.dumps(OUR_PAD | changes))
        return yatzy.read_sheet(path)

    return read


def test_a_sheet_file_gives_its_fields_and_defaults(read):
    rules = read()
    assert (rules.name, rules.dice_count, rules.throws, rules.yatzy) == ("Our pad", 5, 3, "all")
    assert rules.score("full_house", (4,) * 5) == 20
    assert [rules.score("stairs", run) for run in ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))] == [25, 0]


@pytest.mark.parametrize("id", yatzy.RULESET_IDS)
def test_each_built_in_sheet_is_a_case_of_the_file(id, tmp_path):
    rules = yatzy.ruleset(id, strict_scratch=True)
    yatzy.write_sheet(replace(rules, name="Ours"), tmp_path / "sheet")
    assert built_in_like(yatzy.read_sheet(tmp_path / "sheet")) == rules


def test_a_record_carries_its_sheet(read, tmp_path):
    game = yatzy.Game.new(read(columns=[1, 3]), ["Anna"]).throw((1, 2, 3, 4, 5)).enter("stairs@2")
    yatzy.write_record(game, tmp_path / "game.yatzy")
    assert yatzy.read_record(tmp_path / "game.yatzy") == game
    assert game.sheets[0].total == 75


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"dice": 7}, "dice must be a whole number from 5 to 6"),
        ({"throws": 1}, "throws must be"),
        ({"bonus_at": 106}, "bonus_at must be a whole number from 1 to 105"),
        ({"columns": [1] * 7}, "number of columns"),
        ({"columns": [1, 7]}, "multiplier"),
        ({"columns": [1, 1], "forced_order": True}, "don't combine"),
        ({"saved_throws": True}, "only with Maxi"),
        ({"lower": [{"id": f"f{n}"} for n in range(15)]}, "at most 14 lower fields"),
        ({"lower": [{"id": "ones"}]}, "'ones' is taken"),
        ({"lower": [{"id": "a@1"}]}, "an id has"),
        ({"lower": [{"id": "tower", "groups": [4, 2]}]}, "no 5 dice can fill tower"),
        ({"lower": [{"id": "high", "run": 5, "from": 3}]}, "no 5 dice can fill high"),
        ({"lower": [{"id": "x", "groups": [10**9]}]}, "no 5 dice can fill x"),
        ({"lower": [{"id": "x", "points": 151}]}, "points of x must be"),
        ({"lower": [{"id": "x", "count": "sum"}]}, "unknown key 'count'"),
        ({"version": 2}, "needs a newer version"),
    ],
)
def test_a_faulty_sheet_is_refused_with_its_cause(read, changes, cause):
    with pytest.raises(yatzy.RecordError, match=cause):
        read(**changes)


def test_each_column_has_its_own_bonus_and_counts_times_its_multiplier():
    rules = yatzy.ruleset("german", columns=(1, 3))
    upper = {f"{field.id}@2": 3 * field.face for field in rules.layout[:6]}
    sheet = yatzy.Game.new(rules, ["Anna"], entries=[upper | {"sixes@1": 24}]).sheet
    assert (rules.fields[0], rules.fields[-1], len(rules.fields)) == ("ones@1", "chance@2", 26)
    assert [column.bonus for column in sheet.columns] == [0, 35]
    assert sheet.total == 24 + 3 * (63 + 35)
