"""What is worth a cheer in a game."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Entry
from yatzy.game.feats import bonus_just_earned, needed_to_win, served
from yatzy.model.play.game_model import GameModel


class Kind(Enum):
    """The kinds of moment."""

    YATZY = auto()
    SERVED = auto()  # a combination in a single throw
    BONUS = auto()
    LAST_CHANCE = auto()  # the game's last turn, if it can still win


class Moment(NamedTuple):
    """Something to celebrate, and whose it is."""

    kind: Kind
    seat: int
    field: str = ""  # that was served
    points: int = 0  # of the bonus, or needed to win


class Moments(QObject):
    """Signals each moment of a running game as it comes about; a throw's once the dice rest."""

    happened = Signal(object)

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        model.yatzy_thrown.connect(self._note_yatzy)
        model.dice_rested.connect(self._note_rest)
        model.entered.connect(self._note_entry)
        model.turn_passed.connect(self._note_turn)

    def _note_yatzy(self, seat: int) -> None:
        self.happened.emit(Moment(Kind.YATZY, seat))

    def _note_rest(self) -> None:
        game = self._model.game
        if field := served(game):
            self.happened.emit(Moment(Kind.SERVED, game.current, field))

    def _note_entry(self, entry: Entry) -> None:
        game = self._model.game
        if game.is_over:
            return
        if bonus := bonus_just_earned(game):
            self.happened.emit(Moment(Kind.BONUS, entry.seat, points=bonus))
        elif game.rules.is_yatzy(entry.field) and not entry.dice:  # written on the score pad
            self._note_yatzy(entry.seat)

    def _note_turn(self, seat: int) -> None:
        if needed := needed_to_win(self._model.game):
            self.happened.emit(Moment(Kind.LAST_CHANCE, seat, points=needed))
