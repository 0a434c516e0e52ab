"""One player's figures under one rule set."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from yatzy.advice.accuracy import accuracy
from yatzy.advice.mistakes import MistakeKind
from yatzy.model.advice.review_queue import ReviewQueue
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.storage.statistics import Figures, KindCost, Participant, Score, spread
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, number, percent, signed, tr
from yatzy.ui.text.lessons import kind_name
from yatzy.ui.widgets.charts import BarChart, LineChart
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import Card, Part, Slot, column, row, section
from yatzy.ui.widgets.lesson import LessonDialog
from yatzy.ui.widgets.listing import Listing
from yatzy.ui.widgets.progress import SolveBar, progress_bar

_MOST_OPPONENTS = 30
_MOST_KINDS = 3
_FIRST_FRAME_MS = 20


def player_name(player: Participant) -> str:
    return names.computer(player.level) if player.level else player.name


class FiguresView(QWidget):
    """Figures, costliest kinds of mistake, charts, opponents and the mean per field.

    What needs the advisor fills in as the player's games are reviewed in the background.
    """

    practice_wanted = Signal(str, object, object)  # the name, the rules and the MistakeKind

    def __init__(
        self, context: AppContext, reviews: ReviewQueue, player: Participant, rules: RuleSet
    ) -> None:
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
        # What is above fills the window, so it is painted before the rest is worked out.
        QTimer.singleShot(_FIRST_FRAME_MS, self, partial(self._add_lower_cards, reviews))

    def _add_lower_cards(self, reviews: ReviewQueue) -> None:
        player, rules = self._player, self._rules
        scores = self._statistics.scores(player.id, rules)
        self._means = self._statistics.field_means(player.id, rules)
        self._bar = progress_bar(tr("Reviewing the games…"), "reviewProgress")
        self._mistakes, self._given_away, self._fields = Slot(), Slot(), Slot()
        how_spread = tr("Spread of the scores")
        bars = [(f"{bar.lowest}+", bar.games) for bar in spread(scores)]
        note = tr("What each game's choices cost against perfect play, however the dice fell.")
        waiting = SolveBar(self._context.advisor, self)
        for card in (
            section(tr("Costliest mistakes"), waiting, self._bar, self._mistakes),
            section(tr("Points given away"), Label(note, "small"), self._given_away),
            section(how_spread, BarChart(how_spread, bars)),
            *self._head_to_head(),
            section(tr("Mean per field"), self._fields),
        ):
            self._cards.addWidget(card)
        self._bar.hide()
        self._show_reviews(scores)
        self._show_means(reviews.perfect_means(rules))
        reviews.progressed.connect(self._show_progress)
        reviews.means_found.connect(self._show_means)
        if self.isVisible():
            reviews.start(rules, player.id)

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

    def _show_progress(self, share: float) -> None:
        self._bar.setValue(round(share * 100))
        self._bar.setVisible(share < 1)
        if share == 1:
            self._show_reviews(self._statistics.scores(self._player.id, self._rules))

    def _show_reviews(self, scores: list[Score]) -> None:
        reviewed = [score for score in scores if score.given_away is not None]
        lost = [score.given_away or 0 for score in reviewed]
        if not reviewed:
            for slot in (self._given_away, self._mistakes):
                slot.fill(Label(tr("No game has been reviewed yet."), "soft"))
            return
        self._given_away.fill(
            self._chart(tr("Points given away"), lost, reviewed[0].played, reviewed[-1].played)
        )
        costs = self._statistics.mistakes(self._player.id, self._rules)
        known = [c for c in costs if c.kind in tuple(MistakeKind) and c.lately >= 0.05]
        lines = [self._mistake(cost) for cost in known[:_MOST_KINDS]]
        self._mistakes.fill(*lines or [Label(tr("No kind of mistake stands out."), "soft")])

    def _mistake(self, cost: KindCost) -> Part:
        kind = MistakeKind(cost.kind)
        links = [Button(tr("Lesson"), partial(self._teach, kind), "link", f"lesson_{kind}")]
        if not self._player.level:
            practise = partial(self.practice_wanted.emit, self._player.name, self._rules, kind)
            links.append(Button(tr("Practise"), practise, "link", f"practise_{kind}"))
        for link in links:
            link.setAccessibleDescription(kind_name(kind))
        line = row(column(Label(kind_name(kind), "strong"), Label(_trend(cost)), gap=0), *links)
        line.setStretch(0, 1)
        return line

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

    def _teach(self, kind: MistakeKind) -> None:
        LessonDialog(self, self._context.advisor, kind, self._rules).open()


def _trend(cost: KindCost) -> str:
    text = {
        None: tr("{lately} points a game."),
        "shrinking": tr("▼ Shrinking: {lately} points a game lately, {before} before."),
        "growing": tr("▲ Growing: {lately} points a game lately, {before} before."),
        "steady": tr("About the same: {lately} points a game lately, {before} before."),
    }[cost.trend]
    return text.format(lately=number(cost.lately, 1), before=number(cost.before or 0, 1))
