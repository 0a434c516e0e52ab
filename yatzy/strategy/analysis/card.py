"""Makes a pocket card: tunes a price for each field, and measures what the prices lose."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

import numpy as np

from yatzy.advice.accuracy import accuracy
from yatzy.advice.card import Card, Example
from yatzy.game import Position
from yatzy.rules import FACES, RuleSet
from yatzy.strategy.analysis.card_games import TRIES, Choices, Pricing, rounds
from yatzy.strategy.analysis.card_holds import first_holds
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Bools, Floats

_GAMES = 1000  # to tune on, and as many again to measure on
_GAMES_WITH_SAVED_THROWS = 300  # their turns take ten times as long
_PASSES = 2  # better prices lead to other sheets, which the next pass tunes on too
_WEIGHT_STEP = 0.5
_REACH = 12  # how far a price can move in one step
_TRACE = 1e-6


class CardMaker:
    """Makes the card of one rule set in short steps, the same card every time."""

    def __init__(self, rules: RuleSet, expert: Expert) -> None:
        if not accuracy(rules).has_card:
            raise ValueError(
                "there is no pocket card for several columns: "
                "a field's price depends on what is open in the other columns"
            )
        self._expert = expert
        self._steps: Iterator[float | Card] | None = None
        self._latest: float | Card = 0.0

    def step(self) -> float | Card:
        """The share that is done, or in the end the card."""
        if not isinstance(self._latest, Card):
            steps, self._steps = self._steps or _making(self._expert), None  # an error ends them
            self._latest, self._steps = next(steps), steps
        return self._latest

    def card(self) -> Card:
        while not isinstance(made := self.step(), Card):
            pass
        return made


def _making(expert: Expert) -> Iterator[float | Card]:
    rules = expert.space.rules
    card = Card(rules, dict.fromkeys(rules.fields, 0), 0.0, 0.0, 0, None, *first_holds(expert))
    if rules.forced_order:
        yield card
        return
    blank, random = Position.opening(rules, [{}]), np.random.default_rng(0)
    worth = np.array([round(expert.price(blank, field)) for field in rules.fields])
    pricing = Pricing(worth, float(rules.has_bonus))
    games = _GAMES_WITH_SAVED_THROWS if rules.saves_throws else _GAMES
    steps = (_PASSES + 1) * len(rules.fields)
    shares = (step / steps for step in range(1, steps))

    seen: list[Choices] = []
    for _ in range(_PASSES):
        for choices in rounds(expert, pricing, games // _PASSES, random):
            seen.append(choices)
            yield next(shares)
        pricing = _tuned(Choices.joined(seen), pricing)
        yield next(shares)
    lost = 0.0
    for choices in rounds(expert, pricing, games, random):
        lost += choices.loss(pricing) / (games * TRIES)
        yield next(shares)

    # Only differences matter, so the prices are moved to where they read as a field's worth.
    prices = pricing.prices + max(round(np.mean(worth - pricing.prices)), -pricing.prices.min())
    by_field = dict(zip(rules.fields, prices.tolist(), strict=True))
    card = replace(card, prices=by_field, par_weight=pricing.par_weight, loss=lost, games=games)
    yield replace(card, example=_example(expert, card))


def _tuned(choices: Choices, start: Pricing) -> Pricing:
    """Moves the weight up, or else down, for as long as that helps with prices tuned to it."""
    best = first = _with_best_prices(choices, start)
    for step in (_WEIGHT_STEP, -_WEIGHT_STEP) if start.par_weight else ():
        while (weight := best.par_weight + step) >= 0:
            tried = _with_best_prices(choices, Pricing(best.prices, weight))
            if choices.loss(tried) >= choices.loss(best):
                break
            best = tried
        if best is not first:
            break
    return best


def _with_best_prices(choices: Choices, start: Pricing) -> Pricing:
    """Changes one price, or all the upper ones together, until no such change helps."""
    prices, fields = start.prices.copy(), np.arange(len(start.prices))
    # A trace of the field's place settles ties as the card does.
    profits = np.ascontiguousarray((choices.profits(start) - fields * _TRACE).T)
    groups = [fields == field for field in fields]
    if len(fields) > len(FACES):
        groups.append(fields < len(FACES))
    settled = 0
    for group in cycle(groups):
        change = _best_change(profits, choices.regrets, group)
        prices[group] += change
        profits[group] -= change
        settled = 1 if change else settled + 1
        if settled == len(groups):
            break
    return Pricing(prices, start.par_weight)


def _best_change(profits: Floats, regrets: Floats, group: Bools) -> int:
    """What to add to the prices of a group of fields. `profits` has a row for each field."""
    lead = profits[group].max(axis=0) - profits[~group].max(axis=0)
    close = np.flatnonzero(abs(lead) < _REACH)
    inside, outside = (
        regrets[close, np.flatnonzero(side)[profits[np.ix_(side, close)].argmax(axis=0)]]
        for side in (group, ~group)
    )
    # A position goes to a field outside the group once the change exceeds its lead.
    turns_at = np.ceil(lead[close]).astype(int) + _REACH
    losses = np.bincount(turns_at, outside - inside, 2 * _REACH + 1).cumsum().round(6)
    return min(
        range(-_REACH, _REACH + 1), key=lambda change: (losses[change + _REACH], abs(change))
    )


def _example(expert: Expert, card: Card) -> Example | None:
    """Common dice for which the card is right and taking the most points is wrong."""
    rules, keeps = card.rules, expert.space.keeps
    turn = expert.turn_of(Position.opening(rules, [{}]))
    found: dict[Example, tuple[float, ...]] = {}
    for dice, chance in zip(keeps.rolls, keeps.roll_chances.tolist(), strict=True):
        points = rules.choices({}, dice)
        profits = {field: card.profit(field, each) for field, each in points.items()}
        values = {turn.option(*move).field: move[1] for move in turn.moves(dice, 0).items()}
        field, *others = sorted(profits, key=lambda field: -profits[field])
        if others and field == next(iter(values)) and profits[field] > profits[others[0]]:
            other = max(others, key=points.__getitem__)
            is_plain = points[field] > 0, points[other] > points[field], profits[field] > 0
            found[Example(dice, field, other)] = (
                *is_plain,
                round(chance * (values[field] - values[other]), 9),
            )
    return max(found, key=found.__getitem__, default=None)
