"""The high scores and the test of the dice, as cards of the statistics page."""

from PySide6.QtWidgets import QWidget

from yatzy.rules import RuleSet
from yatzy.storage.fairness import ENOUGH_DICE, Faces, Verdict
from yatzy.storage.statistics import Statistics
from yatzy.ui.text import names
from yatzy.ui.text.language import number, percent, tr
from yatzy.ui.widgets.charts import BarChart
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import Card, section
from yatzy.ui.widgets.listing import Listing


def high_score_card(statistics: Statistics, rules: RuleSet) -> QWidget:
    best = [
        (f"{s.place}.", s.name + (" ✎" if s.pad else ""), number(s.total), names.day_of(s.played))
        for s in statistics.high_scores(rules)
    ]
    note = tr(
        "Games with help or preset dice, games from files, copies and computers' scores do not "
        "count here. ✎ marks the score pad."
    )
    table = Listing(("", tr("Name"), tr("Points"), tr("Date")), best, wide=1)
    shown = table if best else Label(tr("No game counts here yet."))
    return section(names.rules_title(rules), shown, Label(note, "small"))


def fairness_card(faces: Faces) -> QWidget:
    verdict = {
        Verdict.TOO_FEW: tr("Too early to say. It takes at least {needed} dice."),
        Verdict.FAIR: tr(
            "Yes. This is normal: fair dice are at least this uneven {often} of the time."
        ),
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
    chart = [
        BarChart(title, bars, faces.expected),
        Label(note.format(count=number(faces.thrown)), "small"),
    ]
    return section(title, Label(verdict, "strong", "verdict"), *(chart if faces.thrown else []))


def nothing_yet() -> QWidget:
    return Card(Label(tr("No game has been finished yet."), "soft"))
