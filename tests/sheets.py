"""Own sheets to test with."""

from dataclasses import replace

from tests.playing import played_out
from yatzy.game import Game, Match
from yatzy.rules import Field, ruleset
from yatzy.rules.catalogue import UPPER, own_sheet
from yatzy.rules.combinations import Groups, Run

STAIRS = Field("stairs", Run(3), "pips", 10, name="<b>R&D</b>")
TWINS = Field("date", Groups((2,)), "pips", name="=1+1")


def sheet(*lower, name="Ours", **changes):
    return own_sheet(replace(ruleset("german"), layout=(*UPPER, *lower), name=name, **changes))


def disguised(rules, name="Theirs"):
    """The same rules with other ids and names, and the lower fields in reverse."""
    lower = [row for row in reversed(rules.layout) if not row.face]
    lower = [replace(row, id=f"f{n}", name=f"Field {n}") for n, row in enumerate(lower)]
    return own_sheet(replace(rules, layout=(*UPPER, *lower), name=name))


def finished(rules, players=("Anna",), seed=0):
    match = replace(Match.new(Game.new(rules, players)), seed=seed)
    return played_out(match, seed)
