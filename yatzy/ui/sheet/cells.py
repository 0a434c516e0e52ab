"""A game laid out as rows and cells, ready to be painted or read aloud."""

from typing import NamedTuple

from yatzy.game import Game, Sheet
from yatzy.rules import Dice, RuleSet
from yatzy.rules.combinations import Anything
from yatzy.ui.text import names, prompts
from yatzy.ui.text.language import tr

# The rows that are no fields. All but the columns' totals are also a Sheet's attributes.
COLUMN_TOTAL = "column_total"
SUMS = ("upper_sum", "bonus", "lower_sum", "yatzy_bonus", COLUMN_TOTAL, "head_start", "total")
SPANNING = ("head_start", "total")  # one for all of a player's columns


class Row(NamedTuple):
    """One row of the sheet: a field or a sum, with its label."""

    id: str
    label: str
    note: str = ""
    help: str = ""
    example: tuple[Dice, ...] = ()


class Cell(NamedTuple):
    """What one cell shows."""

    row: str
    points: int | None = None
    preview: int | None = None
    lit: bool = False  # in the column of the player to move, or of a winner
    last: bool = False  # the entry just made
    forced: bool = False  # one of the fields of which one must be scratched
    pending: bool = False  # the next click scratches it
    hinted: bool = False
    golden: bool = False  # a Yatzy, a served combination, or dice that cannot get better
    left: bool = False  # in the column of somebody who has left
    extra: bool = False  # took a further Yatzy
    next_step: tuple[int, int] | None = None  # of the bonus, if in reach: points to go, and its pay
    made_up: bool = False  # on the analysis board: a field that is only ticked, or an unknown sum


class Highlights(NamedTuple):
    """What the sheet shows on top of the game itself."""

    previews: bool = True
    pending: str | None = None
    hinted: str | None = None
    golden: str | None = None
    made_up: frozenset[tuple[int, str]] = frozenset()  # seats and rows


def rows_of(rules: RuleSet, with_head_start: bool = False) -> list[Row]:
    """The sheet's rows. Only a sheet with a bonus has the upper and the lower sum."""

    def field_row(field_id: str) -> Row:
        field = rules.field(field_id)
        note = "" if field.face else names.field_pays(field)
        example = () if isinstance(field.combination, Anything) else rules.example(field_id)
        explained = prompts.field_help(rules, field_id)
        return Row(field_id, names.field_name(rules, field_id), note, explained, example)

    halves = rules.one_column.upper_fields, rules.one_column.lower_fields
    upper, lower = ([*map(field_row, half)] for half in halves)
    if rules.has_bonus:
        upper.append(Row("upper_sum", tr("Upper sum")))
        upper.append(Row("bonus", names.bonus_rule(rules), help=prompts.bonus_help(rules)))
        lower += [Row("lower_sum", tr("Lower sum"))] if lower else []
    if rules.extra_yatzy:
        lower.append(Row("yatzy_bonus", tr("Further Yatzys"), f"★ {rules.extra_yatzy}"))
    if rules.has_columns:
        counts = tr("A column's points and bonus, times the number at its head.")
        lower.append(Row(COLUMN_TOTAL, tr("Column total"), help=counts))
    if with_head_start:
        lower.append(Row("head_start", tr("Head start")))
    return [*upper, *lower, Row("total", tr("Total"))]


def cell_id(rules: RuleSet, row: str, column: int) -> str:
    """Such as "ones@2" or "bonus@2"; with one column, the row's own id."""
    return row if row in SPANNING else rules.field_at(row, column)


def sum_of(sheet: Sheet, row: str, column: int) -> int:
    """What a row of sums shows in one of a player's columns."""
    if row == COLUMN_TOTAL:
        return sheet.columns[column].total * sheet.rules.columns[column]
    points: int = getattr(sheet if row in SPANNING else sheet.columns[column], row)
    return points


def has_head_start(game: Game) -> bool:
    return any(sheet.head_start for sheet in game.sheets)


def is_lit(game: Game, seat: int) -> bool:
    return seat in game.winners if game.is_over else seat == game.current


def columns_of(game: Game, seat: int, rows: list[Row], highlights: Highlights) -> list[list[Cell]]:
    """The cells of each of a player's columns."""
    rules, sheet, entry, lit = game.rules, game.sheets[seat], game.last_entry, is_lit(game, seat)
    entries = sheet.entries
    choices = game.choices if highlights.previews and seat == game.current else {}
    forced = bool(choices) and game.must_scratch
    last = entry.field if entry and entry.seat == seat and not game.dice else None
    left = seat in game.left

    def cell(row: str, column: int) -> Cell:
        if (seat, row) in highlights.made_up:
            return Cell(row, lit=lit, left=left, made_up=True)
        if row in SUMS:
            next_step = _next_step(sheet.columns[column]) if row == "bonus" and not left else None
            return Cell(row, sum_of(sheet, row, column), lit=lit, left=left, next_step=next_step)
        field = rules.field_at(row, column)
        if field in choices:
            return Cell(row, None, choices[field], lit, forced=forced)._replace(
                pending=field == highlights.pending,
                hinted=field == highlights.hinted,
                golden=field == highlights.golden,
            )
        extra = field in sheet.extras
        return Cell(row, entries.get(field), lit=lit, last=field == last, extra=extra, left=left)

    return [[cell(row.id, column) for row in rows] for column in range(len(rules.columns))]


def _next_step(sheet: Sheet) -> tuple[int, int] | None:
    if sheet.next_bonus_step is None:
        return None
    rules, (threshold, pays) = sheet.rules, sheet.next_bonus_step
    faces = sum(field.face for field in rules.layout if field.id not in sheet.entries)
    missing = threshold - sheet.upper_sum
    return (missing, pays) if missing <= faces * rules.dice_count else None


def shown(cell: Cell) -> str:
    if cell.made_up:
        return "" if cell.row in SUMS else "✓"
    if cell.preview is not None:
        return f"+{cell.preview}" if cell.preview else "0"
    if cell.row == "bonus":
        return _bonus(cell)
    is_blank = cell.points is None or (cell.row == "head_start" and not cell.points)
    return "" if is_blank else str(cell.points)


def _bonus(cell: Cell) -> str:
    if cell.points:
        return tr("{bonus} earned").format(bonus=cell.points)
    if cell.next_step:
        return tr("{count} to go").format(count=cell.next_step[0])
    return tr("out of reach")


def spoken(cell: Cell) -> str:
    """The cell's state in words, for screen readers and tooltips."""
    if cell.made_up:
        return tr("not known") if cell.row in SUMS else tr("filled", "a field")
    if cell.preview:
        return tr("open, would score {points}").format(points=names.points(cell.preview))
    if cell.preview == 0:
        return tr("open, would be scratched")
    if cell.points is None:
        return tr("open", "a field")
    if cell.points and cell.next_step:
        further = tr("{count} more for a bonus of {bonus}")
        return f"{_bonus(cell)}, {further.format(count=cell.next_step[0], bonus=cell.next_step[1])}"
    if cell.row == "bonus":
        return _bonus(cell)
    scratched = cell.points == 0 and cell.row not in SUMS
    parts = [tr("scratched") if scratched else names.points(cell.points)]
    if cell.extra:
        parts.append(tr("a further Yatzy"))
    return ", ".join(parts)
