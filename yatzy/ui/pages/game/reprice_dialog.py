"""Changing what a field or the bonus pays, during a game on the score pad."""

from PySide6.QtWidgets import QWidget

from yatzy.game.moves import Reprice, SetBonus
from yatzy.game.repricing import EntryInTheWay
from yatzy.model.play.game_model import GameModel
from yatzy.rules import Field
from yatzy.rules.limits import MAX_BONUS
from yatzy.ui.pages.sheets.inputs import Number, phrase
from yatzy.ui.pages.sheets.price import PriceRow
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import column, widget_of


class RepriceDialog(Dialog):
    """Opens on the given lower field, or else the first. It stays while an entry is in the way."""

    def __init__(self, parent: QWidget, model: GameModel, field: str = "", typed: int = 0) -> None:
        """`typed` are points that the field has refused. They are offered as a fixed price."""
        super().__init__(parent, tr("Change what a field pays"))
        self._model, self._rules = model, model.game.rules
        rules = self._rules
        rows = [(row, names.row_name(row)) for row in rules.layout if not row.face]
        self._row = Choice[Field | None](tr("Field"), [*rows, (None, tr("Bonus"))], name="repriced")
        self._row.choose(rules.field(field) if field else self._row.value)
        self._price = PriceRow(rules.layout[-1])
        self._price.counts.setEnabled(not rules.saves_throws)  # no other such sheet can be solved
        self._bonus = Number(tr("Bonus points"), "bonus", range(MAX_BONUS + 1))
        self._bonus_at = Number(tr("Bonus from"), "bonusAt", range(1, rules.highest_upper_sum + 1))
        self._bonus.setValue(rules.bonus)
        self._bonus_at.setValue(rules.bonus_at)
        numbers = (phrase(box.accessibleName(), box) for box in (self._bonus, self._bonus_at))
        self._of_bonus = widget_of(column(*numbers))
        self._fault = Label(look="alarm", name="repriceFault")

        note = tr("This holds for the whole game and its rematches. Entries keep their points.")
        parts = column(self._row, self._price, self._of_bonus, Label(note, "small"), self._fault)
        self._row.currentIndexChanged.connect(self._show_row)
        self._show_row()
        if typed and not self._price.field.counts:
            self._price.points.setValue(typed)
        self.lay_out(parts, answers=((tr("Change"), lambda: None),))  # see `accept`
        self.answers[0].setDefault(True)
        first = self._price.points if field else self._row
        first.setFocus()
        self._price.points.selectAll()

    def accept(self) -> None:
        row, game = self._row.value, self._model.game
        move = (
            Reprice(row.id, self._price.field.counts, self._price.field.fixed)
            if row
            else SetBonus(self._bonus.value(), self._bonus_at.value())
        )
        try:
            self._model.pad.reprice(move)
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
            self._price.show_field(row)
        self._price.setVisible(row is not None)
        self._of_bonus.setVisible(row is None)
        self._fault.say("")
