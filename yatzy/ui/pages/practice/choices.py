"""Who practises what."""

from functools import partial

from PySide6.QtWidgets import QWidget

from yatzy.advice.mistakes import MistakeKind, kinds_under
from yatzy.game.names import name_key
from yatzy.model.app_context import AppContext
from yatzy.model.practice.practice import Practice
from yatzy.rules import RULESET_IDS, RuleSet, ruleset
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.text.lessons import kind_name
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.face_buttons import FaceButton
from yatzy.ui.widgets.layouts import discard, row

_MOST_FACES = 5


class Choices(QWidget):
    """The players' faces, and drop-downs for the rules and the kind of mistake."""

    def __init__(self, context: AppContext, practice: Practice) -> None:
        super().__init__()
        self._context, self._practice = context, practice
        self._faces = row(gap=0)
        self._players: dict[str, FaceButton] = {}  # by name; "" is the guest
        self._rules = Choice[RuleSet](tr("Rules"), self._rule_sets(), name="practiceRules")
        self._kind = Choice[MistakeKind | None](tr("Kind of mistake"), name="practiceKind")
        self._kinds: list[MistakeKind] = []  # on offer
        layout = row(self._faces, self._rules, self._kind, gap=8)
        for choice, share in ((self._rules, 3), (self._kind, 4)):
            layout.setStretchFactor(choice, share)
            choice.activated.connect(lambda: self._choose(practice.name))
        self.setLayout(layout)
        practice.changed.connect(self._refresh)

    def read_players(self) -> None:
        """The name in use comes first, whether or not it has played a game yet."""
        own = self._practice.name
        known = [n for n in self._context.library.known_names() if name_key(n) != name_key(own)]
        for button in self._players.values():
            discard(button)
        names = dict.fromkeys([*[own, *known][:_MOST_FACES], ""])
        self._players = {name: self._face(name, place) for place, name in enumerate(names, 1)}
        self._refresh()

    def _face(self, name: str, place: int) -> FaceButton:
        face = self._context.library.roster.faces([name])[0] if name else None
        choose, label = partial(self._choose, name), name or tr("Guest")
        button = FaceButton(face, label, choose, f"practicePlayer{place}", theme.em(2))
        button.sign = "?"
        button.setCheckable(True)
        self._faces.addWidget(button)
        return button

    def _rule_sets(self) -> list[tuple[RuleSet, str]]:
        """Each rule set plain, and with the house rules last chosen for it."""
        offered = [r for id in RULESET_IDS for r in (ruleset(id), self._context.settings.rules(id))]
        return [(r, names.rules_title(r)) for r in dict.fromkeys([*offered, self._practice.rules])]

    def _refresh(self) -> None:
        self._tick_player()
        self._rules.choose(self._practice.rules)
        if (kinds := kinds_under(self._practice.rules)) != self._kinds:
            self._kinds = kinds
            named = [(kind, kind_name(kind)) for kind in kinds]
            self._kind.offer([(None, tr("All kinds of mistake")), *named])
        self._kind.choose(self._practice.kind)

    def _tick_player(self) -> None:
        for name, button in self._players.items():
            button.setChecked(name_key(name) == name_key(self._practice.name))

    def _choose(self, name: str) -> None:
        self._practice.choose(name, self._rules.value, self._kind.value)
        self._tick_player()
