"""Plays the bundle under a headless Wayland compositor. Needs weston."""

import re
import subprocess
import tempfile
from pathlib import Path

from tests.desktop.tools import attempt, running, tool, wait_for
from tests.packaging.built import built
from yatzy.desktop import APP_ID


def test_the_bundle_plays_on_wayland_under_the_id_of_its_entry():
    weston = [tool("weston"), "--backend=headless-backend.so", "--use-pixman", "--socket=screen"]
    # pytest's folders are too deep for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        session = {"XDG_RUNTIME_DIR": folder, "HOME": folder}
        with running(
            *weston, "--width=1600", "--height=1000", env=session, stderr=subprocess.DEVNULL
        ):
            wait_for(Path(folder, "screen").exists)
            client = session | {"WAYLAND_DISPLAY": "screen", "WAYLAND_DEBUG": "client"}
            result = attempt(built("yatzy/yatzy"), "--self-test", cwd=folder, env=client)
    assert result.returncode == 0, re.sub(r"(?m)^\[ *[\d.:]+\].*\n", "", result.stderr)
    assert set(re.findall(r'set_app_id\("(.*)"\)', result.stderr)) == {APP_ID}
    assert re.search(r"wl_surface[@#]\d+\.attach\(wl_buffer", result.stderr)
