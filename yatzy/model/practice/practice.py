"""A player's practice: their own mistakes and fresh positions, in turn."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from time import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from yatzy.advice.accuracy import accuracy, can_review
from yatzy.advice.mistakes import AS_GOOD, MistakeKind, Topic, topics_under
from yatzy.advice.verdict import weight_of
from yatzy.game import Game, Position
from yatzy.game.dice import fresh_seed
from yatzy.game.names import new_name, tidy_name
from yatzy.game.position_text import position_text
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.practice.choosing import APART, Wish, next_exercise
from yatzy.model.practice.mastery import Mastery, Repeat
from yatzy.model.practice.session import Exercise, Session, Trial, topic_of
from yatzy.rules import RuleSet
from yatzy.storage.practice import Played

if TYPE_CHECKING:
    from yatzy.strategy import Advisor, Decision

_LATEST_GAMES = 20  # older mistakes may be ones that the player no longer makes
_MOST_PER_GAME = 5
_LEAST_LOSS = 1  # points
_MOST_DUE = 20  # that are looked through for one with a new idea


class Practice(Session):
    """Chooses each exercise by the player's progress, and stores every answer."""

    def __init__(
        self,
        advisor: AdvisorService,
        library: GameLibrary,
        name: str,
        rules: RuleSet,
        topic: Topic | None = None,
        rng: Random | None = None,
        clock: Callable[[], float] = time,
    ) -> None:
        """An empty name stands for a guest. With a `topic`, only that one is drilled."""
        super().__init__(advisor)
        self._library, self._log = library, library.practice
        self._rng, self.clock = rng or Random(fresh_seed()), clock
        # These stand for their questions to the advisor, beside the one about a move.
        self._finder, self._searcher = object(), object()
        self._set_up(name, rules, topic)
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

    def drill(self, topic: Topic | None) -> None:
        if topic != self.topic:
            self._set_up(self.name, self.rules, topic)
            self.resume()

    def resume(self) -> None:
        super().resume()
        if not self.has_advice:
            return
        if self.exercise is None and self._unsearched and not self._has_searched:
            self._search_next_game()  # the last game's mistakes are the best beginning
            return
        is_open = self.exercise and not self.is_told  # its answer will bear on the next one
        if self._next is None and not (self.finds_none or is_open):
            self._find_next()
        if self._unsearched:
            self._search_next_game()

    def tell(self) -> None:
        is_new = not self.is_told
        super().tell()
        if is_new:
            self.resume()

    def advance(self) -> None:
        if self.is_told:
            self._present_next()

    def _set_up(self, name: str, rules: RuleSet, topic: Topic | None) -> None:
        self._advisor.withdraw(self._finder)
        self._advisor.withdraw(self._searcher)
        self.name, self.rules = tidy_name(name), rules
        self.topic = topic if topic in topics_under(rules) else None
        self._read_progress()
        self.results = []
        self.finds_none = False  # no position on this topic occurs under these rules
        self.is_new_level = False  # reached for the first time, by this exercise's answer
        self._repeats_in_a_row = 0
        self._next: Exercise | None = None  # found ahead, while the player reads
        self._unsearched = self._log.unsearched(self.name, rules, _LATEST_GAMES)
        self._has_searched = False
        self.exercise, self.attempts, self.is_told = None, [], False
        self._open(Position.opening(rules, [{}]))
        self._present(None)

    def _players(self, position: Position) -> tuple[str, ...]:
        own, count = self.name or QCoreApplication.translate("", "Guest"), len(position.sheets)
        rival = QCoreApplication.translate("", "Rival")
        return (own, rival) if count == 2 else (own, *(f"{rival} {n}" for n in range(1, count)))

    def _read_progress(self) -> None:
        owner = self.name, self.rules
        self.progress = Mastery(self._log.mistakes(*owner), self._log.answers(*owner))

    def _find_next(self) -> None:
        """Ask for the next exercise. After two that were due comes a fresh one."""
        progress = self.progress
        kinds = [topic for topic in topics_under(self.rules) if isinstance(topic, MistakeKind)]
        [needed] = self._rng.choices(kinds, [progress.need(kind) for kind in kinds])
        wish = Wish(
            recent=[answer.position for answer in progress.answers[-APART:]],
            due=progress.due(self.clock(), self.topic)[:_MOST_DUE],
            wants_fresh=self._repeats_in_a_row >= 2,
            topic=self.topic or needed,
            is_drill=self.topic is not None,
            lead=progress.lead,
            is_awaited=self.exercise is None,
        )
        question = partial(next_exercise, wish, Random(self._rng.random()))
        self._advisor.ask(self._finder, self.rules, question, self._take_next)

    def _take_next(self, found: Exercise | None) -> None:
        self._next, self.finds_none = found, found is None
        if self.exercise is None:
            self._present_next()

    def _present_next(self) -> None:
        exercise, self._next = self._next, None
        self._present(exercise)
        if exercise:
            self._repeats_in_a_row = self._repeats_in_a_row + 1 if self.repeat else 0

    def _search_next_game(self) -> None:
        id, seat = self._unsearched[0]
        match = self._library.load(id)
        game = match.game if match and can_review(match.mode, match.game.rules) else None
        rules = game.rules if game else self.rules  # equal ones, perhaps under other names
        question = partial(_mistakes_in, game, seat, self.clock())
        self._advisor.ask(self._searcher, rules, question, self._take_mistakes)

    def _take_mistakes(self, found: list[Played]) -> None:
        (id, _), is_first = self._unsearched.pop(0), not self._has_searched
        self._has_searched = True
        self._log.add_mistakes(self.name, self.rules, id, found)  # if not, it is searched again
        self.progress.add_mistakes(found)
        if self.exercise is None and is_first:
            self.resume()
        elif self._unsearched:
            self._search_next_game()
        self.changed.emit()

    def _count(self, attempt: Trial) -> None:
        super()._count(attempt)
        assert self.exercise is not None
        position, invited, _ = self.exercise
        topic = invited if attempt.is_right else topic_of(attempt.decision)
        answer = Played(position_text(position), topic or "", attempt.decision.loss, self.clock())
        highest = self.progress.highest_level
        self.progress.add_answer(answer)
        self.is_new_level = self.progress.highest_level > highest
        self._library.add_answer(self.name, self.rules, answer)

    def _follow_players(self, names: Mapping[str, str]) -> None:
        """A merge or a restore may have brought more answers."""
        if name := new_name(self.name, names):
            self._set_up(name, self.rules, self.topic)
        else:
            self._read_progress()
            self.changed.emit()


def _mistakes_in(game: Game | None, seat: int, now: float, advisor: "Advisor") -> list[Played]:
    """The mistakes of one seat, the costliest first."""
    steps = advisor.review(game).mistakes if game else ()
    return [
        Played(_text(before, decision), topic_of(decision) or "", decision.loss, now)
        for before, decision in (
            (step.before, step.decision) for step in steps if step.seat == seat
        )
        if decision and decision.loss >= _LEAST_LOSS
    ][:_MOST_PER_GAME]


def _text(position: Position, decision: "Decision") -> str:
    """The position as text. It includes the rivals only if they change the best move."""
    chances = decision.chances
    is_for_the_win = chances and weight_of(chances.best - chances.for_points) >= AS_GOOD
    if is_for_the_win or decision.loses_the_win:
        return position_text(position)
    saved = position.saved_throws[position.current]
    return position_text(Position.solo(position.sheet, saved, position.dice, position.throws_made))
