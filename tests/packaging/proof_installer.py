"""Installs, plays, upgrades and removes the Windows program, in a clean Wine prefix.

The tests are the steps of one story and run in this order: python3 packaging/run.py windows trial
"""

import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

import installer
import wine
import yatzy
from tests.desktop.tools import attempt, run, tool, wait_for, x_desktop
from tests.formats import test_upgrade as upgrade
from tests.packaging.built import built
from tests.playing import new_game, random_move
from windows import BUNDLE, SCREENSHOTS
from yatzy.storage.database import FILE_NAME
from yatzy.storage.store import Store

USER = "Søren Łæ 李"
APP_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Yatzy"
PATIENCE = 150  # seconds


class Computer:
    """A Windows with a screen, a keyboard and one user."""

    def __init__(self, prefix):
        self.prefix, self.environment = prefix, prefix.environment
        self.folder = prefix.profile / "AppData/Local/Programs/Yatzy"
        self.program, self.uninstaller = self.folder / "yatzy.exe", self.folder / "uninstall.exe"
        self.data = prefix.profile / "AppData/Local/yatzy"
        self.documents = prefix.profile / "Documents"

    def attempt(self, *command):
        return attempt("wine", *command, env=self.environment, cwd=self.documents)

    def run(self, *command):
        return run("wine", *command, env=self.environment, cwd=self.documents)

    def double_click(self, file, *arguments, **variables):
        """Through the shell, so that the program has no console and no streams."""
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        command = ["wine", "start", "/unix", file, *arguments]
        environment = self.environment | variables
        subprocess.run(command, env=environment, check=True, timeout=PATIENCE, **nowhere)

    def windows(self):
        """The id and title of each window, the oldest first."""
        listed = run(tool("xprop"), "-root", "_NET_CLIENT_LIST", env=self.environment)
        ids = re.findall(r"0x\w+", listed)
        return {each: self._xdotool("getwindowname", each).strip() for each in ids}

    def new_window(self, title, known=()):
        def look():
            shown = self.windows().items()
            return [each for each, text in shown if each not in known and re.search(title, text)]

        return wait_for(look, PATIENCE)[0]

    def wait_until_closed(self, *windows):
        wait_for(lambda: not self.windows().keys() & windows, PATIENCE)

    def press(self, window, *keys):
        self._xdotool("windowactivate", window, "sleep", "0.2", "key", "--delay", "150", *keys)

    def close(self, window):
        """Again if need be: a window that has only just appeared may miss the request."""
        for _ in range(10):
            self.press(window, "alt+F4")
            with suppress(AssertionError):
                return wait_for(lambda: window not in self.windows(), PATIENCE / 10)
        pytest.fail("the window does not close")

    def photograph(self, name):
        """Once the screen has stopped changing, but for a blinking cursor."""
        seen = [self._screen()]
        while len(seen) < 20:
            time.sleep(0.7)
            seen.append(self._screen())
            if len(seen) > 3 and len(set(seen[-4:])) <= 2 and seen[-1] in seen[-3:-1]:
                break
        run(tool("import"), "-window", "root", SCREENSHOTS / f"{name}.png", env=self.environment)

    def registry(self, key):
        """Its values by name, or None. An export can fail while an installer is at work."""
        exported = self.prefix.drive / "key.reg"
        for _ in range(3):
            result = self.attempt("reg", "export", key, r"C:\key.reg", "/y")
            if result.returncode == 0:
                break
            if "Unable to find" in result.stdout + result.stderr:
                return None
        else:
            pytest.fail(f"the registry cannot be read: {result}")
        return dict(re.findall(r'(?m)^"?(.+?)"?="(.*)"$', exported.read_text(encoding="utf-16")))

    def shortcuts(self):
        return list(self.prefix.profile.glob("AppData/Roaming/**/Start Menu/**/Yatzy.lnk"))

    @contextmanager
    def games(self):
        """A copy of the store, since Linux and Wine do not see each other's locks."""
        with tempfile.TemporaryDirectory() as folder:
            for name in (FILE_NAME, f"{FILE_NAME}-wal"):
                if (self.data / name).exists():
                    shutil.copy(self.data / name, folder)
            with closing(Store(Path(folder))) as store:
                yield store

    def finished_games(self):
        with self.games() as store:
            return {summary.id for summary in store.history()}

    def _screen(self):
        command = [tool("import"), "-window", "root", "-depth", "8", "gray:-"]
        return hash(subprocess.check_output(command, env=self.environment))

    def _xdotool(self, *arguments):
        return attempt(tool("xdotool"), *arguments, env=self.environment).stdout


@pytest.fixture(scope="module")
def computer(tmp_path_factory):
    shutil.rmtree(SCREENSHOTS, ignore_errors=True)
    SCREENSHOTS.mkdir()
    with x_desktop(tmp_path_factory.mktemp("desktop"), "-screen", "0", "1366x768x24") as desktop:
        prefix = wine.Prefix(wine.FOLDER / "trial", USER, desktop["DISPLAY"])
        prefix.create()
        with prefix.running():
            yield Computer(prefix)


@pytest.fixture(autouse=True)
def last_look(computer, request):
    """Shows what a failed step left on the screen."""
    failures = request.session.testsfailed
    yield
    if request.session.testsfailed > failures:
        computer.photograph(f"failed-{request.node.name}")


@pytest.fixture
def setup():
    return built("yatzy-{version}-setup.exe")


def files_in(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def test_the_installer_installs_and_starts_the_game(computer, setup):
    computer.double_click(setup)
    wizard = computer.new_window("Yatzy Setup")
    computer.photograph("01-welcome")
    computer.press(wizard, "Return")
    wait_for(lambda: computer.shortcuts() and computer.registry(APP_KEY), PATIENCE)
    computer.photograph("02-installed")
    computer.press(wizard, "Return")
    game = computer.new_window("^Yatzy$")
    computer.photograph("03-start-page")
    computer.close(game)

    assert files_in(computer.folder) == files_in(BUNDLE) | {"uninstall.exe"}
    entry = computer.registry(APP_KEY)
    assert (entry["DisplayName"], entry["DisplayVersion"]) == ("Yatzy", yatzy.__version__)
    assert USER in entry["UninstallString"]
    assert computer.registry(APP_KEY.replace("HKCU", "HKLM")) is None


def test_it_holds_licences_and_version_data_but_no_parts_of_windows(computer):
    names = {Path(name).name.lower() for name in files_in(computer.folder)}
    assert names & {dll.name for dll in wine.DLLS.iterdir()} == set()
    licences = {name.partition("/")[0] for name in files_in(computer.folder / "licences/system")}
    assert {"libffi", "vc14_runtime"} <= licences
    version = "ProductVersion\0" + yatzy.__version__
    assert version.encode("utf-16-le") in computer.program.read_bytes()


def test_it_passes_its_self_test(computer):
    assert "self-test passed on windows" in computer.run(computer.program, "--self-test")


def test_the_start_menu_entry_leads_to_it(computer):
    """Only read: Wine mangles a shortcut's path outside the ANSI code page."""
    (shortcut,) = computer.shortcuts()
    made_by_the_installer = shortcut.read_bytes()
    for part in (USER, "yatzy.exe"):
        assert part.encode("utf-16-le") in made_by_the_installer
    assert "is now in the application menu" in computer.run(computer.program, "--install-launcher")


@pytest.mark.parametrize("argument", ["--help", "--nonsense"])
def test_without_a_console_it_answers_in_a_box(computer, argument):
    computer.double_click(computer.program, argument)
    box = computer.new_window("^Yatzy$")
    computer.photograph(f"04-{argument.strip('-')}")
    computer.press(box, "Return")
    computer.wait_until_closed(box)


def test_a_game_file_opens_and_is_played_out_against_the_computer(computer):
    """Its house rule makes the program start itself as the solver."""
    game = new_game("german", (USER, "Robo"), bonus=40)
    match, rng = yatzy.Match.new(game, levels=[None, "expert"]), random.Random(1)
    while len(match.game.sheets[1].entries) < len(game.rules.fields) - 3:
        match = match.play(random_move(match, rng))
    yatzy.write_record(match, file := computer.documents / "Łódź evening.yatzy")

    # Windows lays the user's file types over the machine's. Wine reads only the machine's.
    for name in (".yatzy", "Yatzy.Game"):
        keys = (rf"{hive}\Software\Classes\{name}" for hive in ("HKCU", "HKLM"))
        computer.run("reg", "copy", *keys, "/s", "/f")
    computer.double_click(file)
    window = computer.new_window("^Yatzy$")
    computer.photograph("05-opened")
    computer.press(window, "space")
    computer.photograph("06-thrown")

    def play_on():
        with computer.games() as store:
            stored = store.load(match.id)
        if stored and stored.game.is_over:
            return True
        if stored and not stored.computer_to_move:
            keys = ["space"] if stored.game.can_throw else ["Down", "Return", "Return"]
            computer.press(window, *keys)
        return time.sleep(0.5)

    wait_for(play_on, PATIENCE)
    computer.photograph("07-result")
    computer.press(window, "ctrl+s")
    dialog = computer.new_window("", known=[window])
    computer.photograph("07-saving")
    computer.press(dialog, "Return")
    (saved,) = wait_for(lambda: list(computer.documents.glob("Yatzy *.yatzy")), PATIENCE)
    assert yatzy.read_record(saved).is_over
    computer.close(window)
    assert list(computer.data.rglob("german-*.table"))
    log = computer.data / "errors.log"
    assert not log.exists() or "Traceback" not in log.read_text(encoding="utf-8")


def test_version_1s_games_are_backed_up_on_linux_and_restored_here(computer, home):
    shutil.copytree(upgrade.FOLDER, home)
    run(sys.executable, "-m", "yatzy", "backup", computer.documents / "from Linux.backup")
    before = computer.finished_games()
    computer.run(computer.program, "restore", "from Linux.backup")
    assert computer.finished_games() == before | {game["id"] for game in upgrade.SEEN["history"]}
    with computer.games() as store:
        for game in upgrade.SEEN["history"] + upgrade.SEEN["unfinished"]:
            assert upgrade.described(store.load(game["id"])) == game
        upgrade.test_the_unfinished_game_goes_on_with_the_same_dice(store)
        best = store.statistics.high_scores(upgrade.GERMAN)
        assert [[each.id, each.seat, each.total] for each in best] == upgrade.SEEN["high_scores"]
    assert "text_size=125" in (computer.data / "settings.ini").read_text(encoding="utf-8")
    computer.double_click(computer.program)
    window = computer.new_window("^Yatzy$")
    computer.press(window, "ctrl+g")
    computer.photograph("08-restored")
    computer.close(window)


def test_uninstalling_keeps_the_games(computer):
    games = computer.finished_games()
    computer.double_click(computer.uninstaller)
    wizard = computer.new_window("Yatzy Uninstall")
    computer.photograph("09-uninstall")
    computer.press(wizard, "Return")
    wait_for(lambda: computer.registry(APP_KEY) is None, PATIENCE)
    computer.photograph("09-uninstalled")
    computer.press(wizard, "Return")
    computer.wait_until_closed(wizard)

    assert not computer.folder.exists()
    assert computer.shortcuts() == []
    assert computer.registry(r"HKCU\Software\Classes\.yatzy") is None
    assert computer.registry(r"HKCU\Software\Classes\Yatzy.Game") is None
    assert games
    assert computer.finished_games() == games


def test_an_upgrade_waits_for_the_game_to_end_and_leaves_no_stale_file(computer, setup, tmp_path):
    older = shutil.copytree(BUNDLE, tmp_path / "older")
    (older / "_internal/stale.txt").write_text("only in the older version")
    computer.run(installer.write_installer(older, tmp_path, quick=True, version="0.9.0"), "/S")
    assert computer.registry(APP_KEY)["DisplayVersion"] == "0.9.0"
    games = computer.finished_games()

    computer.double_click(computer.program)
    game = computer.new_window("^Yatzy$")
    assert computer.attempt(setup, "/S").returncode == 2
    computer.double_click(setup)
    wizard = computer.new_window("Yatzy Setup")
    computer.photograph("10-upgrade")
    computer.press(wizard, "Return")
    box = computer.new_window("Yatzy Setup", known=[wizard])
    computer.photograph("11-still-running")
    assert (computer.folder / "_internal/stale.txt").exists()

    computer.close(game)
    wait_for(lambda: "yatzy.exe" not in computer.run("tasklist"))
    computer.press(box, "Return")
    wait_for(lambda: computer.registry(APP_KEY)["DisplayVersion"] == yatzy.__version__, PATIENCE)
    computer.photograph("12-upgraded")
    computer.press(wizard, "Return")
    computer.close(computer.new_window("^Yatzy$"))
    assert files_in(computer.folder) == files_in(BUNDLE) | {"uninstall.exe"}
    assert computer.finished_games() == games

    computer.run(computer.uninstaller, "/S")
    wait_for(lambda: not computer.folder.exists())


def test_the_installer_speaks_the_language_of_windows(computer, setup, tmp_path):
    # Wine takes the language from the name of a locale, which must exist.
    (tmp_path / "da_DK.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    computer.double_click(setup, LANG="da_DK.UTF-8", LOCPATH=str(tmp_path))
    wizard = computer.new_window("Yatzy Installation")
    computer.photograph("13-danish")
    computer.close(wizard)


def test_the_installer_is_at_most_40_mb(setup):
    assert setup.stat().st_size <= 40_000_000
