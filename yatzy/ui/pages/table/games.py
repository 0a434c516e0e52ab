"""The stored games."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView

from yatzy.advice.accuracy import can_review
from yatzy.model.library.game_library import GameLibrary
from yatzy.storage.summary import Summary
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.pages.bookmark import go_to_cell
from yatzy.ui.pages.table.game_list import GameDelegate, GameListModel, particulars, standings
from yatzy.ui.pages.table.view import View
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, Tab
from yatzy.ui.widgets.dialogs import ask
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import Bar, Card, column, in_the_middle, widget_of


class GamesView(View):
    """Lists the finished or the unfinished games, to open, review or delete one."""

    open_wanted = Signal(str)  # each of the two carries a match's id
    review_wanted = Signal(str)
    export_wanted = Signal()

    def __init__(self, library: GameLibrary, finished: bool) -> None:
        super().__init__()
        self._library = library
        self._games = GameListModel()
        self._games.setParent(self)
        self._list = named(QListView(uniformItemSizes=True), "games", tr("Games"))
        self._list.setModel(self._games)
        self._list.setItemDelegate(GameDelegate(self._games))
        self._list.doubleClicked.connect(self._open)
        self._list.selectionModel().currentChanged.connect(self._enable_buttons)
        self._empty = Label(look="soft")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self._finished = Tab(tr("Finished games"), self.arrive, "finishedGames")
        self._unfinished = Tab(tr("Unfinished games"), self.arrive, "unfinishedGames")
        (self._finished if finished else self._unfinished).setChecked(True)
        self._opener = Button("", self._open, "main", "openGame")
        self._reviewer = Button(tr("Review"), self._review, name="reviewGame")
        self._deleter = Button(tr("Delete…"), self._ask_delete, name="deleteGame")
        export = Button(tr("Export as CSV…"), self.export_wanted.emit, "link", "exportCsv")

        tabs = Bar(self._finished, self._unfinished, export, leading=2)
        games = column(tabs, self._list, self._empty, gap=4)
        for filling in (self._list, self._empty):
            games.setStretchFactor(filling, 1)
        card = Card(games, margin=8)
        buttons = Bar(self._deleter, self._reviewer, self._opener)
        paper = column(card, buttons, margin=theme.MARGIN)
        paper.setStretch(0, 1)
        self.show_content(in_the_middle(widget_of(paper), 63))

    def arrive(self) -> None:
        library, finished = self._library, self._finished.isChecked()
        row = max(0, self._list.currentIndex().row())
        self._games.list_from(library.history if finished else library.unfinished)
        count = self._games.rowCount()
        nothing = tr("No game has been finished yet.") if finished else tr("No game is waiting.")
        self._empty.say("" if count else nothing)
        self._list.setVisible(count > 0)
        go_to_cell(row, 0, self._list)
        self._opener.setText(tr("Show the sheet") if finished else tr("Resume"))
        self._reviewer.setVisible(finished)
        self._enable_buttons()
        (self._list if count else self._finished if finished else self._unfinished).setFocus()
        announce(self, self._list.currentIndex().data() if count else nothing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key_of(event, "enter"):
            self._open()
        elif is_key_of(event, "delete"):
            self._ask_delete()
        else:
            super().keyPressEvent(event)

    @property
    def _chosen(self) -> Summary | None:
        index = self._list.currentIndex()
        return self._games.summaries[index.row()] if index.isValid() else None

    def _enable_buttons(self) -> None:
        chosen = self._chosen
        self._opener.setEnabled(chosen is not None)
        self._deleter.setEnabled(chosen is not None)
        self._reviewer.setEnabled(chosen is not None and can_review(chosen.mode, chosen.rules))

    def _open(self) -> None:
        if self._chosen:
            self.open_wanted.emit(self._chosen.id)

    def _review(self) -> None:
        if self._chosen:
            self.review_wanted.emit(self._chosen.id)

    def _ask_delete(self) -> None:
        if chosen := self._chosen:
            warning = tr("It leaves the standings, the records and all figures for good.")
            text = f"{standings(chosen)}\n{particulars(chosen)}\n\n{warning}"
            ask(
                self, tr("Delete this game?"), text, (tr("Delete"), lambda: self._delete(chosen.id))
            )

    def _delete(self, id: str) -> None:
        if not self._library.delete(id):
            ask(self, tr("The game was not deleted"), names.trouble(self._library.trouble))
        self.arrive()
