"""The words for a series."""

from collections.abc import Iterable

from yatzy.game.series import Line, Plan, Standing
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, listed, tr

_MOST_SCORES = 4  # in one line; at a larger table the leader is named


def length(plan: Plan | None) -> str:
    """For the start page's line of rules."""
    if plan is None:
        return tr("one game")
    return labelled(plan.name, goal(plan)) if plan.name else goal(plan)


def goal(plan: Plan) -> str:
    if plan.games:
        return tr("{count} games, most points win").format(count=plan.games)
    return tr("{count} wins take the series").format(count=plan.wins)


def title(standing: Standing) -> str:
    if standing.plan is None:
        return tr("Rematches")
    return standing.plan.name or tr("Series")


def dates(standing: Standing) -> str:
    games = standing.games
    return " – ".join(dict.fromkeys(names.day_of(game.played) for game in games[:1] + games[-1:]))


def game(number: int, plan: Plan | None = None) -> str:
    if plan and plan.games:
        return tr("Game {number} of {count}").format(number=number, count=plan.games)
    return tr("Game {number}").format(number=number)


def next_game(standing: Standing) -> str:
    return labelled(title(standing), game(len(standing.games) + 1, standing.plan))


def play_next(standing: Standing) -> str:
    return tr("Play game {number}").format(number=len(standing.games) + 1)


def score_line(standing: Standing) -> str:
    """For the corner of the sheet, with the scores in the order of its columns."""
    parts = [game(len(standing.games) + bool(standing.current), standing.plan)]
    if not standing.games:
        return parts[0]
    needed = needed_to_win(standing) if standing.current else ""
    if len(standing.seated) > _MOST_SCORES:
        if standing.is_over:  # the headline names the winner
            return parts[0]
        return needed or " · ".join([*parts, lead(standing)])
    if standing.by_points or len(standing.seated) == 1:
        parts.append(_score(line.points for line in standing.seated))
    else:
        parts.append(_score(line.wins for line in standing.seated))
        if standing.current or len(standing.games) > 1:  # else they are this sheet's totals
            points = _score(line.points for line in standing.seated)
            parts.append(tr("{score} points").format(score=points))
    return " · ".join(filter(None, (*parts, needed)))


def lead(standing: Standing) -> str:
    """Who is ahead, or has won."""
    first, *others = standing.ranked
    if not standing.games:
        return goal(standing.plan) if standing.plan else ""
    if not others:
        return labelled(first.name, names.points(first.points))
    if standing.is_over:
        return headline(standing)
    if len(standing.leaders) > 1:
        return tr("{names} are level").format(names=_names(standing.leaders))
    if standing.by_points:
        ahead = first.points - others[0].points
        return tr("{name} leads by {number}").format(name=first.name, number=ahead)
    score = _score((first.wins, others[0].wins))
    return tr("{name} leads {score}").format(name=first.name, score=score)


def needed_to_win(standing: Standing) -> str:
    """What it takes to win the series. Empty unless the next game may end it."""
    first, *others = standing.ranked
    if not (standing.is_deciding and others):
        return ""
    if standing.leaders == standing.playing:
        return tr("The winner of this game takes the series")
    if not standing.by_points:
        who = " / ".join(line.name for line in standing.leaders)
        return tr("One more win gives {name} the series").format(name=who)
    text = tr("{name} needs {number} more than {leader} to win the series")
    number = first.points - others[0].points + 1
    return text.format(name=others[0].name, number=number, leader=first.name)


def headline(standing: Standing) -> str:
    """Who has won a series that is over."""
    if len(standing.lines) == 1:
        return names.points(standing.lines[0].points)
    if len(standing.leaders) > 1:
        return tr("{names} share the series!").format(names=_names(standing.leaders))
    return tr("{name} wins the series!").format(name=standing.leaders[0].name)


def epilogue(standing: Standing) -> str:
    """Below the headline of a series that is over."""
    winners = [line for line in standing.seated if len(standing.games) - 1 in line.won]
    last = tr("The last game went to {names}.").format(names=_names(winners))
    if len(standing.seated) == 1:
        return length(standing.plan)
    return labelled(standing.plan.name, last) if standing.plan and standing.plan.name else last


def table(standing: Standing) -> str:
    """The block of a series, for screen readers."""
    return "\n".join(labelled(line.name, ", ".join(_figures(line))) for line in standing.lines)


def _figures(line: Line) -> list[str]:
    games = (labelled(game(place + 1), str(total)) for place, total in line.totals.items())
    return [names.points(line.points), labelled(tr("Wins"), str(line.wins)), *games]


def _score(numbers: Iterable[int]) -> str:
    return " : ".join(map(str, numbers))


def _names(lines: Iterable[Line]) -> str:
    return listed([line.name for line in lines])
