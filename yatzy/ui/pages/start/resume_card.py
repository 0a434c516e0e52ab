"""The last unfinished game and the series under way, on top of the start page."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yatzy.game.face import Face
from yatzy.game.names import name_key
from yatzy.game.series import Standing
from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.text import names, series
from yatzy.ui.text.language import listed, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import ElidedLabel
from yatzy.ui.widgets.layouts import Card, column, row
from yatzy.ui.widgets.player_badge import PlayerBadge

_MOST_FACES = 3


class ResumeCard(Card):
    """Hidden while every game and every planned series is finished."""

    resume_wanted = Signal(str)  # the match's id
    all_wanted = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(offers := column(gap=8), margin=theme.GAP)
        self._library, self._series, self._id = context.library, context.series, ""
        self._standing: Standing | None = None
        others = Button(tr("All…"), self.all_wanted.emit, "link", "unfinished")
        others.setAccessibleName(tr("Unfinished games"))
        self._resume = Button(
            tr("Resume"), lambda: self.resume_wanted.emit(self._id), name="resume"
        )
        self._game = _Offer(others, self._resume)
        self._next = _Offer(Button(tr("Play on"), self._play_on, name="playOn"))
        offers.addWidget(self._game)
        offers.addWidget(self._next)

    def reload(self) -> None:
        """A series whose game is the last unfinished one shares its line."""
        stored, standing = self._library.unfinished(limit=1), self._series.under_way()
        self._standing, faces_of = standing, self._library.roster.faces
        self._id = stored[0].id if stored else ""
        is_shared = bool(standing and standing.current and standing.current.id == self._id)
        self._resume.setText(tr("Play on") if is_shared else tr("Resume"))
        self._resume.setEnabled(bool(stored))
        for latest in stored:
            title, notes = listed(list(latest.players)), names.kind_of_game(latest)
            if standing and is_shared:
                title, notes = series.next_game(standing), [series.lead(standing)]
            note = " · ".join([names.round_count(latest.round, latest.rules), *notes])
            self._game.tell(faces_of(latest.players, latest.levels), title, note)
        if standing:
            lines = standing.playing
            faces = faces_of([line.name for line in lines], [line.level for line in lines])
            self._next.tell(faces, series.next_game(standing), series.lead(standing))
        self._game.setVisible(bool(stored))
        self._next.setVisible(bool(standing) and not is_shared)
        self.setVisible(bool(stored or standing))

    def stand_out_for(self, players: Iterable[str]) -> Button | None:
        """Make going on the brightest button if these are the series' players, and return it."""
        lines = self._standing.playing if self._standing else ()
        is_theirs = bool(lines) and {*map(name_key, players)} == {name_key(n.name) for n in lines}
        going_on = self._resume if self._next.isHidden() else self._next.button
        for button in (self._resume, self._next.button):
            button.set_look("main" if is_theirs and button is going_on else "")
        return going_on if is_theirs else None

    def _play_on(self) -> None:
        if self._standing:
            self._series.play_on(self._standing)


class _Offer(QWidget):
    """Some faces, two lines, and buttons of which the last takes the offer up."""

    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.button = buttons[-1]
        self._badges = [PlayerBadge(Face(), theme.em(2.6)) for _ in range(_MOST_FACES)]
        self._title, self._note = ElidedLabel(look="strong"), ElidedLabel(look="small")
        words = column(self._title, self._note, gap=0)
        line = row(row(*self._badges, gap=0), words, *buttons, gap=8)
        line.setStretch(1, 1)
        self.setLayout(line)

    def tell(self, faces: Sequence[Face], title: str, note: str) -> None:
        for seat, badge in enumerate(self._badges):
            badge.setVisible(seat < len(faces))
            badge.face = faces[seat % len(faces)]
        self._title.setText(title)
        self._note.setText(note)
        self.button.setAccessibleDescription(f"{title}, {note}")
        self.update()
