"""What fills the window at the end of a game."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from yatzy.game import Game
from yatzy.game.face import Face
from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.pages.daily.result import DailyResult
from yatzy.ui.pages.game.podium import Podium, SoloChart
from yatzy.ui.text import result as words
from yatzy.ui.text.language import number, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import text_width
from yatzy.ui.widgets.labels import ElidedLabel, FittedLabel, Label
from yatzy.ui.widgets.layouts import Part, column, row
from yatzy.ui.widgets.player_badge import PlayerBadge

_ON_PODIUM = 3


class ResultPanel(QWidget):
    """The winner, the margin, the ranking and records, and the ways to go on."""

    rematch_wanted = Signal()
    review_wanted = Signal()
    daily_wanted = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        match, game = context.game.match, context.game.game
        faces = context.library.faces_of(match)
        achievements = context.library.statistics.achievements(match)
        ranked = sorted(range(len(game.players)), key=lambda seat: game.places[seat] or 99)
        on_podium = [seat for seat in ranked[:_ON_PODIUM] if seat not in game.left]
        self._picture: Podium | SoloChart
        # `cheered` are the seats that get confetti: people who have won, or beaten themselves.
        if len(game.players) == 1:
            own = achievements.get(0)
            past = (own.earlier_mean, own.earlier_best) if own else (None, None)
            self._picture, margin = (
                SoloChart(game, faces[0], *past),
                words.against_past(game, own),
            )
            self.cheered = game.winners if own and own.personal_best else ()
        else:
            self._picture, margin = Podium(game, on_podium, faces), words.margin(game)
            self.cheered = tuple(seat for seat in game.winners if match.levels[seat] is None)

        self._headline = FittedLabel(theme.em(3), words.headline(game), name="result")
        self._margin = Label(margin, "soft", "margin")
        self._records = Label(words.records(match, achievements), "alarm", "highScore")
        self._evening = Label(words.evening(game, context.evening.wins), "strong", "evening")
        self.told = " ".join(each.text() for each in (self._margin, self._records, self._evening))
        again = tr("Rematch") if len(game.players) > 1 else tr("Another game")
        self._rematch = Button(again, self.rematch_wanted.emit, "main", "rematch")
        self._review = Button(tr("Luck or skill?"), self.review_wanted.emit, name="review")
        self._buttons = row(self._rematch, self._review, gap=8)

        rest = column(*(_standing(game, s, faces[s]) for s in ranked if s not in on_podium), gap=2)
        parts: list[Part] = [self._headline, self._margin, self._picture, rest, self._records]
        if match.day:
            daily = DailyResult(context, self)
            daily.calendar_wanted.connect(self.daily_wanted)
            parts.append(daily)
        self._column = column(*parts, self._evening, self._buttons, gap=8)
        self._column.setStretchFactor(self._picture, 1)
        self.setLayout(self._column)
        self._review.setHidden(not match.mode.can_be_reviewed)
        for label in (self._headline, self._margin, self._records, self._evening):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.say(label.text())

    def raise_podium(self) -> None:
        self._picture.rise.play()

    def minimumSizeHint(self) -> QSize:
        """Its buttons stack where they must."""
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.window().height()
        size = max(theme.em(1.6), min(width / 11, height / 15))
        theme.set_type(self._headline, size, bold=True)
        self._headline.setFixedHeight(round(size * 1.45))
        small = max(theme.em(), size * 0.38)
        for widget in (self._margin, self._records, self._evening, self._review, self._rematch):
            theme.set_type(widget, small, widget not in (self._margin, self._review))
        aside = max(0, round(width - small * 30) // 2)
        self._column.setContentsMargins(aside, 0, aside, round(small / 2))
        wide = self._rematch.sizeHint().width() + self._review.sizeHint().width() + 8 <= width
        direction = QBoxLayout.Direction
        self._buttons.setDirection(direction.LeftToRight if wide else direction.TopToBottom)


def _standing(game: Game, seat: int, face: Face) -> QBoxLayout:
    """One line of the ranking below the podium."""
    place, name = game.places[seat], game.players[seat]
    rank = Label(tr("No. {place}").format(place=place) if place else "", "soft", wrap=False)
    rank.setMinimumWidth(round(text_width(tr("No. {place}").format(place=8), rank.font())) + 2)
    who = ElidedLabel(name if place else tr("{name} (has left)").format(name=name))
    total = Label(number(game.sheets[seat].total), "strong" if place else "soft", wrap=False)
    line = row(rank, PlayerBadge(face, theme.em(1.5)), who, total, gap=8)
    line.setStretch(2, 1)
    line.setContentsMargins(theme.GAP, 0, theme.GAP, 0)
    return line
