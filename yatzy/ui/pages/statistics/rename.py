"""Renaming a player throughout the history, or merging two."""

from PySide6.QtWidgets import QLineEdit, QWidget

from yatzy.game.names import BadName
from yatzy.model.game_library import GameLibrary
from yatzy.model.renaming import Renaming
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Dialog, ask
from yatzy.ui.widgets.labels import Label, named


class RenameDialog(Dialog):
    """Takes the new name, and says beforehand whether that merges two players."""

    def __init__(self, parent: QWidget, library: GameLibrary, name: str) -> None:
        super().__init__(parent, tr("Rename or merge"))
        self._window, self._library = parent.window(), library
        self._renaming = Renaming(library, name)
        self._name = named(QLineEdit(name), "newName", tr("New name"))
        self._effect = Label(name="renameEffect")
        hint = tr("Type a new name, or the name of another player to make one player of the two.")
        self._name.textChanged.connect(self._explain)
        self._effect.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        answers = ((tr("Rename"), self._rename),)
        self.lay_out(Label(hint, "soft"), self._name, self._effect, answers=answers)
        self._explain()
        self._name.selectAll()
        self._name.setFocus()

    def _explain(self) -> None:
        old, merged, usable = self._renaming.old, None, True
        try:
            merged = self._renaming.merges_with(self._name.text())
            text = tr("The name changes in every game, high score and calendar.")
        except BadName as error:
            usable, text = (
                False,
                tr("Type a name.") if error.fault == "empty" else names.bad_name(error),
            )
        if merged:
            text = tr("All games of {old} become games of {new}. This cannot be undone.")
            text = text.format(old=old, new=merged)
            if self._renaming.has_played_against(merged):
                text = tr("These two have played against each other!") + f" {text}"
        self._effect.setText(text)
        self._effect.set_look("alarm" if merged or not usable else "")
        self.answers[0].setText(tr("Merge") if merged else tr("Rename"))
        self.answers[0].setEnabled(usable)
        self.answers[0].setDefault(not merged)  # a hasty Enter must not merge

    def _rename(self) -> None:
        if not self._renaming.carry_out(self._name.text()):
            ask(self._window, tr("The name was not changed"), names.trouble(self._library.trouble))
