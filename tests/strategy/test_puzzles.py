from dataclasses import replace
from random import Random
from statistics import median

import pytest

import yatzy
from tests.strategy.advising import advisor_for
from yatzy.advice.mistakes import AS_GOOD, ENDGAME, MistakeKind, kinds_under, topics_under
from yatzy.rules.catalogue import own_sheet
from yatzy.strategy.analysis.puzzles import find_puzzle, idea_of, wrong_move

GERMAN = yatzy.ruleset("german")


def costs(advisor, game):
    options = advisor.options(game)
    return {option: options[0].expected_total - option.expected_total for option in options}


@pytest.mark.parametrize("rules", ["german", "danish6", "maxi", "colours", "short"])
def test_a_puzzle_comes_from_a_legal_game_and_its_tempting_move_is_clearly_wrong(rules):
    advisor = advisor_for(yatzy.ruleset(rules))
    for seed in range(3):
        puzzle = find_puzzle(advisor, Random(seed), 2, MistakeKind.WEAK_HOLD)
        game, cost = puzzle.position, costs(advisor, puzzle.position)
        possible = yatzy.Game.new(game.rules, ["Anna"], entries=[game.sheet.entries])
        assert (possible.throw(game.dice).choices, game.held) == (game.choices, set())
        assert cost[puzzle.tempting] >= 1.5
        assert not [each for each in cost.values() if AS_GOOD < each < 0.5]
        assert advisor.assess(game, puzzle.tempting).kind is puzzle.topic
        assert cost[wrong_move(advisor, game)] >= AS_GOOD


@pytest.mark.parametrize("kind", MistakeKind)
def test_every_kind_can_be_drilled(kind):
    rules = GERMAN if kind in kinds_under(GERMAN) else yatzy.ruleset("maxi")
    assert find_puzzle(advisor_for(rules), Random(1), 2, kind, strict=True).topic is kind


def test_the_lead_asked_for_sets_the_difficulty_and_rounds_vary():
    easy, hard = (
        [
            find_puzzle(advisor_for(GERMAN), Random(seed), lead, MistakeKind.GOOD_DICE_THROWN)
            for seed in range(11)
        ]
        for lead in (4, 0.55)
    )
    assert median(p.lead for p in easy) > 2.6
    assert median(p.lead for p in hard) < 1
    assert len({p.position.round for p in easy + hard}) >= 6


def test_the_search_ends_where_a_kind_cannot_occur(monkeypatch):
    monkeypatch.setattr("yatzy.strategy.analysis.puzzles._PATIENCE", 100)
    advisor = advisor_for(yatzy.ruleset("german", forced_order=True, bonus=0))
    assert find_puzzle(advisor, Random(1), 2, MistakeKind.NEGLECTED_BONUS, strict=True) is None


def test_an_endgame_is_thrown_away_by_the_move_with_the_most_points():
    advisor = advisor_for(GERMAN)
    puzzle = find_puzzle(advisor, Random(1), 2, ENDGAME)
    decision = advisor.assess(puzzle.position, puzzle.tempting)
    assert (len(puzzle.position.sheets), decision.cost, decision.loses_the_win) == (2, 0, True)


def test_a_drill_varies_its_ideas():
    advisor, rng, ideas = advisor_for(GERMAN), Random(1), []
    for _ in range(5):
        puzzle = find_puzzle(advisor, rng, 2, MistakeKind.GOOD_DICE_THROWN, True, True, ideas)
        ideas.append(idea_of(advisor, puzzle.position))
    assert [len(set(part)) for part in zip(*ideas, strict=True)] == [5, 5]


def test_only_what_can_come_up_is_offered():
    bare = own_sheet(replace(GERMAN, layout=GERMAN.layout[:6], bonus=0, throws=2, name="Bare"))
    missing = {"early_chance", "neglected_bonus", "long_shot", "spent_throws"}
    assert set(MistakeKind) - set(kinds_under(bare)) == missing
    advisor = advisor_for(bare)
    puzzle = find_puzzle(advisor, Random(1), 2, MistakeKind.WEAK_HOLD, hurry=True)
    assert puzzle.topic in topics_under(bare)
    assert advisor.example(MistakeKind.EARLY_STOP).kind is MistakeKind.EARLY_STOP
    assert MistakeKind.LONG_SHOT not in topics_under(yatzy.ruleset("short"))
