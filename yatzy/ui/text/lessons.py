"""The kinds of mistake in words: a name and a short lesson for each."""

from yatzy.advice.mistakes import MistakeKind
from yatzy.game import Position
from yatzy.rules import RuleSet
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr


def kind_name(kind: MistakeKind | None) -> str:
    return _lessons()[kind][0]


def kind_lesson(kind: MistakeKind | None, rules: RuleSet) -> str:
    lesson = _lessons()[kind][1]
    if kind is MistakeKind.WRONG_SCRATCH and rules.has_bonus:
        lesson += " " + tr("Mind that a 0 in the upper section can cost the bonus too.")
    return lesson


def situation(position: Position, with_round: bool = True) -> str:
    """What a reader must know of the sheet to follow an example."""
    rules, sheet = position.rules, position.sheet
    filled = [names.field_name(rules, field) for field in sheet.entries]
    free = [names.field_name(rules, field) for field in rules.fields if field not in sheet.entries]
    when = [names.round_count(position.round, rules)] * with_round + [names.throw_count(position)]
    parts = [" · ".join(when) + "."]
    if len(free) <= len(filled):
        parts.append(tr("Still open: {fields}.").format(fields=listed(free)))
    elif filled:
        parts.append(tr("Already filled: {fields}.").format(fields=listed(filled)))
    if not rules.has_columns and sheet.upper_sum and sheet.bonus_is_open:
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
        MistakeKind.GOOD_DICE_THROWN: (
            tr("Throwing good dice away"),
            tr(
                "Dice alike or in a row are half the work done. Before you throw, look down the "
                "open fields for one that they already fit, or miss by only a die or two. New "
                "dice seldom give you a better start."
            ),
        ),
        MistakeKind.WEAK_HOLD: (
            tr("Holding dice that bring little"),
            tr(
                "Every die you hold is one fewer to throw. Hold it only if it helps towards an "
                "open field that pays: an odd die beside three alike spoils the chance of more, "
                "and low dice are worth little even when they match."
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
                "you would get them. That is often Ones, or a rare combination late in the game."
            ),
        ),
        MistakeKind.SPENT_THROWS: (
            tr("Spending throws too freely"),
            tr(
                "A throw that you don't use is saved, and later it can finish a big combination "
                "or the bonus. Before you throw again, ask what it would add. If that is only a "
                "few points, enter the dice as they are, or give up a field that brings little."
            ),
        ),
        None: (
            tr("Other mistakes"),
            tr("These follow no common pattern. The review explains each of them."),
        ),
    }
