"""Which effects go with which moment, and where on the game screen they find room."""

from collections.abc import Callable
from weakref import WeakSet

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QWidget

from yatzy.game import Enter, Entry, Match, TakeBack, Throw, Write
from yatzy.game.feats import bonus_just_earned
from yatzy.model.app_context import AppContext
from yatzy.model.play.moments import Kind, Moment, Moments
from yatzy.ui import theme
from yatzy.ui.pages.game import effects
from yatzy.ui.pages.game.effects import Cannon, Confetti, Sign
from yatzy.ui.pages.game.overlay import Overlay
from yatzy.ui.pages.game.sheet_panel import SheetPanel
from yatzy.ui.text import prompts
from yatzy.ui.widgets.drawing import centred

# Where they burst, in shares of the page's width and height.
_FIREWORKS = ((0.3, 0.3), (0.7, 0.25), (0.15, 0.4), (0.5, 0.2), (0.85, 0.35), (0.3, 0.25))


class Celebrations(QObject):
    """Shows a game's entries and moments over its page, or their still forms if motion is off.

    Nothing is drawn over the points on offer, and a new throw ends whatever covers a field.
    """

    def __init__(
        self, context: AppContext, page: QWidget, panel: SheetPanel, dice: Callable[[], QWidget]
    ) -> None:
        super().__init__(page)
        self._model, self._settings = context.game, context.settings
        self._page, self._sheet, self._dice = page, panel.sheet, dice
        self._over_fields: WeakSet[effects.Effect] = WeakSet()
        self.overlay = Overlay(page, self._kept_clear)
        Moments(self._model, self).happened.connect(self._show_moment)
        self._model.opened.connect(self.overlay.clear)
        self._model.moved.connect(self._follow_move)
        self._model.entered.connect(self._send_points)

    def shower(self, seats: tuple[int, ...], ends_series: bool) -> None:
        """Confetti over the whole page, in these players' colours; for a series, fireworks too."""
        if self._settings.animates:
            page = QRectF(self._page.rect())
            reach = page.height() * 1.15
            cannons = [
                Cannon(corner, angle, 24, reach, 42, delay)
                for delay in (0, 0.75)
                for corner, angle in ((page.bottomLeft(), 32), (page.bottomRight(), -32))
            ]
            self.overlay.play(Confetti(page, cannons, self._colours(seats), 3800), 500)
            for burst, (x, y) in enumerate(_FIREWORKS if ends_series else ()):
                cannon = Cannon(QPointF(page.width() * x, page.height() * y), 0, 180, reach / 2, 60)
                confetti = Confetti(page, [cannon], self._colours(seats), 2400)
                self.overlay.play(confetti, 1600 + 650 * burst)

    def _follow_move(self, before: Match) -> None:
        game = self._model.game
        move, entry = game.moves[-1], game.last_entry
        if isinstance(move, TakeBack) or game.is_over:
            self.overlay.clear()
        elif isinstance(move, Throw):
            self.overlay.stop(self._over_fields)
        if not (self._settings.animates and self._page.isVisible()):
            return
        if game.is_over and not before.game.is_over:
            self.overlay.play(effects.Veil(QRectF(self._page.rect())))
        elif isinstance(move, Enter | Write) and entry:
            travels = bool(entry.points and entry.dice)
            self._sheet.count_up(before.game, entry, effects.TRAVEL_MS * travels)

    def _send_points(self, entry: Entry) -> None:
        """Fly the points to their cell, whose column the new turn may have folded."""
        is_watched = self._settings.animates and self._page.isVisible()
        if is_watched and entry.dice and not self._model.game.is_over:
            start = QPointF(self._dice().mapTo(self._page, self._dice().rect().center()))
            cell, colour = self._cell(entry.seat, entry.field), self._sheet.colour_of(entry.seat)
            self.overlay.play(effects.FlyingPoints(start, cell, entry.points, colour))

    def _show_moment(self, moment: Moment) -> None:
        if not self._page.isVisible():
            return
        if moment.kind is Kind.YATZY:
            self._show_yatzy(moment)
            return
        self.overlay.stop(self._over_fields)  # a Yatzy's letters lie where this sign goes
        c, room = theme.colours(), self._room_beside(moment.seat)
        text = prompts.sign(moment, self._model.game)
        sign = Sign(room, text, c.accent, c.on_accent, c.accent_low)
        delay = 0 if moment.kind is Kind.SERVED else effects.TRAVEL_MS
        if moment.kind is Kind.LAST_CHANCE:
            sign = self._players_sign(room, moment)
            sign.milliseconds = 3200
            delay += Sign.milliseconds if bonus_just_earned(self._model.game) else 0
        if not self._settings.animates:
            self.overlay.show_still(sign)
            return
        if moment.kind is not Kind.LAST_CHANCE and self._is_person(moment.seat):
            burst = self._cell(moment.seat, moment.field or self._last_bonus()).center()
            reach = self._page.height() * 0.26
            bounds = centred(burst, reach * 2.4, reach * 3.4)
            cannon = Cannon(burst, 0, 110, reach, 36 if moment.field else 56)
            self.overlay.play(
                Confetti(bounds, [cannon], self._colours((moment.seat,)), 1400), delay
            )
        self.overlay.play(sign, delay)

    def _show_yatzy(self, moment: Moment) -> None:
        page, room = QRectF(self._page.rect()), self._room_beside(moment.seat)
        room.moveTop(min(room.top(), page.center().y()))
        if room.left() < self._band(moment.seat, "total").left():
            room.setLeft(self._dice().width() * 0.92)  # as far as the dice's boxes
        else:
            room.setRight(page.right())
        side = min(room.width() / 5.6, page.height() * 0.19)
        middle = room.center() - QPointF(0, side * 0.3)
        ground, ratio = self._sheet.colour_of(moment.seat).fill, self._page.devicePixelRatio()
        letters = effects.YatzyLetters(middle, side, ground, ratio)
        height = max(side * 0.6, theme.em(2))
        sign = self._players_sign(
            centred(middle + QPointF(0, side * 1.3), room.width(), height), moment
        )
        if not self._settings.animates:
            self.overlay.show_still(letters, sign)
            return
        self._over_fields.update((letters, sign))
        self.overlay.play(letters)
        if self._is_person(moment.seat):
            reach = page.height()
            cannons = [
                Cannon(middle, 0, 180, reach * 0.9, 80, 0.55),
                Cannon(page.bottomLeft(), 32, 24, reach * 1.25, 55, 0.05),
                Cannon(page.bottomRight(), -32, 24, reach * 1.25, 55, 0.05),
            ]
            self.overlay.play(Confetti(page, cannons, self._colours((moment.seat,)), 3300))
        self.overlay.play(sign, 800)

    def _players_sign(self, room: QRectF, moment: Moment) -> Sign:
        colour, text = self._sheet.colour_of(moment.seat), prompts.sign(moment, self._model.game)
        return Sign(room, text, colour.fill, colour.on_fill, colour.light)

    def _is_person(self, seat: int) -> bool:
        return self._model.match.levels[seat] is None

    def _colours(self, seats: tuple[int, ...]) -> list[str]:
        c = theme.colours()
        own = [self._sheet.colour_of(seat) for seat in seats]
        shades = (shade for colour in own for shade in (colour.fill, colour.ink, colour.light))
        return [c.accent, c.accent, c.accent_low, c.green, *shades]

    def _corner(self) -> QPoint:
        return self._sheet.viewport().mapTo(self._page, QPoint())

    def _cell(self, seat: int, row: str) -> QRectF:
        cell = self._sheet.visualRect(self._sheet.cells.index_of(seat, row))
        return QRectF(cell.translated(self._corner()))

    def _band(self, seat: int, row: str) -> QRectF:
        return QRectF(self._sheet.band(seat, row).translated(self._corner()))

    def _last_bonus(self) -> str:
        """The bonus cell in the column of the last entry."""
        rules, entry = self._model.game.rules, self._model.game.last_entry
        return rules.field_at("bonus", rules.column_of(entry.field) if entry else 0)

    def _room_beside(self, seat: int) -> QRectF:
        """Room for a sign: over the rows of sums, on the wider side of a seat's column."""
        view = QRectF(self._sheet.viewport().rect().translated(self._corner()))
        band, lowest = self._band(seat, "total"), view.bottom()
        if self._model.game.rules.has_bonus:
            band = self._band(seat, "upper_sum") | self._band(seat, "bonus")
            lowest = view.center().y()
        left, right = view.left(), band.left()
        if view.right() - band.right() > right - left:
            left, right = band.right(), view.right()
        middle = min(max(band.center().y(), view.top() + band.height()), lowest)
        return centred(QPointF((left + right) / 2, middle), right - left - 12, band.height() * 0.9)

    def _kept_clear(self) -> QRegion:
        region, corner = QRegion(), self._corner()
        for pill in self._sheet.offers():
            region += pill.toAlignedRect().translated(corner)
        return region
