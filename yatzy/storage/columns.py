"""Converts rules, sheets and times to and from the values of SQL columns."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from sqlite3 import Connection
from typing import Protocol, TypeVar

from yatzy.game.record.rules import sheet_from_json, sheet_to_json
from yatzy.rules import OWN, RuleSet, house_rules, ruleset
from yatzy.rules.common_form import common_form

# What reading a garbled value can raise. SQLite keeps no checksums that would tell earlier.
GARBLED = (ValueError, TypeError, LookupError, OverflowError, RecursionError, OSError)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


T = TypeVar("T")


class Reader(Protocol):
    """Runs a query on the database, and returns `default` if it cannot be read."""

    def __call__(self, ask: Callable[[Connection], T], default: T) -> T: ...


# Makes a change in one transaction, and returns whether it was written.
Writer = Callable[[Callable[[Connection], object]], bool]


def rules_text(rules: RuleSet) -> str:
    """The rules as they were played, with their names and order."""
    details = {"sheet": sheet_to_json(rules)} if rules.id == OWN else house_rules(rules)
    return json.dumps({"id": rules.id, **details}, sort_keys=True)


def rules_key(rules: RuleSet) -> str:
    """The same for all rules that play the same."""
    return rules_text(common_form(rules))


@lru_cache  # lists ask for the same few again and again
def rules_of(text: str) -> RuleSet:
    values = json.loads(text)
    return sheet_from_json(values["sheet"]) if values["id"] == OWN else ruleset(**values)


def cells_blob(points: Sequence[int]) -> bytes:
    """The low byte of each field's points, and then the high bytes if any of them is not 0.

    The fields are in the order of `fields_by_common_id`.
    """
    high = bytes(each >> 8 for each in points)
    return bytes(each & 0xFF for each in points) + (high if any(high) else b"")


def cells_of(blob: bytes, fields: int) -> list[int]:
    high = blob[fields:].ljust(fields, b"\0")
    return [low + 256 * high for low, high in zip(blob[:fields], high, strict=True)]


def field_sums(blobs: Iterable[bytes], fields: int) -> list[int]:
    """The points in each field, summed over the `cells_blob`s of one rule set."""
    width = 2 * fields
    data = b"".join([blob.ljust(width, b"\0") for blob in blobs])
    return [sum(data[i::width]) + 256 * sum(data[fields + i :: width]) for i in range(fields)]


def trophies_text(trophies: Iterable[str]) -> str:
    """What a seat did in one game, whether for the first time or not."""
    return " ".join(sorted(trophies))


def seconds(moment: datetime) -> int:
    return int(moment.timestamp())


def moment_of(seconds: int) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)  # `fromtimestamp` fails before 1970 on Windows


def local_time(moment: datetime) -> datetime:
    """Unchanged where the system cannot tell, as Windows for the first day of 1970."""
    try:
        return moment.astimezone()
    except (OSError, OverflowError):
        return moment
