"""Picks the reasons for two moves, by what they are and by what is played for."""

from typing import NamedTuple

from yatzy.advice.mistakes import AS_GOOD
from yatzy.advice.reason import Reason
from yatzy.game import Position
from yatzy.game.feats import needed_to_win
from yatzy.strategy.analysis.goals import SHOWS, chance_of, saves_more
from yatzy.strategy.analysis.outlook import Explanation
from yatzy.strategy.analysis.reasons import entries, holds
from yatzy.strategy.analysis.reasons.entries import Prices
from yatzy.strategy.analysis.reasons.last_field import for_the_last_field

_DECIDED = 0.1  # a chance to win this near to 0 or 1


class Race(NamedTuple):
    """The chance of winning after the better move and after the worse."""

    better: float
    worse: float
    field: str  # that the better move's hopes rest on


def for_a_tie(
    position: Position, better: Explanation, worse: Explanation, prices: Prices, race: Race | None
) -> list[Reason]:
    """The reasons for two moves that are as good as each other."""
    if race and worse.worth - better.worth >= 1:
        if race.better > 1 - _DECIDED:
            return [Reason("safest")]
        return [Reason("last_hope" if race.better < _DECIDED else "as_good_to_win")]
    is_hold = better.option.keep is not None and worse.option.keep is not None
    if is_hold and not holds.has_a_point(position, worse.option.keep or ()):
        return for_points(position, better, worse, prices)  # nobody needs to hear of that one
    is_odd = better.option.field and not better.points and saves_more(better, worse)
    return [*[Reason("scratch_to_save")] * bool(is_odd), Reason("as_good")]


def for_points(
    position: Position, better: Explanation, worse: Explanation, prices: Prices
) -> list[Reason]:
    if position.sheet.open_count == 1 and not better.option.field:
        found = for_the_last_field(position, better)
    elif better.option.field and worse.option.field:
        found = entries.between_entries(position, better, worse, prices)
    elif better.option.field:
        found = entries.for_entering(position, better, worse, prices)
    elif worse.option.field:
        found = entries.for_throwing(position, better, worse, prices)
    else:
        found = holds.between_holds(position, better, worse)
    return found or [Reason("more_in_all", points=max(1, better.worth - worse.worth))]


def for_the_win(
    position: Position, better: Explanation, worse: Explanation, prices: Prices, race: Race
) -> list[Reason]:
    is_hold, chance = better.option.field is None, Reason("win_chance", chance=race.better)
    if not is_hold and race.better > 1 - 1e-9:
        return [Reason("wins")]
    if is_hold and (needed := needed_to_win(position)):
        thrown = [*set(range(len(position.dice))) - better.option.positions(position)]
        how = Reason("throw_one_again", points=position.dice[thrown[0]])
        return [Reason("need", points=needed), how if len(thrown) == 1 else chance]
    if better.worth - worse.worth >= AS_GOOD:
        # The points teach the same, and hold in the next game too.
        said = for_points(position, better, worse, prices)
        if race.better - race.worse < SHOWS:
            return said
        if not said[-1].point.startswith("nearly"):
            return [*said, chance]
    if race.better - race.worse < SHOWS / 2 and race.better < 2 * race.worse:
        return [Reason("nearly_as_good_move")]
    if is_hold and chance_of(better, race.field, 1) >= SHOWS * 2:
        chance = Reason("win_goal", race.field, race.better)
    elif not is_hold and worse.option.field:
        chance = Reason("win_by_keeping", worse.option.field, race.better)
    return [chance, Reason("or_else" if worse.option.field else "otherwise", chance=race.worse)]
