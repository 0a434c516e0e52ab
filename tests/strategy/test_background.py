"""The solve in a child process."""

import subprocess
import sys
import threading
from contextlib import suppress

import psutil
import pytest

import yatzy
from tests.desktop.tools import children, is_alive, wait_for
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.background import SolveCancelled, SolveFailed, load_advisor

LONG = yatzy.ruleset("danish6", bonus=40)  # no table is shipped for it


def test_it_reports_its_progress_and_leaves_its_table_in_the_cache():
    rules, shares = yatzy.ruleset("german", strict_scratch=True), []
    advisor = load_advisor(rules, shares.append, threading.Event())
    assert advisor.expected_total(yatzy.Game.new(rules, ["A"])) == pytest.approx(242.995675)
    assert (shares == sorted(set(shares)), len(shares) > 5, shares[-1]) == (True, True, 1)
    assert tables.load(rules) is not None


@pytest.mark.parametrize("at_once", [True, False])
def test_cancelling_ends_the_child(at_once):
    cancelled, before, threads = threading.Event(), children(), set(threading.enumerate())
    if at_once:
        cancelled.set()
    with pytest.raises(SolveCancelled):
        load_advisor(LONG, lambda share: cancelled.set(), cancelled)
    assert set(threading.enumerate()) <= threads  # so nobody holds the pipe open any more
    assert wait_for(lambda: children() <= before)


def test_a_child_that_dies_is_reported():
    before = children()

    def kill(share):
        for child in children() - before:
            with suppress(psutil.NoSuchProcess):
                psutil.Process(child).kill()

    status = r"\d+" if sys.platform == "win32" else "-9"
    with pytest.raises(SolveFailed, match=f"status {status}"):
        load_advisor(LONG, kill, threading.Event())


def test_a_killed_parent_leaves_no_process_behind():
    code = (
        "import os, threading, yatzy, yatzy.strategy.solving.background as b;"
        "rules = yatzy.ruleset('danish6', bonus=40);"
        "b.load_advisor(rules, lambda share: print(os.getpid()), threading.Event())"
    )
    with subprocess.Popen([sys.executable, "-uc", code], stdout=subprocess.PIPE) as launcher:
        parent = int(launcher.stdout.readline())
        solvers = children(parent)
        psutil.Process(parent).kill()
    assert solvers
    assert wait_for(lambda: not any(map(is_alive, solvers)))
