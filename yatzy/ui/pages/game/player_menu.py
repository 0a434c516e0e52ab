"""Changes during a game: a face, a name, a helper, leaving, joining, and allowing a take-back."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSpinBox, QWidget

from yatzy.game import SetSaved
from yatzy.game.names import MAX_NAME_LENGTH, BadName
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.play.game_model import GameModel
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Dialog, ask
from yatzy.ui.widgets.face_dialog import FaceDialog
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.name_field import NameField

KnownNames = Callable[[], Iterable[str]]


class PlayerMenu(QMenu):
    """What can be done about one player, for the head of their column. It may be empty."""

    def __init__(
        self,
        model: GameModel,
        seat: int,
        parent: QWidget,
        library: GameLibrary,
        keep: bool = False,
    ) -> None:
        """It is deleted once it closes, unless it is to `keep` as part of another menu."""
        super().__init__(parent)
        game, known_names = model.game, library.known_names
        named(self, "playerMenu", game.players[seat])
        if not keep:
            self.aboutToHide.connect(self.deleteLater)
        window = parent.window()
        if (name := game.players[seat]) in (people := model.match.people):
            choose = tr("&Portrait and colour…")
            self._add("face", choose, lambda: FaceDialog(window, library, name, people).open())
        if model.can_rename(seat):
            rename = partial(ask_for_new_name, model, seat, window, known_names)
            self._add("renamePlayer", tr("&Rename…"), rename)
        if model.can_have_helper(seat):
            is_on = seat in model.match.helpers
            helper = self._add("helper", tr("&Helper"), partial(model.set_helper, seat, not is_on))
            helper.setCheckable(True)
            helper.setChecked(is_on)
            helper.setToolTip(names.helper_line())
            self.setToolTipsVisible(True)
        if model.pad.can_correct_saved_throws(seat):
            correct = partial(ask_for_saved_throws, model, seat, window)
            self._add("correctSavedThrows", tr("Correct the &saved throws…"), correct)
        if model.can_leave(seat):
            leave = partial(ask_to_leave, model, seat, window)
            self._add("leaveGame", tr("&Leave the game…"), leave)
        if model.pad.can_come_back(seat):
            self._add("comeBack", tr("&Play on"), partial(model.pad.join, game.players[seat]))
        if model.pad.can_join:
            self.addSeparator()
            join = partial(ask_for_latecomer, model, window, known_names)
            self._add("addLatecomer", tr("&Add a player…"), join)

    def _add(self, name: str, text: str, act: Callable[[], object]) -> QAction:
        action = self.addAction(text)
        action.setObjectName(f"{name}Action")
        action.triggered.connect(lambda: act())
        return action


class NameDialog(Dialog):
    """Asks for a name, and stays open with the reason until `take` accepts it."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        answer: str,
        take: Callable[[str], None],
        offered: Callable[[], list[str]],
    ) -> None:
        super().__init__(parent, title)
        self._take = take
        self.name = named(NameField(offered), "playerName", tr("Name"))
        self.name.returnPressed.connect(self.accept)
        self._fault = Label(" ", "alarm", "nameFault")
        self.setAccessibleDescription(text)
        self.lay_out(Label(text), self.name, self._fault, answers=((answer, lambda: None),))
        self.name.setFocus()

    def accept(self) -> None:
        try:
            self._take(self.name.text())
        except BadName as error:
            fault = {
                "empty": tr("Type a name."),
                "long": tr("A name can have at most {count} characters."),
                "twice": tr("Somebody in this game already has that name."),
            }[error.fault].format(count=MAX_NAME_LENGTH)
            self._fault.setText(fault)
            announce(self, fault)
            self.name.setFocus()
        else:
            super().accept()


def ask_for_new_name(model: GameModel, seat: int, parent: QWidget, known_names: KnownNames) -> None:
    name = model.game.players[seat]
    text = tr("What should {name} be called in this game?").format(name=name)
    take, offered = partial(model.rename, seat), partial(_not_seated, model, known_names)
    dialog = NameDialog(parent, tr("Rename a player"), text, tr("Rename"), take, offered)
    dialog.name.setText(name)
    dialog.name.selectAll()
    dialog.open()


def ask_for_latecomer(model: GameModel, parent: QWidget, known_names: KnownNames) -> None:
    text = tr("Who is joining? They take one turn after another until they have caught up.")
    offered = partial(_not_seated, model, known_names)
    NameDialog(parent, tr("Add a player"), text, tr("Add"), model.pad.join, offered).open()


def ask_to_leave(model: GameModel, seat: int, parent: QWidget) -> None:
    text = (
        tr("The others play on. {name} is not ranked, unless they come back and catch up.")
        if model.match.mode.has_real_dice
        else tr("The others play on. {name} is not ranked, and cannot come back to this game.")
    )
    text = text.format(name=model.game.players[seat])
    ask(parent, tr("Leave the game?"), text, (tr("Leave"), partial(model.leave, seat)))


def ask_for_saved_throws(model: GameModel, seat: int, parent: QWidget) -> None:
    game = model.game
    question = tr("How many throws has {name} saved?").format(name=game.players[seat])
    count = named(QSpinBox(), "savedThrowCount", question)
    count.setMaximum(game.pad.most_saved(seat))
    count.setValue(game.position.throws_allowed(seat) - game.rules.throws)
    dialog = Dialog(parent, tr("Saved throws"))
    correct = (tr("Correct", "verb"), lambda: model.play(SetSaved(seat, count.value())))
    dialog.lay_out(Label(question), count, answers=(correct,))
    dialog.answers[0].setDefault(True)
    count.setFocus()
    count.selectAll()
    dialog.open()


class TakeBackOffer(QObject):
    """Answers a take-back that the match does not allow: says so, and offers to allow it."""

    def __init__(self, model: GameModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._page = model, parent
        model.take_back_refused.connect(self._offer)

    def _offer(self) -> None:
        if not self._page.isVisible():
            return  # the page has been replaced, and waits to be deleted
        match, title = self._model.match, tr("Taking back is off")
        if not self._model.can_allow_take_back:
            ask(self._page, title, tr("In the game of the day, every entry stands."))
            return
        text = tr(
            "At this table, what is written stays written. You can allow taking back:"
            " an entry can then be undone until the next throw."
        )
        answer = tr("Allow and take back") if match.person_just_entered else tr("Allow")
        dialog = ask(self._page, title, text, (answer, partial(self._model.allow_take_back, True)))
        dialog.rejected.connect(partial(self._model.allow_take_back, False))


def _not_seated(model: GameModel, known_names: KnownNames) -> list[str]:
    return [name for name in known_names() if name not in model.game.players]
