import yatzy
from tests.playing import new_game, played_out
from tests.storage.matches import scored
from tests.strategy.advising import advisor_for
from tests.ui.test_practice import position
from yatzy.game import Match

GERMAN = yatzy.ruleset("german")


def reviewed(you, hour, points, is_helped=False):
    match = scored({"Anna": 55}, hour)
    you.store.set_given_away(
        you.store.save(match.with_help(0) if is_helped else match).id, [points]
    )


def test_a_first_game_is_reviewed_and_its_costliest_mistake_leads_to_a_drill(you):
    game = you.store.save(played_out(Match.new(new_game(players=["Anna"])))).game
    you.click("practice")
    assert (you["learnPlayer"].value, you["startPractice"].hasFocus()) == ("", True)
    you["learnPlayer"].choose("Anna")
    you["learnPlayer"].activated.emit(0)
    you.wait(lambda: you.find("givenAway"))
    costs = advisor_for(GERMAN).costs_by_kind(game, 0)
    assert you.text("givenAway") == str(round(sum(costs.values())))
    assert you.text("learnAnswer") == "Too early to tell"
    assert you.text("learnTrend").startswith("A trend takes 9 more game")
    worst = max(filter(None, costs), key=costs.get)
    you[f"practise_{worst}"].click()
    assert (position(you).players[0], you["practiceKind"].value) == ("Anna", worst)


def test_helped_games_make_no_trend_and_no_level(you):
    for hour in range(16):
        reviewed(you, hour, 0 if hour >= 10 else 55, is_helped=hour >= 10)
    you.window.navigator.learn("Anna")
    you.wait(lambda: you.find("givenAway"))
    shown = [you.text(name) for name in ("learnAnswer", "givenAway", "playsLike")]
    assert shown == ["No clear change", "55", "Pip · Easy"]
    for hour in range(20, 30):
        reviewed(you, hour, 25)
    you.window.navigator.learn("Anna")
    you.wait(lambda: you.find("givenAway"))
    shown = [you.text(name) for name in ("learnAnswer", "givenAway", "playsLike")]
    assert shown == ["Yes, you are getting better", "25", "Rollo · Medium"]


def test_with_several_columns_practice_is_not_offered(you):
    you.window.navigator.learn("Anna", yatzy.ruleset("german", columns=(1, 2)))
    assert you.text("practiceSummary").startswith("Practice is not offered with several columns")
    assert (you["startPractice"].isEnabled(), you["openBoard"].hasFocus()) == (False, True)
