"""Games to test with."""

import random

import yatzy
from yatzy.game import Enter, Hold, Match


def new_game(rules="german", players=("Anna", "Ben"), **house_rules):
    return yatzy.Game.new(yatzy.ruleset(rules, **house_rules), players)


def turn(game, dice, field):
    return game.throw(dice).enter(field)


def random_move(match, rng):
    game = match.game
    if game.can_hold and rng.random() < 0.4:
        return Hold(frozenset(i for i in range(len(game.dice)) if rng.random() < 0.5))
    if not game.dice or (game.can_throw and rng.random() < 0.7):
        return match.next_throw()
    return Enter(max(game.choices, key=lambda field: game.choices[field] + rng.random()))


def played_out(match, seed=0):
    """The match after legal random moves to its end."""
    rng = random.Random(seed)
    while not match.game.is_over:
        match = match.play(random_move(match, rng))
    return match


def finished_game(rules="german", players=("Anna", "Ben"), seed=0, **house_rules):
    return played_out(Match.new(new_game(rules, players, **house_rules), seed=seed), seed).game
