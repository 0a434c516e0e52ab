"""Finds positions worth practising: one move is clearly best, and a tempting one clearly wrong."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf, log
from random import Random

from yatzy.advice.mistakes import ENDGAME, MistakeKind, Topic
from yatzy.advice.verdict import Decision, Option
from yatzy.game import Position
from yatzy.strategy.advisor import Advisor
from yatzy.strategy.analysis import habits
from yatzy.strategy.analysis.ideas import Idea

CLEARLY_WRONG = 1.5  # points that the tempting move loses at least
_ABSURD = 10  # and at most: a move that loses more tempts nobody
LEAST_LEAD = 0.5  # points by which the right move beats every wrong one
_CLEARLY_LIKELIER = 0.05  # to win, than by playing for points

# Counted in positions looked at, so that a seed gives the same puzzle on every computer.
_CHOOSY, _HURRIED = 40, 6  # until then, only the topic and the lead asked for will do
_PATIENCE = 1500  # then a topic is taken not to occur under these rules
_TURNS_PER_SHEET = 4  # a sheet's turn is solved once, and more dice for it cost little
_NEAR = log(1.5)  # between a lead and the one asked for
_SLIP = 1.5  # points that a move in the games searched may give away
_CLOSE = 20  # points between two expected totals that make an endgame
_OF_THE_LAST_THROW = (MistakeKind.EARLY_CHANCE, MistakeKind.CHEAP_ENTRY, MistakeKind.WRONG_SCRATCH)

_Judged = tuple[Position, list[Decision]]


@dataclass(frozen=True)
class Puzzle:
    """A position after a throw, and the wrong move that it invites."""

    position: Position
    tempting: Option
    topic: Topic
    lead: float  # of the best move over the best wrong one; the smaller, the harder


def find_puzzle(
    advisor: Advisor,
    rng: Random,
    lead: float,
    topic: Topic,
    strict: bool = False,
    hurry: bool = False,
    recent: Collection[Idea] = (),
) -> Puzzle | None:
    """A puzzle with about this lead, and on this topic if one is found soon or `strict` is set.

    It shares no idea with the `recent` ones, unless the search finds no other.
    In a `hurry` it takes nearly the first that it finds.
    """
    choosy = _HURRIED if hurry else _CHOOSY
    positions = _endgames(advisor, rng) if topic == ENDGAME else _positions(advisor, rng, topic)
    found, distance = None, (inf, True, inf)  # its overlap, whether off the topic, and its lead's
    for count, (position, moves) in enumerate(islice(positions, _PATIENCE)):
        if not distance[0] and (count >= choosy or distance <= (0, False, _NEAR)):
            break
        own_lead = (_least_wrong(moves) or moves[0]).loss
        if own_lead < LEAST_LEAD:
            continue
        overlap, off = _idea(position, moves).overlap(recent), abs(log(own_lead / lead))
        if (overlap, False, off) >= distance:
            continue  # before asking for a kind, which is the slow part
        its_topic: Topic | None
        if topic == ENDGAME:
            tempting, its_topic = _for_points(moves), ENDGAME
        else:
            tried = habits.LEADING_TO[topic] if strict or count < choosy else habits.ALL
            tempting = _by_habit(position, moves, tried)
            its_topic = advisor.assess(position, tempting.made).kind if tempting else None
        if tempting and its_topic:
            own = overlap, its_topic != topic, off
            if own < distance and not (strict and its_topic != topic):
                found, distance = Puzzle(position, tempting.made, its_topic, own_lead), own
    return found


def wrong_move(advisor: Advisor, position: Position) -> Option | None:
    """The wrong move to set beside a right one: a tempting one, or else the least wrong."""
    wrong = _wrong(position, advisor.decisions(position))
    return wrong.made if wrong else None


def idea_of(advisor: Advisor, position: Position) -> Idea:
    return _idea(position, advisor.decisions(position))


def _idea(position: Position, moves: list[Decision]) -> Idea:
    return Idea.of(position, moves[0].made, (_wrong(position, moves) or moves[0]).made)


def _positions(advisor: Advisor, rng: Random, kind: MistakeKind) -> Iterator[_Judged]:
    """Without end, the positions of good players' games, each from a random round on."""
    # The need to scratch comes late.
    earliest = len(advisor.rules.fields) * 3 // 4 if kind is MistakeKind.WRONG_SCRATCH else 1
    while True:
        position = Position.opening(advisor.rules, [{}])
        first_round = rng.randrange(earliest, len(advisor.rules.fields))
        while not position.is_over:
            if kind in _OF_THE_LAST_THROW:  # which a player with saved throws seldom comes to
                position = Position.solo(position.sheet)
            is_searched = position.round >= first_round
            for _ in range(_TURNS_PER_SHEET if is_searched else 1):
                judged, after = _turn(advisor, position, rng)
                yield from judged if is_searched else ()
            position = after


def _endgames(advisor: Advisor, rng: Random) -> Iterator[_Judged]:
    """Without end, the last two turns of close duels. Each new game meets the earlier ones."""
    games: list[list[Position]] = []  # each as it stood between its turns
    while True:
        game = [Position.opening(advisor.rules, [{}])]
        while not game[-1].is_over:
            game.append(_turn(advisor, game[-1], rng)[1])
        for other in games:
            for ours, theirs in ((game, other), (other, game)):
                turns, starter = rng.choice((1, 2, 2)), rng.randrange(2)
                own, rival = ours[-1 - turns], theirs[-1 - turns + starter]
                if abs(advisor.expected_total(own) - advisor.expected_total(rival)) <= _CLOSE:
                    sheets, saved = own.sheets + rival.sheets, own.saved_throws + rival.saved_throws
                    duel = Position(advisor.rules, sheets, saved, starter)
                    for _ in range(_TURNS_PER_SHEET):
                        yield from _turn(advisor, duel, rng)[0]
        games.append(game)


def _turn(advisor: Advisor, position: Position, rng: Random) -> tuple[list[_Judged], Position]:
    """The decisions of a turn played well but for a slip now and then, and where it leads."""
    judged = []
    while True:
        position = position.throw(tuple(rng.randint(1, 6) for _ in position.free))
        moves = advisor.decisions(position)
        judged.append((position.released(), moves))
        made = rng.choice([moves[0], rng.choice([m for m in moves if m.loss < _SLIP])]).made
        if made.field:
            return judged, position.enter(made.field)
        position = position.hold(made.positions(position))


def _wrong(position: Position, moves: list[Decision]) -> Decision | None:
    return _for_points(moves) or _by_habit(position, moves, habits.ALL) or _least_wrong(moves)


def _for_points(moves: list[Decision]) -> Decision | None:
    """The move with the most points, if it throws a good part of the win away."""
    most = min(moves, key=lambda each: each.cost)
    return most if most.chance_lost >= _CLEARLY_LIKELIER else None


def _by_habit(
    position: Position, moves: list[Decision], tried: Iterable[habits.Habit]
) -> Decision | None:
    """Of the clearly wrong moves that these habits suggest, the least wrong."""
    plays = {play for habit in tried for play in habit(position)}
    suggested = (each for each in moves if (each.made.field or each.made.keep) in plays)
    return next((each for each in suggested if CLEARLY_WRONG <= each.loss <= _ABSURD), None)


def _least_wrong(moves: list[Decision]) -> Decision | None:
    return min((each for each in moves if not each.is_best), key=lambda m: m.loss, default=None)
