"""Cold solves against `yatzy-solver`: python -m tests.benchmarks.solver [REPEATS]

Each solve runs in a fresh process with an empty cache. Ours is the whole of `Advisor(rules)`,
writing the cache included; neither side's imports are timed. The best of the repeats counts.
"""

import json
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec

THEIRS = {
    "german": "american+no-bonus",
    "scandinavian": "yatzy-scandinavian",
    "american": "american+forced-joker",
}
OUR_SOLVE = """
import pathlib, yatzy, yatzy.folders, yatzy.strategy
yatzy.folders.resource = lambda *parts: pathlib.Path(os.devnull)  # no shipped tables
solve = lambda: yatzy.strategy.Advisor(yatzy.ruleset(sys.argv[1]))
"""
THEIR_SOLVE = """
import yatzy_solver
solve = lambda: yatzy_solver.Solver.build(yatzy_solver.Variant(sys.argv[1]))
"""
TIMED = """
import os, sys, time
{}
start = time.perf_counter()
solve()
seconds, peak = time.perf_counter() - start, 0
if sys.platform == "linux":
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
print([seconds, peak])
"""


def cold(code, rules):
    """Seconds, and the peak memory in MB."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-c", TIMED.format(code), rules]
        return json.loads(subprocess.check_output(command, env={**os.environ, "YATZY_HOME": home}))


def main(repeats=3):
    if not find_spec("yatzy_solver"):
        sys.exit("yatzy-solver is not installed")
    ours = {}
    for rules in ("german", "scandinavian", "american", "colours", "danish5", "danish6"):
        runs, their_runs = [], []
        for _ in range(repeats):  # in turns, so that other load hits both alike
            runs.append(cold(OUR_SOLVE, rules))
            if rules in THEIRS:
                their_runs.append(cold(THEIR_SOLVE, THEIRS[rules]))
        ours[rules], peak = min(runs)
        line = f"{rules:13}{ours[rules]:7.2f} s {peak:5.0f} MB"
        if their_runs:
            theirs, _ = min(their_runs)
            line += f"   yatzy-solver {theirs:5.2f} s, {theirs / ours[rules]:.1f} times as long"
        print(line, flush=True)
    print(f"danish6 takes {ours['danish6'] / ours['danish5']:.1f} times as long as danish5")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
