"""Taking a running game's position to the board, which is help as a hint is."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from yatzy.game import Mode
from yatzy.model.app_context import AppContext
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import ask


def accept_help(parent: QWidget, context: AppContext, open_board: Callable[[], object]) -> None:
    """Mark the player to move as helped and open the board, after a warning if one is due."""
    model, match = context.game, context.game.match
    seat, is_daily = match.game.current, match.mode is Mode.DAILY

    def accept() -> None:
        model.mark_helped(seat)
        open_board()

    counts = match.can_rank(seat) or (is_daily and seat not in match.helped)
    if not counts or context.settings.help_explained or seat in match.helpers:
        accept()
        return
    text = (
        tr("After a hint, {name}'s game of the day counts as played with help.")
        if is_daily
        else tr("A hint keeps {name} out of the high scores for this game.")
    )
    warning = text.format(name=match.game.players[seat])
    ask(parent, tr("The board counts as a hint"), warning, (tr("Open the board"), accept))
