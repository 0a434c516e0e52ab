import csv
import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale

from tests.benchmarks.storage import fill
from tests.desktop.tools import linux_only, run
from tests.playing import finished_game, new_game, played_out
from tests.storage.matches import begun, locked, scored
from yatzy.game import Enter, Leave, Mark, Match
from yatzy.storage.csv_export import as_text, export_csv
from yatzy.storage.errors import Obstacle, WriteError
from yatzy.ui.files import separator
from yatzy.ui.text.language import LANGUAGES


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.csv"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_row_for_each_seat_in_the_players_words(store, home, path):
    match = scored({"Søren": 115, "Max": 55}, levels=[None, "easy"])
    store.save(match.marked(Mark.HELPED))
    store.save(begun())
    words = {"game": "Spiel", "fives": "Fünfer", "easy": "leicht", "helped": "mit Hilfe"}
    assert export_csv(home, path, words, lambda rules: "Deutsch") is None
    assert path.read_bytes().startswith(b'\xef\xbb\xbf"Spiel","date","rules","player",')
    assert path.read_bytes().count(b"\r\n") == 3
    columns = ["Spiel", "rules", "player", "level", "place", "total", "bonus", "Fünfer", "royal"]
    assert [[row[column] for column in [*columns, "marks"]] for row in rows(path)] == [
        ["1", "Deutsch", "Søren", "", "1", "115", "35", "25", "", "mit Hilfe"],
        ["1", "Deutsch", "Max", "leicht", "2", "55", "0", "0", "", "mit Hilfe"],
    ]
    assert rows(path)[0]["date"] == match.played.astimezone().strftime("%Y-%m-%d %H:%M")


@pytest.mark.parametrize("sign", [",", ";"])
def test_text_is_quoted_while_numbers_and_empty_cells_are_bare(store, home, path, sign):
    match = store.save(scored({'A;"B", C': 5}))
    export_csv(home, path, rules_name=lambda rules: "Danish rules, five dice", separator=sign)
    date = f'"{match.played.astimezone():%Y-%m-%d %H:%M}"'
    start = ["1", date, '"Danish rules, five dice"', '"A;""B"", C"', "", "1", "5", ""]
    line = path.read_text(encoding="utf-8-sig").splitlines()[1]
    assert line.startswith(sign.join(start))
    assert set(line.removeprefix(sign.join(start)).split(sign)) == {"", "0", "5"}


@linux_only
@pytest.mark.parametrize(("numbers", "words", "sign"), [("da_DK", "en", ";"), ("en_GB", "de", ",")])
def test_the_separator_follows_the_systems_numbers_and_no_language(
    monkeypatch, numbers, words, sign
):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_NUMERIC", numbers)
    monkeypatch.setenv("LANG", words)
    script = (
        "from yatzy.ui.files.separator import QLocale, csv_separator;"
        f"QLocale.setDefault(QLocale({words!r})); print(csv_separator())"
    )
    assert run(sys.executable, "-c", script).strip() == sign


@pytest.mark.parametrize(
    ("region", "listed", "sign"),
    [("de_CH", ";", ";"), ("en_US", "|", "|"), ("de_DE", ",", ";"), ("en_US", "and", ",")],
)
def test_a_usable_list_separator_of_windows_comes_first(monkeypatch, region, listed, sign):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    monkeypatch.setattr(separator, "_windows_list_separator", lambda: listed)
    assert separator.csv_separator() == sign


def test_names_stay_text(store, home, path):
    names = ["=1+1", "+A1", "-A1", "@SUM(A1)", "1.2", 'A;"B"']
    store.save(scored(dict.fromkeys(names, 5)))
    export_csv(home, path)
    assert [row["player"] for row in rows(path)] == [f"'{name}" for name in names[:5]] + names[5:]


def test_play_goes_on_while_a_thread_exports(store, home, path):
    fill(home, 101)
    reports = []
    with ThreadPoolExecutor() as pool:
        export = pool.submit(export_csv, home, path, report=lambda *done: reports.append(done))
        store.save(begun())
    assert (export.result(), len(rows(path))) == (None, 202)
    assert reports == [(0, 101), (100, 101), (101, 101)]
    assert store.retry()


def test_a_cancelled_or_failed_export_leaves_no_file(store, home, path):
    def cancel(done, games):
        raise KeyboardInterrupt

    store.save(scored({"Anna": 5}))
    with pytest.raises(KeyboardInterrupt):
        export_csv(home, path, report=cancel)
    with pytest.raises(WriteError, match=Obstacle.NO_FOLDER):
        export_csv(home, path / "games.csv")
    assert not path.exists()


@pytest.mark.parametrize(
    "name", ["1e5", "Mai 24", "WAHR", "TOSI", "true", "3. März", "5 kr", "#N/A", "Julia 2"]
)
def test_what_a_spreadsheet_would_convert_gets_an_apostrophe(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_date_in_any_of_the_games_languages_gets_an_apostrophe(language):
    locale = QLocale(language)
    months = (locale.monthName, locale.standaloneMonthName)
    days = (locale.dayName, locale.standaloneDayName)
    words = [name(number) for name in months for number in range(1, 13)]
    words += [name(number) for name in days for number in range(1, 8)]
    assert [word for word in words if as_text(f"{word} 24") != f"'{word} 24"] == []


@pytest.mark.parametrize("name", ["Mai", "April", "Anna-Lena", "O'Neil", "李"])
def test_ordinary_names_get_none(name):
    assert as_text(name) == name


def test_the_released_columns_keep_their_places_and_long_sheets_fit(store, home, path):
    game = finished_game("maxi", ["Anna"])
    store.save(Match.new(game))
    export_csv(home, path)
    (row,) = rows(path)
    assert " ".join(row).startswith(
        "game date rules player level place total upper_sum bonus yatzy_bonus ones twos threes "
        "fours fives sixes one_pair two_pairs three_pairs three_of_a_kind four_of_a_kind "
        "two_triples small_straight large_straight royal full_house chance yatzy marks day "
    )
    assert {field: int(row[field]) for field in game.rules.fields} == game.sheets[0].entries


def test_who_left_has_their_entries_but_no_place(store, home, path):
    game = new_game().throw((6, 6, 6, 5, 5))
    store.save(played_out(Match.new(game).play(Enter("chance")).play(Leave(0)).with_help(1)))
    export_csv(home, path)
    anna, ben = rows(path)
    assert [anna[key] for key in ("place", "chance", "ones", "marks")] == ["", "28", "", "left"]
    assert (ben["place"], ben["marks"]) == ("1", "helped")


def test_games_that_wait_to_be_saved_are_exported(store, home, path):
    store.save(scored({"Anna": 5}))
    with locked(home):
        store.save(scored({"Ben": 30}, hour=1))
        assert export_csv(home, path, unsaved=store.unsaved) is None
    assert [row["player"] for row in rows(path)] == ["Anna", "Ben"]


def test_a_file_that_is_open_elsewhere_is_not_the_folders_fault(home, path, monkeypatch):
    def deny(draft, target):
        raise PermissionError(errno.EACCES, "Access is denied")

    path.write_text("in a spreadsheet")
    if os.name != "nt":  # where an open file can be replaced
        monkeypatch.setattr(Path, "replace", deny)
    with path.open(), pytest.raises(WriteError, match=Obstacle.IN_USE):
        export_csv(home, path)
    assert (path.read_text(), list(path.parent.iterdir())) == ("in a spreadsheet", [path])


def test_the_last_column_is_the_head_start_which_the_total_includes(store, home, path):
    store.save(scored({"Anna": 55, "Ben": 30}, head_start=[0, 40]))
    export_csv(home, path)
    assert list(rows(path)[0])[-1] == "head_start"
    found = [(row["place"], row["total"], row["head_start"]) for row in rows(path)]
    assert found == [("2", "55", "0"), ("1", "70", "40")]
