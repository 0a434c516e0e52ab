"""One step of a review, explained."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.review_model import ReviewModel
from yatzy.ui import theme
from yatzy.ui.text import advice, names, review
from yatzy.ui.text.language import tr
from yatzy.ui.text.lessons import kind_name, situation
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.controls import Button, RapidButton
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, column, row
from yatzy.ui.widgets.lesson import LessonDialog


class MistakeButtons(QWidget):
    """Previous and next mistake, and which one this is."""

    def __init__(self, model: ReviewModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._buttons = {
            -1: RapidButton("‹ " + tr("Previous", "mistake"), look="link", name="previousMistake"),
            1: RapidButton(tr("Next mistake") + " ›", look="link", name="nextMistake"),
        }
        self._buttons[-1].setAccessibleName(tr("Previous mistake"))
        self._buttons[1].setAccessibleName(tr("Next mistake"))
        for direction, button in self._buttons.items():
            button.clicked.connect(partial(self._go, direction))
        self._place = Label(look="small", name="mistakeCount", wrap=False)
        self.setLayout(row(self._buttons[-1], self._place, self._buttons[1], gap=4))
        model.changed.connect(self._refresh)
        self._refresh()

    def _go(self, direction: int, checked: bool = False) -> None:
        self._model.go_to_mistake(direction)

    def _refresh(self) -> None:
        model, mistakes = self._model, self._model.mistakes
        focused = next((d for d, button in self._buttons.items() if button.hasFocus()), 0)
        if focused and model.mistake_towards(focused) is None:
            self._buttons[-focused].setEnabled(True)
            self._buttons[-focused].setFocus()  # or Qt hands it to any neighbour
        for direction, button in self._buttons.items():
            button.setEnabled(model.mistake_towards(direction) is not None)
        place = mistakes.index(model.index) + 1 if model.index in mistakes else "–"
        self._place.setText(f"{place}/{len(mistakes)}")
        self.setVisible(bool(mistakes))


class StepPanel(QWidget):
    """The move beside the better one, the reason, and what the throw then brought."""

    retry_wanted = Signal(object)  # a practice session
    board_wanted = Signal(object, object)  # a position and its players

    def __init__(self, advisor: AdvisorService, model: ReviewModel, beside_sheet: bool) -> None:
        """Beside the sheet it is narrow, and need not put the position into words."""
        super().__init__()
        self._advisor, self._model, self._beside_sheet = advisor, model, beside_sheet
        self._title = Label(look="heading", name="stepTitle")
        self._situation = Label(look="small", name="stepSituation")
        self._dice = DiceRow(side=theme.em(2.7))
        self._comparison = ComparisonView(self)
        self._text = Label(look="soft", name="stepText")
        self._lesson = Button(tr("Lesson"), self._open_lesson, "link", "openLesson")
        self._again = Button(tr("Try it again"), self._retry, name="tryAgain")
        board = Button(tr("Analysis board"), self._open_board, "link", "openBoard")
        head = row(self._title)
        head.setStretch(0, 1)
        if beside_sheet:
            links = column(row(self._lesson, STRETCH), row(board, STRETCH), gap=0)
            foot = column(self._text, self._again, links, gap=8)
        else:
            head.addWidget(MistakeButtons(model, self), alignment=Qt.AlignmentFlag.AlignTop)
            buttons = row(self._again, self._lesson, board, STRETCH, gap=4)
            foot = column(self._text, buttons, gap=8)
        told = column(head, self._situation, gap=0), self._dice, self._comparison
        note = Label(look="small", name="stepNote")
        self.setLayout(column(*told, foot, STRETCH, note, gap=8))
        note.say(names.advice_note(model.game.rules) * beside_sheet)  # the chart has its own
        board.setVisible(not model.game.rules.has_columns)
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model, step, comparison = self._model, self._model.step, self._model.comparison
        name, decision = model.game.players[step.seat], step.decision
        if decision and comparison is None:
            return  # it takes a few milliseconds, and the panel should not flicker meanwhile
        if comparison and decision:
            self._comparison.show_comparison(comparison, decision.made, name)
        self._comparison.setVisible(bool(comparison))
        self._dice.show_dice(() if decision else tuple(sorted(step.after.dice)), model.game.rules)
        self._dice.setVisible(not (decision or self._beside_sheet))
        daring = (
            advice.verdict(decision, step.before)
            if decision and (decision.is_for_the_win or decision.loses_the_win)
            else ""
        )
        kind = decision.kind if decision and decision.is_mistake and not decision.is_best else None
        named = tr("Kind of mistake: {kind}.").format(kind=kind_name(kind)) if kind else daring
        self._text.say(f"{named}\n{review.luck(step)}".strip())
        told = situation(model.position, with_round=False)  # the title has it
        self._situation.say("" if self._beside_sheet else told)
        self._lesson.setVisible(kind is not None)
        self._again.setVisible(bool(comparison and comparison.has_choice))
        title = review.title(step, name)
        if title != self._title.text() and self.isVisible():
            announce(self, f"{title}. {review.told(step)}")
        self._title.setText(title)

    def _open_lesson(self) -> None:
        if (decision := self._model.step.decision) and decision.kind:
            LessonDialog(self, self._advisor, decision.kind, self._model.game.rules).open()

    def _open_board(self) -> None:
        self.board_wanted.emit(self._model.position, self._model.game.players)

    def _retry(self) -> None:
        self.retry_wanted.emit(self._model.retry_step())
