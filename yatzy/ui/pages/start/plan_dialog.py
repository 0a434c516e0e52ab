"""The dialog that plans a series."""

from PySide6.QtWidgets import QLineEdit, QWidget

from yatzy.game.names import MAX_NAME_LENGTH, readable_name, tidy_name
from yatzy.game.series import GAMES, WINS, Plan
from yatzy.model.play.game_setup import GameSetup
from yatzy.ui.text import series as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import named
from yatzy.ui.widgets.layouts import column

_USUAL = Plan(games=6), Plan(wins=3)


class PlanDialog(Dialog):
    """Asks how the series is won, how long it is and what it is called."""

    def __init__(self, parent: QWidget, setup: GameSetup) -> None:
        super().__init__(parent, tr("Plan a series"))
        self._setup, plan = setup, setup.plan or _USUAL[0]
        kinds = zip(
            (*_USUAL, None), (tr("Most points"), tr("Most wins"), tr("No series")), strict=True
        )
        self._kind = Choice(tr("What decides"), kinds, name="seriesKind")
        self._kind.choose(_USUAL[bool(plan.wins)])
        self._length: Choice[Plan] = Choice(tr("Length"), name="seriesLength")
        label = tr("A name, if you like")
        self._name = named(QLineEdit(plan.name), "seriesName", label)
        self._name.setPlaceholderText(label)
        self._name.setMaxLength(MAX_NAME_LENGTH)
        self._offer_lengths()
        self._length.choose(Plan(plan.games, plan.wins))
        self._kind.currentIndexChanged.connect(self._offer_lengths)
        parts = column(self._kind, self._length, self._name, gap=8)
        self.lay_out(parts, answers=((tr("Done"), self._keep),))
        self.answers[0].setDefault(True)
        self._kind.setFocus()

    def _offer_lengths(self) -> None:
        for widget in (self._length, self._name):
            widget.setEnabled(self._kind.value is not None)
        if usual := self._kind.value:
            games = [(Plan(games=n), tr("%n game(s)", "", n)) for n in GAMES]
            wins = [(Plan(wins=n), words.goal(Plan(wins=n))) for n in WINS]
            self._length.offer(games if usual.games else wins)
            self._length.choose(usual)

    def _keep(self) -> None:
        typed, length = self._name.text(), self._length.value
        plan = Plan(length.games, length.wins, tidy_name(typed) and readable_name(typed))
        self._setup.choose_plan(plan if self._kind.value else None)
