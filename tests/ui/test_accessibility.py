from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from tests.playing import new_game, with_open
from tests.window import Key


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_dice_and_cells_tell_their_state(you):
    you.sit_at(with_open(new_game(), "fives", "yatzy").throw((5, 5, 2, 1, 6)).hold({1}))
    assert [name_of(you[name]) for name in ("die1", "die2")] == ["Die 1: 5", "Die 2: 5, held"]
    assert QAccessible.queryAccessibleInterface(you["hold2"]).state().checked
    cells = [("fives", 0), ("yatzy", 0), ("fives", 1), ("threes", 0), ("twos", 0)]
    assert [you.index(*cell).data(Qt.ItemDataRole.AccessibleTextRole) for cell in cells] == [
        "Fives, Anna: open, would score 10 points",
        "Yatzy, Anna: open, would be scratched",
        "Fives, Ben: open",
        "Threes, Anna: scratched",
        "Twos, Anna: 4 points",
    ]


def test_throws_holds_entries_and_turns_are_announced(you, announced):
    you.start("Anna", "Ben")
    you.press(Key.Key_Space, Key.Key_2)
    dice = you.faces()
    you.click_cell("chance")
    assert announced == [
        "Anna, throw the dice.",
        f"Anna, Throw 1 of 3: {' '.join(map(str, dice))}."
        " Click dice to hold them and throw the rest, or pick a field.",
        f"Holding {dice[1]}.",
        f"Anna entered {sum(dice)} in Chance. Total: {sum(dice)}. Ben, throw the dice.",
    ]
