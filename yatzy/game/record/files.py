"""Reading and writing records (`.yatzy`) and sheets (`.yatzy-sheet`)."""

import os
import reprlib
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedRandom
from pathlib import Path

from yatzy.game.game import Game
from yatzy.game.match import Match
from yatzy.game.record.errors import Cause, RecordError, malformed
from yatzy.game.record.format import decode, encode
from yatzy.game.record.rules import decode_sheet, encode_sheet
from yatzy.rules import RuleSet

SUFFIX = ".yatzy"
SHEET_SUFFIX = ".yatzy-sheet"
MAX_BYTES = 1_000_000
DRAFTS = ".yatzy-*.tmp"  # the names of files that are still being written

AnyPath = str | os.PathLike[str]


def write_record(game: Game | Match, path: AnyPath) -> None:
    """Write a bare game or a match, wholly or not at all.

    OSError if the file cannot be written; RecordError if it could not be read back.
    """
    if not isinstance(game, Game | Match):
        raise TypeError(f"expected a Game or a Match to write, not {reprlib.repr(game)}")
    data = _within_limit(encode(game))
    if decode(data).game != (game if isinstance(game, Game) else game.game):
        raise malformed("a record cannot hold how this game began")
    with replacing(path) as file:
        file.write(data)


def read_record(path: AnyPath) -> Game:
    """The file's game, replayed through the rules. RecordError names what is wrong with it."""
    return read_match(path).game


def read_match(path: AnyPath) -> Match:
    """The file's match, as it was written. A bare game gets a match around it."""
    return decode(_read(path))


def read_sheet(path: AnyPath) -> RuleSet:
    """The rules in a sheet file. RecordError names what is wrong with it."""
    return decode_sheet(_read(path))


def write_sheet(rules: RuleSet, path: AnyPath) -> None:
    """Write any rule set as a sheet file, wholly or not at all."""
    with replacing(path) as file:
        file.write(encode_sheet(rules))


def _read(path: AnyPath) -> bytes:
    path = _checked(path)
    if "\0" in str(path):  # a name that no file can have
        raise RecordError(Cause.MISSING, f"there is no file {str(path)!r}")
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # a pipe would keep us waiting
            raise RecordError(Cause.UNREADABLE, f"{path} is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError(Cause.MISSING, f"there is no file {path}") from None
    except OSError as error:
        raise RecordError(Cause.UNREADABLE, f"{path} cannot be read: {error.strerror}") from None
    return _within_limit(data)


@contextmanager
def replacing(path: AnyPath) -> Iterator[BufferedRandom]:
    """A file that takes the place of `path` once it is complete and on the disk."""
    target = Path(os.path.realpath(_checked(path)))  # a link stays a link
    draft = target.parent / DRAFTS.replace("*", os.urandom(6).hex())
    try:
        with draft.open("x+b") as file:
            with suppress(OSError):  # a private file stays private
                draft.chmod(stat.S_IMODE(target.stat().st_mode) | stat.S_IWUSR)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and error.errno and error.filename in (None, str(draft)):
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        raise
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Make new names in a folder outlast a power cut, where the system offers that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _checked(path: AnyPath) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"expected a path, as a text or a Path, not {reprlib.repr(path)}")
    return Path(path)


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise RecordError(Cause.TOO_LARGE, "the file is too large: the limit is 1 MB")
    return data
