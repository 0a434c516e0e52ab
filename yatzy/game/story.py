"""What is worth telling about a finished game, and something to each player's credit."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from yatzy.game.game import Game
from yatzy.game.moves import TakeBack, Write
from yatzy.game.sheet import Sheet

_HAIR = 3  # the widest margin of a narrow win
_COMEBACK = 25  # the least deficit that makes one
_MANY_CHANGES = 4
_FINISH = 3  # rounds


class Kind(Enum):
    """What a fact says. A lead is the highest total, held alone, at the end of a round."""

    # Of the story
    LAST_YATZY = auto()  # in the seat's last turn
    HAIR = auto()  # won by `number` points
    COMEBACK = auto()  # the winner was `number` points behind after `round`, in the second half
    LATE_LEAD = auto()  # the winner did not lead before the last round
    BONUS_JUST = auto()  # earned with `number` points to spare: none or one
    BONUS_DECIDED = auto()  # without any bonus, somebody would have beaten the winner
    ALWAYS_AHEAD = auto()
    LEAD_CHANGES = auto()  # `number` times
    MANY_YATZYS = auto()  # `number` on all sheets
    BONUS_NEARLY = auto()  # one point short
    AHEAD_SINCE = auto()  # the winner led after `round` and all that followed
    TOGETHER = auto()  # all sheets scored `number` points
    # To a player's credit
    YATZYS = auto()  # `number` of them
    BONUS = auto()
    NO_SCRATCH = auto()
    HIGHEST_ENTRY = auto()  # `number` points, more than any entry of the others
    BEST_FINISH = auto()  # gained the most in the last three rounds
    LED = auto()  # after `round`, a later one than the first, without winning
    BEST_IN_FIELD = auto()  # more in `field` than everybody else
    FULL_MARKS = auto()  # all that `field` can pay
    ENTRY = auto()  # `number` points in `field`
    TOOK_PART = auto()


# Nothing is told twice: facts of one topic stand for each other.
_TOPICS = {
    **dict.fromkeys((Kind.LAST_YATZY, Kind.MANY_YATZYS), Kind.YATZYS),
    **dict.fromkeys((Kind.BONUS_JUST, Kind.BONUS_DECIDED, Kind.BONUS_NEARLY), Kind.BONUS),
    **dict.fromkeys((Kind.LATE_LEAD, Kind.AHEAD_SINCE), Kind.COMEBACK),
}


class Fact(NamedTuple):
    """One true statement. Its kind says which of the other parts it uses."""

    kind: Kind
    seat: int | None = None
    number: int = 0
    field: str = ""
    round: int = 0

    @property
    def topic(self) -> Kind:
        return _TOPICS.get(self.kind, self.kind)


class Story:
    """The facts of a finished game. Those about rounds are left out where the order is in doubt."""

    def __init__(self, game: Game) -> None:
        self._game, self._order = game, _order_of_entries(game)
        # Those who left took part in the race, but have no total for each of its rounds.
        is_race = self._order and len(game.players) > 1 and not game.left
        self._totals = _totals_by_round(game, self._order) if is_race else {}
        self._leaders = {round: _alone_ahead(totals) for round, totals in self._totals.items()}
        self._ranked = ranking(game)

    def highlights(self) -> list[Fact]:
        """The one or two facts that tell the game best. A solo game may have none."""
        told: dict[Kind, Fact] = {}
        for fact in self.facts():
            if not (told and fact.kind is Kind.TOGETHER):
                told.setdefault(fact.topic, fact)
        return list(told.values())[:2]

    def kind_words(self) -> list[Fact]:
        """A fact for each seat, if possible one that nobody else has. Low places pick first."""
        told = {(fact.topic, fact.seat) for fact in self.highlights()}
        chosen: dict[int, Fact] = {}
        for seat in reversed(self._ranked):
            # A Yatzy is worth telling however many had one.
            taken = {(f.kind, f.field) for f in chosen.values() if f.kind is not Kind.YATZYS}
            credits = [fact for fact in self.credits(seat) if (fact.topic, seat) not in told]
            chosen[seat] = min(credits, key=lambda fact: (fact.kind, fact.field) in taken)
        return [chosen[seat] for seat in sorted(chosen)]

    def facts(self) -> list[Fact]:
        """All that could be told of the game, the most remarkable first."""
        found = [*self._of_the_table(), *self._of_the_win()]
        for seat in self._ranked[: len(self._game.playing)]:
            found += self._of_a_sheet(seat)
        return sorted(found, key=lambda fact: fact.kind.value)

    def credits(self, seat: int) -> Iterator[Fact]:
        """All that could be said for one player, the best first. There is always something."""
        game, sheet = self._game, self._game.sheets[seat]
        others = [each.entries for other, each in enumerate(game.sheets) if other != seat]
        entries = sorted(sheet.entries.items(), key=lambda entry: -entry[1])
        scoring = [(field, points) for field, points in entries if points]
        if count := sheet.yatzys:
            yield Fact(Kind.YATZYS, seat, count)
        if sheet.bonus:
            yield Fact(Kind.BONUS, seat)
        if all(sheet.cells):
            yield Fact(Kind.NO_SCRATCH, seat)
        if others and scoring and all(p < scoring[0][1] for e in others for p in e.values()):
            yield Fact(Kind.HIGHEST_ENTRY, seat, scoring[0][1])
        if before := self._totals.get(len(game.rules.fields) - _FINISH):
            gains = [each.total - total for each, total in zip(game.sheets, before, strict=True)]
            if _alone_ahead(gains) == seat:
                yield Fact(Kind.BEST_FINISH, seat)
        led = [round for round, leader in self._leaders.items() if leader == seat and round > 1]
        if led and seat not in game.winners:
            yield Fact(Kind.LED, seat, round=max(led))
        for field, points in scoring:
            if others and all(each.get(field, 0) < points for each in others):
                yield Fact(Kind.BEST_IN_FIELD, seat, field=field)
        for field, points in scoring:
            if points == game.rules.highest_points(field):
                yield Fact(Kind.FULL_MARKS, seat, field=field)
        for field, points in scoring[:3]:  # a choice, in case another player has the same
            yield Fact(Kind.ENTRY, seat, points, field)
        if not scoring:
            yield Fact(Kind.TOOK_PART, seat)

    def _of_the_table(self) -> Iterator[Fact]:
        sheets = self._game.sheets
        changes = len(list(groupby(s for s in self._leaders.values() if s is not None))) - 1
        if changes >= _MANY_CHANGES:
            yield Fact(Kind.LEAD_CHANGES, number=changes)
        if len(sheets) > 1:
            if sum(bool(sheet.yatzys) for sheet in sheets) > 1:
                yield Fact(Kind.MANY_YATZYS, number=sum(sheet.yatzys for sheet in sheets))
            yield Fact(Kind.TOGETHER, number=sum(sheet.scored for sheet in sheets))

    def _of_the_win(self) -> Iterator[Fact]:
        game, last = self._game, len(self._game.rules.fields)
        if len(game.winners) > 1 or len(game.playing) == 1:
            return
        (seat,) = game.winners
        own, others = game.sheets[seat], [game.sheets[s] for s in game.playing if s != seat]
        if (margin := own.total - max(each.total for each in others)) <= _HAIR:
            yield Fact(Kind.HAIR, seat, margin)
        if any(each.total - each.bonus > own.total - own.bonus for each in others):
            yield Fact(Kind.BONUS_DECIDED, seat)
        if not self._totals:
            return
        behind = {round: max(totals) - totals[seat] for round, totals in self._totals.items()}
        deficit, round = max((points, r) for r, points in behind.items() if r >= last / 2)
        if deficit >= _COMEBACK * max(game.rules.columns):
            yield Fact(Kind.COMEBACK, seat, deficit, round=round)
        if last - 1 in self._leaders and self._leaders[last - 1] != seat:
            yield Fact(Kind.LATE_LEAD, seat)
        if without_lead := [r for r, leader in self._leaders.items() if leader != seat]:
            yield Fact(Kind.AHEAD_SINCE, seat, round=max(without_lead) + 1)
        elif game.setup.position.is_blank:
            yield Fact(Kind.ALWAYS_AHEAD, seat)

    def _of_a_sheet(self, seat: int) -> Iterator[Fact]:
        sheet, order = self._game.sheets[seat], self._order.get(seat)
        last = order[-1] if order else None
        if last and (sheet.entries[last] if sheet.rules.is_yatzy(last) else last in sheet.extras):
            yield Fact(Kind.LAST_YATZY, seat)
        for column in sheet.columns if sheet.rules.has_bonus else ():
            spare = column.upper_sum - min(at for at, points in sheet.rules.bonus_steps if points)
            if spare in (0, 1):
                yield Fact(Kind.BONUS_JUST, seat, spare)
            elif spare == -1:
                yield Fact(Kind.BONUS_NEARLY, seat)


def ranking(game: Game) -> list[int]:
    """All seats in the order of their places, and then those who left."""
    places = game.places
    return sorted(range(len(places)), key=lambda seat: places[seat] or len(places) + 1)


def _alone_ahead(points: list[int]) -> int | None:
    return points.index(max(points)) if points.count(max(points)) == 1 else None


def _totals_by_round(game: Game, order: dict[int, list[str]]) -> dict[int, list[int]]:
    """Each seat's total after each round that ended in this game, or just before it began."""
    sheets, last, totals = list(game.sheets), len(game.rules.fields), {}
    known = min(map(len, order.values()))
    for back in range(min(known + 1, last)):
        if back:
            sheets = [each.with_entry(order[s][-back], None) for s, each in enumerate(sheets)]
        totals[last - back] = [sheet.total for sheet in sheets]
    return dict(sorted(totals.items()))


@lru_cache(maxsize=1)  # it replays the game, and both the trophies and the result ask
def _order_of_entries(game: Game) -> dict[int, list[str]]:
    """The fields that each finisher filled, turn by turn. Empty if the moves do not tell."""
    if len(game.players) > len(game.setup.players):
        return {}  # a latecomer's rounds are not the others'
    order: dict[int, list[str]] = {seat: [] for seat in game.playing}
    for before, after in pairwise(_standing_steps(game)):
        for seat, fields in order.items():
            was, now = before[seat], after[seat]
            if now.open_count < was.open_count:
                if any(before[other].open_count > was.open_count for other in order):
                    return {}  # a round ahead of somebody
                fields += now.entries.keys() - was.entries.keys()
            elif now.open_count > was.open_count and (not fields or fields.pop() in now.entries):
                return {}  # an older entry was erased, and what replaces it is no new turn
    return {} if _may_be_copied(game, order) else order


def _standing_steps(game: Game) -> list[tuple[Sheet, ...]]:
    """The sheets at the start, and after each change that was not taken back."""
    positions = game.positions()
    steps = [next(positions).sheets]
    for move, position in zip(game.moves, positions, strict=True):
        if position.sheets != steps[-1]:
            if isinstance(move, TakeBack):
                steps.pop()
            else:
                steps.append(position.sheets)
    return steps


def _may_be_copied(game: Game, order: dict[int, list[str]]) -> bool:
    """Whether points were written row by row, as from a paper sheet after the game."""
    if game.rules.forced_order or not any(isinstance(move, Write) for move in game.moves):
        return False
    rounds = list(zip(*order.values(), strict=False))
    return 2 * sum(len(set(fields)) == 1 for fields in rounds) >= len(rounds)
