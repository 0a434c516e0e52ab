"""The words for the end of a game."""

from collections.abc import Mapping

from yatzy.game import Game, Match
from yatzy.storage.statistics import Achievement
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr


def headline(game: Game) -> str:
    if len(game.players) == 1:
        return names.points(game.sheet.total)
    if len(game.winners) > 1:
        return tr("Draw")
    return tr("{name} wins!").format(name=game.players[game.winners[0]])


def margin(game: Game) -> str:
    totals = {seat: game.sheets[seat].total for seat in game.playing}
    if len(game.winners) > 1:
        winners = listed([game.players[seat] for seat in game.winners])
        return tr("{names} share first place.").format(names=winners)
    best = totals.pop(game.winners[0])
    if not totals:
        return ""
    second = max(totals.values())
    behind = listed([game.players[seat] for seat in totals if totals[seat] == second])
    return tr("%n point(s) ahead of {names}.", "", best - second).format(names=behind)


def against_past(game: Game, own: Achievement | None) -> str:
    """A solo game against the player's earlier ones."""
    if own is None:
        return ""
    if own.earlier_best is None or own.earlier_mean is None:
        return tr("Your first game under these rules. Can you beat it?")
    over_best = game.sheet.total - own.earlier_best
    over_mean = game.sheet.total - round(own.earlier_mean)
    if over_best > 0:
        return tr("%n point(s) more than ever before.", "", over_best)
    if over_best == 0:
        return tr("As good as your best.")
    if over_mean > 0:
        return tr("%n point(s) above your mean.", "", over_mean)
    if over_mean < 0:
        return tr("%n point(s) below your mean.", "", -over_mean)
    return tr("Exactly your mean.")


def records(match: Match, achievements: Mapping[int, Achievement]) -> str:
    """The greatest thing that each person has achieved, a line each."""
    if match.day:  # it has a list of its own
        return names.game_of(match.day)
    players, lines = match.game.players, []
    if best := [players[seat] for seat, each in achievements.items() if each.record == "new"]:
        lines.append(tr("A new high score for {names}!").format(names=listed(best)))
    for seat, each in achievements.items():
        if each.record == "equalled":
            text = tr("{name} has equalled the high score.")
        elif each.record is None and each.personal_best:
            text = tr("A personal best for {name}! Until now it was {best}.")
        elif each.record is None and each.place and (each.earlier_games or len(players) <= 3):
            text = tr("{name} is number {place} in the high scores.")
        else:
            continue
        lines.append(text.format(name=players[seat], best=each.earlier_best, place=each.place))
    return "\n".join(lines)


def evening_score(game: Game, wins: tuple[int, ...]) -> str:
    """In the order of the sheet's columns. At a large table only the winners are named."""
    score = " : ".join(map(str, wins)) if len(wins) <= 3 else _winners(game, wins)
    return tr("Tonight {score}", "games won, such as 2 : 1").format(score=score) if wins else ""


def evening(game: Game, wins: tuple[int, ...]) -> str:
    """The evening's score with the players' names."""
    if not wins:
        return ""
    if len(wins) > 2:
        return tr("Games won tonight: {list}").format(list=_winners(game, wins))
    text = tr("Tonight: {first} {score} {second}", "such as Anna 2 : 1 Ben")
    return text.format(
        first=game.players[0], score=f"{wins[0]} : {wins[1]}", second=game.players[1]
    )


def _winners(game: Game, wins: tuple[int, ...]) -> str:
    ranked = sorted(zip(game.players, wins, strict=True), key=lambda each: -each[1])
    return ", ".join(f"{name} {count}" for name, count in ranked if count)
