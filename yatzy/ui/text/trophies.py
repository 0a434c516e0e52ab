"""The trophies' names, and what it takes to earn each."""

from collections.abc import Sequence

from yatzy.game.trophies import HIGH_TOTAL, RIVALS, WEEK
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, tr


def name(trophy: str) -> str:
    return _words(trophy)[0]


def task(trophy: str) -> str:
    return _words(trophy)[1]


def days_so_far(days: int) -> str:
    return tr("Day {number} of {count} is done").format(number=days, count=WEEK)


def heading(new: Sequence[str]) -> str:
    return tr("New trophy") if len(new) == 1 else tr("New trophies")


def news(new: Sequence[str]) -> str:
    return labelled(heading(new), ", ".join(map(name, new)))


def _words(trophy: str) -> tuple[str, str]:
    if trophy in RIVALS:
        level = names.level_name(RIVALS[trophy])
        return (
            tr("Beat “{level}”").format(level=level),
            tr("End a game with more points than this computer"),
        )
    return {
        "win": (tr("First win"), tr("Win a game against somebody")),
        "straights": (tr("Both straights"), tr("Get the small and the large straight in one game")),
        "bonus": (tr("First bonus"), tr("Earn the bonus in the upper section")),
        "yatzy": (tr("First Yatzy"), tr("Get all dice alike, and enter them as a Yatzy")),
        "sixes": (tr("Heap of sixes"), tr("Enter four or more sixes in the upper section")),
        "series": (tr("Series won"), tr("Plan a series of games, and win it")),
        "served_straight": (
            tr("In one throw"),
            tr("Enter a large straight after the first throw"),
        ),
        "no_scratch": (tr("Clean sheet"), tr("Finish a game without scratching a field")),
        "comeback": (tr("Comeback"), tr("Win after being far behind in the second half")),
        "photo_finish": (tr("By a whisker"), tr("Win by three points or fewer")),
        "exact_bonus": (tr("Bullseye"), tr("Earn the bonus without a point to spare")),
        "week": (tr("A whole week"), tr("Play the game of the day seven days in a row")),
        "two_yatzys": (tr("Double Yatzy"), tr("Get all dice alike twice in one game")),
        "high_total": (
            tr("Summit"),
            tr("Score {number} points in one game").format(number=HIGH_TOTAL),
        ),
    }[trophy]
