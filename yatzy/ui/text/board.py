"""What the analysis board says."""

from typing import TYPE_CHECKING

from yatzy.game import Position
from yatzy.game.setting_up import Facts, Impossible
from yatzy.ui.text import advice, names, reasons
from yatzy.ui.text.language import labelled, number, percent, tr

if TYPE_CHECKING:
    from yatzy.model.advice.board import Board
    from yatzy.strategy import Decision


def player_names(count: int, first: str) -> list[str]:
    """Names for the players of a position that has none."""
    numbered = [tr("Player {number}").format(number=seat + 1) for seat in range(count)]
    return [first] if first and count == 1 else numbered


def headline(board: "Board") -> tuple[str, str]:
    """The best move and its reason, or what stands in their way and what to do about it."""
    position, fault = board.position, board.fault
    if isinstance(fault, Impossible):
        return tr("That cannot be"), impossible(fault, board.facts, board.players)
    if fault:
        return tr("Which dice?"), names.bad_dice(fault, position.rules.dice_count)
    if board.verdict:
        return advice.move(board.verdict.best, position), reasons.told(board.verdict.comparison)
    if board.is_waiting:
        return tr("Looking at every move…"), ""
    if position.is_over:
        return tr("Game over"), tr("Go back to try another move.")
    if board.is_being_set_up:
        return tr("What is the best move?"), tr(
            "Tick the filled fields on the sheet, and type the dice."
        )
    return tr("Ready to throw"), tr("Throw the dice, or type them under “Set up”.")


def impossible(fault: Impossible, facts: Facts, players: tuple[str, ...]) -> str:
    text = _why(fault).format(
        given=fault.given,
        below=fault.below,
        above=fault.above,
        own=fault.least,
        more=fault.least + 1,
    )
    return labelled(players[fault.seat], text) if len(facts.sheets) > 1 else text


def figure(decision: "Decision") -> str:
    """A move's chance to win where that is played for, or else its cost."""
    if decision.chances:
        return percent(decision.chances.made, 1)
    return tr("best", "a move") if decision.made == decision.best else number(decision.cost, 1)


def figure_heading(plays_to_win: bool) -> str:
    return tr("Chance to win") if plays_to_win else tr("Cost in points")


def entry(field: str, position: Position) -> str:
    """Short enough for a list."""
    name, points = names.field_name(position.rules, field), position.choices[field]
    return f"{name}  +{points}" if points else tr("Scratch {field}").format(field=name)


def judged(decision: "Decision", position: Position) -> str:
    """A move, and what it costs."""
    if not decision.is_best:
        cost = advice.loss(decision)
    elif decision.made == decision.best:
        cost = tr("That is the best move.")
    else:
        cost = tr("That is about as good as the best move.")
    return f"{advice.move(decision.made, position)}. {cost}"


def _why(fault: Impossible) -> str:
    if fault.fault == "upper_sum":
        if fault.above is None:
            return tr("The ticked upper fields make at most {below}, not {given}.")
        return tr(
            "The ticked upper fields cannot make {given}. The nearest are {below} and {above}."
        )
    if fault.fault == "total":
        if fault.above is None:
            return tr("A total of {given} is too high. This sheet makes at most {below}.")
        if fault.below is None:
            return tr("A total of {given} is too low. This sheet makes at least {above}.")
        return tr("This sheet cannot make a total of {given}. The nearest are {below} and {above}.")
    return {
        "order": tr("Under these rules the fields are filled from top to bottom."),
        "saved": tr("The saved throws can be at most {below} by now, not {given}."),
        "throw": tr("This turn can last until throw {below}, not until throw {given}."),
        "full": tr("Every field is ticked. Leave at least one open."),
        "turn": tr(
            "At this turn the number of filled fields must be {own} or {more}, but it is {given}."
        ),
    }[fault.fault]
