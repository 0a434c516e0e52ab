"""How the sheet shares out its room."""

from typing import NamedTuple

from yatzy.rules import Dice
from yatzy.ui import theme
from yatzy.ui.sheet.cells import SUMS, Row
from yatzy.ui.widgets.drawing import text_width

HEADING = 1.45  # its height, in rows
INSET = 0.8  # left of a label, in the type's size
NOTE_TYPE = 0.78
PICTURE_PITCH, GROUP_GAP = 1.12, 0.3  # in dice
_LEAST_DIE = 0.85  # in the type's size
_AMPLE_SEAT = 5.5  # likewise


class Measures(NamedTuple):
    """The sizes of one sheet, in pixels."""

    type_size: int
    labels: int  # the first column's width
    seat: int  # each other column's
    edges: tuple[int, ...]  # where the heading and each row end
    pictures_at: float  # from the left; the fields' names end here
    die: float  # the side of a pictured die; 0 where there is no room for any
    has_notes: bool


class _Needs(NamedTuple):
    """Widths, in the type's size or in dice."""

    names: float
    pictures: float
    notes: float

    @classmethod
    def of(cls, rows: list[Row]) -> "_Needs":
        font = theme.font(100)
        fields = [row for row in rows if row.id not in SUMS]
        return cls(
            max(text_width(row.label, font) for row in fields) / 100 + INSET + 0.8,
            max(picture_width(row.example) for row in fields),
            max(text_width(row.note, font) for row in fields) / 100 * NOTE_TYPE + 1.2,
        )


def picture_width(groups: tuple[Dice, ...]) -> float:
    return sum(len(group) * PICTURE_PITCH + GROUP_GAP for group in groups)


def widest(rows: list[Row], seats: int, height: int) -> int:
    """Any wider, and the labels would drift away from their numbers."""
    needs, pitch = _Needs.of(rows), _pitch(rows, height)
    size = _type_size(pitch)
    labels = (needs.names + needs.notes) * size + needs.pictures * _die(pitch, size)
    return round(labels + size * max(16, 12 * seats))


def narrowest(rows: list[Row], seats: int) -> int:
    """With all numbers in view, and names, but small pictures."""
    needs = _Needs.of(rows)
    seat = _AMPLE_SEAT if seats < 4 else 3.2
    return round((needs.names + seat * seats) * theme.em(0.95) + needs.pictures * theme.em(1.05))


def measure(rows: list[Row], seats: int, width: int, height: int, bar: int) -> Measures:
    """The type grows with the room. Below a readable size the sheet scrolls, with bars so thick."""
    needs, least_seat = _Needs.of(rows), theme.em(2.75)
    if needs.names * theme.em(0.93) + least_seat * seats + bar > width:
        height -= bar
    pitch = _pitch(rows, height)
    if pitch * (len(rows) + HEADING) > height + 1:
        width -= bar
    by_width = width / (needs.names + 4.4 * seats)
    size = int(min(_type_size(pitch), max(by_width, theme.em(0.93))))

    # Names and room for the points come first, then the pictures, then the notes.
    names = needs.names * size
    spare = width - names - max(least_seat, size * _AMPLE_SEAT) * seats
    die = min(_die(pitch, size), spare / needs.pictures)
    die = die if die >= size * _LEAST_DIE else 0
    labels = names + needs.pictures * die
    has_notes = bool(die) and width - labels - needs.notes * size >= size * 6 * seats
    labels += needs.notes * size * has_notes
    seat = max(least_seat, int(width - labels) // seats)
    edges = tuple(round(pitch * (index + HEADING)) for index in range(len(rows) + 1))
    return Measures(
        size, max(round(names), width - seat * seats), seat, edges, names, die, has_notes
    )


def _pitch(rows: list[Row], height: int) -> float:
    """Rows close up before the sheet takes to scrolling; once it scrolls, they relax again."""
    fitting = height / (len(rows) + HEADING)
    return fitting if fitting >= theme.em(1.05) else theme.em(1.4)


def _type_size(pitch: float) -> float:
    return min(max(pitch * 0.52, min(theme.em(0.95), pitch * 0.76)), theme.em(3))


def _die(pitch: float, size: float) -> float:
    return min(pitch - 4, size * 1.2)
