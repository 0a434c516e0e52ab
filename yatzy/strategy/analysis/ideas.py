"""What a position teaches, so that practice can keep from teaching the same again and again."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from yatzy.advice.verdict import Option
from yatzy.game import Position


class Idea(NamedTuple):
    """Two positions share an idea if they agree in either part."""

    answer: str  # the best move; all starts on a straight of one length are the same
    contrast: tuple[str, str]  # the sorts of the best move and of the one that tempts

    @classmethod
    def of(cls, position: Position, best: Option, tempting: Option) -> "Idea":
        sort, keep = _sort(position, best), best.keep or ()
        answer = sort if _is_run(keep) else f"{sort} {best.field or keep}"
        return cls(answer, (sort, _sort(position, tempting)))

    def overlap(self, others: Iterable["Idea"]) -> int:
        """2 if one of the others has the same answer, 1 if only the same contrast, else 0."""
        shared = (2 if o.answer == self.answer else o.contrast == self.contrast for o in others)
        return int(max(shared, default=0))


def _sort(position: Position, option: Option) -> str:
    if option.field:
        return f"{'enter' if position.choices[option.field] else 'scratch'} {option.field}"
    keep = option.keep or ()
    return f"run {len(keep)}" if _is_run(keep) else f"hold {sorted(Counter(keep).values())}"


def _is_run(keep: tuple[int, ...]) -> bool:
    return len(set(keep)) == len(keep) > 2
