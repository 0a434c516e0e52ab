"""The coach's corner beside the sheet: the hint, or a remark on the last move."""

from PySide6.QtCore import Signal

from yatzy.game import Game
from yatzy.model.coach import Coach
from yatzy.ui import theme
from yatzy.ui.text import advice, names
from yatzy.ui.text.language import signed, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import ElidedLabel, Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Card, Part, Scroll, column, row


class CoachPanel(Card):
    close_wanted = Signal()

    def __init__(self, coach: Coach) -> None:
        self._scroll = Scroll(reading=tr("Coach"))
        self.closer = Button("✕", None, "link", "closeCoach")
        super().__init__(
            row(Label(tr("Coach"), "heading", wrap=False), STRETCH, self.closer),
            self._scroll,
            gap=4,
            margin=theme.GAP,
        )
        self.setObjectName("coach")
        self.closer.setAccessibleName(tr("Close the coach"))
        self.closer.clicked.connect(self.close_wanted)
        self._coach = coach
        self._shown: object = ()

    def refresh(self, game: Game) -> None:
        hint, remark = self._coach.hint, self._coach.remark
        if (hint or remark) is self._shown:
            return
        self._shown = hint or remark
        parts: list[Part] = []
        if hint:
            said = [advice.move(hint.best, game), *advice.reasons(hint)]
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
            parts = [Label(tr("After a throw, press H for a hint."), "soft")]
        self._scroll.show_content(column(*parts, STRETCH, gap=8))
        if said:
            announce(self, " – ".join(said))
