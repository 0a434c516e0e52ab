"""Keeps the screen awake while a game is being played."""

import logging
import threading

from PySide6.QtCore import QObject, QTimer

from yatzy.model.play.game_model import GameModel

IDLE_MS = 10 * 60 * 1000
_DELAY_MS = 300  # the game's page is painted before wakepy is imported
_CLOSING_SECONDS = 1  # after that, the end of the process lets the screen go


class Wakefulness(QObject):
    """The screen may sleep once the game is over, out of view, or untouched for `IDLE_MS`."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model, self._watched = model, False
        self._thread: threading.Thread | None = None
        self._released = threading.Event()
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._hold)
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self._release)
        model.changed.connect(self._follow_game)

    def set_watched(self, watched: bool) -> None:
        self._watched = watched
        self._follow_game()

    def close(self) -> None:
        self.set_watched(False)
        if self._thread:
            self._thread.join(_CLOSING_SECONDS)

    def _follow_game(self) -> None:
        if not self._watched or self._model.game.is_over:
            self._release()
            return
        if not self._idle.isActive():
            self._delay.start()
        self._idle.start(IDLE_MS)

    def _hold(self) -> None:
        self._released = threading.Event()
        self._thread = threading.Thread(target=_stay_awake, args=[self._released], daemon=True)
        self._thread.start()

    def _release(self) -> None:
        self._delay.stop()
        self._idle.stop()
        self._released.set()


def _stay_awake(released: threading.Event) -> None:
    """Runs on a thread: the desktop may be slow to answer, and wakepy's mode must stay on one."""
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
    except Exception:  # as when the desktop's service has gone; a player can do nothing about it
        logging.getLogger(__name__).info("The screen could not be kept awake", exc_info=True)
