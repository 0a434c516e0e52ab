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
from yatzy.game.sheet import Sheet
from yatzy.game.story import Kind, Story
from yatzy.rules import FACES, RULESET_IDS, Field, ruleset
from yatzy.rules.combinations import Combination, Run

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
    """The next trophies to go for: a week under way, the next rival, the easiest of the rest."""
    beaten = max((rung for rung, rival in enumerate(RIVALS) if rival in won), default=0)
    ladder = list(RIVALS)
    rivals = [rival for rival in ladder[beaten:] + ladder[:beaten] if rival not in won]
    under_way = ["week"] if streak > 1 else []
    wanted = dict.fromkeys([*under_way, *rivals[:1], *_OTHERS, *rivals])
    return [trophy for trophy in wanted if trophy not in won][:_GOALS]


def _on_the_sheets(match: Match, seat: int) -> Iterator[str]:
    game, sheet = match.game, match.game.sheets[seat]
    thresholds = [at for at, points in game.rules.bonus_steps if points]
    scored = [
        (game.rules.field(field), points) for field, points in sheet.entries.items() if points
    ]
    done = {
        "win": game.winners == (seat,) and len(game.playing) > 1,
        "straights": {"small", "large"} <= {_straight(row) for row, _ in scored},
        "bonus": sheet.bonus,
        "yatzy": sheet.yatzys,
        "sixes": any(row.face == 6 and points >= 4 * 6 for row, points in scored),
        "no_scratch": all(sheet.cells),
        "exact_bonus": any(column.upper_sum in thresholds[:1] for column in sheet.columns),
        "two_yatzys": sheet.yatzys > 1,
        "high_total": not game.rules.has_columns and _at_usual_prices(sheet) >= HIGH_TOTAL,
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
        row = game.rules.field(field)
        if _straight(row) == "large" and at.throws_made == 1 and row.score(at.dice):
            yield seat, "served_straight"


def _straight(row: Field) -> str:
    """Which straight a row is: "small" (four, or 1 to 5), "large" (any other five) or ""."""
    match row.combination:
        case Run(4) | Run(5, 1):
            return "small"
        case Run(5):
            return "large"
    return ""


def _at_usual_prices(sheet: Sheet) -> int:
    """The score with each combination counted once, and for no more than a built-in sheet pays."""
    rules, all_sixes = sheet.rules, sheet.rules.dice_count * FACES[-1]
    usual = [each for each in map(ruleset, RULESET_IDS) if each.dice_count == rules.dice_count]
    rows = [row for each in usual for row in each.layout]
    counted: dict[Combination, int] = {}
    for field, points in sheet.entries.items():
        asked = rules.field(field).combination
        prices = (r.fixed + all_sixes * bool(r.counts) for r in rows if r.combination == asked)
        counted[asked] = max(counted.get(asked, 0), min(points, max(prices, default=all_sixes)))
    bonus = min(sheet.bonus, max(each.bonus_steps[-1][1] for each in usual))
    return sum(counted.values()) + bonus + sheet.yatzy_bonus
