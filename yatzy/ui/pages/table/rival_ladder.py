"""One player's record against each computer player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from yatzy.game.face import rival_face
from yatzy.game.rivals import rival_name
from yatzy.model.app_context import AppContext
from yatzy.model.play.ladder import Tally, duel_seats, records
from yatzy.ui import theme
from yatzy.ui.text.language import labelled, number, tr
from yatzy.ui.text.levels import level_line, rival_title
from yatzy.ui.text.names import level_name
from yatzy.ui.widgets.drawing import draw_text, fitted_font, painting
from yatzy.ui.widgets.face_buttons import FaceButton, FaceRow
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.layouts import Card


class RivalLadder(Card):
    """The rivals from the weakest up. A click starts a game against one."""

    def __init__(self, context: AppContext, player_id: str) -> None:
        rungs = [
            _Rung(level, record, partial(_play, context, player_id, level))
            for level, record in records(context.library, player_id).items()
        ]
        note = tr("Wins and losses against each. Pick one to play.")
        heading = Label(tr("Against the computer"), "heading")
        super().__init__(heading, FaceRow(rungs), Label(note, "small"))
        self.setObjectName("rivalLadder")


def _play(context: AppContext, player_id: str, level: str) -> None:
    if player_id in (roster := context.library.roster):
        context.setup.start_with(duel_seats(roster[player_id].name, level))


class _Rung(FaceButton):
    """A portrait, ticked once beaten, over the name, the level and the record."""

    def __init__(self, level: str, record: Tally, play: Callable[[], object]) -> None:
        super().__init__(rival_face(level), "", play, f"rival{level.title()}", theme.em(3.4))
        self.is_ticked = record.wins > 0
        score = f"{number(record.wins)} : {number(record.losses)}" if any(record) else "–"
        self.lines = (rival_name(level), level_name(level), score)
        self._top = self.height()
        self.setFixedSize(theme.em(5.2), self._top + theme.em(4.2))
        told = tr("Won {wins}, drawn {draws}, lost {losses}").format(**record._asdict())
        self.setAccessibleName(labelled(rival_title(level), told))
        self.setAccessibleDescription(level_line(level))
        self.setToolTip(tooltip("\n".join([rival_title(level), level_line(level), told])))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        c, step = theme.colours(), theme.em(1.25)
        looks = ((1, True, c.ink), (0.85, False, c.soft), (1, self.is_ticked, c.ink))
        with painting(self) as painter:
            for place, (text, (size, bold, ink)) in enumerate(zip(self.lines, looks, strict=True)):
                room = QRectF(0, self._top + place * step, self.width(), step)
                font = fitted_font(text, room.width(), theme.em(size), theme.em(0.7), bold)
                draw_text(painter, room, text, font, ink)
