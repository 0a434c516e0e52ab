"""The set-up script's dealings with apt and sudo, for which scripts that take notes stand in."""

import io
import os
import re
import shutil
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import run
import system_packages
from tests.desktop.tools import linux_only
from yatzy.desktop import libraries

INSTALL = "apt-get -qq install --yes --no-install-recommends libabsent1"


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """Empties PATH but for a sudo and an apt-get, and returns what they were asked."""
    notes = tmp_path / "notes"
    notes.touch()
    (tmp_path / "env").symlink_to(shutil.which("env"))
    for name in ("sudo", "apt-get"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{notes}"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(libraries, "ALL", {"libabsent.so.1": "libabsent1"})
    return lambda: notes.read_text().splitlines()


def provide_as(user, answer, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    with pytest.raises(SystemExit, match=r"Cannot go on without: libabsent\.so\.1$"):
        system_packages.provide("play")


@linux_only
class TestSystemPackages:
    def test_root_installs_without_asking(self, calls, monkeypatch):
        provide_as(0, "", monkeypatch)
        assert calls() == ["apt-get -qq update", INSTALL]

    def test_others_use_sudo_after_a_yes(self, calls, monkeypatch):
        provide_as(1000, "y\n", monkeypatch)
        assert calls()[-1] == f"sudo env DEBIAN_FRONTEND=noninteractive {INSTALL}"

    @pytest.mark.parametrize("answer", ["n\n", "\n", ""])
    def test_nothing_is_run_without_a_yes(self, answer, calls, monkeypatch):
        provide_as(1000, answer, monkeypatch)
        assert calls() == []

    def test_without_apt_the_libraries_are_named(self, calls, tmp_path, monkeypatch, capsys):
        (tmp_path / "apt-get").unlink()
        provide_as(1000, "y\n", monkeypatch)
        assert "missing: libabsent.so.1\n" in capsys.readouterr().err
        assert calls() == []

    def test_a_complete_system_is_left_alone(self, calls, monkeypatch, capsys):
        monkeypatch.setattr(libraries, "ALL", libraries.BASE)
        system_packages.provide("play")
        assert (calls(), capsys.readouterr().err) == ([], "")


def test_every_requirement_is_pinned():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    required = project["dependencies"] + [name for extra in extras.values() for name in extra]
    pinned = re.findall(r"^([\w-]+)==[\d.]+(?:;.*)?$", run.CONSTRAINTS.read_text(), re.MULTILINE)
    names = {re.match(r"[\w-]+", requirement)[0] for requirement in required}
    assert names - {name.replace("_", "-") for name in pinned} == set()


def test_each_python_that_is_accepted_has_a_qt_and_one_numpy():
    lines = run.CONSTRAINTS.read_text().splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("numpy")]
    qt_accepts = SpecifierSet(metadata.metadata("PySide6-Essentials")["Requires-Python"])
    for minor in range(run.OLDEST[1], run.NEWEST[1] + 1):
        run.check_python((3, minor))
        assert f"3.{minor}" in qt_accepts
        assert sum(pin.marker.evaluate({"python_version": f"3.{minor}"}) for pin in pins) == 1


@pytest.mark.parametrize("minor", [10, 16])
def test_another_python_is_named_as_the_cause(minor):
    with pytest.raises(SystemExit, match=rf"Python 3\.11 to 3\.15, and this is 3\.{minor}\."):
        run.check_python((3, minor))


@pytest.mark.parametrize(
    ("machine", "glibc", "cause"),
    [
        ("aarch64", "2.36", "On aarch64, PySide6 needs glibc 2.39, and this system has 2.36."),
        ("x86_64", "2.9", "needs glibc 2.34"),
        ("x86_64", "", "this system has none"),
        ("armv7l", "2.41", "and this is armv7l"),
    ],
)
def test_a_linux_that_qt_is_not_made_for_is_told_why(machine, glibc, cause):
    run.check_linux("aarch64", "2.39")
    with pytest.raises(SystemExit, match=cause):
        run.check_linux(machine, glibc)
