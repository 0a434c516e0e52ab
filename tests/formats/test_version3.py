"""Files that version 3 wrote. Once it is released, never write them anew."""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

import yatzy
from tests.storage.matches import id_of
from yatzy.game.series import Plan
from yatzy.storage.backup.restoring import restore
from yatzy.storage.store import Store

FOLDER = Path(__file__).parent / "version3"


def record(name):
    return yatzy.read_match(FOLDER / f"{name}.yatzy")


@pytest.fixture(params=["database", "backup"])
def store(request, tmp_path):
    if request.param == "database":
        shutil.copyfile(FOLDER / "games.sqlite", tmp_path / "games.sqlite")
    else:
        assert restore(tmp_path, FOLDER / "all.yatzy-backup").settings == {"theme": "dark"}
    with closing(Store(tmp_path)) as store:
        yield store
        assert (store.trouble, store.loss) == (None, None)


def test_a_game_from_filled_sheets_and_a_refusal_of_the_coach():
    match = record("filled")
    assert [sheet.entries for sheet in match.game.start.sheets] == [{"ones": 3, "yatzy": 50}, {}]
    assert (match.game.is_over, match.uncoached) == (True, {1})


def test_an_erasure_that_takes_its_throws_back():
    assert record("pad").game.saved_throws == (2, 0)


def test_the_players_keep_their_names_colours_and_merges(store):
    assert store.load(record("filled").id).game.players == ("Anna", "Benny")
    assert [face.colour for face in store.roster().faces(["Anna", "Benny", "Cy"])] == [2, 1, 3]
    (ana,) = store.roster().merged_into(id_of(store, "Anna"))
    store.separate_player(ana.id)
    assert store.load(record("filled").id).game.players == ("Ana", "Benny")


def test_a_series_with_a_head_start_a_helper_and_a_new_rival(store):
    match = record("family")
    assert (match.game.position.head_starts, match.helpers) == ((20, 0), {0})
    assert (match.levels, match.series.plan) == ((None, "beginner"), Plan(wins=2, name="Jul"))
    (standing,) = store.series.latest(5)
    assert [game.id for game in standing.games] == [match.id]


def test_a_players_choices_and_a_late_game_of_the_day(store):
    cy = store.roster().named("Cy")
    assert (cy.portrait, cy.head_starts, cy.has_helper) == ("whale", {"short": 20}, True)
    assert store.statistics.days_played(cy.id, late=True) == [date(2026, 12, 24)]


def test_a_sheet_of_ones_own_is_kept_and_carried_by_its_game(store):
    ours, match = yatzy.read_sheet(FOLDER / "ours.yatzy-sheet"), record("own")
    assert (ours.name, ours.columns, ours.field("stairs").name) == ("Our pad", (1, 2), "Stairs")
    assert list(store.sheets.all().values()) == [ours] == [match.game.rules]
    assert store.load(match.id).game == match.game


def test_rules_that_were_changed_on_the_pad(store):
    game = store.load(record("repriced").id).game
    assert (game.rules.bonus, game.rules.bonus_at, game.sheets[1].entries) == (
        50,
        60,
        {"full_house": 29},
    )
