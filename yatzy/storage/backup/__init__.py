"""Backups: their file, writing one, restoring one, and those that are made automatically."""

SUFFIX = ".yatzy-backup"
