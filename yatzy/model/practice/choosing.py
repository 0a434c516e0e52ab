"""Chooses the next exercise. It runs on the advisor's thread."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from yatzy.advice.mistakes import ENDGAME, Topic
from yatzy.game import Position
from yatzy.game.position_text import position_of
from yatzy.model.practice.mastery import Repeat
from yatzy.model.practice.session import Exercise
from yatzy.rules import RuleSet

if TYPE_CHECKING:
    from yatzy.strategy import Advisor

APART = 4  # positions between two of one idea; after so many alone, a fresh one is an endgame


class Wish(NamedTuple):
    """What the next exercise should be like."""

    recent: list[str]  # the positions answered last
    due: list[Repeat]  # the most urgent first
    wants_fresh: bool  # though something is due
    topic: Topic
    is_drill: bool  # no other topic will do
    lead: float
    is_awaited: bool


def next_exercise(wish: Wish, rng: Random, advisor: "Advisor") -> Exercise | None:
    """The next exercise, if possible with an idea that no recent one had. None if none is found."""
    from yatzy.strategy.analysis.puzzles import find_puzzle, idea_of  # with NumPy

    recent = list(_positions(wish.recent, advisor.rules))
    ideas = [idea_of(advisor, position) for position in recent]

    def overlap(exercise: Exercise) -> int:
        return idea_of(advisor, exercise.position).overlap(ideas)

    if not wish.wants_fresh:
        for exercise in _exercises(wish.due, advisor.rules):
            if not overlap(exercise):
                return exercise
    topics = [wish.topic]
    if not wish.is_drill and sum(len(position.sheets) == 1 for position in recent) == APART:
        topics.insert(0, ENDGAME)
    for topic in topics:
        puzzle = find_puzzle(advisor, rng, wish.lead, topic, wish.is_drill, wish.is_awaited, ideas)
        if puzzle:
            return Exercise(puzzle.position, puzzle.topic, puzzle.tempting)
    return min(_exercises(wish.due, advisor.rules), key=overlap, default=None)


def _exercises(repeats: list[Repeat], rules: RuleSet) -> Iterator[Exercise]:
    for repeat in repeats:
        for position in _positions([repeat.position], rules):
            yield Exercise(position, repeat.topic)


def _positions(texts: list[str], rules: RuleSet) -> Iterator[Position]:
    for text in texts:
        with suppress(ValueError):  # a garbled row
            yield position_of(text, rules)
