"""What follows from a player's mistakes and answers: what is due, the level, the weak spots."""

from collections.abc import Iterable
from typing import NamedTuple

from yatzy.advice.mistakes import AS_GOOD, ENDGAME, MistakeKind, Topic
from yatzy.storage.practice import Played

_MINUTE, _DAY = 60, 24 * 3600
_SLACK = _DAY / 4  # so that yesterday evening's position is due this afternoon
# The wait after a wrong answer, and after each right one in a row. One more solves the position.
WAITS = (3 * _MINUTE, _DAY - _SLACK, 3 * _DAY - _SLACK, 7 * _DAY - _SLACK)

# By level, the points by which the right move leads. A close call is the harder one.
LEADS = (4.0, 2.6, 1.7, 1.0, 0.55)
STEPS_PER_LEVEL = 4  # a right answer is one step up
_STEPS_DOWN = 2  # for a wrong one: the level settles where two answers in three are right
_RECENT = 20  # answers of a kind


def is_right(cost: float) -> bool:
    return cost < AS_GOOD


def topic_named(value: str) -> Topic | None:
    if value == ENDGAME:
        return ENDGAME
    return MistakeKind(value) if value in list(MistakeKind) else None


class Repeat(NamedTuple):
    """A position that the player once got wrong, in a game or in practice."""

    position: str
    topic: Topic | None  # of the mistake that was last made in it
    cost: float
    from_game: bool
    due: float = 0  # seconds since 1970; 0 until it is first answered
    streak: int = 0  # right answers since the last wrong one

    @property
    def is_solved(self) -> bool:
        return self.streak >= len(WAITS)


class Mastery:
    """One player's practice under one rule set, worked out from the mistakes and answers alone."""

    def __init__(self, mistakes: Iterable[Played] = (), answers: Iterable[Played] = ()) -> None:
        self.repeats: dict[str, Repeat] = {}  # by position
        self.answers: list[Played] = []
        self._steps = 0
        self.highest_level = 1  # that was ever reached
        self.add_mistakes(mistakes)
        for answer in answers:
            self.add_answer(answer)

    @property
    def level(self) -> int:
        """From 1 to the number of `LEADS`."""
        return 1 + self._steps // STEPS_PER_LEVEL

    @property
    def lead(self) -> float:
        return LEADS[self.level - 1]

    def add_mistakes(self, mistakes: Iterable[Played]) -> None:
        for position, kind, cost, _ in mistakes:
            self.repeats.setdefault(position, Repeat(position, topic_named(kind), cost, True))

    def add_answer(self, answer: Played) -> None:
        position, kind, cost, time = answer
        self.answers.append(answer)
        repeat = self.repeats.get(position)
        if repeat is None:  # only fresh positions are chosen by level, so only they move it
            steps = self._steps + (1 if is_right(cost) else -_STEPS_DOWN)
            self._steps = max(0, min(steps, len(LEADS) * STEPS_PER_LEVEL - 1))
            self.highest_level = max(self.highest_level, self.level)
            if is_right(cost):
                return
            repeat = Repeat(position, None, cost, False)
        if not is_right(cost):
            repeat = repeat._replace(topic=topic_named(kind))
        streak = repeat.streak + 1 if is_right(cost) else 0
        wait = WAITS[min(streak, len(WAITS) - 1)]
        self.repeats[position] = repeat._replace(due=time + wait, streak=streak)

    def due(self, now: float, topic: Topic | None = None) -> list[Repeat]:
        """The positions that are due: those answered before come first, then by cost."""
        open_ = (each for each in self.repeats.values() if not each.is_solved)
        due = (each for each in open_ if each.due <= now and topic in (None, each.topic))
        return sorted(due, key=lambda each: (not each.due, -each.cost))

    def need(self, kind: MistakeKind) -> float:
        """How much a kind wants practice: the share of misses, and the player's unsolved ones."""
        costs = [answer.cost for answer in self.answers if answer.kind == kind][-_RECENT:]
        right, count = sum(map(is_right, costs)), len(costs)
        unsolved = sum(each.topic is kind and not each.is_solved for each in self.repeats.values())
        return (count - right + 1) / (count + 2) * (1 + min(unsolved, 10) / 5)
