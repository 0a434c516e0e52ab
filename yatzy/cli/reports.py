"""Reviews and simulations for the command line, as English text and as plain data."""

from dataclasses import asdict
from typing import Any

from yatzy.advice.accuracy import Basis, accuracy
from yatzy.advice.verdict import Decision, Option
from yatzy.game import Enter, Game
from yatzy.rules import Dice, RuleSet
from yatzy.strategy.analysis.review import Review, Step
from yatzy.strategy.players.simulation import Result

_MOST_MISTAKES = 5


def review_text(game: Game, review: Review) -> str:
    head_starts, end = game.position.head_starts, "Total" if game.is_over else "Expected"
    header = ["Player", "Start", *["Head start"] * any(head_starts), "Luck", "Skill", end]
    rows = [
        [
            name + " (left; expected total)" * (seat in game.left),
            f"{a.start - head_starts[seat]:.2f}",
            *[f"{head_starts[seat]:+}"] * any(head_starts),
            f"{a.luck:+z.2f}",
            f"{a.skill:+z.2f}",
            f"{a.total:.2f}",
        ]
        for seat, (name, a) in enumerate(zip(game.players, review, strict=True))
    ]
    began = [
        f"{name} had a head start of {_points(points)}."
        for name, points in zip(game.players, head_starts, strict=True)
        if points
    ]
    parts = [" ".join([_verdict(game, review), *began]), _aligned([header, *rows])]
    if (basis := accuracy(game.rules).basis) is not Basis.EXACT:
        is_near = basis is Basis.NEAR_PERFECT
        parts.append(
            f"Under these rules the figures are {'nearly exact' if is_near else 'estimates'}."
        )
    for_the_win = [s for s in review.steps if s.decision and s.decision.is_for_the_win]
    for title, steps in [
        ("Costliest decisions", review.mistakes[:_MOST_MISTAKES]),
        ("Points given up for a better chance of winning", for_the_win),
    ]:
        if steps:
            parts.append("\n  ".join([f"{title}:", *(_decision_text(game, s) for s in steps)]))
    return "\n\n".join(parts)


def review_data(game: Game, review: Review) -> dict[str, Any]:
    return {
        "finished": game.is_over,
        "start": review.start,
        "players": [
            {
                "name": name,
                **asdict(account),
                "head_start": game.sheets[seat].head_start,
                "left": seat in game.left,
            }
            for seat, (name, account) in enumerate(zip(game.players, review, strict=True))
        ],
        "steps": [_step_data(step) for step in review.steps],
    }


def simulation_text(results: list[Result], perfect: float | None) -> str:
    """Without a `perfect` mean, the column that compares with it is left out."""
    of_mean = ["Mean", "95 % interval", *["Of perfect"] * bool(perfect), "Deviation"]
    rows = [["Level", *of_mean, "Wins", "95 % interval"]]
    for result in results:
        (low, high), (fewest, most) = result.mean_interval, result.wins_interval
        score = [f"{result.mean:.1f}", f"{low:.1f} to {high:.1f}"]
        score += [f"{result.mean / perfect:.1%}"] if perfect else []
        wins = [f"{result.wins:.1%}", f"{fewest:.1%} to {most:.1%}"]
        level = f"{result.level} +{result.head_start}" if result.head_start else result.level
        rows.append([level, *score, f"{result.deviation:.1f}", *wins])
    return _aligned(rows if len(results) > 1 else [row[:-2] for row in rows])


def _verdict(game: Game, review: Review) -> str:
    names, totals = game.players, sorted(game.sheets[seat].total for seat in game.playing)
    if not game.is_over:
        return f"The game is in round {game.round} of {len(game.rules.fields)}."
    if len(game.playing) == 1:
        (seat,) = game.playing
        lost = _points(round(review[seat].given_away))
        return f"{names[seat]} scored {totals[0]} and gave away {lost}."
    winners = " and ".join(names[seat] for seat in game.winners)
    margin = totals[-1] - totals[-2]
    result = f"{winners} won by {margin}" if margin else f"{winners} drew"
    best, lead = _best_player(game, review)
    if not lead:
        return f"{result}, and nobody played clearly better."
    if game.winners == (best,):
        return f"{result} and played {_points(lead)} better."
    return f"{result}, but {names[best]} played {_points(lead)} better."


def _best_player(game: Game, review: Review) -> tuple[int, int]:
    """The finisher who gave the fewest points away, and by how many they played better.

    They are compared with the winner or, if they won themselves, with the next best player.
    """
    best, *others = sorted(game.playing, key=lambda seat: review[seat].given_away)
    rival = next(seat for seat in others if best in game.winners or seat in game.winners)
    return best, round(review[rival].given_away - review[best].given_away)


def _decision_text(game: Game, step: Step) -> str:
    before, decision = step.before, step.decision
    assert decision
    text = (
        f"{game.players[step.seat]}, round {before.round}, throw {before.throws_made}, "
        f"{_faces(before.dice)}: "
        f"{_option_text(game.rules, decision.made)} cost {decision.cost:.2f}"
    )
    if decision.made != decision.best:
        text += f" against {_option_text(game.rules, decision.best)}"
    if (chances := decision.chances) and (decision.is_for_the_win or decision.loses_the_win):
        other = chances.best if decision.loses_the_win else chances.for_points
        text += f"; chance of winning {chances.made:.2%} instead of {other:.2%}"
    return text


def _step_data(step: Step) -> dict[str, Any]:
    entered, decision = isinstance(step.move, Enter), step.decision
    return {
        "seat": step.seat,
        "round": step.before.round,
        "move": "enter" if entered else "throw",
        "dice": (step.before if entered else step.after).dice,
        "luck": step.luck,
        "decision": decision and _decision_data(decision),
        "expected_totals": step.expected_totals,
    }


def _decision_data(decision: Decision) -> dict[str, Any]:
    data, chances = asdict(decision), decision.chances
    del data["chances"]
    gained = chances and {"made": chances.made, "best": chances.for_points}
    return data | {
        "for_the_win": gained if decision.is_for_the_win else None,
        "chance_lost": decision.chance_lost,
    }


def _option_text(rules: RuleSet, option: Option) -> str:
    if option.field:
        row, column = rules.field(option.field), rules.column_of(option.field)
        name = row.name or row.id.replace("_", " ")
        return f"entering {name}" + f" in column {column + 1}" * rules.has_columns
    return f"keeping {_faces(option.keep) if option.keep else 'nothing'}"


def _faces(dice: Dice) -> str:
    return " ".join(map(str, dice))


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"


def _aligned(rows: list[list[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )
