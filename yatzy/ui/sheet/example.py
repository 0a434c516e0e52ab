"""The picture of a field's dice, on the sheet, in the editor and on paper."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from yatzy.rules import Dice, RuleSet
from yatzy.ui import theme
from yatzy.ui.widgets.drawing import draw_die, pen

_PITCH, _GROUP_GAP = 1.12, 0.3  # in dice


def example_width(groups: tuple[Dice, ...]) -> float:
    """The picture's width, in dice."""
    return sum(len(group) * _PITCH + _GROUP_GAP for group in groups)


def draw_example(
    painter: QPainter,
    first: QRectF,
    groups: tuple[Dice, ...],
    rules: RuleSet,
    plain: tuple[str, str],
) -> None:
    """Draw quiet dice, starting at `first`. `plain` is an uncoloured die's body and pips."""
    c = theme.colours()
    outline = pen(c.edge) if c.band == c.paper else None  # as in a contrast theme
    for die, face in _places(first, groups):
        colour = rules.colour_of(face)
        body, pip = plain if colour is None else c.pictured_dice[colour]
        draw_die(painter, die, face, body, pip, outline, colour)


def print_example(
    painter: QPainter, first: QRectF, groups: tuple[Dice, ...], rules: RuleSet
) -> None:
    """Draw outlined dice for paper, whatever the theme."""
    c = theme.LIGHT
    for die, face in _places(first, groups):
        colour = rules.colour_of(face)
        body, pip = ("#ffffff", c.ink) if colour is None else c.coloured_dice[colour]
        draw_die(painter, die, face, body, pip, pen(c.soft, die.width() / 20), colour)


def _places(first: QRectF, groups: tuple[Dice, ...]) -> Iterator[tuple[QRectF, int]]:
    """Each die's place and face. Steps of whole pixels keep all dice equally sharp."""
    left = 0
    for group in groups:
        for face in group:
            yield first.translated(left, 0), face
            left += round(first.width() * _PITCH - 0.3)
        left += round(first.width() * _GROUP_GAP)
