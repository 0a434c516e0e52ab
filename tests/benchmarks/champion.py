"""The champion against the expert: python -m tests.benchmarks.champion [GAMES [RULES]]

Two experts who take turns to start win 50 % each. Every turn of the champion's adds to that the
exact difference between its own win chance and an expert's from the same position, so the mean
sum of those gains gives its share of wins, with far less noise than counting them.
"""

import sys
from math import sqrt
from statistics import fmean, stdev

import yatzy
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import play_turn
from yatzy.strategy.turn import Turn


def turn_gain(champion, game):
    """The win chance that the turn about to begin gains over an expert's."""
    if not champion.sees_the_end(game):
        return 0.0
    own, *rivals = champion._standings(game)
    winning = champion._outcome_chances(own, tuple(rivals))
    turns = champion._solve_turn(own, *rivals), champion._expert.turn_of(game)
    ours, experts = (e.chances @ winning[e.saved, e.outcomes] for e in map(Turn.ends, turns))
    return float(ours - experts)


def duel(advisor, seed):
    """The champion's summed gain, and its share of the win."""
    champion, seat = advisor._players["champion"], seed % 2
    game, gain = yatzy.Game.new(advisor.rules, ["Anna", "Ben"]), 0
    while not game.is_over:
        if game.current == seat:
            gain += turn_gain(champion, game)
        game = play_turn(advisor, game, "champion" if game.current == seat else "expert", seed)
    return gain, (seat in game.winners) / len(game.winners)


def main(games=4000, rules="german"):
    advisor, games = Advisor(yatzy.ruleset(rules)), int(games)
    gains, wins = zip(*(duel(advisor, seed) for seed in range(games)), strict=True)
    for method, base, values in (("summed gains", 0.5, gains), ("counted wins", 0, wins)):
        margin = 1.96 * stdev(values) / sqrt(games)
        print(f"{rules}, {games} games, by {method}: {base + fmean(values):.2%} ± {margin:.2%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
