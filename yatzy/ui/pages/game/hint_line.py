"""The line under the sheet that holds a hint, or a word of the coach."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from yatzy.advice.accuracy import accuracy
from yatzy.model.advice.coach import Coach, GivenHint, Remark, Said, Status, Step
from yatzy.model.play.game_model import GameModel, Question
from yatzy.ui import theme
from yatzy.ui.actions import key_label, with_key
from yatzy.ui.text import advice, reasons
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, TickBox
from yatzy.ui.widgets.drawing import text_width
from yatzy.ui.widgets.labels import FittedLabel, Label, announce, named
from yatzy.ui.widgets.layouts import Card, row
from yatzy.ui.widgets.move import MoveView

_INSET, _RIM, _GAP = 12, 2, 6  # the rim is the border that the style sheet gives it
_UPPER_SHARE = 0.4  # of the height, where the move stands above its reason
_LEAST_TYPE = 0.85  # in em; a reason that needs smaller type is shortened
_SENTENCE_END = re.compile(r"(?<=\.) (?=\D)")  # before a number, the stop may be that of "ca."


class HintLine(Card):
    """Shows what the coach says and the buttons that answer it, within the height it is given."""

    def __init__(self, coach: Coach, model: GameModel) -> None:
        self._coach, self._model = coach, model
        self._move = MoveView("hintText")
        self._verdict = FittedLabel(0, look="strong", name="remark")
        self._text = FittedLabel(0, name="coachText")
        self._enough = named(TickBox(tr("Don't ask again")), "helpExplained", tr("Don't ask again"))
        self._why = Button(tr("Why?"), coach.toggle_explaining, "link", "explain")
        self._follow = Button("", coach.follow_hint, "main", "followHint")
        self._closer = Button("✕", coach.close, "link", "closeCoach")
        self._to_question = (
            Button(tr("Hint"), coach.ask_hint, "link", "showBest"),
            Button(tr("Play it anyway"), model.play_anyway, name="playAnyway"),
            Button(tr("Think again"), model.think_again, "main", "thinkAgain"),
        )
        self._to_hint_warning = (
            Button(tr("No, thanks"), coach.close, "link", "declineHint"),
            Button(tr("Show the hint"), coach.ask_hint, "main", "confirmHint"),
        )
        self._to_coach_warning = (
            Button(tr("Not in this game"), coach.decline_coaching, "link", "declineCoach"),
            Button(tr("Coach me"), coach.accept_coaching, "main", "acceptCoach"),
        )
        answers = (*self._to_question, *self._to_hint_warning, *self._to_coach_warning)
        self._buttons = (*answers, self._why, self._follow, self._closer)
        self._beside_text = (self._move, self._verdict, self._enough)
        self._words = row(self._move, self._verdict, self._text, self._enough)
        parts = row(self._words, *self._buttons, gap=_GAP)
        parts.setStretch(0, 1)
        parts.setContentsMargins(_INSET, 0, _GAP, 0)
        super().__init__(parts, margin=0)
        self.setObjectName("hintLine")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._why.setCheckable(True)
        self._closer.setAccessibleName(tr("Close the coach"))
        self._enough.clicked.connect(lambda ticked: coach.set_warns(not ticked))
        self._type_size = float(theme.em())
        self._announced: object = None
        self._wordings: list[str] = []  # of a hint's reason, the fullest first
        self.hide()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return False

    def set_size(self, type_size: float, height: int) -> None:
        self._type_size = type_size
        self.setFixedHeight(height)
        self._fit()

    def refresh(self) -> None:
        said = self._coach.said
        if said:
            self._why.setChecked(self._coach.is_explaining)
            shown = self._fill(said)
            for part in (*self._beside_text, *self._buttons):
                part.setVisible(part in shown)
            self._announce(said)
        else:
            self._announced = None
        # The prompt has to be read while it asks for a second click.
        self.setVisible(bool(said and (self._model.question or not self._model.proposed)))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fill(self, said: Said) -> list[QWidget]:
        """Set the texts, and return the parts that go with them."""
        self._wordings = []
        match said:
            case GivenHint():
                return self._hint(said)
            case Question():
                self._text.setText(self._qualified(advice.loss(said.decision)))
                return [*self._to_question]
            case Remark():
                verdict, detail = advice.remark(said.decision, said.before)
                self._verdict.setText(verdict)
                self._text.setText(self._qualified(detail))
                return [self._verdict, self._why, self._closer]
            case Status.HINT_BARS | Status.COACH_BARS:
                self._text.setText(
                    advice.cost_of_help(self._model.match, said is Status.COACH_BARS)
                )
                self._enough.setChecked(not self._coach.warns)
                is_hint = said is Status.HINT_BARS
                answers = self._to_hint_warning if is_hint else self._to_coach_warning
                return [self._enough, *answers]
        waiting = {
            Status.HINT_WAITS: tr("The hint is being worked out…"),
            Status.HINT_FAILED: tr("There is no hint."),
            Status.HINT_TOO_LATE: tr("The turn ended before the hint was ready."),
        }
        self._text.setText(waiting[said])
        return [self._closer]

    def _hint(self, given: GivenHint) -> list[QWidget]:
        self._move.show_move(given.hint.best, given.position, self._coach.to_release)
        sentences = _SENTENCE_END.split(reasons.told(given.hint.comparison))
        counts = range(len(sentences), 0, -1)
        self._wordings = [self._qualified(" ".join(sentences[:count])) for count in counts]
        self._text.setText(self._wordings[0])
        parts: list[QWidget] = [self._move]
        if given.hint.comparison.has_choice:
            parts.append(self._why)
        if step := self._coach.next_step:
            self._follow.setText(_step_name(step))
            holds = step in (Step.HOLD, Step.RELEASE)
            self._follow.setToolTip(with_key(_step_name(step), "hint") if holds else "")
            # Once the dice are held, the bright button is the dice bar's.
            self._follow.set_look("" if step in (Step.THROW, Step.SPEND) else "main")
            parts.append(self._follow)
        return parts if given.is_unasked else [*parts, self._closer]

    def _qualified(self, text: str) -> str:
        estimate = tr("Estimate")
        return text if accuracy(self._model.game.rules).is_reliable else f"{text} ({estimate})"

    def _announce(self, said: Said) -> None:
        labels = (self._move, self._verdict, self._text)
        texts = [label.text() for label in labels if label.isVisibleTo(self)]
        self.setAccessibleName(" – ".join(texts))
        if isinstance(said, Question):
            texts.append(tr("Make the same move again to play it."))
        elif said is Status.HINT_BARS:
            texts.append(tr("Press {key} again to see it.").format(key=key_label("hint")))
        elif said is Status.COACH_BARS:
            texts.append(tr("Playing on counts as a yes."))
        subject = (said, self._text.text())
        if subject != self._announced:
            self._announced = subject
            announce(self, " – ".join(texts))

    def _fit(self) -> None:
        """The text stands beside the move if it keeps its type there, and otherwise below it."""
        if self.isHidden():
            return
        for part in (*self._beside_text, self._text, *self._buttons):
            theme.set_type(part, self._type_size)
        height = self.height() - 2 * _RIM
        buttons = [button for button in self._buttons if not button.isHidden()]
        room = self.width() - 2 * _RIM - _INSET - _GAP
        room -= sum(button.sizeHint().width() + _GAP for button in buttons)
        other = next((part for part in self._beside_text if not part.isHidden()), None)
        is_stacked = False
        if self._wordings:
            self._text.setText(self._wordings[0])
        if other:
            other.setFixedHeight(height - 2 * _GAP)
            width = other.sizeHint().width()
            if other is self._verdict:  # whose own hint is for wrapped text
                width = round(text_width(self._verdict.text(), other.font())) + 2
            rest = room - width - theme.GAP
            is_stacked = rest < room / 3 or Label.heightForWidth(self._text, rest) > height
            other.setFixedWidth(max(1, room) if is_stacked else width)
            if is_stacked:
                other.setFixedHeight(round(height * _UPPER_SHARE))
                height -= other.height() + _RIM
                self._shorten(room, height)
        self._text.setFixedHeight(height)
        direction = QBoxLayout.Direction
        self._words.setDirection(direction.TopToBottom if is_stacked else direction.LeftToRight)
        self._words.setSpacing(0 if is_stacked else theme.GAP)
        self._words.setStretchFactor(self._text, 1)

    def _shorten(self, width: int, height: int) -> None:
        """Leave a reason's last sentences to "Why?" rather than set it too small to read."""
        metrics = QFontMetrics(theme.font(theme.em(_LEAST_TYPE)))
        for text in self._wordings:
            self._text.setText(text)
            needed = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
            if needed.height() <= height:
                break


def _step_name(step: Step) -> str:
    return {
        Step.HOLD: tr("Hold these"),
        Step.RELEASE: tr("Release all"),
        Step.THROW: tr("Throw", "button"),
        Step.SPEND: tr("Use a saved throw"),
        Step.ENTER: tr("Enter it"),
        Step.SCRATCH: tr("Scratch it"),
    }[step]
