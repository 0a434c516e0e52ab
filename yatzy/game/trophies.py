"""The trophies, what one game does to earn them, and which to go for next.

Their ids are stored. After a change to what earns one, a schema step must set
`results.trophies` to NULL, so that the games are looked at again.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from datetime import date, timedelta

from yatzy.game.game import Game
from yatzy.game.match import LEVELS, Match
from yatzy.game.moves import Enter
from yatzy.game.position import Position
from yatzy.game.story import Kind, Story

WEEK = 7  # games of the day in a row
HIGH_TOTAL = 300
_GOALS = 3

RIVALS = {f"beat_{level}": level for level in LEVELS}
# Roughly the easiest first.
_OTHERS = (
    *("win", "straights", "bonus", "yatzy", "sixes", "series", "served_straight", "no_scratch"),
    *("comeback", "photo_finish", "exact_bonus", "week", "two_yatzys", "high_total"),
)
TROPHIES = (*_OTHERS, *RIVALS)
_OF_THE_STORY = {Kind.COMEBACK: "comeback", Kind.HAIR: "photo_finish"}


def earned(match: Match) -> dict[int, set[str]]:
    """By seat, what each person did in a finished game. A series and a week take more than one."""
    game = match.game
    if not (game.is_over and game.setup.position.is_blank):
        return {}
    found = {seat: set(_on_the_sheets(match, seat)) for seat in game.playing}
    if not match.mode.has_real_dice:
        for seat, trophy in _of_the_dice(game):
            found[seat].add(trophy)
    if any("win" in found[seat] and not match.levels[seat] for seat in found):
        for fact in Story(game).facts():
            if fact.kind in _OF_THE_STORY and fact.seat is not None:
                found[fact.seat].add(_OF_THE_STORY[fact.kind])
    return {seat: trophies for seat, trophies in found.items() if not match.levels[seat]}


def end_of_first_week(days: Iterable[date]) -> date | None:
    """The first day that is the seventh in a row."""
    played = set(days)
    return next((day for day in sorted(played) if run_up_to(day, played) == WEEK), None)


def run_up_to(day: date, played: Collection[date]) -> int:
    """How many days in a row end with this one, counting no further than a week."""
    return next((back for back in range(WEEK) if day - timedelta(back) not in played), WEEK)


def nearest(won: Collection[str], streak: int) -> list[str]:
    """The few to go for: a week that is under way, the next rival, and the easiest of the rest."""
    beaten = max((rung for rung, rival in enumerate(RIVALS) if rival in won), default=0)
    ladder = list(RIVALS)
    rivals = [rival for rival in ladder[beaten:] + ladder[:beaten] if rival not in won]
    under_way = ["week"] if streak > 1 else []
    wanted = dict.fromkeys([*under_way, *rivals[:1], *_OTHERS, *rivals])
    return [trophy for trophy in wanted if trophy not in won][:_GOALS]


def _on_the_sheets(match: Match, seat: int) -> Iterator[str]:
    game, sheet = match.game, match.game.sheets[seat]
    entries, thresholds = sheet.entries, [at for at, points in game.rules.bonus_steps if points]
    done = {
        "win": game.winners == (seat,) and len(game.playing) > 1,
        "straights": entries.get("small_straight") and entries.get("large_straight"),
        "bonus": sheet.bonus,
        "yatzy": entries.get("yatzy"),
        "sixes": entries.get("sixes", 0) >= 4 * 6,
        "no_scratch": all(sheet.cells),
        "exact_bonus": sheet.upper_sum in thresholds[:1],
        "two_yatzys": sheet.yatzy_bonus,
        "high_total": sheet.scored >= HIGH_TOTAL,
    }
    yield from (trophy for trophy, is_done in done.items() if is_done)
    for other in game.playing:
        if match.levels[other] and sheet.total > game.sheets[other].total:
            yield f"beat_{match.levels[other]}"


def _of_the_dice(game: Game) -> Iterator[tuple[int, str]]:
    """Seats and their trophies. An entry that was taken back gives way to the one that stands."""
    before_entry: dict[tuple[int, str], Position] = {
        (position.current, move.field): position
        for move, position in zip(game.moves, game.positions(), strict=False)
        if isinstance(move, Enter) and position.current in game.playing
    }
    yatzys = Counter(seat for (seat, _), at in before_entry.items() if len(set(at.dice)) == 1)
    yield from ((seat, "two_yatzys") for seat, count in yatzys.items() if count > 1)
    for (seat, field), at in before_entry.items():
        if field == "large_straight" and at.throws_made == 1 and game.rules.score(field, at.dice):
            yield seat, "served_straight"
