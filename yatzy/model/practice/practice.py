"""A player's practice: their own mistakes and fresh positions, in turn."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from random import Random
from time import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from yatzy.advice.accuracy import accuracy
from yatzy.advice.mistakes import MistakeKind, kinds_under
from yatzy.game import Game, Match, Position
from yatzy.game.dice import fresh_seed
from yatzy.game.names import new_name, tidy_name
from yatzy.game.position_text import position_of, position_text
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.practice.mastery import Mastery, Repeat
from yatzy.model.practice.session import Exercise, Session, Trial
from yatzy.rules import RuleSet
from yatzy.storage.practice import Played

if TYPE_CHECKING:
    from yatzy.strategy import Advisor

_LATEST_GAMES = 20  # older mistakes may be ones that the player no longer makes
_MOST_PER_GAME = 5
_LEAST_COST = 1  # points


class Practice(Session):
    """Chooses each exercise by the player's progress, and stores every answer."""

    def __init__(
        self,
        advisor: AdvisorService,
        library: GameLibrary,
        name: str,
        rules: RuleSet,
        kind: MistakeKind | None = None,
        rng: Random | None = None,
        clock: Callable[[], float] = time,
    ) -> None:
        """An empty name stands for a guest. With a `kind`, only that one is drilled."""
        super().__init__(advisor, ())
        self._library, self._log = library, library.practice
        self._rng, self.clock = rng or Random(fresh_seed()), clock
        # These stand for their questions to the advisor, beside the one about a move.
        self._finder, self._searcher = object(), object()
        self._set_up(name, rules, kind)
        library.players_changed.connect(self._follow_players)

    @property
    def has_advice(self) -> bool:
        """Whether the advice is good enough to call a move wrong."""
        return accuracy(self.rules).is_reliable

    @property
    def repeat(self) -> Repeat | None:
        """The current exercise's place in the schedule, if it has one."""
        return (
            self.progress.repeats.get(position_text(self.exercise.position))
            if self.exercise
            else None
        )

    def choose(self, name: str, rules: RuleSet, kind: MistakeKind | None) -> None:
        if (name, rules, kind) != (self.name, self.rules, self.kind):
            self._set_up(name, rules, kind)
            self.resume()

    def resume(self) -> None:
        super().resume()
        if not self.has_advice:
            return
        if self.exercise is None and self._unsearched and not self._has_searched:
            self._search_next_game()  # the last game's mistakes are the best beginning
            return
        if self.exercise is None and (exercise := self._next_exercise()):
            self._present(exercise)
        is_open = self.exercise and not self.attempts  # its answer will bear on the next one
        if self._fresh is None and not (self.finds_none or is_open):
            self._find_fresh()
        if self._unsearched:
            self._search_next_game()

    def advance(self) -> None:
        if not self.attempts:
            return
        self._present(self._next_exercise())
        self.resume()

    def _set_up(self, name: str, rules: RuleSet, kind: MistakeKind | None) -> None:
        self._advisor.withdraw(self._finder)
        self._advisor.withdraw(self._searcher)
        self.name, self.rules = tidy_name(name), rules
        self.kind = kind if kind in kinds_under(rules) else None
        self._read_progress()
        self.results = []
        self.finds_none = False  # no fresh position of this kind occurs under these rules
        self.is_repeat = False  # the current exercise was wrong before
        self.level_change = 0  # by its answer
        self._repeats_in_a_row = 0
        self._fresh: Exercise | None = None  # found ahead, while the player reads
        self._unsearched = self._log.unsearched(self.name, rules, _LATEST_GAMES)
        self._has_searched = False
        self.exercise, self.attempts = None, []
        self._players = (self.name or QCoreApplication.translate("", "Guest"),)
        self.model.open(Match.new(Game.at(Position.opening(rules, [{}]), self._players)))
        self._present(None)

    def _read_progress(self) -> None:
        owner = self.name, self.rules
        self.progress = Mastery(self._log.mistakes(*owner), self._log.answers(*owner))

    def _next_exercise(self) -> Exercise | None:
        """Two that are due, then a fresh one. None while that one is still being looked for."""
        if self._repeats_in_a_row < 2 or self.finds_none:
            for repeat in self.progress.due(self.clock(), self.kind):
                with suppress(ValueError):  # a garbled row
                    position = position_of(repeat.position, self.rules)
                    self.is_repeat, self._repeats_in_a_row = True, self._repeats_in_a_row + 1
                    return Exercise(position, repeat.kind)
        if self._fresh is None:
            return None
        fresh, self._fresh = self._fresh, None
        self.is_repeat, self._repeats_in_a_row = False, 0
        return fresh

    def _find_fresh(self) -> None:
        kinds = kinds_under(self.rules)
        [needed] = self._rng.choices(kinds, [self.progress.need(kind) for kind in kinds])
        rng, lead, drilled = Random(self._rng.random()), self.progress.lead, self.kind
        is_awaited = self.exercise is None

        def find(advisor: "Advisor") -> Exercise | None:
            from yatzy.strategy.analysis.puzzles import find_puzzle  # NumPy, on this thread

            puzzle = find_puzzle(advisor, rng, lead, drilled or needed, bool(drilled), is_awaited)
            return Exercise(puzzle.position, puzzle.kind, puzzle.tempting) if puzzle else None

        self._advisor.ask(self._finder, self.rules, find, self._take_fresh)

    def _take_fresh(self, fresh: Exercise | None) -> None:
        self._fresh, self.finds_none = fresh, fresh is None
        if self.exercise is None:
            self.resume()
            self.changed.emit()

    def _search_next_game(self) -> None:
        id, seat = self._unsearched[0]
        match = self._library.load(id)
        game = match.game if match and match.mode.can_be_reviewed else None
        rules = game.rules if game else self.rules  # equal ones, perhaps under other names
        question = partial(_mistakes_in, game, seat, self.clock())
        self._advisor.ask(self._searcher, rules, question, self._take_mistakes)

    def _take_mistakes(self, found: list[Played]) -> None:
        (id, _), self._has_searched = self._unsearched.pop(0), True
        self._log.add_mistakes(self.name, self.rules, id, found)  # if not, it is searched again
        self.progress.add_mistakes(found)
        if self.exercise is None:
            self.resume()
        elif self._unsearched:
            self._search_next_game()
        self.changed.emit()

    def _count(self, attempt: Trial) -> None:
        super()._count(attempt)
        assert self.exercise is not None
        position, kind, _ = self.exercise
        answer = Played(position_text(position), kind or "", attempt.decision.cost, self.clock())
        level = self.progress.level
        self.progress.add_answer(answer)
        self.level_change = self.progress.level - level
        self._library.add_answer(self.name, self.rules, answer)
        self.resume()

    def _follow_players(self, names: Mapping[str, str]) -> None:
        """A merge or a restore may have brought more answers."""
        if name := new_name(self.name, names):
            self._set_up(name, self.rules, self.kind)
        else:
            self._read_progress()
            self.changed.emit()


def _mistakes_in(game: Game | None, seat: int, now: float, advisor: "Advisor") -> list[Played]:
    """The mistakes of one seat, the costliest first."""
    steps = advisor.review(game).mistakes if game else ()
    return [
        Played(position_text(step.before), step.decision.kind or "", step.decision.cost, now)
        for step in steps
        if step.seat == seat and step.decision and step.decision.given_away >= _LEAST_COST
    ][:_MOST_PER_GAME]
