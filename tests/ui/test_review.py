from functools import partial

import pytest
from PySide6.QtTest import QTest

from tests.playing import finished_game, new_game, played_out, thrown_out, turn, with_open
from tests.strategy.advising import advisor_for
from tests.ui.test_keeping_place import CHANGES
from tests.ui.test_practice import options, play, position
from tests.window import Key
from yatzy.game import Game, Leave, Match, Rename
from yatzy.model.advice.review_figures import ReviewFigures, figures_of
from yatzy.model.advice.review_model import mistake_cost
from yatzy.ui.text.names import points
from yatzy.ui.text.review import for_the_win, headline


def review(you, game, **table):
    you.sit_at(game, **table)
    you.click("review")
    you.wait(lambda: you.find("verdict") and you.context.advisor.is_idle)
    return advisor_for(you.game.rules).review(you.game)


def title(you):
    you.wait(lambda: you.context.advisor.is_idle)
    return you.text("stepTitle")


def two_rounds():
    """Each enters at once, and Ben wastes his Chance."""
    game = turn(with_open(new_game(), "chance", "yatzy"), (6,) * 5, "yatzy")
    game = turn(game, (1, 1, 1, 1, 2), "chance")
    return turn(turn(game, (6,) * 5, "chance"), (1,) * 5, "yatzy")


@pytest.mark.parametrize(
    ("luck", "play", "sentence"),
    [
        (
            95,
            26,
            "Mostly the dice: Ben won by 121, with 95 points from luck and 26 points from play.",
        ),
        (4, 26, "Mostly play: Ben won by 30, with 26 points from play and 4 points from luck."),
        (39, -11, "The dice decided it: Ben won by 28, though Anna played 11 points better."),
        (5, 0, "The dice decided it: Ben won by 5, and both played equally well."),
        (-7, 9, "Play decided it: Ben won by 2, though Anna had 7 points more luck."),
        (0, 9, "Play decided it: Ben won by 9, and both had the same luck."),
        (9, 9, "Half luck, half play: Ben won by 18."),
        (-9, 9, "A draw, but Ben played 9 points better."),
        (0, 0, "A draw, and nobody played better."),
    ],
)
def test_the_headline_names_what_decided(you, luck, play, sentence):
    anna, ben = (
        ReviewFigures(216, 0, -30, 0, 0, 0, 0),
        ReviewFigures(216 + luck + play, luck, play - 30, 0, 0, 0, 0),
    )
    assert headline(new_game(), [anna, ben]) == sentence


@pytest.mark.parametrize(
    ("luck", "play", "sentence"),
    [
        (0, -9, "Ben began 30 points ahead and won by 21. Anna played 9 points better."),
        (-35, 0, "Anna began 30 points behind and won by 5. Anna had 35 points more luck."),
        (-30, 0, "With the head start it is a draw. Anna had 30 points more luck."),
    ],
)
def test_the_headline_names_a_head_start(you, luck, play, sentence):
    anna = ReviewFigures(216, 0, -30, 0, 0, 0, 0)
    ben = ReviewFigures(246 + luck + play, luck, play - 30, 0, 0, 0, 0, head_start=30)
    assert headline(new_game(), [anna, ben]) == sentence


def test_a_head_start_is_neither_luck_nor_play(you):
    plain = finished_game()
    ahead = Game.new(plain.rules, plain.players, head_start=[40, 0]).replay(plain.moves)
    found = review(you, ahead)
    own, before = (figures_of(g, advisor_for(g.rules).review(g))[0] for g in (ahead, plain))
    assert (round(found.start), own.lead, own.total) == (246, 0, before.total + 40)
    assert 246 + own.head_start + own.luck + own.play + own.for_the_win == own.total
    assert "Head start +40" in you["account1"].accessibleName()


def test_points_given_up_for_the_win_are_named_since_the_headline_omits_them(you):
    figures = [ReviewFigures(216, 0, -30, 0, 0, 0, 0), ReviewFigures(234, 8, -13, -7, 0, 0, 0)]
    told = for_the_win(new_game(), figures)
    assert told == "Ben gave up 7 points for a better chance of winning."


@pytest.mark.parametrize("seed", range(4))
def test_the_figures_add_up_to_each_total(seed):
    game = finished_game(seed=seed)
    found = advisor_for(game.rules).review(game)
    for own, account in zip(figures_of(game, found), found, strict=True):
        assert 246 + own.luck + own.play + own.for_the_win == own.total == account.total
        assert own.luck == pytest.approx(account.luck, abs=1.5)


def test_the_review_opens_with_one_sentence_and_steps_through_the_game(you):
    found = review(you, two_rounds())
    anna, ben = figures_of(you.game, found)
    assert f"Anna won by 24, though Ben had {ben.luck - anna.luck} points" in you.text("verdict")
    assert f"Play −{-ben.play}" in you["account2"].accessibleName()
    you.click("chanceCourse")
    you.wait(lambda: you.text("course") == "Win chances: Anna 100%, Ben 0%")
    you.click("steps")
    you.press(Key.Key_End, Key.Key_Left, Key.Key_Left, Key.Key_Left)
    assert (you.faces(), you.points("yatzy"), you.points("chance")) == ((6,) * 5, 50, None)
    you.press(Key.Key_Escape)
    assert title(you) == "Round 13: Anna threw 6 6 6 6 6"


def test_a_player_who_had_help_gets_no_stars(you):
    game = new_game()
    for _ in game.players:
        game = thrown_out(game, (1, 1, 2, 4, 6)).enter("ones")
    found = review(you, played_out(Match.new(game, seed=0)).with_help(0))
    assert found[0].hard_finds and found[1].hard_finds
    assert ["★" in you[f"account{n}"].accessibleName() for n in (1, 2)] == [False, True]
    you.click("steps")
    you.press(Key.Key_Home, *[Key.Key_Right] * 3)
    assert title(you) == "Round 1: 1 1 2 4 6. Anna chose the best move"
    you.press(*[Key.Key_Right] * 4)
    assert title(you) == "Round 1: 1 1 2 4 6. Ben found a hard move"
    assert you.text("why").startswith("Enter 2 in Ones. ")  # and not "Better"


def test_maxis_note_on_accuracy_shows_once(you):
    game = with_open(new_game("maxi", ["Anna"]), "chance")
    review(you, turn(game, (1, 1, 1, 2, 2, 3), "chance"))
    assert you.find("comparison")
    assert " ".join(you.texts()).count("nearly perfect") == 1
    you.click("steps")
    assert "nearly perfect" in you.text("stepNote")


def test_a_review_is_reached_from_the_history(you):
    you.store.save(Match.new(game := finished_game(players=["Anna"])))
    you.menu("games")
    you.click("reviewGame")
    you.wait(lambda: you.find("verdict"))
    assert you.text("verdict").startswith(f"Anna scored {game.sheet.total} and gave away ")


def test_a_move_for_the_win_is_praised_and_kept_out_of_the_sentence(you):
    game = with_open(new_game(), "chance").throw((6, 1, 1, 1, 1)).hold({0}).throw((1, 1, 1, 1))
    game = turn(game, (2, 2, 3, 4), "chance").throw((5, 6, 1, 1, 1)).hold({0, 1})
    review(you, turn(game, (2, 2, 3), "chance"))  # 18 beat 17, though a third throw would add more
    assert you.text("verdict") == "The dice decided it: Ben won by 1, and both played equally well."
    assert "For the win −" in you["account2"].accessibleName()
    you.click("steps")
    you.press(Key.Key_End)
    assert title(you).endswith("Ben played for the win")
    assert "Well played: that gave up 3.5 points" in you.text("stepText")


def test_buttons_keys_and_the_chart_lead_to_the_peoples_mistakes(you):
    steps = review(you, finished_game(), levels=[None, "easy"]).steps
    own = [i for i, step in enumerate(steps) if step.seat == 0 and mistake_cost(step)]

    def gave_away(index):
        decision = steps[index].decision
        cost = points(round(decision.cost)) if decision.cost >= 1 else f"{decision.cost:.1f}"
        loss = "a chance to win" if decision.loses_the_win else cost
        return f"Anna gave away {loss}"

    assert title(you).endswith(gave_away(own[0]))
    assert not you["previousMistake"].isEnabled()
    you.click("nextMistake")
    you.press(Key.Key_Down)
    assert title(you).endswith(gave_away(own[2]))
    assert you.text("mistakeCount") == f"3/{len(own)}"

    chart = you["course"]
    spot = chart._spots[own[-1]].toPoint()
    QTest.mouseMove(you.window.windowHandle(), chart.mapTo(you.window, spot))
    assert gave_away(own[-1]) in chart.toolTip()
    you.click(chart, spot)
    assert title(you).endswith(gave_away(own[-1]))
    you.click("account2")
    assert "Ben gave away" in title(you)


def test_a_computer_keeps_its_portrait_in_the_steps_a_retry_and_the_board(you):
    review(you, two_rounds(), levels=["easy", None])
    faces = you.context.library.faces_of(you.model.match)
    for button in ("steps", "tryAgain", "back", "openBoard"):
        you.wait(partial(you.find, button))
        you.click(button)
        assert you["sheet"]._faces == faces


def test_the_review_keeps_its_step_and_its_player(you):
    review(you, two_rounds())
    you.click("account2")
    you.press(Key.Key_Down)
    place = you.text("mistakeCount")
    for change in CHANGES.values():
        change(you)
        assert (you.text("mistakeCount"), you["account2"].isChecked()) == (place, True)


def test_a_retry_offers_the_ten_worst_mistakes_again_and_leaves_the_game_alone(you):
    game = with_open(new_game(players=["Anna"]), "chance", "yatzy")
    you.store.save(match := Match.new(turn(turn(game, (1,) * 5, "chance"), (2,) * 5, "yatzy")))
    steps = [step for step in review(you, match).steps if mistake_cost(step)]
    least = sorted(map(mistake_cost, steps))[-10]
    steps = [step for step in steps if mistake_cost(step) >= least]
    assert you["retryMistakes"].accessibleName() == "Retry the 10 worst mistakes"
    you.click("retryMistakes")
    for step in steps:
        assert (position(you).sheets, you.faces()) == (step.before.sheets, step.before.dice)
        play(you, options(you)[-1 if step is steps[0] else 0])
        if step is steps[0]:
            you.click("showAnswer")
        you.click("nextPosition")
    assert you.text("practiceVerdict") == "9 of 10 right"
    you.click("repeatMissed")
    assert position(you).sheets == steps[0].before.sheets
    play(you, options(you)[0])
    you.press(Key.Key_Return, Key.Key_Return)
    assert you.find("verdict")
    assert you.stored_game() == you.game == match.game


def test_a_move_for_the_win_is_set_beside_the_one_with_the_most_points(you):
    found = review(you, finished_game(seed=10))
    daring = [s for s in found.steps if s.decision and s.decision.is_for_the_win]
    step = next(s for s in daring if s.decision.is_best and s.decision.made != s.decision.best)
    you.click("steps")
    you.press(Key.Key_Home, *[Key.Key_Right] * found.steps.index(step))
    assert title(you).endswith("played for the win")
    assert "Better" not in you.text("why") and "Well played" in you.text("stepText")


def test_eight_players_with_a_leaver_and_a_new_name(you):
    game = turn(new_game(players=[f"P{n}" for n in range(8)]), (1, 2, 3, 4, 6), "yatzy")
    game = turn(game, (6,) * 5, "yatzy").play(Leave(1)).play(Rename(0, "Anna"))
    review(you, played_out(Match.new(game, seed=1)))
    assert "Anna gave away" in title(you)
    assert "Left before the end" in you["account2"].accessibleName()
    assert "P1" not in you.text("verdict") + you.text("others")
