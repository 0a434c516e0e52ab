"""A person's way up the ladder of computer players."""

from typing import NamedTuple

from yatzy.game import LEVELS, Match
from yatzy.game.rivals import beaten_seats, next_rival, rival_name
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.settings import Seat

_FIRST_RIVAL = "medium"  # for somebody who has met none


class Tally(NamedTuple):
    """How often a person's total was above, equal to and below a level's."""

    wins: int = 0
    draws: int = 0
    losses: int = 0


def records(library: GameLibrary, player_id: str) -> dict[str, Tally]:
    """The player's record against every level, over all sheets."""
    duels = library.statistics.head_to_head(player_id)
    met = {duel.opponent.level: Tally(duel.wins, duel.draws, duel.losses) for duel in duels}
    return {level: met.get(level, Tally()) for level in LEVELS}


def suited_level(library: GameLibrary, name: str) -> str:
    """The level above the strongest that this person has beaten, or else below the weakest met."""
    player = library.roster.named(name)
    met = records(library, player.id) if player else {}
    rungs = {LEVELS.index(level): record for level, record in met.items() if any(record)}
    if beaten := [rung for rung, record in rungs.items() if record.wins]:
        return LEVELS[min(max(beaten) + 1, len(LEVELS) - 1)]
    return LEVELS[max(0, min(rungs) - 1)] if rungs else _FIRST_RIVAL


def duel_seats(name: str, level: str) -> list[Seat]:
    return [Seat(name), Seat(rival_name(level, [name]), level)]


def next_seats(match: Match) -> list[Seat]:
    """The seats with the next rival in the beaten one's place. Empty if there is none."""
    if (level := next_rival(match)) is None:
        return []
    game, beaten = match.game, beaten_seats(match)[0]
    seats = {seat: Seat(game.players[seat], match.levels[seat]) for seat in sorted(game.playing)}
    seats[beaten] = Seat(rival_name(level, game.players), level)
    return list(seats.values())
