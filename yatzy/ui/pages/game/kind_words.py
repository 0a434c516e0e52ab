"""What is said of each player below the podium."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.pages.game.podium import column_width
from yatzy.ui.text.language import labelled
from yatzy.ui.widgets.drawing import LEFT, text_width
from yatzy.ui.widgets.labels import ElidedLabel, Label
from yatzy.ui.widgets.layouts import row
from yatzy.ui.widgets.player_badge import PlayerBadge, elided_name

# In heights of their type: the least width of a caption under a block, and of a line in the list.
_CAPTION, _LINE = 9, 22


class KindWords(QWidget):
    """A caption under each block of the podium, or a list with names where blocks are narrow."""

    def __init__(
        self,
        words: Mapping[int, str],
        players: Sequence[str],
        faces: Sequence[Face],
        standing: Sequence[int],
    ) -> None:
        """`words` are by seat, in the order of places. `standing` has the seats left to right."""
        super().__init__()
        self._players, self._standing = players, standing
        self._lines = {s: _Line(s, players[s], faces[s], text) for s, text in words.items()}
        self.labels = [line.word for line in self._lines.values()]
        self._grid = QGridLayout(self)
        self._grid.setSpacing(2)
        for line in self._lines.values():
            self._grid.addWidget(line)

    def fit(self, width: int, size: float) -> None:
        """Arrange them for this width and at most this size of type."""
        count = len(self._lines)
        block = column_width(width, count) if count > 1 else width
        as_captions = block >= max(size * 0.8, theme.em(0.93)) * _CAPTION
        size = min(size, block / _CAPTION) if as_captions else max(size * 0.85, theme.em(0.93))
        columns = count if as_captions else 2 if width >= 2 * size * _LINE else 1
        each = block if as_captions else min(width / columns, size * _LINE * 1.1)
        aside = int(width - each * columns) // 2
        self._grid.setContentsMargins(aside, 2, aside, round(size / 3))
        font = theme.font(size, bold=True)
        names = [elided_name(name, self._players, font, each * 0.3) for name in self._players]
        name_width = round(max(text_width(name, font) for name in names) + size / 3)
        for index, (seat, line) in enumerate(self._lines.items()):
            line.fit(size, "" if as_captions else names[seat], name_width)
            place = (0, self._standing.index(seat)) if as_captions else divmod(index, columns)
            self._grid.removeWidget(line)
            self._grid.addWidget(line, *place)
            self._grid.setColumnStretch(index, index < columns)


class _Line(QWidget):
    """One player's portrait, name and kind word."""

    def __init__(self, seat: int, name: str, face: Face, text: str) -> None:
        super().__init__()
        self._badge, self._name = PlayerBadge(face), ElidedLabel()
        self._name.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.word = Label(text, name=f"kindWord{seat + 1}")
        self.word.setAccessibleName(labelled(name, text))
        line = row(self._badge, self._name, self.word, gap=5)
        line.setStretchFactor(self.word, 1)
        self.setLayout(line)

    def fit(self, size: float, name: str, name_width: int) -> None:
        """Without a name it is a caption."""
        theme.set_type(self.word, size)
        theme.set_type(self._name, size, bold=True)
        self._name.say(name)
        self._name.setFixedWidth(name_width)
        self._badge.setVisible(bool(name))
        self._badge.setFixedSize(round(size * 1.7), round(size * 1.7))
        self.word.setAlignment(LEFT if name else Qt.AlignmentFlag.AlignCenter)
        self.setContentsMargins(0 if name else 4, 0, 4, 0)
