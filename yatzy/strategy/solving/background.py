"""Solving in a child process, where it cannot hold up the window's interpreter.

The child writes lines with the share done, then a line that announces the table, then the
table as it is cached. Any other line is its complaint. It ends when its input closes, which the
system sees to however the parent dies.
"""

import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

import yatzy
from yatzy.rules import RuleSet, house_rules
from yatzy.strategy.advisor import Advisor
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.solving.solver import Progress, solve

_TABLE = b"table\n"
_SHARE = re.compile(rb"done ([01]\.\d+)\n")
_POLL = 0.02  # seconds
_GRACE = 5  # seconds for the child to end by itself
_PATIENCE = 60  # seconds without a word from the child


class SolveFailed(Exception):
    """The child process could not start, or ended without a table. The text says why."""


class SolveCancelled(Exception):
    """The table is no longer wanted."""


def load_advisor(rules: RuleSet, progress: Progress, cancelled: threading.Event) -> Advisor:
    """Block until the table is there. `progress` is called in this thread, only while solving."""
    values = tables.load(rules)
    if values is None:
        values = _solve_in_child(rules, progress, cancelled)
        tables.store(rules, values)
    return Advisor(rules, _values=values)


def work(rules: RuleSet) -> None:
    """The child's part. It uses bare descriptors: a windowed program has no `sys.stdout`."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with open(1, "wb", closefd=False) as output:

        def report(share: float) -> None:
            output.write(b"done %.4f\n" % share)
            output.flush()

        try:
            table = tables.encode(rules, solve(rules, report))
        except Exception as error:  # left alone, it opens a dialog in a windowed build
            output.write(f"{type(error).__name__}: {error}\n".encode())
        else:
            output.writelines([_TABLE, table])


def _end_with_parent() -> None:
    try:
        os.read(0, 1)
    finally:
        os._exit(1)


def _solve_in_child(rules: RuleSet, progress: Progress, cancelled: threading.Event) -> Floats:
    complaint, shown = "", -1.0
    with _child(rules) as (child, messages):
        while (line := _next(messages, cancelled)) not in (_TABLE, b""):
            if not (share := _SHARE.fullmatch(line)):
                complaint = line.decode(errors="replace").strip() or complaint
            elif round(float(share[1]), 2) > shown:
                progress(shown := round(float(share[1]), 2))
        if line == _TABLE:
            try:
                return tables.decode(rules, _next(messages, cancelled))
            except ValueError as error:
                complaint = str(error)
    raise SolveFailed(complaint or f"the solver ended with status {child.returncode}")


@contextmanager
def _child(rules: RuleSet) -> Iterator[tuple["subprocess.Popen[bytes]", SimpleQueue[bytes]]]:
    module = [] if getattr(sys, "frozen", False) else ["-m", "yatzy"]
    try:
        child = subprocess.Popen(
            [sys.executable, *module, "solve-worker", rules.id, json.dumps(house_rules(rules))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=Path(yatzy.__file__).parents[1],  # so that `-m` finds this very package
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise SolveFailed(f"the solver could not be started: {error}") from error
    messages: SimpleQueue[bytes] = SimpleQueue()
    size = tables.encoded_size(rules)
    reader = threading.Thread(target=_read, args=(child.stdout, size, messages), daemon=True)
    try:
        reader.start()
        yield child, messages
    finally:
        _end(child)
        reader.join(_GRACE)


def _end(child: "subprocess.Popen[bytes]") -> None:
    assert child.stdin
    child.stdin.close()
    if sys.platform == "win32":
        # A virtual environment's python.exe only launches the real one. Killed in the middle of
        # that, it leaves a process that never runs and holds the pipe open for ever.
        with suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE)
    child.kill()
    child.wait()


def _read(output: IO[bytes], table_size: int, messages: SimpleQueue[bytes]) -> None:
    try:
        with output:
            for line in output:
                messages.put(line)
                if line == _TABLE:
                    messages.put(output.read(table_size))
    finally:
        messages.put(b"")


def _next(messages: SimpleQueue[bytes], cancelled: threading.Event) -> bytes:
    # Counting polls, unlike a clock, is not fooled by a computer that slept meanwhile.
    for _ in range(round(_PATIENCE / _POLL)):
        if cancelled.is_set():
            raise SolveCancelled
        try:
            return messages.get(timeout=_POLL)
        except Empty:
            continue
    raise SolveFailed("the solver stopped answering")
