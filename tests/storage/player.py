"""A process that plays through the store, and prints each move once it is saved.

python -m tests.storage.player FOLDER SEED GAMES [ID]
"""

import random
import sys
import time
from pathlib import Path

from tests.playing import new_game, random_move
from yatzy.game import Match
from yatzy.game.record.format import derived_id
from yatzy.storage.store import Store


def play(store, match, rng):
    while not match.game.is_over:
        match = store.save(match.play(random_move(match, rng)))
        while not store.retry():
            time.sleep(0.001)
        print(match.id, len(match.game.moves), derived_id("", *match.game.moves), flush=True)


def main(folder, seed, games, resumed=None):
    store, rng = Store(Path(folder)), random.Random(seed)
    match = None
    while resumed and match is None:
        match = store.load(resumed)
    print("ready", flush=True)
    sys.stdin.readline()
    for _ in range(int(games)):
        play(store, match or Match.new(new_game()), rng)
        match = None
    store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
