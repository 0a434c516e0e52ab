"""The model of the start page: who plays under which rules."""

from datetime import date
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Signal

from yatzy.game import Game, Match, Mode
from yatzy.game.names import MAX_PLAYERS, BadName, checked_names, name_key, tidy_name
from yatzy.model.game_library import GameLibrary
from yatzy.model.settings import Settings
from yatzy.rules import RuleSet, ruleset


class Seat(NamedTuple):
    """A name as it was typed, and a computer's level or None for a person."""

    name: str = ""
    level: str | None = None

    @property
    def is_taken(self) -> bool:
        return bool(tidy_name(self.name) or self.level)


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
        self.seats = [Seat(*seat) for seat in settings.seats]
        self.seats += [Seat()] * (2 - len(self.seats))
        self.rules_id = settings.rules_id or first_rules
        settings.changed.connect(self.changed)

    @property
    def rules(self) -> RuleSet:
        return self._settings.rules(self.rules_id)

    @property
    def can_add_seat(self) -> bool:
        return len(self.seats) < MAX_PLAYERS

    def choose_rules(self, rules_id: str) -> None:
        self.rules_id = rules_id
        self.changed.emit()

    def set_seat(self, index: int, seat: Seat) -> None:
        self.seats[index] = seat
        self.changed.emit()

    def add_seat(self, level: str | None = None) -> None:
        if self.can_add_seat:
            self.seats.append(Seat("", level))
            self.changed.emit()

    def add_computer(self) -> None:
        """Into the last seat if that is empty, so that "a name, a click, Enter" makes a game."""
        if self.seats[-1] == Seat():
            self.seats.pop()
        self.add_seat("medium")

    def start(self, mode: Mode = Mode.ORDINARY) -> None:
        seats = self._checked_seats(mode)
        if seats is None:
            return
        self._remember()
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
        people = [index for index, seat in enumerate(self.seats) if not seat.level]
        everybody = list(range(len(self.seats)))
        taken = [i for i in (everybody if mode.has_computers else people) if self.seats[i].is_taken]
        if mode is Mode.DAILY:
            taken = taken[:1]
        names = [self.seats[index].name for index in taken]
        for place, name in enumerate(names):
            names[place] = tidy_name(name) or _unused_computer_name(names)
        try:
            tidied = checked_names(names or [""])
        except BadName as error:
            self.name_refused.emit((taken or people or everybody)[error.seat], error)
            return None
        return [Seat(name, self.seats[i].level) for name, i in zip(tidied, taken, strict=True)]

    def _remember(self) -> None:
        settings = self._settings
        settings.seats = [[seat.name.strip(), seat.level] for seat in self.seats if seat.is_taken]
        if self.rules_id != settings.rules_id:  # the command line's rules are for this run only
            settings.rules_id = self.rules_id


def _unused_computer_name(names: list[str]) -> str:
    plain = QCoreApplication.translate("", "Computer")
    numbered = (f"{plain} {number}".removesuffix(" 1") for number in count(1))
    return next(name for name in numbered if name_key(name) not in map(name_key, names))
