"""The dialog in which a player picks their portrait and colour."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from yatzy.game.face import COLOURS, PORTRAITS, Face
from yatzy.model.library.game_library import GameLibrary
from yatzy.ui import theme
from yatzy.ui.text.faces import colour_name, portrait_name
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.face_buttons import FaceButton
from yatzy.ui.widgets.labels import ElidedLabel, Label


class FaceDialog(Dialog):
    """Each click counts at once, so that the page behind shows it."""

    def __init__(
        self, parent: QWidget, library: GameLibrary, name: str, people: Sequence[str] = ()
    ) -> None:
        """`people` are those at the player's table."""
        super().__init__(parent, tr("Portrait and colour"))
        self._library, self._name, self._people = library, name, people or [name]
        side = min(theme.em(3.6), self.screen().availableSize().height() // 10)
        self._portraits = {
            each: FaceButton(
                Face(), portrait_name(each), partial(self._pick, each, None), each, side
            )
            for each in PORTRAITS
        }
        self._colours = {
            n: FaceButton(
                Face(), colour_name(n), partial(self._pick, None, n), f"colour{n + 1}", side
            )
            for n in COLOURS
        }
        portraits, colours = _grid(self._portraits.values()), _grid(self._colours.values())
        parts = ElidedLabel(name, "strong"), portraits, Label(tr("Colour"), "soft"), colours
        self.lay_out(*parts, cancel=tr("Done"))
        self._refresh()
        self._portraits[self._face.portrait].setFocus()

    @property
    def _face(self) -> Face:
        return self._library.roster.faces(self._people)[self._people.index(self._name)]

    def _pick(self, portrait: str | None, colour: int | None) -> None:
        face = self._face
        chosen = Face(face.colour if colour is None else colour, portrait or face.portrait)
        self._library.choose_face(self._name, chosen, self._people)
        self._refresh()

    def _refresh(self) -> None:
        face = self._face
        shown = {b: face._replace(portrait=each) for each, b in self._portraits.items()}
        shown |= {b: face._replace(colour=each) for each, b in self._colours.items()}
        for button, own in shown.items():
            button.face = own
            button.setChecked(own == face)
            button.update()


def _grid(buttons: Iterable[FaceButton]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(0)
    for place, button in enumerate(buttons):
        button.setCheckable(True)
        grid.addWidget(button, *divmod(place, len(COLOURS)))
    return grid
