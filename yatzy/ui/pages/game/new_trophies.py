"""The trophies that a game has earned for the first time."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.text import trophies as words
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.drawing import draw_box, draw_text, painting, pen, text_width
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.layouts import Part, Scroll, column, row
from yatzy.ui.widgets.medal import Medal, draw_medal
from yatzy.ui.widgets.player_badge import PlayerBadge, draw_badge

# In medals: how far the first stands out from behind its player's face, and the gap after the last.
_FACE, _GAP = 0.35, 0.1
_EDGE = 4  # pixels, for the focus


class NewTrophies(Button):
    """One line of medals behind their players' faces, however many. A click explains them all."""

    def __init__(
        self, new: Mapping[int, Sequence[str]], names: Sequence[str], faces: Sequence[Face]
    ) -> None:
        """`new` is by seat, with the easiest first."""
        super().__init__("", name="newTrophies")
        self._new = {seat: trophies[::-1] for seat, trophies in new.items()}
        self._names, self._faces = names, faces
        kinds = list(dict.fromkeys(each for trophies in self._new.values() for each in trophies))
        self._heading, self._caption = words.heading(kinds), words.news(kinds)
        told = "\n".join(labelled(names[s], words.news(each)) for s, each in self._new.items())
        self.setAccessibleName(told)
        self.setToolTip(tooltip(told))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._explain)
        self._type = float(theme.em())
        if not new:
            self.hide()

    def fit(self, type_size: float) -> None:
        self._type = type_size
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._type * 3.7) + 2 * _EDGE)

    def shown(self) -> tuple[dict[int, Sequence[str]], int]:
        """The medals that have room, and how many have none. Everybody gets one before any two."""
        room = (self.width() - 2 * _EDGE) / self._side
        shown = {seat: list(trophies) for seat, trophies in self._new.items()}
        more = 0
        while shown and _width(shown, more) > room:
            seat = max(reversed(shown), key=lambda seat: len(shown[seat]))
            shown[seat].pop()
            shown, more = {seat: each for seat, each in shown.items() if each}, more + 1
        return dict(shown), more

    def paintEvent(self, event: QPaintEvent) -> None:
        c, side, (shown, more) = theme.colours(), self._side, self.shown()
        whole, font = QRectF(self.rect()), theme.font(self._type, bold=True)
        x = (self.width() - (_width(shown, more) - _GAP) * side) / 2
        top = _EDGE + (self._type * 2.4 - side) / 2
        with painting(self) as painter:
            if self.hasFocus() or self.underMouse():
                ring = pen(c.accent, 2 if self.hasFocus() else 1)
                draw_box(painter, whole.adjusted(1, 1, -1, -1), 9, "", ring)
            for seat, trophies in shown.items():
                face = QRectF(x, top + side * 0.42, side * 0.58, side * 0.58)
                x += _FACE * side
                for trophy in trophies:
                    draw_medal(painter, QRectF(x, top, side, side), trophy)
                    x += side
                draw_badge(painter, face, self._faces[seat])
                x += _GAP * side
            if more:
                rest = QRectF(x - _GAP * side, top, side, side)
                draw_text(painter, rest, f"+{more}", theme.font(side * 0.42, True), c.on_felt)
            below = whole.adjusted(_EDGE, _EDGE + self._type * 2.4, -_EDGE, -_EDGE)
            fits = text_width(self._caption, font) <= below.width()
            draw_text(
                painter, below, self._caption if fits else self._heading, font, c.accent_hover
            )

    @property
    def _side(self) -> float:
        """A medal's side. It shrinks a little so that each player's first one fits."""
        one_each = len(self._new) * (_FACE + 1 + _GAP) + 1
        return max(self._type * 1.3, min(self._type * 2.4, (self.width() - 9) / one_each))

    def _explain(self) -> None:
        parts: list[Part] = []
        for seat, trophies in self._new.items():
            parts.append(row(PlayerBadge(self._faces[seat]), Label(self._names[seat], "strong")))
            for trophy in trophies:
                name, task = Label(words.name(trophy), "strong"), Label(words.task(trophy), "soft")
                parts.append(line := row(Medal(trophy), column(name, task, gap=0)))
                line.setContentsMargins(theme.em(2), 0, 0, 0)
        dialog = Dialog(self, self._heading)
        dialog.setAccessibleDescription(self.accessibleName())
        content = column(*parts, gap=8)
        scroll = Scroll(content, self._heading, "trophyList")
        needed = content.totalHeightForWidth(theme.em(28))
        scroll.setMinimumHeight(min(needed, self.window().height() // 2))
        dialog.lay_out(scroll, cancel=tr("OK"))
        dialog.open()


def _width(shown: Mapping[int, Sequence[str]], more: int) -> float:
    """The width of the shown medals and faces, in medals."""
    return sum(_FACE + len(each) + _GAP for each in shown.values()) + bool(more)
