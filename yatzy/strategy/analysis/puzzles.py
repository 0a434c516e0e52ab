"""Finds positions worth practising: one move is clearly best, and a tempting one clearly wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf, log
from random import Random

from yatzy.advice.mistakes import AS_GOOD, MistakeKind
from yatzy.advice.verdict import Option
from yatzy.game import Position
from yatzy.strategy.advisor import Advisor
from yatzy.strategy.analysis import habits

CLEARLY_WRONG = 1.5  # points that the tempting move loses at least
_ABSURD = 10  # and at most: a move that loses more tempts nobody
LEAST_LEAD = 0.5  # points by which the right move beats every wrong one

# Counted in positions looked at, so that a seed gives the same puzzle on every computer.
_CHOOSY, _HURRIED = 40, 6  # until then, only the kind and the lead asked for will do
_PATIENCE = 1500  # then a kind is taken not to occur under these rules
_TURNS_PER_SHEET = 4  # a sheet's turn is solved once, and more dice for it cost little
_NEAR = log(1.5)  # between a lead and the one asked for
_SLIP = 1.5  # points that a move in the games searched may give away
_OF_THE_LAST_THROW = (MistakeKind.EARLY_CHANCE, MistakeKind.CHEAP_ENTRY, MistakeKind.WRONG_SCRATCH)


@dataclass(frozen=True)
class Puzzle:
    """A position after a throw, and the wrong move that it invites."""

    position: Position
    tempting: Option
    kind: MistakeKind
    lead: float  # of the best move over the best wrong one; the smaller, the harder


def find_puzzle(
    advisor: Advisor,
    rng: Random,
    lead: float,
    kind: MistakeKind,
    strict: bool = False,
    hurry: bool = False,
) -> Puzzle | None:
    """A puzzle with about this lead, and of this kind if one is found soon or `strict` is set.

    In a `hurry` it takes nearly the first that it finds.
    """
    choosy = _HURRIED if hurry else _CHOOSY
    found, distance = None, (True, inf)  # whether of another kind, and how far off in its lead
    for count, (position, options) in enumerate(islice(_positions(advisor, rng, kind), _PATIENCE)):
        if found and (count >= choosy or distance <= (False, _NEAR)):
            break
        own_lead = _cost(options, _least_wrong(options) or options[0])
        if own_lead < LEAST_LEAD:
            continue
        off = abs(log(own_lead / lead))
        if (False, off) >= distance:
            continue  # before asking for a kind, which is the slow part
        tried = habits.LEADING_TO[kind] if strict or count < choosy else habits.ALL
        tempting = _tempting(position, options, tried)
        if tempting and (its_kind := advisor.assess(position, tempting).kind):
            is_other = its_kind is not kind
            if (is_other, off) < distance and not (strict and is_other):
                found, distance = Puzzle(position, tempting, its_kind, own_lead), (is_other, off)
    return found


def wrong_move(advisor: Advisor, position: Position) -> Option | None:
    """The wrong move to set beside a right one: a tempting one, or else the least wrong."""
    options = advisor.options(position)
    return _tempting(position, options, habits.ALL) or _least_wrong(options)


def _positions(
    advisor: Advisor, rng: Random, kind: MistakeKind
) -> Iterator[tuple[Position, list[Option]]]:
    """Without end, the positions of good players' games, each from a random round on."""
    # The need to scratch comes late.
    earliest = len(advisor.rules.fields) * 3 // 4 if kind is MistakeKind.WRONG_SCRATCH else 1
    while True:
        position = Position.opening(advisor.rules, [{}])
        first_round = rng.randrange(earliest, len(advisor.rules.fields))
        while not position.is_over:
            if kind in _OF_THE_LAST_THROW:  # which a player with saved throws seldom comes to
                position = Position.solo(position.sheet)
            start, is_searched = position, position.round >= first_round
            for _ in range(_TURNS_PER_SHEET if is_searched else 1):
                position = start
                while position is start or position.dice:
                    position = position.throw(tuple(rng.randint(1, 6) for _ in position.free))
                    options = advisor.options(position)
                    if is_searched:
                        yield position.released(), options
                    position = _play_on(position, options, rng)


def _play_on(position: Position, options: list[Option], rng: Random) -> Position:
    """Mostly the best move, and now and then a slip."""
    option = rng.choice([options[0], rng.choice([o for o in options if _cost(options, o) < _SLIP])])
    return (
        position.enter(option.field) if option.field else position.hold(option.positions(position))
    )


def _tempting(
    position: Position, options: list[Option], tried: Iterable[habits.Habit]
) -> Option | None:
    """Of the clearly wrong moves that these habits suggest, the least wrong."""
    plays = {play for habit in tried for play in habit(position)}
    suggested = (option for option in options if (option.field or option.keep) in plays)
    return next(
        (each for each in suggested if CLEARLY_WRONG <= _cost(options, each) <= _ABSURD), None
    )


def _least_wrong(options: list[Option]) -> Option | None:
    return next((option for option in options if _cost(options, option) > AS_GOOD), None)


def _cost(options: list[Option], option: Option) -> float:
    return options[0].expected_total - option.expected_total
