"""A match: a game with its id, dates, seed, computer players and options."""

import os
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time

from yatzy.game.dice import fresh_seed, next_faces, seed_of_the_day
from yatzy.game.game import Game, setup_of
from yatzy.game.mode import Mark, Mode
from yatzy.game.moves import (
    Enter,
    Erase,
    Hold,
    IllegalMove,
    Move,
    Rename,
    Reprice,
    SetBonus,
    SetSaved,
    TakeBack,
    Throw,
    Write,
    is_pad_move,
)
from yatzy.game.series import Series
from yatzy.rules import RuleSet

LEVELS = ("beginner", "easy", "casual", "medium", "strong", "expert", "champion")
FIRST_DAY = date(1971, 1, 1)  # that a match can be dated to


@dataclass(frozen=True)
class Match:
    """A game and what is saved with it. Immutable: each move returns the next match."""

    id: str
    game: Game
    seed: int
    levels: tuple[str | None, ...]  # per seat: a computer's level, or None for a person
    started: datetime
    played: datetime  # the time of the last move that was no correction
    take_back: bool = False
    marks: frozenset[Mark] = frozenset()
    day: date | None = None  # set for a game of the day
    helped: frozenset[int] = frozenset()  # the seats that had a hint or the coach
    uncoached: frozenset[int] = frozenset()  # the seats that have declined the coach
    helpers: frozenset[int] = frozenset()  # the seats that see the hint after each throw
    is_dated: bool = False  # a paper game that is entered afterwards: no move changes `played`
    series: Series | None = None  # the first of a run of rematches names none

    @classmethod
    def new(
        cls,
        game: Game,
        *,
        levels: Iterable[str | None] | None = None,
        seed: int | None = None,
        take_back: bool = False,
        pad: bool = False,
        helpers: Iterable[int] = (),
    ) -> "Match":
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {reprlib.repr(game)}")
        levels = (None,) * len(game.players) if levels is None else tuple(levels)
        if len(levels) != len(game.players) or not set(levels) <= {None, *LEVELS}:
            known = ", ".join(LEVELS)
            raise ValueError(f"each seat needs None or one of {known}, not {reprlib.repr(levels)}")
        if pad and any(levels):
            raise ValueError("a computer cannot throw real dice")
        if not (helpers := frozenset(helpers)) <= set(range(len(levels))):
            raise ValueError(f"only a seat can have a helper, not {reprlib.repr(set(helpers))}")
        marks = [Mark.PAD] if pad else [] if seed is None else [Mark.SEEDED]
        seed, now = fresh_seed() if seed is None else seed, _now()
        options = take_back, frozenset(marks)
        return cls(fresh_id(), game, seed, levels, now, now, *options, helpers=helpers)

    @classmethod
    def of_the_day(cls, rules: RuleSet, player: str, day: date) -> "Match":
        return replace(cls.new(Game.new(rules, [player]), seed=seed_of_the_day(day)), day=day)

    @property
    def mode(self) -> Mode:
        return Mode.of(self.marks, self.day)

    @property
    def setup(self) -> tuple[object, ...]:
        """What is equal in all states of one match."""
        game = self.game
        levels = self.levels[: len(game.setup.players)]
        return game.setup, levels, self.seed, self.mode, self.day

    @property
    def people(self) -> list[str]:
        """The names of those who are no computers."""
        seats = zip(self.game.players, self.levels, strict=True)
        return [name for name, level in seats if not level]

    @property
    def computer_to_move(self) -> str | None:
        """The level of the computer whose turn it is, if it is one's."""
        return None if self.game.is_over else self.levels[self.game.current]

    @property
    def can_take_back(self) -> bool:
        """Whether the last entry may be undone, or on the score pad the last step."""
        if self.mode.has_real_dice:
            return self.game.can_take_back
        return self.take_back and self.person_just_entered

    @property
    def person_just_entered(self) -> bool:
        """Whether the last move was an entry, and not a computer's."""
        entry = self.game.last_entry
        by_person = entry is not None and self.levels[entry.seat] is None
        return by_person and isinstance(self.game.moves[-1], Enter)

    def can_rank(self, seat: int) -> bool:
        """Whether this seat's total may be a high score."""
        on_their_own = self.levels[seat] is None and seat not in self.helped | self.game.left
        from_blank = self.game.setup.position.is_blank
        return on_their_own and from_blank and self.mode.can_rank(self.marks - {Mark.HELPED})

    def permits(self, move: Move) -> bool:
        """Whether this kind of move is allowed in this match."""
        real_dice = self.mode.has_real_dice
        if isinstance(move, TakeBack):
            return self.take_back or real_dice
        if is_pad_move(move):
            return real_dice
        return not (real_dice and isinstance(move, Throw | Hold))

    def play(self, move: Move) -> "Match":
        if not self.permits(move) or (isinstance(move, TakeBack) and not self.can_take_back):
            raise IllegalMove("this match does not allow that move now")
        game = self.game.play(move)
        count = len(game.players)  # a latecomer may have joined, or been taken back
        return replace(
            self,
            game=game,
            levels=(*self.levels, None)[:count],
            helped=self.helped - {count},
            uncoached=self.uncoached - {count},
            helpers=self.helpers - {count},
            played=self.played if self.is_dated or self._is_correction(move) else _now(),
        )

    def next_throw(self) -> Throw:
        return Throw(next_faces(self.seed, self.game.position))

    def dated(self, day: date) -> "Match":
        """A score pad's match as played on that day, whenever its entries are made."""
        now = _now()
        today = now.astimezone().date()
        if not self.mode.has_real_dice:
            raise ValueError("only a game on the score pad can be given a date")
        if not FIRST_DAY <= day <= today:
            raise ValueError(f"the date must be from {FIRST_DAY} to today, not {day}")
        # Noon stays on its day when the clocks change, and in most other time zones.
        return self._dated_at(now if day == today else datetime.combine(day, time(12)))

    def marked(self, mark: Mark) -> "Match":
        """With one more mark. Marked as helped, every seat counts as helped."""
        helped = frozenset(range(len(self.levels))) if mark is Mark.HELPED else self.helped
        return replace(self, marks=self.marks | {mark}, helped=helped)

    def with_help(self, seat: int) -> "Match":
        return replace(self, marks=self.marks | {Mark.HELPED}, helped=self.helped | {seat})

    def with_marks_of(self, other: "Match") -> "Match":
        """This match with the marks, help and take-back option of another state of it added."""
        return replace(
            self,
            marks=self.marks | other.marks,
            helped=self.helped | {seat for seat in other.helped if seat < len(self.levels)},
            take_back=self.take_back or other.take_back,
        )

    def rematch(self) -> "Match":
        """A new match for those who stayed, in the same columns. The next player starts."""
        game = self.game
        seats = sorted(game.playing)
        if all(self.levels[seat] for seat in seats):  # nobody wants to watch the computers
            seats = list(range(len(game.players)))
        starter = next((seat for seat in seats if seat > game.starter), seats[0])
        players = tuple(game.players[seat] for seat in seats)
        head_start = [game.sheets[seat].head_start for seat in seats]
        match = Match.new(
            Game.set_up(setup_of(game.rules, players, None, seats.index(starter), head_start)),
            levels=[self.levels[seat] for seat in seats],
            take_back=self.take_back,
            pad=self.mode.has_real_dice,
            helpers=[new for new, seat in enumerate(seats) if seat in self.helpers],
        )
        series = self.series or Series(self.id)
        if series.plan or len(seats) > 1:
            match = replace(match, series=series._replace(number=series.number + 1))
        return match._dated_at(self.played) if self.is_dated else match

    def _dated_at(self, moment: datetime) -> "Match":
        moment = moment.astimezone(UTC)
        return replace(self, started=moment, played=moment, is_dated=True)

    def _is_correction(self, move: Move) -> bool:
        """Whether a move leaves `played` alone: a correction, or any move after the game's end."""
        game = self.game
        overwrites = isinstance(move, Write) and move.field in game.sheets[move.seat].entries
        corrects = overwrites or isinstance(move, Erase | Rename | SetSaved | TakeBack)
        corrects = corrects or isinstance(move, Reprice | SetBonus)
        return corrects or game.is_over or game.was_reopened


def fresh_id() -> str:
    return os.urandom(16).hex()


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
