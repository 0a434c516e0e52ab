"""The lesson on one kind of mistake, with a worked example."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from yatzy.advice.mistakes import MistakeKind
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.text import advice, lessons, reasons
from yatzy.ui.text.language import number, tr
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column
from yatzy.ui.widgets.progress import SolveBar

if TYPE_CHECKING:
    from yatzy.strategy import Comparison


class LessonDialog(Dialog):
    """Shows a kind's lesson at once, and its example when the advisor has found one."""

    def __init__(
        self, parent: QWidget, advisor: AdvisorService, kind: MistakeKind, rules: RuleSet
    ) -> None:
        super().__init__(parent, lessons.kind_name(kind))
        self.setObjectName("lessonDialog")
        text = lessons.kind_lesson(kind, rules)
        self._situation = Label(tr("Looking for an example…"), "soft", "lessonExample")
        self._example = ComparisonView()
        parts = Label(text, name="lessonText"), self._situation, SolveBar(advisor, self)
        scroll = Scroll(column(Card(*parts, self._example), STRETCH), reading=text)
        self.lay_out(scroll, cancel=tr("Close"))
        room = self.screen().availableGeometry()
        self.resize(min(theme.em(48), room.width() - 40), min(theme.em(38), room.height() - 60))
        # A token, since the dialog itself is gone by the time that it says so.
        asker = object()
        self.destroyed.connect(lambda: advisor.withdraw(asker))
        advisor.ask(asker, rules, lambda a: a.example(kind), self._show_example)

    def _show_example(self, example: "Comparison | None") -> None:
        if example is None:
            self._situation.say(tr("This mistake hardly comes up under these rules."))
            return
        self._situation.say(tr("An example.") + " " + lessons.situation(example.position))
        title = tr("Costs {cost} points").format(cost=number(example.cost, 1))
        self._example.show_comparison(example, example.worse.option, title)
        why = advice.case_for(example, reasons.told(example))
        announce(self, f"{self._situation.text()} {why}")
