"""The sound of a throw, put together anew each time from single knocks."""

from random import Random

from yatzy.model.play.throw_timing import BOUNCES, rests
from yatzy.ui.sound.clips import TAKES, Cue


def rattle(dice: int, seconds: float, rng: Random) -> list[Cue]:
    """The dice click together as they leave the hand; then each is heard as it lands."""

    def knock(kind: str, moment: float, gain: float) -> Cue:
        delay = max(0, moment + rng.uniform(-0.008, 0.008))
        return Cue(f"{kind}-{rng.randint(1, TAKES)}", delay, gain * rng.uniform(0.7, 1))

    clicks = 2 * (dice - 1)
    cues = [knock("clack", seconds * 0.22 * n / clicks, 0.75) for n in range(clicks)]
    if not clicks:  # a single die only brushes the felt
        cues.append(knock("felt", 0, 0.3))
    for rest in rests(dice):
        for number, share in enumerate(BOUNCES):
            cues.append(knock("felt", seconds * rest * share, 0.62**number))
        if rng.random() < 0.1 * (dice - 1):  # it runs into a neighbour
            cues.append(knock("clack", seconds * rest * rng.uniform(0.45, 0.9), 0.45))
    return cues
