"""The reasons for the better of two moves, in whole sentences."""

from typing import TYPE_CHECKING

from yatzy.advice.reason import Point, Reason
from yatzy.rules import RuleSet
from yatzy.ui.text import advice, names
from yatzy.ui.text.language import percent, tr

if TYPE_CHECKING:
    from yatzy.strategy import Comparison, Option
    from yatzy.strategy.analysis.comparison import Row


def told(comparison: "Comparison") -> str:
    """The reasons as sentences. They follow the better move, and call it "that"."""
    return " ".join(_sentence(reason, comparison) for reason in comparison.reasons)


def row_label(row: "Row", rules: RuleSet) -> str:
    if not row.field:
        labels = {"win": tr("Winning"), "bonus": tr("Bonus in the end"), "scratch": tr("A scratch")}
        return labels[row.measure]
    name, face = names.field_name(rules, row.field), rules.field(row.field).face
    if not face:
        return name
    count = row.least // face
    text = tr("{count} {field}") if count == rules.dice_count else tr("{count} or more {field}")
    return text.format(count=count, field=name)


def chance(share: float) -> str:
    """Chances near the ends get a decimal, or two that differ would read the same."""
    return percent(share, 1 if 0.0005 < min(share, 1 - share) < 0.02 else 0)


def _sentence(reason: Reason, comparison: "Comparison") -> str:
    position, other = comparison.position, comparison.worse.option
    rules = position.rules
    is_plural = bool(reason.field and rules.field(reason.field).face)
    chances = [each.chance for each in comparison.reasons if each.chance]
    reads_alike = len(set(map(chance, chances))) < len(chances)
    other_field = reason.other_field or other.field
    return (_templates(other) | (_plurals() if is_plural else {}))[reason.point].format(
        field=reason.field and names.field_name(rules, reason.field),
        chance=percent(reason.chance, 1) if reads_alike else chance(reason.chance),
        points=round(reason.points),
        price=max(1, round(reason.price)),
        other_field=other_field and names.field_name(rules, other_field),
        dice=names.faces(other.keep or ()),
        move=advice.move(other, position),
    )


def _templates(other: "Option") -> dict[Point, str]:
    #: Each is a whole sentence. {field} is a field's name as the sheet has it, so word the
    #: sentence in a way that needs no other case. {dice} are faces, such as "4 5 6".
    return {
        "only_move": tr("There is no other move."),
        "as_good": tr("Either is fine. Just as good: {move}."),
        "as_good_to_win": tr("That wins a little more often. Better for points: {move}."),
        "more_in_all": tr("Over the whole game that is about {points} better than this: {move}."),
        "otherwise": tr("With {dice} it is {chance}.")
        if other.keep
        else tr("With an entry in {other_field} it is {chance}.")
        if other.field
        else tr("With all new dice it is {chance}."),
        "aim": tr("Go for {field}."),
        "aim_for_bonus": tr("Go for {field}: your bonus needs them."),
        "better_for_bonus": tr("These dice do more for your bonus."),
        "long_shot": tr("Nothing else is worth much here, so try for {field}."),
        "filled_already": tr("Your {field} are filled already."),
        "nearly_as_good_move": tr("It is close. Nearly as good: {move}."),
        "safest": tr("You will very likely win, and that is the safest way."),
        "last_hope": tr("Only luck can win this now, and that gives it the best chance."),
        "goal": tr("Go for {field}: you fill it {chance} of the time."),
        "goal_pays": tr("Go for {field}: you fill it {chance} of the time, for about {points}."),
        "more_alike": tr("The more dice alike you hold, the better your start."),
        "higher_alike": tr("Higher dice come just as easily, and score more."),
        "high_dice": tr("High dice pay more in the fields that count pips."),
        "fewer_scratches": tr("That ends in a scratch only {chance} of the time."),
        "spares_field": tr("That leaves {field} open {chance} of the time."),
        "saves_throws": tr("That needs fewer throws, and you save the others for later."),
        "free_throw": tr("Another throw risks nothing."),
        "good_throw": tr("Throwing does better than stopping {chance} of the time."),
        "one_more": tr("You keep what you have, and may well get one more."),
        "one_of_each": tr("You need both faces, so go on with whichever comes again."),
        "stop_and_save": tr("Stop, and save your throws."),
        "can_score_more": tr("Leave {field} open: a later turn can score more there."),
        "safe_try": tr("You have {other_field} safe, and a free try for {field}."),
        "last_upper": tr("Only {field} count now, so throw everything else."),
        "last_for_bonus": tr(
            "Go for {field}: {points} of them earn your bonus, a chance of {chance}."
        ),
        "last_pips": tr("Keep what is high enough, and throw the low dice for more pips."),
        "missed_least": tr("You will miss {field} least."),
        "nearly_as_good": tr("It is close: {dice} is nearly as good."),
        "nearly_as_good_for": tr(
            "Nearly as good is {dice}, which makes {field} {chance} of the time."
        ),
        "in_the_way": tr("Each extra die that you throw is a chance for one more."),
        "rarely_works": tr("With {dice} you usually miss {field}."),
        "pays_little": tr("{dice} goes for {field}, which brings only about {points}."),
        "the_most": tr("{points} is the most that {field} can score."),
        "hard_to_get": tr("{field} is hard to get, so take it."),
        "good_score": tr("{points} is a good score for {field}."),
        "least_waste": tr("Nothing fits well, and every other field would waste more."),
        "earns_bonus": tr("That earns your bonus."),
        "on_course": tr("That keeps you on course for the bonus."),
        "helps_bonus": tr("That puts your chance of the bonus at {chance}."),
        "cheaper_scratch": tr(
            "That gives up only about {price}. Scratching {other_field} gives up about {points}."
        ),
        "no_better_throw": tr("Another throw can add nothing."),
        "bad_throw": tr("Another throw does better only {chance} of the time."),
        "costly_throw": tr("Another throw can gain little and lose much."),
        "saved_throw": tr(
            "One more throw scores more {chance} of the time, but saved it is worth more later."
        ),
        "saved_throws": tr(
            "Going on scores more {chance} of the time, but saved throws are worth more later."
        ),
        "scratch_to_save": tr("These dice are a poor start, and your throws are worth more later."),
        "too_cheap": tr("{field} is worth about {price} later, and would get only {points} now."),
        "too_good_to_scratch": tr("{field} is worth about {price} later, so don't scratch it."),
        "keep_for_a_bad_turn": tr("Keep {field} open for a turn that goes wrong."),
        "short_of_bonus": tr("Only {points} in {field} would be too little for your bonus."),
        "needed_for_bonus": tr("Keep {field} open: your bonus needs them."),
        "need": tr("You need {points} to win."),
        "throw_one_again": tr("Throw one {points} again."),
        "wins": tr("That makes sure of the win."),
        "win_chance": tr("Your chance to win is {chance}."),
        "win_goal": tr("Go for {field}: you then win {chance} of the time."),
        "win_by_keeping": tr("To win, keep {field} open: your chance is then {chance}."),
        "or_else": tr("Otherwise it is {chance}."),
    }


def _plurals() -> dict[Point, str]:
    #: {field} is one of Ones to Sixes.
    return {
        "too_cheap": tr("{field} are worth about {price} later, and would get only {points} now."),
        "too_good_to_scratch": tr("{field} are worth about {price} later, so don't scratch them."),
    }
