"""The command line."""

from yatzy.cli.main import main, parse

__all__ = ["main", "parse"]
