"""The high scores of each sheet, the records of all time, and the test of the dice."""

from PySide6.QtWidgets import QWidget

from yatzy.model.library.game_library import GameLibrary
from yatzy.rules import RuleSet
from yatzy.storage.fairness import ENOUGH_DICE, FaceCounts, Fairness
from yatzy.storage.standings import AllTimeBests
from yatzy.storage.statistics import Statistics
from yatzy.ui.pages.table.view import CardsView
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, number, percent, tr
from yatzy.ui.widgets.charts import BarChart
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import Bar, Card, Part, Slot, column, row, section
from yatzy.ui.widgets.listing import Listing


def records_view(library: GameLibrary) -> CardsView:
    statistics = library.statistics
    cards = _high_score_card(statistics), *_all_time_cards(library.standings.records())
    return CardsView(tr("Records"), *cards, _fairness_card(statistics.faces()))


def _high_score_card(statistics: Statistics) -> Card:
    sheets = names.rules_titles(statistics.rule_sets())
    if not sheets:
        return Card(Label(tr("No game has been finished yet."), "soft"))
    choice, scores = Choice(tr("Rules"), sheets, "quiet", "recordRules"), Slot()

    def show() -> None:
        scores.fill(*_high_scores(statistics, choice.value))

    choice.activated.connect(show)
    show()
    return Card(Bar(Label(tr("High scores"), "title"), choice), scores)


def _high_scores(statistics: Statistics, rules: RuleSet) -> tuple[Part, Part]:
    best = [
        (f"{s.place}.", s.name + (" ✎" if s.pad else ""), number(s.total), names.day_of(s.played))
        for s in statistics.high_scores(rules)
    ]
    note = tr(
        "Games with help or preset dice, games from files, copies and computers' scores do not "
        "count here. ✎ marks the score pad."
    )
    heads = "", tr("Name"), tr("Points"), tr("Date")
    shown = Listing(heads, best, wide=1) if best else Label(tr("No game counts here yet."))
    return shown, Label(note, "small")


def _all_time_cards(records: AllTimeBests) -> list[Card]:
    titles = tr("Most wins"), tr("Most wins in a row"), tr("Most Yatzys")
    lines = []
    for title, record in zip(titles, records, strict=True):
        if record.holders:
            held = column(Label(title, "small"), Label(listed([*record.holders]), "strong"), gap=0)
            lines.append(row(held, Label(number(record.value), "title", wrap=False)))
            lines[-1].setStretch(0, 1)
    note = Label(tr("Wins count in games between people."), "small")
    return [section(tr("All time"), *lines, note)] if lines else []


def _fairness_card(faces: FaceCounts) -> QWidget:
    verdict = {
        Fairness.TOO_FEW: tr("Too early to say. It takes at least {needed} dice."),
        Fairness.FAIR: tr(
            "Yes. This is normal: fair dice are at least this uneven {often} of the time."
        ),
        Fairness.UNUSUAL: tr(
            "Probably. It is unusual, but fair dice come out this uneven {often} of the time."
        ),
        Fairness.SUSPICIOUS: tr(
            "This is odd: fair dice come out this uneven less than once in a thousand times."
        ),
    }[faces.verdict].format(needed=ENOUGH_DICE, often=percent(faces.chance))
    title = tr("Are the dice fair?")
    bars = [(str(face), count) for face, count in enumerate(faces.counts, 1)]
    note = tr("Dice thrown so far: {count}. The dashed line is what chance predicts for each face.")
    chart = [
        BarChart(title, bars, faces.expected),
        Label(note.format(count=number(faces.thrown)), "small"),
    ]
    return section(title, Label(verdict, "strong", "verdict"), *(chart if faces.thrown else []))
