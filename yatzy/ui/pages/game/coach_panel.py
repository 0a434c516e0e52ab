"""The coach's panel beside the sheet."""

from PySide6.QtWidgets import QWidget

from yatzy.model.coach import Coach
from yatzy.ui import theme
from yatzy.ui.actions import key_label
from yatzy.ui.text import advice, names, reasons
from yatzy.ui.text.language import signed, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import ElidedLabel, Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Card, Part, Scroll, column, row


class CoachPanel(Card):
    """Shows the coach's hint, or its remark on the last move, while the coach is open."""

    def __init__(self, coach: Coach, parent: QWidget) -> None:
        self._scroll = Scroll(reading=tr("Coach"))
        self.closer = Button("✕", None, "link", "closeCoach")
        super().__init__(
            row(Label(tr("Coach"), "heading", wrap=False), STRETCH, self.closer),
            self._scroll,
            gap=4,
            margin=theme.GAP,
        )
        self.setParent(parent)
        self.setObjectName("coach")
        self.closer.setAccessibleName(tr("Close the coach"))
        self.closer.clicked.connect(coach.close)
        self._coach = coach
        self._shown: object = ()
        coach.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(self._coach.is_open)
        given, remark = self._coach.advice, self._coach.remark
        if (given or remark) is self._shown:
            return
        self._shown = given or remark
        parts: list[Part] = []
        if given:
            game, hint = given
            said = [advice.move(hint.best, game), *reasons.sentences(hint.comparison)]
            parts = [Label(said[0], "strong", "hintText"), *map(Label, said[1:])]
            if hint.suggestions[1:]:
                parts.append(Label(tr("Next best, and the points it costs:"), "small"))
            for other in hint.suggestions[1:]:
                cost = Label(signed(-other.cost, 1), "soft", wrap=False)
                line = row(Label(advice.move(other.option, game)), cost, gap=6)
                line.setStretch(0, 1)
                parts.append(line)
            parts.append(Label(tr("This game now stays out of the high scores."), "small"))
        elif remark:
            before, decision = remark
            said = [advice.played(decision, before), advice.verdict(decision, before)]
            parts = [
                ElidedLabel(before.players[before.current], "small"),
                Label(names.round_count(before.round, before.rules), "small"),
                DiceRow(before.dice, side=min(theme.em(1.5), 28)),
                Label(said[0], "soft"),
                Label(said[1], "strong", "remark"),
            ]
        else:
            said = []
            parts = [
                Label(
                    tr("After a throw, press {key} for a hint.").format(key=key_label("hint")),
                    "soft",
                )
            ]
        self._scroll.show_content(column(*parts, STRETCH, gap=8))
        if said:
            announce(self, " – ".join(said))
