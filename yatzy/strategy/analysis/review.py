"""Splits a game's scores into the luck of each throw and the cost of each decision."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import overload

from yatzy.advice.mistakes import MistakeKind
from yatzy.advice.verdict import Decision, Option
from yatzy.game import Enter, Game, Position, TakeBack, Throw
from yatzy.game.moves import is_pad_move
from yatzy.strategy.analysis.judge import Judge
from yatzy.strategy.analysis.outlook import number_of
from yatzy.strategy.players.expert import Expert

Costs = dict[MistakeKind | None, float]  # None stands for the mistakes of no kind


class ThrowsMissing(ValueError):
    """The game cannot be reviewed."""


@dataclass(frozen=True)
class Step:
    """A throw, with the holds it was made with, or an entry."""

    seat: int
    move: Throw | Enter
    before: Position
    after: Position
    decision: Decision | None  # None for a turn's first throw
    luck: float  # 0 for an entry
    expected_totals: tuple[float, ...]  # per seat, after the step


@dataclass(frozen=True)
class Account:
    """One seat's points: start + luck + skill = total."""

    start: float  # the expected total before the first move, with any head start
    luck: float
    skill: float  # never above 0
    given_away: float  # what the decisions cost, without those made for the win
    total: float  # the final score, or the expected one while fields are open
    decisions: int = 0  # the moves where there was a choice
    best_moves: int = 0  # of those
    hard_finds: int = 0  # of those


@dataclass(frozen=True)
class Review(Sequence[Account]):
    """A sequence of the seats' accounts, and the steps they add up from."""

    start: float  # the first player's, without a head start; on blank sheets, everybody's
    accounts: tuple[Account, ...]
    steps: tuple[Step, ...]

    @overload
    def __getitem__(self, seat: int) -> Account: ...
    @overload
    def __getitem__(self, seat: slice) -> Sequence[Account]: ...
    def __getitem__(self, seat: int | slice) -> Account | Sequence[Account]:
        return self.accounts[seat]

    def __len__(self) -> int:
        return len(self.accounts)

    @property
    def mistakes(self) -> tuple[Step, ...]:
        """The steps that were mistakes, the costliest first."""
        costs = [(s.decision.loss, s) for s in self.steps if s.decision and s.decision.is_mistake]
        return tuple(step for _, step in sorted(costs, key=lambda pair: -pair[0]))


class Reviewer:
    """Reviews whole games, move by move."""

    def __init__(self, expert: Expert, judge: Judge) -> None:
        self._expert, self._judge = expert, judge

    def review(self, game: Game) -> Review:
        steps = tuple(self._step(*standing) for standing in _standing_moves(game))
        opening, accounts = game.setup.position, []
        starts, totals = map(self._expert.expected_totals, (opening, game.position))
        for seat, (start, total) in enumerate(zip(starts, totals, strict=True)):
            own = [step for step in steps if step.seat == seat]
            decisions = [step.decision for step in own if step.decision]
            luck, skill = sum(step.luck for step in own), 0.0 - sum(d.cost for d in decisions)
            if seat in game.left:  # perhaps in mid-turn, with a throw that has been counted
                total = start + luck + skill
            free = [decision for decision in decisions if not decision.is_forced]
            counts = len(free), sum(d.is_best for d in free), sum(d.is_hard_find for d in free)
            given_away = float(sum(decision.given_away for decision in decisions))
            accounts.append(Account(start, float(luck), skill, given_away, total, *counts))
        return Review(starts[opening.current] - opening.sheet.head_start, tuple(accounts), steps)

    def costs_by_kind(self, game: Game, seat: int) -> Costs:
        costs: Costs = defaultdict(float)
        for before, move, _ in _standing_moves(game):
            if before.current != seat or not before.dice:
                continue
            made = self._number(before, move)
            if made != self._expert.move(before):  # which spares most endgames being worked out
                decision = self._judge.assess(before, made)
                costs[decision.kind] += decision.given_away
        return {kind: cost for kind, cost in costs.items() if cost}

    def judge(self, before: Position, move: Throw | Enter) -> Decision:
        """The decision for a legal move after a throw."""
        return self._judge.assess(before, self._number(before, move))

    def _number(self, before: Position, move: Throw | Enter) -> int:
        if isinstance(move, Enter):
            return number_of(self._expert, before, Option(0, move.field))
        return number_of(self._expert, before, Option(0, keep=before.kept))

    def _step(self, before: Position, move: Throw | Enter, after: Position) -> Step:
        seat, totals = before.current, self._expert.expected_totals(after)
        decision = self.judge(before, move) if before.dice else None
        hoped = decision.made.expected_total if decision else self._expert.before_turn(before)
        luck = totals[seat] - hoped if isinstance(move, Throw) else 0.0
        return Step(seat, move, before, after, decision, luck, totals)


def require_throws(game: Game) -> None:
    if any(map(is_pad_move, game.moves)):
        raise ThrowsMissing("this game was kept on the score pad, so its throws are missing")


def _standing_moves(game: Game) -> list[tuple[Position, Throw | Enter, Position]]:
    """The throws and the entries that were not taken back, between their two positions."""
    require_throws(game)
    standing: list[tuple[Position, Throw | Enter, Position]] = []
    for move, (before, after) in zip(game.moves, pairwise(game.positions()), strict=True):
        if isinstance(move, Throw | Enter):
            standing.append((before, move, after))
        elif isinstance(move, TakeBack) and after.sheets != before.sheets:
            standing.pop()
    return standing
