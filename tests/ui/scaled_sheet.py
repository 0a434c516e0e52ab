"""Prints the colours along two lines through the sheet, in the screen's own pixels.

Qt reads its scale factor once, so test_calm_screen.py runs this in a process of its own.
"""

import json
from itertools import groupby

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gallery import finish_layouts
from tests.playing import new_game
from tests.window import opened


def stripes(you):
    """Runs of one colour and their lengths: down the mover's column, and along the totals."""
    sheet, ratio = you["sheet"], you.window.devicePixelRatio()
    image = you.window.grab().toImage()

    def pixel(row, seat, corner):
        cell = sheet.visualRect(you.index(row, seat))
        return sheet.viewport().mapTo(you.window, corner(cell)) * ratio

    def runs(points):
        colours = (image.pixelColor(*point).name() for point in points)
        return [(colour, len(list(run))) for colour, run in groupby(colours)]

    top = pixel("ones", 0, lambda cell: cell.topLeft() + QPoint(4, -10))
    left = pixel("total", -1, lambda cell: cell.topLeft() + QPoint(20, 2))
    right = pixel("total", 2, lambda cell: cell.topRight() + QPoint(-20, 2))
    return {
        "down": runs((top.x(), y) for y in range(top.y(), left.y() + 1)),
        "along": runs((x, left.y()) for x in range(left.x(), right.x())),
    }


def main():
    _application = QApplication(["yatzy"])
    seen = []
    with opened("--language", "en", "--reduce-motion") as you:
        you.settings.theme = "light"
        you.sit_at(new_game(players=["Anna", "Ben", "Cy"]).throw((1, 2, 2, 4, 6)))
        for step in range(4):  # each size puts the edges on other fractions of a pixel
            you.window.resize(1001 + 5 * step, 701 + 3 * step)
            finish_layouts()
            for row in you.game.rules.fields:  # the pointer has single cells painted again
                middle = you["sheet"].visualRect(you.index(row)).center()
                at = you["sheet"].viewport().mapTo(you.window, middle)
                QTest.mouseMove(you.window.windowHandle(), at)
                finish_layouts()
            seen.append(stripes(you))
    print(json.dumps(seen))


if __name__ == "__main__":
    main()
