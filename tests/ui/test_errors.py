import sys

from tests.window import Key, settle
from yatzy.desktop.error_log import recording
from yatzy.ui.error_dialog import report_error


def test_an_unexpected_error_is_logged_and_shown_once_and_play_goes_on(you, home, monkeypatch):
    you.start("Anna")
    with recording(), monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", report_error)
        broken.setattr(you.model, "play", lambda move: 1 / 0)
        throw = you["throw"]
        throw.click()
        throw.click()
        settle()
    assert str(home / "errors.log") in you.text("message")
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 2
    you.answer("OK")
    you.press(Key.Key_Space)
    assert you.game.throws_left == 2
