"""Advisors and positions to test with."""

from functools import cache

from tests.playing import new_game
from yatzy.game.dice import next_faces
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import play_turn

advisor_for = cache(Advisor)


def endgame(open_count, seed, rules="german", players=("Anna",), **house_rules):
    """A game played by the medium level until each sheet has so many open fields."""
    game = new_game(rules, players, **house_rules)
    while game.sheet.open_count > open_count:
        game = play_turn(advisor_for(game.rules), game, "medium", seed)
    return game


def after_throws(game, count, seed):
    for _ in range(count):
        game = game.throw(next_faces(seed, game.position))
    return game


def by_move(options):
    return {option.field or option.keep: option.expected_total for option in options}
