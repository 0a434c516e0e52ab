"""The model of the sheet editor."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game.record.rules import USUAL_THRESHOLDS
from yatzy.model.library import sheet_edits as edits
from yatzy.model.library.sheet_library import SheetLibrary
from yatzy.model.play.game_setup import GameSetup
from yatzy.model.settings import Settings
from yatzy.rules import FACES, OWN, RULESET_IDS, Field, RuleSet, house_rules, ruleset
from yatzy.rules.limits import MAX_LOWER_FIELDS, MAX_SHEET_NAME, RulesFault
from yatzy.storage.sheets import new_id


class News(NamedTuple):
    """What the last change took away or brought about. A change with news can be undone."""

    switched_off: tuple[edits.Option, ...] = ()
    removed: Field | None = None
    deleted: RuleSet | None = None
    was_reset: bool = False
    became_own: bool = False


class _State(NamedTuple):
    rules: RuleSet
    own_id: str  # under which it is kept while it is an own sheet
    origin: RuleSet | None  # the built-in sheet that it can still be, as it was before the edits


class SheetDraft(QObject):
    """The sheet in the editor. Each change is kept at once, also one that makes it unplayable.

    A built-in sheet stays itself as long as house rules can say the changes. With any more it
    becomes an own sheet, and the built-in one is again as it was.
    """

    changed = Signal()
    turned = Signal()  # to another sheet
    chosen = Signal()  # for the next game

    def __init__(
        self,
        sheets: SheetLibrary,
        settings: Settings,
        setup: GameSetup,
        numbered_name: Callable[[int], str],
        key: str = "",
    ) -> None:
        super().__init__()
        self._sheets, self._settings, self._setup = sheets, settings, setup
        self._numbered_name = numbered_name
        self._before: _State | None = None
        self.news = News()
        self.open_line = ""  # the id of the line whose details are shown
        sheets.reread()
        self.show(key or setup.sheet_id)

    @property
    def rules(self) -> RuleSet:
        return self._state.rules

    @property
    def is_own(self) -> bool:
        return self.rules.id == OWN

    @property
    def key(self) -> str:
        """The id of the built-in rule set or of the kept sheet."""
        return self._state.own_id if self.is_own else self.rules.id

    @property
    def own_sheets(self) -> dict[str, RuleSet]:
        return self._sheets.all

    @property
    def fault(self) -> RulesFault | None:
        return edits.fault_of(self.rules)

    @property
    def has_house_rules(self) -> bool:
        return bool(house_rules(self.rules))

    @property
    def can_add(self) -> bool:
        """Whether a field can be added. One too many is allowed, for a swap in either order."""
        return len(self.rules.layout) - len(FACES) <= MAX_LOWER_FIELDS

    @property
    def can_undo(self) -> bool:
        return self._before is not None

    @property
    def suggested_threshold(self) -> int | None:
        """A lower bonus threshold to offer with a forced order, if there is one."""
        rules = self.rules
        eased = replace(rules, bonus_at=USUAL_THRESHOLDS[rules.dice_count]).eased_bonus_at
        return eased if rules.forced_order and rules.has_bonus and rules.bonus_at > eased else None

    def show(self, key: str) -> None:
        """Turn to another sheet, or to the chosen built-in one if there is no such sheet."""
        if key not in RULESET_IDS and (kept := self.own_sheets.get(key)):
            self._state = _State(kept, key, None)
        else:
            rules = self._settings.rules(key if key in RULESET_IDS else self._setup.rules_id)
            self._state = _State(rules, new_id(), rules)
        self.open_line = ""
        self._tell(News())
        self.turned.emit()

    def reread(self) -> None:
        """Read the sheets again, which another window or a restore may have changed."""
        self._sheets.reread()
        now = self.own_sheets.get(self.key) if self.is_own else self._settings.rules(self.key)
        if now == self.rules:
            self.changed.emit()
        else:
            self.show(self.key)

    def toggle(self, line: str) -> None:
        self.open_line = "" if line == self.open_line else line
        self.changed.emit()

    def choose(self) -> None:
        if not self.fault:
            self._setup.choose_rules(self.key)
            self.chosen.emit()

    def copy(self) -> None:
        """Begin an own sheet from the one that is shown."""
        self._sheets.put(id := new_id(), self._as_own(replace(self.rules, name="")))
        self.show(id)

    def rename(self, name: str) -> None:
        """Name the sheet, which makes it an own sheet for good."""
        if origin := self._state.origin:
            self._state = self._state._replace(origin=None)
            self._settings.remember_house_rules(origin)
        self._keep(replace(self.rules, name=name[:MAX_SHEET_NAME]))
        self._tell(News())

    def delete(self) -> None:
        before = self._state
        self._sheets.put(before.own_id, None)
        self.show(self._setup.sheet_id)
        self._tell(News(deleted=before.rules), before)

    def reset(self) -> None:
        """Back to the built-in sheet without house rules."""
        self._apply(plain := ruleset(self.rules.id), News(was_reset=True))
        self._state = self._state._replace(origin=plain)

    def undo(self) -> None:
        if (before := self._before) is not None:
            self._state = before
            self._keep(before.rules)
            self._tell(News())

    def set(self, **values: Any) -> None:
        """Replace attributes of the rule set."""
        self._apply(replace(self.rules, **values))

    def set_dice(self, dice_count: int) -> None:
        self._apply(edits.with_dice(self.rules, dice_count))

    def set_column_count(self, number: int) -> None:
        self.set(columns=(*self.rules.columns, *[1] * number)[:number] if number > 1 else (1,))

    def set_multiplier(self, column: int, multiplier: int) -> None:
        columns = self.rules.columns
        self.set(columns=(*columns[:column], multiplier, *columns[column + 1 :]))

    def remove_bonus(self) -> None:
        self.set(bonus=0, further_steps=())

    def add(self, row: Field, name: str) -> None:
        """Append a field. If its id is taken, it gets a new id and this `name`."""
        if self.can_add:
            self.open_line = id = edits.free_id(self.rules, row.id)
            row = row if id == row.id else replace(row, id=id, name=name)
            self.set(layout=(*self.rules.layout, row))

    def change(self, row: Field) -> None:
        """Replace the field that has this one's id."""
        self._apply(edits.with_row(self.rules, replace(row, name=row.name[:MAX_SHEET_NAME])))

    def remove(self, id: str) -> None:
        layout = tuple(row for row in self.rules.layout if row.id != id)
        self._apply(replace(self.rules, layout=layout), News(removed=self.rules.field(id)))

    def move(self, id: str, steps: int) -> None:
        """Move a field within the lower section: down by `steps` lines, or up if negative."""
        rows, row = list(self.rules.layout), self.rules.field(id)
        place = max(len(FACES), rows.index(row) + steps)
        rows.remove(row)
        rows.insert(place, row)
        self.set(layout=tuple(rows))

    def _apply(self, rules: RuleSet, news: News | None = None) -> None:
        if rules == self.rules:
            return
        before = self._state
        rules, lost = edits.within_options(rules)
        self._keep(rules)
        became_own = self.is_own and before.rules.id != OWN
        news = (news or News())._replace(switched_off=tuple(lost), became_own=became_own)
        self._tell(news, before if any(news) else None)

    def _keep(self, rules: RuleSet) -> None:
        """Store the rules as house rules if possible, and otherwise as an own sheet."""
        _, own_id, origin = self._state
        varied = origin and edits.as_house_rules(rules, ruleset(origin.id))
        self._state = _State(varied or self._as_own(rules), own_id, origin)
        if self.is_own or own_id in self.own_sheets:
            self._sheets.put(own_id, self.rules if self.is_own else None)
        if origin:
            self._settings.remember_house_rules(varied or origin)

    def _as_own(self, rules: RuleSet) -> RuleSet:
        taken = {each.name for each in self.own_sheets.values()}
        free = (name for name in map(self._numbered_name, count(1)) if name not in taken)
        return replace(rules, id=OWN, offers_extra_yatzy=False, name=rules.name or next(free))

    def _tell(self, news: News, before: _State | None = None) -> None:
        self.news, self._before = news, before
        self.changed.emit()
