"""Game and sheet files: reading and writing them, their format and its JSON."""

from yatzy.game.record.errors import Cause, RecordError
from yatzy.game.record.files import (
    SHEET_SUFFIX,
    SUFFIX,
    read_match,
    read_record,
    read_sheet,
    write_record,
    write_sheet,
)

__all__ = [
    "SHEET_SUFFIX",
    "SUFFIX",
    "Cause",
    "RecordError",
    "read_match",
    "read_record",
    "read_sheet",
    "write_record",
    "write_sheet",
]
