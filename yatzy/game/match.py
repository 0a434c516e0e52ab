"""A match: a game with its id, dates, seed, computer players and options."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from yatzy.game.dice import fresh_seed, next_faces, seed_of_the_day
from yatzy.game.mode import Mark, Mode
from yatzy.game.moves import Hold, IllegalMove, Move, PadMove, TakeBack, Throw
from yatzy.game.state import Game
from yatzy.rules import RuleSet

LEVELS = ("easy", "medium", "expert", "champion")


@dataclass(frozen=True)
class Match:
    """A game and what is saved with it. Immutable: each move returns the next match."""

    id: str
    game: Game
    seed: int
    levels: tuple[str | None, ...]  # per seat: a computer's level, or None for a person
    started: datetime
    played: datetime  # the time of the last move
    take_back: bool = False
    marks: frozenset[Mark] = frozenset()
    day: date | None = None  # set for a game of the day

    @classmethod
    def new(
        cls,
        game: Game,
        *,
        levels: Iterable[str | None] | None = None,
        seed: int | None = None,
        take_back: bool = False,
        pad: bool = False,
    ) -> "Match":
        levels = (None,) * len(game.players) if levels is None else tuple(levels)
        if len(levels) != len(game.players) or not set(levels) <= {None, *LEVELS}:
            raise ValueError(f"each seat needs None or one of {', '.join(LEVELS)}, not {levels}")
        if pad and any(levels):
            raise ValueError("a computer cannot throw real dice")
        marks = [Mark.PAD] if pad else [] if seed is None else [Mark.SEEDED]
        seed, now = fresh_seed() if seed is None else seed, _now()
        return cls(fresh_id(), game, seed, levels, now, now, take_back, frozenset(marks))

    @classmethod
    def of_the_day(cls, rules: RuleSet, player: str, day: date) -> "Match":
        return replace(cls.new(Game.new(rules, [player]), seed=seed_of_the_day(day)), day=day)

    @property
    def mode(self) -> Mode:
        return Mode.of(self.marks, self.day)

    @property
    def computer_to_move(self) -> str | None:
        """The level of the computer whose turn it is, if it is one's."""
        return None if self.game.is_over else self.levels[self.game.current]

    @property
    def can_take_back(self) -> bool:
        """Whether the last entry may be undone. A computer's never may."""
        entry = self.game.last_entry
        by_person = entry is not None and self.levels[entry.seat] is None
        return self.permits(TakeBack()) and self.game.can_take_back and by_person

    def permits(self, move: Move) -> bool:
        """Whether this kind of move is allowed in this match."""
        real_dice = self.mode.has_real_dice
        if isinstance(move, TakeBack):
            return self.take_back or real_dice
        if isinstance(move, PadMove):
            return real_dice
        return not (real_dice and isinstance(move, Throw | Hold))

    def play(self, move: Move) -> "Match":
        if not self.permits(move) or (isinstance(move, TakeBack) and not self.can_take_back):
            raise IllegalMove("this match does not allow that move now")
        return replace(self, game=self.game.play(move), played=_now())

    def next_throw(self) -> Throw:
        return Throw(next_faces(self.seed, self.game))

    def marked(self, mark: Mark) -> "Match":
        return replace(self, marks=self.marks | {mark})

    def rematch(self) -> "Match":
        """A new match with the same players and options, in which the next player starts."""
        players, levels = self.game.players, self.levels
        return Match.new(
            Game.new(self.game.rules, players[1:] + players[:1]),
            levels=levels[1:] + levels[:1],
            take_back=self.take_back,
            pad=self.mode.has_real_dice,
        )


def fresh_id() -> str:
    return os.urandom(16).hex()


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
