"""The evening's score: how often each of those at the table has won."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Match
from yatzy.game.names import name_key
from yatzy.model.play.game_model import GameModel

_EVENING = timedelta(hours=12)
_Player = tuple[str, bool]  # the key of the name, and whether it is a computer


class _Result(NamedTuple):
    won: dict[_Player, bool]  # by player
    played: datetime


class Evening(QObject):
    """Counts the games that the same players have finished in this window in the last hours."""

    changed = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self._results: dict[str, _Result] = {}  # by match id
        model.moved.connect(self._follow)

    @property
    def wins(self) -> tuple[int, ...]:
        """By seat; empty in a solo game, and until these players have finished one."""
        match = self._model.match
        keys = _keys(match)
        results = [
            result.won
            for result in self._results.values()
            if result.won.keys() == set(keys) and abs(match.played - result.played) < _EVENING
        ]
        if len(keys) == 1 or not results:
            return ()
        return tuple(sum(won[key] for won in results) for key in keys)

    def follow_names(self, names: Mapping[str, str]) -> None:
        """The wins follow a person's new name."""
        changes = {(name_key(old), False): (name_key(new), False) for old, new in names.items()}
        for id, (won, played) in self._results.items():
            self._results[id] = _Result({changes.get(key, key): won[key] for key in won}, played)

    def _follow(self, before: Match) -> None:
        match = self._model.match
        game, old, new = match.game, _keys(before), _keys(match)
        if old != new and len(old) == len(new):
            for id, (won, played) in self._results.items():
                if won.keys() == set(old):
                    renamed = {now: won[was] for was, now in zip(old, new, strict=True)}
                    self._results[id] = _Result(renamed, played)
        if game.is_over:
            won = {key: seat in game.winners for seat, key in enumerate(new)}
            self._results[match.id] = _Result(won, match.played)
        elif before.game.is_over:  # the last entry was taken back
            self._results.pop(match.id, None)
        self.changed.emit()


def _keys(match: Match) -> list[_Player]:
    """A computer is somebody else than the person whose name it took over."""
    seats = zip(match.game.players, match.levels, strict=True)
    return [(name_key(name), bool(level)) for name, level in seats]
