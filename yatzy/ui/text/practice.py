"""What practice says."""

from yatzy.game import Position
from yatzy.model.practice.mastery import Mastery, Tally
from yatzy.model.practice.practice import Practice
from yatzy.model.practice.session import Retry, Session, Trial
from yatzy.ui.text import advice, names
from yatzy.ui.text.language import number, tr

_COMPARED = 20  # answers


def task(position: Position, pending_scratch: str | None) -> str:
    """How to answer."""
    if pending_scratch:
        text = tr("Pick {field} again to scratch it.")
        return text.format(field=names.field_name(position.rules, pending_scratch))
    if not position.throws_left:
        return tr("No throw is left. Pick the field for these dice.")
    if position.next_throw_is_saved:
        return tr("Hold dice and use a saved throw, or pick a field on the sheet.")
    return tr("Hold dice and press Throw, or pick a field on the sheet.")


def origin(session: Session) -> str:
    """Where the position comes from; nothing for a fresh one."""
    if isinstance(session, Retry):
        text = tr("Position {number} of {count} from the game.")
        return text.format(number=session.number, count=len(session.exercises))
    if not (isinstance(session, Practice) and session.is_repeat and (repeat := session.repeat)):
        return ""
    if repeat.from_game:
        return tr("You went wrong here in one of your games.")
    return tr("You missed this one before.")


def verdict(attempt: Trial) -> str:
    decision = attempt.decision
    if not attempt.is_right:
        return "✗ " + tr("That gives away {cost} points").format(cost=number(decision.cost, 1))
    if decision.is_for_the_win:
        return "✓ " + tr("Right, for the win")
    if decision.cost >= 0.05:
        return "✓ " + tr("Right: as good as the best")
    return "✓ " + tr("Right, the best move")


def detail(attempt: Trial, position: Position) -> str:
    """The better move, or the wrong one that was avoided."""
    decision, comparison = attempt
    if not attempt.is_right:
        return tr("Better: {move}.").format(move=advice.move(decision.best, position))
    if decision.is_for_the_win:
        return advice.verdict(decision, position)
    if comparison.is_close:
        return ""
    return tr("“{move}” would give away {cost} points.").format(
        move=advice.move(comparison.worse.option, position), cost=number(comparison.cost, 1)
    )


def consequence(session: Session) -> str:
    """What the answer means for the player's practice."""
    if len(session.attempts) > 1:
        return tr("Only your first answer counts.")
    if not isinstance(session, Practice):
        return ""
    if session.level_change > 0:
        return tr("Level {level}! The choices get closer.").format(level=session.progress.level)
    if (repeat := session.repeat) is None:
        return ""
    if repeat.is_solved:
        return tr("Solved for good.")
    if not repeat.streak:
        return tr("This position comes back in a few minutes.")
    days = max(1, round((repeat.due - session.clock()) / (24 * 3600)))
    return tr("This position comes back in %n day(s).", "", days)


def without_exercise(session: Session) -> tuple[str, str]:
    """A heading and a sentence on why there is no position."""
    if isinstance(session, Retry):
        heading = tr("{right} of {count} right")
        done = tr("Well done. That is how to play them next time.")
        text = done if all(session.results) else tr("You can try the others once more.")
        return heading.format(right=sum(session.results), count=len(session.results)), text
    assert isinstance(session, Practice)
    if not session.has_advice:
        return tr("No practice under these house rules"), tr(
            "The advice for them is only an estimate, which cannot tell right from wrong. "
            "Choose other rules above."
        )
    if session.finds_none:
        return tr("No such position"), tr(
            "This mistake hardly comes up under these rules. Choose another kind above."
        )
    return tr("Looking for a position…"), ""


def tally(counted: Tally) -> str:
    return tr("{right} of {count}").format(right=counted.right, count=counted.asked)


def summary(progress: Mastery, now: float) -> list[str]:
    """The latest answers beside the ones before, and how the player's mistakes stand."""
    answers, repeats, lines = progress.answers, progress.repeats.values(), []
    latest, before = Tally.of(answers[-_COMPARED:]), Tally.of(answers[-2 * _COMPARED : -_COMPARED])
    if before.asked == _COMPARED:
        text = tr("{right} of your last {count} answers were right, and {before} of those before.")
        lines.append(text.format(right=latest.right, count=latest.asked, before=before.right))
    elif latest.asked:
        lines.append(tr("Right lately: {tally}.").format(tally=tally(latest)))
    if repeats:
        due, solved = len(progress.due(now)), sum(each.is_solved for each in repeats)
        text = tr("Your mistakes: {due} due now, {later} for later, {solved} solved.")
        lines.append(text.format(due=due, later=len(repeats) - due - solved, solved=solved))
    else:
        lines.append(tr("Mistakes from your games will come back here until you have solved them."))
    return lines
