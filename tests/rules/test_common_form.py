import ast
from dataclasses import replace
from pathlib import Path

import pytest

import yatzy
from tests.sheets import STAIRS, TWINS, disguised, sheet
from yatzy.rules import RULESET_IDS, Field, ruleset
from yatzy.rules.combinations import Anything
from yatzy.rules.common_form import common_form, fields_by_common_id


@pytest.mark.parametrize("id", [id for id in RULESET_IDS if not ruleset(id).saves_throws])
def test_a_built_in_sheet_is_known_under_any_names_and_in_any_order(id):
    rules = ruleset(id, yatzy_points=77)
    own = disguised(rules)
    assert common_form(own) == rules
    for common, field in fields_by_common_id(own).items():
        assert own.field(field).essence == rules.field(common).essence


def test_only_what_changes_the_play_keeps_sheets_apart():
    ours = sheet(STAIRS, TWINS, columns=(1, 2))
    assert common_form(disguised(replace(ours, columns=(2, 1)))) == common_form(ours)
    assert fields_by_common_id(replace(ours, columns=(2, 1)))["ones@1"] == "ones@2"
    assert common_form(ruleset("german", extra_yatzy=100)) == ruleset("american")
    pips, all_dice = (sheet(Field("any", Anything(), counts)) for counts in ("pips", "sum"))
    assert common_form(pips) == common_form(all_dice)
    forced = sheet(STAIRS, TWINS, forced_order=True)
    others = [
        forced,
        disguised(forced),
        sheet(STAIRS, TWINS),
        sheet(STAIRS, replace(TWINS, fixed=1)),
    ]
    assert len({common_form(each) for each in [ours, *others]}) == 5


# Those that name or measure built-in sheets, and those in which such a word means something else.
MAY_NAME = {
    "rules/catalogue.py": None,
    "ui/text/names.py": None,
    "ui/text/language.py": None,
    "game/head_start.py": None,
    "storage/csv_export.py": None,
    "strategy/analysis/examples.py": None,
    "game/trophies.py": {"yatzy", "sixes"},
    "ui/text/trophies.py": {"yatzy", "sixes"},
    **{
        file: {"yatzy"}  # the program, its format or a sound
        for file in (
            *("folders.py", "cli/main.py", "cli/commands.py", "game/record/format.py"),
            *("desktop/launcher.py", "desktop/preflight.py", "model/advice/solver_process.py"),
            *("ui/self_test.py", "ui/sound/game_sounds.py"),
        )
    },
}


def test_no_other_code_names_a_field_or_a_rule_set():
    ids = {*RULESET_IDS, *(row.id for id in RULESET_IDS for row in ruleset(id).layout)}
    package, found = Path(yatzy.__file__).parent, []
    for path in package.rglob("*.py"):
        file, text = path.relative_to(package).as_posix(), path.read_text(encoding="utf-8")
        banned = ids - (MAY_NAME[file] or ids) if file in MAY_NAME else ids
        if any(f'"{id}"' in text for id in banned):
            nodes = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
            found += [f"{file}:{node.lineno}" for node in nodes if node.value in banned]
    assert found == []
