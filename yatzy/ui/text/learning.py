"""What the learning page says."""

from yatzy.advice.accuracy import accuracy
from yatzy.model.practice.improvement import FEWEST_GAMES
from yatzy.model.practice.learner import Learner
from yatzy.storage.standings import FORM_GAMES
from yatzy.storage.statistics import KindCost
from yatzy.ui.text import names, practice
from yatzy.ui.text.language import tr


def answer(learner: Learner) -> tuple[str, str]:
    """To "Am I getting better?": a headline, and the sentence that bears it out."""
    if not accuracy(learner.rules).can_review:
        return tr("That cannot be told on this sheet"), tr(
            "With several columns the advice is only an estimate."
        )
    if learner.is_reviewing:
        return tr("Reviewing the games…"), ""
    if not learner.name:
        return tr("Too early to tell"), tr(
            "Play a game under your name, and this page will follow how you get on."
        )
    if (found := learner.improvement) is None:
        return tr("Too early to tell"), tr(
            "Finish a game on this sheet without help, and you will see whom you play like."
        )
    if found.trend is None:
        more = FEWEST_GAMES - found.games
        return tr("Too early to tell"), tr("A trend takes %n more game(s).", "", more)
    headline, text = {
        "better": (
            tr("Yes, you are getting better"),
            tr("In your last {count} games you gave away {points} less a game than before."),
        ),
        "worse": (
            tr("Not lately"),
            tr("In your last {count} games you gave away {points} more a game than before."),
        ),
        "level": (
            tr("No clear change"),
            tr("Your last {count} games differ from those before no more than games do anyway."),
        ),
    }[found.trend]
    return headline, text.format(
        count=found.games // 2, points=names.points(round(abs(found.change)))
    )


def basis(games: int) -> str:
    """What the points given away are."""
    count = min(games, FORM_GAMES)
    return " ".join(
        [
            tr("What your choices cost against perfect play in your last %n game(s).", "", count),
            tr("Games with a hint, the helper or the coach don't count."),
        ]
    )


def kind_cost(cost: KindCost) -> str:
    return tr("Costs you about %n point(s) a game.", "", max(1, round(cost.lately)))


def practice_line(learner: Learner) -> str:
    if not accuracy(learner.rules).is_reliable:
        return practice.not_offered(learner.rules)
    if not (learner.mastery.answers or learner.due):
        return tr("Find the best move, one position at a time.")
    waiting = tr("%n mistake(s) to try again", "", learner.due)
    return " · ".join([practice.level(learner.mastery), *[waiting] * bool(learner.due)])


def card_line(learner: Learner) -> str:
    if learner.has_card:
        return tr("One page of advice to print for the real table.")
    return tr(
        "There is no pocket card for several columns, "
        "because a field's price depends on what is open in the other columns."
    )
