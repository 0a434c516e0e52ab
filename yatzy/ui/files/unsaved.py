"""The warning before closing with games that could not be saved."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.model.library.game_library import GameLibrary
from yatzy.storage.backup.automatic import Loss
from yatzy.ui.files.commands import FileCommands
from yatzy.ui.text import names
from yatzy.ui.text.files import loss_text
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Answer, ask


class UnsavedGuard:
    """Keeps the window open until unsaved games are in files or have been given up."""

    def __init__(self, window: QWidget, library: GameLibrary, files: FileCommands) -> None:
        self._window, self._library, self._files = window, library, files
        self._may_lose_games = False

    def may_close(self) -> bool:
        """If games would be lost, it asks, and closes the window itself once that is settled."""
        known_loss = self._library.loss
        self._library.retry()
        unsaved, loss = self._library.waiting, self._library.loss
        if loss is not None and loss is not known_loss and not unsaved:
            self._tell_of(loss)
            return False
        answers = self._library.waiting_answers
        if self._may_lose_games or not (unsaved or answers):
            return True
        games = tr("%n game(s) could not be saved.", "", len(unsaved))
        practice = tr("%n answer(s) in practice could not be saved.", "", answers)
        told = [games] * bool(unsaved) + [practice] * bool(answers)
        to_files = tr("Save as a file…"), lambda: self._save_to_files(self._library.waiting)
        ask(
            self._window,
            tr("Close without saving?"),
            " ".join([*told, names.trouble(self._library.trouble)]),
            *[to_files] * bool(unsaved),
            (tr("Close anyway"), self._close_anyway),
        )
        return False

    def _tell_of(self, loss: Loss) -> None:
        answers: list[Answer] = [(tr("Close anyway"), self._window.close)]
        if loss.backup:
            restore = partial(self._files.offer_to_restore, loss.backup.path)
            answers.insert(0, (tr("Restore the backup"), restore))
        ask(self._window, tr("Close without the earlier games?"), loss_text(loss), *answers)

    def _save_to_files(self, matches: Sequence[Match]) -> None:
        if matches:
            self._files.save_as(matches[0], lambda: self._save_to_files(matches[1:]))
        else:
            self._close_anyway()

    def _close_anyway(self) -> None:
        self._may_lose_games = True
        self._window.close()
