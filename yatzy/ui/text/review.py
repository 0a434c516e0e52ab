"""A review told in plain sentences."""

from typing import TYPE_CHECKING

from yatzy.game import Game
from yatzy.ui.text import advice, names
from yatzy.ui.text.language import number, signed, tr

if TYPE_CHECKING:
    from yatzy.strategy import Review
    from yatzy.strategy.analysis.review import Step


def headline(game: Game, review: "Review") -> str:
    if len(game.players) == 1:
        lost = round(review[0].given_away)
        perfect = tr("{name} scored {total} and played perfectly.")
        text = tr("{name} scored {total} and gave away {points}.") if lost else perfect
        return text.format(name=game.players[0], total=game.sheet.total, points=names.points(lost))

    best, better = review.best_player(game.winners)
    winner, totals = game.winners[0], sorted(sheet.total for sheet in game.sheets)
    if len(game.winners) > 1:
        even = tr("A draw, and nobody played better.")
        text = tr("A draw, but {best} played {points} better.") if better else even
    elif not better:
        text = tr("{winner} won by {margin}, and the dice decided it.")
    elif best == winner:
        text = tr("{winner} won by {margin}, and also played {points} better.")
    else:
        text = tr("{winner} won by {margin}, but {best} played {points} better.")
    who = {"winner": game.players[winner], "best": game.players[best]}
    return text.format(**who, margin=totals[-1] - totals[-2], points=names.points(better))


def whose(step: "Step") -> str:
    game = step.before
    return f"{names.round_count(game.round, game.rules)} · {game.players[step.seat]}"


def told(step: "Step") -> str:
    """What happened in one step, and what it was worth."""
    sentences = []
    if step.decision:
        sentences.append(advice.played(step.decision, step.before))
        sentences.append(advice.verdict(step.decision, step.before))
    if step.after.dice:
        text = tr("The throw brings {dice}: luck {luck}.")
        sentences.append(text.format(dice=names.faces(step.after.dice), luck=signed(step.luck, 1)))
    return " ".join(sentences)


def explanation(review: "Review") -> str:
    text = tr(
        "Perfect play with average dice brings {start} points. Luck is what the dice added to "
        "that or took away. Play is what the choices cost: 0 is perfect."
    ).format(start=number(review.start))
    daring = tr("The top line does not count points given up for a better chance of winning.")
    return f"{text} {daring}" if any(round(a.skill + a.given_away) for a in review) else text
