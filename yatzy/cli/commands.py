"""The commands that need no display: solve, review, simulate and make-table."""

import argparse
import json
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yatzy
from yatzy.advice.accuracy import Basis, accuracy
from yatzy.advice.table_names import shipped_name
from yatzy.cli import reports
from yatzy.cli.rules import CHOICES, add_house_rules, given_rules, id_or_path, title
from yatzy.game import LEVELS, Sheet
from yatzy.game.names import MAX_PLAYERS
from yatzy.game.record.rules import rules_to_json, sheet_from_json
from yatzy.rules import RULESET_IDS, RuleSet
from yatzy.strategy import shipping
from yatzy.strategy.advisor import Advisor
from yatzy.strategy.analysis.bonus import BONUS
from yatzy.strategy.analysis.review import require_throws
from yatzy.strategy.players.correction import CORRECTION
from yatzy.strategy.players.simulation import simulate
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.saved_solver import ExactTable
from yatzy.strategy.solving.solver import solve


def main(argv: list[str]) -> int:
    """Run the command that `argv` starts with, and return the exit status."""
    try:
        arguments = _parser().parse_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        if (text := arguments.run(arguments)) is not None:
            print(text, flush=True)
    except BrokenPipeError:  # as after `| head`; Python would complain again on leaving
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ValueError, OSError) as error:
        print(f"yatzy {argv[0]}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _solve(arguments: argparse.Namespace) -> str:
    rules = given_rules(arguments)
    if rules.has_columns and sys.stderr:
        low = ", and too low" if accuracy(rules).basis is Basis.COLUMNS else ""
        print(f"Several columns have no exact mean: this is an estimate{low}.", file=sys.stderr)
    if not arguments.no_cache or (rules.saves_throws and rules.forced_order):
        return f"{_perfect_score(_advisor(rules)):.3f}"
    if rules.saves_throws:
        with _exact_table(rules) as exact:
            return f"{exact.perfect_score:.3f}"
    values = solve(rules.one_column, _ProgressLine(rules))
    return f"{_perfect_score(Advisor(rules, _values=values)):.3f}"


def _make_table(arguments: argparse.Namespace) -> str:
    rules, folder = given_rules(arguments), arguments.folder
    if arguments.games < 2:
        raise ValueError(f"--games must be at least 2, not {arguments.games}")
    folder.mkdir(parents=True, exist_ok=True)  # before a solve that would be in vain
    kind = BONUS if arguments.bonus_chances else "values"
    if rules.has_columns:
        kind, forecast = CORRECTION, shipping.write_correction(rules, folder, _ProgressLine(rules))
        quality = f"forecast for a blank sheet: {forecast:.1f}"
    elif arguments.bonus_chances:
        if rules.saves_throws or not rules.has_bonus:
            raise ValueError("rules with saved throws or without a bonus have no table of it")
        errors = shipping.write_bonus_chances(rules, folder)
        quality = f"error of a chance: {errors.mean():.4f} on average, {errors.max():.4f} at most"
    elif rules.saves_throws:
        with _exact_table(rules, arguments.keep_exact) as exact:
            print("Compressing and measuring", file=sys.stderr, flush=True)
            found = shipping.measure(shipping.write_compact(exact, folder), exact, arguments.games)
            quality = (
                f"exact mean score: {exact.perfect_score:.3f}\n"
                f"lost in a game: {found.loss:.4f} +/- {found.margin:.4f} points\n"
                f"error of a value: {found.mean_error:.4f} on average, "
                f"{found.worst_error:.4f} at most"
            )
    else:
        error = shipping.write_packed(rules, folder, _ProgressLine(rules))
        quality = f"error of a value: {error:.5f} at most"
    path = folder / shipped_name(rules, kind)
    return f"{path}: {path.stat().st_size / 1e6:.2f} MB\n{quality}"


@contextmanager
def _exact_table(rules: RuleSet, folder: Path | None = None) -> Iterator[ExactTable]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        exact = ExactTable(rules, (folder or Path(temporary)) / tables.cache_path(rules).stem)
        exact.solve(_ProgressLine(rules))
        yield exact


def _perfect_score(advisor: Advisor) -> float:
    return advisor.expected_total(yatzy.Game.new(advisor.rules, ["A"]))


def _review(arguments: argparse.Namespace) -> str:
    game = yatzy.read_record(arguments.file)
    require_throws(game)  # before a solve that would be in vain
    if not accuracy(game.rules).can_review:
        raise ValueError("with these columns the forecasts are too rough to tell luck from skill")
    review = _advisor(game.rules).review(game)
    if arguments.json:
        return _json(game.rules, reports.review_data(game, review))
    return reports.review_text(game, review)


def _simulate(arguments: argparse.Namespace) -> str:
    rules, levels, games = given_rules(arguments), arguments.levels, arguments.games
    if len(levels) > MAX_PLAYERS:
        raise ValueError(f"a game takes 1 to {MAX_PLAYERS} players, not {len(levels)}")
    if games < 2:
        raise ValueError(f"--games must be at least 2, not {games}")
    if len(head_start := arguments.head_start) not in (0, len(levels)):
        raise ValueError(f"--head-start takes a number for each of the {len(levels)} seats")
    for points in head_start:
        Sheet.filled(rules, {}, points)  # before a solve that would be in vain
    advisor = _advisor(rules)
    perfect = None if rules.has_columns else _perfect_score(advisor)
    results = simulate(advisor, levels, games, arguments.seed, head_start)
    if arguments.json:
        data = {"games": games, "seed": arguments.seed, "perfect": perfect}
        return _json(rules, {**data, "levels": [asdict(result) for result in results]})
    heading = f"{games} games under {title(rules)} rules, seed {arguments.seed}"
    return f"{heading}\n\n{reports.simulation_text(results, perfect)}"


def _work(arguments: argparse.Namespace) -> None:
    """The window's child process. It uses bare descriptors: a windowed build has no streams."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        rules = sheet_from_json(arguments.sheet)
        tables.write(arguments.file, rules, solve(rules, lambda s: os.write(1, b"%.2f\n" % s)))
    except Exception as error:  # left alone, it opens a dialog in a windowed build
        os.write(2, f"{type(error).__name__}: {error}\n".encode())
        sys.exit(1)


def _end_with_parent() -> None:
    try:
        os.read(0, 1)
    finally:
        os._exit(1)


def _advisor(rules: RuleSet) -> Advisor:
    if accuracy(rules).basis is Basis.ESTIMATED and sys.stderr:
        print("Under these house rules the figures are estimates.", file=sys.stderr)
    return Advisor(rules, _values=tables.obtain(rules.one_column, _ProgressLine(rules)))


def _json(rules: RuleSet, data: dict[str, Any]) -> str:
    about = rules_to_json(rules) | {"advice": accuracy(rules).basis}
    return json.dumps(about | data, indent=2)


class _ProgressLine:
    """On stderr: one line that counts up in a terminal, a line for every tenth elsewhere."""

    def __init__(self, rules: RuleSet) -> None:
        self._title, self._shown = title(rules), -1

    def __call__(self, share: float) -> None:
        if sys.stderr is None:
            return
        live = sys.stderr.isatty()
        percent = int(share * 100) if live else int(share * 10) * 10
        if percent > self._shown:
            self._shown = percent
            end = "\r" if live and percent < 100 else "\n"
            print(f"Solving {self._title}: {percent} %", end=end, file=sys.stderr, flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="yatzy")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, run: object, description: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, description=description)
        command.set_defaults(run=run)
        return command

    ids, first = ", ".join(RULESET_IDS), RULESET_IDS[0]
    command = add("solve", _solve, "Print the average score of perfect play.")
    command.add_argument("rules", metavar="RULES", type=id_or_path, help=CHOICES)
    command.add_argument("--no-cache", action="store_true", help="neither load nor keep a table")
    add_house_rules(command)

    command = add("review", _review, "Split a recorded game into luck and skill.")
    command.add_argument("file", metavar="FILE", type=Path, help="a .yatzy game record")
    command.add_argument("--json", action="store_true", help="print JSON, with every step")

    command = add("simulate", _simulate, "Play seeded games between computer levels.")
    command.add_argument(
        "levels", metavar="LEVEL", nargs="+", choices=LEVELS, help=f"per seat: {', '.join(LEVELS)}"
    )
    command.add_argument(
        "--rules", metavar="RULES", type=id_or_path, default=first, help=f"{CHOICES} ({first})"
    )
    command.add_argument("--games", metavar="N", type=int, default=200, help="how many (200)")
    command.add_argument("--seed", metavar="N", type=int, default=0, help="of the dice (0)")
    command.add_argument(
        "--head-start", metavar="N", type=int, nargs="+", default=(), help="points, per seat (0)"
    )
    command.add_argument("--json", action="store_true", help="print JSON")
    add_house_rules(command)

    command = add("make-table", _make_table, "Solve, write and measure a table for shipping.")
    command.add_argument("rules", metavar="ID", choices=RULESET_IDS, help=ids)
    command.add_argument("folder", metavar="FOLDER", type=Path, help="such as resources/tables")
    command.add_argument("--bonus-chances", action="store_true", help="the table of those instead")
    add_house_rules(command)
    group = command.add_argument_group(
        "with saved throws, which take a C compiler and 2.5 GB of disk"
    )
    group.add_argument(
        "--keep-exact", metavar="FOLDER", type=Path, help="keep or reuse the exact values"
    )
    group.add_argument(
        "--games", metavar="N", type=int, default=1000, help="to measure over (1000)"
    )

    command = add("solve-worker", _work, "Used by the window to solve in the background.")
    command.add_argument("sheet", metavar="JSON", type=json.loads)
    command.add_argument("file", metavar="FILE", type=Path)
    return parser
