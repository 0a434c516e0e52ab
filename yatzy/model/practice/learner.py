"""The model of the learning page."""

from collections.abc import Mapping
from time import time

from PySide6.QtCore import QObject, Signal

from yatzy.advice.accuracy import accuracy
from yatzy.advice.mistakes import MistakeKind
from yatzy.game.names import name_key, new_name, tidy_name
from yatzy.game.rivals import plays_like
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.review_queue import ReviewQueue
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.practice.improvement import MOST_GAMES, Improvement
from yatzy.model.practice.mastery import Mastery
from yatzy.rules import RULESET_IDS, RuleSet, ruleset
from yatzy.storage.statistics import KindCost, Score

_MOST_KINDS = 3
_LEAST_COST = 0.5  # points a game, for a kind of mistake to be worth naming


class Learner(QObject):
    """One player on one sheet: how they are getting on, from their games without help."""

    changed = Signal()

    def __init__(
        self, advisor: AdvisorService, library: GameLibrary, name: str, sheets: list[RuleSet]
    ) -> None:
        """An empty name stands for a guest. It begins with the first of the `sheets`."""
        super().__init__()
        self._library = library
        self.name, self.rules = tidy_name(name), sheets[0]
        self._first_name, self._given = self.name, sheets
        self.games: list[Score] = []  # the latest that are reviewed, the oldest first
        self.costly: list[KindCost] = []
        self.mastery = Mastery()
        self.is_reviewing = False
        self.reviews = ReviewQueue(advisor, library, self)
        self.reviews.progressed.connect(self._follow_reviews)
        library.players_changed.connect(self._follow_players)

    @property
    def names(self) -> list[str]:
        """The names to choose from, with the guest's empty name last."""
        names = filter(None, [self._first_name, *self._library.known_names(), self.name])
        return [*{name_key(name): name for name in names}.values(), ""]

    @property
    def sheets(self) -> list[RuleSet]:
        played = self._library.statistics.rule_sets()
        return list(dict.fromkeys([*self._given, *played, *map(ruleset, RULESET_IDS)]))

    @property
    def has_card(self) -> bool:
        return accuracy(self.rules).has_card

    @property
    def improvement(self) -> Improvement | None:
        """The player's trend, or None without a reviewed game."""
        return Improvement.of([game.given_away or 0 for game in self.games]) if self.games else None

    @property
    def level(self) -> str | None:
        """The computer level that the player plays like."""
        return plays_like(self.rules, found.lately) if (found := self.improvement) else None

    @property
    def due(self) -> int:
        """How many of the player's mistakes wait in practice."""
        return len(self.mastery.due(time()))

    def choose(self, name: str, rules: RuleSet) -> None:
        self.name, self.rules = name, rules
        self.resume()

    def resume(self) -> None:
        """Read what is stored, and have the games reviewed that lack it."""
        self.reviews.stop()
        player = self._library.reread_roster().named(self.name)
        self._id = player.id if player and accuracy(self.rules).can_review else ""
        self.name = player.name if player else self.name
        self._read(waiting=len(self._library.unreviewed(self.rules, self._id, MOST_GAMES)))

    def _read(self, waiting: int) -> None:
        statistics, log, owner = self._library.statistics, self._library.practice, self._id
        games = statistics.own_play(owner, self.rules, MOST_GAMES)
        self.games = [game for game in games if game.given_away is not None]
        costs = statistics.mistakes(owner, self.rules)
        known = [c for c in costs if c.kind in tuple(MistakeKind) and c.lately >= _LEAST_COST]
        self.costly = known[:_MOST_KINDS]
        whose = self.name, self.rules
        self.mastery = Mastery(log.mistakes(*whose), log.answers(*whose))
        # Older games that wait are of no use here.
        waiting = min(waiting, len(games) - len(self.games))
        if waiting:
            self.reviews.start(self.rules, owner, waiting)
        self.is_reviewing = waiting > 0
        self.changed.emit()

    def _follow_reviews(self, share: float) -> None:
        if share == 1:
            self._read(waiting=0)

    def _follow_players(self, names: Mapping[str, str]) -> None:
        self.name = new_name(self.name, names) or self.name
        self._first_name = new_name(self._first_name, names) or self._first_name
