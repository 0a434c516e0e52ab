"""The game-state model: the window asks through its slots and redraws on its signals."""

from PySide6.QtCore import QObject, Signal

from yatzy.game import Enter, Game, Hold, IllegalMove, Mark, Match, Move, Show, TakeBack
from yatzy.model.game_library import GameLibrary
from yatzy.rules import Dice


class GameModel(QObject):
    """A wish that the rules or the table don't allow just now changes nothing."""

    opened = Signal()  # another match lies on the table
    moved = Signal(object)  # a move was made and stored; carries the match as it was before
    changed = Signal()  # follows both, and a new mark

    def __init__(self, library: GameLibrary) -> None:
        super().__init__()
        self._library = library
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        assert self._match is not None, "no match has been opened"
        return self._match

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def persons_turn(self) -> bool:
        return not self.game.is_over and self.match.computer_to_move is None

    def scratches_by_choice(self, field: str) -> bool:
        return self.game.choices.get(field) == 0 and not self.game.must_scratch

    def open(self, match: Match) -> None:
        self._library.store.prepare()
        self._library.report()
        self._match = match
        self.opened.emit()
        self.changed.emit()

    def throw(self) -> None:
        self.play(self.match.next_throw())

    def toggle_hold(self, position: int) -> None:
        self.play(Hold(self.game.held ^ {position}))

    def enter(self, field: str) -> None:
        self.play(Enter(field))

    def take_back(self) -> None:
        self.play(TakeBack())

    def give_dice(self, dice: Dice, throw: int) -> None:
        if (dice, throw if dice else 0) != (self.game.dice, self.game.throws_made):
            self.play(Show(dice, throw))

    def play(self, move: Move, by_computer: bool = False) -> None:
        """Nobody moves for anybody else; only taking back reaches into a computer's turn."""
        before = self.match
        if by_computer != bool(before.computer_to_move) and not isinstance(move, TakeBack):
            return
        try:
            after = before.play(move)
        except IllegalMove:
            return
        self._match = self._library.save(after)
        self.moved.emit(before)
        self.changed.emit()

    def mark(self, mark: Mark) -> None:
        if mark not in self.match.marks:
            self._match = self._library.save(self.match.marked(mark))
            self.changed.emit()
