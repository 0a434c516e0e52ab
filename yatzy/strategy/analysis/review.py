"""Splits a game's scores into the luck of each throw and the cost of each decision."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import overload

from yatzy.advice.mistakes import AS_GOOD, MistakeKind
from yatzy.game import Enter, Game, Position, TakeBack, Throw
from yatzy.game.moves import is_pad_move
from yatzy.strategy.analysis.kinds import kind_of
from yatzy.strategy.analysis.outlook import number_of, outlook
from yatzy.strategy.players.amateurs import Amateur, PlayingStyle
from yatzy.strategy.players.champion import Champion, is_better
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.turn import Option

NOTICEABLE = 0.01  # points; a cheaper decision is no mistake
_HARD = 2  # points that the tempting move must lose for the best one to be a find
_SHORT_SIGHTED = PlayingStyle(later_turns=0.2, bonus=0.2, random_loss=0)

Costs = dict[MistakeKind | None, float]  # None stands for the mistakes of no kind


class ThrowsMissing(ValueError):
    """The game cannot be reviewed."""


@dataclass(frozen=True)
class ForTheWin:
    """The chance of winning after the move made, and after the one best for points."""

    made: float
    best: float


@dataclass(frozen=True)
class Decision:
    """A move that was made, beside the one with the best expected score."""

    made: Option
    best: Option
    for_the_win: ForTheWin | None = None  # set if it gave up points to be likelier to win
    kind: MistakeKind | None = None  # of a mistake, if it is of a named kind
    is_hard_find: bool = False  # the best move, where the tempting one is clearly worse
    is_forced: bool = False  # there was no other move

    @property
    def cost(self) -> float:
        return self.best.expected_total - self.made.expected_total

    @property
    def is_best(self) -> bool:
        """Whether it is as good as any, for the points or for the win."""
        return self.cost < AS_GOOD or self.for_the_win is not None

    @property
    def is_mistake(self) -> bool:
        return self.cost >= NOTICEABLE and self.for_the_win is None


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
        """The costliest first."""
        costs = [(s.decision.cost, s) for s in self.steps if s.decision and s.decision.is_mistake]
        return tuple(step for _, step in sorted(costs, key=lambda pair: -pair[0]))


class Reviewer:
    """Judges single moves and reviews whole games against the expert's play."""

    def __init__(self, expert: Expert, champion: Champion) -> None:
        self._expert, self._champion = expert, champion
        self.tempted = Amateur(expert, _SHORT_SIGHTED)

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
            given_away = _given_away(decisions)
            accounts.append(Account(start, float(luck), skill, given_away, total, *counts))
        return Review(starts[opening.current] - opening.sheet.head_start, tuple(accounts), steps)

    def costs_by_kind(self, game: Game, seat: int) -> Costs:
        own = [
            (before, move) for before, move, _ in _standing_moves(game) if before.current == seat
        ]
        return _by_kind(
            [self._cost(before, self._number(before, move)) for before, move in own if before.dice]
        )

    def judge(self, before: Position, move: Throw | Enter) -> Decision:
        """A legal move after a throw."""
        return self.assess(before, self._number(before, move))

    def assess(self, before: Position, made: int) -> Decision:
        decision, totals = self._cost(before, made), self._expert.moves(before)
        is_hard_find = (
            decision.cost < AS_GOOD
            and not _pays_most(before, decision.made)
            and decision.best.expected_total - totals[self.tempted.move(before)] >= _HARD
        )
        return replace(decision, is_hard_find=is_hard_find, is_forced=len(totals) == 1)

    def _number(self, before: Position, move: Throw | Enter) -> int:
        if isinstance(move, Enter):
            return number_of(self._expert, before, Option(0, move.field))
        return number_of(self._expert, before, Option(0, keep=before.kept))

    def losses(self, position: Position) -> dict[Option, float]:
        """What each option gives away; nothing if it is a sacrifice for the win."""
        options = self._expert.options(position)
        best, top = next(iter(options.items()))
        return {
            option: 0.0
            if self._for_the_win(position, move, best)
            else top.expected_total - option.expected_total
            for move, option in options.items()
        }

    def _cost(self, before: Position, made: int) -> Decision:
        expert = self._expert
        turn, totals = expert.turn_of(before), expert.moves(before)
        best = next(iter(totals))
        for_the_win = self._for_the_win(before, made, best) if totals[made] < totals[best] else None
        decision = Decision(
            turn.option(made, totals[made]), turn.option(best, totals[best]), for_the_win
        )
        if not decision.is_mistake:
            return decision
        kind = kind_of(before.rules, outlook(expert, before, best), outlook(expert, before, made))
        return replace(decision, kind=kind)

    def _for_the_win(self, position: Position, made: int, best: int) -> ForTheWin | None:
        if not self._champion.sees_the_end(position):
            return None
        chances = self._champion.win_chances(position)
        is_likelier = is_better(chances[made], chances[best])
        return ForTheWin(chances[made], chances[best]) if is_likelier else None

    def _step(self, before: Position, move: Throw | Enter, after: Position) -> Step:
        seat, totals = before.current, self._expert.expected_totals(after)
        decision = self.judge(before, move) if before.dice else None
        hoped = decision.made.expected_total if decision else self._expert.before_turn(before)
        luck = totals[seat] - hoped if isinstance(move, Throw) else 0.0
        return Step(seat, move, before, after, decision, luck, totals)


def require_throws(game: Game) -> None:
    if any(map(is_pad_move, game.moves)):
        raise ThrowsMissing("this game was kept on the score pad, so its throws are missing")


def _pays_most(position: Position, option: Option) -> bool:
    """Whether it is the entry with the most points, which nobody overlooks."""
    return 0 < position.choices.get(option.field or "", 0) == max(position.choices.values())


def _given_away(decisions: list[Decision]) -> float:
    return float(sum(decision.cost for decision in decisions if not decision.for_the_win))


def _by_kind(decisions: list[Decision]) -> Costs:
    costs: Costs = defaultdict(float)
    for decision in decisions:
        if decision.cost and not decision.for_the_win:
            costs[decision.kind] += decision.cost
    return dict(costs)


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
