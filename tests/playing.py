"""Games to test with."""

import random
from dataclasses import replace

from hypothesis import strategies as st

import yatzy
from yatzy.game import Enter, Hold, Match
from yatzy.rules import Field
from yatzy.rules.catalogue import own_sheet
from yatzy.rules.combinations import Groups


def rule_sets():
    """Of one column, which every house rule goes with."""
    return st.builds(
        yatzy.ruleset,
        st.sampled_from([id for id in yatzy.RULESET_IDS if not yatzy.ruleset(id).has_columns]),
        bonus=st.none() | st.integers(0, 200),
        bonus_at=st.none() | st.integers(1, 105),
        strict_scratch=st.booleans(),
        forced_order=st.booleans(),
    )


def new_game(rules="german", players=("Anna", "Ben"), **house_rules):
    return yatzy.Game.new(yatzy.ruleset(rules, **house_rules), players)


def solo(rules="german", **house_rules):
    return new_game(rules, ["Anna"], **house_rules)


def altered(game, **changes):
    """A game that begins in this one's position, with these changes."""
    return yatzy.Game.at(replace(game.position, **changes), game.players)


def with_open(game, *open_fields, dice=(1, 2, 2, 4, 6, 6)):
    """The game once everybody has put the same poor dice into all other fields."""
    for field in game.rules.fields:
        for _ in game.players if field not in open_fields else ():
            game = turn(game, dice[: game.rules.dice_count], field)
    return game


def thrown_out(game, dice):
    """The game after three throws of the same dice."""
    return game.throw(dice).throw(dice).throw(dice)


def turn(game, dice, field):
    return game.throw(dice).enter(field)


def random_move(match, rng):
    game = match.game
    if game.can_hold and rng.random() < 0.4:
        return Hold(frozenset(i for i in range(len(game.dice)) if rng.random() < 0.5))
    if not game.dice or (game.can_throw and rng.random() < 0.7):
        return match.next_throw()
    return Enter(max(game.choices, key=lambda field: game.choices[field] + rng.random()))


def played_out(match, seed=0):
    """The match after legal random moves to its end."""
    rng = random.Random(seed)
    while not match.game.is_over:
        match = match.play(random_move(match, rng))
    return match


def finished_game(rules="german", players=("Anna", "Ben"), seed=0, **house_rules):
    return played_out(Match.new(new_game(rules, players, **house_rules), seed=seed), seed).game


def odd_sheet(lower=14, **changes):
    """An own sheet with so many lower fields, oddly named, and neither Chance nor Yatzy."""
    names = ("W" * 40, "<b>Mormors</b> & co", "🎲🎉 Trappe", "A long name for a rather small field")
    german = yatzy.ruleset("german")
    rows = [
        Field(f"own{n}", Groups((2 + n % 3,)), "pips", 10 * n, name=names[n % 4])
        for n in range(lower)
    ]
    layout = (*german.layout[:6], *rows)
    return own_sheet(replace(german, name="<i>Ours</i>", layout=layout, **changes))
