"""A review in whole points that add up. The headline and the players' cards both read these."""

from typing import TYPE_CHECKING, NamedTuple

from yatzy.game import Game

if TYPE_CHECKING:
    from yatzy.strategy import Review
    from yatzy.strategy.analysis.review import Step

_MUCH = 0.05  # of the chance to win
_FEW = 2  # points; a move that gives more away shows in the figure for play


class ReviewFigures(NamedTuple):
    """One player's game. Rounded start + head_start + lead + luck + play + for_the_win = total."""

    total: int  # of a player who left, what had been written by then
    luck: int
    play: int  # never above 0
    for_the_win: int  # given up for a better chance of winning; never above 0
    decisions: int
    best_moves: int
    hard_finds: int
    lead: int = 0  # over the review's start, where the sheets were filled at the beginning
    head_start: int = 0
    missed: "Step | None" = None  # a move that threw the win away, which the points do not show


def figures_of(game: Game, review: "Review") -> list[ReviewFigures]:
    """Each seat's figures. Luck absorbs the rounding, so that they add up."""
    figures = []
    for seat, (sheet, account) in enumerate(zip(game.sheets, review, strict=True)):
        play, for_the_win = -round(account.given_away), round(account.skill + account.given_away)
        start = round(account.start - sheet.head_start)
        luck = sheet.scored - start - play - for_the_win
        if seat in game.left:  # the rounds not played were no bad luck
            luck = round(account.luck)
        counts = account.decisions, account.best_moves, account.hard_finds
        ahead = start - round(review.start), sheet.head_start
        missed = _missed_win(review, seat)
        figures.append(ReviewFigures(sheet.total, luck, play, for_the_win, *counts, *ahead, missed))
    return figures


def ranking(game: Game, figures: list[ReviewFigures]) -> list[int]:
    """The seats of those who stayed, by total and then by play."""
    stayed = [seat for seat in range(len(figures)) if seat not in game.left]
    return sorted(stayed, key=lambda seat: (-figures[seat].total, -figures[seat].play))


def _missed_win(review: "Review", seat: int) -> "Step | None":
    def lost(step: "Step") -> float:
        decision = step.decision if step.seat == seat else None
        return decision.chance_lost if decision and decision.given_away < _FEW else 0

    return max((step for step in review.steps if lost(step) >= _MUCH), key=lost, default=None)
