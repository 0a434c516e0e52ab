"""The series of the open game, and how any series goes on."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from yatzy.game import Match
from yatzy.game.series import Series, Standing, series_of
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.play.game_model import GameModel
from yatzy.model.play.game_setup import GameSetup

_LOOKED_AT = 10  # of the latest planned series, for one that is under way


class SeriesModel(QObject):
    """Knows the standing at the open game, and makes the next game of a series."""

    changed = Signal()  # other games than the open one

    def __init__(self, model: GameModel, library: GameLibrary, setup: GameSetup) -> None:
        super().__init__()
        self._model, self._library, self._setup = model, library, setup
        self._known: tuple[object, Standing] | None = None  # every redraw asks for it
        for signal in (model.opened, library.deleted, library.players_changed):
            signal.connect(self._forget)

    @property
    def standing(self) -> Standing | None:
        """The open game's series, if any. A finished game of several players begins one."""
        match, game = self._model.match, self._model.game
        if not (match.series or (game.is_over and len(game.players) > 1)):
            return None
        state = match.id, game.players, game.left, game.is_over and game.sheets
        if self._known is None or self._known[0] != state:
            self._known = state, Standing(self._library.series.games_with(match), match.id)
        return self._known[1]

    def under_way(self) -> Standing | None:
        """The planned series that was played last, of those that are not over."""
        latest = self._library.series.latest(_LOOKED_AT, planned=True)
        return next((standing for standing in latest if not standing.is_over), None)

    def rematch(self, match: Match) -> Match:
        """The next game of its series or, if that is over, the first of one with the same plan."""
        again, standing = match.rematch(), Standing(self._library.series.games_with(match))
        if again.series is None:
            return again
        if standing.is_over:
            return replace(again, series=Series(again.id, plan=standing.plan))
        number = 1 + max((series_of(game).number for game in standing.games), default=0)
        return replace(again, series=again.series._replace(number=number))

    def play_on(self, standing: Standing) -> None:
        """Resume the game under way, or start the next."""
        game = standing.current or standing.games[-1]
        if not standing.current and (last := self._library.load(game.id)):
            self._setup.match_ready.emit(self.rematch(last))
        else:
            self._setup.resume_wanted.emit(game.id)  # which also says if it is gone

    def _forget(self) -> None:
        self._known = None
        self.changed.emit()
