"""The sheets to choose from, in the sidebar."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from yatzy.model.library.sheet_draft import SheetDraft
from yatzy.rules import RULESET_IDS, RuleSet, ruleset
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.widgets.controls import Tab
from yatzy.ui.widgets.drawing import elided, text_width
from yatzy.ui.widgets.labels import tooltip
from yatzy.ui.widgets.layouts import column, discard


class SheetList(QWidget):
    """A tab for each sheet, named by its id: the built-in ones, then the household's own."""

    def __init__(self, draft: SheetDraft) -> None:
        super().__init__()
        self._column = column(gap=0)
        self.setLayout(self._column)
        self._draft = draft
        self._tabs: dict[str, Tab] = {}
        self._built_in = {id: names.rules_name(ruleset(id)) for id in RULESET_IDS}
        self._font = theme.font(theme.em(), bold=True)
        self.text_width = round(max(text_width(n, self._font) for n in self._built_in.values()))

    @property
    def current(self) -> Tab:
        return self._tabs[self._draft.key]

    def refresh(self) -> None:
        own = self._draft.own_sheets | self._shown()
        plain = self._built_in | {id: names.rules_name(rules) for id, rules in own.items()}
        titles = dict(zip(plain, names.told_apart(plain.values()), strict=True))
        if titles.keys() != self._tabs.keys():
            self._arrange(list(titles))
        for id, title in titles.items():
            cut = elided(title, self._font, self.text_width + 2)
            self._tabs[id].setText(cut.replace("&", "&&"))
            self._tabs[id].setAccessibleName(title)
            self._tabs[id].setToolTip(tooltip(title) if cut != title else "")
        self.current.setChecked(True)
        self.current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Qt leaves Tab to the last focused

    def _shown(self) -> dict[str, RuleSet]:
        """Another window may have deleted it."""
        return {self._draft.key: self._draft.rules} if self._draft.is_own else {}

    def _arrange(self, ids: list[str]) -> None:
        for id in self._tabs.keys() - ids:
            self._column.removeWidget(self._tabs[id])
            discard(self._tabs.pop(id))
        for id in ids:
            if id not in self._tabs:
                self._tabs[id] = tab = Tab("", partial(self._turn_to, id), id)
                tab.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # the arrow keys go on from a click
                self._column.addWidget(tab)
                tab.show()

    def _turn_to(self, id: str) -> None:
        if id != self._draft.key:
            self._draft.show(id)
