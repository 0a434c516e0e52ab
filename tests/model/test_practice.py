from contextlib import closing
from random import Random

import pytest
from shiboken6 import delete

import yatzy
from tests.playing import finished_game, solo, thrown_out, turn
from tests.storage.matches import rename
from tests.strategy.advising import advisor_for
from tests.window import locked
from yatzy.advice.mistakes import ENDGAME, MistakeKind
from yatzy.game import Game, Match, Position
from yatzy.game.position_text import position_of, position_text
from yatzy.model.practice.mastery import Mastery
from yatzy.model.practice.practice import Practice
from yatzy.storage.practice import Played
from yatzy.storage.store import Store

GERMAN = yatzy.ruleset("german")
DAY = 24 * 3600


class Pupil:
    """Practises with a clock of its own."""

    def __init__(self, context, qtbot):
        self.context, self.qtbot, self.now = context, qtbot, 1.8e9

    def begin(self, name="Anna", rules=GERMAN, kind=None):
        advisor, library = self.context.advisor, self.context.library
        self.practice = Practice(advisor, library, name, rules, kind, Random(1), lambda: self.now)
        self.practice.resume()
        self.wait()
        return self.practice

    def wait(self):
        self.qtbot.waitUntil(lambda: self.context.advisor.is_idle, timeout=90_000)

    def answer(self, right):
        game = self.practice.model.game
        self.play(advisor_for(game.rules).decisions(game)[0 if right else -1].made)

    def play(self, option):
        model = self.practice.model
        if option.field:
            model.enter(option.field)
        else:
            for position in option.positions(model.game) ^ model.game.held:
                model.toggle_hold(position)
            (model.spend_saved_throw if model.game.next_throw_is_saved else model.throw)()
        self.now += 1
        self.wait()

    def solve(self, right):
        """Answer and go on; the position that was answered."""
        position = position_text(self.practice.exercise.position)
        self.answer(right)
        self.practice.tell()
        self.practice.advance()
        self.wait()
        return position


@pytest.fixture
def learner(context, qtbot):
    return Pupil(context, qtbot)


def answered(*costs, position="a"):
    return [Played(position, "long_shot", cost, time) for time, cost in enumerate(costs)]


def test_a_position_keeps_all_that_decides_it():
    game = turn(solo("maxi"), (6, 6, 6, 6, 1, 2), "sixes").throw((5, 1, 5, 2, 3, 3))
    again = position_of(position_text(game), game.rules)
    assert (again.sheet, again.throws_left, again.dice) == (game.sheet, 4, (1, 2, 3, 3, 5, 5))


def test_a_position_keeps_its_rivals_and_their_head_starts():
    game = Game.new(GERMAN, ["Anna", "Ben", "Cleo"], head_start=[5, 30, 0])
    position = turn(game, (6, 6, 6, 6, 1), "sixes").throw((1, 2, 3, 4, 6)).position
    again = position_of(text := position_text(position), GERMAN)
    assert ([sheet.total for sheet in again.sheets], again.playing) == ([30, 0, 29], (2, 0, 1))
    assert position_text(again) == text


def test_a_position_of_version_2_reads_and_is_written_as_it_was():
    text = "[[3" + ",null" * 12 + "],[],[1,2,3,4,6],2,0]"
    assert position_text(position_of(text, GERMAN)) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7",
        "[[" + "null," * 12 + "null],[],[1,2,3,4,5],1,0,0,[]]",
        "[[1],[],[1,2,3,4,5],1,0]",
        '[{},"",null,1,0]',
    ],
)
def test_a_garbled_position_is_refused(text):
    with pytest.raises(ValueError, match="no position"):
        position_of(text, GERMAN)


def test_a_missed_position_returns_at_growing_intervals_until_it_is_solved():
    waits = []
    for count in range(4):
        progress = Mastery(answers=answered(5, *[0.1] * count))
        due = progress.repeats["a"].due
        assert (progress.due(due - 1), len(progress.due(due))) == ([], 1)
        waits.append(round((due - count) / DAY))
    assert waits == [0, 1, 3, 7]
    assert Mastery(answers=answered(5, 0, 0, 0, 0)).due(1e12) == []
    assert Mastery(answers=answered(5, 0, 0, 0, 0.26)).repeats["a"].streak == 0


def test_the_level_and_the_kinds_follow_the_answers():
    progress = Mastery()
    for number in range(8):
        progress.add_answer(*answered(0, position=str(number)))
    assert (progress.level, progress.repeats) == (3, {})
    assert progress.need(MistakeKind.LONG_SHOT) < progress.need(MistakeKind.EARLY_STOP)
    for number in range(8, 18):
        progress.add_answer(*answered(3, position=str(number)))
    assert progress.level == 1
    assert progress.need(MistakeKind.LONG_SHOT) > progress.need(MistakeKind.EARLY_STOP)


def test_a_level_is_announced_once(learner):
    def is_announced(*costs):
        for cost in costs:
            learner.now += 1
            answer = Played(str(learner.now), "", cost, learner.now - 10 * DAY)
            learner.context.library.add_answer("Anna", GERMAN, answer)
        practice = learner.begin(kind=MistakeKind.EARLY_STOP)
        learner.answer(right=True)
        return practice.progress.level, practice.is_new_level

    assert is_announced(0, 0, 0) == (2, True)
    learner.now += 20 * DAY
    assert is_announced(5, 0) == (2, False)


def test_the_mistake_that_was_made_is_booked(learner):
    practice = learner.begin(kind=MistakeKind.GOOD_DICE_THROWN)
    game, advisor = practice.model.game, advisor_for(GERMAN)
    moves = (advisor.assess(game, option) for option in advisor.options(game))
    learner.play(next(move.made for move in moves if move.kind is MistakeKind.EARLY_STOP))
    assert [answer.kind for answer in practice.progress.answers] == ["early_stop"]


def test_a_win_thrown_away_in_a_game_comes_back_with_its_rival(learner):
    zeros = dict.fromkeys(set(GERMAN.fields) - {"chance"}, 0)
    game = Game.new(GERMAN, ["Anna", "Ben"], entries=[zeros, zeros], head_start=[20, 0])
    game = thrown_out(game, (1, 1, 1, 1, 1)).enter("chance")
    game = game.throw((1, 1, 1, 1, 1)).throw((4, 4, 5, 5, 6)).enter("chance")
    learner.context.library.save(Match.new(game))
    exercise = learner.begin("Ben", kind=ENDGAME).exercise
    assert (learner.practice.repeat.from_game, learner.practice.repeat.cost) == (
        True,
        pytest.approx(25),
    )
    own, rival = exercise.position.sheets
    assert (exercise.position.dice, rival.total - own.total) == ((4, 4, 5, 5, 6), 25)


def test_due_mistakes_of_one_idea_are_kept_apart_and_an_endgame_follows(learner):
    start = Position.opening(GERMAN, [{}])
    texts = [position_text(start.throw((2, 3, 4, 5, face))) for face in (2, 3, 4)]
    found = [Played(text, "", 5, 0) for text in texts]
    learner.context.library.practice.add_mistakes("Anna", GERMAN, "a game", found)
    learner.begin()
    seen = [learner.solve(right=True) for _ in range(6)]
    assert [text in texts for text in seen] == [True, False, False, False, False, True]
    assert len(position_of(seen[4], GERMAN).sheets) == 2


def test_own_mistakes_come_first_and_in_turn_with_fresh_positions(learner):
    game = finished_game()
    learner.context.library.save(Match.new(game))
    steps = [step for step in advisor_for(GERMAN).review(game).mistakes if step.seat == 1]
    own = [step.decision.loss for step in steps[:5]]
    practice = learner.begin("ben")
    seen = [learner.solve(right=True) for _ in range(3)]
    costs = [each.cost if (each := practice.progress.repeats.get(text)) else None for text in seen]
    assert (costs[0], costs[1] in own, costs[2]) == (own[0], True, None)
    assert practice.results == [True] * 3
    left = [each.cost for each in learner.begin("Ben").progress.due(learner.now)]
    assert left == [cost for cost in own if cost not in costs]


def test_only_the_first_move_counts_and_a_miss_comes_back(learner):
    practice = learner.begin(name="")
    missed, dice = position_text(practice.exercise.position), practice.model.game.dice
    learner.answer(right=False)
    assert (practice.model.game.dice, practice.attempts[0].is_right) == (dice, False)
    learner.solve(right=True)
    assert (practice.results, len(practice.progress.answers)) == ([False], 1)
    learner.now += 200
    assert missed not in [learner.solve(right=True) for _ in range(4)]
    assert position_text(practice.exercise.position) == missed
    assert learner.context.library.unfinished() == []


def test_a_drill_keeps_to_its_kind(learner):
    practice = learner.begin(kind=MistakeKind.WRONG_SCRATCH)
    for _ in range(3):
        learner.solve(right=True)
    assert {answer.kind for answer in practice.progress.answers} == {"wrong_scratch"}


def test_progress_follows_a_renamed_player_and_merges(learner):
    for name in ("Anna", "Ana"):
        learner.begin(name)
        learner.solve(right=False)
    assert rename(learner.context.library, "Ana", "Anna")
    assert (learner.practice.name, len(learner.practice.progress.answers)) == ("Anna", 2)
    assert learner.begin("Ana").progress.answers == []


def test_an_answer_given_while_the_database_is_locked_is_saved_later(learner):
    library = learner.context.library
    library.prepare()
    learner.begin()
    with locked(library._store):
        learner.answer(right=True)
        learner.qtbot.waitUntil(lambda: learner.context.advisor.is_idle, timeout=60_000)
        delete(learner.practice)  # its page is closed
    assert len(library.practice.answers("Anna", GERMAN)) == 1
    with closing(Store(library._store.folder)) as disk:
        assert disk.practice.answers("Anna", GERMAN) == []
        library.retry()
        assert len(disk.practice.answers("Anna", GERMAN)) == 1
    assert len(library.practice.answers("Anna", GERMAN)) == 1


def test_maxi_is_practised_with_its_saved_throws(learner):
    practice = learner.begin(rules=yatzy.ruleset("maxi"))
    for right in (True, False, True):
        learner.solve(right)
    assert practice.results == [True, False, True]


def test_another_topic_forgets_the_answer_before_anything_is_redrawn(context, qtbot):
    pupil, told = Pupil(context, qtbot), []
    practice = pupil.begin()
    pupil.answer(right=True)
    practice.model.changed.connect(lambda: told.append(practice.is_told))
    practice.drill(ENDGAME)
    assert set(told) == {False}
