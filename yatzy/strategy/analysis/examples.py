"""Examples for the lessons: real mistakes of the easy level, under the rules at hand."""

from collections.abc import Iterator

from yatzy.game import Game
from yatzy.game.dice import next_faces
from yatzy.game.mistakes import MistakeKind
from yatzy.strategy.analysis.review import Decision, Reviewer
from yatzy.strategy.players.amateurs import STYLES, Amateur
from yatzy.strategy.players.expert import Expert

_FEWEST_GAMES, _MOST_GAMES = 6, 30
_PLAIN = 3  # points; a mistake that costs so much needs no squinting
_STRIKING = 6


class Examples:
    """Plays seeded games until each kind that is asked for has come up."""

    def __init__(self, expert: Expert, reviewer: Reviewer) -> None:
        self._expert, self._reviewer = expert, reviewer
        self._easy = Amateur(expert, STYLES["easy"])
        self._games: list[list[tuple[Game, Decision]]] = []

    def of(self, kind: MistakeKind) -> tuple[Game, Decision] | None:
        """None where the rules leave no room for this kind, as a forced order does for some."""
        found: list[tuple[Game, Decision]] = []
        for seed in range(_MOST_GAMES):
            if seed == len(self._games):
                self._games.append(list(self._mistakes(seed)))
            found += [each for each in self._games[seed] if each[1].kind is kind]
            if seed + 1 >= _FEWEST_GAMES and any(each.cost >= _PLAIN for _, each in found):
                break
        return max(found, key=_clearness, default=None)

    def _mistakes(self, seed: int) -> Iterator[tuple[Game, Decision]]:
        game = Game.new(self._expert.space.rules, ["Example"])
        while not game.is_over:
            game = game.throw(next_faces(seed, game))
            decision = self._reviewer.assess(game, self._easy.move(game))
            made = decision.made
            if decision.cost >= 1:
                yield game, decision
            game = game.enter(made.field) if made.field else game.hold(made.positions(game))


def _clearness(example: tuple[Game, Decision]) -> float:
    """A sheet that is nearly empty or nearly full is the quickest to take in."""
    game, decision = example
    # A long shot is plainest when most dice are staked on it.
    staked = len(decision.made.keep or ()) * (decision.kind is MistakeKind.LONG_SHOT)
    return min(decision.cost, _STRIKING) + 2 * staked - 0.5 * min(game.round - 1, game.sheet.open_count)
