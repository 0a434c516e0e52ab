"""Hints on request or from a helper, and remarks on moves."""

from collections import Counter
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import Enter, Game, Hold, Match, Mode, Position, TakeBack, Throw
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.move_costs import MoveCosts
from yatzy.model.play.game_model import GameModel, Question, Suggestion
from yatzy.model.settings import Settings
from yatzy.rules import Dice

if TYPE_CHECKING:
    from yatzy.strategy import Advisor, Comparison, Decision, Verdict

_USUAL_LIMIT = 5  # points
_PATIENCE_MS = 400  # after which a hint that is not there yet says so
_SACRIFICE = 1  # points given up for the win that deserve a word


class GivenHint(NamedTuple):
    """A hint, and the position that it is for."""

    position: Position
    hint: "Verdict"
    is_unasked: bool = False  # it comes from the seat's helper


class Remark(NamedTuple):
    """A costly move or a fine one, and the position that it was made in."""

    before: Game
    decision: "Decision"
    comparison: "Comparison"  # with the best move; of a hard find, with the tempting one


class Status(Enum):
    """What the coach has to say besides advice."""

    HINT_BARS = auto()  # a hint is wanted, and would keep the player out of the high scores
    COACH_BARS = auto()  # so would the coach, from the next move on
    HINT_WAITS = auto()  # for a table that is being solved or loaded
    HINT_FAILED = auto()
    HINT_TOO_LATE = auto()  # the turn ended first


Said = Question | GivenHint | Status | Remark


class Step(Enum):
    """The next thing to do for whoever follows a hint."""

    HOLD = auto()
    RELEASE = auto()  # all dice
    THROW = auto()
    SPEND = auto()  # a saved throw
    ENTER = auto()
    SCRATCH = auto()


class Coach(QObject):
    """Follows the game model and keeps the advice that the player has asked for up to date.

    Advice marks the advised seat as helped, after a warning. A finished game gets none, so its
    standing is final. A seat with a helper gets each hint unasked, and no warning or remark.
    """

    changed = Signal()

    def __init__(self, model: GameModel, advisor: AdvisorService, settings: Settings) -> None:
        super().__init__()
        self._model, self._advisor, self._settings = model, advisor, settings
        self.advice: GivenHint | None = None
        self.remark: Remark | None = None
        self.is_explaining = False  # "Why?" is open
        self._watched = self._wants_hint = self._is_overdue = False
        self._hint_status: Status | None = None
        self._warned: set[int] = set()  # seats that know what help costs
        self._last_warning = False  # "Don't ask again" is ticked, but this one has no answer yet
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._lose_patience)
        model.opened.connect(self._start_afresh)
        model.moved.connect(self._follow)
        model.pad.throw_number_given.connect(self._prepare)
        model.dice_rested.connect(self._fetch_hint)
        model.dice_rested.connect(self._help)
        model.helper_switched.connect(self._switch_helper)
        settings.changed.connect(self._note_setting)
        advisor.changed.connect(self.changed)
        model.question_changed.connect(self.changed)
        self._costs = MoveCosts(model, advisor)

    @property
    def can_hint(self) -> bool:
        return self._model.persons_turn and bool(self._model.game.dice)

    @property
    def status(self) -> Status | None:
        if self._hint_status:
            return self._hint_status
        if self._wants_hint and self._advisor.failure:
            return Status.HINT_FAILED
        if self._is_overdue:
            return Status.HINT_WAITS
        return Status.COACH_BARS if self._coaches_now and self.needs_warning else None

    @property
    def said(self) -> Said | None:
        """The one thing that it says now. It says nothing while dice roll."""
        if not self._watched or self._model.is_rolling:
            return None
        return self._model.question or self.advice or self.status or self.remark

    @property
    def can_close(self) -> bool:
        """Whether there is something to dismiss. A helper's hint cannot be dismissed."""
        said = self.said
        return said is not None and not (isinstance(said, GivenHint) and said.is_unasked)

    @property
    def next_step(self) -> Step | None:
        """What following the hint does next. None without a hint, or for a hold of real dice."""
        model, game = self._model, self._model.game
        if not self.advice:
            return None
        if field := self.advice.hint.best.field:
            return Step.ENTER if game.choices[field] else Step.SCRATCH
        if self.match.mode.has_real_dice:
            return None
        if model.is_hint_unheld:
            return Step.HOLD if model.suggestion.hold else Step.RELEASE
        return Step.SPEND if game.next_throw_is_saved else Step.THROW

    @property
    def to_release(self) -> Dice:
        """The faces that are held against the hint, which is to throw them."""
        if not self.advice or (keep := self.advice.hint.best.keep) is None:
            return ()
        return tuple((Counter(self._model.game.position.kept) - Counter(keep)).elements())

    @property
    def match(self) -> Match:
        return self._model.match

    def set_watched(self, watched: bool) -> None:
        """Say whether the game is in view. The coach rests while it is not."""
        self._watched = watched
        self._prepare()

    def ask_hint(self) -> None:
        """Asking again accepts a warning, or holds the dice that the hint names."""
        if not self.can_hint:
            return
        if isinstance(self.said, GivenHint) and self.next_step in (Step.HOLD, Step.RELEASE):
            self.follow_hint()
            return
        self._model.think_again()
        if self.needs_warning and self.said not in (Status.HINT_BARS, Status.COACH_BARS):
            self._hint_status = Status.HINT_BARS
            self._load_table()
        else:
            self._hint_status, self._wants_hint = None, True
            self._warned.add(self._model.game.current)
            if self._model.pad.needs_throw_number:
                self._model.pad.throw_number_needed.emit()
            self._fetch_hint()
        self.changed.emit()

    def follow_hint(self) -> None:
        """Take the `next_step`. An advised move is not rash, so it needs no second click."""
        model, step = self._model, self.next_step
        if step and model.suggestion.field:
            model.enter(model.suggestion.field)
        elif step in (Step.HOLD, Step.RELEASE):
            model.play(Hold(model.suggestion.hold or frozenset()))
        elif step:
            model.play(self.match.next_throw())

    def toggle_explaining(self) -> None:
        self.is_explaining = not self.is_explaining
        self.changed.emit()

    def accept_coaching(self) -> None:
        self._warned.add(self._model.game.current)
        self.changed.emit()

    def decline_coaching(self) -> None:
        """Leave the player to move alone for the rest of this game."""
        self._model.set_uncoached(self.match.uncoached | {self._model.game.current})
        self._prepare()

    @property
    def warns(self) -> bool:
        return not self._settings.help_explained

    def set_warns(self, warns: bool) -> None:
        self._last_warning = not warns
        self._settings.help_explained = not warns

    def close(self) -> None:
        """Drop whatever it is saying."""
        if self.status is Status.COACH_BARS:
            self.decline_coaching()
        self._model.drop_question()
        self._drop_hint()
        self._drop_remark()
        self.is_explaining = False
        self._model.suggest(Suggestion())
        self.changed.emit()

    @property
    def needs_warning(self) -> bool:
        """Whether the player to move has yet to be told that help bars the high scores."""
        match, seat = self.match, self._model.game.current
        counts = match.can_rank(seat) or (match.mode is Mode.DAILY and seat not in match.helped)
        knows = seat in self._warned | match.helpers
        return counts and (self.warns or self._last_warning) and not knows

    def _coaches(self, match: Match) -> bool:
        """Whether the next move of this match is judged."""
        left_alone = match.uncoached | match.helpers
        is_on = self._settings.coach_limit and match.game.current not in left_alone
        return bool(is_on and match.game.dice and not match.computer_to_move)

    @property
    def _coaches_now(self) -> bool:
        # On the score pad a move can be judged only once its throw has been named.
        return (
            self._watched and self._coaches(self.match) and not self._model.pad.needs_throw_number
        )

    def _set_limit(self) -> None:
        asks = self._settings.coach_asks_first and self._coaches_now
        self._costs.set_limit(self._settings.coach_limit if asks else 0)

    def _note_setting(self, name: str) -> None:
        settings = self._settings
        if name == "coach_asks_first" and settings.coach_asks_first and not settings.coach_limit:
            settings.coach_limit = _USUAL_LIMIT  # or choosing it would do nothing
        if name == "coach_limit" and self._watched:  # the way back for who has declined
            self._model.set_uncoached(frozenset())
        if not settings.coach_limit:
            self._drop_remark()
        self._prepare()

    def _prepare(self) -> None:
        """Start on the table now if this game is likely to need it."""
        if self._watched:
            is_advised = self.match.helpers or self._settings.coach_limit or not self.warns
            if is_advised or any(self.match.levels):
                self._load_table()
            self._fetch_hint()  # another page may have had its question withdrawn
            self._help()
            self._set_limit()
            self.changed.emit()

    def _load_table(self) -> None:
        game = self._model.game
        if not game.is_over:
            self._advisor.ask("table", game.rules, lambda a: a.prepare(), lambda _: None)

    def _start_afresh(self) -> None:
        self._drop_hint()
        self._drop_remark()
        self._advisor.withdraw("table")
        self.is_explaining, self._warned = False, set()
        self._costs.forget()
        self._set_limit()
        self._prepare()

    def _follow(self, before: Match) -> None:
        game, now, move = before.game, self._model.game, self._model.game.moves[-1]
        if isinstance(move, Hold):
            if self.advice:  # it stays, and of two dice alike marks the one that is held
                self._model.suggest(Suggestion.of(self.advice.hint.best, now))
            self.changed.emit()
            return
        self._costs.forget()
        self._set_limit()
        is_known = self._model.pad.knows_throw(game)
        was_waiting, was_hinted = self._wants_hint, self.advice is not None
        was_overdue = self._is_overdue and is_known
        self._drop_hint()
        if was_waiting and now.dice and now.current == game.current:
            self._wants_hint = True
            self._fetch_hint()
        elif was_overdue and not now.is_over:
            self._hint_status = Status.HINT_TOO_LATE
        is_own = is_known and not (isinstance(move, Enter) and move.seat is not None)
        if isinstance(move, TakeBack) or now.is_over:
            self._drop_remark()
        elif isinstance(move, Throw | Enter) and is_own and self._coaches(before):
            self._drop_remark()
            self._warned.add(game.current)
            judge = partial(_remark, game, move, self._settings.coach_limit, was_hinted)
            self._advisor.ask("remark", game.rules, judge, partial(self._say, game.current))
        elif now.dice and not game.dice and self._model.persons_turn:
            self._drop_remark()  # a new turn needs the room
        self.is_explaining &= not now.is_over
        self._help()
        self.changed.emit()

    def _drop_hint(self) -> None:
        self.advice, self._hint_status, self._wants_hint = None, None, False
        self._last_warning = self._is_overdue = False
        self._patience.stop()
        self._advisor.withdraw("hint")

    def _drop_remark(self) -> None:
        self.remark = None
        self._advisor.withdraw("remark")

    def _fetch_hint(self) -> None:
        if self._wants_hint and not (self._model.pad.needs_throw_number or self._model.is_rolling):
            game = self._model.game
            self._patience.start()
            self._advisor.ask("hint", game.rules, lambda a: a.hint(game), self._give_hint)

    def _lose_patience(self) -> None:
        self._is_overdue = True
        self.changed.emit()

    def _help(self) -> None:
        """Fetch the helper's hint, with no word while it is awaited or if it fails."""
        game = self._model.game
        is_due = self._watched and self.can_hint and not self._model.is_rolling
        if is_due and game.current in self.match.helpers and not (self.advice or self._wants_hint):
            give = partial(self._give_hint, is_unasked=True)
            self._advisor.ask("hint", game.rules, lambda a: a.hint(game), give)

    def _switch_helper(self, seat: int) -> None:
        if seat == self._model.game.current:
            self._drop_hint()
            self._model.suggest(Suggestion())
        self._prepare()

    def _give_hint(self, hint: "Verdict", is_unasked: bool = False) -> None:
        game = self._model.game
        self.advice, self._wants_hint = GivenHint(game.position, hint, is_unasked), False
        self._is_overdue = False
        self._patience.stop()
        self._model.mark_helped(game.current)
        self._model.suggest(Suggestion.of(hint.best, game))
        self.changed.emit()

    def _say(self, seat: int, remark: Remark | None) -> None:
        self.remark = remark
        self._model.mark_helped(seat)  # the coach's silence tells something too
        self.changed.emit()


def _remark(
    game: Game, move: Throw | Enter, limit: int, was_hinted: bool, advisor: "Advisor"
) -> Remark | None:
    decision = advisor.judge(game, move)
    assert decision is not None
    if decision.is_hard_find and not was_hinted:
        return Remark(game, decision, advisor.compare(game, decision.made, advisor.tempting(game)))
    is_sacrifice = decision.is_best and decision.cost > _SACRIFICE
    if decision.loss > limit or (is_sacrifice and not was_hinted):
        return Remark(game, decision, advisor.compare(game, decision.made))
    return None
