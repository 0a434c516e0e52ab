"""A game laid out as rows and cells, ready to be painted or read aloud."""

from typing import NamedTuple

from yatzy.game import Game, Sheet
from yatzy.rules import Dice, RuleSet
from yatzy.ui.text import names, prompts
from yatzy.ui.text.language import tr

SUMS = ("upper_sum", "bonus", "lower_sum", "yatzy_bonus", "total")  # also a Sheet's attributes


class Row(NamedTuple):
    """One row of the sheet: a field or a sum, with its label."""

    id: str
    label: str
    note: str = ""
    face: int = 0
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
    against_par: int | None = None
    missing: int | None = None  # to the bonus or its next step, while that is in reach
    progress: float = 0  # towards the bonus's last step
    steps: tuple[float, ...] = ()  # where on that way the other steps are


class Highlights(NamedTuple):
    """What the sheet shows on top of the game itself."""

    previews: bool = True
    pending: str | None = None
    hinted: str | None = None
    golden: str | None = None


def rows_of(rules: RuleSet) -> list[Row]:
    def field_row(field_id: str) -> Row:
        field = rules.field(field_id)
        note = "" if field.face else names.field_pays(field)
        explained, example = prompts.field_help(rules, field_id), rules.example(field_id)
        if field.face:  # as many as keep pace with the bonus
            example = (example[0][:1] * min(4, max(1, round(rules.par(field_id) / field.face))),)
        return Row(field_id, names.field_name(field_id), note, field.face, explained, example)

    par = tr("▲ and ▼ show how far you are ahead of or behind the pace for the bonus.")
    further = Row("yatzy_bonus", tr("Further Yatzys"), f"★ {rules.extra_yatzy}")
    return [
        *map(field_row, rules.upper_fields),
        Row("upper_sum", tr("Upper sum"), help=par),
        Row("bonus", names.bonus_rule(rules), help=prompts.bonus_help(rules)),
        *map(field_row, rules.lower_fields),
        Row("lower_sum", tr("Lower sum")),
        *([further] if rules.extra_yatzy else []),
        Row("total", tr("Total")),
    ]


def is_lit(game: Game, seat: int) -> bool:
    return seat in game.winners if game.is_over else seat == game.current


def column_of(game: Game, seat: int, rows: list[Row], highlights: Highlights) -> list[Cell]:
    sheet, entry, lit = game.sheets[seat], game.last_entry, is_lit(game, seat)
    entries = sheet.entries
    choices = game.choices if highlights.previews and seat == game.current else {}
    forced = bool(choices) and game.must_scratch
    last = entry.field if entry and entry.seat == seat and not game.dice else None
    left = seat in game.left
    missing = None if left else _missing(sheet)

    def cell(row: str) -> Cell:
        if row in choices:
            return Cell(row, None, choices[row], lit, forced=forced)._replace(
                pending=row == highlights.pending,
                hinted=row == highlights.hinted,
                golden=row == highlights.golden,
            )
        if row not in SUMS:
            extra = row in sheet.extras
            return Cell(row, entries.get(row), lit=lit, last=row == last, extra=extra, left=left)
        plain = Cell(row, getattr(sheet, row), lit=lit, left=left)
        racing = missing and sheet.bonus_missing and entries.keys() & game.rules.upper_fields
        if row == "upper_sum" and racing:
            return plain._replace(against_par=sheet.against_par)
        if row == "bonus" and missing:
            *earlier, last_step = (at for at, _ in game.rules.bonus_steps)
            steps = tuple(at / last_step for at in earlier)
            progress = sheet.upper_sum / last_step
            return plain._replace(missing=missing, progress=progress, steps=steps)
        return plain

    return [cell(row.id) for row in rows]


def _missing(sheet: Sheet) -> int | None:
    if sheet.next_bonus_step is None:
        return None
    rules, missing = sheet.rules, sheet.next_bonus_step[0] - sheet.upper_sum
    faces = sum(field.face for field in rules.layout if field.id not in sheet.entries)
    return missing if missing <= faces * rules.dice_count else None


def shown(cell: Cell) -> str:
    if cell.preview is not None:
        return f"+{cell.preview}" if cell.preview else "0"
    if cell.missing is not None and cell.points:
        more = tr("{bonus}, more in {count}", "the bonus so far, and the points to its next step")
        return more.format(bonus=cell.points, count=cell.missing)
    if cell.missing is not None:
        return tr("{count} to go").format(count=cell.missing)
    return "" if cell.points is None else str(cell.points)


def spoken(cell: Cell) -> str:
    """The cell's state in words, for screen readers and tooltips."""
    if cell.preview:
        return tr("open, would score {points}").format(points=names.points(cell.preview))
    if cell.preview == 0:
        return tr("open, would be scratched")
    if cell.points is None:
        return tr("open", "a field")
    if cell.missing is not None:
        return shown(cell)
    scratched = cell.points == 0 and cell.row not in SUMS
    parts = [tr("scratched") if scratched else names.points(cell.points)]
    if cell.extra:
        parts.append(tr("a further Yatzy"))
    if cell.against_par is not None:
        parts.append(_pace(cell.against_par))
    return ", ".join(parts)


def _pace(against_par: int) -> str:
    if against_par > 0:
        return tr("{count} ahead of the pace for the bonus").format(count=against_par)
    if against_par < 0:
        return tr("{count} behind the pace for the bonus").format(count=-against_par)
    return tr("on pace for the bonus")
