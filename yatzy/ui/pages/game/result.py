"""What takes the dice bar's place at the end of a game."""

import math
import random

from PySide6.QtCore import QPointF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, number, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import centred, draw_box, painting
from yatzy.ui.widgets.labels import ElidedLabel, FittedLabel, Label
from yatzy.ui.widgets.layouts import STRETCH, column, row

_CONFETTI = 70


class ResultPanel(QWidget):
    """The winner, the standings, and the buttons for a rematch and the review."""

    rematch_wanted = Signal()
    review_wanted = Signal()

    def __init__(self, match: Match, places: dict[int, int]) -> None:
        """`places` are those that seats took among the high scores."""
        super().__init__()
        game = match.game
        winners = [game.players[seat] for seat in game.winners]
        if len(game.players) == 1:
            headline = names.points(game.sheet.total)
        elif len(winners) > 1:
            headline = tr("Draw")
        else:
            headline = tr("{name} wins!").format(name=winners[0])
        result = FittedLabel(min(theme.em(6), 110), headline, "title", "result")
        star = Label("★", "star")
        for label in (star, result):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)

        standings = column(gap=4)
        for seat in sorted(range(len(game.players)), key=lambda seat: -game.sheets[seat].total):
            look = "strong" if seat in game.winners else "soft"
            total = Label(number(game.sheets[seat].total), look, wrap=False)
            line = row(ElidedLabel(game.players[seat], look), total)
            line.setStretch(0, 1)
            standings.addLayout(line)
        standings.setContentsMargins(8, 8, 8, 8)

        record = FittedLabel(
            min(theme.em(5), 90), _high_scores(match, places), "alarm", "highScore"
        )
        record.setAlignment(Qt.AlignmentFlag.AlignCenter)
        rematch = Button(tr("Rematch"), self.rematch_wanted.emit, "main", "rematch")
        review = Button(tr("Luck or skill?"), self.review_wanted.emit, name="review")
        self.setLayout(
            column(STRETCH, star, result, standings, record, STRETCH, rematch, review, gap=8)
        )
        review.setHidden(not match.mode.can_be_reviewed)

        self._fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=2200)
        self._fall.valueChanged.connect(self._redraw)

    def celebrate(self) -> None:
        self._fall.start()

    def _redraw(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, c = self._fall.currentValue(), theme.colours()
        if not 0 < time < 1:
            return
        scatter = random.Random(0)
        with painting(self) as painter:
            for piece in range(_CONFETTI):
                x, delay, speed = scatter.random(), scatter.random(), 1.6 + scatter.random()
                painter.resetTransform()
                sway = 12 * math.sin(time * 12 + piece)
                painter.translate(
                    x * self.width() + sway, (time * speed - delay * 0.6) * self.height()
                )
                painter.rotate(time * 700 + piece * 40)
                colour = (c.accent, c.die, c.die_held)[piece % 3]
                draw_box(painter, centred(QPointF(), 9, 5), 1, colour)


def _high_scores(match: Match, places: dict[int, int]) -> str:
    if match.day:  # it has a list of its own
        return names.game_of(match.day)
    players = match.game.players
    if first := [players[seat] for seat, place in places.items() if place == 1]:
        return tr("A new high score for {names}!").format(names=listed(first))
    text = tr("{name} is number {place} in the high scores.")
    return "\n".join(text.format(name=players[seat], place=place) for seat, place in places.items())
