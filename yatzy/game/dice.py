"""The dice: a pure function of the seed and the place in the game, so no throw can be retried.

Stored games and games of the day rely on this function: it must never change.
"""

import os
from datetime import date
from hashlib import blake2b
from itertools import count

from yatzy.game.position import Position
from yatzy.rules import Dice


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(16))


def seed_of_the_day(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def next_faces(seed: int, position: Position) -> Dice:
    """What the dice not held show after the next throw."""
    place = (position.current, position.round, position.throws_made + 1)
    return tuple(face(seed, *place, die) for die in position.free)


def face(seed: int, seat: int, round: int, throw: int, die: int) -> int:
    for attempt in count():
        key = f"{seed}/{seat}/{round}/{throw}/{die}/{attempt}".encode()
        byte = blake2b(key, digest_size=1).digest()[0]
        if byte < 252:  # 42 bytes for each face; the other four would favour low faces
            break
    return byte % 6 + 1
