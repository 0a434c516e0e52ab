"""The words for the end of a game."""

from collections.abc import Mapping, Sequence

from yatzy.game import Game, Match
from yatzy.game.story import Fact, Kind
from yatzy.storage.statistics import Achievement
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr

TOP_SHARE = 3  # a place in the high scores is worth a word within their top third


def headline(game: Game) -> str:
    if len(game.players) == 1:
        return names.points(game.sheet.total)
    if len(game.winners) > 1:
        return tr("Draw")
    return tr("{name} wins!").format(name=game.players[game.winners[0]])


def story(
    game: Game, facts: Sequence[Fact], players: Sequence[str], own: Achievement | None, most: int
) -> str:
    """At `most` so many sentences. `own` is the achievement of a solo game."""
    opening = _against_past(game, own) if own else ""
    if len(game.winners) > 1:
        winners = listed([players[seat] for seat in game.winners])
        opening = tr("{names} share first place.").format(names=winners)
    told = (sentence(game, fact, "" if fact.seat is None else players[fact.seat]) for fact in facts)
    return " ".join([each for each in (opening, *told) if each][:most])


def sentence(game: Game, fact: Fact, name: str = "") -> str:
    """A fact in words: a sentence for the story, or a caption without a name for the podium."""
    n = fact.number
    text = {
        Kind.LAST_YATZY: tr("{name} threw a Yatzy in the very last round!"),
        Kind.HAIR: tr("A win by a hair: just %n point(s)!", "", n),
        Kind.COMEBACK: tr("What a comeback: after round {round}, {name} was {points} behind."),
        Kind.LATE_LEAD: tr("{name} took the lead in the very last round."),
        Kind.BONUS_JUST: (
            tr("{name} got the bonus with one point to spare.")
            if n
            else tr("{name} got the bonus with not a point to spare.")
        ),
        Kind.BONUS_DECIDED: tr("The bonus decided the game."),
        Kind.ALWAYS_AHEAD: tr("{name} led from the first round to the last."),
        Kind.LEAD_CHANGES: tr("The lead changed hands {number} times."),
        Kind.MANY_YATZYS: tr("{number} Yatzys in one game!"),
        Kind.BONUS_NEARLY: tr("{name} came within one point of the bonus."),
        Kind.AHEAD_SINCE: tr("{name} led from round {round} on."),
        Kind.TOGETHER: tr("Together you scored {points}."),
        Kind.YATZYS: tr("{number} Yatzys!") if n > 1 else tr("A Yatzy!"),
        Kind.BONUS: tr("Earned the bonus"),
        Kind.NO_SCRATCH: tr("Points in every field"),
        Kind.HIGHEST_ENTRY: tr("The highest entry: {number}"),
        Kind.BEST_FINISH: tr("The strongest finish"),
        Kind.LED: tr("In the lead after round {round}"),
        Kind.BEST_IN_FIELD: tr("Best of all in {field}"),
        Kind.FULL_MARKS: tr("Full marks for {field}"),
        Kind.ENTRY: tr("{points} for {field}"),
        Kind.TOOK_PART: tr("Thanks for playing!"),
    }[fact.kind]
    field = fact.field and names.field_name(game.rules, fact.field)
    return text.format(name=name, number=n, points=names.points(n), field=field, round=fact.round)


def kind_word(match: Match, fact: Fact, own: Achievement | None, rivals: int) -> str:
    """A personal best, a high place among `rivals` scores of other games, or else the fact."""
    if own and not match.day and not (own.record and rivals):  # `records` tells those
        if own.personal_best and len(match.game.players) > 1:  # alone, the story tells it
            return tr("A personal best!")
        if own.place and own.place * TOP_SHARE <= rivals:
            return tr("Number {place} in the high scores").format(place=own.place)
    return sentence(match.game, fact)


def _against_past(game: Game, own: Achievement) -> str:
    """A solo game against the player's earlier ones, if it stands up to them."""
    if own.earlier_best is None or own.earlier_mean is None:
        return (
            "" if own.earlier_games else tr("Your first game under these rules. Can you beat it?")
        )
    over_best = game.sheet.scored - own.earlier_best
    over_mean = game.sheet.scored - round(own.earlier_mean)
    if own.personal_best:
        return tr("%n point(s) more than ever before.", "", over_best)
    if over_best == 0:
        return tr("As good as your best.")
    return tr("%n point(s) above your mean.", "", over_mean) if over_mean > 0 else ""


def records(
    match: Match, achievements: Mapping[int, Achievement], players: Sequence[str], rivals: int
) -> str:
    """Who has beaten or equalled the high score. Without `rivals` there was none."""
    if match.day:  # it has a list of its own
        return names.game_of(match.day)
    if not rivals:
        return ""
    if best := [players[seat] for seat, each in achievements.items() if each.record == "new"]:
        return tr("A new high score for {names}!").format(names=listed(best))
    text = tr("{name} has equalled the high score.")
    return "\n".join(text.format(name=players[s]) for s, a in achievements.items() if a.record)
