"""Rules on the command line: an id or a sheet file, with house rules on top."""

import argparse
from pathlib import Path

from yatzy.game.record import RecordError
from yatzy.game.record.files import SHEET_SUFFIX, read_sheet
from yatzy.rules import HOUSE_RULES, RULESET_IDS, RuleSet, ruleset
from yatzy.rules.catalogue import with_house_rules

CHOICES = f"{', '.join(RULESET_IDS)}, or the path of a {SHEET_SUFFIX} file"


def id_or_path(text: str) -> str:
    """A bare word that names no file is taken for a mistyped id."""
    if text.isalnum() and text not in RULESET_IDS and not Path(text).exists():
        raise argparse.ArgumentTypeError(f"no rule set or file {text!r}; choose from {CHOICES}")
    return text


def add_house_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    group.add_argument("--bonus", metavar="N", type=int, help="the bonus's points")
    group.add_argument("--bonus-at", metavar="N", type=int, help="the upper sum that earns it")
    group.add_argument("--strict-scratch", action="store_true", help="no 0 while a field scores")
    group.add_argument("--forced-order", action="store_true", help="fill from top to bottom")
    group.add_argument("--yatzy-points", metavar="N", type=int, help="a Yatzy's fixed points")
    group.add_argument("--extra-yatzy", metavar="N", type=int, help="what a further Yatzy earns")
    group.add_argument("--columns", metavar="1,2,3", type=_numbers, help="their multipliers")


def given_house_rules(arguments: argparse.Namespace) -> dict[str, object]:
    values = {name: getattr(arguments, name) for name in HOUSE_RULES}
    return {name: each for name, each in values.items() if each is not None and each is not False}


def given_rules(arguments: argparse.Namespace) -> RuleSet:
    """ValueError names what is wrong with the file or with a house rule."""
    given = arguments.rules
    try:
        plain = ruleset(given) if given in RULESET_IDS else read_sheet(given)
    except RecordError as error:
        raise ValueError(str(error) if given in str(error) else f"{given}: {error}") from None
    return with_house_rules(plain, **{name: getattr(arguments, name) for name in HOUSE_RULES})


def title(rules: RuleSet) -> str:
    return f'"{rules.name}"' if rules.name else rules.id


def _numbers(text: str) -> list[int]:
    try:
        return [int(each) for each in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected numbers such as 1,2,3, not {text!r}") from None
