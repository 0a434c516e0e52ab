"""The words for the game of the day."""

from yatzy.game import Mark, Match
from yatzy.model.play.daily_game import Grade
from yatzy.storage.daily import Attempt
from yatzy.ui.text import names
from yatzy.ui.text.language import tr

# A round's sign, and the points given away from which the next one applies.
_ROUND_SIGNS = (("🟩", 0.5), ("🟨", 4), ("🟥", float("inf")))


def target_line(target: int) -> str:
    return tr("The expert scores {target} with the same dice.").format(target=target)


def against_target(total: int, target: int) -> str:
    if total > target:
        text = tr("That beats the expert, who scores {target} with the same dice.")
    elif total == target:
        text = tr("That equals the expert, who scores {target} with the same dice.")
    else:
        return target_line(target)
    return text.format(target=target)


def grade_line(grade: Grade) -> str:
    if not grade.best_moves:
        return ""
    text = tr("{best} of {moves} moves were the best.")
    if grade.best_moves == grade.moves:
        text = tr("All {moves} moves were the best.")
    return text.format(best=grade.best_moves, moves=grade.moves)


def streak_line(days: int) -> str:
    return tr("%n day(s) in a row", "", days) if days else ""


def standing_line(match: Match, streak: int, is_replay: bool) -> str:
    if is_replay:
        return tr("Played again, so it does not count")
    return (
        tr("Played late, so outside the streak")
        if Mark.LATE in match.marks
        else streak_line(streak)
    )


def shared_result(match: Match, target: int, grade: Grade, streak: int, is_replay: bool) -> str:
    """A few lines for a chat. They show how well each round was played, and no dice or fields."""
    assert match.day
    rules, total = match.game.rules, match.game.sheet.total
    rounds = "".join(
        next(sign for sign, limit in _ROUND_SIGNS if cost < limit) for cost in grade.round_costs
    )
    score = tr("{points} (expert: {target})").format(points=names.points(total), target=target)
    best = tr("{best} of {moves} moves best").format(best=grade.best_moves, moves=grade.moves)
    best = best if grade.best_moves else ""
    heading = " · ".join(["Yatzy", names.game_of(match.day), names.rules_name(rules)])
    if match.helped:
        score += f" · {names.mark_name(Mark.HELPED)}"
    standing = standing_line(match, streak, is_replay)
    return "\n".join([heading, score, rounds, " · ".join(filter(None, [best, standing]))]).rstrip()


def state_line(name: str, attempt: Attempt | None) -> str:
    """How far somebody is with today's game."""
    if attempt is None:
        text = tr("{name} has not played it yet.")
    elif attempt.total is not None:
        text = tr("{name} scored {total}.")
    else:
        text = tr("{name} has begun it.") if attempt.summary else tr("{name} has played it.")
    return text.format(name=name, total=attempt and attempt.total)
