"""The series, each as a block with a column for each game."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from yatzy.game.series import Standing
from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.sheet.series_block import SeriesBlock
from yatzy.ui.text import series as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import painting
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import STRETCH, Card, column, row

_PAGE = 5


class SeriesList(QWidget):
    """The latest series first, a page at a time. With a `limit`, it hides while there is none."""

    def __init__(self, context: AppContext, limit: int | None = None) -> None:
        super().__init__()
        self._context, self._limit = context, limit
        self._cards: list[Card] = []
        self._column = column()
        text = tr("No series yet. Play a rematch, or plan a series on the start page.")
        self._none = Label(text, "soft", "noSeries")
        self._more = Button(tr("Earlier series"), self._turn_page, name="earlierSeries")
        self.setLayout(column(self._column, self._none, row(self._more, STRETCH)))
        self._add(limit or _PAGE)
        self._none.setHidden(bool(self._cards))
        if limit and not self._cards:
            self.hide()

    def _turn_page(self) -> None:
        first_new = len(self._cards)
        self._add(_PAGE)
        for card in self._cards[first_new:][:1]:
            if button := card.findChild(Button):
                button.setFocus()

    def _add(self, count: int) -> None:
        found = self._context.library.series.latest(count + 1, len(self._cards))
        for standing in found[:count]:
            self._cards.append(card := self._card(standing))
            self._column.addWidget(card)
        self._more.setHidden(bool(self._limit) or len(found) <= count)

    def _card(self, standing: Standing) -> Card:
        facts = [words.goal(standing.plan) if standing.plan else "", words.dates(standing)]
        about = Label(" · ".join(filter(None, facts)), "small")
        about.setAlignment(Qt.AlignmentFlag.AlignRight)
        title = Label(words.title(standing), "heading", "seriesTitle")
        told = words.lead(standing), words.needed_to_win(standing)
        state = Label("\n".join(filter(None, told)), name="seriesState")
        is_due = standing.plan and not standing.is_over and not self._cards
        button = Button(
            tr("Rematch") if standing.is_over else words.play_next(standing),
            partial(self._context.series.play_on, standing),
            "main" if is_due else "",
            "playSeries",
        )
        button.setAccessibleDescription(f"{title.text()}, {state.text()}")
        head, foot = row(title, about), row(state, button)
        for line, stretches in ((head, (1, 1)), (foot, (1, 0))):
            for place, stretch in enumerate(stretches):
                line.setStretch(place, stretch)
        return Card(head, _Games(SeriesBlock(standing, self._context.library.roster)), foot, gap=6)


class _Games(Label):
    """Its text says in words what the block shows."""

    def __init__(self, block: SeriesBlock) -> None:
        super().__init__(words.table(block.standing), name="seriesGames")
        self._block = block

    def heightForWidth(self, width: int) -> int:
        return round(self._block.height(width, theme.em()))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(40), self.heightForWidth(theme.em(40)))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def shown_text(self) -> str:
        return ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._block.draw(painter, QRectF(self.rect()), theme.em(), theme.colours())
