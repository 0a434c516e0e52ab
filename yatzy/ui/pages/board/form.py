"""The facts of a position that are not ticked on the sheet."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from yatzy.model.advice.board import Board
from yatzy.rules import FACES
from yatzy.ui import theme
from yatzy.ui.pages.game.throw_buttons import ThrowButtons
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.controls import Button, TickBox
from yatzy.ui.widgets.dice import FaceKey
from yatzy.ui.widgets.labels import ElidedLabel, FittedLabel, Label, named
from yatzy.ui.widgets.layouts import STRETCH, column, row


class FactsForm(QWidget):
    """The dice, the throw, and each player's sums. It asks only for what matters."""

    def __init__(self, board: Board, parent: QWidget) -> None:
        super().__init__(parent)
        self._board, rules = board, board.facts.rules
        self.dice = named(_Field(), "boardDice", tr("Dice"))
        self.dice.setPlaceholderText(tr("Dice"))
        self.dice.setMaxLength(30)
        self.dice.setMinimumWidth(theme.em(0.65 * rules.dice_count) + 26)
        self.dice.textEdited.connect(board.give_dice)
        faces = (FaceKey(f, rules, board.add_die, f"boardFace{f}", framed=False) for f in FACES)
        keys = row(*faces, gap=0)
        self._throws = ThrowButtons(rules, "boardThrow")
        self._throws.chosen.connect(board.give_throw)
        throw = row(Label(tr("Throw", "which one"), "small", wrap=False), self._throws, gap=8)
        throw.setStretch(1, 1)
        dice = row(self.dice, keys, gap=4)
        dice.setStretch(0, 1)
        dice.setStretch(1, 2)

        self._titles = {
            "upper_sum": tr("Upper sum"),
            "total": tr("Total"),
            "saved": tr("Saved throws"),
            "has_yatzy": tr("Yatzy scored"),
        }
        self._heads = {
            fact: FittedLabel(theme.em(2.3), title, "small") for fact, title in self._titles.items()
        }
        self._names = [ElidedLabel() for _ in range(board.most_seats)]
        self._inputs: dict[tuple[int, str], _Field | TickBox] = {}
        self._grid = grid = QGridLayout()
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(3)
        for place, head in enumerate(self._heads.values(), 1):
            self._place(head, 0, place)
        for seat, name in enumerate(self._names):
            self._place(name, seat + 1, 0)
            for place, fact in enumerate(self._titles, 1):
                self._inputs[seat, fact] = self._input(seat, fact)
                self._place(self._inputs[seat, fact], seat + 1, place)
        self._note = Label(look="small", name="boardNote")
        self._rival = Button("", self._toggle_rival, "link", "boardRival")
        clear = Button(tr("Clear"), board.clear, "link", "clearBoard")
        links = row(self._rival, STRETCH, clear, gap=0)
        self.setLayout(column(dice, throw, grid, self._note, links, gap=6))
        board.changed.connect(self._refresh)
        self._refresh()

    def _place(self, widget: QWidget, seat: int, fact: int) -> None:
        """Two players have a column each, as on the sheet. More have room only in rows."""
        line, place = (fact, seat) if self._board.most_seats == 2 else (seat, fact)
        self._grid.addWidget(widget, line, place)

    def _share_width(self) -> None:
        """Equally among the columns that show anything."""
        grid = self._grid
        for place in range(grid.columnCount()):
            items = (grid.itemAtPosition(line, place) for line in range(grid.rowCount()))
            grid.setColumnStretch(place, any(item and not item.isEmpty() for item in items))

    def _input(self, seat: int, fact: str) -> "_Field | TickBox":
        name = f"board_{fact}{seat + 1}"
        if fact == "has_yatzy":
            box = named(TickBox(), name)
            box.clicked.connect(partial(self._tick_yatzy, seat))
            return box
        field = named(_Field(), name)
        field.setValidator(QRegularExpressionValidator("[0-9]{0,4}", field))
        field.textEdited.connect(partial(self._give, seat, fact))
        return field

    def _give(self, seat: int, fact: str, text: str) -> None:
        self._board.give(seat, **{fact: _number(fact, text)})

    def _tick_yatzy(self, seat: int, checked: bool = False) -> None:
        self._board.give(seat, has_yatzy=not self._board.facts.sheets[seat].has_yatzy)

    def _toggle_rival(self) -> None:
        if len(self._board.players) > 1:
            self._board.remove_rivals()
        else:
            self._board.add_rival(tr("Rival"))

    def _refresh(self) -> None:
        board, facts = self._board, self._board.facts
        rules, has_rival = facts.rules, len(board.players) > 1
        if self.dice.text() != facts.dice:
            self.dice.setText(facts.dice)
        self._throws.show_number(facts.throw, rules.throws + facts.most_saved(facts.current))
        matters = {
            "upper_sum": rules.has_bonus,
            "total": has_rival,
            "saved": rules.saves_throws,
            "has_yatzy": bool(rules.extra_yatzy),
        }
        for fact, head in self._heads.items():
            head.setVisible(matters[fact])
        has_guess = False
        for seat, name in enumerate(self._names):
            plays = seat < len(board.players) and seat not in facts.left
            name.say(board.players[seat] if plays and has_rival else "")
            for fact in self._titles:
                self._inputs[seat, fact].setVisible(plays and matters[fact])
                if plays and matters[fact]:
                    self._show_fact(seat, fact)
                    has_guess |= board.is_guessed(seat, fact)
        self._share_width()
        notes = [
            tr("The board takes one column.") * board.lacks_columns,
            tr("A sum with “?” is a guess. Type the real one.") * has_guess,
        ]
        self._note.say(" ".join(filter(None, notes)))
        self._rival.setText(tr("No rival") if has_rival else tr("Add a rival"))

    def _show_fact(self, seat: int, fact: str) -> None:
        board, widget = self._board, self._inputs[seat, fact]
        facts, sheet = board.facts.sheets[seat], board.position.sheets[seat]
        widget.setAccessibleName(labelled(board.players[seat], self._titles[fact]))
        if isinstance(widget, TickBox):
            widget.setEnabled(sheet.rules.yatzy in facts.filled)
            widget.setChecked(facts.has_yatzy and widget.isEnabled())
            return
        if _number(fact, widget.text()) != (value := getattr(facts, fact)):
            widget.setText("" if value is None else str(value))
        shown = 0 if fact == "saved" else getattr(sheet, fact)
        widget.setPlaceholderText(f"{shown}?" if board.is_guessed(seat, fact) else str(shown))


def _number(fact: str, text: str) -> int | None:
    return int(text) if text else 0 if fact == "saved" else None


class _Field(QLineEdit):
    """For digits, and no wider than its share of the row."""

    def __init__(self) -> None:
        super().__init__()
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(4), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(2) + 20, super().minimumSizeHint().height())
