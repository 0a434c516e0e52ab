"""How the sheet shares out its room."""

from typing import NamedTuple

from yatzy.ui import theme
from yatzy.ui.sheet.cells import COLUMN_TOTAL, SUMS, Row
from yatzy.ui.sheet.example import example_width
from yatzy.ui.widgets.drawing import text_width

_HEADING, _MULTIPLIERS = 1.45, 0.75  # their heights, in rows
INSET = 0.8  # left of a label, in the type's size
NOTE_TYPE, LEAST_SUM_TYPE = 0.78, 0.7
_LEAST_DIE = 0.85  # in the type's size
_LEAST_NAMES = 9  # likewise, for the label of the columns' totals
_LONG_NAME = 15  # likewise; a longer one gets only the room that is left over


class Measures(NamedTuple):
    """The sizes of one sheet, in pixels."""

    type_size: int
    labels: int  # the first column's width
    seat: int  # each other column's
    multipliers: int  # the height of the heading's lower line; 0 where each player has one column
    edges: tuple[int, ...]  # where the heading and each row end
    pictures_at: float  # from the left; the fields' names end here
    die: float  # the side of a pictured die; 0 where there is no room for any
    has_notes: bool


class _Column(NamedTuple):
    """Widths of a column of points, in the type's size."""

    least: float
    snug: float
    fair: float  # the type shrinks to allow for it
    ample: float  # the pictures give way to it
    widest: float


_ALONE, _AMONG_SEVERAL = _Column(2.75, 3.2, 4.4, 5.5, 12), _Column(2.4, 2.9, 3.2, 3.8, 6)


class _Needs(NamedTuple):
    """Widths, in the type's size or in dice."""

    column: _Column
    whole_names: float
    pictures: float
    notes: float

    @classmethod
    def of(cls, rows: list[Row]) -> "_Needs":
        font = theme.font(100)
        fields = [row for row in rows if row.id not in SUMS]
        small_bold = theme.font(100 * LEAST_SUM_TYPE, bold=True)
        widths = (text_width(row.label, small_bold if row.id in SUMS else font) for row in rows)
        names = max(widths) / 100 + 2 * INSET
        return cls(
            _AMONG_SEVERAL if _has_columns(rows) else _ALONE,
            max(names, _LEAST_NAMES * _has_columns(rows)),
            max(example_width(row.example) for row in fields),
            max(text_width(row.note, font) for row in fields) / 100 * NOTE_TYPE + 1.2,
        )

    @property
    def names(self) -> float:
        return min(self.whole_names, _LONG_NAME)


def widest(rows: list[Row], columns: int, height: int) -> int:
    """The greatest width at which the labels are still near their numbers."""
    needs, pitch = _Needs.of(rows), _pitch(rows, height)
    size = _type_size(pitch)
    labels = (needs.whole_names + needs.notes) * size + needs.pictures * _die(pitch, size)
    return round(labels + size * max(16, needs.column.widest * columns))


def narrowest(rows: list[Row], columns: int) -> int:
    """The least width that shows all numbers and names, with small pictures."""
    needs = _Needs.of(rows)
    each = needs.column.ample if columns < 4 else needs.column.snug
    return round((needs.names + each * columns) * theme.em(0.95) + needs.pictures * theme.em(1.05))


def has_room(rows: list[Row], columns: int, width: int) -> bool:
    """Whether so many columns can be read at ease beside the names."""
    needs = _Needs.of(rows)
    return (needs.names + needs.column.snug * columns) * theme.em(0.93) <= width


def measure(rows: list[Row], columns: int, width: int, height: int, bar: int) -> Measures:
    """The sizes for this room. Below readable type the sheet scrolls; `bar` is a bar's width."""
    needs, heading = _Needs.of(rows), _heading(rows)
    least = theme.em(needs.column.least)
    if needs.names * theme.em(0.93) + least * columns + bar > width:
        height -= bar
    pitch = _pitch(rows, height)
    if pitch * (len(rows) + heading) > height + 1:
        width -= bar
    by_width = width / (needs.names + needs.column.fair * columns)
    size = int(min(_type_size(pitch), max(by_width, theme.em(0.93))))

    # Names and room for the points come first, then the pictures, then the notes.
    for_labels = width - max(least, size * needs.column.ample) * columns
    in_view = min(columns, 2 + _has_columns(rows))  # at least, however long the names
    names = min(needs.names * size, max(width / 3, width - least * in_view))
    die = min(_die(pitch, size), (for_labels - names) / needs.pictures)
    die = die if die >= size * _LEAST_DIE else 0
    names = max(names, min(needs.whole_names * size, for_labels - needs.pictures * die))
    labels = names + needs.pictures * die
    for_points = size * (needs.column.ample + 0.5) * columns
    has_notes = bool(die) and width - labels - needs.notes * size >= for_points
    labels += needs.notes * size * has_notes
    seat = max(least, int(width - labels) // columns)
    # A multiple of 4 is whole pixels at 125 to 175 %, or Qt may leave a seam below the heading.
    top, bottom = 4 * round(pitch * heading / 4), pitch * (len(rows) + heading)
    edges = tuple(round(top + (bottom - top) * n / len(rows)) for n in range(len(rows) + 1))
    labels, multipliers = max(round(names), width - seat * columns), pitch * (heading - _HEADING)
    return Measures(size, labels, seat, round(multipliers), edges, names, die, has_notes)


def _has_columns(rows: list[Row]) -> bool:
    return any(row.id == COLUMN_TOTAL for row in rows)


def _heading(rows: list[Row]) -> float:
    return _HEADING + _MULTIPLIERS * _has_columns(rows)


def _pitch(rows: list[Row], height: int) -> float:
    """A row's height: tight if that avoids scrolling, and otherwise comfortable."""
    fitting = height / (len(rows) + _heading(rows))
    return fitting if fitting >= theme.em(1.05) else theme.em(1.4)


def _type_size(pitch: float) -> float:
    return min(max(pitch * 0.52, min(theme.em(0.95), pitch * 0.76)), theme.em(3))


def _die(pitch: float, size: float) -> float:
    return min(pitch - 4, size * 1.2)
