"""Saved games, history and statistics in SQLite. docs/storage.md describes them."""
