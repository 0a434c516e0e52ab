"""Games that earn trophies."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import combinations_with_replacement

from tests.playing import new_game
from yatzy.game import Game, Match
from yatzy.rules import ruleset

STRAIGHT, ALIKE = (2, 3, 4, 5, 6), (3, 3, 3, 3, 3)


def at_hour(match, hour):
    played = datetime(2026, 3, 1, 10, tzinfo=UTC) + timedelta(hours=hour)
    return replace(match, started=played, played=played)


def with_dice(columns, hour=0, levels=None, head_start=None, throws=2, rules="german"):
    """A finished match from {name: {field: dice}}. Chance has 7, and the rest is scratched."""
    game = Game.new(ruleset(rules), columns, head_start=head_start)
    for field in game.rules.fields:
        poor = (1, 1, 1, 2, 2), (4, 4, 5, 5, 6), (1, 1, 2, 2, 3)
        useless = next((dice for dice in poor if not game.rules.score(field, dice)), poor[0])
        for column in columns.values():
            for _ in range(throws):
                game = game.throw(column.get(field, useless))
            game = game.enter(field)
    return at_hour(Match.new(game, levels=levels, take_back=True), hour)


def dream_match(names, rules="german"):
    """Everybody throws the best dice for each field at once."""
    game = new_game(rules, names)
    throws = list(combinations_with_replacement(range(1, 7), game.rules.dice_count))
    for field in game.rules.fields:
        dice = max(throws, key=lambda dice: game.rules.score(field, dice))
        for _ in names:
            game = game.throw(dice).enter(field)
    return Match.new(game)
