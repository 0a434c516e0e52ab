"""The desktop entry, icons, AppStream data and file type of a Linux desktop."""

import os
import re
from pathlib import Path
from string import Template

from yatzy import folders
from yatzy.desktop import APP_ID, ICON_SIZES, system

ENTRY = f"applications/{APP_ID}.desktop"
COPIES = {
    f"metainfo/{APP_ID}.metainfo.xml": "desktop/metainfo.xml",
    f"mime/packages/{APP_ID}.xml": "desktop/file-type.xml",
    f"icons/hicolor/scalable/apps/{APP_ID}.svg": "icons/yatzy.svg",
    **{f"icons/hicolor/{n}x{n}/apps/{APP_ID}.png": f"icons/yatzy-{n}.png" for n in ICON_SIZES},
}


def is_installed(command: list[str]) -> bool:
    try:
        return f"Exec={exec_line(command)}\n".encode() in (_user_share() / ENTRY).read_bytes()
    except OSError:
        return False


def install(command: list[str]) -> Path:
    share = _user_share()
    write_files(share, command)
    _refresh(share)
    return share / ENTRY


def remove() -> None:
    share = _user_share()
    for name in (ENTRY, *COPIES):
        (share / name).unlink(missing_ok=True)
    _refresh(share)


def write_files(share: Path, command: list[str]) -> None:
    """Fill a `share` folder: the user's, or that of a package."""
    entry = Template(folders.resource("desktop", "entry.desktop.in").read_text(encoding="utf-8"))
    files = {name: folders.resource(source).read_bytes() for name, source in COPIES.items()}
    # Last, so that an entry never stands without its icon.
    files[ENTRY] = entry.substitute(program=_escape(command[0]), exec=exec_line(command)).encode()
    for name, content in files.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_bytes(content)


def exec_line(command: list[str]) -> str:
    """Quoted as the Desktop Entry Specification says, which is not as a shell would."""
    if "%" in command[0] or "=" in command[0]:
        # GLib looks for the program before it undoes "%%", and "=" is not allowed in its name.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return _escape(" ".join(map(_quote, command))).replace("%", "%%") + " %f"


def _quote(word: str) -> str:
    if re.fullmatch(r"[\w./-]+", word):
        return word
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'


def _escape(value: str) -> str:
    if re.search("[\ud800-\udfff]", value):
        raise OSError(f"A menu entry cannot hold a path that is not UTF-8: {value!r}")
    return value.replace("\\", r"\\").replace("\n", r"\n").replace("\t", r"\t")


def _user_share() -> Path:
    folder = Path(os.environ.get("XDG_DATA_HOME", ""))
    return folder if folder.is_absolute() else Path.home() / ".local" / "share"


def _refresh(share: Path) -> None:
    system.run_if_present("update-mime-database", str(share / "mime"))
    system.run_if_present("update-desktop-database", str(share / "applications"))
    if (theme := share / "icons" / "hicolor").is_dir():
        # Desktops read the icons again when their theme's folder is newer than their cache.
        os.utime(theme)
