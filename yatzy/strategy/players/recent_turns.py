"""A cache of solved turns."""

from collections.abc import Callable, Hashable

from yatzy.strategy.turn import Turn


class RecentTurns:
    """Keeps the turns last asked for.

    `lru_cache` on a method would tie its object into a cycle, and a table that is no longer needed
    would stay in memory until Python's next full collection.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._turns: dict[Hashable, Turn] = {}

    def get(self, solve: Callable[..., Turn], *key: Hashable) -> Turn:
        turn = self._turns[key] = self._turns.pop(key) if key in self._turns else solve(*key)
        if len(self._turns) > self._size:
            del self._turns[next(iter(self._turns))]
        return turn
