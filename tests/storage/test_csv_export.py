import csv
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.benchmarks.storage import fill
from tests.storage.matches import begun, scored
from yatzy.game import Mark
from yatzy.storage.csv_export import export_csv
from yatzy.storage.errors import Obstacle


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.csv"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=";"))


def test_a_row_for_each_seat_in_the_players_words(store, home, path):
    match = scored({"Søren": 115, "Max": 55}, levels=[None, "easy"])
    store.save(match.marked(Mark.HELPED))
    store.save(begun())
    words = {"game": "Spiel", "fives": "Fünfer", "easy": "leicht", "helped": "mit Hilfe"}
    assert export_csv(home, path, words, lambda rules: "Deutsch") is None
    assert path.read_bytes().startswith(b"\xef\xbb\xbfSpiel;date;rules;player;")
    assert path.read_bytes().count(b"\r\n") == 3
    columns = ["Spiel", "rules", "player", "level", "place", "total", "bonus", "Fünfer", "royal"]
    assert [[row[column] for column in [*columns, "marks"]] for row in rows(path)] == [
        ["1", "Deutsch", "Søren", "", "1", "115", "35", "25", "", "mit Hilfe"],
        ["1", "Deutsch", "Max", "leicht", "2", "55", "0", "0", "", "mit Hilfe"],
    ]
    assert rows(path)[0]["date"] == match.played.astimezone().strftime("%Y-%m-%d %H:%M")


def test_names_stay_text(store, home, path):
    names = ["=1+1", "+A1", "-A1", "@SUM(A1)", "1.2", 'A;"B"']
    store.save(scored(dict.fromkeys(names, 5)))
    export_csv(home, path)
    assert [row["player"] for row in rows(path)] == [f"'{name}" for name in names[:5]] + names[5:]


def test_play_goes_on_while_a_thread_exports(store, home, path):
    fill(home, 101)
    reports = []
    with ThreadPoolExecutor() as pool:
        export = pool.submit(export_csv, home, path, progress=lambda *done: reports.append(done))
        store.save(begun())
    assert (export.result(), len(rows(path))) == (None, 202)
    assert reports == [(0, 101), (100, 101), (101, 101)]
    assert store.retry()


def test_a_cancelled_or_failed_export_leaves_no_file(store, home, path):
    def cancel(done, games):
        raise KeyboardInterrupt

    store.save(scored({"Anna": 5}))
    with pytest.raises(KeyboardInterrupt):
        export_csv(home, path, progress=cancel)
    assert export_csv(home, path / "games.csv") is Obstacle.NO_FOLDER
    assert not path.exists()
