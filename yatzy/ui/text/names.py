"""The words for rule sets, fields and levels. A new rule set needs its lines here."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime

from PySide6.QtCore import QDate, QDateTime, QLocale

from yatzy.advice.accuracy import Basis, accuracy
from yatzy.game import Game, Mark, Mode, Position
from yatzy.game.names import MAX_NAME_LENGTH, BadName
from yatzy.game.typed_dice import BadDice
from yatzy.rules import OWN, Field, RuleSet, house_rules
from yatzy.rules.combinations import Anything, Face, Flush, Groups, LooseGroups, Run
from yatzy.storage.errors import Trouble
from yatzy.storage.summary import Summary
from yatzy.ui.text.language import tr


def rules_name(rules: RuleSet) -> str:
    if rules.id == OWN:
        return rules.name or tr("Our own sheet")
    return _rule_sets()[rules.id][0]


def rules_line(rules: RuleSet) -> str:
    if rules.id == OWN:
        return tr("%n round(s)", "", len(rules.fields))
    return _rule_sets()[rules.id][1]


def _rule_sets() -> dict[str, tuple[str, str]]:
    return {
        "german": (tr("German rules"), tr("13 rounds, fixed points for full house and straights")),
        "danish5": (
            tr("Danish rules, five dice"),
            tr("15 rounds with pairs; a Yatzy pays its pips + 50"),
        ),
        "danish6": (tr("Danish rules, six dice"), tr("18 rounds with three pairs and the royal")),
        "scandinavian": (tr("Scandinavian rules"), tr("15 rounds with pairs; a Yatzy pays 50")),
        "american": (tr("American rules"), tr("13 rounds; further Yatzys pay 100 and are jokers")),
        "maxi": (tr("Maxi Yatzy"), tr("20 rounds with six dice; unused throws are saved")),
        "colours": (tr("Colours", "the rule set"), tr("15 rounds with dice in three colours")),
        "short": (tr("Short game"), tr("8 rounds, for children and a spare five minutes")),
        "triple": (
            tr("Triple", "the rule set"),
            tr("39 rounds in three columns that count ×1, ×2 and ×3"),
        ),
        "yacht": (tr("Yacht"), tr("12 rounds; four alike and a full house pay all dice")),
    }


def field_name(rules: RuleSet, field: str) -> str:
    """A field's name. With several columns it adds the multiplier or the column's number."""
    name, column = row_name(rules.field(field)), rules.column_of(field)
    if not (rules.has_columns and field in rules.fields):
        return name
    if len(set(rules.columns)) == len(rules.columns):
        return f"{name} ×{rules.columns[column]}"
    return tr("{field}, column {number}").format(field=name, number=column + 1)


def column_heads(multipliers: Sequence[int]) -> list[str]:
    """Plain columns are headed by the numbers that `field_name` gives them."""
    if set(multipliers) == {1}:
        return [str(place + 1) for place in range(len(multipliers))]
    return [f"×{multiplier}" for multiplier in multipliers]


def row_name(row: Field) -> str:
    return row.name or built_in_fields().get(row.id, row.id)


def built_in_fields() -> dict[str, str]:
    return {
        "ones": tr("Ones"),
        "twos": tr("Twos"),
        "threes": tr("Threes"),
        "fours": tr("Fours"),
        "fives": tr("Fives"),
        "sixes": tr("Sixes"),
        "one_pair": tr("One pair"),
        "two_pairs": tr("Two pairs"),
        "three_pairs": tr("Three pairs"),
        "three_of_a_kind": tr("Three of a kind"),
        "four_of_a_kind": tr("Four of a kind"),
        "five_of_a_kind": tr("Five of a kind"),
        "two_pairs_one_colour": tr("Two pairs, one colour"),
        "full_house_one_colour": tr("Full house, one colour"),
        "flush": tr("Flush", "the field: all dice of one colour"),
        "full_straight": tr("Full straight"),
        "tower": tr("Tower", "the field: four alike and a pair"),
        "two_triples": tr("Two triples"),
        "full_house": tr("Full house"),
        "small_straight": tr("Small straight"),
        "large_straight": tr("Large straight"),
        "royal": tr("Royal"),
        "yatzy": tr("Yatzy"),
        "chance": tr("Chance", "the field"),
    }


def field_needs(field: Field) -> str:
    match field.combination:
        case Face(face):
            return tr("Every die that shows a {face}").format(face=face)
        case Groups((size,)):
            return tr("{count} dice alike").format(count=size)
        case Groups(sizes):
            counts = " + ".join(map(str, sizes))
            return tr("{counts} dice alike, each group of a different face").format(counts=counts)
        case LooseGroups(sizes, one_colour):
            needs = (
                tr("{counts} dice alike, all of one colour; the groups may show the same face")
                if one_colour
                else tr("{counts} dice alike; the groups may show the same face")
            )
            return needs.format(counts=" + ".join(map(str, sizes)))
        case Flush():
            return tr("All dice of one colour")
        case Run(length, int(start)):
            run = "-".join(str(start + step) for step in range(length))
            return tr("The faces {run}").format(run=run)
        case Run(length):
            return tr("{count} faces in a row").format(count=length)
        case Anything():
            return tr("Any dice")


def field_pays(field: Field) -> str:
    """Short enough for the sheet's margin."""
    counted = {"pips": tr("pips"), "sum": tr("all dice"), None: ""}[field.counts]
    return " + ".join(part for part in (counted, str(field.fixed or "")) if part)


def field_pays_in_full(field: Field) -> str:
    counted = {
        "pips": tr("the pips of these dice"),
        "sum": tr("the sum of all dice"),
        None: "",
    }[field.counts]
    fixed = points(field.fixed) if field.fixed or not counted else ""
    return " + ".join(filter(None, (counted, fixed)))


def house_rule_lines(rules: RuleSet) -> list[str]:
    changed = house_rules(rules)
    has_own_columns = "columns" in changed or (rules.id == OWN and rules.has_columns)
    lines = [columns_rule(rules)] if has_own_columns else []
    lines += [bonus_rule(rules)] if changed.keys() & {"bonus", "bonus_at"} else []
    if "yatzy_points" in changed and rules.yatzy:
        lines.append(
            tr("Yatzy pays {points}").format(points=field_pays(rules.field(rules.yatzy)) or 0)
        )
    if "extra_yatzy" in changed:
        extra = tr("Further Yatzys pay {points}").format(points=rules.extra_yatzy)
        lines.append(extra if rules.extra_yatzy else tr("Nothing extra for further Yatzys"))
    lines += [tr("Strict scratching")] if rules.strict_scratch else []
    return lines + ([tr("Forced order")] if rules.forced_order else [])


def rules_title(rules: RuleSet) -> str:
    return " · ".join([rules_name(rules), *house_rule_lines(rules)])


def rules_titles(sheets: Iterable[RuleSet]) -> list[tuple[RuleSet, str]]:
    """For a list to choose from. Different sheets of one name are numbered."""
    sheets = list(sheets)
    return list(zip(sheets, told_apart(map(rules_title, sheets)), strict=True))


def told_apart(titles: Iterable[str]) -> Iterator[str]:
    """The titles, with "(2)" after the second of a kind, and so on."""
    seen = Counter[str]()
    for title in titles:
        seen[title] += 1
        yield title if seen[title] == 1 else f"{title} ({seen[title]})"


def columns_rule(rules: RuleSet) -> str:
    if max(rules.columns) == 1:
        return tr("%n column(s)", "", len(rules.columns))
    multipliers = " ".join(f"×{each}" for each in rules.columns)
    return tr("Columns {multipliers}").format(multipliers=multipliers)


def bonus_rule(rules: RuleSet) -> str:
    first = tr("Bonus {bonus} at {threshold}").format(bonus=rules.bonus, threshold=rules.bonus_at)
    further = tr("{bonus} at {threshold}", "a further step of the bonus")
    return ", ".join(
        [first, *(further.format(bonus=bonus, threshold=at) for at, bonus in rules.bonus_steps[1:])]
    )


def advice_note(rules: RuleSet) -> str:
    """What to say beside hints, reviews and expected totals; nothing where they are exact."""
    estimate = tr("With several columns the advice is an estimate.")
    return {
        Basis.EXACT: "",
        Basis.NEAR_PERFECT: tr(
            "Under these rules the advice is nearly perfect: its figures can be slightly off."
        ),
        Basis.ESTIMATED: tr(
            "Under these house rules the advice is an estimate, made from the plain rules."
        ),
        Basis.COLUMNS: estimate,
        Basis.LEARNED: estimate,
    }[accuracy(rules).basis]


def chances_note(rules: RuleSet) -> str:
    """When the win chances become exact. Empty for rules that have none."""
    if not accuracy(rules).has_win_chances:
        return ""
    count = accuracy(rules).exact_chances
    return tr("The chances of winning are an estimate until the last %n round(s).", "", count)


def champion_note(rules: RuleSet) -> str:
    """From when the champion plays for the win. Empty if it always does."""
    count = accuracy(rules).champion_rounds
    if count is None:
        return ""
    return tr("The champion plays like the expert until the last %n round(s).", "", count)


def level_name(level: str) -> str:
    return {
        "beginner": tr("Beginner"),
        "easy": tr("Easy"),
        "casual": tr("Casual"),
        "medium": tr("Medium"),
        "strong": tr("Strong"),
        "expert": tr("Expert"),
        "champion": tr("Champion"),
    }[level]


def computer(level: str) -> str:
    return tr("Computer: {level}").format(level=level_name(level))


def helper_line() -> str:
    return tr("A helper shows the hint after each throw. That player stays out of the high scores.")


def mark_name(mark: Mark) -> str:
    return {
        Mark.HELPED: tr("with help"),
        Mark.LATE: tr("played late"),
        Mark.SEEDED: tr("preset dice"),
        Mark.IMPORTED: tr("from a file"),
        Mark.COPIED: tr("copy"),
        Mark.PAD: tr("score pad"),
    }[mark]


def game_of(day: date) -> str:
    return " ".join([tr("Game of the day"), date_text(day)])


def kind_of_game(summary: Summary) -> list[str]:
    """The rules, and what sets the game apart."""
    computers = [computer(level) for level in dict.fromkeys(summary.levels) if level]
    day = [tr("Game of the day")] if summary.mode is Mode.DAILY else []
    head_start = [tr("with a head start")] if summary.head_starts else []
    return [rules_title(summary.rules), *computers, *day, *head_start, *marks_of(summary)]


def marks_of(summary: Summary) -> list[str]:
    """A game's marks in words, without "preset dice" for a game of the day."""
    marks = summary.marks - {Mark.SEEDED} if summary.mode is Mode.DAILY else summary.marks
    return [mark_name(mark) for mark in sorted(marks)]


def points(count: int) -> str:
    return tr("%n point(s)", "", count)


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def day_of(moment: datetime) -> str:
    return date_text(QDateTime.fromSecsSinceEpoch(int(moment.timestamp())).date())


def date_text(day: date | QDate) -> str:
    day = QDate(day.year, day.month, day.day) if isinstance(day, date) else day
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)


def bad_name(error: BadName) -> str:
    return {
        "empty": tr("Type a name to start."),
        "long": tr("A name can have at most {count} characters."),
        "twice": tr("Two players have the same name. Please change one."),
    }[error.fault].format(count=MAX_NAME_LENGTH)


def bad_dice(error: BadDice, count: int) -> str:
    return {
        "face": tr("“{found}” is not on a die. Use 1 to 6."),
        "few": tr("Too few dice: {found} instead of {count}."),
        "many": tr("Too many dice: {found} instead of {count}."),
    }[error.fault].format(found=error.found, count=count)


def throw_count(game: Game | Position) -> str:
    number, count = game.throws_made, game.rules.throws
    if number > count:
        return tr("Throw {number}, a saved one").format(number=number)
    return tr("Throw {number} of {count}").format(number=number, count=count)


def round_count(number: int, rules: RuleSet) -> str:
    return tr("Round {number} of {count}").format(number=number, count=len(rules.fields))


def trouble(cause: Trouble | None) -> str:
    return {
        Trouble.LOCKED: tr("Another program has locked the saved games."),
        Trouble.DISK_FULL: tr("The disk is full."),
        Trouble.READ_ONLY: tr("The folder cannot be written to."),
        Trouble.NEWER: tr(
            "The saved games belong to a newer version of Yatzy and are left as they are."
        ),
        Trouble.DAMAGED: tr("The saved games are damaged and could not be set aside."),
        Trouble.FAILED: tr("The disk reports a fault."),
    }[cause or Trouble.FAILED]
