import csv
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from shutil import copy

import pytest

from tests.playing import solo
from tests.sheets import STAIRS, TWINS, disguised, finished, sheet
from tests.storage.matches import begun, id_of
from yatzy.game import Game, Match, Write
from yatzy.game.moves import Reprice
from yatzy.game.position_text import position_of, position_text
from yatzy.game.record import RecordError
from yatzy.game.record.format import decode, encode
from yatzy.rules import ruleset
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import restore
from yatzy.storage.columns import rules_key, rules_of
from yatzy.storage.csv_export import COLUMNS, export_csv
from yatzy.storage.merging import Arrival
from yatzy.storage.statistics import spread

OURS = sheet(STAIRS, TWINS)


def test_a_game_keeps_its_sheet_through_a_backup(store, open_store, home, tmp_path):
    over, under_way = finished(OURS), begun(Match.new(Game.new(disguised(OURS), ["Anna"])))
    store.save(over)
    store.save(under_way)
    back_up(home, tmp_path / "all.yatzy-backup", {})
    restore(tmp_path / "other", tmp_path / "all.yatzy-backup")
    other = open_store(tmp_path / "other")
    assert [other.load(match.id) for match in (over, under_way)] == [over, under_way]
    assert [each.rules for each in other.history() + other.unfinished()] == [OURS, disguised(OURS)]


@pytest.mark.parametrize("rules", [OURS, ruleset("german", bonus=50)])
def test_equal_rules_share_their_figures_under_the_latest_name(store, rules):
    theirs = disguised(rules)
    first, second = finished(rules), finished(theirs, seed=1)
    store.save(replace(second, played=second.played + timedelta(hours=1)))
    store.save(first)
    statistics, anna = store.statistics, id_of(store, "Anna")
    assert statistics.rule_sets() == [theirs] == [store.standings.forms([anna])[anna].rules]
    assert len(statistics.high_scores(rules)) == statistics.figures(anna, theirs).games == 2
    last = rules.fields[-1]
    mean = (first.game.sheet.entries[last] + second.game.sheet.entries["f0"]) / 2
    assert statistics.field_means(anna, rules)[last] == mean
    assert statistics.field_means(anna, theirs)["f0"] == mean
    best = max(first, second, key=lambda match: match.game.sheet.total)
    assert statistics.best_game(anna).rules == best.game.rules


def test_the_key_of_a_sheet_with_saved_throws_can_be_read():
    rules = solo("maxi").play(Reprice("full_straight", None, 30)).rules
    assert rules_of(rules_key(rules)).essence == rules.essence


def test_a_game_of_the_day_on_an_own_sheet_is_refused():
    with pytest.raises(RecordError, match="built-in sheet"):
        decode(encode(Match.of_the_day(OURS, "Anna", date(2026, 3, 1))))


def test_a_position_to_practise_follows_its_fields():
    position = Game.new(OURS, ["Anna"], entries=[{"date": 12}]).throw((1, 2, 3, 4, 4)).position
    assert position_of(position_text(position), disguised(OURS)).sheet.entries == {"f0": 12}


def test_an_upgrade_joins_equal_rules(open_store, home):
    home.mkdir(exist_ok=True)
    copy(Path(__file__).parents[1] / "formats/version2/games.sqlite", home)
    keys = [json.dumps({"extra_yatzy": 100, "id": "german"}), json.dumps({"id": "american"})]
    with closing(sqlite3.connect(home / "games.sqlite")) as old, old:
        for table in ("results", "seats", "practice_answers", "practice_mistakes"):
            old.execute(f"UPDATE OR REPLACE {table} SET rules = ?", keys[:1])
        old.execute("UPDATE results SET rules = ? WHERE seat = 1", keys[1:])
        (count,) = old.execute("SELECT count(*) FROM results").fetchone()
    statistics = open_store().statistics
    assert sum(each.games for each in statistics.players(ruleset("american"))) == count
    assert len(statistics.rule_sets()) == 1


def test_the_largest_sheet_is_counted_by_columns(store):
    lower = [replace(TWINS, id=f"f{n}", fixed=150) for n in range(14)]
    rules = sheet(*lower, columns=(6, 5, 4, 3, 2, 1))
    game = Game.new(rules, ["Anna"])
    for field in rules.fields:
        face, has_bonus = rules.field(field).face, rules.column_of(field) < 2
        game = game.play(Write(0, field, 3 * face * has_bonus if face else 162))
    store.save(Match.new(game, pad=True))
    statistics, anna = store.statistics, id_of(store, "Anna")
    figures, total = statistics.figures(anna, rules), (63 + 35) * 11 + 14 * 162 * 21
    assert (figures.best, figures.bonus_rate) == (total, 2 / 6)
    assert statistics.field_means(anna, rules) == game.sheet.entries
    (score,) = statistics.scores(anna, rules)
    assert len(spread([score, score._replace(total=0)])) <= 31
    assert statistics.best_game(anna).total == total
    assert store.save(finished(OURS)).id == statistics.best_game(anna).id


def test_own_fields_and_columns_follow_the_usual_ones_in_the_csv(store, home, tmp_path):
    chance = ruleset("german").field("chance")
    twins = replace(TWINS, id="more", fixed=1)
    ours = sheet(TWINS, chance, twins, replace(STAIRS, name="total"), name="@home")
    games = [finished(ours), finished(ruleset("short", columns=(2, 1))), finished(ruleset("short"))]
    for hour, match in enumerate(games):
        store.save(replace(match, played=match.played + timedelta(hours=hour)))
    export_csv(home, tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        heads, *lines = csv.reader(file)
    own, columns, plain = (dict(zip(heads, line, strict=True)) for line in lines)
    added = ["'=1+1", "'=1+1 (2)", "total (2)"]
    assert heads == [*COLUMNS, *added, *games[1].game.rules.fields]
    entries = games[0].game.sheet.entries
    assert [int(own[head]) for head in [*added, "chance"]] == [
        entries[field] for field in ("date", "more", "stairs", "chance")
    ]
    assert (own["rules"], own["total"]) == ("'@home", str(games[0].game.sheet.total))
    for row, match in ((columns, games[1]), (plain, games[2])):
        assert {f: int(row[f]) for f in match.game.rules.fields} == match.game.sheet.entries
    assert columns["ones"] == plain["ones@1"] == ""


def test_a_backup_brings_a_change_of_rules_as_a_later_state(store, open_store, home, tmp_path):
    match = Match.new(solo(), pad=True).play(Write(0, "ones", 3))
    other = open_store(tmp_path / "other")
    other.save(match)
    match = store.save(store.save(match).play(Reprice("full_house", "sum", 5)))
    back_up(home, tmp_path / "all.yatzy-backup", {})
    assert restore(other.folder, tmp_path / "all.yatzy-backup").games == {Arrival.CONTINUED: 1}
    assert other.load(match.id) == match
    assert [each.rules for each in other.unfinished()] == [match.game.rules]
