"""The display on top of the dice bar."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.game import Game
from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of, with_key
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.animation import Animation, ease_out, overshoot
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import (
    LEFT,
    centred,
    draw_box,
    draw_text,
    fitted_font,
    painting,
    pen,
    text_width,
)
from yatzy.ui.widgets.kept_picture import KeptPicture
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.player_badge import draw_badge, elided_name
from yatzy.ui.widgets.reaction_bubble import ReactionBubble

_HAND_OVER_MS = 380
_CHIP_ROW = 0.42  # its height, as a share of the rest


class TurnDisplay(Label):
    """Shows who is to move, in their colour, the throw, the round and any saved throws."""

    def __init__(self, bubble: ReactionBubble | None = None) -> None:
        """While the `bubble` shows, it takes the place of the throw and the round."""
        super().__init__("\n\n", name="turnDisplay", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._height = theme.em(6.4)
        self._face = self._former_face = Face()
        self._table: tuple[str, ...] = ()
        self._saved: int | None = None  # None where the rules save no throws
        self.hand_over = Animation(self, _HAND_OVER_MS, self.update)
        self.spend = _SpendButton(self)
        self._picture = KeptPicture(self, self._draw)
        self._bubble = bubble
        if bubble:
            bubble.setParent(self)
            bubble.toggled.connect(self.update)

    def show_game(self, game: Game, face: Face, numbered: bool = True) -> None:
        """Show the game's turn. `numbered` is false while the score pad's throw is unknown."""
        name = tr("Game over") if game.is_over else game.players[game.current]
        if game.dice:
            throw = names.throw_count(game) if numbered else tr("Pick a field")
        else:
            throw = "" if game.is_over else tr("Ready to throw")
        lines = [name, throw, names.round_count(game.round, game.rules)]
        self._table, self._saved = game.players, None
        if game.rules.saves_throws:
            self._saved = self.spend.chips = game.saved_throws[game.current]
            lines.append(tr("%n saved throw(s)", "", self._saved))
        if face != self._face:
            self._former_face, self._face = self._face, face
            self.update()
        self.setText("\n".join(lines))
        self.setAccessibleName(", ".join(lines))
        self.setToolTip(tooltip("\n".join([name, *lines[3:]])))

    def offer_saved_throw(self, offered: bool) -> None:
        """The chips become a button, far from Throw, so that no habit spends one."""
        self.spend.setVisible(offered)
        self.update()

    def set_height(self, height: int) -> None:
        """Set the height, not counting the row of chips."""
        self._height = height
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._height * (1 if self._saved is None else 1 + _CHIP_ROW)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.spend.setGeometry(self._chip_row().toRect())
        if self._bubble:
            top = round(self._height * 0.47)
            self._bubble.setGeometry(5, top, self.width() - 10, self._height - top - 5)

    @property
    def _gives_way(self) -> bool:
        return bool(self._bubble and not self._bubble.isHidden())

    def _chip_row(self) -> QRectF:
        return QRectF(self.rect()).adjusted(8, self._height - 2, -8, -8)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(
            self.text(),
            self._face,
            self._table,
            self._height,
            self.spend.isHidden(),
            self._gives_way,
            self.hand_over.progress,
        )

    def _draw(self, painter: QPainter) -> None:
        players = theme.colours().players
        colour, progress = players[self._face.colour], self.hand_over.progress
        fill = theme.mixed(players[self._former_face.colour].fill, colour.fill, ease_out(progress))
        name, throw, round_, *saved = self.text().split("\n")
        card = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        draw_box(painter, card, theme.RADIUS, fill, pen(colour.light, 1.5))
        portrait, for_name, lines = self._places(round_)
        rows = ((0, throw, 0.165, True), (0.5, round_, 0.145, False))
        for top, text, size, bold in () if self._gives_way else rows:
            room = lines.adjusted(0, lines.height() * top, 0, lines.height() * (top - 0.5))
            size = max(self._height * size, theme.em(0.85))
            font = fitted_font(text, room.width(), size, size * 0.6, bold)
            draw_text(painter, room, text, font, colour.on_fill, LEFT)
        if saved and self.spend.isHidden():
            row = self._chip_row()
            draw_box(painter, row, row.height() / 2, "#38000000")
            _draw_chips(painter, row, self._saved or 0, saved[0], colour.on_fill)
        painter.setOpacity(min(1, 0.2 + progress * 2))
        painter.translate((1 - overshoot(progress)) * self.width() * 0.4, 0)
        draw_badge(painter, portrait, self._face, colour._replace(light=colour.on_fill))
        size = self._height * 0.29
        font = fitted_font(name, for_name.width(), size, size * 0.55, bold=True)
        name = elided_name(name, self._table, font, for_name.width())
        draw_text(painter, for_name, name, font, colour.on_fill, LEFT)

    def _places(self, round_: str) -> tuple[QRectF, QRectF, QRectF]:
        """The areas of the portrait, the name and the two lines of text."""
        height, gap = self._height, self._height * 0.11
        right, side = self.width() - gap / 2, height - 2 * gap
        least = theme.font(theme.em(0.8), bold=True)
        needed = max(text_width(text, least) for text in (tr("Ready to throw"), round_))
        side = min(side, right - needed - 2 * gap)
        if self._gives_way:
            portrait, left = QRectF(gap, height * 0.07, height * 0.37, height * 0.37), gap
        elif side >= height / 2:
            portrait, left = QRectF(gap, (height - side) / 2, side, side), side + 2 * gap
        else:
            portrait, left = QRectF(gap, height * 0.07, height * 0.42, height * 0.42), gap
        beside = portrait.right() + gap
        name = QRectF(beside, height * 0.08, right - beside, height * 0.4)
        return portrait, name, QRectF(left, height * 0.48, right - left, height * 0.44)


class _SpendButton(Button):
    def __init__(self, parent: TurnDisplay) -> None:
        super().__init__("", name="spendSavedThrow")
        self.setParent(parent)
        self.setAccessibleName(tr("Use a saved throw"))
        self.setToolTip(with_key(self.accessibleName(), "spendSavedThrow"))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.chips = 0
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter never throws dice that lie. The page leads it to the sheet."""
        if is_key_of(event, "enter"):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, row = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        fill = c.lit if self.underMouse() and not self.isDown() else c.paper
        with painting(self) as painter:
            edge = pen(c.ink, 3) if self.hasFocus() else pen(c.accent, 2)
            draw_box(painter, row, row.height() / 2, fill, edge)
            _draw_chips(painter, row, self.chips, self.accessibleName(), c.ink, numbered=True)


def _draw_chips(
    painter: QPainter, row: QRectF, count: int, text: str, ink: str, numbered: bool = False
) -> None:
    """A chip for each saved throw, stacked closer the more there are, and words beside them."""
    c, side = theme.colours(), row.height() * 0.68
    step = min(side * 0.62, row.width() * (0.06 if numbered else 0.16) / max(1, count - 1))
    stack = side * 1.3 + step * (count - 1) if count else 0
    size = row.height() * 0.46
    font = fitted_font(text, row.width() - stack - side * 0.7, size, theme.em(0.6), bold=numbered)
    left = row.left() + max(side * 0.3, (row.width() - stack - text_width(text, font)) / 2)
    for index in range(count):
        chip = QRectF(left + index * step, row.center().y() - side / 2, side, side)
        draw_box(painter, chip, side, c.accent, pen(c.on_accent, 1))
        if numbered and index == count - 1:
            draw_text(painter, chip, str(count), theme.font(side * 0.6, True), c.on_accent)
        else:
            inner = centred(chip.center(), side * 0.58, side * 0.58)
            draw_box(painter, inner, side, "", pen(c.accent_low, side / 10))
    room = QRectF(left + stack, row.top(), row.right() - left - stack, row.height())
    draw_text(painter, room, text, font, ink, LEFT)
