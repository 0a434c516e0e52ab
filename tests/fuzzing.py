"""Seeded faults in JSON, also in the JSON that a text or a packed record holds."""

import json
import os
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from copy import deepcopy

ROUNDS = int(os.environ.get("YATZY_DAMAGE_ROUNDS", 50))
ODD = [
    *(None, True, -1, 0, 1, 2, 6, 7, 150, 2**63 - 1, 2**70, 1e308, float("nan")),
    *("", "x", "\ud800", "\0", "[]", "{}", "own", "triple", "sum", "ones", "chance@2", "total"),
    *([], [[]], {}, [0], [1, 1], [2, 2, 2], [6] * 6, [1] * 2000, [{"bonus": 9, "at": 99}]),
]
# Keys that a file may lack, and so would never get a wrong value.
OPTIONAL = [
    *("dice", "throws", "columns", "further_bonus", "extra_yatzy", "saved_throws", "forced_order"),
    *("groups", "run", "from", "same_face", "one_colour", "counts", "points", "entries"),
]


def garbled(value, rng):
    """A copy with one part replaced, dropped, doubled, added or swapped for its neighbour."""
    if isinstance(value, str) and rng.random() < 0.8:
        with suppress(ValueError):
            return json.dumps(garbled(json.loads(value), rng))
        with suppress(ValueError, zlib.error):
            inner = garbled(json.loads(zlib.decompress(b64decode(value))), rng)
            return b64encode(zlib.compress(json.dumps(inner).encode())).decode()
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.02:
        is_near = isinstance(value, int) and rng.random() < 0.5
        return value + rng.choice([-1, 1]) if is_near else deepcopy(rng.choice(ODD))
    copy, keys = value.copy(), list(value if isinstance(value, dict) else range(len(value)))
    weights = [len(str(value[key])) ** 0.5 + 1 for key in keys]
    (key,), way = rng.choices(keys, weights), rng.random()
    if way < 0.04:
        del copy[key]
    elif way < 0.08:
        copy[key] = value[rng.choice(keys)]
    elif way < 0.12 and isinstance(value, list):
        copy.insert(key, rng.choice(value))
    elif way < 0.2 and isinstance(value, dict):
        copy[rng.choice(OPTIONAL)] = rng.choice(ODD)
    else:
        copy[key] = garbled(value[key], rng)
    return copy
