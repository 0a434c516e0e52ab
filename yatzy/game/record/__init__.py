"""Game files (`.yatzy`): reading and writing them, their format and its JSON."""

from yatzy.game.record.errors import Cause, RecordError
from yatzy.game.record.files import SUFFIX, read_match, read_record, write_record

__all__ = ["SUFFIX", "Cause", "RecordError", "read_match", "read_record", "write_record"]
