"""Synthesises resources/sounds. Run it after changing a recipe here.

Every sound is a sum of damped sine waves and filtered noise: short, soft and without reverberation.
"""

import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yatzy import folders
from yatzy.ui.sound.clips import RATE, TAKES

Samples = NDArray[np.float64]
Mode = tuple[float, float, float]  # a way of ringing: hertz, strength, seconds to fade to 1/e

_STEPS = dict(zip("CDEFGAB", (-9, -7, -5, -4, -2, 0, 2), strict=True))  # semitones from A


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def ring(modes: Iterable[Mode], seconds: float, attack: float = 0.0004) -> Samples:
    """Something struck."""
    t = times(seconds)
    waves = [
        size * np.sin(2 * np.pi * hertz * t) * np.exp(-t / fade) for hertz, size, fade in modes
    ]
    return np.asarray(np.sum(waves, axis=0) * (1 - np.exp(-t / attack)))


def hiss(rng: np.random.Generator, seconds: float, hertz: float, octaves: float) -> Samples:
    """Noise of unit strength in a band round this pitch."""
    count = len(times(seconds))
    distance = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / hertz) / octaves
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=count)) * np.exp(-(distance**2)), count)
    return np.asarray(noise / noise.std())


def together(*parts: tuple[float, Samples]) -> Samples:
    """Sounds that begin after so many seconds each."""
    placed = [(round(start * RATE), part) for start, part in parts]
    whole = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        whole[start : start + len(part)] += part
    return whole


def faded(sound: Samples) -> Samples:
    """Begins and ends at zero, since a step would be heard as a click."""
    place = np.arange(len(sound))
    rise, fall = place / (0.0003 * RATE), place[::-1] / (0.25 * len(sound))
    return np.asarray(sound * np.sin(np.minimum(1, np.minimum(rise, fall)) * np.pi / 2))


def knock(rng: np.random.Generator, modes: Iterable[Mode], grit: float, seconds: float) -> Samples:
    """No two alike: each mode is a little out of tune, and the contact adds noise round `grit`."""
    varied = [
        (hertz * rng.uniform(0.86, 1.16), size * rng.uniform(0.6, 1.2), fade)
        for hertz, size, fade in modes
    ]
    contact = hiss(rng, seconds, grit, 1.1) * np.exp(-times(seconds) / 0.003)
    return faded(ring(varied, seconds) + 0.55 * contact)


def die_on_felt(rng: np.random.Generator) -> Samples:
    table = ((190, 0.7, 0.014), (410, 0.9, 0.010), (780, 0.7, 0.007))
    die = ((1450, 0.55, 0.005), (2300, 0.4, 0.004), (3400, 0.15, 0.003))
    return knock(rng, (*table, *die), 1300, 0.06)


def die_on_die(rng: np.random.Generator) -> Samples:
    modes = ((1250, 0.35, 0.004), (2250, 1, 0.004), (3300, 0.7, 0.0035), (4700, 0.3, 0.002))
    return knock(rng, modes, 2600, 0.03)


def pitch(note: str) -> float:
    return float(440 * 2 ** (_STEPS[note[0]] / 12 + int(note[1]) - 4))


def wood(note: str, fade: float = 0.07) -> Samples:
    """A wooden bar under a soft mallet."""
    hertz = pitch(note)
    modes = ((hertz, 1, fade), (2 * hertz, 0.1, fade / 2), (4 * hertz, 0.2, fade / 5))
    return faded(ring(modes, 4.5 * fade, 0.0015))


def chime(note: str, fade: float = 0.14) -> Samples:
    """A small metal bar; two tones a hair apart make it shimmer."""
    hertz = pitch(note)
    modes = ((hertz, 0.7, fade), (hertz * 1.004, 0.3, fade), (hertz * 2.76, 0.09, fade / 3))
    return faded(ring(modes, 4.5 * fade, 0.001))


def run_of(notes: Iterable[Samples], step: float) -> Samples:
    return together(*((place * step, note) for place, note in enumerate(notes)))


def chord(notes: str, fade: float) -> Samples:
    """Slightly spread, as by hand."""
    return 0.55 * run_of((wood(note, fade) for note in notes.split()), 0.009)


def pencil(rng: np.random.Generator, seconds: float, hertz: float) -> Samples:
    """One stroke on paper."""
    swell = np.sin(np.pi * (times(seconds) / seconds) ** 0.6) ** 2
    grain = 1 + 0.35 * hiss(rng, seconds, 90, 1)
    return np.asarray(hiss(rng, seconds, hertz, 0.8) * swell * grain)


def recipes() -> dict[str, tuple[float, Samples]]:
    """By name: the highest sample's share of full scale, and the sound."""
    rng = np.random.default_rng(1)

    def tune(notes: str, step: float, fade: float = 0.07) -> Samples:
        return run_of((wood(note, fade) for note in notes.split()), step)

    def chimes(notes: str, step: float, fade: float = 0.14) -> Samples:
        return run_of((chime(note, fade) for note in notes.split()), step)

    def click(hertz: float) -> Samples:
        modes = ((hertz, 1, 0.007), (hertz * 2.3, 0.4, 0.003), (hertz / 3, 0.5, 0.008))
        return ring(modes, 0.045)

    def entry(notes: str) -> Samples:
        return together((0, 0.12 * pencil(rng, 0.05, 2400)), (0.02, tune(notes, 0.07, 0.06)))

    scratch = together(
        (0, 0.35 * pencil(rng, 0.1, 1900)),
        (0.1, 0.3 * pencil(rng, 0.14, 1400)),
        (0.1, 0.7 * wood("G3", 0.045)),
    )
    yatzy = together(
        (0, tune("C5 E5 G5 C6", 0.075)),
        (0.36, chord("F4 C5 F5 A5", 0.06)),
        (0.51, chord("G4 D5 G5 B5", 0.06)),
        (0.68, 1.2 * chord("C4 G4 E5 G5 C6", 0.19)),
        (0.74, 0.35 * chimes("G6 C7 E6 G6 C7", 0.07, 0.11)),
    )
    won = together(
        (0, tune("G4 C5 E5", 0.11)),
        (0.33, chord("E4 C5 G5", 0.09)),
        (0.57, 0.8 * wood("E5")),
        (0.7, chord("C4 G4 E5 C6", 0.18)),
        (0.72, 0.25 * chime("G6")),
    )
    ended = together((0, tune("E5 D5", 0.17, 0.09)), (0.36, chord("C4 G4 C5", 0.15)))
    return {
        **{f"felt-{take}": (0.3, die_on_felt(rng)) for take in range(1, TAKES + 1)},
        **{f"clack-{take}": (0.2, die_on_die(rng)) for take in range(1, TAKES + 1)},
        "hold": (0.26, click(1150)),
        "release": (0.18, click(800)),
        "entry-small": (0.2, entry("G5")),
        "entry-good": (0.24, entry("E5 G5")),
        "entry-great": (0.28, entry("E5 G5 C6")),
        "scratch": (0.2, scratch),
        "served": (0.18, chimes("G5 D6", 0.08, 0.09)),
        "bonus": (0.3, chimes("C6 E6 G6 C7", 0.07, 0.12)),
        "yatzy": (0.48, yatzy),
        "won": (0.4, won),
        "ended": (0.28, ended),
    }


def write_sounds(folder: Path) -> None:
    for name, (peak, recipe) in recipes().items():
        sound = faded(recipe)
        samples = np.round(sound * (peak * 32767 / np.abs(sound).max())).astype(np.int16)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    write_sounds(folders.resource("sounds"))
