"""The one verdict on a position, which hint, coach, review, practice and board all show."""

from dataclasses import dataclass, replace

from yatzy.advice.verdict import Decision, Option, WinChances, is_likelier
from yatzy.game import Position
from yatzy.strategy.analysis import habits
from yatzy.strategy.analysis.bonus import Explainer
from yatzy.strategy.analysis.comparison import Comparison
from yatzy.strategy.analysis.kinds import kind_of
from yatzy.strategy.analysis.outlook import outlook
from yatzy.strategy.analysis.reasons.choosing import Race
from yatzy.strategy.players.amateurs import Amateur, PlayingStyle
from yatzy.strategy.players.champion import Champion
from yatzy.strategy.players.expert import Expert

_HARD = 2  # points that the short-sighted move must lose for the best one to be a find
_SHORT_SIGHTED = PlayingStyle(later_turns=0.2, bonus=0.2, random_loss=0)


@dataclass(frozen=True)
class Verdict:
    """Every move of a position, and the case for the best against the one that tempts."""

    moves: tuple[Decision, ...]  # best first; `assess` adds kind and `is_hard_find`
    comparison: Comparison

    @property
    def best(self) -> Option:
        return self.moves[0].made

    @property
    def plays_to_win(self) -> bool:
        return self.moves[0].chances is not None


class Judge:
    """Ranks moves by the chance to win wherever the champion does, and otherwise by points."""

    def __init__(self, expert: Expert, champion: Champion, explainer: Explainer) -> None:
        self._expert, self._champion, self._explainer = expert, champion, explainer
        self.short_sighted = Amateur(expert, _SHORT_SIGHTED)

    def verdict(self, position: Position) -> Verdict:
        decisions = self.decisions(position)
        best = next(iter(decisions))
        tempting = habits.tempting(position, [each.made for each in decisions.values()])
        rival = next(move for move, each in decisions.items() if each.made == tempting)
        return Verdict(tuple(decisions.values()), self.compare(position, best, rival))

    def decisions(self, position: Position) -> dict[int, Decision]:
        """Each move's decision, the best first."""
        options, chances = self._expert.options(position), self._win_chances(position)
        for_points = best = next(iter(options))
        order = list(options)
        if chances:
            best = self._champion.move(position)
            order.sort(key=lambda move: (move != best, -round(chances[move], 9)))
        return {
            move: Decision(
                options[move],
                options[best],
                options[for_points].expected_total - options[move].expected_total,
                WinChances(chances[move], chances[best], chances[for_points]) if chances else None,
                is_forced=len(options) == 1,
            )
            for move in order
        }

    def assess(self, position: Position, move: int) -> Decision:
        """One move's decision, with its kind of mistake or whether it is a hard find."""
        decisions = self.decisions(position)
        decision = decisions[move]
        if decision.given_away and decision.is_mistake:
            best = self._expert.move(position)
            outlooks = (outlook(self._expert, position, each) for each in (best, move))
            decision = replace(decision, kind=kind_of(position.rules, *outlooks))
        is_hard_find = (
            decision.is_best
            and not _pays_most(position, decision.made)
            and decisions[self.short_sighted.move(position)].loss >= _HARD
        )
        return replace(decision, is_hard_find=is_hard_find)

    def compare(self, position: Position, *moves: int) -> Comparison:
        """Compare two moves, given in any order. A forced move is compared with itself."""
        decisions = self.decisions(position)
        ranked = [move for move in decisions if move in moves]
        better, worse = decisions[ranked[0]], decisions[ranked[-1]]
        race = None
        if better.chances and worse.chances:
            field = better.made.field or self._champion.winning_field(position, ranked[0])
            race = Race(better.chances.made, worse.chances.made, field)
        fields = filter(None, (better.made.field, worse.made.field))
        explained = [self._explainer.explain(position, move) for move in ranked]
        prices = {field: self._expert.price(position, field) for field in fields}
        return Comparison(position, explained[0], explained[-1], prices, race)

    def _win_chances(self, position: Position) -> dict[int, float]:
        """Each move's chance to win. Empty if unknown, or the same for all moves."""
        if not self._champion.sees_the_end(position):
            return {}
        chances = self._champion.win_chances(position)
        return chances if is_likelier(max(chances.values()), min(chances.values())) else {}


def _pays_most(position: Position, option: Option) -> bool:
    """Whether it is the entry with the most points, which nobody overlooks."""
    paid = {field: n * position.rules.times(field) for field, n in position.choices.items()}
    return 0 < paid.get(option.field or "", 0) == max(paid.values())
