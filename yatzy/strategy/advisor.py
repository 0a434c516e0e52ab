"""The advisor, through which the rest of the program uses the solver."""

import reprlib
from functools import cached_property

from yatzy.advice.accuracy import Basis, accuracy
from yatzy.advice.card import Card
from yatzy.advice.mistakes import MistakeKind
from yatzy.advice.verdict import Decision, Option
from yatzy.game import LEVELS, Enter, Game, IllegalMove, Position, Throw
from yatzy.game.state import State
from yatzy.rules import FACES, RuleSet
from yatzy.rules.rule_set import require_rule_set
from yatzy.strategy.analysis.bonus import Explainer
from yatzy.strategy.analysis.card import CardMaker
from yatzy.strategy.analysis.chances import Chances
from yatzy.strategy.analysis.comparison import Comparison
from yatzy.strategy.analysis.examples import Examples
from yatzy.strategy.analysis.field_means import field_means
from yatzy.strategy.analysis.judge import Judge, Verdict
from yatzy.strategy.analysis.outlook import Explanation, number_of
from yatzy.strategy.analysis.review import Costs, Review, Reviewer
from yatzy.strategy.players.amateurs import STYLES, Amateur
from yatzy.strategy.players.beginner import Beginner
from yatzy.strategy.players.champion import Champion
from yatzy.strategy.players.columns import ColumnExpert
from yatzy.strategy.players.correction import Correction
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.saved_table import Table

Asked = Game | Position  # a game stands for its present position


class Advisor:
    """Gives best moves, computer moves, hints, win chances and reviews for one rule set.

    Answers depend on the position alone. An advisor serves one thread at a time.
    Every method raises ValueError for a game under other rules.
    """

    def __init__(self, rules: RuleSet, *, _values: Table | None = None) -> None:
        """Load the table for these rules, or solve and cache it."""
        require_rule_set(rules)
        self.rules = rules
        self._accuracy = accuracy(rules)
        values = tables.obtain(rules.one_column) if _values is None else _values
        correction = Correction.shipped(rules) if self._accuracy.basis is Basis.LEARNED else None
        self._expert = (
            ColumnExpert(rules, values, correction) if rules.has_columns else Expert(rules, values)
        )
        self._chances = Chances(self._expert)
        self._explainer = Explainer(self._chances)
        champion = Champion(rules, self._chances)
        self._judge = Judge(self._expert, champion, self._explainer)
        self._reviewer = Reviewer(self._expert, self._judge)
        self._examples = Examples(self._expert, self._judge)
        self._players: dict[str, Beginner | Amateur | Expert | Champion] = {
            "beginner": Beginner(self._expert),
            **{level: Amateur(self._expert, style) for level, style in STYLES.items()},
            "expert": self._expert,
            "champion": champion,
        }

    def prepare(self) -> None:
        """Do now what would hold up the first explanation: under house rules, fit an estimate."""
        self.hint(Position.opening(self.rules, [{}]).throw(tuple(FACES[: self.rules.dice_count])))

    def expected_total(self, game: Asked) -> float:
        """The final score of the player to move, on average, under perfect play."""
        return self._expert.expected_totals(self._own(game))[game.current]

    def options(self, game: Asked) -> list[Option]:
        """Every distinct move, the highest expected total first; none before a throw."""
        position = self._own(game)
        return list(self._expert.options(position).values()) if position.dice else []

    def choose(self, game: Asked, level: str = "expert") -> Option:
        """The option that a level plays. IllegalMove before a throw."""
        if level not in LEVELS:
            raise ValueError(f"unknown level {level!r}; there are {', '.join(LEVELS)}")
        return self._option(game, self._players[level].move(self._thrown(game)))

    def tempting(self, game: Asked) -> Option:
        """The option of a player who hardly looks beyond this turn."""
        return self._option(game, self._judge.short_sighted.move(self._thrown(game)))

    def explain(self, game: Asked, option: Option) -> Explanation:
        """What follows from an option under the expert's play. IllegalMove if it is none here."""
        return self._explainer.explain(self._own(game), self._number(game, option))

    def compare(self, game: Asked, option: Option, other: Option | None = None) -> Comparison:
        """An option beside another: by default the best, or for the best the one that tempts."""
        if other is None:
            verdict = self.hint(game)
            if self._number(game, option) == self._number(game, verdict.best):
                return verdict.comparison
            other = verdict.best
        moves = self._number(game, option), self._number(game, other)
        return self._judge.compare(self._own(game), *moves)

    def hint(self, game: Asked) -> Verdict:
        """The best move, for the win where that can be worked out. IllegalMove before a throw."""
        return self._judge.verdict(self._thrown(game))

    def decisions(self, game: Asked) -> list[Decision]:
        """The `moves` of `hint`, without working out its reason."""
        return list(self._judge.decisions(self._thrown(game)).values())

    def judge(self, game: Asked, move: Throw | Enter) -> Decision | None:
        """What a move about to be made in `game` costs; None for a turn's first throw."""
        position = self._own(game)
        State(position, ()).after(move)  # an illegal one raises
        return self._reviewer.judge(position, move) if position.dice else None

    def assess(self, game: Asked, option: Option) -> Decision:
        """`judge` for an option."""
        return self._judge.assess(self._own(game), self._number(game, option))

    def losses(self, game: Asked) -> dict[Option, float]:
        """Each option's `loss`. A sacrifice that is best for the win has none."""
        return {decision.made: decision.loss for decision in self.decisions(game)}

    def win_chances(self, game: Asked) -> tuple[float, ...]:
        """Per seat, if all play on for the best expected score. A shared first place is split."""
        if not self._accuracy.has_win_chances:
            raise ValueError("with several columns the chances of winning are not known")
        return self._chances.of_winning(self._own(game))

    def review(self, game: Game) -> Review:
        """Luck and skill per seat, so far. ThrowsMissing for a game from the score pad."""
        return self._reviewer.review(self._whole(game))

    def win_curve(self, review: Review) -> list[tuple[float, ...]]:
        """The win chances after each of a review's steps."""
        return [self.win_chances(step.after) for step in review.steps]

    def given_away(self, game: Game, seat: int) -> float:
        """`review(game)[seat].given_away`, without working out the rest."""
        return float(sum(self.costs_by_kind(game, seat).values()))

    def costs_by_kind(self, game: Game, seat: int) -> Costs:
        """The points that a seat gave away, by kind of mistake; under None, those of no kind."""
        return self._reviewer.costs_by_kind(self._whole(game), range(len(game.players))[seat])

    def example(self, kind: MistakeKind) -> Comparison | None:
        """A mistake of this kind beside the best move, if these rules leave room for one."""
        found = None if self.rules.has_columns else self._examples.of(kind)
        return found and self.compare(found[0], found[1].made)

    def card(self) -> Card:
        """The pocket card, which takes some seconds at first. ValueError for several columns."""
        return self._card_maker.card()

    def work_on_card(self) -> float | Card:
        """A short step towards `card`: the share that is done, or in the end the card."""
        return self._card_maker.step()

    @cached_property
    def _card_maker(self) -> CardMaker:
        return CardMaker(self.rules, self._expert)

    def field_means(self) -> dict[str, float]:
        """Perfect play's mean points in each field, and under "bonus"."""
        if self.rules.has_columns:
            raise ValueError("with several columns perfect play is not known")
        return dict(self._field_means)

    @cached_property
    def _field_means(self) -> dict[str, float]:
        means = field_means(self._expert)
        # Its chance is known better than a sample tells.
        if self.rules.has_bonus and len(self.rules.bonus_steps) == 1:
            means["bonus"] = self.rules.bonus * self._explainer.chance_at_start()
        return means

    def _option(self, game: Asked, move: int) -> Option:
        position = self._own(game)
        return self._expert.turn_of(position).option(move, self._expert.moves(position)[move])

    def _number(self, game: Asked, option: Option) -> int:
        if not isinstance(option, Option):
            raise TypeError(f"expected an Option from `options`, not {reprlib.repr(option)}")
        return number_of(self._expert, self._thrown(game), option)

    def _own(self, game: Asked) -> Position:
        if not isinstance(game, Asked):
            raise TypeError(f"expected a Game, not {reprlib.repr(game)}")
        if game.rules != self.rules:
            raise ValueError("the game is played under other rules than this advisor's")
        return game.position if isinstance(game, Game) else game

    def _whole(self, game: Game) -> Game:
        self._own(game)
        if not self._accuracy.can_review:
            raise ValueError("with these columns the forecasts are too rough for a review")
        return game

    def _thrown(self, game: Asked) -> Position:
        if not (position := self._own(game)).dice:
            raise IllegalMove("the game is over" if game.is_over else "nothing has been thrown yet")
        return position
