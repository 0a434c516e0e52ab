"""A review told in plain sentences."""

from typing import TYPE_CHECKING

from yatzy.advice.accuracy import accuracy
from yatzy.game import Game
from yatzy.model.advice.review_figures import ReviewFigures, ranking
from yatzy.rules import RuleSet
from yatzy.ui.text import advice, names
from yatzy.ui.text.language import number, percent, signed, tr

if TYPE_CHECKING:
    from yatzy.strategy.analysis.review import Step


def headline(game: Game, figures: list[ReviewFigures]) -> str:
    """What decided between the first two. Each number is a difference of their figures."""
    first, *others = ranking(game, figures) or [0]
    if not others:
        return _solo_headline(game.players[first], figures[first])
    one, other = figures[first], figures[others[0]]
    if one.total > other.total and other.missed:
        return _missed_headline(game, first, one.total - other.total, other.missed)
    if one.head_start != other.head_start:
        return _head_start_headline(game.players[first], game.players[others[0]], one, other)
    margin, luck, play = one.total - other.total, one.luck - other.luck, one.play - other.play
    if not margin:
        even = tr("A draw, and nobody played better.")
        text = tr("A draw, but {winner} played {play} better.") if play else even
    elif play < 0:
        text = tr(
            "The dice decided it: {winner} won by {margin}, though {rival} played {play} better."
        )
    elif not play:
        text = tr("The dice decided it: {winner} won by {margin}, and both played equally well.")
    elif luck < 0:
        text = tr("Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.")
    elif not luck:
        text = tr("Play decided it: {winner} won by {margin}, and both had the same luck.")
    elif luck > play:
        text = tr(
            "Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play."
        )
    elif luck < play:
        text = tr(
            "Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck."
        )
    else:
        text = tr("Half luck, half play: {winner} won by {margin}.")
    return text.format(
        winner=game.players[first],
        rival=game.players[others[0]],
        margin=margin,
        luck=names.points(abs(luck)),
        play=names.points(abs(play)),
    )


def _missed_headline(game: Game, winner: int, margin: int, step: "Step") -> str:
    assert step.decision and step.decision.chances
    return tr(
        "{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from "
        "{before} to {after}."
    ).format(
        winner=game.players[winner],
        rival=game.players[step.seat],
        margin=margin,
        round=step.before.round,
        before=percent(step.decision.chances.best),
        after=percent(step.decision.chances.made),
    )


def _head_start_headline(winner: str, rival: str, one: ReviewFigures, other: ReviewFigures) -> str:
    """Neither the dice nor play can be said to have decided it."""
    margin, ahead = one.total - other.total, one.head_start - other.head_start
    if not margin:
        result = tr("With the head start it is a draw.")
    elif ahead > 0:
        result = tr("{winner} began {points} ahead and won by {margin}.")
    else:
        result = tr("{winner} began {points} behind and won by {margin}.")
    sentences = [result.format(winner=winner, points=names.points(abs(ahead)), margin=margin)]
    for text, lead in [
        (tr("{name} had {points} more luck."), one.luck - other.luck),
        (tr("{name} played {points} better."), one.play - other.play),
    ]:
        if lead:
            name = winner if lead > 0 else rival
            sentences.append(text.format(name=name, points=names.points(abs(lead))))
    return " ".join(sentences)


def _solo_headline(name: str, own: ReviewFigures) -> str:
    if own.play:
        play = tr("{name} scored {total} and gave away {play}.")
    else:
        play = tr("{name} scored {total} and played perfectly.")
    luck = tr("The dice added {luck}.") if own.luck > 0 else tr("The dice took {luck}.")
    return " ".join([play, luck] if own.luck else [play]).format(
        name=name,
        total=own.total - own.head_start,
        play=names.points(-own.play),
        luck=names.points(abs(own.luck)),
    )


def about_the_others(game: Game, figures: list[ReviewFigures]) -> str:
    """With three or more: whom the headline compares with, and who played best."""
    seats = ranking(game, figures)
    if len(seats) < 3:
        return ""
    sentences = [tr("That compares {winner} with {rival}.")]
    best, second = sorted(seats, key=lambda seat: -figures[seat].play)[:2]
    if figures[best].play > figures[second].play:
        sentences.append(tr("{best} played best of all."))
    players = game.players
    return " ".join(sentences).format(
        winner=players[seats[0]], rival=players[seats[1]], best=players[best]
    )


def for_the_win(game: Game, figures: list[ReviewFigures]) -> str:
    """What the first two gave up on purpose: the part of the margin that the headline omits."""
    text = tr("{name} gave up {points} for a better chance of winning.")
    return " ".join(
        text.format(name=game.players[seat], points=names.points(-figures[seat].for_the_win))
        for seat in ranking(game, figures)[:2]
        if figures[seat].for_the_win
    )


def explanation(start: float, rules: RuleSet) -> str:
    perfect = tr(
        "Perfect play with average dice brings {start} points. Luck is what the dice added to "
        "that or took away. Play is what the choices cost: 0 is perfect."
    )
    estimated = tr(
        "The advice brings about {start} points with average dice. Luck is what the dice added to "
        "that or took away. Play is what other choices cost."
    )
    return (perfect if accuracy(rules).is_reliable else estimated).format(start=number(start))


def best_moves(own: ReviewFigures) -> str:
    return tr("{best} of %n move(s) best", "", own.decisions).format(best=own.best_moves)


def hard_finds(own: ReviewFigures) -> str:
    return "★ " + tr("%n hard move(s) found", "", own.hard_finds) if own.hard_finds else ""


def title(step: "Step", name: str) -> str:
    """The step in one line. `name` is what its player is called at the game's end."""
    decision = step.decision
    if decision is None:
        text = tr("Round {round}: {name} threw {dice}")
    elif decision.is_forced:
        text = tr("Round {round}: {dice}. {name} had no choice")
    elif decision.loses_the_win and not decision.is_best:
        text = tr("Round {round}: {dice}. {name} gave away a chance to win")
    elif decision.is_for_the_win:
        text = tr("Round {round}: {dice}. {name} played for the win")
    elif decision.is_hard_find:
        text = tr("Round {round}: {dice}. {name} found a hard move")
    elif not decision.is_best:
        text = tr("Round {round}: {dice}. {name} gave away {cost}")
    elif decision.cost >= 0.05:
        text = tr("Round {round}: {dice}. {name} chose well")
    else:
        text = tr("Round {round}: {dice}. {name} chose the best move")
    cost = decision.cost if decision else 0
    return text.format(
        round=step.before.round,
        dice=names.faces(sorted(step.before.dice or step.after.dice)),
        name=name,
        cost=names.points(round(cost)) if cost >= 1 else number(cost, 1),
    )


def luck(step: "Step") -> str:
    """What the step's throw brought; nothing for an entry."""
    if not step.after.dice:
        return ""
    text = tr("The throw brings {dice}: luck {luck}.")
    return text.format(dice=names.faces(sorted(step.after.dice)), luck=signed(step.luck, 1))


def told(step: "Step") -> str:
    """What happened in one step, and what it was worth."""
    sentences = []
    if step.decision:
        sentences.append(advice.played(step.decision, step.before))
        sentences.append(advice.verdict(step.decision, step.before))
    return " ".join([*sentences, luck(step)]).strip()
