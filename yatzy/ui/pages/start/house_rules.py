"""The dialog for house rules."""

from PySide6.QtWidgets import QAbstractSpinBox, QSpinBox, QWidget

from yatzy.model.settings import Settings
from yatzy.rules import MAX_BONUS, RuleSet, ruleset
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
        self._strict = named(TickBox(tr("Strict scratching")), "strictScratch")
        self._forced = named(TickBox(tr("Forced order")), "forcedOrder")
        self._take_back = named(TickBox(tr("Allow taking back")), "allowTakeBack")
        lower = tr("Lower the bonus threshold to {threshold}")
        lower = lower.format(threshold=self._plain.eased_bonus_at)
        self._suggestion = Button(lower, self._lower_threshold, "link", "suggestion")
        self._forced.toggled.connect(self._suggest)
        self._bonus_at.valueChanged.connect(self._suggest)
        self._show(settings.rules(rules_id), settings.take_back)

        strict = tr("A 0 is allowed only when no field would score.")
        forced = tr("Fields are filled from top to bottom, which makes the bonus harder to get.")
        take_back = tr("An entry can be undone until the next throw.")
        reset = Button(tr("Back to the written rules"), self._reset, "link", "reset")
        self.lay_out(
            Label(names.rules_name(rules_id), "soft"),
            row(*_labelled(self._bonus), *_labelled(self._bonus_at), STRETCH),
            _explained(self._strict, strict),
            _explained(self._forced, forced, row(self._suggestion, STRETCH)),
            _explained(self._take_back, take_back),
            row(reset, STRETCH),
            answers=((tr("Use these rules"), self._remember),),
        )
        self.answers[0].setDefault(True)
        self._bonus.setFocus()

    def _show(self, rules: RuleSet, take_back: bool) -> None:
        self._bonus.setValue(rules.bonus)
        self._bonus_at.setValue(rules.bonus_at)
        self._strict.setChecked(rules.strict_scratch)
        self._forced.setChecked(rules.forced_order)
        self._take_back.setChecked(take_back)
        self._suggest()

    def _reset(self) -> None:
        self._show(self._plain, take_back=False)

    def _suggest(self) -> None:
        too_high = self._bonus_at.value() > self._plain.eased_bonus_at
        self._suggestion.setEnabled(self._forced.isChecked() and too_high)

    def _lower_threshold(self) -> None:
        self._bonus_at.setValue(self._plain.eased_bonus_at)

    def _remember(self) -> None:
        rules = ruleset(
            self._plain.id,
            bonus=self._bonus.value(),
            bonus_at=self._bonus_at.value(),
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


def _labelled(box: QSpinBox) -> tuple[Part, Part]:
    label = Label(box.accessibleName(), wrap=False)
    label.setBuddy(box)
    return label, box


def _explained(box: TickBox, text: str, *more: Part) -> Part:
    box.setAccessibleDescription(text)
    below = column(Label(text, "small"), *more, gap=0)
    below.setContentsMargins(theme.em(2.2), 0, 0, 0)
    return column(box, below, gap=0)
