"""The household's own sheets."""

from yatzy.model.library.game_library import GameLibrary
from yatzy.rules import RuleSet
from yatzy.rules.catalogue import own_sheet
from yatzy.rules.limits import RulesFault
from yatzy.storage.errors import Trouble
from yatzy.storage.sheets import new_id


class SheetLibrary:
    """Keeps each change at once. What cannot be written waits, as games do."""

    def __init__(self, library: GameLibrary) -> None:
        self._stored = library.stored_sheets
        self._schedule = library.schedule
        self._all: dict[str, RuleSet] | None = None
        library.status_changed.connect(lambda: self._catch_up(library.trouble))
        library.games_added.connect(lambda: self.reread())  # a backup may have brought sheets

    @property
    def all(self) -> dict[str, RuleSet]:
        """The own sheets by id, the oldest first. Some may be drafts that cannot be played."""
        if self._all is None:
            self._all = self._stored.all()
        return {id: rules for id, rules in (self._all | self._stored.waiting).items() if rules}

    @property
    def waiting(self) -> list[RuleSet]:
        """Those whose last changes could not be stored yet."""
        return [rules for rules in self._stored.waiting.values() if rules]

    @property
    def ready(self) -> list[RuleSet]:
        """Those that can be played."""
        return list(filter(None, map(self.playable, self.all)))

    def playable(self, id: str) -> RuleSet | None:
        rules = self.all.get(id) if id else None
        try:
            return own_sheet(rules) if rules else None
        except RulesFault:
            return None

    def reread(self) -> None:
        self._all = None

    def take(self, rules: RuleSet) -> str:
        """Keep a sheet from a file, unless it is here already. Returns its id."""
        self.reread()
        id = next((id for id, each in self.all.items() if each == rules), None)
        if id is None:
            self.put(id := new_id(), rules)
        return id

    def put(self, id: str, rules: RuleSet | None) -> None:
        """Store a sheet under this id, or delete it for None."""
        if self._stored.put({id: rules}):
            self.reread()
        self._schedule.note_new_history()

    def _catch_up(self, trouble: Trouble | None) -> None:
        if trouble is None:
            self.reread()
