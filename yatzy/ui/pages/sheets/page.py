"""The page that shows each sheet, to choose one."""

from PySide6.QtCore import Qt

from yatzy.model.app_context import AppContext
from yatzy.rules import RULESET_IDS, RuleSet, ruleset
from yatzy.ui import theme
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.sheets.house_rules import HouseRulesDialog
from yatzy.ui.pages.sheets.preview import SheetPreview
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, Tab
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column, in_the_middle, row, widget_of


class SheetsPage(Page):
    """Lists the sheets and shows one. The way back leaves the choice as it was."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._setup, self._settings = context.setup, context.settings
        self._tabs = {
            id: Tab(names.rules_name(ruleset(id)), self._refresh, id) for id in RULESET_IDS
        }
        self._tabs[self._setup.rules_id].setChecked(True)
        for tab in self._tabs.values():
            tab.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # the arrow keys go on from a click
        self._title, self._line = Label(look="title"), Label(look="soft", name="rulesLine")
        self._house_line, self._preview = Label(look="strong", name="houseLine"), SheetPreview()
        head = column(self._title, self._line, self._house_line, gap=2)
        sheet = Scroll(column(head, self._preview), reading=tr("Score sheet"), name="sheetShown")
        house_rules = Button(tr("House rules…"), self._edit_house_rules, "link", "houseRules")
        use = Button(tr("Use this sheet"), self._use, "main", "useRules")
        use.setMinimumHeight(theme.em(3))
        content = widget_of(column(Card(sheet), row(house_rules, STRETCH, use), margin=theme.GAP))
        tabs = column(*self._tabs.values(), gap=2)
        self.lay_out(
            self.titled_sidebar(tr("Sheets"), tabs, STRETCH), widget_of(in_the_middle(content, 56))
        )
        self._settings.changed.connect(self._refresh)
        self._refresh()

    def link_text(self) -> str:
        return tr("Sheets")

    def rules_shown(self) -> RuleSet:
        return self._settings.rules(next(id for id, tab in self._tabs.items() if tab.isChecked()))

    def arrive(self) -> None:
        self._tabs[self.rules_shown().id].setFocus()

    def sidebar_width(self) -> int:
        longest = (
            max(tab.sizeHint().width() for tab in self._tabs.values())
            + theme.em(2)
            + 2 * theme.MARGIN
        )
        return max(super().sidebar_width(), longest)

    def _refresh(self) -> None:
        rules = self.rules_shown()
        self._title.setText(names.rules_name(rules))
        self._line.setText(names.rules_line(rules))
        self._house_line.say(" · ".join(names.house_rule_lines(rules)))
        self._preview.show_sheet(rules)

    def _edit_house_rules(self) -> None:
        dialog = HouseRulesDialog(self, self._settings, self.rules_shown().id)
        dialog.accepted.connect(self._use)
        dialog.open()

    def _use(self) -> None:
        self._setup.choose_rules(self.rules_shown().id)
        self.back_wanted.emit()
