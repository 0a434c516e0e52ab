"""One seat of the start page: a portrait, a name, and a menu for all that is seldom wanted."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QGridLayout,
    QMenu,
    QScrollArea,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from yatzy.game import LEVELS
from yatzy.game.face import Face, rival_face
from yatzy.model.play.game_setup import GameSetup
from yatzy.model.settings import Seat
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.text.levels import level_line, rival_title
from yatzy.ui.widgets.controls import Button, Choice
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.drawing import centred
from yatzy.ui.widgets.face_buttons import FaceButton
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import STRETCH, row
from yatzy.ui.widgets.name_field import NameField
from yatzy.ui.widgets.player_badge import draw_badge

_LINE = Qt.ItemDataRole.AccessibleDescriptionRole


class SeatRow(QWidget):
    """A computer's name is the field's placeholder, so that typing seats a person instead."""

    face_wanted = Signal()
    fair_game_wanted = Signal()
    moved = Signal(int)  # the seat's new index

    def __init__(self, setup: GameSetup, index: int) -> None:
        super().__init__()
        self._setup, self._index, number = setup, index, index + 1
        title = tr("Player {number}").format(number=number)
        field = NameField(setup.names_to_offer, setup.seats[index].name)
        self.name = named(field, f"player{number}", title)
        self.name.setProperty("look", "large")
        self.name.setMinimumSize(theme.em(8), theme.em(3.3))
        label = Label(title, "strong", wrap=False)
        label.setBuddy(self.name)
        about = labelled(title, tr("Portrait and colour"))
        self._face = FaceButton(
            Face(), about, self.face_wanted.emit, f"face{number}", theme.em(2.4)
        )
        self._level = _level_choice(number)
        self._thrown = DiceRow()
        self._more = _small_button("⋯", labelled(title, tr("More")), f"seatMenu{number}")
        leave = tr("Remove player {number}").format(number=number)
        self.remove = _small_button("✕", leave, f"removePlayer{number}")
        self._line = Label(look="small", name=f"seatLine{number}")
        self.fault = Label(look="alarm", name=f"fault{number}")
        self.controls = (self._face, self._level, self._more, self.remove)
        self._ends = row(self._thrown, self._level, self._more, self.remove, gap=0)
        self.name.setLayout(row(self._face, STRETCH, self._ends, gap=0, margin=3))

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label, 0, 0)
        for line, part in enumerate((self.name, self._line, self.fault)):
            grid.addWidget(part, line, 1)
        self.name.textChanged.connect(self._take_name)
        self._level.currentIndexChanged.connect(self._take_level)
        self._more.clicked.connect(self._open_menu)

    def refresh(self, face: Face | None, head_start: int, has_helper: bool) -> None:
        """A seat without a face takes no part."""
        setup, index = self._setup, self._index
        seat, thrown = setup.seats[index], setup.rolled.get(index)
        if self.name.text() != seat.name:
            self.name.blockSignals(True)
            self.name.setText(seat.name)
            self.name.blockSignals(False)
            self.name.setCursorPosition(0)
        free = tr("Name, or leave empty") if index else tr("Name")
        self.name.setPlaceholderText(setup.names[index] if seat.level else free)
        self._face.face = face
        self._face.setVisible(face is not None)
        self._face.setEnabled(not seat.level)
        self._face.update()
        if seat.level:
            self._level.choose(seat.level)
            self._level.setFixedWidth(self._level.snug_width())
        self._level.setVisible(bool(seat.level))
        self._thrown.show_dice(thrown or ())
        self._more.setVisible(seat.is_taken)
        self.remove.setVisible(setup.can_remove_seat(index))
        left = self._face.width() - 4 if face else 0
        self.name.setTextMargins(left, 0, self._ends.sizeHint().width(), 0)
        self._line.say(_note(seat, face is not None, head_start, has_helper))
        self.name.setAccessibleDescription(self._line.text())
        self.fault.say("")

    def scroll_into_view(self) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(self, 0, theme.em(3))

    def _take_name(self, text: str) -> None:
        self._setup.set_seat(self._index, Seat(text))

    def _take_level(self) -> None:
        self._setup.set_seat(self._index, Seat("", self._level.value))

    def _open_menu(self) -> None:
        setup, menu = self._setup, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        is_person, several = not setup.seats[self._index].level, len(setup.faces) > 1
        for name, text, action, is_possible in (
            ("fairGame", tr("Head start and helper…"), self.fair_game_wanted.emit, True),
            ("face", tr("Portrait and colour…"), self.face_wanted.emit, is_person),
            ("moveUp", tr("Move up"), partial(self._move, -1), self._index > 0),
            (
                "moveDown",
                tr("Move down"),
                partial(self._move, 1),
                self._index + 1 < len(setup.seats),
            ),
            ("rollOff", tr("Roll for the order"), setup.roll_off, several),
        ):
            entry = menu.addAction(text, action)
            entry.setObjectName(f"{name}Action")
            entry.setEnabled(is_possible)
        menu.insertSeparator(menu.actions()[2])
        corner = self.name.mapToGlobal(self.name.rect().bottomRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), 0))

    def _move(self, by: int) -> None:
        self._setup.swap_seats(self._index, self._index + by)
        self.moved.emit(self._index + by)


class _Rung(QStyledItemDelegate):
    """Shows a level with its rival's portrait and name, and the character below."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.text = f"{rival_title(LEVELS[index.row()])}\u2028{index.data(_LINE)}"
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.decorationSize = QSize(theme.em(2.4), theme.em(2.4))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().paint(painter, option, index)
        self.initStyleOption(option, index)
        part = QStyle.SubElement.SE_ItemViewItemDecoration
        room = option.widget.style().subElementRect(part, option, option.widget)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        disc = centred(QRectF(room).center(), theme.em(2.2), theme.em(2.2))
        draw_badge(painter, disc, rival_face(LEVELS[index.row()]))
        painter.restore()


def _note(seat: Seat, takes_part: bool, head_start: int, has_helper: bool) -> str:
    if not takes_part:
        return tr("Sits out: a computer cannot throw real dice") if seat.level else ""
    notes = [level_line(seat.level)] if seat.level else []
    notes += [labelled(tr("Head start"), names.points(head_start))] if head_start else []
    return " · ".join([*notes, *[tr("With a helper")] * has_helper])


def _level_choice(number: int) -> Choice[str]:
    who = tr("Who plays as player {number}").format(number=number)
    choice = Choice(who, [(id, names.level_name(id)) for id in LEVELS], "quiet", f"level{number}")
    choice.delegate = _Rung
    choice.setCursor(Qt.CursorShape.PointingHandCursor)
    for place, level in enumerate(LEVELS):
        choice.setItemData(place, level_line(level), _LINE)
        choice.setItemData(place, rival_title(level), Qt.ItemDataRole.AccessibleTextRole)
    return choice


def _small_button(sign: str, label: str, name: str) -> Button:
    button = named(Button(sign, None, "quiet"), name, label)
    button.setToolTip(label)
    return button
