"""The words of the sheet editor."""

from yatzy.advice.accuracy import Basis, accuracy
from yatzy.model.library.sheet_draft import News
from yatzy.model.library.sheet_edits import Option
from yatzy.rules import Field, RuleSet
from yatzy.rules.combinations import Combination, Groups
from yatzy.ui.text import names
from yatzy.ui.text.language import number, tr


def numbered_name(count: int) -> str:
    return tr("Our sheet {number}").format(number=count)


def own_field_name() -> str:
    return tr("Our field")


def needs(combination: Combination) -> str:
    """Short enough for a drop-down."""
    if isinstance(combination, Groups):
        return tr("{count} dice alike").format(count=" + ".join(map(str, combination.sizes)))
    return names.field_needs(Field("", combination))


def bonus(rules: RuleSet) -> str:
    if not rules.has_bonus:
        return tr("none", "no bonus")
    step = tr("{bonus} at {threshold}", "a further step of the bonus")
    return ", ".join(step.format(bonus=points, threshold=at) for at, points in rules.bonus_steps)


def options(rules: RuleSet, take_back: bool) -> str:
    """The names of the options that are switched on."""
    named = {
        tr("Strict scratching"): rules.strict_scratch,
        tr("Forced order"): rules.forced_order,
        tr("Further Yatzys"): rules.extra_yatzy,
        tr("Saved throws"): rules.saves_throws,
        tr("Taking back"): take_back,
    }
    return " · ".join(name for name, is_on in named.items() if is_on)


def forecast(rules: RuleSet, mean: float | None, long_wait: float | None) -> str:
    rounds = tr("%n round(s).", "", len(rules.fields))
    if long_wait:
        wait = tr(
            "Working out perfect play can take about %n second(s). You can play meanwhile.",
            "",
            5 * round(long_wait / 5),
        )
        return f"{rounds} {wait}"
    if mean is None:
        return rounds
    if rules.has_columns:
        text = tr("No perfect mean is known for several columns. One alone averages {mean} points.")
    elif (basis := accuracy(rules).basis) is Basis.ESTIMATED:
        text = tr("Perfect play averages an estimated {mean} points.")
    elif basis is Basis.NEAR_PERFECT:
        text = tr("Perfect play averages about {mean} points.")
    else:
        text = tr("Perfect play averages {mean} points.")
    return f"{rounds} {text.format(mean=number(mean))}"


def news(told: News) -> str:
    off = {
        Option.SAVED_THROWS: tr(
            "Saved throws are now off: they go only with one column of Maxi Yatzy's fields."
        ),
        Option.EXTRA_YATZY: tr(
            "Further Yatzys are now off: they need five dice, a Yatzy field and one column."
        ),
        Option.FORCED_ORDER: tr("The forced order is now off: it needs one column."),
    }
    lines = []
    if told.removed:
        lines.append(tr("Removed: {name}.").format(name=names.row_name(told.removed)))
    if told.deleted:
        lines.append(tr("Deleted: {name}.").format(name=names.rules_name(told.deleted)))
    if told.was_reset:
        lines.append(tr("These are the written rules again."))
    if told.became_own:
        lines.append(tr("This is now a sheet of your own."))
    return " ".join([*lines, *(off[option] for option in told.switched_off)])
