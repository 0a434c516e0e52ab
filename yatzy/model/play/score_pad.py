"""What a game can do only on the score pad."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from yatzy.game import Game, Join, Show
from yatzy.game.moves import Reprice, SetBonus
from yatzy.game.names import checked_name, name_key
from yatzy.game.repricing import changed_rules, repriced
from yatzy.rules import Dice

if TYPE_CHECKING:
    from yatzy.model.play.game_model import GameModel


class ScorePad(QObject):
    """The part of a game model for real dice: typed dice, written points, latecomers, prices."""

    points_needed = Signal(int, str)  # seat and field of a pick without dice
    throw_number_needed = Signal()  # for a hint
    throw_number_given = Signal()

    def __init__(self, model: "GameModel") -> None:
        super().__init__(model)
        self._model = model
        self._numbered: Dice = ()  # the typed dice whose throw has been named

    @property
    def is_open(self) -> bool:
        """Whether the match is kept on the score pad, and not just looked at."""
        return self._model.match.mode.has_real_dice and not self._model.is_read_only

    @property
    def needs_throw_number(self) -> bool:
        """Whether nobody has said yet which throw the dice lie after."""
        return not self.knows_throw(self._game)

    @property
    def can_join(self) -> bool:
        return self.is_open and self._game.pad.has_room

    def knows_throw(self, game: Game) -> bool:
        """Whether it is known which throw the dice lie after, now or before the last move."""
        return not self._model.match.mode.has_real_dice or game.dice in ((), self._numbered)

    def can_come_back(self, seat: int) -> bool:
        return self.is_open and seat in self._game.left and not self._game.is_over

    def can_correct_saved_throws(self, seat: int) -> bool:
        return self.is_open and self._game.pad.most_saved(seat) > 0 and not self._game.is_over

    def can_write(self, field: str) -> bool:
        """Whether points may be written into this row, in any column."""
        return self.is_open and field in self._game.rules.fields

    def scores_out_of_turn(self, seat: int, field: str) -> bool:
        """Whether the typed dice can score here for a player who is not to move."""
        game = self._game
        is_other = self.can_write(field) and seat != game.current and game.pad.may_have_thrown(seat)
        return is_other and bool(game.position.choices_of(seat).get(field))

    def ask_for_points(self, seat: int, field: str) -> None:
        if self.can_write(field):
            self.points_needed.emit(seat, field)

    def join(self, name: str) -> None:
        """Add a latecomer, or bring back somebody who left. BadName says what is wrong."""
        players = self._game.players
        back = [seat for seat in self._game.left if name_key(players[seat]) == name_key(name)]
        joiner = players[back[0]] if back else checked_name(name, len(players), players)
        self._model.play(Join(joiner))

    def reprice(self, move: Reprice | SetBonus) -> None:
        """Change a rule. EntryInTheWay names an entry that rules it out."""
        game = self._game
        if changed_rules(game.rules, move).essence != game.rules.essence:
            repriced(game.position, move)
            self._model.play(move)

    def give_dice(self, dice: Dice) -> None:
        """Set the real dice, as the turn's last own throw. `()` clears them."""
        if dice != self._game.dice:
            self._model.play(Show(dice, self._game.rules.throws))

    def give_throw_number(self, throw: int) -> None:
        """Say which throw the dice lie after."""
        if self._game.dice and throw != self._game.throws_made:
            self._model.play(Show(self._game.dice, throw))
        self._numbered = self._game.dice
        self._model.changed.emit()
        self.throw_number_given.emit()

    def forget_throw_number(self) -> None:
        self._numbered = ()

    @property
    def _game(self) -> Game:
        return self._model.game
