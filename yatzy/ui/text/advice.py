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
            points=position.choices[option.field],
            field=names.field_name(position.rules, option.field),
        )
    if option.keep:
        return tr("Hold {dice}").format(dice=names.faces(option.keep))
    return tr("Throw all dice again")


def played(decision: "Decision", position: Position) -> str:
    return tr("Played: {move}.").format(move=move(decision.made, position))


def verdict(decision: "Decision", position: Position) -> str:
    """What is to be said of a move made in this position."""
    if not decision.is_best:
        better = tr("Better: {move}.").format(move=move(decision.best, position))
        return f"{loss(decision)} {better}"
    if not (decision.is_for_the_win and decision.chances):
        return tr("No move was better.")
    before, after = percent(decision.chances.for_points, 1), percent(decision.chances.made, 1)
    raised = tr(
        "Well played: that gave up {cost} points, but raised the chance of winning from "
        "{before} to {after}."
    )
    barely = tr("That gave up {cost} points for a slightly better chance of winning.")
    text = barely if before == after else raised
    return text.format(cost=number(decision.cost, 1), before=before, after=after)


def loss(decision: "Decision") -> str:
    """What a mistake costs: of the chance to win where that weighs more, else in points."""
    if decision.loses_the_win and decision.chances:
        decimals = int(decision.chance_lost < 0.02)
        return tr("That lowers the chance to win from {before} to {after}.").format(
            before=percent(decision.chances.best, decimals),
            after=percent(decision.chances.made, decimals),
        )
    if decision.cost < 1:
        return tr("That gives away less than a point.")
    return tr("That gives away %n point(s).", "", round(decision.cost))
