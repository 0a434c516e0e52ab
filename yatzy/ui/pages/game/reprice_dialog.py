"""Changing what a field or the bonus pays, during a game on the score pad."""

from typing import Literal

from PySide6.QtWidgets import QAbstractSpinBox, QFormLayout, QSpinBox, QWidget

from yatzy.game.moves import Reprice, SetBonus
from yatzy.game.repricing import EntryInTheWay
from yatzy.model.play.game_model import GameModel
from yatzy.rules import Field
from yatzy.rules.limits import MAX_BONUS, MAX_FIELD_POINTS
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import column


class RepriceDialog(Dialog):
    """Opens on the given lower field, or else the first. It stays while an entry is in the way."""

    def __init__(self, parent: QWidget, model: GameModel, field: str = "") -> None:
        super().__init__(parent, tr("Change what a field pays"))
        self._model, self._rules = model, model.game.rules
        rules = self._rules
        rows = [(row, names.row_name(row)) for row in rules.layout if not row.face]
        self._row = Choice[Field | None](tr("Field"), [*rows, (None, tr("Bonus"))], name="repriced")
        self._row.choose(rules.field(field) if field else self._row.value)
        self._counts = Choice[Literal["pips", "sum", None]](
            tr("Dice that count"),
            [
                (None, tr("None of them")),
                ("pips", tr("Those that fit")),
                ("sum", tr("All of them")),
            ],
            name="counts",
        )
        self._counts.setEnabled(not rules.saves_throws)  # no other such sheet can be solved
        self._points = _number(tr("Fixed points"), "fixedPoints", 0, MAX_FIELD_POINTS)
        self._bonus = _number(tr("Bonus points"), "bonus", 0, MAX_BONUS)
        self._bonus_at = _number(tr("Bonus from"), "bonusAt", 1, rules.highest_upper_sum)
        self._bonus.setValue(rules.bonus)
        self._bonus_at.setValue(rules.bonus_at)
        self._fault = Label(look="alarm", name="repriceFault")

        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for control in (self._row, self._counts, self._points, self._bonus, self._bonus_at):
            label = Label(control.accessibleName(), wrap=False)
            label.setMinimumHeight(self._row.sizeHint().height())
            self._form.addRow(label, control)
        note = tr("This holds for the whole game and its rematches. Entries keep their points.")
        parts = column(self._form, Label(note, "small"), self._fault)
        self._row.currentIndexChanged.connect(self._show_row)
        self._show_row()
        self.lay_out(parts, answers=((tr("Change"), lambda: None),))  # see `accept`
        self.answers[0].setDefault(True)
        first = self._points if field else self._row
        first.setFocus()
        self._points.selectAll()

    def accept(self) -> None:
        row, game = self._row.value, self._model.game
        move = (
            Reprice(row.id, self._counts.value, self._points.value())
            if row
            else SetBonus(self._bonus.value(), self._bonus_at.value())
        )
        try:
            self._model.reprice(move)
        except EntryInTheWay as entry:
            text = tr(
                "{name} has {points} in {field}, which would then not be possible. "
                "Erase that entry first, and write it again afterwards."
            )
            name, field = game.players[entry.seat], names.field_name(game.rules, entry.field)
            self._fault.say(text.format(name=name, points=entry.points, field=field))
            announce(self, self._fault.text())
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            super().accept()

    def _show_row(self) -> None:
        if row := self._row.value:
            self._counts.choose(row.counts)
            self._points.setValue(row.fixed)
        for control in (self._counts, self._points, self._bonus, self._bonus_at):
            self._form.setRowVisible(
                control, (control in (self._counts, self._points)) == bool(row)
            )
        self._fault.say("")


def _number(label: str, name: str, lowest: int, highest: int) -> QSpinBox:
    box = named(QSpinBox(minimum=lowest, maximum=highest), name, label)
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    box.setToolTip(f"{lowest}–{highest}")
    return box
