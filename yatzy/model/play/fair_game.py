"""Head starts and helpers for the next game."""

from collections.abc import Sequence

from yatzy.game.head_start import (
    even_head_starts,
    for_the_usual_sheet,
    from_the_usual_sheet,
    level_mean,
)
from yatzy.game.player import Player
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.settings import Seat
from yatzy.rules import OWN, RuleSet
from yatzy.rules.common_form import common_form
from yatzy.storage.columns import rules_key

_ELSEWHERE = ""  # the key of a person's latest head start, scaled to the usual sheet


class FairGame:
    """Head starts and helpers. A person's are stored; a computer's last until the window closes.

    A head start is kept for each sheet, since their totals differ so much. On a sheet without
    one, a person has their latest, scaled.
    """

    def __init__(self, library: GameLibrary) -> None:
        self._library = library
        self._of_computers: dict[tuple[str, str], int] = {}  # by level and sheet

    def head_starts(self, seats: Sequence[Seat], rules: RuleSet) -> list[int]:
        """Each seat's head start. A solo game has none."""
        return [self._head_start(seat, rules) if len(seats) > 1 else 0 for seat in seats]

    def helpers(self, seats: Sequence[Seat]) -> frozenset[int]:
        players = enumerate(map(self._player, seats))
        return frozenset(place for place, player in players if player and player.has_helper)

    def even(self, seats: Sequence[Seat], rules: RuleSet) -> tuple[int, ...] | None:
        """The head starts that even the chances; None unless everybody has a history."""
        means = [mean for seat in seats if (mean := self._mean(seat, rules)) is not None]
        return even_head_starts(means) if len(means) == len(seats) > 1 else None

    def choose(
        self, seats: Sequence[Seat], rules: RuleSet, head_starts: Sequence[int], helpers: set[int]
    ) -> None:
        people, sheet = [seat.name for seat in seats if not seat.level], _sheet(rules)
        for place, (seat, points) in enumerate(zip(seats, head_starts, strict=True)):
            if seat.level:
                self._of_computers[seat.level, sheet] = points
                continue
            player, has_helper = self._player(seat) or Player("", seat.name), place in helpers
            kept = player.head_starts
            if len(seats) > 1 and (points or kept):  # a 0 is kept, or another sheet's would apply
                kept = {**kept, sheet: points, _ELSEWHERE: for_the_usual_sheet(points, rules)}
            if (kept, has_helper) != (player.head_starts, player.has_helper):
                self._library.edit_player(
                    seat.name, people, head_starts=kept, has_helper=has_helper
                )

    def _player(self, seat: Seat) -> Player | None:
        return None if seat.level else self._library.roster.named(seat.name)

    def _head_start(self, seat: Seat, rules: RuleSet) -> int:
        if seat.level:
            return self._of_computers.get((seat.level, _sheet(rules)), 0)
        kept = player.head_starts if (player := self._player(seat)) else {}
        return kept.get(_sheet(rules), from_the_usual_sheet(kept.get(_ELSEWHERE, 0), rules))

    def _mean(self, seat: Seat, rules: RuleSet) -> float | None:
        if seat.level:
            return level_mean(rules, seat.level)
        player = self._player(seat)
        return self._library.statistics.recent_mean(player.id, rules) if player else None


def _sheet(rules: RuleSet) -> str:
    """The key for a head start. Equivalent sheets share it, as do a built-in one's house rules."""
    common = common_form(rules)
    return rules_key(rules) if common.id == OWN or common.has_columns else common.id
