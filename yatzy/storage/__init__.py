"""Saved games, history and statistics in SQLite. docs/storage.md describes them."""

from yatzy.storage.errors import Trouble
from yatzy.storage.merging import Arrival
from yatzy.storage.store import Store
from yatzy.storage.summary import Summary

__all__ = ["Arrival", "Store", "Summary", "Trouble"]
