"""Choosing points on the score pad."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtCore import QElapsedTimer, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QFrame, QGridLayout, QLineEdit, QWidget

from yatzy.game import Erase, Game, Move, Write
from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.pages.game.throw_buttons import ThrowButtons
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import LEFT, centred, draw_box, draw_dice, draw_text, painting, pen
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import column, row
from yatzy.ui.widgets.player_badge import draw_badge

_PER_ROW = 7
_SCRATCHES = ("-", "\u2013", "\u2014", "x", "X")  # what people put into a field with a pencil


class ValuePicker(QFrame):
    """A pop-up that takes one field's points, typed or clicked. Enter alone changes nothing."""

    chosen = Signal(object)  # the move
    reprice_wanted = Signal(int)  # the points that were typed, or 0

    def __init__(self, parent: QWidget, game: Game, seat: int, field: str, face: Face) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._window, self._game, self._seat, self._field = parent.window(), game, seat, field
        self._colour = theme.colours().players[face.colour]
        named(self, "valuePicker", f"{names.field_name(game.rules, field)} · {game.players[seat]}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(theme.em(21))
        sheet = game.sheets[seat]
        points = sheet.entries.get(field)
        self._entry = None if points is None else Write(seat, field, points, field in sheet.extras)
        self._point, self._since_opening = QPoint(), QElapsedTimer()
        self._throws: int | None = None
        self._tiles: list[_Tile] = []
        self._input = named(QLineEdit(), "typedPoints", tr("Points"))
        self._fault = Label(look="alarm", name="pointsFault")
        self._reprice = Button(tr("Change what this field pays…"), self._ask_to_reprice, "link")
        self._reprice.setObjectName("reprice")
        self._fault.hide()
        self._reprice.hide()

        body = column(self._input, self._fault, self._reprice, gap=8, margin=theme.GAP)
        if writes := game.pad.writable(seat, field):
            self._offer(body, writes)
        else:
            self._input.hide()
            why = tr("At this table the fields are filled from top to bottom.")
            self.setAccessibleDescription(why)
            body.addWidget(Label(why))
            body.addWidget(Button(tr("OK"), self.close))
        head = _Head(names.field_name(game.rules, field), game.players[seat], face)
        self._layout = column(head, body, gap=0, margin=1)
        self.setLayout(self._layout)

    def open_at(self, point: QPoint) -> None:
        self._point = point
        self._place()
        self.show()
        self.focusNextChild()
        self._input.selectAll()
        self._since_opening.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Digits count as typed wherever the focus is, and Down leads from them to the values."""
        if event.text().isdecimal() and self._tiles and not self._input.hasFocus():
            self._input.setFocus()
            self._input.selectAll()
            self._input.insert(event.text())
        elif event.key() == Qt.Key.Key_Down and self._tiles:
            next((tile for tile in self._tiles if tile.isChecked()), self._tiles[0]).setFocus()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click on the cell must not close what the first opened."""
        is_quick = self._since_opening.elapsed() < QApplication.doubleClickInterval()
        distance = (event.globalPosition().toPoint() - self._point).manhattanLength()
        if not (is_quick and distance < theme.em(7)):
            super().mousePressEvent(event)

    def _place(self) -> None:
        self.ensurePolished()
        self._layout.activate()
        width = max(self.minimumWidth(), self.sizeHint().width())
        self.resize(width, self._layout.totalHeightForWidth(width))
        room = self._window.geometry()
        x, y = self._point.x() - self.width() // 2, self._point.y()
        if y + self.height() > room.bottom():  # beside the cell, then, so that it stays in view
            x, y = self._point.x() - self.width() - theme.em(3), room.bottom() - self.height()
        x = min(x, room.right() - self.width())
        self.setGeometry(max(room.left(), x), max(room.top(), y), self.width(), self.height())

    def _offer(self, body: QBoxLayout, writes: list[Write]) -> None:
        game, entry = self._game, self._entry
        self._input.setProperty("look", "large")
        self._input.setPlaceholderText(tr("Type or click the points"))
        self._input.setText(str(entry.points) if entry else "")
        self._input.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self._input.textEdited.connect(self._mark_typed)
        self._input.returnPressed.connect(self._write_typed)
        body.addLayout(self._grid([write for write in writes if not write.extra]))
        if extras := [write for write in writes if write.extra]:
            further = tr("As a further Yatzy, with {points} extra:")
            body.addWidget(Label(further.format(points=game.rules.extra_yatzy), "soft"))
            body.addLayout(self._grid(extras))
        if entry:
            erase = partial(self._choose, Erase(self._seat, self._field))
            body.addWidget(Button(tr("Erase this entry"), erase, "link", "eraseEntry"))
        elif game.rules.saves_throws:
            body.insertLayout(1, self._throws_taken())
        if (points := game.position.choices_of(self._seat).get(self._field)) is not None:
            text = tr("Use the dice {dice}: {points}")
            text = text.format(dice=names.faces(game.dice), points=names.points(points))
            body.addWidget(Button(text, self._use_dice, "link", "useDice"))
        self._mark_typed()

    def _grid(self, writes: list[Write]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, write in enumerate(writes):
            tile = _Tile(self._game, write, self._colour, captioned=len(writes) <= _PER_ROW)
            tile.clicked.connect(partial(self._write, write))
            self._tiles.append(tile)
            grid.addWidget(tile, *divmod(place, _PER_ROW))
        return grid

    def _throws_taken(self) -> QBoxLayout:
        game, buttons = self._game, ThrowButtons(self._game.rules, "throwsTaken")

        def note(number: int) -> None:
            self._throws = number
            buttons.show_number(number, game.position.throws_allowed(self._seat))

        buttons.chosen.connect(note)
        is_typed = game.dice and self._seat == game.current
        note(game.throws_made if is_typed else game.pad.usual_throws(self._seat))
        return row(Label(tr("Throws used"), "soft", wrap=False), buttons)

    def _typed_points(self) -> int | None:
        text = unicodedata.normalize("NFKC", self._input.text()).strip()
        if text in _SCRATCHES:
            return 0
        return int(text) if text.isdecimal() and len(text) < 10 else None

    def _typed(self) -> Write | None:
        """The entry that the text stands for, if it is a possible one."""
        points = self._typed_points()
        fitting = [tile.write for tile in self._tiles if tile.write.points == points]
        return self._entry if self._entry in fitting else next(iter(fitting), None)

    def _mark_typed(self) -> None:
        typed = self._typed()
        for tile in self._tiles:
            tile.setChecked(tile.write == typed)

    def _write_typed(self) -> None:
        if write := self._typed():
            self._write(write)
            return
        fault = (
            tr("That is not possible here. {field} takes {values}.")
            if self._input.text().strip()
            else tr("Type the points first. {field} takes {values}.")
        )
        values = _spans(tile.write.points for tile in self._tiles)
        self._fault.say(
            fault.format(field=names.field_name(self._game.rules, self._field), values=values)
        )
        is_lower = not self._game.rules.field(self._field).face
        self._reprice.setVisible(is_lower and bool(self._input.text().strip()))
        announce(self, self._fault.text())
        self._input.selectAll()
        self._place()

    def _ask_to_reprice(self) -> None:
        self.close()
        self.reprice_wanted.emit(self._typed_points() or 0)

    def _use_dice(self) -> None:
        self._choose(self._game.pad.entering(self._seat, self._field, self._throws))

    def _write(self, write: Write) -> None:
        if write == self._entry:
            self.close()
        else:
            self._choose(replace(write, throws=self._throws))

    def _choose(self, move: Move) -> None:
        self.close()
        self.chosen.emit(move)


class _Head(Label):
    """The field and the player, on the player's colour."""

    def __init__(self, field: str, player: str, face: Face) -> None:
        super().__init__(wrap=False)
        self.setAccessibleName(f"{field} · {player}")
        self._field, self._player, self._face = field, player, face
        self.setFixedHeight(theme.em(2.8) + 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.colours().players[self._face.colour]
        side, height = theme.em(2.3), self.height()
        left = side + theme.GAP * 2
        upper = QRectF(left, height * 0.1, self.width() - left - theme.GAP, height * 0.45)
        lower = upper.translated(0, height * 0.37)
        with painting(self) as painter:
            draw_box(painter, QRectF(self.rect()), 0, colour.fill)
            badge = QRectF(theme.GAP, (height - side) / 2, side, side)
            draw_badge(painter, badge, self._face)
            large = theme.font(theme.em(1.2), bold=True)
            draw_text(painter, upper, self._field, large, colour.on_fill, LEFT)
            draw_text(painter, lower, self._player, self.font(), colour.on_fill, LEFT)


class _Tile(Button):
    """One value. Where there is room, it says that 0 scratches and how many dice 12 takes."""

    def __init__(
        self, game: Game, write: Write, colour: theme.PlayerColour, captioned: bool
    ) -> None:
        super().__init__(f"{write.points}{' ★' if write.extra else ''}")
        self.write, self._rules, self._colour = write, game.rules, colour
        self._face = game.rules.field(write.field).face if captioned else 0
        self.setCheckable(True)
        self.setFixedHeight(theme.em(3.6) if self._face else min(theme.em(2.6), theme.em() + 24))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(3.3 if self._face or self.write.extra else 2.8), self.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, colour, marked = theme.colours(), self._colour, self.isChecked()
        rect = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        ground = colour.tint_band if self.underMouse() else colour.tint
        ink = colour.on_fill if marked else c.ink
        rim = pen(c.ink, 3) if self.hasFocus() else pen(colour.ink if marked else c.line, 1)
        number = QRectF(rect)
        with painting(self) as painter:
            draw_box(painter, rect, 9, colour.fill if marked else ground, rim)
            if self._face and self.write.points:
                number.setHeight(rect.height() * 0.62)
                side, middle = theme.em(1.05), QPointF(rect.center().x(), rect.height() * 0.76)
                count = centred(middle - QPointF(side * 0.6, 0), side * 1.4, side)
                times = f"{self.write.points // self._face}\u00d7"
                draw_text(painter, count, times, theme.font(theme.em(0.85)), ink)
                corner = middle + QPointF(side * 0.1, -side / 2)
                draw_dice(painter, corner, side, (self._face,), rules=self._rules)
            draw_text(painter, number, self.text(), theme.font(theme.em(1.15), bold=True), ink)


def _spans(values: Iterable[int]) -> str:
    """Such as "0, 5 to 30"."""
    parts: list[str] = []
    for _, run in groupby(enumerate(sorted(set(values))), lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in run]
        span = tr("{first} to {last}").format(first=numbers[0], last=numbers[-1])
        parts += [span] if len(numbers) > 2 else map(str, numbers)
    return ", ".join(parts)
