"""The largest files under 1 GB of address space: python -m tests.benchmarks.limits [GAMES]

Each command runs as under `ulimit -v`, and its time and peak resident memory are printed.
"""

import gzip
import os
import resource
import subprocess
import sys
import tempfile
import time
from hashlib import sha256
from pathlib import Path

import yatzy
from tests.benchmarks.storage import fill
from tests.playing import finished_game, new_game
from yatzy.game import Rename
from yatzy.storage.backup.file import MAX_LINE

GIGABYTE = 1_000_000 * 1024


def measure(title, home, *arguments):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))

    began, command = time.perf_counter(), [sys.executable, "-m", "yatzy", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    environment = os.environ | {"YATZY_HOME": str(home)}
    with subprocess.Popen(command, env=environment, preexec_fn=limit, **pipes) as child:
        said = [line for line in child.stdout if not line.startswith("Solving")]
        peak = os.wait4(child.pid, 0)[2].ru_maxrss / 1000
    print(f"{title:34}{time.perf_counter() - began:6.1f} s {peak:5.0f} MB  {said[0][-70:]}", end="")


def sealed(line):
    body = gzip.compress(b'{"settings":{}}\n' + line + b"\n")
    return b"Yatzy backup 3\n%s\n%s" % (sha256(body).hexdigest().encode(), body)


def main(games=100_000):
    with tempfile.TemporaryDirectory() as name:
        here, there, path = Path(name, "here"), Path(name, "there"), Path(name, "file")
        for count in (9_000, 18_000):
            renames = [Rename(0, "AB"[number % 2]) for number in range(count)]
            yatzy.write_record(new_game().replay([*renames, *finished_game().moves]), path)
            measure(f"review {count} renames", here, "review", path)
        for size in (MAX_LINE - 9, 4 * MAX_LINE):
            path.write_bytes(sealed(b"[" + b"[]," * (size // 3) + b"[]]"))
            measure(f"restore a line of {size // 10**6} MB", here, "restore", path)
        path = path.with_suffix(".yatzy-backup")
        fill(here, int(games))
        for title, home, command in (
            (f"back up {games} games", here, "backup"),
            ("back up over that", here, "backup"),
            ("restore", there, "restore"),
            ("restore again", there, "restore"),
        ):
            measure(title, home, command, path)
        print(f"The backup has {path.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
