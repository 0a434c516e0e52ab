import gc
import logging
from contextlib import closing

import pytest
from wakepy import modecount

from tests.desktop.portal import ScreenSaver, session_bus
from tests.desktop.tools import linux_only
from tests.playing import new_game, played_out, with_open
from yatzy.game import Enter, Match
from yatzy.model.play import wakefulness


@pytest.fixture
def becomes(qtbot):
    return lambda awake: qtbot.waitUntil(lambda: modecount() == awake, timeout=30_000)


@pytest.fixture
def bus(monkeypatch):
    """wakepy's real methods, on a session bus of the test's own."""
    with session_bus() as address:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
        yield address


def watch(context, match=None):
    context.game.open(match or Match.new(new_game()))
    context.set_game_in_view(True)


def test_the_screen_is_awake_while_the_game_is_in_view(context, becomes):
    watch(context)
    becomes(True)
    context.set_game_in_view(False)
    becomes(False)
    context.set_game_in_view(True)
    becomes(True)
    context.close()
    becomes(False)


def test_it_may_sleep_when_the_game_is_over(context, becomes):
    watch(context, Match.new(with_open(new_game(players=["Anna"]), "chance")))
    becomes(True)
    context.game.throw()
    context.game.play(Enter("chance"))
    assert context.game.game.is_over
    becomes(False)


def test_a_finished_game_does_not_wake_it(context, qtbot):
    watch(context, played_out(Match.new(new_game())))
    qtbot.wait(600)
    assert modecount() == 0


def test_it_may_sleep_when_nobody_plays_and_the_next_move_wakes_it(context, becomes, monkeypatch):
    watch(context)
    becomes(True)
    monkeypatch.setattr(wakefulness, "IDLE_MS", 0)
    context.game.throw()
    becomes(False)
    monkeypatch.setattr(wakefulness, "IDLE_MS", 60_000)
    context.game.toggle_hold(0)
    becomes(True)


@linux_only
def test_the_desktop_is_asked_once_and_released_on_closing(bus, context, becomes):
    with closing(ScreenSaver(bus)) as saver:
        watch(context)
        becomes(True)
        context.game.throw()
        context.close()
        becomes(False)
        assert saver.calls == ["Inhibit", "UnInhibit"]


@linux_only
@pytest.mark.filterwarnings("ignore::ResourceWarning")  # wakepy leaves its socket to the collector
def test_a_desktop_without_the_service_is_no_fault(bus, context, becomes, caplog):
    watch(context)
    becomes(True)  # as far as wakepy's count goes
    context.close()
    becomes(False)
    gc.collect()
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []
