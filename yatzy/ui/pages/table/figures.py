"""One player's figures under one rule set."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from yatzy.advice.accuracy import accuracy
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.storage.statistics import Figures, Participant, spread
from yatzy.ui import theme
from yatzy.ui.pages.table.view import after_first_frame
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, number, percent, signed, tr
from yatzy.ui.widgets.charts import BarChart, LineChart
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import Card, Slot, column, section
from yatzy.ui.widgets.listing import Listing
from yatzy.ui.widgets.progress import SolveBar

_MOST_OPPONENTS = 30
_OPENED_MS = 300  # until then the advisor would slow the page down


def player_name(player: Participant) -> str:
    return names.computer(player.level) if player.level else player.name


class FiguresView(QWidget):
    """Figures, charts, opponents, and the mean per field beside that of perfect play."""

    def __init__(self, context: AppContext, player: Participant, rules: RuleSet) -> None:
        super().__init__()
        self._context, self._statistics = context, context.library.statistics
        self._player, self._rules = player, rules
        (self._face,) = context.library.roster.faces([player.name], [player.level])
        figures = self._statistics.figures(player.id, rules)
        totals = self._statistics.totals(player.id, rules)
        if figures is None or totals is None:
            self.setLayout(column(Card(Label(tr("No game has been finished yet."), "soft"))))
            return

        over_time = tr("Scores over time")
        chart = self._chart(over_time, *totals)
        self._cards = column(self._summary(figures), section(over_time, chart))
        self.setLayout(self._cards)
        after_first_frame(self, self._add_lower_cards)  # the cards above fill the window

    def _add_lower_cards(self) -> None:
        player, rules = self._player, self._rules
        scores = self._statistics.scores(player.id, rules)
        self._means = self._statistics.field_means(player.id, rules)
        self._fields = named(Slot(), "fieldMeans")
        how_spread = tr("Spread of the scores")
        bars = [(f"{bar.lowest}+", bar.games) for bar in spread(scores)]
        for card in (
            section(how_spread, BarChart(how_spread, bars)),
            *self._head_to_head(),
            section(tr("Mean per field"), SolveBar(self._context.advisor, self), self._fields),
        ):
            self._cards.addWidget(card)
        self._show_means(None)
        QTimer.singleShot(_OPENED_MS, self, self._ask_for_means)

    def _ask_for_means(self) -> None:
        if self.isVisible() and accuracy(self._rules).is_reliable:
            advisor, asker = self._context.advisor, object()
            self.destroyed.connect(lambda: advisor.withdraw(asker))
            advisor.ask(asker, self._rules, lambda a: a.field_means(), self._show_means)

    def _summary(self, figures: Figures) -> Card:
        unfinished = self._statistics.unfinished(self._player.id, self._rules)
        tiles = (
            (tr("Games"), number(figures.games)),
            (tr("Wins"), number(figures.wins)),
            (tr("Mean"), number(figures.mean, 1)),
            (tr("Best"), "–" if figures.best is None else number(figures.best)),
            *[(tr("Got the bonus"), percent(figures.bonus_rate))] * self._rules.has_bonus,
            (tr("Yatzys"), number(figures.yatzys)),
            (tr("Left unfinished"), number(unfinished)),
        )
        grid = QGridLayout()
        grid.setSpacing(theme.GAP)
        for place, (name, value) in enumerate(tiles):
            tile = column(Label(name, "small"), Label(value, "title"), gap=0)
            grid.addLayout(tile, *divmod(place, 4))
            grid.setColumnStretch(place % 4, 1)
        return Card(grid)

    def _head_to_head(self) -> list[Card]:
        duels = [
            (player_name(duel.opponent), *map(number, (duel.wins, duel.draws, duel.losses)))
            for duel in self._statistics.head_to_head(self._player.id, self._rules)
        ]
        heads = (tr("Against"), tr("Won"), tr("Drawn"), tr("Lost"))
        return (
            [section(tr("Head to head"), Listing(heads, duels[:_MOST_OPPONENTS]))] if duels else []
        )

    def _chart(
        self, title: str, values: Sequence[float], first: datetime, last: datetime
    ) -> QWidget:
        dates = names.day_of(first), names.day_of(last)
        if len(values) == 1:
            return Label(labelled(dates[0], number(values[0])))
        return LineChart(title, values, self._face.colour, dates)

    def _show_means(self, perfect: dict[str, float] | None) -> None:
        def beside(field: str, mean: float) -> tuple[str, str]:
            if perfect is None:
                return "…", "…"
            return number(perfect[field], 1), signed(mean - perfect[field], 1)

        rows = [
            (names.field_name(self._rules, f), number(m, 1), *beside(f, m))
            for f, m in self._means.items()
        ]
        heads = (tr("Field"), tr("Mean"), tr("Perfect play"), tr("Difference"))
        if not accuracy(self._rules).is_reliable:
            self._fields.fill(Listing(heads[:2], [each[:2] for each in rows]))
            return
        note = names.advice_note(self._rules)
        self._fields.fill(Listing(heads, rows), *([Label(note, "small")] if note else []))
