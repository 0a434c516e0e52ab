"""Are the dice fair? Pearson's chi-square test on the faces thrown."""

import math
from dataclasses import dataclass
from enum import StrEnum

ENOUGH_DICE = 120  # twenty of each face to be expected


class Fairness(StrEnum):
    """What the chi-square test says about the dice."""

    TOO_FEW = "too_few"
    FAIR = "fair"
    UNUSUAL = "unusual"  # fair dice are this uneven less than one time in 20
    SUSPICIOUS = "suspicious"  # less than one time in 1,000


@dataclass(frozen=True)
class FaceCounts:
    """How often each face was thrown, and how likely that is with fair dice."""

    counts: tuple[int, ...] = (0,) * 6  # of ones to sixes

    @property
    def thrown(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.thrown / 6

    @property
    def chi_square(self) -> float:
        squares = sum((count - self.expected) ** 2 for count in self.counts)
        return squares / self.expected if self.thrown > 0 else 0.0

    @property
    def chance(self) -> float:
        """How often fair dice come out at least this uneven (the p-value)."""
        x = self.chi_square  # with five degrees of freedom the tail has a closed form
        rest = math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
        return math.erfc(math.sqrt(x / 2)) + rest

    @property
    def verdict(self) -> Fairness:
        if self.thrown < ENOUGH_DICE:
            return Fairness.TOO_FEW
        if self.chance < 0.001:
            return Fairness.SUSPICIOUS
        return Fairness.UNUSUAL if self.chance < 0.05 else Fairness.FAIR
