"""The levels' strength table, as Markdown: python -m tests.benchmarks.strength [GAMES [ID ...]]

Each row is what `yatzy simulate easy medium expert --rules ID --games GAMES` prints.
"""

import sys

import yatzy
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import simulate

LEVELS = ("easy", "medium", "expert")


def main(games=1000, *ids):
    print("| Rules | Perfect |", " | ".join(f"`{level}`" for level in LEVELS), "| Wins |")
    print("|---" * (len(LEVELS) + 3) + "|")
    for rules in map(yatzy.ruleset, ids or yatzy.RULESET_IDS):
        advisor = Advisor(rules)
        perfect = advisor.expected_total(yatzy.Game.new(rules, ["Anna"]))
        results = simulate(advisor, LEVELS, int(games), seed=0)
        means = [
            f"{r.mean:.1f} ± {r.mean_interval[1] - r.mean:.1f} ({100 * r.mean / perfect:.0f} %)"
            for r in results
        ]
        wins = " / ".join(f"{100 * result.wins:.0f}" for result in results)
        print(f"| `{rules.id}` | {perfect:.2f} | {' | '.join(means)} | {wins} % |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
