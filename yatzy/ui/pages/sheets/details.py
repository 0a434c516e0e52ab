"""What the lines of the editor show when they are open."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from yatzy.model.library import sheet_edits as edits
from yatzy.model.library.sheet_draft import SheetDraft
from yatzy.model.settings import Settings
from yatzy.rules import Field
from yatzy.rules.combinations import Combination, Groups, LooseGroups
from yatzy.rules.limits import MAX_BONUS, MAX_COLUMNS, MAX_EXTRA_YATZY, MAX_MULTIPLIER
from yatzy.ui import theme
from yatzy.ui.pages.sheets.inputs import NameEdit, Number, Pick, phrase
from yatzy.ui.pages.sheets.lines import Details
from yatzy.ui.pages.sheets.price import PriceRow
from yatzy.ui.text import names
from yatzy.ui.text import sheets as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, TickBox
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import STRETCH, Bar, column, row, widget_of


class FieldDetails(Details):
    """A field's name, what it asks for, what it pays and where it stands."""

    def __init__(self, draft: SheetDraft, id: str) -> None:
        super().__init__()
        self._draft, self._id = draft, id
        self._offered: list[Combination] = []
        self._name = NameEdit(tr("Name of the field"), "fieldName", self._rename)
        self._needs: Pick[Combination] = Pick(
            tr("What the field needs"), "fieldNeeds", [], self._ask
        )
        self._loose = named(TickBox(tr("Same face counts too")), "sameFace")
        self._loose.setToolTip(tr("The groups may show the same face, as five alike do."))
        self._loose.clicked.connect(lambda: self._ask(self._needs.value))
        self._price = PriceRow(self._field)
        self._price.edited.connect(draft.change)
        up = Button("↑", partial(draft.move, id, -1), "quiet")
        down = Button("↓", partial(draft.move, id, 1), "quiet")
        for button, name, label in (
            (up, "moveUp", tr("Move up")),
            (down, "moveDown", tr("Move down")),
        ):
            named(button, name, label).setToolTip(label)
        first = Bar(self._name, phrase(self._needs))
        self.setLayout(column(first, self._loose, Bar(self._price, phrase(up, down)), gap=6))

    @property
    def _field(self) -> Field:
        return self._draft.rules.field(self._id)

    @property
    def _usual_name(self) -> str:
        return names.built_in_fields().get(self._id, "")

    def refresh(self) -> None:
        field = self._field
        is_plain = bool(field.groups) and not field.asks_for_a_colour
        asked = Groups(field.groups) if is_plain else field.combination
        offered = list(dict.fromkeys([*edits.combinations(self._draft.rules.dice_count), asked]))
        if asked not in self._offered or not set(offered) <= set(self._offered):
            self._offered = offered
            self._needs.offer((each, words.needs(each)) for each in offered)
        self._needs.choose(asked)
        self._name.show_name(names.row_name(field), self._usual_name or words.own_field_name())
        self._loose.setVisible(is_plain and len(field.groups) > 1)
        self._loose.setChecked(isinstance(field.combination, LooseGroups))
        self._price.show_field(field)

    def _rename(self, name: str) -> None:
        self._draft.change(replace(self._field, name="" if name == self._usual_name else name))

    def _ask(self, asked: Combination) -> None:
        if isinstance(asked, Groups) and len(asked.sizes) > 1 and self._loose.isChecked():
            asked = LooseGroups(asked.sizes)
        self._draft.change(replace(self._field, combination=asked))


class BonusDetails(Details):
    """What the bonus pays, and from which upper sum."""

    def __init__(self, draft: SheetDraft) -> None:
        super().__init__()
        self._draft = draft
        points, at = tr("Bonus points"), tr("Bonus from")
        self._points = Number(points, "bonus", range(MAX_BONUS + 1), lambda n: draft.set(bonus=n))
        self._at = Number(at, "bonusAt", range(1, 2), lambda n: draft.set(bonus_at=n))
        self._at.setAccessibleDescription(tr("The upper sum that earns it"))
        self._steps = Label(tr("The first step; the others keep their distance"), "small")
        numbers = Bar(phrase(points, self._points), phrase(at, self._at), leading=2)
        self.setLayout(column(numbers, self._steps, gap=4))

    def refresh(self) -> None:
        rules = self._draft.rules
        self._points.show_value(rules.bonus)
        self._at.show_value(rules.bonus_at, range(1, rules.highest_upper_sum + 1))
        self._at.setEnabled(rules.has_bonus)
        self._steps.setVisible(bool(rules.further_steps))


class ColumnDetails(Details):
    """The multiplier of each column."""

    def __init__(self, draft: SheetDraft) -> None:
        super().__init__()
        self._draft, limits = draft, range(1, MAX_MULTIPLIER + 1)
        self._boxes = [
            Number(
                tr("Multiplier of column {number}").format(number=place + 1),
                f"multiplier{place + 1}",
                limits,
                partial(draft.set_multiplier, place),
            )
            for place in range(MAX_COLUMNS)
        ]
        for box in self._boxes:
            box.setFixedWidth(theme.em(1) + 26)
        note = Label(tr("Each column's total counts so many times."), "small")
        self.setLayout(column(phrase(*self._boxes), note, gap=4))

    def refresh(self) -> None:
        columns = self._draft.rules.columns
        for place, box in enumerate(self._boxes):
            box.setVisible(place < len(columns))
        for box, multiplier in zip(self._boxes, columns, strict=False):
            box.show_value(multiplier)


class OptionDetails(Details):
    """The rules that belong to no line of the sheet. Those that it cannot have are left out."""

    def __init__(self, draft: SheetDraft, settings: Settings) -> None:
        super().__init__()
        self._draft, self._settings = draft, settings
        self._strict = named(TickBox(tr("Strict scratching")), "strictScratch")
        self._strict.clicked.connect(lambda on: draft.set(strict_scratch=on))
        self._forced = named(TickBox(tr("Forced order")), "forcedOrder")
        self._forced.clicked.connect(lambda on: draft.set(forced_order=on))
        self._saved = named(TickBox(tr("Saved throws")), "savedThrows")
        self._saved.clicked.connect(lambda on: draft.set(saves_throws=on))
        self._take_back = named(TickBox(tr("Allow taking back")), "allowTakeBack")
        self._take_back.clicked.connect(lambda on: setattr(settings, "take_back", on))
        self._suggestion = Button("", self._lower_threshold, "link", "suggestion")
        label, limits = tr("Each further Yatzy"), range(MAX_EXTRA_YATZY + 1)
        self._extra = Number(label, "extraYatzy", limits, lambda n: draft.set(extra_yatzy=n))

        forced = tr("Fields are filled from top to bottom, which makes the bonus harder to get.")
        extra = tr("Extra points. Above 0 it is also a joker.")
        self._extra.setAccessibleDescription(extra)
        self._parts = {
            edits.Option.FORCED_ORDER: _explained(self._forced, forced, self._suggestion),
            edits.Option.SAVED_THROWS: _explained(
                self._saved, tr("Unused throws can be spent in later turns.")
            ),
            edits.Option.EXTRA_YATZY: _explained(phrase(label, self._extra), extra),
        }
        strict = _explained(self._strict, tr("A 0 is allowed only when no field would score."))
        take_back = tr("An entry can be undone until the next throw. This holds for every sheet.")
        last = _explained(self._take_back, take_back)
        self.setLayout(column(strict, *self._parts.values(), last, gap=6))

    def refresh(self) -> None:
        rules, threshold = self._draft.rules, self._draft.suggested_threshold
        for option, part in self._parts.items():
            part.setVisible(edits.allows(rules, option))
        self._strict.setChecked(rules.strict_scratch)
        self._forced.setChecked(rules.forced_order)
        self._saved.setChecked(rules.saves_throws)
        self._extra.show_value(rules.extra_yatzy)
        self._take_back.setChecked(self._settings.take_back)
        lower = tr("Lower the bonus threshold to {threshold}")
        self._suggestion.setText(lower.format(threshold=threshold))
        self._suggestion.setVisible(threshold is not None)

    def _lower_threshold(self) -> None:
        self._forced.setFocus()
        self._draft.set(bonus_at=self._draft.suggested_threshold)


def _explained(part: QWidget, text: str, *links: Button) -> QWidget:
    part.setAccessibleDescription(text)
    note = column(Label(text, "small"))
    note.setContentsMargins(theme.em(2.2) if isinstance(part, TickBox) else 0, 0, 0, 0)
    return widget_of(column(part, note, *(row(link, STRETCH) for link in links), gap=0))
