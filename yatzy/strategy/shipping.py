"""Makes the tables that come with the program, and measures them against the exact ones."""

from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path

import numpy as np

from yatzy.advice.table_names import shipped_name
from yatzy.game import Sheet
from yatzy.rules import RuleSet, house_rules
from yatzy.strategy import training
from yatzy.strategy.analysis.bonus import BONUS, BONUS_SCALE, bonus_chances
from yatzy.strategy.analysis.estimate import MODEL, Estimate
from yatzy.strategy.analysis.field_means import MEANS, SAMPLE, sampled_means
from yatzy.strategy.players.columns import ColumnExpert
from yatzy.strategy.players.correction import CORRECTION
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving import packing, tables
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.solving.compact import FINE, SMALL, CompactTable, compress
from yatzy.strategy.solving.saved_solver import ExactTable
from yatzy.strategy.solving.saved_table import SavedTable
from yatzy.strategy.solving.solver import Progress, solve
from yatzy.strategy.solving.states import states_of

_MODEL_SAMPLE = 1000  # states for each number of open fields
_NUDGE = 1 / 16  # points of bonus; less would drown in the rounding of float32


@dataclass(frozen=True)
class Measurement:
    """How an expert's play and figures compare with the exact table, in points."""

    loss: float  # in a game, on average
    margin: float  # of the loss, at 95 % confidence
    mean_error: float  # of the values that it reads in those games
    worst_error: float


def write_packed(rules: RuleSet, folder: Path, progress: Progress | None = None) -> float:
    """Solve and pack rules without saved throws. Returns the largest error of a value."""
    values, path = solve(rules, progress), folder / shipped_name(rules)
    packing.write(path, packing.pack_table(values, states_of(rules).start))
    return float(np.abs(packing.unpack_table(packing.read(path)) - values).max())


def solve_bonus_chances(rules: RuleSet) -> Floats:
    """Each state's chance of the bonus: what one more point of bonus adds to its value."""

    def values(nudge: float) -> Floats:
        return solve(replace(rules, bonus=rules.bonus + nudge))  # type: ignore[arg-type]

    return ((values(_NUDGE) - values(-_NUDGE)) / (2 * _NUDGE)).clip(0, 1)


def write_bonus_chances(rules: RuleSet, folder: Path) -> Floats:
    """For rules without saved throws. Returns the errors of a sample of the chances."""
    chances = solve_bonus_chances(rules)
    table = packing.factorise(chances * BONUS_SCALE)
    packing.write(folder / shipped_name(rules, BONUS), table)
    sample = np.random.default_rng(0).integers(chances.size, size=100_000)
    return np.asarray(np.abs(bonus_chances(table, sample) - chances.flat[sample]))


def write_correction(rules: RuleSet, folder: Path, progress: Progress | None = None) -> float:
    """Learn and write the correction for several columns. Returns its forecast for a game."""
    values = tables.obtain(rules.one_column)
    correction = training.learn(rules, values, progress)
    packing.write(folder / shipped_name(rules, CORRECTION), correction.arrays())
    return ColumnExpert(rules, values, correction).expected_total(Sheet.blank(rules))


def write_compact(exact: ExactTable, folder: Path) -> Expert:
    """Write the compact table, its chances' model and its means. Returns an expert who reads it."""
    space = exact.blocks.space
    path = folder / shipped_name(space.rules)
    grade = SMALL if house_rules(space.rules) else FINE  # the downloads have room for one fine one
    packing.write(path, compress(exact.blocks, exact.block, grade))
    expert = Expert(
        space.rules, SavedTable(space, CompactTable(space, packing.read(path)).by_saved)
    )
    model = Estimate.fitted(expert, _MODEL_SAMPLE)
    packing.write(folder / shipped_name(space.rules, MODEL), model.arrays())
    write_means(expert, folder)
    return expert


def write_means(expert: Expert, folder: Path) -> None:
    sampled = sampled_means(expert, 20 * SAMPLE)  # nobody waits for these
    means = {name: np.array([round(100 * mean)]) for name, mean in sampled.items()}
    packing.write(folder / shipped_name(expert.space.rules, MEANS), means)


def measure(expert: Expert, exact: ExactTable, games: int) -> Measurement:
    """Plays seeded games. What each turn loses is exact, over all the ways it could have gone."""
    space, random = expert.space, np.random.default_rng(0)
    walkers, losses, errors = np.full(games, space.start), np.zeros(games), []
    for _ in space.rules.fields:
        states, which = np.unique(walkers, return_inverse=True)
        ends, best = expert.ends_from(states), exact.take(states)
        got = np.bincount(ends.starts, ends.chances * (ends.gain + exact.take(ends.following)))
        losses += (best - got)[which]
        errors.append(np.abs(expert.to_come(states) - best)[which])
        walkers = ends.following[ends.draw(which, random)]
    margin = 1.96 * losses.std(ddof=1) / sqrt(games)
    return Measurement(*map(float, (losses.mean(), margin, np.mean(errors), np.max(errors))))
