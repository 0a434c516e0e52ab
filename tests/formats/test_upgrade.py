"""A data folder that version 1's window filled by play. `seen.json` is what that version showed."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

import yatzy
from tests.storage.matches import execute, rename
from yatzy.game import Enter
from yatzy.model.settings import Settings
from yatzy.storage.schema import STEPS, is_sound
from yatzy.storage.store import Store

FOLDER = Path(__file__).parent / "version1" / "played"
SEEN = json.loads((FOLDER / "seen.json").read_text())
GERMAN = yatzy.ruleset("german")


@pytest.fixture
def store(home):
    shutil.copytree(FOLDER, home)
    with closing(Store(home)) as store:
        yield store
        assert (store.trouble, store.loss) == (None, None)


def described(match):
    game = match.game
    return {
        "id": match.id,
        "players": list(game.players),
        "totals": [sheet.total for sheet in game.sheets],
        "moves": len(game.moves),
        "played": match.played.isoformat(),
        "current": game.current,
        "dice": list(game.dice),
    }


def test_every_game_is_as_it_was(store, home):
    for name, summaries in (("history", store.history()), ("unfinished", store.unfinished())):
        assert [described(store.load(summary.id)) for summary in summaries] == SEEN[name]
    assert execute(home, "PRAGMA user_version") == [(len(STEPS),)]
    assert is_sound(store._database._connection, STEPS)
    assert (home / "games-version-1.sqlite").exists()


def test_high_scores_and_the_dice_count_stay(store):
    best = store.statistics.high_scores(GERMAN)
    assert [[each.id, each.seat, each.total] for each in best] == SEEN["high_scores"]
    assert list(store.statistics.faces().counts) == SEEN["faces"]


def test_the_unfinished_game_goes_on_with_the_same_dice(store):
    match, dice = store.load(store.unfinished()[0].id), []
    while len(dice) < len(SEEN["dice_to_come"]):
        if match.game.can_throw:
            match = store.save(match.play(match.next_throw()))
            dice.append(list(match.game.dice))
        else:
            match = match.play(Enter(next(iter(match.game.choices))))
    assert (dice, match.id) == (SEEN["dice_to_come"], SEEN["unfinished"][0]["id"])


def test_names_that_differ_invisibly_are_one_player(store):
    games = {player.name: player.games for player in store.statistics.players()}
    assert games == {"Anna": 6, "Ben": 2, "Søren": 2, "?": 1}
    assert [each.id for each in store.attempts()] == [SEEN["history"][1]["id"]]  # the earlier
    rename(store, "Anna", "Anne"), rename(store, "?", "Cy")
    assert store.load(SEEN["history"][3]["id"]).game.players == ("Anne", "Anne (2)", "Cy")


def test_the_settings_stay(store):
    settings = Settings()
    assert (settings.language, settings.theme, settings.text_size) == ("en", "dark", 125)
    assert (settings.pace, settings.take_back, len(settings.seats)) == ("fast", True, 3)
    assert settings.rules("danish6") == yatzy.ruleset("danish6", bonus=40)
