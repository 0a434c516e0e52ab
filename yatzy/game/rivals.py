"""The computer players as a ladder: their names, who plays like whom, and who comes next."""

from collections.abc import Iterable
from itertools import chain, count

from yatzy.game.head_start import level_loss
from yatzy.game.match import LEVELS, Match
from yatzy.game.names import name_key
from yatzy.rules import RuleSet

# By level. They read the same in every language.
_NAMES = {
    "beginner": ("Momo", "Bibi", "Lulu"),
    "easy": ("Pip", "Bobo", "Fizz"),
    "casual": ("Ziggy", "Coco", "Jojo"),
    "medium": ("Rollo", "Kubi", "Tumbo"),
    "strong": ("Atlas", "Titan", "Bruno"),
    "expert": ("Vega", "Orion", "Sirius"),
    "champion": ("Zenit", "Ultra", "Goliat"),
}


def rival_name(level: str, taken: Iterable[str] = ()) -> str:
    """The first of a level's names that is still free."""
    own, used = _NAMES[level], set(map(name_key, taken))
    numbered = (f"{own[0]} {number}" for number in count(2))
    return next(name for name in chain(own, numbered) if name_key(name) not in used)


def plays_like(rules: RuleSet, mean_given_away: float) -> str:
    """The level that gives away most nearly as many points in a game. Never the champion."""
    return min(LEVELS, key=lambda level: abs(level_loss(rules, level) - mean_given_away))


def beaten_seats(match: Match) -> list[int]:
    """The computers of a finished game whose total is below a person's, the strongest first."""
    game, levels = match.game, match.levels
    people = [game.sheets[seat].total for seat in game.playing if not levels[seat]]
    if not (game.is_over and people):
        return []
    beaten = [s for s in game.playing if levels[s] and game.sheets[s].total < max(people)]
    return sorted(beaten, key=lambda seat: -LEVELS.index(levels[seat]))


def next_rival(match: Match) -> str | None:
    """The level above the strongest that was beaten, unless it is at the table already."""
    for seat in beaten_seats(match)[:1]:
        above = LEVELS[LEVELS.index(match.levels[seat]) + 1 :]
        if above and above[0] not in match.levels:
            return above[0]
    return None
