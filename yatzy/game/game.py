"""A game: how it began, and its moves."""

import reprlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar, cast

from yatzy.game.moves import Enter, Hold, IllegalMove, Move, TakeBack, Throw, is_pad_move
from yatzy.game.names import checked_names
from yatzy.game.pad import Pad
from yatzy.game.position import Position
from yatzy.game.sheet import Sheet
from yatzy.game.state import Entry, State
from yatzy.rules import Dice, RuleSet
from yatzy.rules.rule_set import is_whole, require_rule_set

T = TypeVar("T")


class Setup(NamedTuple):
    """How a game began. No move changes it."""

    position: Position
    players: tuple[str, ...]
    fixed_turns: bool = False  # see `Pad`


class _OfPosition(Generic[T]):
    """An attribute that a game has from its present position."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, game: "Game", owner: type) -> T:
        return cast(T, getattr(game.position, self._name))


@dataclass(frozen=True, repr=False)
class Game:
    """A setup and a list of moves that only grows.

    Immutable: each move returns the next game, or raises IllegalMove.
    """

    setup: Setup
    moves: tuple[Move, ...]
    _state: State = field(compare=False)

    rules = _OfPosition[RuleSet]()
    sheets = _OfPosition[tuple[Sheet, ...]]()
    sheet = _OfPosition[Sheet]()
    saved_throws = _OfPosition[tuple[int, ...]]()
    starter = _OfPosition[int]()
    left = _OfPosition[frozenset[int]]()
    playing = _OfPosition[tuple[int, ...]]()
    current = _OfPosition[int]()
    round = _OfPosition[int]()
    dice = _OfPosition[Dice]()
    held = _OfPosition[frozenset[int]]()
    free = _OfPosition[tuple[int, ...]]()
    throws_made = _OfPosition[int]()
    throws_left = _OfPosition[int]()
    next_throw_is_saved = _OfPosition[bool]()
    can_throw = _OfPosition[bool]()
    can_hold = _OfPosition[bool]()
    choices = _OfPosition[dict[str, int]]()
    must_scratch = _OfPosition[bool]()
    is_joker = _OfPosition[bool]()
    earns_extra = _OfPosition[bool]()
    is_over = _OfPosition[bool]()
    places = _OfPosition[tuple[int | None, ...]]()
    winners = _OfPosition[tuple[int, ...]]()

    @classmethod
    def new(
        cls,
        rules: RuleSet,
        players: Iterable[str],
        *,
        entries: Sequence[Mapping[str, int]] | None = None,
        head_start: Sequence[int] | None = None,
    ) -> "Game":
        """`entries` has `{field: points}` for each player's sheet. By default they are blank."""
        require_rule_set(rules)
        if not isinstance(players, Iterable):
            raise TypeError(f"the players must be a list of names, not {reprlib.repr(players)}")
        return cls.set_up(setup_of(rules, checked_names(players), entries, head_start=head_start))

    @classmethod
    def set_up(cls, setup: Setup) -> "Game":
        start = setup.position, setup.players
        return cls(setup, (), Pad(*start, fixed_turns=True) if setup.fixed_turns else State(*start))

    @classmethod
    def at(cls, position: Position, players: tuple[str, ...]) -> "Game":
        """A game that begins in any position, for players whose names have been checked."""
        return cls.set_up(Setup(position, players))

    def __repr__(self) -> str:
        return f"<Game {self.rules.id} {list(self.players)} after {len(self.moves)} moves>"

    @property
    def position(self) -> Position:
        return self._state.position

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.players

    @property
    def last_entry(self) -> Entry | None:
        return self._state.last_entry

    @property
    def was_reopened(self) -> bool:
        return self._state.was_reopened

    @property
    def can_take_back(self) -> bool:
        return self._state.can_take_back

    @property
    def pad(self) -> Pad:
        """What the score pad knows of this game."""
        return Pad.of(self._state)

    @property
    def start(self) -> "Game":
        """This game before its first move."""
        return Game.set_up(self.setup)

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
        return Game(self.setup, (*self.moves, move), _after(self._state, move))

    def replay(self, moves: Iterable[Move]) -> "Game":
        """Play many moves. An IllegalMove carries the `number` of the move at fault."""
        state, moves = self._state, tuple(moves)
        for number, move in enumerate(moves, len(self.moves) + 1):
            try:
                state = _after(state, move)
            except IllegalMove as error:
                error.number = number
                raise
        return Game(self.setup, self.moves + moves, state)

    def positions(self) -> Iterator[Position]:
        """The position before the first move and after each one."""
        states = accumulate(self.moves, _after, initial=self.start._state)
        return (state.position for state in states)


def setup_of(
    rules: RuleSet,
    players: tuple[str, ...],
    entries: Sequence[Mapping[str, int]] | None = None,
    starter: int = 0,
    head_start: Sequence[int] | None = None,
) -> Setup:
    """A game's setup, for checked names. ValueError names a wrong entry or starter."""
    entries = [{}] * len(players) if entries is None else entries
    is_listed = isinstance(entries, Sequence) and all(isinstance(e, Mapping) for e in entries)
    if not (is_listed and len(entries) == len(players)):
        raise ValueError(f"each player needs a dict of entries, not {reprlib.repr(entries)}")
    head_start = [0] * len(players) if head_start is None else head_start
    if not (isinstance(head_start, Sequence) and len(head_start) == len(players)):
        raise ValueError(f"each player needs a head start, or 0, not {reprlib.repr(head_start)}")
    return Setup(Position.opening(rules, entries, starter, head_start), players)


def _after(state: State, move: Move) -> State:
    return (Pad.of(state) if is_pad_move(move) else state).after(move)


def _numbers(values: Iterable[int]) -> tuple[int, ...]:
    if not isinstance(values, Iterable) or not all(map(is_whole, numbers := tuple(values))):
        raise IllegalMove(f"expected whole numbers, not {reprlib.repr(values)}")
    return tuple(map(int, numbers))
