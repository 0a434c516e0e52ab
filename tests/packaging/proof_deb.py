"""Installs, plays and removes the .deb in a minimal Debian. Needs root and debootstrap."""

import platform
import shutil

from tests.desktop.tools import run, tool, x_server
from tests.packaging.built import built
from yatzy.desktop import APP_ID


def test_the_package_plays_without_python_and_leaves_nothing_behind(tmp_path):
    root = tmp_path / "debian"
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    run(tool("debootstrap"), "--variant=minbase", release, root)
    shutil.copy(built("yatzy_{version}_*.deb"), root / "tmp/game.deb")
    inside = [tool("chroot"), root]
    apt = [*inside, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"]

    run(*apt, "install", "--no-install-recommends", "/tmp/game.deb")
    assert list(root.glob("usr/bin/python*")) == []
    assert (root / f"usr/share/applications/{APP_ID}.desktop").exists()

    # The program finds itself through /proc, and the mount ends with the namespace.
    play = [tool("unshare"), "--mount", f"--root={root}", "--mount-proc", "--setuid=65534"]
    with x_server() as display:
        run(*play, "/usr/bin/yatzy", "--self-test", env={"DISPLAY": display})

    run(*apt, "remove", "yatzy")
    assert run(*inside, "find", "/usr", "/etc", "/opt", "/var/lib", "-iname", "*yatzy*") == ""
