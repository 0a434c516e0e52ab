"""Tries what `run.py build` and `run.py build --onefile` made, as somebody who downloaded it."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest

import yatzy
from tests.desktop.tools import (
    attempt,
    children,
    is_alive,
    linux_only,
    run,
    running,
    tool,
    wait_for,
    x_desktop,
)
from tests.packaging.built import EXE, bare_environment, built
from tests.playing import new_game
from yatzy.desktop import APP_ID
from yatzy.game.record.rules import sheet_to_json
from yatzy.strategy import Advisor
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.solver import solve
from yatzy.ui.text.language import LANGUAGES

MACOS = sys.platform == "darwin"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    place = tmp_path_factory.mktemp("downloads") / "my games"
    place.mkdir()
    if sys.platform == "win32":
        shutil.unpack_archive(built("yatzy-{version}-*.zip"), place)
    else:
        run("tar", "-xf", built("yatzy-{version}-*-*.tar.xz"), "-C", place)
    return place / ("Yatzy.app/Contents" if MACOS else "yatzy")


@pytest.fixture(scope="module")
def in_folder(folder):
    return folder / ("MacOS/yatzy" if MACOS else f"yatzy{EXE}")


@pytest.fixture(scope="module")
def onefile(tmp_path_factory):
    return shutil.copy(built(f"onefile/yatzy{EXE}"), tmp_path_factory.mktemp("one file"))


@pytest.fixture(params=["in_folder", "onefile"])
def program(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def desktop(tmp_path):
    with x_desktop(tmp_path) as environment:
        yield environment


def active_window(desktop):
    return wait_for(lambda: attempt(tool("xdotool"), "getactivewindow", env=desktop).stdout.strip())


def test_it_passes_its_self_test(program, tmp_path):
    with bare_environment() as environment:
        run(program, "--self-test", cwd=tmp_path, env=environment)


def test_it_passes_its_self_test_offscreen(in_folder, tmp_path):
    run(in_folder, "--self-test", cwd=tmp_path, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})


def test_it_ships_its_tables(in_folder, home):
    rules = yatzy.ruleset("danish6")
    expected = Advisor(rules).expected_total(yatzy.Game.new(rules, ["A"]))
    assert run(in_folder, "solve", "danish6").split()[-1] == f"{expected:.3f}"
    assert [file for file in home.rglob("*") if file.is_file()] == []


def test_the_downloads_are_small():
    limits = {
        "linux": {"yatzy-{version}-linux-*.tar.xz": 50, "yatzy_{version}_*.deb": 50},
        "win32": {"yatzy-{version}-setup.exe": 40},
        "darwin": {"yatzy-{version}-macos-*.tar.xz": 50},
    }
    for pattern, megabytes in limits[sys.platform].items():
        assert built(pattern).stat().st_size <= megabytes * 1_000_000, pattern


def test_it_solves_house_rules_as_its_own_child(program, tmp_path):
    rules = yatzy.ruleset("german", bonus=40)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    sheet = json.dumps(sheet_to_json(rules))
    with running(program, "solve-worker", sheet, tmp_path / "table", **pipes) as worker:
        assert worker.stdout.read().split()[-1] == b"1.00"
    table = (tmp_path / "table").read_bytes()
    np.testing.assert_allclose(tables.decode(rules, table), solve(rules), atol=0.01)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Yatzy.txt", "MIT License"),
        ("LGPL-3.0.txt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("GPL-3.0.txt", "GNU GENERAL PUBLIC LICENSE"),
        ("Python.txt", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("numpy/LICENSE.txt", "NumPy Developers"),
        ("miniaudio/LICENSE", "MIT License"),
        ("cffi/LICENSE", "MIT"),
        ("wakepy/LICENSE.txt", "MIT License"),
        pytest.param("jeepney/LICENSE", "MIT License", marks=linux_only),
        ("pyinstaller/COPYING.txt", "Bootloader Exception"),
    ],
)
def test_it_carries_its_licences(folder, name, words):
    text = folder / ("Resources/licences" if MACOS else "licences") / name
    assert words in text.read_text(encoding="utf-8")


@linux_only
class TestOnLinux:
    def test_it_starts_from_its_menu_entry_and_is_matched_to_it(self, program, desktop, tmp_path):
        run(program, "--install-launcher", env=desktop)
        entry = tmp_path / ".local/share/applications" / f"{APP_ID}.desktop"
        subprocess.run([tool("gio"), "launch", entry], cwd=tmp_path, env=desktop, check=True)
        window = active_window(desktop)
        properties = run(tool("xprop"), "-notype", "-id", window, env=desktop)
        os.kill(int(run(tool("xdotool"), "getwindowpid", window, env=desktop)), signal.SIGTERM)
        assert "StartupWMClass=yatzy\n" in entry.read_text(encoding="utf-8")
        assert 'WM_CLASS = "yatzy", "yatzy"' in properties
        assert f'_KDE_NET_WM_DESKTOP_FILE = "{APP_ID}"' in properties
        assert "Icon (32 x 32)" in properties
        run(program, "--remove-launcher", env=desktop)
        assert not entry.exists()

    def test_killed_while_solving_it_leaves_no_process_behind(self, program, desktop, tmp_path):
        record = tmp_path / "house rules.yatzy"
        yatzy.write_record(
            yatzy.Match.new(new_game("danish6", bonus=40), levels=[None, "easy"]), record
        )
        with running(program, record, env=desktop):
            window = int(run(tool("xdotool"), "getwindowpid", active_window(desktop), env=desktop))
            (solver,) = wait_for(lambda: children(window))
            os.kill(window, signal.SIGKILL)
            assert wait_for(lambda: not is_alive(solver))

    def test_dead_keys_work_in_names(self, in_folder, desktop):
        def name_after(*keys, before):
            """One letter at a time: Qt lets a composed one overtake keys that are waiting."""
            run(tool("xdotool"), "key", *keys, "ctrl+a", "ctrl+c", "End", env=desktop)
            paste = [tool("xclip"), "-out", "-selection", "clipboard"]
            wait_for(lambda: attempt(*paste, env=desktop).stdout not in ("", before))
            return run(*paste, env=desktop)

        run(tool("setxkbmap"), "de", env=desktop)
        with running(in_folder, env=desktop):
            active_window(desktop)
            assert name_after("R", "e", "n", before="") == "Ren"
            assert name_after("dead_acute", "e", before="Ren") == "René"
            assert name_after("dead_circumflex", "o", before="René") == "Renéô"

    def test_the_debian_package_is_well_formed(self):
        package = built("yatzy_{version}_*.deb")
        assert re.fullmatch(r".+ <\S+@\S+>\n", run(tool("dpkg-deb"), "-f", package, "Maintainer"))
        assert "./usr/lib/yatzy/yatzy\n" in run(tool("dpkg-deb"), "--contents", package)

    def test_it_has_qts_own_words_in_each_language(self, folder):
        found = {file.stem.removeprefix("qtbase_") for file in folder.rglob("qtbase_*.qm")}
        assert found == set(LANGUAGES)

    def test_without_a_display_it_says_so(self, in_folder, tmp_path):
        result = attempt(in_folder, env={"HOME": str(tmp_path)})
        assert result.returncode == 1
        assert "Yatzy needs a display" in result.stderr

    def test_it_leaves_fonts_and_drivers_to_the_system(self, folder):
        names = {file.name.partition(".")[0] for file in folder.rglob("*.so*")}
        assert names & {"libfontconfig", "libfreetype", "libstdc++", "libglib-2", "libGL"} == set()
        assert {"libxcb-cursor", "libQt6DBus", "libqwayland", "libqxdgdesktopportal"} <= names
