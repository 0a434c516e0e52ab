"""Saved games, history and statistics in SQLite. docs/storage.md describes them."""

from yatzy.storage.merging import Arrival
from yatzy.storage.store import Store
from yatzy.storage.summary import Summary
from yatzy.storage.trouble import Trouble

__all__ = ["Arrival", "Store", "Summary", "Trouble"]
