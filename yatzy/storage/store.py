"""Saves, loads and lists matches. A failure of the disk is reported and never stops play."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from datetime import date
from functools import partial, wraps
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Concatenate, ParamSpec, TypeVar

from yatzy.game import Match
from yatzy.game.names import checked_names, name_key
from yatzy.game.player import Roster
from yatzy.rules import RuleSet
from yatzy.storage.backup.automatic import AutomaticBackups, Loss, LossKind
from yatzy.storage.daily import Attempt, first_attempts, stored_attempts
from yatzy.storage.database import Database
from yatzy.storage.errors import StorageError, Trouble
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.merging import Arrival, Merge, merge
from yatzy.storage.migration import give_faces
from yatzy.storage.players import edit, known_names, rename, roster_of, separate
from yatzy.storage.practice import PracticeLog
from yatzy.storage.reviews import set_given_away, unreviewed
from yatzy.storage.schema import STEPS, is_sound
from yatzy.storage.series import StoredSeries
from yatzy.storage.sheets import StoredSheets
from yatzy.storage.standings import Standings
from yatzy.storage.statistics import Statistics
from yatzy.storage.summary import Summary, list_summaries
from yatzy.storage.trophies import Trophies
from yatzy.storage.unsaved import Unsaved

T = TypeVar("T")
P = ParamSpec("P")


def _operation(method: Callable[Concatenate[Store, P], T]) -> Callable[Concatenate[Store, P], T]:
    """Call the store's `on_news` after the method, if there is news and no operation around it."""

    @wraps(method)
    def run(store: Store, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if store._in_operation:
            return method(store, *args, **kwargs)
        before = store.trouble, store.loss
        store._in_operation = True
        try:
            result = method(store, *args, **kwargs)
        finally:
            store._in_operation = False
            if store._resting:
                store._database.close()
        if (store.trouble, store.loss) != before:
            store._on_news()
        return result

    return run


class Store:
    """Saves, loads and lists the matches in one folder, for use by one thread.

    No method raises or waits because of the disk, a lock or damage. What cannot be written stays
    in `unsaved`, what cannot be read comes back empty, and `trouble` says why. `on_news` is called
    after each operation that changed `trouble` or `loss`.
    """

    def __init__(self, folder: Path, on_news: Callable[[], object] = lambda: None) -> None:
        self.folder = folder
        self.trouble: Trouble | None = None  # stands until a write or a retry succeeds
        self.set_aside: Path | None = None  # where a damaged database was last moved to
        self.loss: Loss | None = None  # the last one, until `accept_loss`
        self.backups = AutomaticBackups(folder)
        self._database = Database(folder)
        self.unsaved = Unsaved()
        self._pending = self.unsaved.matches
        self._running: Match | None = None  # last saved or opened; a new database starts with it
        self._rows = MatchRows()
        self.statistics = Statistics(self._read)
        self.standings = Standings(self._read)
        self.practice = PracticeLog(self._read, self._change, self.unsaved.answers)
        self.series = StoredSeries(self._read, self._pending.values)
        self.sheets = StoredSheets(self._read, self._change, self.unsaved.sheets)
        self.trophies = Trophies(
            self._read, self._change, self.statistics.days_played, self.series.won
        )
        self._on_news = on_news
        self._is_first_use = True
        self._in_operation = False
        self._resting = 0

    @property
    def waiting(self) -> tuple[Match, ...]:
        return tuple(self._pending.values())

    @_operation
    def prepare(self, opened: Match | None = None) -> None:
        """Do now what would slow the first move down, and find out whether saving works."""
        if opened is not None and opened.game.moves:
            self._running = opened
        self._write()

    @_operation
    def save(self, match: Match) -> Match:
        """Store a match that has a move in it, and return the match to play on with.

        That is a copy under a new id if another window took the match another way.
        """
        if not match.game.moves:
            return match
        merged = self._merge_and_write(match, from_file=False)
        self._running = merged.latest
        return merged.match

    @_operation
    def import_match(self, match: Match) -> tuple[Arrival, Match]:
        """Take in a match from a file: what became of it, and its latest state here."""
        merged = self._merge_and_write(match, from_file=True)
        return merged.arrival, merged.latest

    @_operation
    def retry(self) -> bool:
        """Catch up with what is unsaved; whether all is well now. Free while all is well."""
        is_well = not (self.trouble or self.unsaved or self._database.is_gone)
        return is_well or self._write() is not None

    def examine(self) -> None:
        """Read the whole database, and set it aside if it is damaged."""

        def check(connection: Connection) -> None:
            if not is_sound(connection, STEPS):
                raise StorageError(Trouble.DAMAGED)

        self._read(check, None)

    @_operation
    def accept_loss(self) -> None:
        """The player has restored a backup, or wants none."""
        self.loss = None
        self.backups.withdraw_offer()

    @_operation
    def load(self, id: str) -> Match | None:
        """None if the match is gone or cannot be read."""
        return self._pending.get(id) or self._read(partial(self._rows.find, id=id), None)

    @_operation
    def delete(self, id: str) -> bool:
        """Whether the match is gone now. If not, `trouble` says why."""
        if self._running is not None and self._running.id == id:
            self._running = None

        def remove(connection: Connection) -> None:
            self._rows.remove(connection, id)
            connection.execute("INSERT OR IGNORE INTO deleted VALUES (?)", [id])

        if self._change(remove):
            return True
        pending = self._pending.pop(id, None)
        if pending is None:
            return False
        if self.load(id) is None:  # it was never saved
            return True
        self._pending[id] = pending
        return False

    @_operation
    def unfinished(self, offset: int = 0, limit: int | None = None) -> list[Summary]:
        """The unfinished games, the last played first."""
        return self._listed(False, offset, limit)

    @_operation
    def history(self, offset: int = 0, limit: int | None = None) -> list[Summary]:
        """The finished games, the last played first."""
        return self._listed(True, offset, limit)

    @_operation
    def unreviewed(self, rules: RuleSet, player: str, limit: int = -1) -> list[str]:
        """The ids of finished games that wait for `set_given_away`, the last played first."""
        return self._read(partial(unreviewed, rules=rules, player=player, limit=limit), [])

    @_operation
    def set_given_away(
        self, id: str, per_seat: Sequence[float | None], costs: Sequence[Mapping[str, float]] = ()
    ) -> bool:
        """Keep a review's result until the game changes; whether it could be written.

        An empty `per_seat` says that the game cannot be reviewed.
        """
        return self._change(partial(set_given_away, id=id, per_seat=per_seat, costs=costs))

    def roster(self) -> Roster:
        return self._read(roster_of, Roster())

    def known_names(self) -> list[str]:
        """Every person in a stored game, the latest to play first."""
        return self._read(known_names, [])

    def rename_player(self, id: str, name: str) -> bool:
        """Rename a person everywhere, or merge them into the one who has that name.

        Whether it was done; if not, `trouble` says why. BadName if the name is empty or too long.
        """
        (name,) = checked_names([name])
        return self._change_player(id, partial(rename, id=id, name=name))

    def separate_player(self, id: str) -> bool:
        """Undo the merge of this id. Whether it was done; if not, `trouble` says why."""
        return self._change_player(id, partial(separate, id=id))

    def edit_player(self, name: str, table: Sequence[str], **choices: Any) -> bool:
        """See `players.edit`. Whether it was done; if not, `trouble` says why."""
        return self._change(partial(edit, name=name, table=table, **choices))

    def give_faces(self, colours: Mapping[str, int]) -> bool:
        """See `migration.give_faces`. Whether it was done."""
        return self._change(partial(give_faces, colours=colours))

    @_operation
    def attempts(self, day: date | None = None) -> list[Attempt]:
        """The first attempts at one day's game, or at every day's with the latest first."""
        stored: list[Attempt] = self._read(partial(stored_attempts, day=day), [])
        return first_attempts(stored, (m for m in self.waiting if day in (None, m.day)))

    def first_attempt(self, day: date, rules: RuleSet, name: str) -> Attempt | None:
        """The attempt that counts, finished or not."""
        for attempt in self.attempts(day):
            if attempt.rules == rules and name_key(attempt.name) == name_key(name):
                return attempt
        return None

    @_operation
    def rest(self, resting: bool) -> None:
        """Keep the file closed between operations, until each such call has been revoked.

        A file dialog looks into the files that it lists, which drops SQLite's locks on them.
        """
        self._resting += 1 if resting else -1

    @_operation
    def close(self) -> None:
        """Try once more to save, and let go of the file. Later use opens it again."""
        self.retry()
        self._database.close()

    @_operation
    def _change_player(self, id: str, change: Callable[[Connection], object]) -> bool:
        if done := self._change(lambda db: id in roster_of(db) and change(db)):
            self._running = self._running and self.load(self._running.id)
        return done

    def _listed(self, finished: bool, offset: int, limit: int | None) -> list[Summary]:
        def page(connection: Connection | None) -> list[Summary]:
            waiting = [m for m in reversed(self.waiting) if m.game.is_over == finished]
            waiting.sort(key=lambda match: match.played, reverse=True)
            if not finished:  # whatever the clock says
                waiting.sort(key=lambda match: match is not self._running)
            first = [Summary.of(match) for match in waiting[offset:][:limit]]
            if connection is None:
                return first
            skipped = max(0, offset - len(waiting))
            room = None if limit is None else limit - len(first)
            return first + list_summaries(connection, finished, self._pending, skipped, room)

        return self._read(page, []) or page(None)

    def _merge_and_write(self, match: Match, from_file: bool) -> Merge:
        merged = merge(match, self.load, from_file)
        if not merged.changed:
            return merged
        self._pending[merged.latest.id] = merged.latest
        # Under the lock it is merged again: another window may have written since we looked.
        final = (self._write() or {}).get(merged.latest.id)
        return merged if final is None or final.match.id == merged.latest.id else final

    def _write(
        self, change: Callable[[Connection], object] | None = None
    ) -> dict[str, Merge] | None:
        """Write what is pending, then the change. What became of each match; None on trouble."""

        def write_all(connection: Connection) -> dict[str, Merge]:
            merges = self.unsaved.write(connection, self._rows)
            if change is not None:
                change(connection)
            return merges

        merges = self._recovering(lambda: self._database.write(write_all), None)
        if merges is not None:
            self.unsaved.clear()
            self.trouble = None
        return merges

    @_operation
    def _change(self, change: Callable[[Connection], object]) -> bool:
        return self._write(change) is not None

    @_operation
    def _read(self, ask: Callable[[Connection], T], default: T) -> T:
        return self._recovering(lambda: self._database.read(ask, default), default)

    def _recovering(self, use: Callable[[], T], default: T) -> T:
        try:
            try:
                self._look_for_loss()
                return use()
            except StorageError as error:
                if error.trouble is not Trouble.DAMAGED:
                    raise
            self._replace_damaged_database()
            return use()
        except StorageError as error:
            self.trouble = error.trouble
            return default

    def _replace_damaged_database(self) -> None:
        was_emptied = self._database.is_emptied()
        try:
            moved_to = self._database.set_aside()
        except StorageError as error:
            raise StorageError(Trouble.DAMAGED) from error
        if moved_to is not None:
            self.set_aside = moved_to
            kind = LossKind.EMPTIED if was_emptied else LossKind.DAMAGED
            self.loss = Loss(kind, self.backups.offer_latest(), bool(self._running), moved_to)
        self._save_running_again()

    def _look_for_loss(self) -> None:
        if self._is_first_use:
            self._is_first_use = False
            if offered := self.backups.on_offer():
                self.loss = Loss(LossKind.EARLIER, offered)
            elif not self._database.exists and self.backups.all():
                self.loss = Loss(LossKind.GONE, self.backups.offer_latest())
        if self._database.is_gone:
            if (copy := self._database.let_go()) is not None:
                with closing(copy):
                    self.backups.make(date.today(), copy)
            self.loss = Loss(LossKind.GONE, self.backups.offer_latest(), bool(self._running))
            self._save_running_again()

    def _save_running_again(self) -> None:
        if (running := self._running) is not None:
            self._pending.setdefault(running.id, running)
            self._running = None  # so that damage met while writing it ends here
            self._write()
            self._running = running
