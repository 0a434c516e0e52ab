"""The kinds of mistake in words: a name and a short lesson for each."""

from yatzy.game import Game
from yatzy.game.mistakes import MistakeKind
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr


def kind_name(kind: MistakeKind | None) -> str:
    return _lessons()[kind][0]


def kind_lesson(kind: MistakeKind | None) -> str:
    return _lessons()[kind][1]


def situation(game: Game) -> str:
    """What a reader must know of the sheet to follow an example."""
    rules, sheet = game.rules, game.sheet
    filled = [names.field_name(field) for field in sheet.entries]
    free = [names.field_name(field) for field in rules.fields if field not in sheet.entries]
    parts = [f"{names.round_count(game.round, rules)} · {names.throw_count(game)}."]
    if len(free) <= len(filled):
        parts.append(tr("Still open: {fields}.").format(fields=listed(free)))
    elif filled:
        parts.append(tr("Already filled: {fields}.").format(fields=listed(filled)))
    if sheet.upper_sum and sheet.bonus_missing and sheet.bonus_in_reach:
        parts.append(tr("%n point(s) to go for the bonus.", "", sheet.bonus_missing))
    return " ".join(parts)


def _lessons() -> dict[MistakeKind | None, tuple[str, str]]:
    return {
        MistakeKind.EARLY_CHANCE: (
            tr("Spending Chance too early"),
            tr(
                "Chance takes any dice, so it is your safety net for a turn that goes wrong. "
                "Don't spend it on a middling throw while many rounds are left. A few points in "
                "Ones or Twos are often the cheaper way out."
            ),
        ),
        MistakeKind.NEGLECTED_BONUS: (
            tr("Neglecting the bonus"),
            tr(
                "The bonus is worth more than most fields, and it is won or lost a few pips at a "
                "time. Play for the upper fields that are still open, and don't fill a high one "
                "with too few dice. Falling short in Ones is far easier to make up for."
            ),
        ),
        MistakeKind.LONG_SHOT: (
            tr("Chasing a long shot"),
            tr(
                "A big combination is tempting, but most tries fail and leave dice that fit "
                "nothing. One die shows the face you need just one time in six. Prefer a hold "
                "that also ends well when the dice don't oblige."
            ),
        ),
        MistakeKind.MISSED_DRAW: (
            tr("Overlooking a good chance"),
            tr(
                "Some fields are hard to fill, so go for one when the dice are already halfway "
                "there. Before you hold the highest dice out of habit, look down the open fields "
                "for one that is only a die or two away."
            ),
        ),
        MistakeKind.EARLY_STOP: (
            tr("Stopping too soon"),
            tr(
                "Dice that fit a field need not go there yet. Often you can hold what scores and "
                "throw the rest at no risk, or the field is easy to fill another time and these "
                "dice can become something better."
            ),
        ),
        MistakeKind.PASSED_POINTS: (
            tr("Passing up sure points"),
            tr(
                "When the dice already score well in a field, take the points. Another throw, or "
                "saving the field for better dice, has to beat them on average, and seldom does."
            ),
        ),
        MistakeKind.CHEAP_ENTRY: (
            tr("Filling a good field too cheaply"),
            tr(
                "The field that pays most now is not always the best place. Ask what each field "
                "would bring later, and fill the one where these dice fall least short of that, "
                "even if it means a few points or a scratch."
            ),
        ),
        MistakeKind.WRONG_SCRATCH: (
            tr("Scratching the wrong field"),
            tr(
                "Give up the field that would bring the least later: its points, times how often "
                "you would get them. That is often Ones, or a rare combination late in the game. "
                "Mind that a 0 in the upper section can cost the bonus too."
            ),
        ),
        None: (
            tr("Other mistakes"),
            tr("These follow no common pattern. The review explains each of them."),
        ),
    }
