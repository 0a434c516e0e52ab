"""Throwing for who begins."""

from random import Random

from yatzy.rules import FACES, Dice


def roll_off(count: int, chance: Random) -> list[Dice]:
    """Two dice for each of up to eleven players, thrown again until no sums are equal."""
    throws: dict[int, Dice] = {}
    while len(throws) < count:
        dice = tuple(chance.choices(FACES, k=2))
        throws.setdefault(sum(dice), dice)
    return chance.sample(list(throws.values()), count)  # throwing again must not change the odds
