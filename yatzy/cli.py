"""The command line. Qt and NumPy are imported only by the commands that need them."""

import sys

COMMANDS = ("solve", "review", "simulate", "solve-worker")


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in COMMANDS:
        from yatzy.strategy import commands

        return commands.main(argv)
    return 2
