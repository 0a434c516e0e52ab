"""The advisor's findings in words."""

from typing import TYPE_CHECKING

from yatzy.game import Position
from yatzy.ui.text import names
from yatzy.ui.text.language import number, percent, tr

if TYPE_CHECKING:
    from yatzy.strategy import Decision, Option


def move(option: "Option", position: Position) -> str:
    if option.field:
        text = (
            tr("Enter {points} in {field}")
            if position.choices[option.field]
            else tr("Scratch {field}")
        )
        return text.format(
            points=position.choices[option.field], field=names.field_name(option.field)
        )
    if option.keep:
        return tr("Hold {dice}").format(dice=names.faces(option.keep))
    return tr("Throw all dice again")


def played(decision: "Decision", position: Position) -> str:
    return tr("Played: {move}.").format(move=move(decision.made, position))


def verdict(decision: "Decision", position: Position) -> str:
    """What is to be said of a move made in this position."""
    cost, better = number(decision.cost, 1), move(decision.best, position)
    if chances := decision.for_the_win:
        before, after = percent(chances.best, 1), percent(chances.made, 1)
        raised = tr(
            "Well played: that gave up {cost} points, but raised the chance of winning from "
            "{before} to {after}."
        )
        barely = tr("That gave up {cost} points for a slightly better chance of winning.")
        return (barely if before == after else raised).format(cost=cost, before=before, after=after)
    if decision.cost < 0.05:  # would read as 0.0
        return tr("No move was better.")
    return tr("That cost {cost} points. Better: {move}.").format(cost=cost, move=better)
