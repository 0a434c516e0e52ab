"""The display on top of the dice bar."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.game import Game
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import draw_box, draw_text, fitted_font, painting
from yatzy.ui.widgets.labels import Label, tooltip


class TurnDisplay(Label):
    """Shows who is to move, the throw and the round."""

    def __init__(self) -> None:
        super().__init__("\n\n", name="turnDisplay", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_game(self, game: Game) -> None:
        name = tr("Game over") if game.is_over else game.players[game.current]
        throw = (
            names.throw_count(game) if game.dice else "" if game.is_over else tr("Ready to throw")
        )
        round_ = names.round_count(game.round, game.rules)
        self.setText(f"{name}\n{throw}\n{round_}")
        self.setAccessibleName(f"{name}, {throw}, {round_}")
        self.setToolTip(tooltip(name))

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(7.2))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.em(4.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, height = theme.colours(), self.height()
        # Each line: its middle and its type size as shares of the height, boldness, colour.
        styles = [
            (0.28, 0.25, True, c.on_felt),
            (0.58, 0.165, True, c.accent),
            (0.81, 0.135, False, c.on_felt_soft),
        ]
        with painting(self) as painter:
            draw_box(painter, QRectF(self.rect()), theme.RADIUS, c.felt_well)
            for line, (middle, size, bold, colour) in zip(
                self.text().split("\n"), styles, strict=True
            ):
                room = QRectF(10, height * (middle - 0.2), self.width() - 20, height * 0.4)
                largest = max(height * size, theme.em(0.85))
                font = fitted_font(line, room.width(), largest, largest * 0.65, bold)
                draw_text(painter, room, line, font, colour)
