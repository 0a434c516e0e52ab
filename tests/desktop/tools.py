"""Real desktop programs for the tests: an X server of their own, and the usual tools."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux desktop")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="about Windows")

DISPLAYS = range(70, 79)
DEAD_DISPLAY = "unix/:79"


def tool(name):
    """The program's path. Without it a test is skipped, except in CI, which must have it."""
    if path := shutil.which(name):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def run(*command, **options):
    """The output of a command that must succeed."""
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{command}\n{result.stdout}\n{result.stderr}"
    return result.stdout


def attempt(*command, **options):
    options = {"input": "", "timeout": 300, **options}
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", **options
    )


def wait_for(look, seconds=60):
    """The first true result of `look`."""
    deadline = time.monotonic() + seconds
    while not (result := look()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server(*options):
    """Yields the DISPLAY of a new Xvfb, once that is ready."""
    for number in DISPLAYS:
        command = [tool("Xvfb"), f":{number}", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
        command += options
        with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            if server.stdout.readline():
                yield f":{number}"
                return
    pytest.fail("Xvfb found no free display")


@contextmanager
def x_desktop(home, *options):
    """Yields the environment of a user with this home folder and a window manager."""
    with x_server(*options) as display:
        environment = {"DISPLAY": display, "HOME": str(home), "LANG": "C.UTF-8"}
        environment["YATZY_NO_SOUND"] = "1"
        with running(tool("openbox"), env=environment, stderr=subprocess.DEVNULL):
            manager = [tool("xprop"), "-root", "_NET_SUPPORTING_WM_CHECK"]
            wait_for(lambda: "window id" in run(*manager, env=environment))
            yield environment


def children(parent=None):
    """The ids of a process's descendants, by default this one's.

    On Windows one Python of a virtual environment is two processes.
    """
    return {child.pid for child in psutil.Process(parent).children(recursive=True)}


def is_alive(process):
    try:
        return psutil.Process(process).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def status(process):
    """On Linux, the fields of /proc/ID/stat that follow the name."""
    return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
