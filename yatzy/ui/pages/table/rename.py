"""Renaming a player throughout the history, merging two, or separating them again."""

from PySide6.QtWidgets import QLineEdit, QWidget

from yatzy.game.names import BadName
from yatzy.game.player import Player
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.library.renaming import Renaming
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dialogs import Dialog, ask
from yatzy.ui.widgets.labels import ElidedLabel, Label, named
from yatzy.ui.widgets.layouts import Part, row

_MOST_MERGED = 5  # the others show once these are separated


class RenameDialog(Dialog):
    """Takes the new name, and says beforehand whether that merges two players."""

    def __init__(self, parent: QWidget, library: GameLibrary, id: str) -> None:
        super().__init__(parent, tr("Rename or merge"))
        self._window, self._library = parent.window(), library
        self._renaming = Renaming(library, id)
        self._name = named(QLineEdit(self._renaming.player.name), "newName", tr("New name"))
        self._effect = Label(name="renameEffect")
        hint = tr("Type a new name, or the name of another player to make one player of the two.")
        self._name.textChanged.connect(self._explain)
        self._effect.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        merged = [self._separator(each) for each in self._renaming.merged[-_MOST_MERGED:]]
        answers = ((tr("Rename"), self._rename),)
        self.lay_out(Label(hint, "soft"), self._name, self._effect, *merged, answers=answers)
        self._explain()
        self._name.selectAll()
        self._name.setFocus()

    def _separator(self, merged: Player) -> Part:
        text = tr("Includes the games of {name}").format(name=merged.name)
        separate = self.closing(lambda: self._tell(self._renaming.separate(merged)))
        button = Button(tr("Separate"), separate, name="separatePlayer")
        button.setAccessibleDescription(text)
        line = row(ElidedLabel(text), button)
        line.setStretch(0, 1)
        return line

    def _explain(self) -> None:
        old, merged, usable = self._renaming.player.name, None, True
        try:
            merged = self._renaming.merges_with(self._name.text())
            text = tr("The name changes in every game, high score and calendar.")
        except BadName as error:
            usable, text = (
                False,
                tr("Type a name.") if error.fault == "empty" else names.bad_name(error),
            )
        if merged:
            text = tr("All games of {old} become games of {new}. You can undo that here.")
            text = text.format(old=old, new=merged.name)
            if self._renaming.has_played_against(merged):
                text = tr("These two have played against each other!") + f" {text}"
        self._effect.setText(text)
        self._effect.set_look("alarm" if merged or not usable else "")
        self.answers[0].setText(tr("Merge") if merged else tr("Rename"))
        self.answers[0].setEnabled(usable)
        self.answers[0].setDefault(not merged)  # a hasty Enter must not merge

    def _rename(self) -> None:
        self._tell(self._renaming.carry_out(self._name.text()))

    def _tell(self, is_done: bool) -> None:
        if not is_done:
            ask(self._window, tr("The name was not changed"), names.trouble(self._library.trouble))
