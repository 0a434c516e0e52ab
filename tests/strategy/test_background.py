"""The solve in a child process."""

import os
import signal
import subprocess
import sys
import threading

import pytest

import yatzy
from tests.desktop.tools import children, is_alive, linux_only, wait_for
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.background import SolveCancelled, SolveFailed, load_advisor

LONG = yatzy.ruleset("danish6")


def test_it_reports_its_progress_and_leaves_its_table_in_the_cache():
    rules, shares = yatzy.ruleset("german", strict_scratch=True), []
    advisor = load_advisor(rules, shares.append, threading.Event())
    assert advisor.expected_total(yatzy.Game.new(rules, ["A"])) == pytest.approx(242.995675)
    assert (shares == sorted(set(shares)), len(shares) > 5, shares[-1]) == (True, True, 1)
    assert tables.load(rules) is not None


@linux_only
def test_cancelling_ends_the_child():
    cancelled, before = threading.Event(), children()
    with pytest.raises(SolveCancelled):
        load_advisor(LONG, lambda share: cancelled.set(), cancelled)
    assert children() == before


@linux_only
def test_a_child_that_dies_is_reported():
    before = children()

    def kill(share):
        for child in children() - before:
            os.kill(child, signal.SIGKILL)

    with pytest.raises(SolveFailed, match="status -9"):
        load_advisor(LONG, kill, threading.Event())


@linux_only
def test_a_killed_parent_leaves_no_process_behind():
    code = (
        "import threading, yatzy, yatzy.strategy.solving.background as b;"
        "b.load_advisor(yatzy.ruleset('danish6'), print, threading.Event())"
    )
    with subprocess.Popen([sys.executable, "-uc", code], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        (child,) = children(parent.pid)
        parent.kill()
    assert wait_for(lambda: not is_alive(child))
