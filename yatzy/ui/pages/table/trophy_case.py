"""One player's trophies, and the nearest to go for."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent

from yatzy.game.trophies import TROPHIES
from yatzy.model.app_context import AppContext
from yatzy.storage.trophies import Goal, Won
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text import trophies as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import draw_box, draw_text, fitted_font, painting, pen
from yatzy.ui.widgets.face_buttons import FaceRow
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.layouts import Card, Part, Slot, column, row
from yatzy.ui.widgets.medal import Medal, draw_medal


class TrophyCase(Card):
    """It keeps up with the stored games while it is shown."""

    game_wanted = Signal(str)  # the id of the game that earned one

    def __init__(self, context: AppContext, player_id: str) -> None:
        self._content = Slot()
        super().__init__(self._content)
        self.setObjectName("trophyCase")
        library = context.library
        self._trophies, self._player = library.trophies, player_id
        self._shown: tuple[list[Won], list[Goal]] | None = None
        for signal in (library.trophy_search.found, library.deleted, library.players_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        won = self._trophies.won(self._player)
        goals = self._trophies.goals(self._player, won, date.today())
        if self._shown == (won, goals):
            return
        self._shown = won, goals
        count = tr("{number} of {count}").format(number=len(won), count=len(TROPHIES))
        heading = row(Label(tr("Trophies"), "heading"), Label(count, "soft", "trophyCount", False))
        heading.setStretch(0, 1)
        parts: list[Part] = [heading]
        if won:
            tiles = [_Tile(each) for each in won]
            for tile in tiles:
                tile.clicked.connect(partial(self._open, tile.won))
            parts.append(FaceRow(tiles))
        if goals:
            parts += [Label(tr("Next to go for"), "soft"), *map(_goal, goals)]
        self._content.fill(*parts)

    def _open(self, won: Won) -> None:
        if won.id:
            self.game_wanted.emit(won.id)


class _Tile(Button):
    """A medal with its name and date."""

    def __init__(self, won: Won) -> None:
        super().__init__("", name=f"trophy_{won.trophy}")
        self.won, self._lines = won, (words.name(won.trophy), names.date_text(won.day))
        self.setAccessibleName(", ".join(self._lines))
        self.setAccessibleDescription(words.task(won.trophy))
        self.setToolTip(tooltip(f"{self._lines[0]}\n{words.task(won.trophy)}"))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(theme.em(8.6), theme.em(7.2))
        self.setEnabled(won.id is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, side, (name, day) = theme.colours(), theme.em(3.8), self._lines
        medal = QRectF((self.width() - side) / 2, theme.em(0.4), side, side)
        line = QRectF(3, medal.bottom() + theme.em(0.2), self.width() - 6, theme.em(1.3))
        with painting(self) as painter:
            if self.hasFocus() or self.underMouse():
                ring = pen(c.green, 2) if self.hasFocus() else None
                draw_box(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, c.lit, ring)
            draw_medal(painter, medal, self.won.trophy)
            font = fitted_font(name, line.width(), theme.em(0.95), theme.em(0.75), bold=True)
            draw_text(painter, line, name, font, c.ink)
            below = line.translated(0, line.height())
            draw_text(painter, below, day, theme.font(theme.em(0.85)), c.soft)


def _goal(goal: Goal) -> Part:
    name = Label(words.name(goal.trophy), "strong", f"goal_{goal.trophy}")
    task = [words.task(goal.trophy), *([words.days_so_far(goal.days)] if goal.days else [])]
    return row(Medal(goal.trophy, is_won=False), column(name, Label(" · ".join(task)), gap=0))
