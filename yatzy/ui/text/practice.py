"""What practice says."""

from yatzy.advice.mistakes import ENDGAME, Topic
from yatzy.game import Position
from yatzy.model.practice.mastery import LEADS, Mastery
from yatzy.model.practice.practice import Practice
from yatzy.model.practice.session import Retry, Session, Trial
from yatzy.rules import RuleSet
from yatzy.ui.text import advice, names
from yatzy.ui.text.language import tr
from yatzy.ui.text.lessons import kind_name


def topic_name(topic: Topic) -> str:
    return tr("Endgames against a rival") if topic == ENDGAME else kind_name(topic)


def level(progress: Mastery) -> str:
    return tr("Level {level} of {count}").format(level=progress.level, count=len(LEADS))


def task(session: Session, pending_scratch: str | None) -> str:
    """What to play for, and how to answer."""
    position = session.model.game.position
    if pending_scratch:
        text = tr("Pick {field} again to scratch it.")
        return text.format(field=names.field_name(position.rules, pending_scratch))
    if isinstance(session, Practice) and len(position.sheets) > 1:
        own, *others = (sheet.total for sheet in position.sheets)
        race = tr("Play for the win. The score is {own} : {other}.")
        return f"{race.format(own=own, other=max(others))} {_how_to_answer(position)}"
    return _how_to_answer(position)


def _how_to_answer(position: Position) -> str:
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
    if session.attempts or not (isinstance(session, Practice) and (repeat := session.repeat)):
        return ""
    if repeat.from_game:
        return tr("You went wrong here in one of your games.")
    return tr("You missed this one before.")


def second_try(attempt: Trial, position: Position) -> str:
    return " ".join([advice.played(attempt.decision, position), tr("Try once more.")])


def verdict(attempt: Trial) -> str:
    decision = attempt.decision
    if not attempt.is_right:
        return "✗ " + advice.loss(decision)
    if decision.is_for_the_win:
        return "✓ " + tr("Right, for the win")
    if decision.is_mistake:
        return "✓ " + tr("Right: as good as the best")
    return "✓ " + tr("Right, the best move")


def right_move(attempt: Trial, position: Position) -> str:
    """The move that the reason is for."""
    move = advice.move(attempt.comparison.better.option, position)
    return f"{move}." if attempt.is_right else tr("Better: {move}.").format(move=move)


def consequence(session: Session) -> str:
    """What the answer means for the player's practice."""
    if session.attempts[-1].is_right and not session.attempts[0].is_right:
        return tr("Only your first answer counts.")
    if not isinstance(session, Practice):
        return ""
    if session.is_new_level:
        return tr("Level {level}! The choices get closer.").format(level=session.progress.level)
    if (repeat := session.repeat) is None:
        return ""
    if repeat.is_solved:
        return tr("Solved for good.")
    if not repeat.streak:
        return tr("This position will come back.")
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
        return tr("No practice on this sheet"), not_offered(session.rules)
    if session.finds_none:
        return tr("No such position"), tr(
            "This mistake hardly comes up under these rules. Choose another kind above."
        )
    return tr("Looking for a position…"), ""


def not_offered(rules: RuleSet) -> str:
    if rules.has_columns:
        return tr("Practice is not offered with several columns, where the advice is an estimate.")
    return tr("Practice is not offered under these house rules, where the advice is an estimate.")
