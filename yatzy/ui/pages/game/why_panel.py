"""The answer to "Why?" on the game page."""

from PySide6.QtCore import Qt

from yatzy.model.advice.coach import Coach, GivenHint, Remark
from yatzy.ui.text import lessons
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, read_out
from yatzy.ui.widgets.layouts import STRETCH, Card, Part, Scroll, column, row


class WhyPanel(Card):
    """Compares the moves of a hint or remark. Between two it keeps its room, so nothing jumps."""

    def __init__(self, coach: Coach) -> None:
        self._scroll = Scroll(reading=tr("Explanation"), name="whyText")
        closer = Button("✕", coach.toggle_explaining, "link", "closeWhy")
        closer.setAccessibleName(tr("Close the explanation"))
        parts = row(self._scroll, closer, gap=2)
        parts.setAlignment(closer, Qt.AlignmentFlag.AlignTop)
        parts.setContentsMargins(6, 2, 0, 2)
        super().__init__(parts, margin=6)
        self.setObjectName("whyPanel")
        self._coach = coach
        self._shown: object = self  # nothing yet
        self.hide()

    def refresh(self) -> None:
        said = self._coach.said
        if self._coach.is_explaining and said is not self._shown:
            self._shown = said
            self._scroll.show_content(column(*_parts(said), STRETCH, gap=8))
            if said:
                read_out(self._scroll)
        self.setVisible(self._coach.is_explaining)


def _parts(said: object) -> list[Part]:
    if not isinstance(said, GivenHint | Remark):
        return [Label(tr("The next hint is explained here."), "soft")]
    view = ComparisonView()
    if isinstance(said, GivenHint):
        view.show_comparison(said.hint.comparison)
        return [view]
    view.show_comparison(said.comparison, said.decision.made)
    if not (kind := said.decision.kind):
        return [view]
    name = Label(lessons.kind_name(kind), "strong", "remarkKind")
    return [view, name, Label(lessons.kind_lesson(kind, said.before.rules), "small")]
