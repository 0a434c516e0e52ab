"""The lesson on one kind of mistake, with a worked example."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from yatzy.game.mistakes import MistakeKind
from yatzy.model.advisor_service import AdvisorService
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.text import lessons
from yatzy.ui.text.language import number, tr
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column
from yatzy.ui.widgets.progress import SolveBar

if TYPE_CHECKING:
    from yatzy.strategy import Comparison


class LessonView(QWidget):
    """Shows a kind's name and lesson at once, and its example when the advisor has found one."""

    def __init__(self, advisor: AdvisorService, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("lesson")
        self._advisor = advisor
        self.heading = Label(look="heading", name="lessonName")
        self._lesson = Label(name="lessonText")
        self._situation = Label(look="soft", name="lessonExample")
        self._example = ComparisonView()
        solving = SolveBar(advisor, self)
        self.setLayout(column(self.heading, self._lesson, self._situation, solving, self._example))
        # A token, since the widget itself is gone by the time that it says so.
        self._asker = asker = object()
        self.destroyed.connect(lambda: advisor.withdraw(asker))

    def show_lesson(self, kind: MistakeKind, rules: RuleSet) -> None:
        self.heading.setText(lessons.kind_name(kind))
        self._lesson.setText(lessons.kind_lesson(kind))
        self._situation.say(tr("Looking for an example…"))
        self._example.clear()
        self._advisor.ask(self._asker, rules, lambda a: a.example(kind), self._show_example)

    def _show_example(self, example: "Comparison | None") -> None:
        if example is None:
            self._situation.say(tr("This mistake hardly comes up under these rules."))
            return
        self._situation.say(tr("An example.") + " " + lessons.situation(example.game))
        title = tr("Costs {cost} points").format(cost=number(example.cost, 1))
        self._example.show_comparison(example, title)


class LessonDialog(Dialog):
    """A lesson in a window of its own."""

    def __init__(
        self, parent: QWidget, advisor: AdvisorService, kind: MistakeKind, rules: RuleSet
    ) -> None:
        super().__init__(parent, lessons.kind_name(kind))
        self.setObjectName("lessonDialog")
        lesson = LessonView(advisor)
        lesson.show_lesson(kind, rules)
        lesson.heading.hide()  # the dialog has its title
        scroll = Scroll(column(Card(lesson), STRETCH), reading=lessons.kind_lesson(kind))
        self.lay_out(scroll, cancel=tr("Close"))
        room = self.screen().availableGeometry()
        self.resize(min(theme.em(48), room.width() - 40), min(theme.em(38), room.height() - 60))
