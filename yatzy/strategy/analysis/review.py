"""Splits a game's scores into the luck of each throw and the cost of each decision."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import overload

from yatzy.game import Enter, Game, TakeBack, Throw
from yatzy.game.moves import PadMove
from yatzy.strategy.players.champion import Champion, is_better
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.turn import Option

NOTICEABLE = 0.01  # points; a cheaper decision is no mistake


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

    @property
    def cost(self) -> float:
        return self.best.expected_total - self.made.expected_total

    @property
    def is_mistake(self) -> bool:
        return self.cost >= NOTICEABLE and self.for_the_win is None


@dataclass(frozen=True)
class Step:
    """A throw, with the holds it was made with, or an entry."""

    seat: int
    move: Throw | Enter
    before: Game
    after: Game
    decision: Decision | None  # None for a turn's first throw
    luck: float  # 0 for an entry
    expected_totals: tuple[float, ...]  # per seat, after the step


@dataclass(frozen=True)
class Account:
    """One seat's points: start + luck + skill = total."""

    luck: float
    skill: float  # never above 0
    given_away: float  # what the decisions cost, without those made for the win
    total: float  # the final score, or the expected one while the game is on


@dataclass(frozen=True)
class Review(Sequence[Account]):
    """A sequence of the seats' accounts, and the steps they add up from."""

    start: float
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

    def best_player(self, winners: tuple[int, ...]) -> tuple[int, int]:
        """Of two or more seats, the one that gave least away, and by how many whole points: less
        than the winner or, being a winner itself, than the next best."""
        best, *others = sorted(range(len(self)), key=lambda seat: self[seat].given_away)
        rival = next(seat for seat in others if best in winners or seat in winners)
        return best, round(self[rival].given_away - self[best].given_away)


class Reviewer:
    """Judges single moves and reviews whole games against the expert's play."""

    def __init__(self, expert: Expert, champion: Champion) -> None:
        self._expert, self._champion = expert, champion

    def review(self, game: Game) -> Review:
        steps = tuple(self._step(*standing) for standing in _standing_moves(game))
        accounts = []
        for seat, total in enumerate(self._expert.expected_totals(game)):
            own = [step for step in steps if step.seat == seat]
            decisions = [step.decision for step in own if step.decision]
            luck, skill = sum(step.luck for step in own), 0.0 - sum(d.cost for d in decisions)
            accounts.append(Account(float(luck), skill, _given_away(decisions), total))
        start = self._expert.expected_total(Game.new(game.rules, game.players).sheet)
        return Review(start, tuple(accounts), steps)

    def given_away(self, game: Game, seat: int) -> float:
        own = [
            (before, move) for before, move, _ in _standing_moves(game) if before.current == seat
        ]
        return _given_away([self.judge(before, move) for before, move in own if before.dice])

    def judge(self, before: Game, move: Throw | Enter) -> Decision:
        """A legal move after a throw."""
        expert = self._expert
        turn, totals = expert.turn_of(before), expert.moves(before)
        if isinstance(move, Throw):
            made = expert.space.keeps.index[tuple(sorted(before.dice[i] for i in before.held))]
        else:
            made = next(
                m
                for m in totals
                if turn.outcome(m) is not None and turn.option(m, 0).field == move.field
            )
        best = next(iter(totals))
        for_the_win = None
        if totals[made] < totals[best] and self._champion.sees_the_end(before):
            chances = self._champion.win_chances(before)
            if is_better(chances[made], chances[best]):
                for_the_win = ForTheWin(chances[made], chances[best])
        return Decision(
            turn.option(made, totals[made]), turn.option(best, totals[best]), for_the_win
        )

    def _step(self, before: Game, move: Throw | Enter, after: Game) -> Step:
        seat, totals = before.current, self._expert.expected_totals(after)
        decision = self.judge(before, move) if before.dice else None
        hoped = (
            decision.made.expected_total if decision else self._expert.expected_total(before.sheet)
        )
        luck = totals[seat] - hoped if isinstance(move, Throw) else 0.0
        return Step(seat, move, before, after, decision, luck, totals)


def require_throws(game: Game) -> None:
    if any(isinstance(move, PadMove) for move in game.moves):
        raise ThrowsMissing("this game was kept on the score pad, so its throws are missing")


def _given_away(decisions: list[Decision]) -> float:
    return float(sum(decision.cost for decision in decisions if not decision.for_the_win))


def _standing_moves(game: Game) -> Iterator[tuple[Game, Throw | Enter, Game]]:
    """The throws and the entries that were not taken back, between their two positions."""
    require_throws(game)
    for number, (before, after) in enumerate(pairwise(game.positions())):
        move, taken_back = game.moves[number], game.moves[number + 1 : number + 2] == (TakeBack(),)
        if isinstance(move, Throw | Enter) and not taken_back:
            yield before, move, after
