"""The window's only access to the stored games and players."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import Match
from yatzy.game.face import Face
from yatzy.game.player import Roster
from yatzy.model.library.backup_schedule import BackupSchedule
from yatzy.model.library.job import Job
from yatzy.model.library.trophy_search import TrophySearch
from yatzy.rules import RuleSet
from yatzy.storage.backup.automatic import Loss
from yatzy.storage.bulk_import import import_files, read_game
from yatzy.storage.database import refuse_own_file
from yatzy.storage.errors import Trouble
from yatzy.storage.merging import Arrival
from yatzy.storage.practice import Played
from yatzy.storage.snapshot import Report
from yatzy.storage.store import Store

if TYPE_CHECKING:  # backups and the export are imported on first use, which saves the start 15 ms
    from yatzy.storage.backup.people import Pair

_RETRY_MS = 2000


class GameLibrary(QObject):
    """Stores, lists and deletes games. It signals trouble with the disk, and keeps trying."""

    status_changed = Signal()  # `trouble`, `warning` or `loss`
    games_added = Signal()  # many at once, from files or a backup
    restored = Signal(object)  # the backup's settings
    copied = Signal()  # another window took the running match another way
    deleted = Signal(str)  # the match's id
    players_changed = Signal(object)  # the new name for each old one, after a merge too

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._additions = 0  # restores and imports that are under way
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry)
        self._store = store = Store(folder, self._report)
        self._roster: Roster | None = None
        self._table: object = None  # the match and the names that were stored last
        # The store calls `_report` whatever it was asked, so these need no wrapping.
        self.prepare, self.load, self.accept_loss = store.prepare, store.load, store.accept_loss
        self.history, self.unfinished = store.history, store.unfinished
        self.attempts, self.first_attempt = store.attempts, store.first_attempt
        self.unreviewed, self.set_given_away = store.unreviewed, store.set_given_away
        self.known_names, self.automatic_backups = store.known_names, store.backups.all
        self.statistics, self.practice, self.rest = store.statistics, store.practice, store.rest
        self.standings, self.series, self.trophies = store.standings, store.series, store.trophies
        self.stored_sheets = store.sheets
        self.read_game = partial(read_game, folder)
        self.refuse_own_file = partial(refuse_own_file, folder)
        self.trophy_search = TrophySearch(store.trophies, self)
        self.games_added.connect(self.trophy_search.start)
        self.schedule = BackupSchedule(store.backups, self)
        for signal in (self.games_added, self.deleted, self.players_changed):
            signal.connect(self.schedule.note_new_history)

    @property
    def trouble(self) -> Trouble | None:
        """Why games cannot be stored or read just now."""
        return self._store.trouble

    @property
    def warning(self) -> Trouble | None:
        """The trouble to show. A lock held by our own restore or import is left out."""
        return None if self._additions and self.trouble is Trouble.LOCKED else self.trouble

    @property
    def loss(self) -> Loss | None:
        """What happened to the stored games, until `accept_loss`."""
        return self._store.loss

    @property
    def waiting(self) -> tuple[Match, ...]:
        """The matches that could not be stored yet."""
        return self._store.waiting

    @property
    def waiting_answers(self) -> int:
        return len(self._store.unsaved.answers)

    @property
    def roster(self) -> Roster:
        """The players, cached because every redraw asks for their faces."""
        if self._roster is None:
            self._roster = self._store.roster()
        return self._roster

    def reread_roster(self) -> Roster:
        self._roster = None
        return self.roster

    def faces_of(self, match: Match, source: Match | None = None) -> tuple[Face, ...]:
        """In a position taken from the match `source`, its computers keep their portraits."""
        seated = source or match
        levels = dict(zip(seated.game.players, seated.levels, strict=True))
        return self.roster.faces(match.game.players, [*map(levels.get, match.game.players)])

    def save(self, match: Match) -> Match:
        """Store the match, and return the one to play on with."""
        kept = self._store.save(match)
        self._note_change(kept)
        if kept.id != match.id:
            self.copied.emit()
        return kept

    def import_match(self, match: Match) -> tuple[Arrival, Match]:
        """Take in a match from a file: what became of it, and its latest state here."""
        arrival, latest = self._store.import_match(match)
        self._note_change(latest)
        return arrival, latest

    def delete(self, id: str) -> bool:
        """Whether the match is gone now. If not, `trouble` says why."""
        if gone := self._store.delete(id):
            self._roster = None
            self.deleted.emit(id)
        return gone

    def add_answer(self, name: str, rules: RuleSet, answer: Played) -> None:
        self.practice.add_answers(name, rules, [answer])
        self._roster = None
        self.schedule.note_new_history()

    def rename_player(self, id: str, name: str) -> bool:
        """See `Store.rename_player`."""
        return self._change_players(partial(self._store.rename_player, id, name))

    def separate_player(self, id: str) -> bool:
        """See `Store.separate_player`."""
        return self._change_players(partial(self._store.separate_player, id))

    def edit_player(self, name: str, table: Sequence[str] = (), **choices: Any) -> bool:
        """See `Store.edit_player`."""
        return self._change_players(partial(self._store.edit_player, name, table, **choices))

    def choose_face(self, name: str, face: Face, people: Sequence[str]) -> None:
        """Set a player's face. Anybody among `people` who has that colour gets the old one."""
        faces = dict(zip(people, self.roster.faces(people), strict=True))
        for other, theirs in faces.items():
            if other != name and theirs.colour == face.colour:
                self.edit_player(other, people, colour=faces[name].colour)
        self.edit_player(name, people, **face._asdict())

    def give_faces(self, colours: Mapping[str, int]) -> None:
        """Give a face to each player who came from version 2 without one."""
        if any(None in (row.colour, row.portrait) for row in self.roster.rows.values()):
            self._store.give_faces(colours)
            self._roster = None

    def export_csv(
        self,
        path: Path,
        words: Mapping[str, str],
        rules_name: Callable[[RuleSet], str],
        separator: str,
    ) -> Job:
        from yatzy.storage.csv_export import export_csv

        self.retry()
        work = partial(export_csv, self._store.folder, path, words, rules_name)
        return self._job(partial(work, unsaved=self._store.unsaved.copy(), separator=separator))

    def back_up(self, path: Path, settings: Mapping[str, Any]) -> Job:
        """Its result is a `BackedUp`."""
        from yatzy.storage.backup.making import back_up

        self.retry()
        return self._job(
            partial(back_up, self._store.folder, path, settings, unsaved=self._store.unsaved.copy())
        )

    def preview(self, path: Path) -> Job:
        """Its result is the `Changes` that `restore` would make."""
        from yatzy.storage.backup.restoring import preview

        self.retry()
        return self._job(partial(preview, self._store.folder, path), adds_games=True)

    def restore(self, path: Path, joined: "Collection[Pair]" = ()) -> Job:
        """Its result is the `Changes` made."""
        from yatzy.storage.backup.restoring import restore

        job = self._adding(partial(restore, self._store.folder, path, joined=joined))
        job.succeeded.connect(lambda changes: self.restored.emit(changes.settings))
        job.succeeded.connect(lambda: self.accept_loss())
        return job

    def import_files(self, paths: Sequence[Path]) -> Job:
        """Its result is an `Imported`."""
        return self._adding(partial(import_files, self._store.folder, paths))

    def retry(self) -> None:
        self._store.retry()

    def close(self) -> None:
        for job in self.findChildren(Job):
            job.cancel()
        self.trophy_search.stop()
        self._store.close()
        self._retry.stop()
        self.schedule.close()

    def _job(self, work: Callable[[Report], object], adds_games: bool = False) -> Job:
        return Job(self, work, self._store.examine, adds_games)

    def _adding(self, work: Callable[[Report], object]) -> Job:
        self.retry()  # what waits to be stored is merged with, too
        self._additions += 1
        before, job = self.reread_roster(), self._job(work, adds_games=True)
        job.ended.connect(partial(self._note_additions, before))
        return job

    def _note_additions(self, before: Roster) -> None:
        self.retry()  # a move made meanwhile found the database locked
        self._additions -= 1
        self.status_changed.emit()
        self.players_changed.emit(before.new_names(self.reread_roster()))
        self.games_added.emit()

    def _change_players(self, change: Callable[[], bool]) -> bool:
        before = self.reread_roster()
        if done := change():
            self.players_changed.emit(before.new_names(self.reread_roster()))
        return done

    def _note_change(self, match: Match) -> None:
        if match.game.moves and self._table != (table := (match.id, match.game.players)):
            self._table, self._roster = table, None
        if match.game.is_over:
            self.schedule.note_new_history()
        else:
            self.schedule.note_move()

    def _report(self) -> None:
        self._roster = None
        if self.trouble in (None, Trouble.NEWER):
            self._retry.stop()
        elif not self._retry.isActive():
            self._retry.start()
        self.status_changed.emit()
