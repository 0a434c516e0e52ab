"""Makes the README's pictures from the real window: python -m tests.readme_pictures

The animation is recorded as it runs, so the machine should be idle. It needs ImageMagick.
"""

import os
import subprocess
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

import yatzy
from tests.gallery import picture
from tests.playing import new_game
from tests.window import on_a_laptop, opened, settle
from yatzy.game import Match, Throw
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import play

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
FRAME_SECONDS = 0.04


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


def picture_a_review(you, game):
    you.settings.theme = "dark"
    you.window.resize(1100, 720)
    settle()
    you.window.navigator.review(Match.new(game))
    you.wait(lambda: you.find("verdict") and you.context.advisor.is_idle)
    picture(you).convertToFormat(QImage.Format.Format_RGB888).save(str(PICTURES / "review.png"))


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["YATZY_HOME"] = f"{scratch}/home"
        _application = QApplication(on_a_laptop())
        advisor = Advisor(yatzy.ruleset("german"))
        game = new_game().replay(play(advisor, ["medium", "easy"], seed=36).moves)
        with opened("--language", "en") as you:
            sixth = next(each for each in game.positions() if each.round == 6)
            record_a_yatzy(you, yatzy.Game.at(sixth, game.players), scratch)
            picture_a_review(you, game)


if __name__ == "__main__":
    main()
