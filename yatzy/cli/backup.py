"""`yatzy backup FILE` and `yatzy restore FILE`. Neither needs a display."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from yatzy.folders import data_folder
from yatzy.model.settings import Settings
from yatzy.storage.backup import SUFFIX
from yatzy.storage.backup.automatic import AutomaticBackups
from yatzy.storage.backup.file import is_foreign
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import Changes, preview, restore
from yatzy.storage.database import Database, refuse_own_file
from yatzy.storage.errors import BackupError, StorageError, Trouble, WriteError
from yatzy.storage.merging import Arrival
from yatzy.storage.store import Store

_PURPOSES = {
    "backup": "Write all games, high scores, practice and settings to one file.",
    "restore": "Add a backup's games and settings to those here. No game here is lost.",
}
_TROUBLES = {
    Trouble.LOCKED: "another program has locked the saved games",
    Trouble.DISK_FULL: "the disk is full",
    Trouble.READ_ONLY: "a folder cannot be entered or written to",
    Trouble.NEWER: "the saved games belong to a newer version of Yatzy",
    Trouble.DAMAGED: "the saved games are damaged",
    Trouble.FAILED: "the disk reports a fault",
}


class _NotReplaced(Exception):
    """Refuses to replace a file that may be an only copy. A scheduled backup cannot ask."""


def main(argv: list[str]) -> int:
    """Run the command that `argv` starts with, and return the exit status."""
    command = argv[0]
    parser = argparse.ArgumentParser(prog=f"yatzy {command}", description=_PURPOSES[command])
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup")
    if command == "restore":
        parser.add_argument("--dry-run", action="store_true", help="only say what it would do")
    try:
        path = (arguments := parser.parse_args(argv[1:])).file
        print(
            _back_up(path) if command == "backup" else _restore(path, arguments.dry_run), flush=True
        )
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130
    except (BackupError, WriteError, _NotReplaced, OSError) as error:
        print(f"yatzy {command}: {path}: {error}", file=sys.stderr)
    except StorageError as error:
        print(f"yatzy {command}: {data_folder()}: {_TROUBLES[error.trouble]}", file=sys.stderr)
    else:
        return 0
    return 1


def _back_up(path: Path) -> str:
    if path.is_file():
        _check_replaceable(path)
    with _ProgressLine("Backing up") as progress:
        games, earlier = back_up(data_folder(), path, Settings().export(), progress)
    done = f"Backed up {_games(games)} and the settings to {path}"
    kept = (
        f"The file that it replaces has something that is no longer here. It is kept as {earlier}"
    )
    return f"{done}\n{kept}" if earlier else done


def _check_replaceable(path: Path) -> None:
    refuse_own_file(data_folder(), path)
    if path.suffix != SUFFIX and is_foreign(path):
        raise _NotReplaced("not replaced, since it is no backup; name a new file to write to")
    backups, is_gone = AutomaticBackups(data_folder()), not Database(data_folder()).exists
    if offer := backups.on_offer() or (backups.offer_latest() if is_gone else None):
        raise _NotReplaced(
            f"not replaced, since the saved games have been lost; restore it or {offer.path}, "
            "or name another file"
        )


def _restore(path: Path, dry_run: bool) -> str:
    if not dry_run:
        _set_damaged_games_aside()
    with _ProgressLine("Restoring") as progress:
        changes = (preview if dry_run else restore)(data_folder(), path, progress)
    if not dry_run:
        settings = Settings()
        settings.follow_names(changes.renamed)
        settings.merge(changes.settings)
        AutomaticBackups(data_folder()).withdraw_offer()
    return "\n".join(_told(changes))


def _told(changes: Changes) -> Iterator[str]:
    games = changes.games
    yield (
        f"The backup holds {_games(games.total())}: {games[Arrival.NEW]} new, "
        f"{games[Arrival.CONTINUED]} continued, {games[Arrival.COPY]} kept as copies, "
        f"{games[Arrival.KNOWN]} here already"
    )
    if changes.undeleted:
        yield f"Deleted here, and brought back: {_games(changes.undeleted)}"
    if changes.sheets:
        yield f"Own sheets, added or brought up to date: {changes.sheets}"
    if changes.added:
        yield f"New players: {', '.join(changes.added)}"
    if changes.matched:
        yield f"Taken for the same players as here: {', '.join(changes.matched)}"
    for old, new in changes.renamed.items():
        yield f"New name: {old} becomes {new}"
    for pair in changes.pairs:
        yield f"Two players, unless you merge them in Our table: {' and '.join(pair.names)}"


def _set_damaged_games_aside() -> None:
    with closing(Store(data_folder())) as store:
        store.examine()
    if store.set_aside:
        print(f"The saved games were damaged. They are kept in {store.set_aside}", file=sys.stderr)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


class _ProgressLine:
    """Shows a percentage on a terminal, and wipes it at the end."""

    def __init__(self, title: str) -> None:
        self._title = title

    def __enter__(self) -> "_ProgressLine":
        return self

    def __call__(self, done: int, total: int) -> None:
        self._show(f"{self._title}: {100 * done // max(1, total)} %")

    def __exit__(self, *error: object) -> None:
        self._show("")

    def _show(self, text: str) -> None:
        if sys.stderr is not None and sys.stderr.isatty():
            print(f"{text:20}", end="\r", file=sys.stderr, flush=True)
