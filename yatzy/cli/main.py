"""The command line. Qt and NumPy are imported only by the commands that need them."""

import argparse
import gc
import sys
from pathlib import Path

import yatzy
import yatzy.storage.store  # before PySide, whose import hook reads every later module's source
from yatzy.cli.rules import CHOICES, add_house_rules, given_house_rules, given_rules, id_or_path
from yatzy.desktop.console import readable_output
from yatzy.desktop.error_log import recording
from yatzy.desktop.preflight import start_application
from yatzy.folders import resource
from yatzy.game.names import checked_names

COMMANDS = ("solve", "review", "simulate", "make-table", "solve-worker")
_EPILOG = """\
commands, which need no display (each has its own --help):
  yatzy solve RULES     work out perfect play and print its expected score
  yatzy review FILE     luck and skill in a game record
  yatzy simulate ...    play many games between computer levels
  yatzy backup FILE     put all games and settings into one file
  yatzy restore FILE    add those of a backup to the ones here
  yatzy make-table ...  make a table again that comes with the program

YATZY_HOME names one folder for games, settings and cache."""


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    with readable_output():
        if argv and argv[0] in COMMANDS:
            from yatzy.cli import commands

            return commands.main(argv)
        if argv and argv[0] in ("backup", "restore"):
            from yatzy.cli import backup

            return backup.main(argv)
        options = parse(argv)
        if options.install_launcher or options.remove_launcher:
            return _change_launcher(options.install_launcher)
    # Qt is imported only once it is known to start.
    if options.self_test:
        application = start_application(sys.argv[:1])
        from yatzy.ui.self_test import self_test

        return self_test(application)
    with recording():
        gc.disable()  # what the imports make stays for good, so no collection need look at it
        application = start_application(sys.argv[:1])
        from yatzy.ui.app import run

        gc.freeze()
        gc.enable()
        return run(application, options)


def parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="yatzy",
        description="A dice game. With no arguments it opens the window.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE.yatzy", help="a game record to open")
    add("--players", nargs="+", metavar="NAME", help="skip the start page")
    add("--rules", type=id_or_path, help=f"for this run: {CHOICES}")
    add("--language", type=_language, metavar="CODE", help="the language, for this run")
    add("--seed", type=int, metavar="N", help="repeatable dice, for this run")
    add("--reduce-motion", action="store_true", help="no animations, for this run")
    add("--mute", action="store_true", help="no sound, for this run")
    add("--install-launcher", action="store_true", help="add Yatzy to the application menu")
    add("--remove-launcher", action="store_true", help="take it out again")
    add("--self-test", action="store_true", help="play through the window with throw-away data")
    add("--version", action="version", version=f"Yatzy {yatzy.__version__}")
    add_house_rules(parser)
    options = parser.parse_args(argv)
    try:
        if options.players:
            checked_names(options.players)
        options.sheet = _sheet(options)
    except ValueError as error:
        parser.error(str(error))
    return options


def _sheet(options: argparse.Namespace) -> yatzy.RuleSet | None:
    """The rules asked for. None for a bare id, to which the window adds its own house rules."""
    if not given_house_rules(options) and options.rules in (None, *yatzy.RULESET_IDS):
        return None
    if options.rules is None:
        raise ValueError("house rules need --rules to say which rules they change")
    return given_rules(options)


def _language(code: str) -> str:
    files = resource("translations").glob("yatzy_*.qm")
    known = sorted(file.stem.removeprefix("yatzy_") for file in files)
    if code not in known:
        raise argparse.ArgumentTypeError(f"no language {code!r}; there are {', '.join(known)}")
    return code


def _change_launcher(install: bool) -> int:
    from yatzy.desktop import launcher

    try:
        if install:
            print(f"Yatzy is now in the application menu: {launcher.install()}")
        else:
            launcher.remove()
            print("Yatzy was taken out of the application menu.")
    except OSError as error:
        print(f"yatzy: the application menu could not be changed: {error}", file=sys.stderr)
        return 1
    return 0
