"""No sequence of moves, legal or not, breaks a rule. The referee here keeps its own books."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

import yatzy
from tests.playing import rule_sets


class Referee:
    def __init__(self, rules, seats):
        self.rules, self.sheets = rules, [{} for _ in range(seats)]
        self.seat, self.dice, self.held, self.throws = 0, (), set(), 0
        self.saved = [0] * seats  # as each turn began

    @property
    def left(self):
        return 3 + self.saved[self.seat] - self.throws

    @property
    def over(self):
        return len(self.sheets[-1]) == len(self.rules.fields)

    def throw(self, faces):
        free = [i for i in range(self.rules.dice_count) if i not in self.held]
        if self.over or not self.left or not 0 < len(faces) == len(free):
            return False
        if not set(faces) <= {1, 2, 3, 4, 5, 6}:
            return False
        lying = dict(enumerate(self.dice)) | dict(zip(free, faces, strict=True))
        self.dice, self.throws = tuple(lying.values()), self.throws + 1
        return True

    def hold(self, positions):
        legal = self.throws > 0 < self.left and positions <= set(range(self.rules.dice_count))
        self.held = positions if legal else self.held
        return legal

    def choices(self):
        rules, sheet = self.rules, self.sheets[self.seat]
        fields = [field for field in rules.fields if field not in sheet] if self.dice else []
        points = {f: rules.score(f, self.dice) for f in fields[: 1 if rules.forced_order else None]}
        scoring = {field: value for field, value in points.items() if value}
        return scoring if rules.strict_scratch and scoring else points

    def enter(self, field):
        if field not in self.choices():
            return False
        self.sheets[self.seat][field] = self.choices()[field]
        self.saved[self.seat] = self.left if self.rules.id == "maxi" else 0
        self.seat = (self.seat + 1) % len(self.sheets)
        self.dice, self.held, self.throws = (), set(), 0
        return True

    def total(self, sheet):
        upper = sum(sheet.get(field, 0) for field in self.rules.fields[:6])
        steps = [(0, 0), (8, 20), (15, 40)] if self.rules.id == "colours" else [(0, 0)]
        earned = [
            self.rules.bonus + more for by, more in steps if upper >= self.rules.bonus_at + by
        ]
        return sum(sheet.values()) + max(earned, default=0)


def any_move(game, rng):
    count = rng.choice([len(game.free)] * 9 + [0, 3, 7])
    return rng.choice(
        [
            ("throw", [rng.choice([1, 2, 3, 4, 5, 6] * 20 + [0, 7]) for _ in range(count)]),
            ("hold", {i for i in range(-1, 7) if rng.random() < (0.6 if 0 <= i < 5 else 0.1)}),
            ("enter", rng.choice([*game.choices] * 3 + [*game.rules.fields, "bonus"])),
        ]
    )


# The joker has a referee of its own, in tests/strategy/test_against_yatzy_solver.py.
@given(
    rule_sets().filter(lambda rules: not rules.extra_yatzy),
    st.integers(1, 3),
    st.randoms(use_true_random=True),
)
def test_the_game_and_the_referee_agree_on_every_move(rules, seats, rng):
    game, referee = yatzy.Game.new(rules, list("ABC")[:seats]), Referee(rules, seats)
    after_the_end = 10
    while after_the_end:
        (kind, argument), before = any_move(game, rng), game
        with suppress(yatzy.IllegalMove):
            game = getattr(game, kind)(argument)
        assert (game is not before) == getattr(referee, kind)(argument)
        assert (game.current, game.dice, game.held) == (referee.seat, referee.dice, referee.held)
        assert (game.choices, game.is_over) == (referee.choices(), referee.over)
        assert game.must_scratch == (not referee.left and not any(referee.choices().values()))
        assert game.throws_left == (0 if referee.over else referee.left)
        assert [sheet.entries for sheet in game.sheets] == referee.sheets
        assert [sheet.total for sheet in game.sheets] == list(map(referee.total, referee.sheets))
        after_the_end -= game.is_over
