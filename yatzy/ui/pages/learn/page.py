"""The learning page."""

from functools import partial

from PySide6.QtCore import Signal

from yatzy.advice.accuracy import accuracy
from yatzy.advice.mistakes import MistakeKind, topics_under
from yatzy.model.app_context import AppContext
from yatzy.model.practice.learner import Learner
from yatzy.rules import RuleSet
from yatzy.storage.statistics import KindCost
from yatzy.ui import theme
from yatzy.ui.pages.learn.answer import AnswerCard
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.table.view import CardsView
from yatzy.ui.text import learning, names
from yatzy.ui.text.language import tr
from yatzy.ui.text.lessons import kind_name
from yatzy.ui.widgets.controls import Button, Choice
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Bar, Card, Part, Slot, column, row, section
from yatzy.ui.widgets.lesson import LessonDialog


class LearnPage(Page):
    """Says whether a player is getting better, and leads to practice, the board and the card."""

    practice_wanted = Signal(str, object, object)  # the name, the rules, and a kind or None
    board_wanted = Signal()
    card_wanted = Signal(object)  # the rules

    def __init__(self, context: AppContext, learner: Learner) -> None:
        super().__init__()
        self._context, self._learner = context, learner
        self._player: Choice[str] = Choice(tr("Player"), name="learnPlayer")
        self._rules: Choice[RuleSet] = Choice(tr("Rules"), name="learnRules")
        for choice in (self._player, self._rules):
            choice.activated.connect(self._choose)
        self._answer, self._mistakes = AnswerCard(context.advisor, learner), Slot()
        self._practice = Button(tr("Practice"), self._practise, "main", "startPractice")
        self._practice_line = Label(name="practiceSummary")
        self._board = Button(tr("Analysis board"), self.board_wanted.emit, name="openBoard")
        self._card = Button(tr("Pocket card"), self._ask_for_card, name="openCard")
        self._card_line = Label(name="cardSummary")
        ways = _ways(
            (self._practice, self._practice_line),
            (self._board, Label(tr("Set up any position, and see every move ranked."))),
            (self._card, self._card_line),
        )
        view = CardsView(tr("Learn"), self._answer, ways, self._mistakes)
        self.lay_out(self.titled_sidebar(tr("Learn"), self._player, self._rules, STRETCH), view)
        learner.changed.connect(self._refresh)

    def link_text(self) -> str:
        return tr("Learn")

    def rules_shown(self) -> RuleSet:
        return self._learner.rules

    def arrive(self) -> None:
        learner = self._learner
        learner.resume()
        self._player.offer((name, name or tr("Guest")) for name in learner.names)
        self._player.choose(learner.name)
        self._rules.offer(names.rules_titles(learner.sheets))
        self._rules.choose(learner.rules)
        (self._practice if self._practice.isEnabled() else self._board).setFocus()

    def leave(self) -> None:
        self._learner.reviews.stop()

    def _choose(self) -> None:
        self._learner.choose(self._player.value, self._rules.value)

    def _refresh(self) -> None:
        learner, answer = self._learner, self._answer
        answer.refresh(self._context.library.roster.faces([learner.name])[0])
        self._practice.setEnabled(accuracy(learner.rules).is_reliable)
        self._practice_line.setText(learning.practice_line(learner))
        self._card.setEnabled(learner.has_card)
        self._card_line.setText(learning.card_line(learner))
        lines = [] if learner.is_reviewing else [self._mistake(cost) for cost in learner.costly]
        self._mistakes.fill(*[section(tr("Costliest mistakes"), *lines)] if lines else [])
        announce(self, f"{answer.headline.text()}. {answer.text.text()}")

    def _mistake(self, cost: KindCost) -> Part:
        kind = MistakeKind(cost.kind)
        links = [Button(tr("Lesson"), partial(self._teach, kind), "link", f"lesson_{kind}")]
        if self._practice.isEnabled() and kind in topics_under(self._learner.rules):
            practise = partial(self._practise, kind)
            links.append(Button(tr("Practise"), practise, "link", f"practise_{kind}"))
        for link in links:
            link.setAccessibleDescription(kind_name(kind))
        told = column(Label(kind_name(kind), "strong"), Label(learning.kind_cost(cost)), gap=0)
        line = row(told, *links)
        line.setStretch(0, 1)
        return line

    def _practise(self, kind: MistakeKind | None = None) -> None:
        self.practice_wanted.emit(self._learner.name, self._learner.rules, kind)

    def _ask_for_card(self) -> None:
        self.card_wanted.emit(self._learner.rules)

    def _teach(self, kind: MistakeKind) -> None:
        LessonDialog(self, self._context.advisor, kind, self._learner.rules).open()


def _ways(*ways: tuple[Button, Label]) -> Card:
    """Buttons of one width, each beside what it leads to."""
    width = max(button.sizeHint().width() for button, _ in ways) + theme.em(2)
    for button, _ in ways:
        button.setMinimumWidth(width)
    return Card(*(Bar(line, button) for button, line in ways), gap=8)
