"""The warning before closing with games, sheets or practice that could not be saved."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.model.app_context import AppContext
from yatzy.model.library.sheet_edits import fault_of
from yatzy.rules import RuleSet
from yatzy.storage.backup.automatic import Loss
from yatzy.ui.files.commands import FileCommands
from yatzy.ui.text import names
from yatzy.ui.text.files import loss_text
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Answer, ask


class UnsavedGuard:
    """Keeps the window open until what is unsaved is in files or has been given up."""

    def __init__(self, window: QWidget, context: AppContext, files: FileCommands) -> None:
        self._window, self._files = window, files
        self._library, self._sheets = context.library, context.sheets
        self._may_lose = False

    def may_close(self) -> bool:
        """If anything would be lost, it asks, and closes the window itself once that is settled."""
        known_loss = self._library.loss
        self._library.retry()
        unsaved, loss = self._library.waiting, self._library.loss
        if loss is not None and loss is not known_loss and not unsaved:
            self._tell_of(loss)
            return False
        sheets = self._sheets.waiting
        if self._may_lose or not (unsaved or sheets or self._library.waiting_answers):
            return True
        self._ask(unsaved, sheets)
        return False

    def _ask(self, matches: Sequence[Match], sheets: Sequence[RuleSet]) -> None:
        answers = self._library.waiting_answers
        counted = [
            (matches, tr("%n game(s) could not be saved.", "", len(matches))),
            (sheets, tr("The changes to %n sheet(s) could not be saved.", "", len(sheets))),
            (answers, tr("%n answer(s) in practice could not be saved.", "", answers)),
        ]
        told = [text for lost, text in counted if lost]
        ready = [rules for rules in sheets if not fault_of(rules)]  # no file can hold the others
        to_files = tr("Save as a file…"), lambda: self._save([*self._library.waiting, *ready])
        ask(
            self._window,
            tr("Close without saving?"),
            " ".join([*told, names.trouble(self._library.trouble)]),
            *[to_files] * bool(matches or ready),
            (tr("Close anyway"), self._close_anyway),
        )

    def _tell_of(self, loss: Loss) -> None:
        answers: list[Answer] = [(tr("Close anyway"), self._window.close)]
        if loss.backup:
            restore = partial(self._files.offer_to_restore, loss.backup.path)
            answers.insert(0, (tr("Restore the backup"), restore))
        ask(self._window, tr("Close without the earlier games?"), loss_text(loss), *answers)

    def _save(self, unsaved: Sequence[Match | RuleSet]) -> None:
        """One after the other. What no file can hold is then asked about again."""
        drafts = [rules for rules in self._sheets.waiting if fault_of(rules)]
        match unsaved:
            case [Match() as match, *rest]:
                self._files.save_as(match, partial(self._save, rest))
            case [RuleSet() as rules, *rest]:
                self._files.save_sheet(rules, partial(self._save, rest))
            case _ if drafts or self._library.waiting_answers:
                self._ask([], drafts)
            case _:
                self._close_anyway()

    def _close_anyway(self) -> None:
        self._may_lose = True
        self._window.close()
