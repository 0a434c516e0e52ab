"""The cards of the statistics page."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from yatzy.model.game_library import GameLibrary
from yatzy.rules import RuleSet
from yatzy.storage.daily import Attempt
from yatzy.storage.fairness import ENOUGH_DICE, Faces, Verdict
from yatzy.storage.statistics import Figures, Player, Score, Statistics, spread
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import number, percent, tr
from yatzy.ui.widgets.charts import BarChart, LineChart, Series
from yatzy.ui.widgets.labels import ElidedLabel, Label
from yatzy.ui.widgets.layouts import Card, column, section
from yatzy.ui.widgets.listing import listing

_MOST_ROWS = 30


def player_name(player: Player) -> str:
    return names.computer(player.level) if player.level else player.name


def player_cards(
    statistics: Statistics, player: Player, rules: RuleSet, scores: list[Score]
) -> list[QWidget]:
    figures = statistics.figures(player.key, rules)
    if figures is None or not scores:
        return [nothing_yet()]
    over_time, how_spread = tr("Scores over time"), tr("Spread of the scores")
    bars = [(f"{bar.lowest}+", bar.games) for bar in spread(scores)]
    means = [(names.field_name(f), number(mean, 1)) for f, mean in figures.field_means.items()]
    duels = [
        (player_name(duel.opponent), *map(number, (duel.wins, duel.draws, duel.losses)))
        for duel in statistics.head_to_head(player.key, rules)[:_MOST_ROWS]
    ]
    heads = (tr("Against"), tr("Won"), tr("Drawn"), tr("Lost"))
    return [
        Card(ElidedLabel(player_name(player), "heading"), _tiles(figures)),
        section(over_time, _line_chart(over_time, [s.total for s in scores], scores)),
        section(how_spread, BarChart(how_spread, bars)),
        *([section(tr("Head to head"), listing(heads, duels))] if duels else []),
        section(tr("Mean per field"), listing((tr("Field"), tr("Mean")), means)),
    ]


def given_away_chart(scores: list[Score]) -> QWidget:
    title = tr("Points given away")
    lost = [score.given_away for score in scores if score.given_away is not None]
    if not lost:
        return Label(tr("No game has been reviewed yet."), "soft")
    reviewed = [score for score in scores if score.given_away is not None]
    return _line_chart(title, lost, reviewed)


def _tiles(figures: Figures) -> QGridLayout:
    tiles = (
        (tr("Games"), number(figures.games)),
        (tr("Wins"), number(figures.wins)),
        (tr("Mean"), number(figures.mean, 1)),
        (tr("Best"), number(figures.best)),
        (tr("Got the bonus"), percent(figures.bonus_rate)),
        (tr("Yatzys"), number(figures.yatzys)),
    )
    grid = QGridLayout()
    grid.setSpacing(theme.GAP)
    for place, (name, value) in enumerate(tiles):
        grid.addLayout(
            column(Label(name, "small"), Label(value, "title"), gap=0), *divmod(place, 3)
        )
        grid.setColumnStretch(place % 3, 1)
    return grid


def _line_chart(title: str, values: Sequence[float], scores: list[Score]) -> QWidget:
    dates = names.day_of(scores[0].played), names.day_of(scores[-1].played)
    if len(values) == 1:
        return Label(f"{dates[0]}: {number(values[0])}")
    return LineChart(title, [Series("", values)], dates)


def high_score_card(statistics: Statistics, rules: RuleSet) -> QWidget:
    best = [
        (f"{s.place}.", s.name + (" ✎" if s.pad else ""), number(s.total), names.day_of(s.played))
        for s in statistics.high_scores(rules)
    ]
    note = tr(
        "Games with help or preset dice, games from files, copies and computers' scores do not "
        "count here. ✎ marks the score pad."
    )
    table = listing(("", tr("Name"), tr("Points"), tr("Date")), best, wide=1)
    shown = table if best else Label(tr("No game counts here yet."))
    return section(names.rules_title(rules), shown, Label(note, "small"))


def days_card(library: GameLibrary) -> QWidget:
    rows = [
        (
            names.date_text(attempt.day),
            _whose(attempt),
            "–" if attempt.total is None else number(attempt.total),
        )
        for attempt in library.attempts(limit=2 * _MOST_ROWS)
    ]
    note = tr("Everybody gets the same dice on the same day, and the first attempt counts.")
    table = [listing((tr("Date"), tr("Name"), tr("Points")), rows, wide=1)] if rows else []
    return section(tr("Game of the day"), Label(note, "soft"), *table)


def _whose(attempt: Attempt) -> str:
    marks = names.marks_of(attempt.summary) if attempt.summary else []
    return " · ".join([attempt.name, *marks, names.rules_name(attempt.rules.id)])


def fairness_card(faces: Faces) -> QWidget:
    verdict = {
        Verdict.TOO_FEW: tr("Too early to say. It takes at least {needed} dice."),
        Verdict.FAIR: tr("Yes. Fair dice come out at least this uneven {often} of the time."),
        Verdict.UNUSUAL: tr(
            "Probably. It is unusual, but fair dice come out this uneven {often} of the time."
        ),
        Verdict.SUSPICIOUS: tr(
            "This is odd: fair dice come out this uneven less than once in a thousand times."
        ),
    }[faces.verdict].format(needed=ENOUGH_DICE, often=percent(faces.chance))
    title = tr("Are the dice fair?")
    bars = [(str(face), count) for face, count in enumerate(faces.counts, 1)]
    note = tr("Dice thrown so far: {count}. The dashed line is what chance predicts for each face.")
    return section(
        title,
        Label(verdict, "strong", "verdict"),
        BarChart(title, bars, faces.expected),
        Label(note.format(count=number(faces.thrown)), "small"),
    )


def nothing_yet() -> QWidget:
    return Card(Label(tr("No game has been finished yet."), "soft"))
