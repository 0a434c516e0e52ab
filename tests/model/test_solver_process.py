"""The solve in a child process."""

import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import QProcess

import yatzy
from tests.desktop.tools import children, is_alive, wait_for
from yatzy.game import Match
from yatzy.model.advice.advisor_service import AdvisorService, is_solved
from yatzy.rules.catalogue import own_sheet
from yatzy.strategy.solving import tables

LONG = yatzy.ruleset("danish6", bonus=40)  # no table is shipped for it
STRICT = yatzy.ruleset("german", strict_scratch=True)
PATIENCE = 90_000
NOT_RUNNING = QProcess.ProcessState.NotRunning


@pytest.fixture
def advisor(qtbot):
    service = AdvisorService()
    yield service
    service.close()


def perfect_score(advisor):
    return advisor.expected_total(yatzy.Game.new(advisor.rules, ["A"]))


@pytest.mark.parametrize("can_cache", [True, False])
def test_it_reports_its_progress_and_leaves_its_table_in_the_cache(advisor, qtbot, home, can_cache):
    if not can_cache:
        home.write_text("a file in the folder's place")
    shares, answers = [], []
    advisor.changed.connect(lambda: shares.append(advisor.progress))
    advisor.ask("me", STRICT, perfect_score, answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE)
    assert answers == [pytest.approx(242.995675)]
    assert (shares.pop(), shares == sorted(set(shares)), len(shares) > 5) == (None, True, True)
    assert (tables.load(STRICT) is not None) == can_cache


@pytest.mark.parametrize("least_progress", [0, 0.01])
@pytest.mark.parametrize("closes", [True, False])
def test_closing_or_other_rules_end_the_child(advisor, qtbot, least_progress, closes):
    before, answers = children(), []
    advisor.ask("me", LONG, perfect_score, answers.append)
    qtbot.waitUntil(lambda: advisor.progress is not None, timeout=PATIENCE)
    qtbot.waitUntil(lambda: advisor.progress >= least_progress, timeout=PATIENCE)
    path = advisor._solver.path
    if closes:
        advisor.close()
    else:
        advisor.ask("me", yatzy.ruleset("danish5"), perfect_score, answers.append)
        qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE)
        assert (answers, advisor.failure) == ([pytest.approx(256.414, abs=0.001)], None)
    assert wait_for(lambda: children() <= before)
    assert (tables.load(LONG), path.parent.exists()) == (None, False)


def test_a_solve_goes_on_when_the_page_changes_and_a_game_starts(context, qtbot):
    advisor, draft, solvers = context.advisor, own_sheet(yatzy.ruleset("yacht", bonus=40)), set()
    advisor.changed.connect(lambda: solvers.add(advisor._solver))
    advisor.ask("editor", draft, perfect_score, print)
    qtbot.waitUntil(lambda: advisor.progress is not None, timeout=PATIENCE)
    advisor.withdraw_all()
    game = yatzy.Game.new(own_sheet(replace(draft, name="Ours")), ["Vega", "Anna"])
    with qtbot.waitSignal(context.game.turn_passed, timeout=PATIENCE):
        context.game.open(Match.new(game, levels=["expert", None]))
        context.set_game_in_view(True)
        assert not is_solved(game.rules)
    assert (len(solvers - {None}), is_solved(game.rules)) == (1, True)


def test_quick_edits_have_one_child_at_a_time_and_the_last_is_answered(advisor, qtbot):
    answers = []
    for bonus in range(1, 6):
        advisor.ask("editor", yatzy.ruleset("danish6", bonus=bonus), perfect_score, answers.append)
        qtbot.waitUntil(lambda: advisor.progress is not None, timeout=PATIENCE)
        qtbot.wait(30)
        assert sum(each.state() != NOT_RUNNING for each in advisor.findChildren(QProcess)) <= 1
    advisor.ask("editor", yatzy.ruleset("danish5"), perfect_score, answers.append)
    qtbot.waitUntil(lambda: advisor.is_idle, timeout=PATIENCE)
    assert (answers, advisor.failure) == ([pytest.approx(256.414, abs=0.001)], None)


def test_another_name_needs_no_other_table(advisor, qtbot):
    plain, tables_used = yatzy.ruleset("danish5"), []
    for rules in plain, own_sheet(replace(plain, name="Ours")):
        advisor.ask("editor", rules, lambda a: a._expert._values, tables_used.append)
        qtbot.waitUntil(lambda: advisor.is_idle, timeout=PATIENCE)
    assert tables_used[0] is tables_used[1]


def test_shipped_tables_count_as_solved():
    ready = yatzy.ruleset("danish5", columns=(1, 2)), yatzy.ruleset("maxi", bonus=1)
    assert [is_solved(rules) for rules in (*ready, LONG)] == [True, True, False]


def test_a_child_that_dies_is_reported(advisor, qtbot):
    before = children()
    advisor.ask("me", LONG, perfect_score, print)
    qtbot.waitUntil(lambda: bool(advisor.progress), timeout=PATIENCE)
    for child in children() - before:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(child).kill()
    qtbot.waitUntil(lambda: advisor.failure is not None, timeout=PATIENCE)
    assert "the solver ended with status" in str(advisor.failure)


def test_a_child_that_cannot_start_is_reported(advisor, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    advisor.ask("me", LONG, perfect_score, print)
    qtbot.waitUntil(lambda: advisor.failure is not None, timeout=PATIENCE)
    assert "could not be started" in str(advisor.failure)


PARENT = """
import os, yatzy
from PySide6.QtCore import QCoreApplication
from yatzy.model.advice.solver_process import SolverProcess
app = QCoreApplication()
solver = SolverProcess(yatzy.ruleset("danish6", bonus=40), app)
solver.progressed.connect(lambda share: print(os.getpid()))
solver.start()
app.exec()
"""


def test_a_killed_parent_leaves_no_process_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with subprocess.Popen([sys.executable, "-uc", PARENT], stdout=subprocess.PIPE) as launcher:
        parent = int(launcher.stdout.readline())
        solvers = children(parent)
        psutil.Process(parent).kill()
    assert solvers
    assert wait_for(lambda: not any(map(is_alive, solvers)))
