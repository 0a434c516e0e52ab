"""How often `easy` beats `expert` with its suggested head start, as Markdown.

python -m tests.benchmarks.head_start [GAMES [ID ...]]
"""

import sys

import yatzy
from yatzy.game.head_start import even_head_starts, level_mean
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import simulate

LEVELS = ("easy", "expert")


def main(games="2000", *ids):
    print("| Rules | Mean of `easy`, assumed | Measured | Head start | Wins | 95 % interval |")
    print("|---" * 6 + "|")
    for rules in map(yatzy.ruleset, ids or yatzy.RULESET_IDS):
        means = [level_mean(rules, level) for level in LEVELS]
        easy, _ = simulate(Advisor(rules), LEVELS, int(games), 1, even_head_starts(means))
        low, high = (100 * share for share in easy.wins_interval)
        mean = f"{easy.mean:.1f} ± {easy.mean_interval[1] - easy.mean:.1f}"
        wins = f"{100 * easy.wins:.1f} % | {low:.1f} to {high:.1f} %"
        print(f"| `{rules.id}` | {means[0]} | {mean} | {easy.head_start} | {wins} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
