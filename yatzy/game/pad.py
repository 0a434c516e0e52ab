"""The score pad: typed dice, written points, corrections and latecomers."""

import reprlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from yatzy.game.moves import (
    Enter,
    Erase,
    Join,
    Move,
    Reprice,
    SetBonus,
    SetSaved,
    Show,
    TakeBack,
    Write,
    require,
)
from yatzy.game.names import MAX_PLAYERS, name_key
from yatzy.game.position import Position, put, require_faces
from yatzy.game.repricing import repriced
from yatzy.game.sheet import Sheet
from yatzy.game.state import Entry, State
from yatzy.rules import FACES, Dice
from yatzy.rules.rule_set import is_whole


class _Typed(NamedTuple):
    """How things stood when the dice were typed. Corrections leave it alone."""

    open_count: int  # on their player's sheet
    waiting: frozenset[int]  # all who had yet to score in that round
    is_first: bool  # nobody had scored, so they are the dice of whoever does first


class _Account(NamedTuple):
    """One player's throws, as far as erasing an entry needs them."""

    taken: Mapping[str, int] = {}  # by field
    erased: int | None = None  # those of the entry just erased, which may be on its way elsewhere
    owed: int = 0  # saved by erased entries, but spent since


@dataclass(frozen=True, eq=False)
class Pad(State):
    """The state of a game with real dice, in which every step can be corrected."""

    # Record version 1: each round starts at the first seat, whoever scored first, and typed dice
    # are lost when a correction passes the turn.
    fixed_turns: bool = False
    _typed: _Typed | None = None
    _before_typing: "Pad | None" = None
    _accounts: Mapping[int, _Account] = field(default_factory=dict)  # by seat

    @classmethod
    def of(cls, state: State) -> "Pad":
        return state if isinstance(state, Pad) else cls(**vars(state))

    @property
    def can_take_back(self) -> bool:
        return bool(self._before_typing or self.before)

    @property
    def has_room(self) -> bool:
        """Whether a latecomer could get a column."""
        return len(self.players) < MAX_PLAYERS and not self.position.is_over

    def most_saved(self, seat: int) -> int:
        """How many throws this player can have saved by now."""
        return self.position.rules.most_saved(len(self.position.sheets[seat].entries))

    def may_have_thrown(self, seat: int) -> bool:
        """Whether the typed dice may be this player's, who has yet to score."""
        return seat in self._typed.waiting if self._typed else seat == self.position.current

    def usual_throws(self, seat: int) -> int:
        """How many throws this player's next written entry took, unless it says otherwise."""
        erased = self._account(seat).erased or self.position.rules.throws
        return min(erased, self.position.throws_allowed(seat))

    def entering(self, seat: int, field: str, throws: int | None) -> Enter | Write:
        """The move that puts the typed dice into a cell, after so many throws if that is said."""
        position = self.position
        if throws in (None, position.throws_made):
            return Enter(field, None if seat == position.current else seat)
        return Write(seat, field, position.choices_of(seat)[field], throws=throws)

    def writable(self, seat: int, field: str) -> list[Write]:
        """Everything that may be written into one cell."""
        rules, entries = self.position.rules, self.position.sheets[seat].entries
        is_due = rules.in_turn(rules.open_bits(entries)) & rules.bits([field])
        if not (is_due or field in entries):
            return []
        plain = [Write(seat, field, points) for points in rules.possible_points(field)]
        if rules.is_yatzy(field):
            return plain
        yatzys = [(face,) * rules.dice_count for face in FACES]
        extras = {
            rules.field(field).score(dice, joker=True)
            for dice in yatzys
            if rules.earns_extra(entries, dice)
        }
        return plain + [Write(seat, field, points, extra=True) for points in sorted(extras)]

    def after(self, move: Move) -> State:
        if isinstance(move, Show):
            return self._shown(move.dice, move.throw)
        if self._before_typing is None:
            return super().after(move)
        if isinstance(move, TakeBack):
            return self._before_typing
        # Typed dice get no place of their own on the stack: they go with the step before them.
        return replace(self, _before_typing=None).after(move)

    def _step(self, move: Move) -> Self:
        match move:
            case Enter(field, seat):
                return self._entered(field, seat)
            case Write():
                return self._written(move)
            case Erase():
                return self._erased(move)
            case SetSaved(seat, count):
                return self._with_saved(seat, count)
            case Join(name):
                return self._joined(name)
            case Reprice() | SetBonus():
                return replace(self, position=repriced(self.position, move), last_entry=None)
        after = super()._step(move)
        return after if after.position.dice else replace(after, _typed=None)

    def _shown(self, dice: Dice, throw: int) -> "Pad":
        position, typed = self.position, self._typed
        require(not position.is_over, "the game is over")
        self._require_throw(position.current, throw)
        require_faces(dice, position.rules.dice_count if dice else 0)
        # Neither clearing the dice to type others nor naming their throw is a step of its own.
        same_step = not position.dice or dice == position.dice
        before = self._before_typing if same_step and self._before_typing else self
        if not dice:
            cleared = position.without_dice().passed_on()
            return replace(self, position=cleared, _typed=None, _before_typing=before)
        if not (typed or self.fixed_turns):
            count = position.sheet.open_count
            waiting = (s for s in position.playing if position.sheets[s].open_count == count)
            typed = _Typed(count, frozenset(waiting), position.is_blank)
        shown = position.with_dice(dice, throw)
        return replace(self, position=shown, _typed=typed, _before_typing=before)

    def _entered(self, field: str, seat: int | None) -> Self:
        position = self.position
        if seat is None:
            position.enter(field)  # which says best what is wrong
            seat = position.current
        position.require_cell(seat, field)
        require(field in (choices := position.choices_of(seat)), f"{field} may not be chosen now")
        extra = position.rules.earns_extra(position.sheets[seat].entries, position.dice)
        throws = min(position.throws_made, position.throws_allowed(seat))
        return self._with_entry(Entry(seat, field, choices[field], position.dice), extra, throws)

    def _written(self, move: Write) -> Self:
        position, seat, field, points = self.position, move.seat, move.field, move.points
        position.require_cell(seat, field)
        possible = replace(move, throws=None) in self.writable(seat, field)
        require(possible, f"{field} cannot take {reprlib.repr(points)} now")
        replaced = position.sheets[seat].entries.get(field)
        if move.throws is not None:
            require(replaced is None and position.rules.saves_throws, "this entry saves no throws")
            self._require_throw(seat, move.throws)
        throws = None if replaced is not None else move.throws or self.usual_throws(seat)
        after = self._with_entry(Entry(seat, field, points, (), replaced), move.extra, throws)
        is_theirs = self._typed and self._typed.is_first and position.is_blank
        return after if is_theirs else self._with_dice_back_on(after)

    def _with_entry(self, entry: Entry, extra: bool, throws: int | None) -> Self:
        """The pad after an entry, with the dice cleared. `throws` is None for an overwrite."""
        before, seat, account = self.position, entry.seat, self._account(entry.seat)
        sheet = before.sheets[seat].with_entry(entry.field, entry.points, extra)
        position = before.scored(seat, sheet, throws or before.rules.throws)
        if self.fixed_turns:
            position = replace(position, starter=before.starter).passed_on()
        after = replace(self, position=position, last_entry=entry, _typed=None)
        if throws is None or not before.rules.saves_throws:
            return after
        taken = {**account.taken, entry.field: throws}
        return after._with_account(seat, taken, position.saved_throws[seat] - account.owed)

    def _erased(self, move: Erase) -> Self:
        before, seat, field = self.position, move.seat, move.field
        before.require_cell(seat, field)
        require(field in before.sheets[seat].entries, f"{field} is not filled")
        sheets = put(before.sheets, seat, before.sheets[seat].with_entry(field, None))
        after = self._corrected(replace(before.without_dice(), sheets=sheets))
        after = replace(after, last_entry=None, was_reopened=self.was_reopened or before.is_over)
        account = self._account(seat)
        if move.refund and (throws := account.taken.get(field)):
            saved = after.position.saved_throws[seat] + throws - before.rules.throws
            after = after._with_account(seat, account.taken, saved - account.owed, throws)
        after = self._with_dice_back_on(after)
        if after._typed and not move.refund:
            return replace(after, _typed=after._typed._replace(is_first=True))
        return after

    def _with_saved(self, seat: int, count: int) -> Self:
        self.position.require_seat(seat)
        possible = is_whole(count) and 0 <= count <= self.most_saved(seat)
        require(possible, f"{reprlib.repr(count)} throws cannot have been saved")
        after = self._corrected(self.position.without_dice())
        return self._with_dice_back_on(after._with_account(seat, self._account(seat).taken, count))

    def _joined(self, name: str) -> Self:
        require(not self.position.is_over, "the game is over")
        position, players = self.position.without_dice(), self.players
        if back := {seat for seat in position.left if name_key(players[seat]) == name_key(name)}:
            position = replace(position, left=position.left - back)
        else:
            require(self.has_room, f"a game takes at most {MAX_PLAYERS} players")
            players += (self._name(name, len(players)),)
            sheets = (*position.sheets, Sheet.blank(position.rules))
            position = replace(position, sheets=sheets, saved_throws=(*position.saved_throws, 0))
        return self._with_dice_back_on(replace(self._corrected(position), players=players))

    def _corrected(self, position: Position) -> Self:
        """The pad at a corrected position, which has no dice, with the turn decided anew."""
        return replace(self, position=position.passed_on(), _typed=None)

    def _with_dice_back_on(self, corrected: Self) -> Self:
        """Put the dice back after a correction, unless it has ended their player's turn."""
        was, now, seat = self.position, corrected.position, self.position.current
        if self._typed:
            goes_on = now.sheets[seat].open_count >= self._typed.open_count
        else:
            goes_on = (now.current, now.sheet.open_count) == (seat, was.sheet.open_count)
        if not (was.dice and goes_on):
            return corrected
        now = replace(now, current=seat, held=was.held)
        now = now.with_dice(was.dice, min(was.throws_made, now.throws_allowed(seat)))
        return replace(corrected, position=now, _typed=self._typed)

    def _account(self, seat: int) -> _Account:
        return self._accounts.get(seat, _Account())

    def _with_account(
        self, seat: int, taken: Mapping[str, int], balance: int, erased: int | None = None
    ) -> Self:
        """Set a player's account. `balance` counts saved throws, or owed ones if negative."""
        saved = put(self.position.saved_throws, seat, max(0, balance))
        accounts = {**self._accounts, seat: _Account(taken, erased, max(0, -balance))}
        position = replace(self.position, saved_throws=saved)
        return replace(self, position=position, _accounts=accounts)

    def _require_throw(self, seat: int, throw: int) -> None:
        possible = is_whole(throw) and 1 <= throw <= self.position.throws_allowed(seat)
        require(possible, f"there is no throw {reprlib.repr(throw)}")
