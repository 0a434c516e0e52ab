"""When a computer player has something to say. It follows from the moves, and is not stored."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from yatzy.game.game import Game
from yatzy.game.match import Match
from yatzy.game.moves import Enter
from yatzy.game.rivals import beaten_seats


class Occasion(Enum):
    """What a computer reacts to."""

    OWN_YATZY = auto()
    THEIR_YATZY = auto()  # a person's
    LEAD_LOST = auto()  # to a person, at the end of a round
    DEFEAT = auto()


class Reaction(NamedTuple):
    """Who reacts, and to what."""

    seat: int
    level: str
    occasion: Occasion


class Reactions:
    """Follows one match. Each level reacts to each occasion once in it at most."""

    def __init__(self) -> None:
        self._game: Game | None = None  # as far as it has been followed
        self._used: set[tuple[str, Occasion]] = set()
        self._leaders: dict[int, int | None] = {}  # by the number of rounds played
        self._last: Reaction | None = None

    def to_last_move(self, match: Match) -> Reaction | None:
        """The reaction to the last move, if any. Moves not yet seen are caught up with first."""
        if not any(match.levels):
            return None
        game, moves = self._game, match.game.moves
        if game is None or game.moves != moves[: len(game.moves)]:
            game, self._used, self._leaders, self._last = match.game.start, set(), {}, None
        for move in moves[len(game.moves) :]:
            game = game.play(move)
            self._last = self._pick(match, game) if isinstance(move, Enter) else None
        self._game = game
        return self._last

    def _pick(self, match: Match, game: Game) -> Reaction | None:
        for seat, occasion in list(self._occasions(match, game)):
            level = match.levels[seat]
            if level and seat in game.playing and (level, occasion) not in self._used:
                self._used.add((level, occasion))
                return Reaction(seat, level, occasion)
        return None

    def _occasions(self, match: Match, game: Game) -> Iterator[tuple[int, Occasion]]:
        """After an entry: who could react to what, the weightiest first."""
        entry, levels = game.last_entry, match.levels
        if game.is_over:
            yield from ((seat, Occasion.DEFEAT) for seat in beaten_seats(match))
        if entry and entry.points and len(set(entry.dice)) == 1:
            if levels[entry.seat]:
                yield entry.seat, Occasion.OWN_YATZY
            else:
                yield from ((seat, Occasion.THEIR_YATZY) for seat in game.playing)
        if len({game.sheets[seat].open_count for seat in game.playing}) == 1:
            rounds = len(game.rules.fields)
            played = rounds - game.sheets[game.playing[0]].open_count
            leader = self._leaders[played] = _leader(game)
            former = self._leaders.get(played - 1)
            # In the first rounds the lead changes too often to be worth a word.
            is_news = played > rounds / 3 and leader is not None and not levels[leader]
            if is_news and former is not None:
                yield former, Occasion.LEAD_LOST


def _leader(game: Game) -> int | None:
    """Who has the highest total alone."""
    best = max(game.sheets[seat].total for seat in game.playing)
    ahead = [seat for seat in game.playing if game.sheets[seat].total == best]
    return ahead[0] if len(ahead) == 1 else None
