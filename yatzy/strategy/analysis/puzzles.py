"""Finds positions worth practising: one move is clearly best, and a tempting one clearly wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import log
from random import Random

from yatzy.game import Game
from yatzy.game.mistakes import MistakeKind
from yatzy.strategy.advisor import Advisor
from yatzy.strategy.analysis.comparison import AS_GOOD
from yatzy.strategy.turn import Option

CLEARLY_WRONG = 1.5  # points that the tempting move loses at least
LEAST_LEAD = 0.4  # points by which the right move beats every wrong one

# Counted in positions looked at, so that a seed gives the same puzzle on every computer.
_CHOOSY = 60  # until then, only the kind and the lead asked for will do
_PATIENCE = 2500  # then a kind is taken not to occur under these rules
_TURNS_PER_SHEET = 6  # a sheet's turn is solved once, and more dice for it cost little
_NEAR = log(1.5)


@dataclass(frozen=True)
class Puzzle:
    """A position after a throw, and the wrong move that it invites."""

    game: Game
    tempting: Option
    kind: MistakeKind
    lead: float  # of the best move over the best wrong one; the smaller, the harder


def find_puzzle(
    advisor: Advisor,
    rng: Random,
    lead: float,
    kind: MistakeKind | None = None,
    strict: bool = False,
) -> Puzzle | None:
    """A puzzle with about this lead, and of this kind if one is found soon or `strict` is set."""

    def distance(puzzle: Puzzle) -> tuple[bool, float]:
        return kind not in (None, puzzle.kind), abs(log(puzzle.lead / lead))

    nearest = None
    for count, game in enumerate(islice(_positions(advisor, rng), _PATIENCE)):
        for puzzle in _puzzles_in(advisor, game):
            if puzzle.kind is kind or not strict:
                nearest = min(nearest or puzzle, puzzle, key=distance)
        if nearest and (count >= _CHOOSY or distance(nearest) <= (False, _NEAR)):
            break
    return nearest


def wrong_move(advisor: Advisor, game: Game) -> Option | None:
    """The wrong move to set beside a right one: a tempting one, or else the least wrong."""
    options = advisor.options(game)
    candidates = (*_tempting(advisor, game, options), *options)
    return next((each for each in candidates if _cost(options, each) >= AS_GOOD), None)


def _positions(advisor: Advisor, rng: Random) -> Iterator[Game]:
    """Positions without end from the medium level's games, from a random round on."""
    blank = Game.new(advisor.rules, ["Player"])
    skipped = rng.randrange(len(advisor.rules.fields) - 1)
    while True:
        game = blank
        while not game.is_over:
            sheet_before = game
            for _ in range(1 if skipped else _TURNS_PER_SHEET):
                *positions, game = _turn(advisor, sheet_before, rng)
                yield from () if skipped else positions
            skipped = max(0, skipped - 1)


def _turn(advisor: Advisor, game: Game, rng: Random) -> Iterator[Game]:
    """The position after each throw, with no die held, and then the one after the entry."""
    while True:
        game = game.throw([rng.randint(1, 6) for _ in game.free])
        yield replace(game, held=frozenset())
        option = advisor.choose(game, "medium")
        if option.field:
            yield game.enter(option.field)
            return
        game = game.hold(option.positions(game))


def _puzzles_in(advisor: Advisor, game: Game) -> Iterator[Puzzle]:
    options = advisor.options(game)
    lead = next((cost for each in options if (cost := _cost(options, each)) >= AS_GOOD), 0)
    if lead < LEAST_LEAD:
        return
    for tempting in dict.fromkeys(_tempting(advisor, game, options)):
        is_wrong = _cost(options, tempting) >= CLEARLY_WRONG
        if is_wrong and (kind := advisor.assess(game, tempting).kind):
            yield Puzzle(game, tempting, kind, lead)


def _tempting(advisor: Advisor, game: Game, options: list[Option]) -> Iterator[Option]:
    """What people play who look no further than this turn."""
    yield advisor.tempting(game)
    yield advisor.choose(game, "easy")


def _cost(options: list[Option], option: Option) -> float:
    return options[0].expected_total - option.expected_total
