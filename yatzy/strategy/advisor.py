"""The advisor, through which the rest of the program uses the solver."""

from yatzy.game import LEVELS, Enter, Game, IllegalMove, Throw
from yatzy.rules import RuleSet
from yatzy.strategy.analysis import hints
from yatzy.strategy.analysis.chances import Chances
from yatzy.strategy.analysis.hints import Hint
from yatzy.strategy.analysis.review import Decision, Review, Reviewer
from yatzy.strategy.players.amateurs import STYLES, Amateur
from yatzy.strategy.players.champion import Champion
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.turn import Option


class Advisor:
    """Gives best moves, computer moves, hints, win chances and reviews for one rule set.

    Answers depend on the game alone. An advisor serves one thread at a time.
    Every method raises ValueError for a game under other rules.
    """

    def __init__(self, rules: RuleSet, *, _values: Floats | None = None) -> None:
        """Load the table for these rules, or solve and cache it."""
        self.rules = rules
        self._expert = Expert(rules, tables.obtain(rules) if _values is None else _values)
        self._chances = Chances(self._expert)
        champion = Champion(self._chances)
        self._reviewer = Reviewer(self._expert, champion)
        self._players: dict[str, Amateur | Expert | Champion] = {
            **{level: Amateur(self._expert, style) for level, style in STYLES.items()},
            "expert": self._expert,
            "champion": champion,
        }

    def expected_total(self, game: Game) -> float:
        """The final score of the player to move, on average, under perfect play."""
        return self._expert.expected_totals(self._own(game))[game.current]

    def options(self, game: Game) -> list[Option]:
        """Every distinct move, best first; none before a throw."""
        return list(self._expert.options(game).values()) if self._own(game).dice else []

    def choose(self, game: Game, level: str = "expert") -> Option:
        """The option that a level plays. IllegalMove before a throw."""
        if level not in LEVELS:
            raise ValueError(f"unknown level {level!r}; there are {', '.join(LEVELS)}")
        move = self._players[level].move(self._thrown(game))
        return self._expert.turn_of(game).option(move, self._expert.moves(game)[move])

    def hint(self, game: Game, count: int = 4) -> Hint:
        """The best `count` options and the reason for the first. IllegalMove before a throw."""
        return hints.hint(self._chances, self._thrown(game), count)

    def judge(self, game: Game, move: Throw | Enter) -> Decision | None:
        """What a move about to be made in `game` costs; None for a turn's first throw."""
        self._own(game).play(move)  # an illegal one raises
        return self._reviewer.judge(game, move) if game.dice else None

    def win_chances(self, game: Game) -> tuple[float, ...]:
        """Per seat, if all play on for the best expected score. A shared first place is split."""
        return self._chances.of_winning(self._own(game))

    def review(self, game: Game) -> Review:
        """Luck and skill per seat, so far. ThrowsMissing for a game from the score pad."""
        return self._reviewer.review(self._own(game))

    def win_curve(self, review: Review) -> list[tuple[float, ...]]:
        """The win chances after each of a review's steps."""
        return [self.win_chances(step.after) for step in review.steps]

    def given_away(self, game: Game, seat: int) -> float:
        """`review(game)[seat].given_away`, without working out the rest."""
        return self._reviewer.given_away(self._own(game), range(len(game.players))[seat])

    def _own(self, game: Game) -> Game:
        if game.rules != self.rules:
            raise ValueError("the game is played under other rules than this advisor's")
        return game

    def _thrown(self, game: Game) -> Game:
        if not self._own(game).dice:
            raise IllegalMove("the game is over" if game.is_over else "nothing has been thrown yet")
        return game
