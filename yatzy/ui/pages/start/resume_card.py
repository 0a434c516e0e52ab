"""The last unfinished game, on top of the start page."""

from PySide6.QtCore import Signal

from yatzy.game.face import Face
from yatzy.model.library.game_library import GameLibrary
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import ElidedLabel
from yatzy.ui.widgets.layouts import Card, column, row
from yatzy.ui.widgets.player_badge import PlayerBadge

_MOST_FACES = 3


class ResumeCard(Card):
    """Hidden while every game is finished."""

    resume_wanted = Signal(str)  # the match's id
    all_wanted = Signal()

    def __init__(self, library: GameLibrary) -> None:
        super().__init__(line := row(gap=8), margin=theme.GAP)
        self._library, self._id = library, ""
        self._badges = [PlayerBadge(Face(), theme.em(2.6)) for _ in range(_MOST_FACES)]
        self._players, self._note = ElidedLabel(look="strong"), ElidedLabel(look="small")
        others = Button(tr("All…"), self.all_wanted.emit, "link", "unfinished")
        others.setAccessibleName(tr("Unfinished games"))
        self._resume = Button(
            tr("Resume"), lambda: self.resume_wanted.emit(self._id), name="resume"
        )
        line.addLayout(row(*self._badges, gap=0))
        line.addLayout(column(self._players, self._note, gap=0), 1)
        line.addLayout(row(others, self._resume, gap=8))

    def reload(self) -> None:
        stored = self._library.unfinished(limit=1)
        self.setVisible(bool(stored))
        self._resume.setEnabled(bool(stored))
        for latest in stored:
            self._id, faces = latest.id, self._library.roster.faces(latest.players, latest.levels)
            for seat, badge in enumerate(self._badges):
                badge.setVisible(seat < len(faces))
                badge.face = faces[seat % len(faces)]
            self._players.setText(listed(list(latest.players)))
            progress = names.round_count(latest.round, latest.rules)
            self._note.setText(" · ".join([progress, *names.kind_of_game(latest)]))
            self._resume.setAccessibleDescription(f"{self._players.text()}, {progress}")
            self.update()
