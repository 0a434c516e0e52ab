"""A process that plays through the store, and prints each move and sheet once it is saved.

python -m tests.storage.player FOLDER SEED GAMES [ID]
"""

import random
import sys
import time
from dataclasses import replace
from itertools import count, repeat
from pathlib import Path

from tests.playing import random_move
from tests.sheets import STAIRS, TWINS, sheet
from yatzy.game import Game, Match
from yatzy.game.record.format import derived_id
from yatzy.rules import ruleset
from yatzy.storage.store import Store

SHEETS = [sheet(STAIRS, TWINS), sheet(STAIRS, columns=(1, 2, 3)), sheet(TWINS, dice_count=6)]


def edited(number):
    """The kept sheet after so many edits."""
    return replace(SHEETS[number % len(SHEETS)], name=str(number))


def play(store, match, rng, edits):
    while not match.game.is_over:
        match = store.save(match.play(random_move(match, rng)))
        while not store.retry():
            time.sleep(0.001)
        print(match.id, len(match.game.moves), derived_id("", *match.game.moves), flush=True)
        if rng.random() < 0.3:
            sheet_id, number = next(edits)
            while not store.sheets.put({sheet_id: edited(number)}):
                time.sleep(0.001)
            print(sheet_id, number, "edits", flush=True)


def main(folder, seed, games, resumed=None):
    store, rng = Store(Path(folder)), random.Random(seed)
    match, edits = None, zip(repeat(f"sheet{seed}"), count(1))
    while resumed and match is None:
        match = store.load(resumed)
    print("ready", flush=True)
    sys.stdin.readline()
    for _ in range(int(games)):
        rules = rng.choice([ruleset("german"), ruleset("triple"), *SHEETS])
        game = Game.new(rules, ["Anna", "Ben"])
        play(store, match or Match.new(game), rng, edits)
        match = None
    store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
