"""The recordings in resources/sounds, and how several of them are mixed into one."""

import operator
import wave
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from yatzy.folders import resource

RATE = 32000  # samples a second, on one channel
TAKES = 8  # clips of each knock, so that a rattle does not repeat itself
_FULL_SCALE = 32768


class Cue(NamedTuple):
    """A clip to play, so many seconds from now."""

    clip: str
    delay: float = 0
    gain: float = 1


class Clips:
    """Every clip, read into memory."""

    def __init__(self) -> None:
        self.samples: dict[str, array[int]] = {}
        for path in resource("sounds").glob("*.wav"):
            with wave.open(str(path)) as file:
                self.samples[path.stem] = array("h", file.readframes(file.getnframes()))

    def mix(self, cues: Sequence[Cue]) -> "array[float]":
        """The cues as one track of samples from -1 to 1."""
        track = array("f")
        for cue in cues:
            gain = cue.gain / _FULL_SCALE
            samples = array("f", (each * gain for each in self.samples[cue.clip]))
            add(track, samples, round(cue.delay * RATE))
        return track


def add(track: "array[float]", samples: Sequence[float], start: int = 0) -> None:
    """Lay samples over a track, which grows as needed."""
    track.frombytes(bytes(track.itemsize * max(0, start - len(track))))
    both = array("f", map(operator.add, track[start : start + len(samples)], samples))
    track[start : start + len(both)] = both
    track.extend(samples[len(both) :])
