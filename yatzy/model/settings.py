"""What the program remembers between runs, apart from the games."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from yatzy.folders import settings_folder
from yatzy.game import LEVELS
from yatzy.game.names import MAX_PLAYERS, name_key, new_name, tidy_name
from yatzy.rules import RULESET_IDS, RuleSet, house_rules, ruleset

T = TypeVar("T")

THEMES = ("system", "light", "dark")
TEXT_SIZES = (100, 125, 150, 175, 200)
PACES = {"slow": 1600, "normal": 950, "fast": 450, "instant": 0}  # milliseconds a move
VOLUMES = (25, 50, 75, 100)  # percent
COACH_LIMITS = (0, 1, 2, 5, 10)  # points; 0 is off


class Seat(NamedTuple):
    """A name as it was typed, and a computer's level or None for a person."""

    name: str = ""
    level: str | None = None

    @property
    def is_taken(self) -> bool:
        return bool(tidy_name(self.name) or self.level)


def renamed(seats: Sequence[Seat], names: Mapping[str, str]) -> list[Seat]:
    """The seats under their new names. If two players were merged, one seat is emptied."""
    news = [None if seat.level else new_name(seat.name, names) for seat in seats]
    taken = {name_key(seat.name) for seat, new in zip(seats, news, strict=True) if not new}
    return [
        Seat("" if name_key(new) in taken else new) if new else seat
        for seat, new in zip(seats, news, strict=True)
    ]


class _Setting(Generic[T]):
    """One remembered value. Whatever is missing or unusable in the file reads as the default."""

    def __init__(self, default: T, valid: Callable[[Any], bool] = lambda value: True) -> None:
        self._default, self._valid = default, valid

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        value = settings.read(self._name)
        return value if self.accepts(value) else self._default

    def accepts(self, value: Any) -> bool:
        return isinstance(value, type(self._default)) and self._valid(value)

    def __set__(self, settings: "Settings", value: T) -> None:
        if value != self.__get__(settings, Settings) or self._name in settings.for_this_run:
            settings.write(self._name, value)


def _are_seats(seats: list[Any]) -> bool:
    return len(seats) <= MAX_PLAYERS and all(
        isinstance(seat, list)
        and len(seat) == 2
        and isinstance(seat[0], str)
        and seat[1] in (None, *LEVELS)
        for seat in seats
    )


def _are_texts(values: list[Any]) -> bool:
    return all(isinstance(value, str) for value in values)


def _are_numbers(values: dict[str, Any]) -> bool:
    return all(type(value) is int and value >= 0 for value in values.values())


class Settings(QObject):
    """The player's preferences, kept as JSON values in an INI file."""

    changed = Signal(str)  # the setting's name

    language = _Setting("")  # "" follows the system
    theme = _Setting("system", THEMES.__contains__)
    text_size = _Setting(100, TEXT_SIZES.__contains__)
    reduce_motion = _Setting(False)
    pace = _Setting("normal", PACES.__contains__)
    coach_limit = _Setting(0, COACH_LIMITS.__contains__)
    coach_asks_first = _Setting(False)
    help_explained = _Setting(False)  # the player has been told what help means for high scores
    win_chances = _Setting(False)
    muted = _Setting(False)
    volume = _Setting(75, range(101).__contains__)
    sort_dice = _Setting(False)
    take_back = _Setting(False)
    rules_id = _Setting("", RULESET_IDS.__contains__)  # "" until one is chosen or played
    sheet_id = _Setting("")  # of the own sheet that is chosen in its place, if one is
    seats: _Setting[list[list[Any]]] = _Setting([], _are_seats)  # [name, level] each
    geometry = _Setting("")
    _house_rules: _Setting[dict[str, Any]] = _Setting({})
    # Version 2 kept these here. They are only read, to move them to the players and the matches.
    player_colours: _Setting[dict[str, int]] = _Setting({}, _are_numbers)  # by name key
    uncoached: _Setting[list[str]] = _Setting([], _are_texts)  # "match id:seat"

    def __init__(self, this_run: dict[str, object] | None = None) -> None:
        """`this_run` holds values that count for now but are not remembered."""
        super().__init__()
        self._values = dict(this_run or {})
        self.for_this_run = set(self._values)  # choosing one of these remembers it after all
        self.system_reduces_motion = False
        path = settings_folder() / "settings.ini"
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)

    @property
    def animates(self) -> bool:
        return not (self.reduce_motion or self.system_reduces_motion)

    def rules(self, rules_id: str) -> RuleSet:
        """A rule set with the house rules last chosen for it."""
        try:
            return ruleset(rules_id, **self._house_rules.get(rules_id, {}))
        except (TypeError, ValueError):
            return ruleset(rules_id)

    def remember_house_rules(self, rules: RuleSet) -> None:
        """Store one rule set's house rules, and keep what another window stored for others."""
        if house_rules(rules) != house_rules(self.rules(rules.id)):
            stored = self._stored("_house_rules")
            others = stored if isinstance(stored, dict) else {}
            self.write("_house_rules", others | {rules.id: house_rules(rules)})

    def remember_seats(self, seats: Sequence[Seat]) -> None:
        self.seats = [[seat.name.strip(), seat.level] for seat in seats if seat.is_taken]

    def follow_names(self, names: Mapping[str, str]) -> None:
        """The remembered seats take the new name for each old one."""
        self.remember_seats(renamed([Seat(*seat) for seat in self.seats], names))

    def export(self) -> dict[str, Any]:
        """What the player has chosen and another computer can use, as JSON values."""
        stored = {name: self._stored(name) for name in _portable()}
        return {n.lstrip("_"): v for n, v in stored.items() if _portable()[n].accepts(v)}

    def merge(self, values: Mapping[str, Any]) -> None:
        """Take over another computer's `export`. What has been chosen here stays."""
        if self._stored("rules_id"):  # their own sheet would take its place
            values = {name: value for name, value in values.items() if name != "sheet_id"}
        for name, setting in _portable().items():
            theirs, ours = values.get(name.lstrip("_")), self._stored(name)
            if not setting.accepts(theirs):
                continue
            if not setting.accepts(ours):
                self.write(name, theirs)
            elif isinstance(theirs, dict) and theirs | ours != ours:
                self.write(name, theirs | ours)

    def read(self, name: str) -> Any:
        if name not in self._values:
            self._values[name] = self._stored(name)
        return self._values[name]

    def _stored(self, name: str) -> Any:
        """Values are JSON, because an INI file alone forgets their types."""
        self._file.sync()  # reads what another window has written
        try:
            return json.loads(str(self._file.value(name.lstrip("_"))))
        except ValueError:
            return None

    def write(self, name: str, value: object) -> None:
        self._values[name] = value
        self.for_this_run.discard(name)
        self._file.setValue(name.lstrip("_"), json.dumps(value, ensure_ascii=False))
        self._file.sync()
        self.changed.emit(name)


def _portable() -> dict[str, _Setting[Any]]:
    """Every setting but the window's place, which suits one screen only."""
    found = vars(Settings).items()
    return {n: each for n, each in found if isinstance(each, _Setting) and n != "geometry"}
