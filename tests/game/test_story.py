"""The story of a game is true, whatever was taken back, corrected or left."""

import random
from collections import Counter
from itertools import pairwise

import pytest

import yatzy
from tests.playing import finished_game, new_game, turn
from yatzy.game import Erase, Game, Join, Leave, Write
from yatzy.game.story import Fact, Kind, Story

GERMAN = yatzy.ruleset("german")
RULES = [
    *map(yatzy.ruleset, yatzy.RULESET_IDS),
    yatzy.ruleset("german", bonus=0),
    yatzy.ruleset("colours", bonus=0, bonus_at=30),
    yatzy.ruleset("german", bonus_at=35),
    yatzy.ruleset("danish5", bonus_at=30),
]
OF_ROUNDS = {
    Kind.LAST_YATZY,
    Kind.COMEBACK,
    Kind.LATE_LEAD,
    Kind.ALWAYS_AHEAD,
    Kind.LEAD_CHANGES,
    Kind.AHEAD_SINCE,
    Kind.BEST_FINISH,
    Kind.LED,
}


class Table:
    """Plays a random game, and notes what an onlooker sees: each turn, and each round's totals."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        rules, count = rng.choice(RULES), rng.choice([1, 2, 2, 2, 3, 3, 5, 8])
        self.on_pad, filled = rng.random() < 0.4, rng.choice([0, 0, 0, 5, len(rules.fields) - 2])
        entries = [
            {f: rng.choice(rules.possible_points(f)) for f in rng.sample(rules.fields, size)}
            for size in (filled + (filled and rng.randrange(2)) for _ in range(count))
        ]
        head_start = [rng.choice([0, 0, 0, 30]) for _ in range(count)]
        self.game = Game.new(
            rules, list("ABCDEFGH"[:count]), entries=entries, head_start=head_start
        )
        self.totals, self.last_dice = {}, {}
        self.note_round()
        while not self.game.is_over:
            self.play_turn()
            self.note_round()

    def play_turn(self):
        game, rng, seat = self.game, self.rng, self.game.current
        if rng.random() < 0.004 and game.position.can_leave(seat):
            self.game = game.play(Leave(seat))
            return
        if self.on_pad and rng.random() < 0.004 and game.pad.has_room:
            self.game = game.play(Join(f"Late {len(game.players)}"))
            return
        common = rng.randint(1, 6)
        game = game.throw(rng.choice([common, rng.randint(1, 6)]) for _ in game.free)
        self.last_dice[seat], choices = game.dice, game.choices
        if rng.random() < 0.1:
            game = game.enter(rng.choice(list(choices))).take_back()
        field = max(choices, key=lambda field: choices[field] + 20 * rng.random())
        if self.on_pad and rng.random() < 0.3:
            slip = rng.choice(game.pad.writable(seat, rng.choice(list(choices))))
            right = Write(seat, field, choices[field], game.earns_extra)
            erased = [] if slip.field == field else [Erase(seat, slip.field)]
            game = game.replay([slip, *erased, right])
        else:
            game = game.enter(field)
        if self.on_pad and rng.random() < 0.1:
            game = game.play(Erase(seat, rng.choice(list(game.sheets[seat].entries)))).take_back()
        self.game = game

    def note_round(self):
        sheets = self.game.sheets
        if len(filled := {len(sheet.entries) for sheet in sheets}) == 1 and filled != {0}:
            self.totals[filled.pop()] = [sheet.total for sheet in sheets]

    def leads(self, seat, round):
        totals = self.totals[round]
        return all(totals[seat] > total for other, total in enumerate(totals) if other != seat)

    def bears_out(self, fact):
        kind, seat, number, field, round = fact
        game, rules, last = self.game, self.game.rules, len(self.game.rules.fields)
        own = game.sheets[seat or 0]
        others = [sheet for other, sheet in enumerate(game.sheets) if other != seat]
        rivals = [game.sheets[other] for other in game.playing if other != seat]
        won = game.winners == (seat,)
        match kind:
            case Kind.LAST_YATZY:
                return len(set(self.last_dice[seat])) == 1 and not own.open_count
            case Kind.HAIR:
                return won and own.total - max(each.total for each in rivals) == number <= 3
            case Kind.COMEBACK:
                return won and max(self.totals[round]) - self.totals[round][seat] == number >= 25
            case Kind.LATE_LEAD:
                return won and not self.leads(seat, last - 1)
            case Kind.BONUS_JUST:
                sums, bonus = [each.upper_sum - number for each in own.columns], rules.bonus_for
                return number <= 1 and any(bonus(each) > bonus(each - 1) == 0 for each in sums)
            case Kind.BONUS_NEARLY:
                return any(rules.bonus_for(c.upper_sum + 1) > c.bonus == 0 for c in own.columns)
            case Kind.BONUS_DECIDED:
                return won and max(s.total - s.bonus for s in rivals) > own.total - own.bonus
            case Kind.ALWAYS_AHEAD:
                return all(self.leads(seat, each) for each in range(1, last + 1))
            case Kind.AHEAD_SINCE:
                since = all(self.leads(seat, each) for each in range(round, last + 1))
                return won and since and not self.leads(seat, round - 1)
            case Kind.LEAD_CHANGES:
                leaders = [s for r in self.totals for s in game.playing if self.leads(s, r)]
                return sum(a != b for a, b in pairwise(leaders)) == number
            case Kind.MANY_YATZYS:
                return sum(map(yatzys, game.sheets)) == number > 1
            case Kind.TOGETHER:
                return sum(each.total - each.head_start for each in game.sheets) == number
            case Kind.YATZYS:
                return yatzys(own) == number > 0
            case Kind.BONUS:
                return rules.has_bonus and own.bonus > 0
            case Kind.NO_SCRATCH:
                return not own.open_count and min(own.entries.values()) > 0
            case Kind.HIGHEST_ENTRY:
                beaten = all(number > (cell or 0) for each in others for cell in each.cells)
                return others and beaten and number == max(own.entries.values())
            case Kind.BEST_FINISH:
                gains = [
                    b - a for a, b in zip(self.totals[last - 3], self.totals[last], strict=True)
                ]
                return gains.pop(seat) > max(gains)
            case Kind.LED:
                return self.leads(seat, round) and seat not in game.winners
            case Kind.BEST_IN_FIELD:
                return own.entries[field] > max(each.entries.get(field, 0) for each in others)
            case Kind.FULL_MARKS:
                return own.entries[field] == max(rules.possible_points(field))
            case Kind.ENTRY:
                return own.entries[field] == number > 0
            case Kind.TOOK_PART:
                return not own.scored


def yatzys(sheet):
    further = sheet.yatzy_bonus // (sheet.rules.extra_yatzy or 1)
    return sum(bool(n) for f, n in sheet.entries.items() if f.startswith("yatzy")) + further


def kinds(game):
    story = Story(game)
    credits = [fact for seat in range(len(game.players)) for fact in story.credits(seat)]
    return {fact.kind for fact in story.facts() + credits}


def test_every_fact_of_random_games_is_true():
    seen = Counter()
    for seed in range(300):
        table = Table(seed)
        story, seats = Story(table.game), range(len(table.game.players))
        for fact in story.facts() + [fact for seat in seats for fact in story.credits(seat)]:
            assert table.bears_out(fact), (seed, fact)
            seen[fact.kind] += 1
        assert [fact.seat for fact in story.kind_words()] == list(seats)
        assert len(seats) == 1 or 1 <= len(story.highlights()) <= 2
    assert set(seen) == set(Kind)


def test_a_yatzy_in_the_last_round_and_the_comeback():
    blank = dict.fromkeys(set(GERMAN.fields) - {"yatzy"}, 0) | {"chance": 5}
    game = Game.new(GERMAN, ["Anna", "Ben"], entries=[blank | {"large_straight": 40}, blank])
    story = Story(turn(turn(game, (1, 2, 3, 4, 4), "yatzy"), (2,) * 5, "yatzy"))
    assert story.highlights() == [Fact(Kind.LAST_YATZY, 1), Fact(Kind.COMEBACK, 1, 40, round=12)]
    assert story.kind_words() == [Fact(Kind.LED, 0, round=12), Fact(Kind.HIGHEST_ENTRY, 1, 50)]


@pytest.mark.parametrize("seed", range(3))
def test_eight_players_hear_eight_different_things(seed):
    words = Story(finished_game(players=list("ABCDEFGH"), seed=seed)).kind_words()
    said = [(fact.kind, fact.field) for fact in words if fact.kind is not Kind.YATZYS]
    assert len(set(said)) == len(said)


def written(cells):
    """A score pad on which Ben gets the most in every field, and Anna the least."""
    moves = (Write(seat, field, GERMAN.possible_points(field)[-seat]) for seat, field in cells)
    return new_game().replay(moves)


def test_a_sheet_copied_from_paper_tells_nothing_of_rounds():
    by_row = [(seat, field) for field in GERMAN.fields for seat in (0, 1)]
    for game in (written(by_row), written(sorted(by_row))):
        assert not kinds(game) & OF_ROUNDS
        assert Story(game).highlights()


def test_the_pad_tells_of_rounds_until_an_old_entry_is_moved():
    rounds = zip(GERMAN.fields, reversed(GERMAN.fields), strict=True)
    game = written(cell for fields in rounds for cell in enumerate(fields))
    assert Kind.ALWAYS_AHEAD in kinds(game)
    assert not kinds(game.replay([Erase(1, "yatzy"), Write(1, "yatzy", 50)])) & OF_ROUNDS
