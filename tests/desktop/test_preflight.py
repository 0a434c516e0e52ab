import sys
from pathlib import Path

import pytest

from tests.desktop.tools import DEAD_DISPLAY, attempt, linux_only, x_server
from yatzy.desktop import diagnosis
from yatzy.desktop.preflight import start_application

ROOT = Path(__file__).parents[2]
START = """
import sys
from yatzy.desktop.preflight import start_application
application = start_application([])
print(application.platformName(), "yatzy.desktop.diagnosis" in sys.modules, flush=True)
from PySide6.QtCore import qWarning
qWarning("heard later")
"""
RECORDED_START = """
from yatzy.desktop.error_log import recording
from yatzy.desktop.preflight import start_application
with recording():
    start_application([])
"""


def start(script=START, **environment):
    return attempt(sys.executable, "-c", script, cwd=ROOT, env={"LANG": "C.UTF-8", **environment})


def complaint(**environment):
    result = start(**environment)
    assert result.returncode == 1, result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


def without(library, folder):
    """The loader gives up on a library when it finds an empty file of that name first."""
    (folder / library).touch()
    return {"LD_LIBRARY_PATH": str(folder)}


@pytest.fixture(scope="module")
def display():
    with x_server() as name:
        yield name


def test_a_running_application_is_used(qapp):
    assert start_application([]) is qapp


def test_a_standalone_program_does_not_advise_pip(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    advice = diagnosis.import_failure(ImportError("DLL load failed"))
    assert ("Install Yatzy again" in advice, "pip" in advice) == (True, False)


@linux_only
class TestOnLinux:
    def test_a_good_start_loads_no_diagnosis_and_leaves_qt_its_voice(self, display):
        result = start(DISPLAY=display, QT_FORCE_STDERR_LOGGING="1")
        assert (result.returncode, result.stdout) == (0, "xcb False\n")
        assert "heard later" in result.stderr

    def test_x11_stands_in_for_a_dead_wayland(self, display, tmp_path):
        result = start(DISPLAY=display, WAYLAND_DISPLAY=str(tmp_path / "gone"))
        assert (result.returncode, result.stdout) == (0, "xcb False\n")

    def test_no_display(self):
        assert "neither DISPLAY nor WAYLAND_DISPLAY is set" in complaint()

    def test_a_dead_x_display_is_not_blamed_on_a_library(self):
        text = complaint(DISPLAY=DEAD_DISPLAY)
        assert f"cannot connect to the display (DISPLAY={DEAD_DISPLAY})" in text
        assert "libxcb" not in text

    def test_a_dead_wayland_display(self, tmp_path):
        socket = tmp_path / "gone"
        text = complaint(WAYLAND_DISPLAY=str(socket))
        assert f"cannot connect to the display (WAYLAND_DISPLAY={socket})" in text

    @pytest.mark.parametrize(
        ("library", "package"),
        [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4")],
    )
    def test_a_missing_library_is_named_with_its_package(self, library, package, display, tmp_path):
        text = complaint(DISPLAY=display, **without(library, tmp_path))
        assert f"missing: {library}\n" in text
        assert f"sudo apt install {package}\n" in text

    def test_after_a_double_click_the_desktop_is_told(self, display, tmp_path):
        notifier = tmp_path / "notify-send"
        notifier.write_text('#!/bin/sh\necho "$@" > "$0.heard"\n')
        notifier.chmod(0o755)
        desktop = {"DISPLAY": display, "XDG_CURRENT_DESKTOP": "XFCE", "PATH": str(tmp_path)}
        complaint(**desktop, **without("libEGL.so.1", tmp_path))
        assert "sudo apt install libegl1" in notifier.with_suffix(".heard").read_text()

    def test_a_broken_pyside(self, tmp_path):
        (tmp_path / "PySide6.py").touch()
        assert "pip install --force-reinstall" in complaint(PYTHONPATH=str(tmp_path))

    def test_a_broken_pyside_is_explained_while_recording(self, tmp_path, home):
        (tmp_path / "PySide6.py").touch()
        text = complaint(script=RECORDED_START, PYTHONPATH=str(tmp_path), YATZY_HOME=str(home))
        assert "pip install --force-reinstall" in text

    @pytest.mark.parametrize(("platforms", "status"), [("nonsense;offscreen", 0), ("nonsense", 1)])
    def test_qt_messages_during_the_start_are_logged(self, platforms, status, home):
        result = start(RECORDED_START, QT_QPA_PLATFORM=platforms, YATZY_HOME=str(home))
        assert (result.returncode, result.stderr.count('plugin "nonsense"')) == (status, 1)
        assert 'plugin "nonsense"' in (home / "errors.log").read_text(encoding="utf-8")

    def test_an_unknown_platform(self):
        assert "QT_QPA_PLATFORM is set to 'nonsense'" in complaint(QT_QPA_PLATFORM="nonsense")
