"""The model of the start page: who plays under which rules."""

from collections.abc import Mapping
from datetime import date
from itertools import chain, count

from PySide6.QtCore import QObject, Signal

from yatzy.game import Game, Match, Mode
from yatzy.game.names import MAX_PLAYERS, BadName, checked_names, name_key, tidy_name
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.settings import Seat, Settings, renamed
from yatzy.rules import RuleSet, ruleset

# By level, for computers that are given no name. They read the same in every language.
_COMPUTER_NAMES = {
    "easy": ("Pip", "Bobo", "Fizz"),
    "medium": ("Rollo", "Kubi", "Tumbo"),
    "expert": ("Vega", "Orion", "Sirius"),
    "champion": ("Zenit", "Ultra", "Goliat"),
}
_FIXED_SEATS = 2  # always shown, taken or not


class GameSetup(QObject):
    """Holds the seats and the rules chosen for the next game, checks them and makes the match."""

    changed = Signal()
    name_refused = Signal(int, object)  # the index into `seats`, and the BadName
    match_ready = Signal(object)
    resume_wanted = Signal(str)  # the id of today's unfinished attempt
    daily_already_played = Signal(object, object)  # the Attempt, and a match to play it again

    def __init__(
        self, settings: Settings, library: GameLibrary, first_rules: str, seed: int | None
    ) -> None:
        super().__init__()
        self._settings, self._library, self._seed = settings, library, seed
        self.seats = self._remembered_seats()
        self.mode = Mode.ORDINARY  # what `start` begins
        self.rules_id = settings.rules_id or first_rules
        settings.changed.connect(self._follow_setting)
        library.players_changed.connect(self.follow_names)

    @property
    def rules(self) -> RuleSet:
        return self._settings.rules(self.rules_id)

    @property
    def can_add_seat(self) -> bool:
        return len(self.seats) < MAX_PLAYERS

    @property
    def can_remove_seat(self) -> bool:
        return len(self.seats) > _FIXED_SEATS

    @property
    def names(self) -> list[str]:
        """For each seat the name under which it would play, or "" if it is empty."""
        names = [tidy_name(seat.name) for seat in self.seats]
        for index, seat in enumerate(self.seats):
            if seat.level and not names[index]:
                names[index] = _unused_computer_name(seat.level, names)
        return names

    @property
    def daily_player(self) -> str:
        """Who would play the game of the day; "" while no person is named."""
        return next((self.names[index] for index in self.playing(Mode.DAILY)), "")

    def playing(self, mode: Mode) -> list[int]:
        """The indices of the seats that would take part."""
        taken = [
            index
            for index, seat in enumerate(self.seats)
            if seat.is_taken and (mode.has_computers or not seat.level)
        ]
        return taken[:1] if mode is Mode.DAILY else taken

    def names_to_offer(self) -> list[str]:
        """The people of earlier games who have no seat yet."""
        seated = set(map(name_key, self.names))
        return [name for name in self._library.known_names() if name_key(name) not in seated]

    def choose_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()

    def choose_rules(self, rules_id: str) -> None:
        self.rules_id = rules_id
        self.changed.emit()

    def set_seat(self, index: int, seat: Seat) -> None:
        if seat != self.seats[index]:
            self.seats[index] = seat
            self.changed.emit()

    def add_seat(self, level: str | None = None) -> None:
        if self.can_add_seat:
            self.seats.append(Seat("", level))
            self.changed.emit()

    def remove_seat(self, index: int) -> None:
        if self.can_remove_seat:
            del self.seats[index]
            self.changed.emit()

    def follow_names(self, names: Mapping[str, str]) -> None:
        """The seats, as typed and as remembered, take the new name for each old one."""
        self.seats = renamed(self.seats, names)
        self._settings.follow_names(names)
        self.changed.emit()

    def add_computer(self) -> None:
        """Into the last seat if that is empty, so that "a name, a click, Enter" makes a game."""
        if self.seats[-1] == Seat():
            self.seats.pop()
        self.add_seat("medium")

    def start(self, mode: Mode | None = None) -> None:
        """Begin a game in this mode, or else the chosen one. The choice lasts for one game."""
        mode = mode or self.mode
        seats = self._checked_seats(mode)
        if seats is None:
            return
        self._remember()
        self.choose_mode(Mode.ORDINARY)
        if mode is Mode.DAILY:
            self._start_daily(seats[0].name)
        else:
            self.start_with(seats, mode)

    def start_with(self, seats: list[Seat], mode: Mode = Mode.ORDINARY) -> None:
        """Start with other seats than those typed, and remember nothing."""
        match = Match.new(
            Game.new(self.rules, [seat.name for seat in seats]),
            levels=[seat.level for seat in seats],
            seed=self._seed,
            take_back=self._settings.take_back,
            pad=mode.has_real_dice,
        )
        self.match_ready.emit(match)

    def _start_daily(self, name: str) -> None:
        """Only the first attempt counts, so one that is under way is resumed."""
        match = Match.of_the_day(ruleset(self.rules_id), name, today := date.today())
        first = self._library.first_attempt(today, match.game.rules, name)
        if first is None:
            self.match_ready.emit(match)
        elif first.summary and first.total is None:
            self.resume_wanted.emit(first.id)
        else:
            self.daily_already_played.emit(first, match)

    def _checked_seats(self, mode: Mode) -> list[Seat] | None:
        """The seats that take part, with tidy names; None if a name is refused."""
        taken, names = self.playing(mode), self.names
        try:
            tidied = checked_names([names[index] for index in taken] or [""])
        except BadName as error:
            people = [index for index, seat in enumerate(self.seats) if not seat.level]
            self.name_refused.emit((taken or people or [0])[error.seat], error)
            return None
        return [Seat(name, self.seats[i].level) for name, i in zip(tidied, taken, strict=True)]

    def _follow_setting(self, name: str) -> None:
        """A restored backup may bring seats and rules. Names that have been typed stay."""
        if name == "seats" and not any(seat.is_taken for seat in self.seats):
            self.seats = self._remembered_seats()
        elif name == "rules_id":
            self.rules_id = self._settings.rules_id or self.rules_id
        self.changed.emit()

    def _remembered_seats(self) -> list[Seat]:
        seats = [Seat(*seat) for seat in self._settings.seats]
        return seats + [Seat()] * (_FIXED_SEATS - len(seats))

    def _remember(self) -> None:
        settings = self._settings
        settings.remember_seats(self.seats)
        if self.rules_id != settings.rules_id:  # the command line's rules are for this run only
            settings.rules_id = self.rules_id


def _unused_computer_name(level: str, names: list[str]) -> str:
    own, used = _COMPUTER_NAMES[level], set(map(name_key, names))
    numbered = (f"{own[0]} {number}" for number in count(2))
    return next(name for name in chain(own, numbered) if name_key(name) not in used)
