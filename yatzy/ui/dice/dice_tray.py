"""The dice on the felt: where they lie, and how they get there."""

import random
from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.game import Game, feats
from yatzy.model.play import throw_timing
from yatzy.model.play.game_model import GameModel
from yatzy.model.settings import Settings
from yatzy.rules.making_up import making_up
from yatzy.ui import theme
from yatzy.ui.dice.cube import Cube, Flight
from yatzy.ui.dice.die import BODY, Die, HoldBox
from yatzy.ui.widgets.animation import Animation, arc, ease_in_out, phase
from yatzy.ui.widgets.drawing import halo, painting
from yatzy.ui.widgets.layouts import discard

_LETTERS = "YATZY!"  # what the dice show before the first throw
_SORT_MS = 240
_CHEER_MS = 1800


class DiceTray(QWidget):
    """The dice, as large as its room allows, each with its box on the right.

    A place is counted from the top. With sorted dice it differs from the die's position in the
    game, which only this class knows.
    """

    def __init__(
        self, model: GameModel, settings: Settings | None, throw: QWidget, bar: QWidget
    ) -> None:
        """Dice are thrown from the `throw` button, and may fly all over the `bar`."""
        super().__init__(bar)
        self._model, self._settings, self._throw, self._bar = model, settings, throw, bar
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._pairs: list[tuple[Die, HoldBox]] = []
        self._positions: list[int] = []  # by place
        self._former_places: list[int] = []  # by place, while the dice are being sorted
        self._flights: dict[int, Flight] = {}  # by place
        self._glowing: list[int] = []
        self._glow = (0, ""), QPixmap()  # with the radius and colour that it was made for
        self.air = _Layer(bar, self._draw_flights)
        self.air.hide()
        self._roll = Animation(self, 1, self._follow_roll)
        self._sorting = Animation(self, _SORT_MS, self._arrange)
        self._cheer = Animation(self, _CHEER_MS, self._arrange)
        model.thrown.connect(self._start_roll)
        model.dice_rested.connect(self._start_cheer)

    def toggle_hold(self, place: int, checked: bool = False) -> None:
        if place < len(self._positions):
            self._model.toggle_hold(self._positions[place])

    def refresh(self, indicated: Collection[int]) -> None:
        """After the last throw no die is dimmed, and those at the `indicated` positions are lit."""
        model, game = self._model, self._model.game
        self._set_count(game.rules.dice_count)
        if not model.is_rolling:
            self._roll.finish()
        resorted = self._sort(game)
        can_hold = model.persons_turn and game.can_hold
        is_final = bool(game.dice) and not (game.throws_left or model.is_rolling)
        for position, (die, box) in zip(self._positions, self._pairs, strict=True):
            held, hinted = position in game.held, position in (model.suggestion.hold or ())
            face = game.dice[position] if game.dice else 0
            if held != die.held and face == die.shown_face() and self._animates and not resorted:
                die.snap.play()
                box.snap.play()
            die.show_face(face, held, hinted, can_hold, game.rules)
            die.show_final(is_final, is_final and position in indicated)
            box.show_state(held, hinted, can_hold, is_final)
        glowing = self._places_to_cheer(game) if model.cheers else []
        if glowing != self._glowing:
            self._glowing = glowing
            self._cheer.finish()
            self._bar.update()

    def draw_glow(self, painter: QPainter) -> None:
        """Draw a glow under a Yatzy or a served combination, with the whole bar's painter."""
        if not self._glowing:
            return
        radius, gold = round(self._pairs[0][0].width() * 0.8), theme.colours().accent
        if self._glow[0] != (radius, gold):
            self._glow = (radius, gold), halo(gold, radius, ((0.45, 210), (0.7, 70), (1, 0)))
        painter.setOpacity(phase(self._cheer.progress, 0, 0.1))
        for place in self._glowing:
            die = self._pairs[place][0].geometry().translated(self.pos())
            painter.drawPixmap(die.center() - QPoint(radius, radius), self._glow[1])

    @property
    def _animates(self) -> bool:
        return self._settings is not None and self._settings.animates

    def _places_to_cheer(self, game: Game) -> list[int]:
        if feats.is_yatzy(game):
            return list(range(len(game.dice)))
        cheered = making_up(game.rules, game.sheet.entries, game.dice, feats.served(game) or "")
        return [place for place, position in enumerate(self._positions) if position in cheered]

    def _sort(self, game: Game) -> bool:
        """Sort the dice if wanted and none is rolling. Returns whether they changed places."""
        before = self._positions
        if not (game.dice and self._settings and self._settings.sort_dice):
            self._positions = sorted(before)
        elif not self._model.is_rolling:
            self._positions = sorted(before, key=game.dice.__getitem__)
        if self._positions == before:
            return False
        self._former_places = [before.index(position) for position in self._positions]
        if game.dice and self._animates:
            self._sorting.play()
        return True

    def _set_count(self, count: int) -> None:
        if count == len(self._pairs):
            return
        self._flights, self._glowing = {}, []
        self._positions, self._former_places = list(range(count)), list(range(count))
        while len(self._pairs) > count:
            for widget in self._pairs.pop():
                discard(widget)
        for place in range(len(self._pairs), count):
            self._pairs.append((Die(place, _LETTERS[place % len(_LETTERS)]), HoldBox(place)))
            for widget in self._pairs[-1]:
                widget.setParent(self)
                widget.clicked.connect(partial(self.toggle_hold, place))
                widget.show()
        for first, second in pairwise([self._throw, *(box for _, box in self._pairs)]):
            self.setTabOrder(first, second)
        self._arrange()

    def _start_roll(self, positions: Collection[int]) -> None:
        if self._model.is_rolling:
            self._sorting.finish()
            swerve = random.choice((-1, 1))  # neighbours swerve to opposite sides
            places = (place for place, each in enumerate(self._positions) if each in positions)
            self._flights = {place: Flight((-1) ** n * swerve) for n, place in enumerate(places)}
            self._roll.milliseconds = self._model.roll_ms
            self._roll.play()
            self._follow_roll()

    def _in_the_air(self) -> dict[int, float]:
        """How far each die that still moves has come. One that is held lies at once."""
        rests = zip(self._flights, throw_timing.rests(len(self._flights)), strict=True)
        return {
            place: self._roll.progress / rest
            for place, rest in rests
            if self._roll.progress < rest and not self._pairs[place][0].held
        }

    def _follow_roll(self) -> None:
        flying = self._in_the_air()
        for place, (die, _) in enumerate(self._pairs):
            die.set_in_the_air(place in flying)
        self.air.setVisible(bool(flying))
        self.air.update()

    def _draw_flights(self, painter: QPainter) -> None:
        cubes = []
        for place, progress in self._in_the_air().items():
            die = self._pairs[place][0]
            home, side = QRectF(die.geometry()).center() + QPointF(self.pos()), die.width() * BODY
            hand = QPointF(home.x(), self._throw.y())
            pose = self._flights[place].pose(progress, hand, home, side)
            pose.centre.setX(max(pose.centre.x(), min(home.x(), side * 0.8)))  # inside the bar
            grown = 0.55 + 0.45 * phase(progress, 0, 0.14)
            cubes.append(Cube(pose, side * grown, die.shown_face(), self._model.game.rules))
        for cube in cubes:
            cube.draw_shadow(painter)
        for cube in sorted(cubes, key=lambda cube: cube.pose.height):
            cube.draw(painter)

    def _start_cheer(self) -> None:
        if self._glowing and self._animates:
            self._cheer.play()

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        pitch = self.height() / max(1, len(self._pairs))
        side = int(min(pitch, self.width() / 1.8))
        box_width = round(side * 0.75)
        left = (self.width() - side - box_width) // 2 + side // 16
        sorted_so_far = ease_in_out(self._sorting.progress)
        for place, (die, box) in enumerate(self._pairs):
            to_go = (self._former_places[place] - place) * (1 - sorted_so_far)
            top = round(pitch * (place + to_go) + (pitch - side) / 2)
            aside = min(left, side * 0.22) * self._wave(place)
            die.setGeometry(left - round(aside), top, side, side)
            die.set_shining(self._cheer.progress < 1)
            box.setGeometry(left + side, top, box_width, side)
        if self._glowing:
            self._bar.update()

    def _wave(self, place: int) -> float:
        """Cheering dice jump aside one after another, twice."""
        if place not in self._glowing:
            return 0
        time = self._cheer.progress - place * 0.04
        return arc(phase(time, 0.05, 0.25)) + 0.6 * arc(phase(time, 0.55, 0.75))


class _Layer(QWidget):
    """Lies over its siblings, and lets the mouse through to them."""

    def __init__(self, parent: QWidget, draw: Callable[[QPainter], None]) -> None:
        super().__init__(parent)
        self._draw = draw
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter)
