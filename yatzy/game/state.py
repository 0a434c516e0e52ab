"""The game: its rules, its players, its moves, and the position they lead to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import assert_never

from yatzy.game.moves import Enter, Erase, Hold, IllegalMove, Move, Show, TakeBack, Throw, Write
from yatzy.game.names import checked_names
from yatzy.game.sheet import Sheet
from yatzy.rules import FACES, THROWS, Dice, RuleSet
from yatzy.rules.rule_set import are_faces, is_whole


@dataclass(frozen=True)
class Entry:
    """The points that a player wrote into a field, and the dice they came from."""

    seat: int
    field: str
    points: int
    dice: Dice  # empty if written on the score pad without dice


@dataclass(frozen=True, repr=False)
class Game:
    """Rules, players and moves, and the position they lead to.

    Immutable: each move returns the next game, or raises IllegalMove.
    """

    rules: RuleSet
    players: tuple[str, ...]
    sheets: tuple[Sheet, ...]
    moves: tuple[Move, ...] = ()
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    throws_made: int = 0
    last_entry: Entry | None = None
    _before_entry: "Game | None" = field(default=None, compare=False)

    @classmethod
    def new(cls, rules: RuleSet, players: Iterable[str]) -> "Game":
        names = checked_names(players)
        return cls(rules, names, (Sheet.blank(rules),) * len(names))

    def __repr__(self) -> str:
        return f"<Game {self.rules.id} {list(self.players)} after {len(self.moves)} moves>"

    @cached_property
    def current(self) -> int:
        """The seat to move: the first of those with the most open fields."""
        open_counts = [sheet.open_count for sheet in self.sheets]
        return open_counts.index(max(open_counts))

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
    def winners(self) -> tuple[int, ...]:
        if not self.is_over:
            return ()
        totals = [sheet.total for sheet in self.sheets]
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    @property
    def throws_left(self) -> int:
        return 0 if self.is_over else THROWS - self.throws_made

    @property
    def free(self) -> tuple[int, ...]:
        """The positions of the dice that the next throw would move."""
        return tuple(i for i in range(self.rules.dice_count) if i not in self.held)

    @property
    def can_throw(self) -> bool:
        return self.throws_left > 0 and bool(self.free)

    @property
    def can_hold(self) -> bool:
        return 0 < self.throws_made < THROWS

    @property
    def can_take_back(self) -> bool:
        return self._before_entry is not None

    @property
    def choices(self) -> dict[str, int]:
        """The fields that may be entered now, with their points, zeros included."""
        return self.rules.choices(self.sheet.entries, self.dice) if self.dice else {}

    @property
    def must_scratch(self) -> bool:
        return self.throws_made == THROWS and not any(self.choices.values())

    @property
    def is_joker(self) -> bool:
        return bool(self.rules.is_joker(self.rules.open_bits(self.sheet.entries), self.dice))

    @property
    def earns_extra(self) -> bool:
        return self.rules.earns_extra(self.sheet.entries, self.dice)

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
        return replace(self._after(move), moves=(*self.moves, move))

    def replay(self, moves: Iterable[Move]) -> "Game":
        """Play many moves. An IllegalMove carries the `number` of the move at fault."""
        game, moves = self, tuple(moves)
        for number, move in enumerate(moves, len(self.moves) + 1):
            try:
                game = game._after(move)
            except IllegalMove as error:
                error.number = number
                raise
        return replace(game, moves=self.moves + moves)

    def positions(self) -> Iterator["Game"]:
        """The game before its first move and after each one."""
        game = Game.new(self.rules, self.players)
        yield game
        for move in self.moves:
            game = game.play(move)
            yield game

    def _after(self, move: Move) -> "Game":
        match move:
            case Throw(faces):
                return self._thrown(faces)
            case Hold(positions):
                _require(self.can_hold, "dice can be held only between throws")
                _require(
                    all(is_whole(i) and 0 <= i < self.rules.dice_count for i in positions),
                    f"the dice are at positions 0 to {self.rules.dice_count - 1}",
                )
                return replace(self, held=positions)
            case Enter(field):
                return self._entered(field)
            case TakeBack():
                if self._before_entry is None:
                    raise IllegalMove("only an entry with no throw since can be taken back")
                return self._before_entry
            case Show(dice, throw):
                _require(not self.is_over, "the game is over")
                _require(is_whole(throw) and 1 <= throw <= THROWS, f"there is no throw {throw!r}")
                _require_faces(dice, self.rules.dice_count if dice else 0)
                return self._with_dice(dice, throw if dice else 0, frozenset())
            case Write(seat, field, points, extra):
                self._require_cell(seat, field)
                _require(move in self.writable(seat, field), f"{field} cannot take {points!r} now")
                entry = Entry(seat, field, points, ())
                return self._corrected(
                    seat, self.sheets[seat].with_entry(field, points, extra), entry
                )
            case Erase(seat, field):
                self._require_cell(seat, field)
                _require(field in self.sheets[seat].entries, f"{field} is not filled")
                return self._corrected(seat, self.sheets[seat].with_entry(field, None), None)
            case _:
                assert_never(move)

    def _thrown(self, faces: Dice) -> "Game":
        _require(not self.is_over, "the game is over")
        _require(self.throws_left > 0, "no throw is left")
        _require(bool(self.free), "all dice are held")
        _require_faces(faces, len(self.free))
        new = iter(faces)
        count = self.rules.dice_count
        dice = tuple(self.dice[i] if i in self.held else next(new) for i in range(count))
        return self._with_dice(dice, self.throws_made + 1, self.held)

    def _with_dice(self, dice: Dice, throw: int, held: frozenset[int]) -> "Game":
        return replace(self, dice=dice, throws_made=throw, held=held, _before_entry=None)

    def _entered(self, field: str) -> "Game":
        seat, choices = self.current, self.choices
        _require(not self.is_over, "the game is over")
        _require(bool(self.dice), "nothing has been thrown yet")
        self._require_cell(seat, field)
        _require(field not in self.sheet.entries, f"{field} is already filled")
        _require(field in choices, f"{field} may not be chosen now")
        sheet = self.sheet.with_entry(field, choices[field], self.earns_extra)
        entry = Entry(seat, field, choices[field], self.dice)
        return replace(self._with_sheet(seat, sheet, entry), _before_entry=self)

    def _corrected(self, seat: int, sheet: Sheet, entry: Entry | None) -> "Game":
        game = self._with_sheet(seat, sheet, entry)
        # Correcting an old entry must not clear the dice of the turn under way.
        same_turn = (game.current, game.sheet.open_count) == (self.current, self.sheet.open_count)
        return game._with_dice(self.dice, self.throws_made, self.held) if same_turn else game

    def _with_sheet(self, seat: int, sheet: Sheet, entry: Entry | None) -> "Game":
        sheets = (*self.sheets[:seat], sheet, *self.sheets[seat + 1 :])
        return Game(self.rules, self.players, sheets, self.moves, last_entry=entry)

    def _require_cell(self, seat: int, field: str) -> None:
        _require(is_whole(seat) and 0 <= seat < len(self.players), f"there is no seat {seat!r}")
        _require(field in self.rules.fields, f"there is no field {field!r}")


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise IllegalMove(otherwise)


def _require_faces(faces: Dice, count: int) -> None:
    if len(faces) != count or not are_faces(faces):
        raise IllegalMove(f"expected {count} faces from 1 to 6, not {list(faces)}")


def _numbers(values: Iterable[int]) -> tuple[int, ...]:
    if not isinstance(values, Iterable) or not all(map(is_whole, numbers := tuple(values))):
        raise IllegalMove(f"expected whole numbers, not {values!r}")
    return tuple(map(int, numbers))
