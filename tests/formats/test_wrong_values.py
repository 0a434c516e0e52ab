"""Version 3's files with random faults: each is refused by its reader's own error, or works."""

import json
import random
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.fuzzing import ROUNDS, garbled
from tests.playing import played_out
from tests.storage.matches import begun, rename
from tests.storage.test_backup import lines_of, sealed, seen
from yatzy.game import Game, Match
from yatzy.game.record import RecordError
from yatzy.game.record.format import decode, encode
from yatzy.game.record.rules import decode_sheet, encode_sheet
from yatzy.rules import RULESET_IDS, ruleset
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import restore
from yatzy.storage.csv_export import export_csv
from yatzy.storage.errors import BackupError
from yatzy.storage.store import Store

FOLDER = Path(__file__).parent / "version3"


def readable(read, files, rounds):
    """What is read of the files with one to three faults. Some must be, and some not."""
    rng, count, sound = random.Random(0), 0, [*map(json.loads, files)]
    for _ in range(rounds):
        value, found = rng.choice(sound), None
        for _ in range(rng.choice([1, 1, 2, 3])):
            value = garbled(value, rng)
        with suppress(RecordError):
            found = read(json.dumps(value).encode())
        if found:
            count += 1
            yield found
    assert 0 < count < rounds


def test_a_sheet_is_refused_or_can_be_played_and_stored():
    files = [encode_sheet(ruleset(id)) for id in RULESET_IDS]
    files += [(FOLDER / "ours.yatzy-sheet").read_bytes()] * 4
    for rules in readable(decode_sheet, files, 2 * ROUNDS):
        assert decode_sheet(encode_sheet(rules)) == rules
        match = played_out(Match.new(Game.new(rules, ["Anna"]), seed=0))
        assert decode(encode(match)).game == match.game


def test_a_record_is_refused_or_can_be_stored(tmp_path):
    files = [path.read_bytes() for path in sorted(FOLDER.glob("*.yatzy"))]
    with closing(Store(tmp_path)) as store:
        for match in readable(decode, files, 2 * ROUNDS):
            assert decode(encode(match)) == match
            store.delete(store.import_match(match)[1].id)
            assert (store.trouble, store.loss) == (None, None)


@pytest.mark.parametrize("has_the_games", [False, True])
def test_a_backup_with_a_right_checksum_is_refused_or_harmless(tmp_path, has_the_games):
    sound, path = FOLDER / "all.yatzy-backup", tmp_path / "wrong.yatzy-backup"
    lines, rng, outcomes = lines_of(sound), random.Random(has_the_games), set()
    for number in range(ROUNDS // 6):
        wrong = garbled(lines, rng)
        path.write_bytes(sealed(wrong if isinstance(wrong, list) else [wrong]))
        with closing(Store(tmp_path / str(number))) as store:
            if has_the_games:
                restore(store.folder, sound)
            try:
                restore(store.folder, path)
            except BackupError:
                outcomes.add("refused")
                assert store.folder.exists() == has_the_games
                continue
            outcomes.add("taken")
            seen(store), store.sheets.all(), store.series.latest(5), store.trophies.counts()
            assert export_csv(store.folder, tmp_path / "games.csv") is None
            assert all(rename(store, name, "Anna") for name in store.known_names()[:2])
            match = store.save(begun())
            assert (store.load(match.id), store.trouble, store.loss) == (match, None, None)
            assert back_up(store.folder, store.folder / "again.yatzy-backup", {}).games
    assert outcomes == {"refused", "taken"}
