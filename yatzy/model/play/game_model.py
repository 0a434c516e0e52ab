"""The model of one match in play."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from yatzy.game import (
    Enter,
    Game,
    Hold,
    IllegalMove,
    Leave,
    Match,
    Mode,
    Move,
    Rename,
    Show,
    TakeBack,
    Throw,
    Write,
    feats,
)
from yatzy.game.moves import is_pad_move
from yatzy.game.names import checked_name
from yatzy.model.play.score_pad import ScorePad
from yatzy.rules import Dice

if TYPE_CHECKING:
    from yatzy.strategy import Decision, Option


_Choice = str | Dice | None  # a move after a throw: a field, or the sorted faces kept
Costs = Mapping[_Choice, "Decision"]


class Question(NamedTuple):
    """A move that the coach has had held back, and what it would cost."""

    move: Throw | Enter
    decision: "Decision"


class Suggestion(NamedTuple):
    """A move to point out to the player: dice to hold, or a field."""

    hold: frozenset[int] | None = None  # empty to throw them all
    field: str | None = None

    @classmethod
    def of(cls, option: "Option", game: Game) -> "Suggestion":
        return cls(field=option.field) if option.field else cls(option.positions(game))


class Role(Enum):
    """What a game model is there for."""

    GAME = auto()
    PUZZLE = auto()  # a position to find the best move in
    REPLAY = auto()  # a position to look at


class GameModel(QObject):
    """Applies moves to the current match and signals each change. Illegal moves are ignored.

    A person's move takes one path. `propose` has a rash one repeated, and `play` holds back a
    costly one or hands a puzzle's answer on. What passes is stored and then signalled. The state is
    complete before the first signal, so listeners may be connected in any order.
    """

    changed = Signal()  # anything below, or a mark, a suggestion or a proposed move: redraw
    opened = Signal()  # another match, or other rules
    moved = Signal(object)  # any move; carries the match as it was before

    thrown = Signal(object)  # the positions of the dice that start to roll
    dice_rested = Signal()  # follows each throw, at once if the dice take no time to roll
    held = Signal(object)  # the positions now held
    entered = Signal(object)  # an Entry with points
    scratched = Signal(object)  # an Entry of 0
    yatzy_thrown = Signal(int)  # the seat; once the dice rest
    turn_passed = Signal(int)  # the seat now to move, which in a solo game is the same one
    finished = Signal()

    scratch_proposed = Signal(str)  # the field, which a second pick will scratch
    throw_proposed = Signal()  # it would give up the best there is, and takes a second press
    take_back_refused = Signal()  # this match does not allow it; see `allow_take_back`
    question_changed = Signal()
    helper_switched = Signal(int)  # the seat
    answered = Signal(object)  # in a puzzle: the Throw or Enter, which is not played

    def __init__(
        self,
        save: Callable[[Match], Match] = lambda match: match,
        roll_ms: Callable[[Match], int] = lambda match: 0,
        role: Role = Role.GAME,
        parent: QObject | None = None,
    ) -> None:
        """`save` returns the match to play on with. `roll_ms` says how long its dice roll."""
        super().__init__(parent)
        self._save, self._roll_ms, self._role = save, roll_ms, role
        self._match: Match | None = None
        self.suggestion = Suggestion()  # lasts until a move other than a hold
        self.proposed: Throw | Enter | None = None  # played if it is made again
        self.question: Question | None = None
        self._costs: Costs | None = {}
        self._questioned: set[_Choice] = set()  # with these dice
        self._early: Throw | Enter | None = None  # made before the costs were known
        self.pad = ScorePad(self)
        self.made_up: frozenset[tuple[int, str]] = frozenset()  # seats and rows to show no points
        self.computers_wait = False  # for the answer to a refused take-back
        self._since_proposal = QElapsedTimer()
        self._roll = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._roll.timeout.connect(self._end_roll)

    @property
    def match(self) -> Match:
        assert self._match is not None, "no match has been opened"
        return self._match

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def is_read_only(self) -> bool:
        return self._role is Role.REPLAY

    @property
    def is_rolling(self) -> bool:
        """Whether the dice are still moving. Until they rest, they can only be held."""
        return self._roll.isActive()

    @property
    def roll_ms(self) -> int:
        """How long the last throw's dice roll in all."""
        return self._roll.interval()

    @property
    def pending_scratch(self) -> str | None:
        return self.proposed.field if isinstance(self.proposed, Enter) else None

    @property
    def pending_throw(self) -> bool:
        return isinstance(self.proposed, Throw)

    @property
    def cheers(self) -> bool:
        """Whether good dice are pointed out now. In a puzzle that would give the answer away."""
        return self._role is Role.GAME and not self.is_rolling

    @property
    def is_hint_unheld(self) -> bool:
        """Whether a hint says to hold other dice than those that are held."""
        is_other = self.suggestion.hold not in (None, self.game.held)
        return is_other and not self.match.mode.has_real_dice

    @property
    def is_throw_next(self) -> bool:
        """Whether Throw should stand out. In a puzzle it does until the answer is shown."""
        if self._role is Role.PUZZLE:
            return self.suggestion == Suggestion()
        is_done = self.suggestion.field or (self.cheers and feats.unbeatable(self.game))
        return not (is_done or self.is_hint_unheld)

    @property
    def persons_turn(self) -> bool:
        return not (self.is_read_only or self.game.is_over or self.match.computer_to_move)

    @property
    def can_ask_to_take_back(self) -> bool:
        """Whether `take_back` does anything, if only to signal that it is not allowed."""
        is_off = not self.match.permits(TakeBack()) and bool(self.game.moves)
        return not self.is_read_only and (self.match.can_take_back or is_off)

    @property
    def can_allow_take_back(self) -> bool:
        return self.match.mode is Mode.ORDINARY and not self.is_read_only

    def can_rename(self, seat: int) -> bool:
        """Whether this seat can be renamed: not a computer, and not in a game of the day."""
        return not (self.is_read_only or self.match.levels[seat] or self.match.mode is Mode.DAILY)

    def can_have_helper(self, seat: int) -> bool:
        plays_on = seat in self.game.playing and self.game.sheets[seat].open_count > 0
        return self._role is Role.GAME and plays_on and not self.match.levels[seat]

    def can_leave(self, seat: int) -> bool:
        return not self.is_read_only and self.game.position.can_leave(seat)

    def can_pick(self, seat: int, field: str) -> bool:
        """Whether `pick` does anything for this cell."""
        return self.pad.can_write(field) or self._takes_the_dice(seat, field)

    def open(self, match: Match) -> None:
        self._roll.stop()
        self._match, self.suggestion = match, Suggestion()
        self.computers_wait = False
        self.pad.forget_throw_number()
        self._forget_doubts(with_costs=True)
        self.opened.emit()
        self.changed.emit()

    def throw(self, least_pause_ms: int = 0) -> None:
        """Make one of the turn's own throws. This never spends a saved one."""
        if not self.game.next_throw_is_saved:
            self.propose(self.match.next_throw(), least_pause_ms)

    def spend_saved_throw(self, least_pause_ms: int = 0) -> None:
        if self.game.next_throw_is_saved:
            self.propose(self.match.next_throw(), least_pause_ms)

    def toggle_hold(self, position: int) -> None:
        self.play(Hold(self.game.held ^ {position}))

    def pick(self, seat: int, field: str, least_pause_ms: int = 0) -> None:
        """Enter the dice in a field. A scratch by choice takes a second pick."""
        if self.pad.scores_out_of_turn(seat, field):
            self.play(Enter(field, seat))
        elif not self._takes_the_dice(seat, field):
            self.pad.ask_for_points(seat, field)
        else:
            self.propose(Enter(field), least_pause_ms)

    def think_again(self) -> None:
        """Withdraw the move that waits to be made again, or for the coach."""
        self.drop_question()
        self.proposed = None
        self.changed.emit()

    def drop_question(self) -> None:
        self._early = None
        if self.question:
            self.question = self.proposed = None
            self.changed.emit()
            self.question_changed.emit()

    def play_anyway(self) -> None:
        if self.question:
            self.play(self.question.move)

    def set_costs(self, costs: Costs | None) -> None:
        """Set the costly moves for the current dice. With None, a move waits for them."""
        self._costs = costs
        if costs is not None and (move := self._early):
            self._early = None
            self.play(move)

    def enter(self, field: str) -> None:
        self.play(Enter(field))

    def take_back(self) -> None:
        if self.match.permits(TakeBack()):
            self.play(TakeBack())
        elif self.can_ask_to_take_back:
            self.computers_wait = self.can_allow_take_back  # after a throw it would be too late
            self.changed.emit()
            self.take_back_refused.emit()

    def allow_take_back(self, allowed: bool) -> None:
        """The answer to `take_back_refused`. It holds for this match and its rematches."""
        self.computers_wait = False
        if allowed and self.can_allow_take_back:
            self._keep(replace(self.match, take_back=True))
            self.take_back()
        self.changed.emit()

    def rename(self, seat: int, name: str) -> None:
        """BadName says what is wrong with the name."""
        name = checked_name(name, seat, self.game.players)
        if self.can_rename(seat) and name != self.game.players[seat]:
            self.play(Rename(seat, name))

    def leave(self, seat: int) -> None:
        self.play(Leave(seat))

    def propose(self, move: Throw | Enter, least_pause_ms: int = 0) -> None:
        """Play a move, but a rash one only when it is made again, and not by a double click."""
        if not self._is_rash(move):
            self.play(move)
        elif move != self.proposed:
            self.proposed = move
            self._since_proposal.start()
            self.changed.emit()
            if isinstance(move, Enter):
                self.scratch_proposed.emit(move.field)
            else:
                self.throw_proposed.emit()
        elif self._since_proposal.elapsed() >= least_pause_ms:
            self.play(move)

    def play(self, move: Move) -> None:
        """Play a person's move. A costly one is questioned once, and played if made again."""
        if (after := self._after(move, by_computer=False)) is None:
            return
        if not isinstance(move, Throw | Enter) or is_pad_move(move):
            self._apply(after)
        elif self._role is Role.PUZZLE:
            self.answered.emit(move)
        elif self._costs is None:
            self._early = move
        elif (choice := self._choice(move)) in self._costs.keys() - self._questioned:
            self._questioned.add(choice)
            self.question = Question(move, self._costs[choice])
            self.mark_helped(self.game.current)
            self.question_changed.emit()
        else:
            self._apply(after)

    def play_for_computer(self, move: Move) -> None:
        if not self.computers_wait and (after := self._after(move, by_computer=True)):
            self._apply(after)

    def mark_helped(self, seat: int) -> None:
        """Keep this seat out of the high scores."""
        if seat not in self.match.helped:
            self._keep(self.match.with_help(seat))

    def set_uncoached(self, seats: frozenset[int]) -> None:
        if seats != self.match.uncoached:
            self._keep(replace(self.match, uncoached=seats))

    def set_helper(self, seat: int, is_on: bool) -> None:
        if self.can_have_helper(seat) and is_on != (seat in self.match.helpers):
            self._keep(replace(self.match, helpers=self.match.helpers ^ {seat}))
            self.helper_switched.emit(seat)

    def suggest(self, suggestion: Suggestion) -> None:
        self.suggestion = suggestion
        self.changed.emit()

    def _keep(self, match: Match) -> None:
        self._match = self._save(match)
        self.changed.emit()

    def _is_rash(self, move: Throw | Enter) -> bool:
        """Whether it is a scratch by choice, or throws away what cannot be improved."""
        game = self.game
        if isinstance(move, Enter):
            return game.choices.get(move.field) == 0 and not game.must_scratch
        may_ask = self.cheers and self.persons_turn and not self.pad.is_open
        return may_ask and feats.at_stake(game) is not None

    def _choice(self, move: Throw | Enter) -> _Choice:
        return move.field if isinstance(move, Enter) else self.game.position.kept

    def _after(self, move: Move, by_computer: bool) -> Match | None:
        """The match after the move, or None if it is illegal or made for somebody else."""
        if self.is_read_only or (self.is_rolling and not isinstance(move, Hold | Rename | Leave)):
            return None
        if by_computer != bool(self.match.computer_to_move) and isinstance(
            move, Throw | Hold | Enter
        ):
            return None
        try:
            return self.match.play(move)
        except IllegalMove:
            return None

    def _apply(self, after: Match) -> None:
        before, move = self.match, after.game.moves[-1]
        self._match = self._save(after)
        self._forget_doubts(with_costs=not isinstance(move, Hold))
        if not before.game.dice:
            self.pad.forget_throw_number()
        if not after.game.dice:
            self._roll.stop()  # the player may have left in mid-throw
        if not isinstance(move, Hold):
            self.suggestion = Suggestion()
        if isinstance(move, Throw):
            self._roll.setInterval(self._roll_ms(before))
            if self.roll_ms:
                self._roll.start()
        if after.game.rules != before.game.rules:  # changed on the score pad
            self.opened.emit()
        self.moved.emit(before)
        self.changed.emit()
        self._signal_events(move, before.game, after.game)

    def _forget_doubts(self, with_costs: bool) -> None:
        self.proposed = self.question = self._early = None
        if with_costs:
            self._costs, self._questioned = {}, set()

    def _takes_the_dice(self, seat: int, field: str) -> bool:
        can_enter = self.persons_turn and not self.is_rolling
        return can_enter and seat == self.game.current and field in self.game.choices

    def _signal_events(self, move: Move, before: Game, after: Game) -> None:
        match move:
            case Throw():
                self.thrown.emit(before.free)
                if not self.is_rolling:
                    self._signal_rest()
            case Show() if after.dice != before.dice:
                self._signal_yatzy()
            case Hold(positions):
                self.held.emit(positions)
            case Enter() | Write() if entry := after.last_entry:
                (self.entered if entry.points else self.scratched).emit(entry)
        if after.is_over and not before.is_over:
            self.finished.emit()
        elif not after.is_over and (after.current, after.round) != (before.current, before.round):
            self.turn_passed.emit(after.current)

    def _end_roll(self) -> None:
        self.changed.emit()
        self._signal_rest()

    def _signal_rest(self) -> None:
        self.dice_rested.emit()
        self._signal_yatzy()

    def _signal_yatzy(self) -> None:
        if len(set(self.game.dice)) == 1:
            self.yatzy_thrown.emit(self.game.current)
