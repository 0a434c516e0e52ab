"""The sheet as it is edited."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from yatzy.model.library.sheet_draft import SheetDraft
from yatzy.model.library.sheet_edits import can_fill
from yatzy.model.settings import Settings
from yatzy.rules import FACES, Field, RuleSet
from yatzy.rules.limits import DICE_COUNTS, MAX_COLUMNS, THROW_COUNTS
from yatzy.ui import theme
from yatzy.ui.pages.sheets import details
from yatzy.ui.pages.sheets.add_field import ask_for_a_field
from yatzy.ui.pages.sheets.inputs import NameEdit, Pick, phrase
from yatzy.ui.pages.sheets.lines import INDENT, Details, Line, LineButton, MovableButton
from yatzy.ui.text import names
from yatzy.ui.text import sheets as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Bar, Scroll, column, discard, row

# The lines that are no fields. No field's id has a colon.
_BONUS, _COLUMNS, _OPTIONS = ":bonus", ":columns", ":options"


class SheetEditor(Scroll):
    """Shows the draft line by line, and hands each change to it."""

    def __init__(
        self, draft: SheetDraft, settings: Settings, save: Callable[[RuleSet], object]
    ) -> None:
        super().__init__(name="sheetShown")
        self._draft, self._settings = draft, settings
        self.title = NameEdit(tr("Name of the sheet"), "sheetName", draft.rename)
        self.title.setProperty("look", "title")
        self._about = Label(look="soft", name="rulesLine")
        self._upper = LineButton(lambda: None, "upperLine")
        self._upper.setEnabled(False)
        options = partial(details.OptionDetails, draft, settings)
        bonus = partial(details.BonusDetails, draft)
        self._others = {
            _BONUS: self._line(_BONUS, "bonusLine", bonus, draft.remove_bonus),
            _COLUMNS: self._line(_COLUMNS, "columnsLine", partial(details.ColumnDetails, draft)),
            _OPTIONS: self._line(_OPTIONS, "houseRules", options),
        }
        self._fields: dict[str, Line] = {}
        self._lower = column(gap=0)
        self._add = Button("+ " + tr("Add a field"), self._ask_for_a_field, "link", "addField")
        self._add.setAccessibleName(tr("Add a field"))
        self._reset = Button(tr("Back to the written rules"), draft.reset, "link", "reset")
        self._save = Button(tr("Save as a file…"), lambda: save(draft.rules), "quiet", "saveSheet")
        self._delete = Button(tr("Delete this sheet"), draft.delete, "quiet", "deleteSheet")

        about, add = column(self._about), row(self._add, STRETCH)
        about.setContentsMargins(6, 0, 0, 8)
        add.setContentsMargins(theme.em(INDENT) - 8, 2, 0, 4)
        content = column(
            Bar(self.title, self._counts()),
            about,
            self._others[_COLUMNS],
            Line(self._upper, Details),
            self._others[_BONUS],
            self._lower,
            add,
            self._others[_OPTIONS],
            STRETCH,
            Bar(phrase(self._reset, self._delete), phrase(self._save)),
            gap=0,
        )
        self.show_content(content)
        draft.turned.connect(self._scroll_to_top)

    @property
    def open_line(self) -> Line | None:
        return (self._others | self._fields).get(self._draft.open_line)

    def refresh(self) -> None:
        draft, rules = self._draft, self._draft.rules
        self.title.show_name(names.rules_name(rules), tr("Our own sheet"))
        own = tr("Click the name or a line to change it.")
        changes = " · ".join(names.house_rule_lines(rules))
        self._about.setText(own if draft.is_own else changes or names.rules_line(rules))
        self._dice.choose(rules.dice_count)
        self._throws.choose(rules.throws)
        self._columns.choose(len(rules.columns))
        self._upper.show_line(tr("Ones to Sixes"), tr("pips"), (tuple(FACES),), rules)
        self._show_others(rules)
        self._show_fields(rules)
        for id, line in (self._others | self._fields).items():
            line.set_open(id == draft.open_line)
        self._add.setEnabled(draft.can_add)
        self._reset.setVisible(draft.has_house_rules)
        self._delete.setVisible(draft.is_own)
        self._save.setEnabled(not draft.fault)

    def _scroll_to_top(self) -> None:
        self.verticalScrollBar().setValue(0)

    def _counts(self) -> QWidget:
        draft = self._draft
        dice = [(n, tr("%n dice", "", n)) for n in DICE_COUNTS]
        throws = [(n, tr("%n throw(s)", "", n)) for n in THROW_COUNTS]
        columns = [(n, tr("%n column(s)", "", n)) for n in range(1, MAX_COLUMNS + 1)]
        self._dice = Pick(tr("Dice"), "diceCount", dice, draft.set_dice, "link")
        self._throws = Pick(
            tr("Throws"), "throwCount", throws, lambda n: draft.set(throws=n), "link"
        )
        self._columns = Pick(tr("Columns"), "columnCount", columns, draft.set_column_count, "link")
        return phrase(self._dice, self._throws, self._columns)

    def _line(
        self,
        id: str,
        name: str,
        make_details: Callable[[], Details],
        remove: Callable[[], object] | None = None,
    ) -> Line:
        return Line(LineButton(partial(self._draft.toggle, id), name), make_details, remove)

    def _show_others(self, rules: RuleSet) -> None:
        bonus, columns, options = self._others.values()
        bonus.button.show_line(tr("Bonus"), words.bonus(rules))
        bonus.name_cross(tr("Bonus"))
        bonus.cross.setVisible(rules.has_bonus)
        columns.button.show_line(tr("Columns"), "  ".join(f"×{each}" for each in rules.columns))
        columns.setVisible(rules.has_columns)
        chosen = words.options(rules, self._settings.take_back)
        options.button.show_line(tr("More rules…"), chosen)

    def _show_fields(self, rules: RuleSet) -> None:
        """A line stays the same widget while it moves, so that it keeps the mouse and the focus."""
        fields, old = rules.layout[len(FACES) :], self._fields
        self._fields = {f.id: old.get(f.id) or self._field_line(f.id) for f in fields}
        for id in old.keys() - self._fields:
            self._lower.removeWidget(old[id])
            discard(old[id])
        for place, (field, line) in enumerate(zip(fields, self._fields.values(), strict=True)):
            if self._lower.indexOf(line) != place:
                self._lower.removeWidget(line)
                self._lower.insertWidget(place, line)
                line.show()
            line.button.is_faulty = not can_fill(field.combination, rules.dice_count)
            line.button.show_field(field, rules)
            line.name_cross(names.row_name(field))

    def _field_line(self, id: str) -> Line:
        button = MovableButton(partial(self._draft.toggle, id), f"field_{id}")
        button.stepped.connect(partial(self._step, id))
        button.dragged.connect(partial(self._drag, id))
        button.removal_wanted.connect(remove := partial(self._remove, id))
        return Line(button, partial(details.FieldDetails, self._draft, id), remove)

    def _step(self, id: str, steps: int) -> None:
        self._draft.move(id, steps)
        place = tr("Field {number} of {count}")
        announce(self, place.format(number=[*self._fields].index(id) + 1, count=len(self._fields)))

    def _drag(self, id: str, to: QPoint) -> None:
        """It takes the place after the other lines whose middle the mouse is below."""
        lines = [line for each, line in self._fields.items() if each != id]
        place = sum(line.mapFromGlobal(to).y() > line.height() / 2 for line in lines)
        self._draft.move(id, place - [*self._fields].index(id))

    def _remove(self, id: str) -> None:
        """The focus goes on to the next line."""
        if self._fields[id].isAncestorOf(self.window().focusWidget() or self):
            buttons = [*(line.button for line in self._fields.values()), self._add]
            buttons[[*self._fields].index(id) + 1].setFocus()
        self._draft.remove(id)

    def _ask_for_a_field(self) -> None:
        ask_for_a_field(self, self._draft, self._add_field)

    def _add_field(self, field: Field, name: str) -> None:
        """Typing goes on into the new field's name."""
        self._draft.add(field, name)
        if self.open_line and (edit := self.open_line.findChild(NameEdit)):
            edit.setFocus()
            edit.selectAll()
