"""The coach's card on the game page."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from yatzy.game import Mode
from yatzy.model.advice.coach import Coach, GivenHint, Remark, Status
from yatzy.model.play.game_model import GameModel, Question
from yatzy.ui import theme
from yatzy.ui.actions import key_label
from yatzy.ui.text import advice, lessons, names, reasons
from yatzy.ui.text.language import number, tr
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.controls import Button, TickBox
from yatzy.ui.widgets.labels import ElidedLabel, Label, announce, named
from yatzy.ui.widgets.layouts import STRETCH, Card, Part, Scroll, column, row


class CoachPanel(Card):
    """Shows the coach's hint, question, warning or remark, and hides while there is none."""

    def __init__(self, coach: Coach, model: GameModel, parent: QWidget) -> None:
        self._scroll = Scroll(reading=tr("Coach"))
        self._title = ElidedLabel(look="heading")
        self.closer = Button("✕", coach.close, "link", "closeCoach")
        head = row(self._title, self.closer)
        head.setStretch(0, 1)
        super().__init__(head, self._scroll, gap=2, margin=theme.GAP)
        self.setParent(parent)
        self.setObjectName("coach")
        self.closer.setAccessibleName(tr("Close the coach"))
        self._coach, self._model = coach, model
        self._shown: object = None
        coach.changed.connect(self._refresh)
        self._refresh()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        content, frame = self._scroll.widget(), 2 * (theme.GAP + self.frameWidth())
        height = content.heightForWidth(width - frame) if content else 0
        return height + self.closer.sizeHint().height() + frame + 4

    def least_width(self) -> int:
        """At which its buttons fit, beside a scroll bar."""
        content, bar = self._scroll.widget(), self._scroll.verticalScrollBar().sizeHint().width()
        frame = 2 * (theme.GAP + self.frameWidth())
        return content.minimumSizeHint().width() + bar + frame if content else 0

    def sizeHint(self) -> QSize:
        return QSize(theme.em(20), self.heightForWidth(theme.em(20)))

    def _refresh(self) -> None:
        coach = self._coach
        asked = None if coach.helpers_hint else coach.advice
        said = coach.question or asked or coach.status or coach.remark
        subject = (said, coach.match.game.current) if isinstance(said, Status) else said
        if not coach.is_open:
            subject = None
        elif subject != self._shown:
            is_hint = isinstance(said, GivenHint | Status) and said is not Status.COACH_BARS
            self._title.setText(tr("Hint") if is_hint else tr("Coach"))
            self._scroll.show_content(column(*self._parts(said), STRETCH, gap=8))
            self.updateGeometry()
        self._shown = subject
        self.setVisible(coach.is_open)

    def _parts(self, said: Question | GivenHint | Status | Remark | None) -> list[Part]:
        match said:
            case Question():
                return self._question(said)
            case GivenHint():
                return self._hint(said)
            case Remark():
                return self._remark(said)
            case Status.HINT_BARS | Status.COACH_BARS:
                return self._warning(said)
        text = {
            Status.HINT_WAITS: tr(
                "Perfect play is being worked out for these rules. The hint appears as soon as "
                "that is done."
            ),
            Status.HINT_FAILED: tr("There is no hint: perfect play could not be worked out."),
            Status.HINT_TOO_LATE: tr(
                "The turn ended before the hint was ready: perfect play was still being worked out."
            ),
        }
        return [self._saying(text[said], "", "hintStatus")] if said else []

    def _saying(self, text: str, look: str, name: str, *more: str) -> Label:
        announce(self, " – ".join([text, *more]))
        return Label(text, look, name)

    def _question(self, question: Question) -> list[Part]:
        text = tr("That gives away {points}. Think again?")
        text = text.format(points=names.points(round(question.cost)))
        again = tr("Or make the same move again to play it.")
        return [
            self._saying(text, "strong", "coachQuestion", again),
            Button(tr("Think again"), self._model.think_again, "main", "thinkAgain"),
            Button(tr("Play it anyway"), self._model.play_anyway, name="playAnyway"),
            Button(tr("Show the best move"), self._coach.ask_hint, "link", "showBest"),
            *self._accuracy(),
        ]

    def _accuracy(self) -> list[Part]:
        """For figures that come without a comparison, which would say it."""
        note = names.advice_note(self._coach.match.game.rules)
        return [Label(note, "small")] if note else []

    def _hint(self, given: GivenHint) -> list[Part]:
        position, hint, _ = given
        why = [reasons.told(hint.comparison)]
        view = ComparisonView()
        view.show_comparison(hint.comparison)
        parts: list[Part] = [
            self._saying(advice.move(hint.best, position), "strong", "hintText", *why),
            view,
        ]
        return parts

    def _remark(self, remark: Remark) -> list[Part]:
        before, decision, comparison = remark
        who = f"{before.players[before.current]} · {names.round_count(before.round, before.rules)}"
        played = advice.played(decision, before.position)
        verdict = advice.verdict(decision, before.position)
        if decision.is_hard_find:
            verdict = tr("Well found! The tempting move would have cost {cost} points.")
            verdict = verdict.format(cost=number(comparison.cost, 1))
        parts: list[Part] = [ElidedLabel(who, "small"), Label(played, "soft")]
        if decision.is_for_the_win:  # the comparison would argue for the points
            return [*parts, self._saying(verdict, "strong", "remark"), *self._accuracy()]
        view = ComparisonView()
        view.show_comparison(comparison, decision.made)
        parts += [self._saying(verdict, "strong", "remark", reasons.told(comparison)), view]
        if decision.kind:
            parts += [
                Label(lessons.kind_name(decision.kind), "strong", "remarkKind"),
                Label(lessons.kind_lesson(decision.kind, before.rules), "small"),
            ]
        return parts

    def _warning(self, status: Status) -> list[Part]:
        coach, game = self._coach, self._coach.match.game
        is_daily = coach.match.mode is Mode.DAILY
        if status is Status.HINT_BARS:
            text = (
                tr("After a hint, {name}'s game of the day counts as played with help.")
                if is_daily
                else tr("A hint keeps {name} out of the high scores for this game.")
            )
            yes = Button(tr("Show the hint"), coach.ask_hint, "main", "confirmHint")
            no = Button(tr("No, thanks"), coach.close, name="declineHint")
            how = tr("Or press {key} again.").format(key=key_label("hint"))
        else:
            text = (
                tr("With the coach, {name}'s game of the day counts as played with help.")
                if is_daily
                else tr("The coach keeps {name} out of the high scores for this game.")
            )
            yes = Button(tr("Coach me"), coach.accept_coaching, "main", "acceptCoach")
            no = Button(tr("Not in this game"), coach.decline_coaching, name="declineCoach")
            how = tr("Playing on counts as a yes.")
        text = text.format(name=game.players[game.current])
        if len(game.players) > 1:
            text += " " + tr("The others are not affected.")
        enough = named(TickBox(tr("Don't ask again")), "helpExplained", tr("Don't ask again"))
        enough.toggled.connect(lambda ticked: coach.set_warns(not ticked))
        return [self._saying(text, "", "helpWarning", how), yes, no, Label(how, "small"), enough]
