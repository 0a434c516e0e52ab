"""The model of the start page: who plays under which rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from random import Random

from PySide6.QtCore import QObject, Signal

from yatzy.game import Game, Mark, Match, Mode
from yatzy.game.face import Face
from yatzy.game.names import (
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    BadName,
    checked_names,
    name_key,
    tidy_name,
)
from yatzy.game.rivals import rival_name
from yatzy.game.roll_off import roll_off
from yatzy.game.series import Plan, Series
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.library.sheet_library import SheetLibrary
from yatzy.model.play.fair_game import FairGame
from yatzy.model.play.ladder import suited_level
from yatzy.model.settings import Seat, Settings, renamed
from yatzy.rules import RULESET_IDS, Dice, RuleSet, ruleset

_FIXED_SEATS = 2  # always shown, taken or not


class GameSetup(QObject):
    """Holds the seats and the rules chosen for the next game, checks them and makes the match."""

    changed = Signal()
    name_refused = Signal(int, object)  # the index into `seats`, and the BadName
    rolled_off = Signal(str)  # the name of who begins
    match_ready = Signal(object)
    resume_wanted = Signal(str)  # the id of today's unfinished attempt, or of a series' game
    daily_already_played = Signal(object, object)  # the Attempt, and a match to play it again

    def __init__(
        self,
        settings: Settings,
        library: GameLibrary,
        sheets: SheetLibrary,
        first_rules: str,
        seed: int | None,
    ) -> None:
        super().__init__()
        self._settings, self._library, self._seed = settings, library, seed
        self.seats = self._remembered_seats()
        self.mode = Mode.ORDINARY  # what `start` begins
        self.rules_id = settings.rules_id or first_rules  # built in, as the game of the day needs
        self.sheet_id = "" if "rules_id" in settings.for_this_run else settings.sheet_id
        self.given_rules: RuleSet | None = None  # by the command line, until others are chosen
        self._sheets = sheets
        self.fair = FairGame(library)
        self.known: list[str] = []  # the people of earlier games, the latest to play first
        self.rolled: dict[int, Dice] = {}  # by index, from a roll-off until the seats change
        self.day: date | None = None  # of a game on the score pad, if that is not today
        self.plan: Plan | None = None  # of the series that the next game begins
        settings.changed.connect(self._follow_setting)
        library.players_changed.connect(self.follow_names)

    @property
    def rules(self) -> RuleSet:
        """The next game's rules: the chosen own sheet if playable, or else the built-in one."""
        own = self.given_rules or self._sheets.playable(self.sheet_id)
        return own or self._settings.rules(self.rules_id)

    @property
    def can_add_seat(self) -> bool:
        return len(self.seats) < MAX_PLAYERS

    @property
    def has_room(self) -> bool:
        return self.can_add_seat or not all(seat.is_taken for seat in self.seats)

    @property
    def names(self) -> list[str]:
        """For each seat the name under which it would play, or "" if it is empty."""
        names = ["" if seat.level else tidy_name(seat.name) for seat in self.seats]
        for index, seat in enumerate(self.seats):
            if seat.level:
                names[index] = rival_name(seat.level, names)
        return names

    @property
    def faces(self) -> dict[int, Face]:
        """The face of each seat that would take part, by index."""
        table = self._table(self.mode)
        names, levels = [s.name for s in table.values()], [s.level for s in table.values()]
        return dict(zip(table, self._library.roster.faces(names, levels), strict=True))

    @property
    def favours(self) -> dict[int, tuple[int, bool]]:
        """The head start of each seat that would take part, and whether it has a helper."""
        table = self._table(self.mode)
        seats = list(table.values())
        points, helpers = self.fair.head_starts(seats, self.rules), self.fair.helpers(seats)
        return {index: (points[place], place in helpers) for place, index in enumerate(table)}

    @property
    def daily_player(self) -> str:
        """Who would play the game of the day; "" while no person has a usable name."""
        name = next((seat.name for seat in self._table(Mode.DAILY).values()), "")
        return name if len(name) <= MAX_NAME_LENGTH else ""

    def can_remove_seat(self, index: int) -> bool:
        return len(self.seats) > _FIXED_SEATS or self.seats[index].is_taken

    def read_players(self) -> None:
        self._library.reread_roster()
        self.known = self._library.known_names()
        self.changed.emit()

    def names_to_offer(self) -> list[str]:
        """The people of earlier games who have no seat yet."""
        seated = set(map(name_key, self.names))
        return [name for name in self.known if name_key(name) not in seated]

    def choose_mode(self, mode: Mode) -> None:
        self.mode, self.day = mode, None
        self.changed.emit()

    def choose_rules(self, id: str) -> None:
        """A built-in rule set or a kept sheet. The choice is remembered."""
        self.given_rules = None
        self.sheet_id = self._settings.sheet_id = "" if id in RULESET_IDS else id
        if not self.sheet_id:
            self.rules_id = self._settings.rules_id = id
        self.changed.emit()

    def choose_plan(self, plan: Plan | None) -> None:
        self.plan = plan
        self.changed.emit()

    def choose_day(self, day: date) -> None:
        self.day = min(day, date.today())
        self.changed.emit()

    def set_seat(self, index: int, seat: Seat) -> None:
        self._reseat([*self.seats[:index], seat, *self.seats[index + 1 :]])

    def seat(self, seat: Seat) -> int:
        """Seat a player in the first empty place, or else in a new one. Returns its index."""
        empty = (index for index, each in enumerate(self.seats) if not each.is_taken)
        index = next(empty, min(len(self.seats), MAX_PLAYERS - 1))
        if self.has_room:
            self.set_seat(index, seat)
        return index

    def add_seat(self) -> None:
        if self.can_add_seat:
            self._reseat([*self.seats, Seat()])

    def add_computer(self) -> None:
        """Seat a computer in the last empty place, which leaves the first for a person."""
        if self.seats[-1].is_taken and self.can_add_seat:
            self.add_seat()
        empty = [index for index, each in enumerate(self.seats) if not each.is_taken]
        if empty:
            first = next(filter(None, (tidy_name(seat.name) for seat in self.seats)), "")
            self.set_seat(empty[-1], Seat("", suited_level(self._library, first)))

    def remove_seat(self, index: int) -> None:
        self._reseat(_filled_up([*self.seats[:index], *self.seats[index + 1 :]]))

    def swap_seats(self, one: int, other: int) -> None:
        seats = list(self.seats)
        seats[one], seats[other] = seats[other], seats[one]
        self._reseat(seats)

    def roll_off(self) -> None:
        """Everybody throws two dice, and they sit from the highest sum down."""
        taken = [seat for seat in self.seats if seat.is_taken]
        throws = sorted(
            zip(roll_off(len(taken), Random()), taken, strict=True), key=lambda t: -sum(t[0])
        )
        self.seats = _filled_up([seat for _, seat in throws])
        self.rolled = {index: dice for index, (dice, _) in enumerate(throws)}
        self.changed.emit()
        self.rolled_off.emit(next(iter(self._table(self.mode).values())).name)

    def make_fair(
        self, seats: Sequence[Seat], head_starts: Sequence[int], helpers: set[int]
    ) -> None:
        self.fair.choose(seats, self.rules, head_starts, helpers)
        self.changed.emit()

    def follow_names(self, names: Mapping[str, str]) -> None:
        """The seats, as typed and as remembered, take the new name for each old one."""
        self.seats = renamed(self.seats, names)
        self._settings.follow_names(names)
        self.read_players()

    def start(self, mode: Mode | None = None) -> None:
        """Begin a game in this mode, or else the chosen one. The choice lasts for one game."""
        mode, day = mode or self.mode, self.day
        if not (seats := self.checked_seats(mode)):
            return
        self._remember()
        self.rolled = {}
        self.choose_mode(Mode.ORDINARY)
        if mode is Mode.DAILY:
            self.start_daily(seats[0].name)
        else:
            self.start_with(seats, mode, day)

    def start_with(
        self,
        seats: list[Seat],
        mode: Mode = Mode.ORDINARY,
        day: date | None = None,
        rules: RuleSet | None = None,
    ) -> None:
        """Start with other seats than those typed, and remember nothing."""
        rules = rules or self.rules
        names, head_starts = [seat.name for seat in seats], self.fair.head_starts(seats, rules)
        match = Match.new(
            Game.new(rules, names, head_start=head_starts),
            levels=[seat.level for seat in seats],
            seed=self._seed,
            take_back=self._settings.take_back,
            pad=mode.has_real_dice,
            helpers=self.fair.helpers(seats),
        )
        if self.plan:
            match = replace(match, series=Series(match.id, plan=self.plan))
            self.choose_plan(None)
        self.match_ready.emit(match.dated(day) if day and mode.has_real_dice else match)

    def start_daily(self, name: str, day: date | None = None, rules_id: str = "") -> None:
        """Only the first attempt counts, so one that is under way is resumed."""
        day = day or date.today()
        match = Match.of_the_day(ruleset(rules_id or self.rules_id), name, day)
        match = match.marked(Mark.LATE) if day < date.today() else match
        first = self._library.first_attempt(day, match.game.rules, name)
        if first is None:
            self.match_ready.emit(match)
        elif first.summary and first.total is None:
            self.resume_wanted.emit(first.id)
        else:
            self.daily_already_played.emit(first, match)

    def checked_seats(self, mode: Mode | None = None) -> list[Seat]:
        """The seats that take part; none if a name is refused, which is signalled."""
        table = self._table(mode or self.mode)
        try:
            checked_names([seat.name for seat in table.values()] or [""])
        except BadName as error:
            people = [index for index, seat in enumerate(self.seats) if not seat.level]
            self.name_refused.emit((list(table) or people or [0])[error.seat], error)
            return []
        return list(table.values())

    def _table(self, mode: Mode) -> dict[int, Seat]:
        """The seats that would take part, by index and with the names that they would have."""
        taken = [
            (index, Seat(name, seat.level))
            for index, (seat, name) in enumerate(zip(self.seats, self.names, strict=True))
            if seat.is_taken and (mode.has_computers or not seat.level)
        ]
        return dict(taken[:1] if mode is Mode.DAILY else taken)

    def _reseat(self, seats: list[Seat]) -> None:
        if seats != self.seats:
            self.seats, self.rolled = seats, {}
            self.changed.emit()

    def _follow_setting(self, name: str) -> None:
        """A restored backup may bring seats and rules. Names that have been typed stay."""
        if name == "seats" and not any(seat.is_taken for seat in self.seats):
            self.seats = self._remembered_seats()
        elif name == "rules_id":
            self.rules_id = self._settings.rules_id or self.rules_id
        elif name == "sheet_id":
            self.sheet_id = self._settings.sheet_id
        self.changed.emit()

    def _remembered_seats(self) -> list[Seat]:
        return _filled_up([Seat("" if level else n, level) for n, level in self._settings.seats])

    def _remember(self) -> None:
        settings = self._settings
        settings.remember_seats(self.seats)
        if self.rules_id != settings.rules_id:  # the command line's rules are for this run only
            settings.rules_id = self.rules_id


def _filled_up(seats: list[Seat]) -> list[Seat]:
    return seats + [Seat()] * (_FIXED_SEATS - len(seats))
