"""The dialog for house rules."""

from PySide6.QtWidgets import QAbstractSpinBox, QGridLayout, QSpinBox, QWidget

from yatzy.model.settings import Settings
from yatzy.rules import RuleSet, ruleset
from yatzy.rules.limits import MAX_BONUS, MAX_EXTRA_YATZY, MAX_FIELD_POINTS
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, TickBox
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import STRETCH, Part, column, row


class HouseRulesDialog(Dialog):
    """Edits one rule set's house rules, and whether entries may be taken back."""

    def __init__(self, parent: QWidget, settings: Settings, rules_id: str) -> None:
        super().__init__(parent, tr("House rules"))
        self._settings, self._plain = settings, ruleset(rules_id)
        self._bonus = _number(tr("Bonus points"), "bonus", 0, MAX_BONUS)
        self._bonus_at = _number(tr("Bonus from"), "bonusAt", 1, self._plain.highest_upper_sum)
        self._yatzy = _number(tr("Points for a Yatzy"), "yatzyPoints", 0, MAX_FIELD_POINTS)
        self._extra = _number(tr("Each further Yatzy"), "extraYatzy", 0, MAX_EXTRA_YATZY)
        self._strict = named(TickBox(tr("Strict scratching")), "strictScratch")
        self._forced = named(TickBox(tr("Forced order")), "forcedOrder")
        self._take_back = named(TickBox(tr("Allow taking back")), "allowTakeBack")
        lower = tr("Lower the bonus threshold to {threshold}")
        lower = lower.format(threshold=self._plain.eased_bonus_at)
        self._suggestion = Button(lower, self._lower_threshold, "link", "suggestion")
        self._forced.toggled.connect(self._suggest)
        self._bonus.valueChanged.connect(self._suggest)
        self._bonus_at.valueChanged.connect(self._suggest)
        self._show(settings.rules(rules_id), settings.take_back)

        strict = tr("A 0 is allowed only when no field would score.")
        forced = tr("Fields are filled from top to bottom, which makes the bonus harder to get.")
        take_back = tr("An entry can be undone until the next throw.")
        reset = Button(tr("Back to the written rules"), self._reset, "link", "reset")
        parts = column(
            Label(names.rules_name(ruleset(rules_id)), "soft"),
            self._numbers(),
            _explained(self._strict, strict),
            _explained(self._forced, forced, row(self._suggestion, STRETCH)),
            _explained(self._take_back, take_back),
            row(reset, STRETCH),
        )
        self.lay_out_scrolling(parts, answers=((tr("Use these rules"), self._remember),))
        self._bonus.setFocus()

    def _numbers(self) -> QGridLayout:
        plain = self._plain
        steps = tr("The first step; the others keep their distance") if plain.further_steps else ""
        pips = tr("On top of the dice's sum") if plain.field("yatzy").counts else ""
        notes = {
            self._bonus: steps,
            self._bonus_at: tr("The upper sum that earns it"),
            self._yatzy: pips,
        }
        if plain.offers_extra_yatzy:
            notes[self._extra] = tr("Extra points. Above 0 it is also a joker.")
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(2, 1)
        for line, (box, note) in enumerate(notes.items()):
            label = Label(box.accessibleName(), wrap=False)
            label.setBuddy(box)
            box.setAccessibleDescription(note)
            for place, part in enumerate((label, box, Label(note, "small"))):
                grid.addWidget(part, line, place)
        return grid

    def _show(self, rules: RuleSet, take_back: bool) -> None:
        self._bonus.setValue(rules.bonus)
        self._bonus_at.setValue(rules.bonus_at)
        self._yatzy.setValue(rules.yatzy_points)
        self._extra.setValue(rules.extra_yatzy)
        self._strict.setChecked(rules.strict_scratch)
        self._forced.setChecked(rules.forced_order)
        self._take_back.setChecked(take_back)
        self._suggest()

    def _reset(self) -> None:
        self._show(self._plain, take_back=False)

    def _suggest(self) -> None:
        too_high = self._bonus_at.value() > self._plain.eased_bonus_at
        self._bonus_at.setEnabled(has_bonus := bool(self._bonus.value() or self._plain.has_bonus))
        self._suggestion.setEnabled(has_bonus and self._forced.isChecked() and too_high)

    def _lower_threshold(self) -> None:
        self._bonus_at.setValue(self._plain.eased_bonus_at)

    def _remember(self) -> None:
        rules = ruleset(
            self._plain.id,
            bonus=self._bonus.value(),
            bonus_at=self._bonus_at.value() if self._bonus_at.isEnabled() else None,
            yatzy_points=self._yatzy.value(),
            extra_yatzy=self._extra.value() if self._plain.offers_extra_yatzy else None,
            strict_scratch=self._strict.isChecked(),
            forced_order=self._forced.isChecked(),
        )
        self._settings.remember_house_rules(rules)
        self._settings.take_back = self._take_back.isChecked()


def _number(label: str, name: str, lowest: int, highest: int) -> QSpinBox:
    box = named(QSpinBox(minimum=lowest, maximum=highest), name, label)
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    box.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
    box.setToolTip(f"{lowest}–{highest}")
    box.setMinimumWidth(theme.em(4))
    return box


def _explained(box: TickBox, text: str, *more: Part) -> Part:
    box.setAccessibleDescription(text)
    below = column(Label(text, "small"), *more, gap=0)
    below.setContentsMargins(theme.em(2.2), 0, 0, 0)
    return column(box, below, gap=0)
