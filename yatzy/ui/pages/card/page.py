"""The page that shows a pocket card."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.card_model import CardModel
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.pages.page import Page
from yatzy.ui.text import names
from yatzy.ui.text.card import Line, Section, Table, contents
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.drawing import DIE_PITCH
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import (
    STRETCH,
    Card,
    Part,
    Scroll,
    column,
    in_the_middle,
    row,
    widget_of,
)
from yatzy.ui.widgets.listing import Listing
from yatzy.ui.widgets.progress import SolveBar, progress_bar

_WIDEST, _TWO_COLUMNS = 66, 50  # em
_DIE = 1.5


class CardPage(Page):
    """Shows how far the card is, and then the card."""

    print_wanted = Signal()

    def __init__(self, advisor: AdvisorService, model: CardModel) -> None:
        super().__init__()
        self._advisor, self.model = advisor, model
        self._print = Button(tr("Print / PDF…"), self.print_wanted.emit, "main", "printCard")
        self._print.setEnabled(False)
        self._scroll = Scroll(reading=tr("Pocket card"), name="pocketCard")
        self._columns = row()
        purpose = Label(tr("One page to keep beside you when you play with real dice."), "soft")
        rules = Label(names.rules_title(model.rules), "strong")
        sidebar = self.titled_sidebar(tr("Pocket card"), rules, purpose, self._print, STRETCH)
        self.lay_out(sidebar, self._scroll)

        if model.card:
            self._show_card()
        else:
            self._making = Label(tr("Making the card for this sheet…"), "heading")
            self._bar = progress_bar(self._making.text(), "cardProgress")
            self._show(Card(self._making, self._bar, SolveBar(advisor, self)))
            model.changed.connect(self._show_progress)
            advisor.changed.connect(self._show_progress)
            self._show_progress()

    def link_text(self) -> str:
        return tr("Pocket card")

    def rules_shown(self) -> RuleSet:
        return self.model.rules

    def arrive(self) -> None:
        self._scroll.setFocus()
        self.model.resume()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _show_progress(self) -> None:
        if not self.model.card:
            self._bar.setValue(round(100 * self.model.progress))
            self._bar.setVisible(self._advisor.progress is None and not self._advisor.failure)
        elif not self._print.isEnabled():
            self._show_card()
            announce(self, tr("The card is ready."))

    def _show_card(self) -> None:
        assert self.model.card
        top, left, right, bottom = (
            [_section(each, self.model.rules) for each in sections]
            for sections in contents(self.model.card)
        )
        self._columns = row(column(*left), column(*right))
        self._show(*top, *[self._columns] * bool(left), *bottom)
        self._fit_columns()
        self._print.setEnabled(True)

    def _show(self, *parts: Part) -> None:
        content = widget_of(column(*parts, STRETCH, margin=theme.GAP))
        self._scroll.show_content(in_the_middle(content, _WIDEST))

    def _fit_columns(self) -> None:
        is_wide = self.width() - self.sidebar_width() >= theme.em(_TWO_COLUMNS)
        ways = QBoxLayout.Direction
        self._columns.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        for place, share in enumerate((3, 5)):
            self._columns.setStretch(place, share * is_wide)


def _section(section: Section, rules: RuleSet) -> QWidget:
    parts = [
        _table(part) if isinstance(part, Table) else _line(part, rules) for part in section.parts
    ]
    card = Card(Label(section.title, "heading"), *parts, STRETCH, gap=6, margin=theme.GAP)
    return named(card, section.name, section.title)


def _table(table: Table) -> Listing:
    listing = Listing(*table)
    if len(table.heads) > 2:
        listing.spread_out()
    return listing


def _line(line: Line, rules: RuleSet) -> QBoxLayout:
    layout = row(gap=theme.em(0.5))
    if line.place:
        place = Label(f"{line.place}.", "strong", wrap=False)
        place.setFixedWidth(theme.em(2))
        layout.addLayout(column(place) if line.dice else column(place, STRETCH, gap=0))
    if line.dice:
        dice = DiceRow(line.dice, theme.em(_DIE), rules)
        layout.addWidget(dice)
        layout.addSpacing(round(theme.em(_DIE) * DIE_PITCH * rules.dice_count) - dice.width())
    layout.addWidget(Label(line.text, line.look), 1)
    return layout
