"""Play to win: the same turn, with each outcome valued by its chance of first place."""

from typing import NamedTuple

import numpy as np

from yatzy.advice.accuracy import accuracy
from yatzy.advice.verdict import is_likelier
from yatzy.game import Position
from yatzy.rules import RuleSet
from yatzy.strategy.analysis.chances import Chances, winning_shares, with_gains
from yatzy.strategy.players.recent_turns import RecentTurns
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.turn import Turn

# The exact prospects of all sheets must be found within one decision. Their cost is about the
# number of states ahead times the number of keeps; a clock would make the play irreproducible.
_BUDGET = 1_800_000
_SCALE = 1024  # brings chances into the range where a turn tells values apart best


class _Standing(NamedTuple):
    state: int
    total: int
    column: int  # of several, the one that has the last open field
    times: int


class Champion:
    """The level that plays as the expert until the end is near, and then to win."""

    def __init__(self, rules: RuleSet, chances: Chances) -> None:
        self._expert, self._endgame = chances.expert, chances.endgame
        self._rounds = accuracy(rules).champion_rounds
        self._turns = RecentTurns(16)

    def sees_the_end(self, position: Position) -> bool:
        """Whether there is a rival, and the end is near enough to work out exactly."""
        space, sheets = self._expert.space, [position.sheets[seat] for seat in position.playing]
        if len(sheets) < 2:
            return False
        if self._rounds is not None:
            return max(sheet.open_count for sheet in sheets) <= self._rounds
        ahead = sum(space.count_ahead(space.of(sheet)) for sheet in sheets)
        return ahead * len(space.keeps.all) <= _BUDGET

    def move(self, position: Position) -> int:
        """Of the moves most likely to win, the one with the best expected score."""
        by_score = list(self._expert.moves(position))
        if not self.sees_the_end(position):
            return by_score[0]
        chances = self.win_chances(position)
        best = max(chances.values())
        return next(move for move in by_score if not is_likelier(best, chances[move]))

    def win_chances(self, position: Position) -> dict[int, float]:
        """After each move, if the rest of this turn is played to win and all others for score."""
        standings = self._standings(position)
        turn = self._turns.get(self._solve_turn, *standings)
        offset = standings[0].column * len(self._expert.space.entries.outcomes)
        return {
            move + offset * (turn.outcome(move) is not None): worth / _SCALE
            for move, worth in turn.moves(position.dice, position.throws_left).items()
        }

    def winning_field(self, position: Position, move: int) -> str:
        """The row whose entries raise the chance of winning most after this hold."""
        own, *rivals = standings = self._standings(position)
        ends = self._turns.get(self._solve_turn, *standings).ends(move, position.throws_left)
        wins = self._outcome_chances(own, tuple(rivals))[ends.saved, ends.outcomes]
        raised = ends.chances * (wins - ends.chances @ wins).clip(0)
        fields: list[int] = self._expert.space.entries.fields[ends.outcomes].tolist()
        return position.rules.one_column.fields[
            max(fields, key=np.bincount(fields, raised).__getitem__)
        ]

    def _standings(self, position: Position) -> list[_Standing]:
        """The standing of each who still plays, the player to move first."""
        seats = (position.current, *(seat for seat in position.playing if seat != position.current))
        standings = []
        for seat in seats:
            sheet, saved = position.sheets[seat], position.saved_throws[seat]
            at, column = max(enumerate(sheet.columns), key=lambda each: each[1].open_count)
            state = self._expert.space.of(column, saved)
            standings.append(_Standing(state, sheet.total, at, position.rules.columns[at]))
        return standings

    def _solve_turn(self, own: _Standing, *rivals: _Standing) -> Turn:
        worth = _SCALE * self._outcome_chances(own, rivals)
        return Turn(self._expert.space, np.array([own.state]), worth[:, :, None])

    def _outcome_chances(self, own: _Standing, rivals: tuple[_Standing, ...]) -> Floats:
        """The chance of winning after each outcome of this turn, by the throws that it saves."""
        space, states = self._expert.space, np.array([own.state])
        possible = space.entries.in_turn(space.open_bits(states))[:, 0]
        places, gain = (each[possible, 0] for each in space.after(states))
        layers = int(space.throws(states)[0]) if space.rules.saves_throws else 1
        following = np.arange(layers)[:, None] * space.size + places
        later = self._endgame.prospects(np.append([rival.state for rival in rivals], following))
        theirs = [
            np.append(np.zeros(r.total), _times(p, r.times))
            for r, p in zip(rivals, later, strict=False)
        ]
        ours = _times(with_gains(later[len(rivals) :], np.tile(gain, layers)), own.times)
        shares = winning_shares(theirs, own.total + ours.shape[1])[own.total :]
        chances = np.zeros((layers, len(possible)))
        chances[:, possible] = (ours @ shares).reshape(layers, -1)
        return chances


def _times(chances: Floats, factor: int) -> Floats:
    """Distributions of points along the last axis, with each number of points multiplied."""
    spread = np.zeros((*chances.shape[:-1], chances.shape[-1] * factor))
    spread[..., ::factor] = chances
    return spread
