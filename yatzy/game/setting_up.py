"""A position from the few facts that decide a move: filled fields, sums, dice and throw."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from yatzy.game.position import Position, put
from yatzy.game.sheet import Sheet
from yatzy.game.typed_dice import BadDice, parse_dice
from yatzy.rules import RuleSet

Impossibility = Literal["order", "upper_sum", "total", "saved", "full", "turn", "throw"]


class Impossible(ValueError):
    """Facts that no game can lead to. `below` and `above` are the nearest numbers that could be."""

    def __init__(
        self, fault: Impossibility, seat: int, given: int, possible: Collection[int] = ()
    ) -> None:
        super().__init__(f"{fault} cannot be {given} in seat {seat}")
        self.fault, self.seat, self.given = fault, seat, given
        self.below = max((each for each in possible if each < given), default=None)
        self.above = min((each for each in possible if each > given), default=None)
        self.least = min(possible, default=0)


@dataclass(frozen=True)
class SheetFacts:
    """What is said of one player's sheet. A sum that is None follows from `usual`."""

    known: Sheet  # the entries that were really made; the other filled fields are only ticked
    filled: frozenset[str] = frozenset()
    upper_sum: int | None = None
    total: int | None = None
    saved: int = 0  # throws that are left to spend
    has_yatzy: bool = False  # whether the Yatzy field scored, where further Yatzys count

    @property
    def usual(self) -> Sheet:
        """A likely sheet: the known entries, and par or a middling score in each ticked field."""
        fields = self.known.rules.fields
        cells = tuple(self._values(field)[0] if field in self.filled else None for field in fields)
        sheet = replace(self.known, cells=cells)
        return sheet if sheet.yatzys else replace(sheet, extras=frozenset())

    def toggled(self, field: str) -> Self:
        """With a field ticked or opened. Under a forced order the others keep in step."""
        rules, filled, known = self.known.rules, self.filled ^ {field}, self.known
        if rules.forced_order:
            filled = frozenset(rules.fields[: rules.fields.index(field) + (field in filled)])
        for opened in self.filled - filled:
            known = known.with_entry(opened, None)
        return replace(self, known=known, filled=filled)

    def played_to(self, sheet: Sheet, saved: int) -> "SheetFacts":
        """The facts after play led to this sheet: new entries count as known, and sums follow."""
        known, entries = self.known, sheet.entries
        for field in entries.keys() - self.filled:
            known = known.with_entry(field, entries[field], field in sheet.extras)
        upper_sum = None if self.upper_sum is None else sheet.upper_sum
        total = None if self.total is None else sheet.total
        return SheetFacts(known, frozenset(entries), upper_sum, total, saved, bool(sheet.yatzys))

    def sheet(self, seat: int = 0) -> Sheet:
        """Entries that add up, with as many known ones as can stay. Impossible if none do."""
        usual, rules = self.usual, self.known.rules
        if self.upper_sum is None and self.total is None:
            return usual
        uppers = self._ways(rules.upper_fields)
        if self.upper_sum is not None:
            if self.upper_sum not in uppers:
                raise Impossible("upper_sum", seat, self.upper_sum, uppers)
            uppers = {self.upper_sum: uppers[self.upper_sum]}
        if self.total is None:
            (way,) = uppers.values()
            return replace(usual, cells=way.cells + usual.cells[len(way.cells) :])
        lowers, rests = self._ways(rules.lower_fields), set()
        for extras in self._extras():
            for upper in sorted(uppers, key=lambda each: abs(each - usual.upper_sum)):
                rest = usual.head_start + upper + rules.bonus_for(upper)
                rest += rules.extra_yatzy * len(extras)
                if lower := lowers.get(self.total - rest):
                    return replace(usual, cells=uppers[upper].cells + lower.cells, extras=extras)
                rests.add(rest)
        raise Impossible("total", seat, self.total, {a + b for a in rests for b in lowers})

    def ticked_on(self, sheet: Sheet) -> frozenset[str]:
        """The fields whose entries on that sheet are made up."""
        others = sheet.entries.items() - self.known.entries.items()
        return frozenset(field for field, _ in others) | (sheet.extras - self.known.extras)

    def _values(self, field: str) -> tuple[int, ...]:
        """What a filled field may hold, the likeliest first."""
        rules = self.known.rules
        values = rules.possible_points(field)
        likeliest: float = values[len(values) // 2]
        if rules.is_yatzy(field):
            likeliest = 0
            if rules.extra_yatzy:
                values = tuple(each for each in values if bool(each) == self.has_yatzy) or values
        elif rules.field(field).face and rules.has_bonus:
            likeliest = rules.par(field)
        likeliest = self.known.entries.get(field, likeliest)
        return tuple(sorted(values, key=lambda each: abs(each - likeliest)))

    def _ways(self, fields: Iterable[str]) -> dict[int, "_Way"]:
        known = self.known.entries
        return _ways(
            tuple((self._values(f) if f in self.filled else (None,), f in known) for f in fields)
        )

    def _extras(self) -> list[frozenset[str]]:
        """For each number of further Yatzys, fields that took them. The known ones come first."""
        rules = self.known.rules
        if not (rules.extra_yatzy and self.usual.yatzys):
            return [frozenset()]
        others = [field for field in rules.fields if field in self.filled - {rules.yatzy}]
        others.sort(key=lambda field: (field not in self.known.extras, field in self.known.entries))
        return [self.known.extras, *(frozenset(others[:n]) for n in range(len(others) + 1))]


@dataclass(frozen=True)
class Facts:
    """What is said of a position under rules with one column."""

    rules: RuleSet
    sheets: tuple[SheetFacts, ...]
    dice: str = ""  # as typed; blank before the first throw
    throw: int = 1  # that the dice lie after
    current: int = 0
    left: frozenset[int] = frozenset()

    @classmethod
    def blank(cls, rules: RuleSet) -> Self:
        return cls(rules, (SheetFacts(Sheet.blank(rules)),))

    @classmethod
    def of(cls, position: Position) -> Self:
        """The facts that lead back to a position, all of whose entries are known."""
        blanks = (replace(Sheet.blank(position.rules), head_start=n) for n in position.head_starts)
        return cls(position.rules, tuple(map(SheetFacts, blanks))).played_to(position)

    def played_to(self, position: Position) -> Self:
        """The facts after moves that led from their position to this one."""
        seats = zip(self.sheets, position.sheets, position.saved_throws, strict=True)
        return replace(
            self,
            sheets=tuple(facts.played_to(sheet, saved) for facts, sheet, saved in seats),
            dice="".join(map(str, position.dice)),
            throw=max(1, position.throws_made),
            current=position.current,
            left=position.left,
        )

    def with_sheet(self, seat: int, sheet: SheetFacts) -> Self:
        return replace(self, sheets=put(self.sheets, seat, sheet))

    def with_rival(self) -> Self:
        """Add a rival who has filled the same fields as the player to move."""
        rival = SheetFacts(Sheet.blank(self.rules), self.sheets[self.current].filled)
        return replace(self, sheets=(*self.sheets, rival))

    def with_die(self, face: int) -> Self:
        """With one more die typed. After a whole throw, or a slip, it begins a new one."""
        begun = ""
        try:
            parse_dice(self.dice, self.rules.dice_count)
        except BadDice as error:
            begun = self.dice if error.fault == "few" else ""
        return replace(self, dice=f"{begun}{face}")

    def alone(self) -> Self:
        """Remove the rivals, and the total, which matters only against them."""
        own = replace(self.sheets[self.current], total=None)
        return replace(self, sheets=(own,), current=0, left=frozenset())

    def most_saved(self, seat: int) -> int:
        return self.rules.most_saved(len(self.sheets[seat].filled))

    def position(self) -> Position:
        """The position. Impossible if no game leads to it, or else BadDice for wrong dice."""
        rules, turns = self.rules, len(self.sheets[self.current].filled)
        sheets = [facts.sheet(seat) for seat, facts in enumerate(self.sheets)]
        if turns == len(rules.fields):
            raise Impossible("full", self.current, turns)
        throws = range(1, rules.throws + self.most_saved(self.current) + 1)
        if self.throw not in throws:
            raise Impossible("throw", self.current, self.throw, throws)
        for seat, facts in enumerate(self.sheets):
            if rules.forced_order and facts.filled != set(rules.fields[: len(facts.filled)]):
                raise Impossible("order", seat, len(facts.filled))
            spent = max(0, self.throw - rules.throws) if seat == self.current else 0
            if facts.saved not in (saved := range(self.most_saved(seat) - spent + 1)):
                raise Impossible("saved", seat, facts.saved, saved)
            if seat not in self.left and len(facts.filled) not in (turns, turns + 1):
                raise Impossible("turn", seat, len(facts.filled), (turns, turns + 1))
        return self._with_dice(self._between_turns(sheets))

    def sketch(self) -> Position:
        """As much of the position as can be shown, however impossible it is."""
        sheets = []
        for facts in self.sheets:
            try:
                sheets.append(facts.sheet())
            except Impossible:
                sheets.append(facts.usual)
        position = self._between_turns(sheets)
        try:
            return position if position.is_over else self._with_dice(position)
        except BadDice:
            return position

    def _between_turns(self, sheets: list[Sheet]) -> Position:
        """The position without dice. Its starter is the first who has already played this round."""
        seats = [*range(self.current + 1, len(sheets)), *range(self.current)]
        own = sheets[self.current].open_count
        ahead = (seat for seat in seats if seat not in self.left and sheets[seat].open_count < own)
        saved = tuple(facts.saved for facts in self.sheets)
        starter = next(ahead, self.current)
        return Position(self.rules, tuple(sheets), saved, starter, self.left, self.current)

    def _with_dice(self, position: Position) -> Position:
        if not self.dice.strip():
            return position
        dice = parse_dice(self.dice, self.rules.dice_count)
        return replace(position, dice=dice, throws_made=self.throw)


class _Way(NamedTuple):
    changes: int  # of known entries
    cells: tuple[int | None, ...]


@lru_cache(maxsize=32)
def _ways(fields: tuple[tuple[tuple[int | None, ...], bool], ...]) -> dict[int, _Way]:
    """For each sum, a way to make it. A field has its values, and whether the first is known."""
    ways = {0: _Way(0, ())}
    for values, is_known in fields:
        before, ways = ways, {}
        for so_far, way in before.items():
            for value in values:
                sum_, changes = so_far + (value or 0), way.changes
                changes += is_known and value != values[0]
                if sum_ not in ways or changes < ways[sum_].changes:
                    ways[sum_] = _Way(changes, (*way.cells, value))
    return ways
