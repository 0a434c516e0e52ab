"""What the program remembers between runs, apart from the games."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from yatzy.folders import settings_folder
from yatzy.game import LEVELS
from yatzy.game.names import MAX_PLAYERS
from yatzy.rules import RULESET_IDS, RuleSet, house_rules, ruleset

T = TypeVar("T")

THEMES = ("system", "light", "dark")
TEXT_SIZES = (100, 125, 150, 175, 200)
PACES = {"slow": 1600, "normal": 950, "fast": 450, "instant": 0}  # milliseconds a move
COACH_LIMITS = (0, 1, 2, 5, 10)  # points; 0 is off


class _Setting(Generic[T]):
    """One remembered value. Whatever is missing or unusable in the file reads as the default."""

    def __init__(self, default: T, valid: Callable[[Any], bool] = lambda value: True) -> None:
        self._default, self._valid = default, valid

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        value = settings.read(self._name)
        usable = isinstance(value, type(self._default)) and self._valid(value)
        return value if usable else self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        if value != self.__get__(settings, Settings) or self._name in settings.unsaved:
            settings.write(self._name, value)


def _are_seats(seats: list[Any]) -> bool:
    return len(seats) <= MAX_PLAYERS and all(
        isinstance(seat, list)
        and len(seat) == 2
        and isinstance(seat[0], str)
        and seat[1] in (None, *LEVELS)
        for seat in seats
    )


class Settings(QObject):
    """The player's preferences, kept as JSON values in an INI file."""

    changed = Signal(str)  # the setting's name

    language = _Setting("")  # "" follows the system
    theme = _Setting("system", THEMES.__contains__)
    text_size = _Setting(100, TEXT_SIZES.__contains__)
    reduce_motion = _Setting(False)
    pace = _Setting("normal", PACES.__contains__)
    coach_limit = _Setting(0, COACH_LIMITS.__contains__)
    win_chances = _Setting(False)
    take_back = _Setting(False)
    rules_id = _Setting("", RULESET_IDS.__contains__)  # "" until the first game
    seats: _Setting[list[list[Any]]] = _Setting([], _are_seats)  # [name, level] each
    geometry = _Setting("")
    _house_rules: _Setting[dict[str, Any]] = _Setting({})

    def __init__(self, this_run: dict[str, object] | None = None) -> None:
        """`this_run` holds values that count for now but are not remembered."""
        super().__init__()
        self._values = dict(this_run or {})
        self.unsaved = set(self._values)  # choosing one of these remembers it after all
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
        self._house_rules = self._house_rules | {rules.id: house_rules(rules)}

    # Values are JSON, because an INI file alone forgets their types.
    def read(self, name: str) -> Any:
        if name not in self._values:
            try:
                self._values[name] = json.loads(str(self._file.value(name.lstrip("_"))))
            except ValueError:
                self._values[name] = None
        return self._values[name]

    def write(self, name: str, value: object) -> None:
        self._values[name] = value
        self.unsaved.discard(name)
        self._file.setValue(name.lstrip("_"), json.dumps(value, ensure_ascii=False))
        self._file.sync()
        self.changed.emit(name)
