"""The games of the day, with the choice of whose calendar is shown."""

from datetime import date

from yatzy.model.app_context import AppContext
from yatzy.ui.pages.daily.board import DailyBoard
from yatzy.ui.pages.table.view import CardsView
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.layouts import STRETCH, Slot, row, widget_of


def days_view(context: AppContext, name: str, day: date | None) -> CardsView:
    """It opens on this player's games, if they have any."""
    people = [(each.id, each.name) for each in context.library.statistics.daily_players()]
    choice, board = Choice(tr("Player"), people, name="dailyPlayer"), Slot()
    if player := context.library.reread_roster().named(name):
        choice.choose(player.id)

    def show() -> None:
        board.fill(DailyBoard(context, choice.currentText(), day))

    choice.activated.connect(show)
    show()
    chooser = widget_of(row(STRETCH, choice))
    if len(people) < 2:
        chooser.hide()
    return CardsView(tr("Game of the day"), chooser, board)
