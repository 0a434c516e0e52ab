"""Which sound belongs to which event of a game."""

import os
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import Entry, Hold, Match
from yatzy.model.play.game_model import GameModel
from yatzy.model.play.moments import Kind, Moments
from yatzy.model.settings import Settings
from yatzy.ui.sound.clips import Cue
from yatzy.ui.sound.rattle import rattle
from yatzy.ui.sound.speaker import Speaker

_LOAD_AFTER_MS = 400  # leaves the start to the window
_STILL_THROW = 0.28  # seconds of rattle for dice that do not move
_GOOD, _GREAT = 12, 25  # points of an entry
_CHEERS = {
    Kind.YATZY: Cue("yatzy"),
    Kind.SERVED: Cue("served"),
    Kind.BONUS: Cue("bonus", 0.3),  # after the entry's own sound
    Kind.LAST_CHANCE: Cue("served", 0.5, 0.7),
}


class GameCues(QObject):
    """Signals the cues for what happens in a game."""

    due = Signal(object)  # a list of cues

    def __init__(self, model: GameModel, settings: Settings) -> None:
        super().__init__(model)
        self._model, self._settings, self._rng = model, settings, Random()
        self._hurried = False
        model.moved.connect(self._moved)
        model.thrown.connect(self._thrown)
        model.entered.connect(self._entered)
        model.scratched.connect(lambda: self._signal(Cue("scratch")))
        Moments(model, self).happened.connect(lambda moment: self._signal(_CHEERS[moment.kind]))
        model.finished.connect(self._finished)

    def _signal(self, *cues: Cue) -> None:
        if not self._hurried:
            self.due.emit(list(cues))

    def _moved(self, before: Match) -> None:
        # A whole turn in an instant would be one noise.
        self._hurried = bool(before.computer_to_move) and self._settings.pace == "instant"
        game = self._model.game
        if isinstance(game.moves[-1], Hold):
            held, released = game.held - before.game.held, before.game.held - game.held
            clicks = ["release"] * len(released) + ["hold"] * len(held)
            self._signal(*(Cue(click, 0.045 * place) for place, click in enumerate(clicks)))

    def _thrown(self, positions: frozenset[int]) -> None:
        seconds = self._model.roll_ms / 1000 or _STILL_THROW
        self._signal(*rattle(len(positions), seconds, self._rng))

    def _entered(self, entry: Entry) -> None:
        size = "great" if entry.points >= _GREAT else "good" if entry.points >= _GOOD else "small"
        self._signal(Cue(f"entry-{size}"))

    def _finished(self) -> None:
        """No fanfare for losing to the computer."""
        match = self._model.match
        person_won = any(match.levels[seat] is None for seat in match.game.winners)
        self.due.emit([Cue("won" if person_won else "ended", 0.55)])


class GameSounds(QObject):
    """Makes a window's games heard, at the volume set."""

    def __init__(self, model: GameModel, settings: Settings, window: QObject) -> None:
        super().__init__(window)
        self._settings = settings
        self._speaker: Speaker | None = None
        self._closed = bool(os.environ.get("YATZY_NO_SOUND"))
        self._gain = self._wanted_gain()
        settings.changed.connect(self._follow_settings)
        self.follow(model)
        QTimer.singleShot(_LOAD_AFTER_MS, self, self._load)

    def follow(self, model: GameModel) -> None:
        """Sound this model too, for as long as it lives."""
        GameCues(model, self._settings).due.connect(self._play)

    def close(self) -> None:
        self._closed = True
        if self._speaker:
            self._speaker.close()

    def _wanted_gain(self) -> float:
        """Squared, so that equal steps of the volume sound about equal."""
        return 0 if self._settings.muted else (self._settings.volume / 100) ** 2

    def _load(self) -> None:
        if self._gain and not (self._speaker or self._closed):
            self._speaker = Speaker()

    def _play(self, cues: list[Cue]) -> None:
        self._load()
        if self._speaker:
            self._speaker.play(cues, self._gain)

    def _follow_settings(self) -> None:
        """A new volume is heard at once, and muting cuts off what is sounding."""
        if self._gain != self._wanted_gain():
            self._gain = self._wanted_gain()
            self._play([Cue("entry-small")])
