"""The advisor's findings in words."""

from typing import TYPE_CHECKING

from yatzy.ui.text import names
from yatzy.ui.text.language import number, percent, tr

if TYPE_CHECKING:
    from yatzy.game import Game
    from yatzy.strategy import Decision, Hint, Option
    from yatzy.strategy.analysis.hints import Aim


def move(option: "Option", game: "Game") -> str:
    if option.field:
        text = (
            tr("Enter {points} in {field}") if game.choices[option.field] else tr("Scratch {field}")
        )
        return text.format(points=game.choices[option.field], field=names.field_name(option.field))
    if option.keep:
        return tr("Hold {dice}").format(dice=names.faces(option.keep))
    return tr("Throw all dice again")


def played(decision: "Decision", game: "Game") -> str:
    return tr("Played: {move}.").format(move=move(decision.made, game))


def reasons(hint: "Hint") -> list[str]:
    lines = [_aim(aim) for aim in hint.aims]
    if hint.best.field:
        text = tr("That leaves the best prospects: {total} points at the end, on average.")
        lines.append(text.format(total=number(hint.best.expected_total)))
    if hint.bonus and hint.bonus.matters:
        text = tr("Chance of the bonus: {after}, against {otherwise} with the next best move.")
        lines.append(
            text.format(after=percent(hint.bonus.after), otherwise=percent(hint.bonus.otherwise))
        )
    return lines


def _aim(aim: "Aim") -> str:
    if aim.count:
        text = tr("{field}, {count} or more: {chance} chance.")
    elif aim.points:
        text = tr("{field} with {points} points or more: {chance} chance.")
    else:
        text = tr("{field}: {chance} chance.")
    field, chance = names.field_name(aim.field), percent(aim.chance)
    return text.format(field=field, count=aim.count, points=aim.points, chance=chance)


def verdict(decision: "Decision", game: "Game") -> str:
    """What is to be said of a move made in this position."""
    cost, better = number(decision.cost, 1), move(decision.best, game)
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
