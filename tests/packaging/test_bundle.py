import re

import pytest

import bundle
import contents

MB = 1_000_000


def test_the_limits_leave_the_tables_out():
    bundle.check_sizes(folder=190 * MB, archive=81 * MB, tables=40 * MB, packed_tables=25 * MB)


@pytest.mark.parametrize(
    ("sizes", "culprit"),
    [
        ((190 * MB + 1, 81 * MB, 40 * MB, 25 * MB), "The folder without"),
        ((190 * MB, 81 * MB + 1, 40 * MB, 25 * MB), "The archive without"),
        ((190 * MB, 81 * MB, 40 * MB, 25 * MB + 1), "The tables in"),
    ],
)
def test_a_byte_too_many_fails_the_build(sizes, culprit):
    with pytest.raises(SystemExit, match=f"^Too large:\n{culprit}[^\n]*$"):
        bundle.check_sizes(*sizes)


def test_only_the_translations_in_use_are_kept():
    used = ["PySide6/Qt/translations/qtbase_da.qm", "yatzy/_resources/translations/yatzy_nb.qm"]
    unused = ["PySide6/translations/qtbase_fr.qm", "yatzy/_resources/translations/yatzy_nb.ts"]
    kept = contents.slim([(name, name, "DATA") for name in used + unused])
    assert [name for name, _source, _kind in kept] == used


def test_the_game_uses_no_module_that_the_bundle_leaves_out():
    """A lazy import would otherwise fail only in a player's hands."""
    files = (contents.ROOT / "yatzy").rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    used = set(re.findall(r"^ *(?:import|from) ([\w.]+)", source, re.MULTILINE))
    used |= {f"numpy.{name}" for name in re.findall(r"\bnp\.(\w+)", source)}
    assert "numpy.float32" in used
    assert used & set(contents.UNUSED_MODULES) == set()
