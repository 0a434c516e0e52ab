"""The advisor's findings in words."""

from typing import TYPE_CHECKING

from yatzy.game import Game, Match, Mode, Position
from yatzy.rules import Dice
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, number, percent, tr

if TYPE_CHECKING:
    from yatzy.strategy import Comparison, Decision, Option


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
        return hold().format(dice=names.faces(option.keep))
    return tr("Throw all dice again")


def hold() -> str:
    #: {dice} are faces, such as "4 5 6", or pictures of them.
    return tr("Hold {dice}")


def release() -> str:
    #: {dice} are held, and should be thrown again.
    return tr("Let go of {dice}")


def with_release(move: str, released: Dice) -> str:
    return f"{move}. {release().format(dice=names.faces(released))}" if released else move


def case_for(comparison: "Comparison", reason: str, made: "Option | None" = None) -> str:
    """The reason, after the move that it speaks of."""
    better = move(comparison.better.option, comparison.position)
    is_no_correction = comparison.is_close or made == comparison.better.option
    named = f"{better}." if is_no_correction else tr("Better: {move}.").format(move=better)
    return f"{named} {reason}"


def differences(comparison: "Comparison") -> list[str]:
    """What the better move gains and gives up on average, where a decimal can tell it."""
    better, worse = comparison.better, comparison.worse
    figures = [
        (better.now - worse.now, tr("{number} more this turn"), tr("{number} less this turn"))
    ]
    if comparison.position.sheet.open_count > 1:
        later, saved = better.later - worse.later, better.saved - worse.saved
        figures += [
            (later, tr("{number} more later"), tr("{number} less later")),
            (saved, tr("{number} more throws saved"), tr("{number} fewer throws saved")),
        ]
    return [
        (more if gain > 0 else less).format(number=number(abs(gain), 1))
        for gain, more, less in figures
        if round(gain, 1)
    ]


def remark(decision: "Decision", before: Game) -> tuple[str, str]:
    """The coach's verdict on a move that has been made, and a sentence to go with it."""
    position = before.position
    if not decision.is_best:
        head, detail = loss(decision), _better(decision, position)
    elif decision.is_for_the_win:
        head, detail = tr("Well played!"), tr("That gives up points for a better chance to win.")
    else:
        head, detail = tr("Well found!"), played(decision, position)
    name = before.players[before.current]
    return labelled(name, head) if len(before.players) > 1 else head, detail


def _better(decision: "Decision", position: Position) -> str:
    return tr("Better: {move}.").format(move=move(decision.best, position))


def played(decision: "Decision", position: Position) -> str:
    return tr("Played: {move}.").format(move=move(decision.made, position))


def verdict(decision: "Decision", position: Position) -> str:
    """What is to be said of a move made in this position."""
    if not decision.is_best:
        return f"{loss(decision)} {_better(decision, position)}"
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


def cost_of_help(match: Match, is_coach: bool = False) -> str:
    """The warning of what help costs the player to move."""
    if match.mode is Mode.DAILY:
        hint = tr("After a hint, {name}'s game of the day counts as played with help.")
        coach = tr("With the coach, {name}'s game of the day counts as played with help.")
    else:
        hint = tr("A hint keeps {name} out of the high scores for this game.")
        coach = tr("The coach keeps {name} out of the high scores for this game.")
    return (coach if is_coach else hint).format(name=match.game.players[match.game.current])
