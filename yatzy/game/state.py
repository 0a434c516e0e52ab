"""The game: its rules, its players, its moves, and the position they lead to."""

import reprlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from yatzy.game.moves import (
    Enter,
    Erase,
    Hold,
    IllegalMove,
    Join,
    Leave,
    Move,
    Rename,
    SetSaved,
    Show,
    TakeBack,
    Throw,
    Write,
)
from yatzy.game.names import MAX_PLAYERS, BadName, checked_name, checked_names, name_key
from yatzy.game.sheet import Sheet
from yatzy.rules import FACES, Dice, RuleSet
from yatzy.rules.rule_set import are_faces, is_whole

T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    """The points that a player wrote into a field, and the dice they came from."""

    seat: int
    field: str
    points: int
    dice: Dice  # empty if written on the score pad without dice


class Setup(NamedTuple):
    """How a game began. No move changes it."""

    players: tuple[str, ...]
    starter: int = 0
    # A score pad of record version 1: its rounds start at the first seat, whoever scored first,
    # and typed dice are lost when a correction passes the turn.
    fixed_turns: bool = False


class _TypedFor(NamedTuple):
    """Score pad: how things stood when the dice were typed. Corrections leave it alone."""

    seat: int
    open_count: int
    waiting: frozenset[int]  # all who had yet to score in that round


@dataclass(frozen=True, repr=False)
class Game:
    """Rules, players and moves, and the position they lead to.

    Immutable: each move returns the next game, or raises IllegalMove.
    """

    rules: RuleSet
    setup: Setup
    players: tuple[str, ...]
    sheets: tuple[Sheet, ...]
    saved_throws: tuple[int, ...]  # by seat; one that is spent goes at once
    starter: int  # the seat that opens each round
    left: frozenset[int] = frozenset()  # the seats of those who have left
    moves: tuple[Move, ...] = ()
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    throws_made: int = 0  # in this turn, saved ones included
    last_entry: Entry | None = None
    was_reopened: bool = False  # it had ended, and an entry was erased or taken back
    _typed_for: _TypedFor | None = None
    _before_step: "Game | None" = field(default=None, compare=False)
    _before_typing: "Game | None" = field(default=None, compare=False)

    @classmethod
    def new(cls, rules: RuleSet, players: Iterable[str]) -> "Game":
        if not isinstance(rules, RuleSet):
            example = 'such as yatzy.ruleset("german")'
            raise TypeError(f"the rules must be a RuleSet, {example}, not {reprlib.repr(rules)}")
        if not isinstance(players, Iterable):
            raise TypeError(f"the players must be a list of names, not {reprlib.repr(players)}")
        return cls.set_up(rules, Setup(checked_names(players)))

    @classmethod
    def set_up(cls, rules: RuleSet, setup: Setup) -> "Game":
        """A new game for players whose names have been checked."""
        count = len(setup.players)
        if not 0 <= setup.starter < count:
            raise ValueError(f"there is no seat {reprlib.repr(setup.starter)} to start")
        sheets = (Sheet.blank(rules),) * count
        return cls(rules, setup, setup.players, sheets, (0,) * count, setup.starter)

    def __repr__(self) -> str:
        return f"<Game {self.rules.id} {list(self.players)} after {len(self.moves)} moves>"

    @property
    def start(self) -> "Game":
        """This game before its first move."""
        return Game.set_up(self.rules, self.setup)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats of those who have not left, in the order of their turns."""
        seats = (*range(self.starter, len(self.players)), *range(self.starter))
        return tuple(seat for seat in seats if seat not in self.left) if self.left else seats

    @cached_property
    def current(self) -> int:
        """The seat to move: from the starter on, the first of those with the most open fields."""
        if self._typed_for:
            return self._typed_for.seat
        return max(self.playing, key=lambda seat: self.sheets[seat].open_count)

    @property
    def sheet(self) -> Sheet:
        """The sheet of the player to move."""
        return self.sheets[self.current]

    @property
    def round(self) -> int:
        """Counted from 1."""
        return len(self.rules.fields) + 1 - max(1, self.sheet.open_count)

    @property
    def is_over(self) -> bool:
        return self.sheet.open_count == 0

    @property
    def places(self) -> tuple[int | None, ...]:
        """By seat, from 1, as the totals stand. Equal totals share one; who has left has none."""
        totals = {seat: self.sheets[seat].total for seat in self.playing}
        return tuple(
            1 + sum(total > totals[seat] for total in totals.values()) if seat in totals else None
            for seat in range(len(self.players))
        )

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.is_over:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def throws_left(self) -> int:
        """In this turn, with the throws that the player has saved."""
        if self.is_over:
            return 0
        return max(0, self.rules.throws - self.throws_made) + self.saved_throws[self.current]

    @property
    def next_throw_is_saved(self) -> bool:
        """Whether throwing again would spend a saved throw."""
        return self.throws_made >= self.rules.throws and self.throws_left > 0

    @property
    def free(self) -> tuple[int, ...]:
        """The positions of the dice that the next throw would move."""
        return tuple(i for i in range(self.rules.dice_count) if i not in self.held)

    @property
    def can_throw(self) -> bool:
        return self.throws_left > 0 and bool(self.free)

    @property
    def can_hold(self) -> bool:
        return self.throws_made > 0 and self.throws_left > 0

    @property
    def can_take_back(self) -> bool:
        return (self._before_typing or self._before_step) is not None

    @property
    def choices(self) -> dict[str, int]:
        """The fields that may be entered now, with their points, zeros included."""
        return self.rules.choices(self.sheet.entries, self.dice) if self.dice else {}

    @property
    def must_scratch(self) -> bool:
        return self.throws_made > 0 and not self.throws_left and not any(self.choices.values())

    @property
    def is_joker(self) -> bool:
        return bool(self.rules.is_joker(self.rules.open_bits(self.sheet.entries), self.dice))

    @property
    def earns_extra(self) -> bool:
        return self.rules.earns_extra(self.sheet.entries, self.dice)

    def can_leave(self, seat: int) -> bool:
        """Whether this player still has turns to play, and somebody else would stay."""
        playing = self.playing
        return seat in playing and len(playing) > 1 and self.sheets[seat].open_count > 0

    @property
    def has_room(self) -> bool:
        """Whether a latecomer could get a column."""
        return len(self.players) < MAX_PLAYERS and not self.is_over

    def throws_allowed(self, seat: int) -> int:
        """How many throws this player's turn may take in all."""
        spent = max(0, self.throws_made - self.rules.throws) if seat == self.current else 0
        return self.rules.throws + self.saved_throws[seat] + spent

    def most_saved(self, seat: int) -> int:
        """How many throws this player can have saved by now."""
        turns = len(self.rules.fields) - self.sheets[seat].open_count
        return turns * (self.rules.throws - 1) if self.rules.saves_throws else 0

    def choices_of(self, seat: int) -> dict[str, int]:
        """Score pad: the `choices` that this player would have with the dice that lie."""
        if not self.dice or seat in self.left:
            return {}
        return self.rules.choices(self.sheets[seat].entries, self.dice)

    def may_have_thrown(self, seat: int) -> bool:
        """Score pad: whether the typed dice may be this player's, who has yet to score."""
        return seat in self._typed_for.waiting if self._typed_for else seat == self.current

    def writable(self, seat: int, field: str) -> list[Write]:
        """Everything that the score pad may write into one cell."""
        rules, entries = self.rules, self.sheets[seat].entries
        if field not in entries and not rules.in_turn(rules.open_bits(entries)) & rules.bits(
            [field]
        ):
            return []
        plain = [Write(seat, field, points) for points in rules.possible_points(field)]
        if field == "yatzy":
            return plain
        yatzys = [(face,) * rules.dice_count for face in FACES]
        extras = {
            rules.field(field).score(dice, joker=True)
            for dice in yatzys
            if rules.earns_extra(entries, dice)
        }
        return plain + [Write(seat, field, points, extra=True) for points in sorted(extras)]

    def throw(self, faces: Iterable[int]) -> "Game":
        """Throw the dice not held; `faces` is what they come to show, left to right."""
        return self.play(Throw(_numbers(faces)))

    def hold(self, positions: Iterable[int]) -> "Game":
        """Hold exactly the dice at these positions."""
        return self.play(Hold(frozenset(_numbers(positions))))

    def enter(self, field: str) -> "Game":
        return self.play(Enter(field))

    def take_back(self) -> "Game":
        return self.play(TakeBack())

    def play(self, move: Move) -> "Game":
        return self._after(move)._with(moves=(*self.moves, move))

    def replay(self, moves: Iterable[Move]) -> "Game":
        """Play many moves. An IllegalMove carries the `number` of the move at fault."""
        game, moves = self, tuple(moves)
        for number, move in enumerate(moves, len(self.moves) + 1):
            try:
                game = game._after(move)
            except IllegalMove as error:
                error.number = number
                raise
        return game._with(moves=self.moves + moves)

    def positions(self) -> Iterator["Game"]:
        """The game before its first move and after each one."""
        game = self.start
        yield game
        for move in self.moves:
            game = game.play(move)
            yield game

    def _with(self, **changes: Any) -> "Game":
        """As `dataclasses.replace`, which would take a quarter of a replay's time."""
        game = object.__new__(Game)
        vars(game).update(vars(self), **changes)
        vars(game).pop("current", None)  # the only cached property
        return game

    def _after(self, move: Move) -> "Game":
        match move:
            case Throw(faces):
                return self._thrown(faces)
            case Hold(positions):
                return self._holding(positions)
            case Show(dice, throw):
                return self._shown(dice, throw)
            case TakeBack():
                return self._taken_back()
            case Enter(field, seat):
                game = self._entered(field) if seat is None else self._entered_for(seat, field)
            case Write():
                game = self._written(move)
            case Erase(seat, field):
                game = self._erased(seat, field)
            case SetSaved(seat, count):
                game = self._with_saved_corrected(seat, count)
            case Rename(seat, name):
                self._require_seat(seat)
                game = self._with(players=_put(self.players, seat, self._name(name, seat)))
            case Leave(seat):
                game = self._without(seat)
            case Join(name):
                game = self._joined(name)
            case _:
                raise TypeError(f"expected a move, not {reprlib.repr(move)}")
        # Typing the dice and entering them are taken back as one step.
        before = self._with(_before_typing=None) if self._before_typing else self
        return game._with(_before_step=before, _before_typing=None)

    def _thrown(self, faces: Dice) -> "Game":
        _require(not self.is_over, "the game is over")
        _require(self.throws_left > 0, "no throw is left")
        free = self.free
        _require(bool(free), "all dice are held")
        _require_faces(faces, len(free))
        new = iter(faces)
        count = self.rules.dice_count
        dice = tuple(self.dice[i] if i in self.held else next(new) for i in range(count))
        return self._with_dice(dice, self.throws_made + 1, _before_step=None, _before_typing=None)

    def _holding(self, positions: frozenset[int]) -> "Game":
        _require(self.can_hold, "dice can be held only between throws")
        _require(
            all(is_whole(i) and 0 <= i < self.rules.dice_count for i in positions),
            f"the dice are at positions 0 to {self.rules.dice_count - 1}",
        )
        return self._with(held=positions)

    def _shown(self, dice: Dice, throw: int) -> "Game":
        _require(not self.is_over, "the game is over")
        self._require_throw(self.current, throw)
        _require_faces(dice, self.rules.dice_count if dice else 0)
        # Neither clearing the dice to type others nor naming their throw is a step of its own.
        same_step = not self.dice or dice == self.dice
        before = self._before_typing if same_step and self._before_typing else self
        if not dice:
            return self._without_dice()._with(_before_typing=before)
        typed_for = self._typed_for
        if not (typed_for or self.setup.fixed_turns):
            count = self.sheet.open_count
            waiting = frozenset(s for s in self.playing if self.sheets[s].open_count == count)
            typed_for = _TypedFor(self.current, count, waiting)
        return self._with_dice(dice, throw, _typed_for=typed_for, _before_typing=before)

    def _with_dice(self, dice: Dice, throw: int, **changes: Any) -> "Game":
        saved = self.saved_throws
        if self.rules.saves_throws:
            seat = self.current
            saved = _put(saved, seat, self.throws_allowed(seat) - max(throw, self.rules.throws))
        return self._with(dice=dice, throws_made=throw, saved_throws=saved, **changes)

    def _without_dice(self) -> "Game":
        """As before this turn's first throw."""
        return self._with_dice((), 0, held=frozenset(), _typed_for=None)

    def _taken_back(self) -> "Game":
        before = self._before_typing or self._before_step
        if before is None:
            raise IllegalMove("only an entry with no throw since can be taken back")
        return before._with(was_reopened=self.was_reopened or self.is_over)

    def _entered(self, field: str) -> "Game":
        seat, choices = self.current, self.choices
        _require(not self.is_over, "the game is over")
        _require(bool(self.dice), "nothing has been thrown yet")
        self._require_cell(seat, field)
        _require(field not in self.sheet.entries, f"{field} is already filled")
        _require(field in choices, f"{field} may not be chosen now")
        entry = Entry(seat, field, choices[field], self.dice)
        return self._without_dice()._with_entry(entry, self.earns_extra, self.throws_made)

    def _entered_for(self, seat: int, field: str) -> "Game":
        self._require_cell(seat, field)
        choices = self.choices_of(seat)
        _require(field in choices, f"{field} may not be chosen now")
        extra = self.rules.earns_extra(self.sheets[seat].entries, self.dice)
        entry = Entry(seat, field, choices[field], self.dice)
        throws = min(self.throws_made, self.throws_allowed(seat))
        return self._without_dice()._with_entry(entry, extra, throws)

    def _written(self, move: Write) -> "Game":
        seat, field, points = move.seat, move.field, move.points
        self._require_cell(seat, field)
        possible = replace(move, throws=None) in self.writable(seat, field)
        _require(possible, f"{field} cannot take {reprlib.repr(points)} now")
        is_open = field not in self.sheets[seat].entries
        if move.throws is not None:
            _require(is_open and self.rules.saves_throws, "this entry saves no throws")
            self._require_throw(seat, move.throws)
        entry = Entry(seat, field, points, ())
        game = self._without_dice()._with_entry(entry, move.extra, move.throws)
        return game if self._is_blank else self._with_turn_carried_to(game)

    def _erased(self, seat: int, field: str) -> "Game":
        self._require_cell(seat, field)
        _require(field in self.sheets[seat].entries, f"{field} is not filled")
        sheets = _put(self.sheets, seat, self.sheets[seat].with_entry(field, None))
        reopened = self.was_reopened or self.is_over
        game = self._without_dice()._with(sheets=sheets, last_entry=None, was_reopened=reopened)
        return self._with_turn_carried_to(game)

    def _with_entry(self, entry: Entry, extra: bool, throws: int | None) -> "Game":
        """For a game without dice. Whoever scores first has started."""
        seat, saved = entry.seat, self.saved_throws
        if self.rules.saves_throws and throws is not None:
            saved = _put(saved, seat, self.throws_allowed(seat) - throws)
        sheet = self.sheets[seat].with_entry(entry.field, entry.points, extra)
        return self._with(
            sheets=_put(self.sheets, seat, sheet),
            saved_throws=saved,
            starter=seat if self._is_blank else self.starter,
            last_entry=entry,
        )

    @property
    def _is_blank(self) -> bool:
        """Whether it is still open who starts."""
        count = len(self.rules.fields)
        return not self.setup.fixed_turns and all(s.open_count == count for s in self.sheets)

    def _with_turn_carried_to(self, game: "Game") -> "Game":
        """Put the dice back after a correction, unless it has ended their player's turn."""
        if typed_for := self._typed_for:
            goes_on = game.sheets[typed_for.seat].open_count >= typed_for.open_count
        else:
            goes_on = (game.current, game.sheet.open_count) == (self.current, self.sheet.open_count)
        if not (self.dice and goes_on):
            return game
        game = game._with(held=self.held, _typed_for=typed_for)
        return game._with_dice(self.dice, min(self.throws_made, game.throws_allowed(game.current)))

    def _with_saved_corrected(self, seat: int, count: int) -> "Game":
        self._require_seat(seat)
        possible = is_whole(count) and 0 <= count <= self.most_saved(seat)
        _require(possible, f"{reprlib.repr(count)} throws cannot have been saved")
        game = self._without_dice()
        game = game._with(saved_throws=_put(game.saved_throws, seat, count))
        return self._with_turn_carried_to(game)

    def _without(self, seat: int) -> "Game":
        self._require_seat(seat)
        _require(self.can_leave(seat), "only a player with turns to play can leave, but not all")
        game = self._without_dice() if seat == self.current else self
        return game._with(left=self.left | {seat})

    def _joined(self, name: str) -> "Game":
        _require(not self.is_over, "the game is over")
        game = self._without_dice()
        back = {seat for seat in self.left if name_key(self.players[seat]) == name_key(name)}
        if back:
            return self._with_turn_carried_to(game._with(left=self.left - back))
        _require(self.has_room, f"a game takes at most {MAX_PLAYERS} players")
        game = game._with(
            players=(*self.players, self._name(name, len(self.players))),
            sheets=(*self.sheets, Sheet.blank(self.rules)),
            saved_throws=(*game.saved_throws, 0),
        )
        return self._with_turn_carried_to(game)

    def _name(self, name: str, seat: int) -> str:
        try:
            return checked_name(name, seat, self.players)
        except BadName as error:
            raise IllegalMove(str(error)) from None

    def _require_seat(self, seat: int) -> None:
        if not (is_whole(seat) and 0 <= seat < len(self.players)):
            raise IllegalMove(f"there is no seat {reprlib.repr(seat)}")

    def _require_cell(self, seat: int, field: str) -> None:
        self._require_seat(seat)
        if field not in self.rules.fields:
            raise IllegalMove(f"there is no field {reprlib.repr(field)}")

    def _require_throw(self, seat: int, throw: int) -> None:
        if not (is_whole(throw) and 1 <= throw <= self.throws_allowed(seat)):
            raise IllegalMove(f"there is no throw {reprlib.repr(throw)}")


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise IllegalMove(otherwise)


def _require_faces(faces: Dice, count: int) -> None:
    if len(faces) != count or not are_faces(faces):
        raise IllegalMove(f"expected {count} faces from 1 to 6, not {reprlib.repr(list(faces))}")


def _numbers(values: Iterable[int]) -> tuple[int, ...]:
    if not isinstance(values, Iterable) or not all(map(is_whole, numbers := tuple(values))):
        raise IllegalMove(f"expected whole numbers, not {reprlib.repr(values)}")
    return tuple(map(int, numbers))
