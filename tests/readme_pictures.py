"""Makes the pictures of the README and the guide from the window: python -m tests.readme_pictures

The animation is recorded as it runs, so the machine should be idle. It needs ImageMagick.
"""

import os
import subprocess
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from PySide6.QtWidgets import QApplication

import yatzy
from tests.gallery import finish_layouts, picture
from tests.playing import new_game
from tests.window import on_a_laptop, opened
from yatzy.game import Match, Throw
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import play

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
FRAME_SECONDS = 0.04
SIZE = (960, 680)
GAMES = 12  # in the history: enough for a trend
FAMILY = {"Anna": "medium", "Ben": "easy", "Grandma": "strong"}  # and the levels that play for them
GERMAN = yatzy.ruleset("german")


def played(names, seed, rules="german"):
    game = new_game(rules, names)
    return game.replay(play(Advisor(game.rules), [FAMILY[n] for n in names], seed=seed).moves)


def at_round(game, number):
    position = next(each for each in game.positions() if each.round == number)
    return yatzy.Game.at(position, game.players)


def history_scenes(you):
    you["player1"].setText("Anna")
    you["player2"].setText("Ben")
    yield "start"
    for seed in range(GAMES):
        match = Match.new(played(list(FAMILY), seed))
        day = match.played - timedelta(days=GAMES - 1 - seed)
        match = you.context.library.save(replace(match, started=day, played=day))
    you.sit_at(match)
    yield "result"
    you.window.navigator.new_game()
    you.window.navigator.learn("Anna", GERMAN)
    you.wait(lambda: you.find("playsLike"))
    yield "learn"
    you.window.navigator.card(GERMAN)
    you.wait(lambda: you.find("cardRule"), seconds=300)
    yield "card"
    you.window.navigator.new_game()
    you.window.navigator.table()
    yield "table"


def sheet_scenes(you):
    you.sit_at(new_game("danish5", list(FAMILY)), pad=True)
    entries = {"55526": "fives", "33666": "full_house", "12345": "small_straight"}
    for dice, field in entries.items():
        you["typedDice"].insert(dice)
        you.click_cell(field)
    you["typedDice"].insert("44662")
    yield "pad"
    you.window.navigator.new_game()
    for name in ("changeRules", "yacht", "field_small_straight"):
        you.reach(name)
    you.wait(lambda: any("Perfect play averages" in text for text in you.texts()))
    yield "sheets"
    you.window.navigator.new_game()
    you.sit_at(at_round(played(["Anna", "Ben"], 1, "triple"), 14).throw((6, 6, 3, 6, 3)))
    yield "columns"


def game_scenes(you, game):
    you.settings.help_explained = True
    you.sit_at(at_round(game, 6).throw((5, 2, 5, 5, 3)).hold({0, 2, 3}))
    yield "game"
    you.sit_at(at_round(game, 3).throw((2, 3, 4, 4, 5)))
    you.context.coach.ask_hint()
    you.wait(lambda: you.context.coach.advice)
    yield "hint"
    you.window.navigator.board(you.game.position, game.players)
    you.wait(lambda: you.find("moves"))
    yield "board"
    you.sit_at(game)
    you.settings.theme = "dark"
    you.window.navigator.review()
    you.wait(lambda: you.find("verdict"))
    yield "review"
    you.settings.theme = "light"


def take(you, scenes):
    """A scene yields the name of its picture when the window shows it."""
    for name in scenes:
        you.wait(lambda: you.context.advisor.is_idle)
        finish_layouts()
        picture(you).save(file := str(PICTURES / f"{name}.png"))
        smaller = ["-alpha", "off", "+dither", "-colors", "256", "-strip"]
        subprocess.run(["convert", file, *smaller, file], check=True)


def record_a_yatzy(you, game, scratch):
    """Three fives are held, the last two fall, and the 50 points are entered."""
    frames = []

    def film(seconds):
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            frames.append((now, you.window.grab().toImage()))
            you.wait(lambda now=now: time.monotonic() > now + FRAME_SECONDS)

    you.window.resize(860, 600)
    you.sit_at(game.throw((5, 2, 5, 5, 3)))
    film(0.6)
    for position in (0, 2, 3):
        you.model.toggle_hold(position)
        film(0.25)
    you.model.play(Throw((5, 5)))
    film(3.6)
    you.click_cell("yatzy")
    film(2)
    command = ["convert", "-loop", "0"]
    for number, ((shown, image), (replaced, _)) in enumerate(pairwise(frames)):
        image.save(file := f"{scratch}/{number}.png")
        command += ["-delay", str(round(100 * (replaced - shown))), file]
    optimised = ["-fuzz", "2%", "+dither", "-layers", "OptimizePlus", "-layers", "Optimize"]
    subprocess.run([*command, *optimised, PICTURES / "yatzy.gif"], check=True)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"YATZY_HOME": f"{scratch}/home", "YATZY_NO_SOUND": "1"}
        _application = QApplication(on_a_laptop())
        game = played(["Anna", "Ben"], seed=36)
        with opened("--language", "en", "--reduce-motion") as you:
            you.window.resize(*SIZE)
            take(you, history_scenes(you))
            take(you, sheet_scenes(you))
            take(you, game_scenes(you, game))
        with opened("--language", "en") as you:
            record_a_yatzy(you, at_round(game, 6), scratch)


if __name__ == "__main__":
    main()
