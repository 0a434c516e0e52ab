"""One player's luck and play in the review's sidebar."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from yatzy.game.face import Face
from yatzy.model.advice.review_figures import ReviewFigures
from yatzy.ui import theme
from yatzy.ui.text import review
from yatzy.ui.text.language import number, signed, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import RIGHT, draw_box, draw_line, painting, pen
from yatzy.ui.widgets.labels import ElidedLabel, Label, tooltip
from yatzy.ui.widgets.layouts import column, row
from yatzy.ui.widgets.player_badge import PlayerBadge

_LEAST_SCALE = 30  # points that fill a bar, so that a small figure does not look large


class PlayerCard(Button):
    """A player's total, luck, play and best moves. It is pressed to follow that player."""

    def __init__(
        self, name: str, face: Face, own: ReviewFigures, table: list[ReviewFigures], has_left: bool
    ) -> None:
        """`table` is everybody's figures, so that the bars of all cards have one scale."""
        super().__init__("")
        self.setCheckable(True)
        head = row(
            PlayerBadge(face),
            ElidedLabel(name, "strong"),
            Label(number(own.total), "title", wrap=False),
            gap=8,
        )
        head.setStretch(1, 1)
        shares, everybodys = _shares(own), [share for each in table for share in _shares(each)]
        scale = max(_LEAST_SCALE, *(abs(points) for _, points in everybodys))
        widest = max(self.fontMetrics().horizontalAdvance(text) for text, _ in everybodys)
        bars = QGridLayout()
        bars.setColumnMinimumWidth(0, widest)
        bars.setSpacing(4)
        bars.setColumnStretch(1, 1)
        for line, (text, points) in enumerate(shares):
            figure = Label(signed(points), "strong", wrap=False)
            figure.setAlignment(RIGHT)
            figure.setMinimumWidth(theme.em(2.6))
            bars.addWidget(Label(text, "soft", wrap=False), line, 0)
            bars.addWidget(_Bar(points / scale), line, 1)
            bars.addWidget(figure, line, 2)
        notes = [tr("Left before the end") if has_left else "", review.best_moves(own)]
        notes = list(filter(None, [*notes, review.hard_finds(own)]))
        self._parts = column(head, bars, Label("\n".join(notes), "small"), gap=5, margin=theme.GAP)
        self.setLayout(self._parts)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

        told = [f"{text} {signed(points)}" for text, points in shares]
        self.setAccessibleName(", ".join([name, number(own.total), *told, *notes]))
        purpose = tr("Show only the mistakes of {name}").format(name=name)
        self.setAccessibleDescription(purpose)
        self.setToolTip(tooltip(purpose))
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._parts.minimumSize()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = theme.colours()
        if self.isChecked() or self.hasFocus():
            style = Qt.PenStyle.SolidLine if self.isChecked() else Qt.PenStyle.DotLine
            rim = pen(c.on_felt if self.hasFocus() else c.accent, 2, style)
        else:
            rim = pen(c.on_felt_soft if self.underMouse() else c.well_edge)
        with painting(self) as painter:
            inside = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            draw_box(painter, inside, theme.RADIUS, c.felt_well, rim)


def _shares(own: ReviewFigures) -> list[tuple[str, int]]:
    shares = [(tr("Luck"), own.luck), (tr("Play", "noun"), own.play)]
    if own.lead:
        shares.insert(0, (tr("Start", "of a game that began from filled sheets"), own.lead))
    if own.head_start:
        shares.insert(0, (tr("Head start"), own.head_start))
    if own.for_the_win:
        shares.append((tr("For the win"), own.for_the_win))
    return shares


class _Bar(QWidget):
    """Grows from the middle: to the right for points won, to the left for points lost."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share

    def paintEvent(self, event: QPaintEvent) -> None:
        c, middle, height = theme.colours(), QRectF(self.rect()).center(), theme.em(0.7)
        length = self._share * (self.width() / 2 - 1)
        bar = QRectF(middle.x(), middle.y() - height / 2, length, height).normalized()
        # The felt is dark in both themes, so these are the dark one's green and red.
        colour = theme.DARK.green if self._share > 0 else theme.DARK.alarm
        reach = QPointF(0, height * 0.8)
        with painting(self) as painter:
            draw_box(painter, bar, 3, c.on_felt if c.felt == c.paper else colour)
            draw_line(painter, pen(c.on_felt_soft), middle - reach, middle + reach)
