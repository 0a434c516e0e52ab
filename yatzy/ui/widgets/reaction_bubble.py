"""A computer's face and its few words."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from yatzy.game.face import Face, FacesOf
from yatzy.game.reactions import Occasion, Reaction
from yatzy.model.play.game_model import GameModel
from yatzy.model.play.rival_voice import RivalVoice
from yatzy.model.settings import Settings
from yatzy.ui import theme
from yatzy.ui.text.language import labelled
from yatzy.ui.text.levels import reaction_line
from yatzy.ui.widgets.animation import Animation, overshoot
from yatzy.ui.widgets.drawing import artwork, centred, draw_box, painting
from yatzy.ui.widgets.labels import FittedLabel, announce
from yatzy.ui.widgets.player_badge import draw_badge

_POP_MS = 300
# Each is a file in resources/expressions, a screen that fits on every robot's head.
EXPRESSIONS = {
    Occasion.OWN_YATZY: "glad",
    Occasion.THEIR_YATZY: "amazed",
    Occasion.LEAD_LOST: "glum",
    Occasion.DEFEAT: "glad",  # they are all good losers
}


class ReactionBubble(QWidget):
    """Hidden but for a reaction. It takes no input, and keeps its place in a layout."""

    toggled = Signal()

    def __init__(self, model: GameModel, faces_of: FacesOf, settings: Settings | None) -> None:
        super().__init__()
        self._model, self._faces_of, self._settings = model, faces_of, settings
        self._face, self.expression = Face(), ""
        self._words = FittedLabel(theme.em(2), look="speech", name="reaction")
        self._words.setParent(self)
        self.pop = Animation(self, _POP_MS, self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()
        self.voice = RivalVoice(model, self)
        self.voice.spoke.connect(self._appear)
        self.voice.fell_silent.connect(self._go)

    def _appear(self, reaction: Reaction) -> None:
        match, around = self._model.match, self.parentWidget()
        if not (around and around.isVisible()):
            return
        self._face = self._faces_of(match)[reaction.seat]
        self.expression = EXPRESSIONS[reaction.occasion]
        self._words.setText(line := reaction_line(reaction))
        self._words.setAccessibleName(labelled(match.game.players[reaction.seat], line))
        announce(self, self._words.accessibleName())
        if self._settings and self._settings.animates:
            self.pop.play()
        self.show()
        self.update()
        self.toggled.emit()

    def _go(self) -> None:
        self.hide()
        self.toggled.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        left = self.height() + 4
        theme.set_type(self._words, max(theme.em(0.93), self.height() * 0.3), bold=True)
        self._words.setFixedHeight(self.height())
        self._words.setGeometry(left, 0, self.width() - left - 6, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height()
        side = height * (0.5 + overshoot(self.pop.progress) * 0.47)
        disc = centred(QRectF(0, 0, height, height).center(), side, side)
        with painting(self) as painter:
            draw_box(painter, QRectF(self.rect()), height / 2, theme.colours().paper)
            draw_badge(painter, disc, self._face)
            artwork("expressions", self.expression).render(painter, disc)
