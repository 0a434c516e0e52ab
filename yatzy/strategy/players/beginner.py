"""The beginner level, which plays by habit and works nothing out."""

from yatzy.game import Position
from yatzy.rules import Dice
from yatzy.strategy.players.expert import Expert


class Beginner:
    """Keeps high or alike dice, needed or not, stops early, and enters where the dice pay most."""

    def __init__(self, expert: Expert) -> None:
        self._expert = expert

    def move(self, position: Position) -> int:
        options, choices = self._expert.options(position), position.choices
        rules, keep = position.rules, _liked(position.dice)
        if position.throws_left and len(keep) < len(position.dice) and not _is_content(position):
            return next(move for move, option in options.items() if option.keep == keep)
        field = max(choices, key=lambda id: choices[id] * rules.times(id))  # scratches from the top
        return next(move for move, option in options.items() if option.field == field)


def _liked(dice: Dice) -> Dice:
    """Three or more alike, or else the fives and sixes."""
    count, face = max((dice.count(face), face) for face in dice)
    return (face,) * count if count >= 3 else tuple(sorted(each for each in dice if each >= 5))


def _is_content(position: Position) -> bool:
    """With a straight or a combination of five dice, and after a second throw with any points."""
    scoring = [position.rules.field(id) for id, points in position.choices.items() if points]
    if position.throws_made > 1:
        return bool(scoring)
    return any(
        field.is_straight or len(field.combination.find(position.dice)) >= 5
        for field in scoring
        if field.is_combination
    )
