"""What is heard: the clips, the cues of a game, and a recording from a real sound server."""

import logging
import os
import subprocess
import tempfile
import threading
import time
import tomllib
from contextlib import ExitStack
from pathlib import Path
from random import Random

import numpy as np
import pytest
from packaging.requirements import Requirement

import sounds
from tests.desktop.tools import attempt, linux_only, run, running, tool
from tests.playing import new_game, turn
from yatzy.game import Enter, Hold, Match, Throw
from yatzy.model.play.game_model import GameModel
from yatzy.model.settings import Settings
from yatzy.ui.sound import speaker
from yatzy.ui.sound.clips import RATE, Clips, Cue
from yatzy.ui.sound.game_sounds import GameCues, GameSounds
from yatzy.ui.sound.rattle import rattle


@pytest.fixture(scope="module")
def clips():
    return Clips()


def test_the_clips_are_what_their_script_makes_and_short_and_soft(clips):
    recipes = sounds.recipes()
    assert clips.samples.keys() == recipes.keys()
    for name, (peak, recipe) in recipes.items():
        clip, made = np.array(clips.samples[name]) / 32767, sounds.faded(recipe)
        assert np.abs(clip - made * peak / np.abs(made).max()).max() < 1e-4
        assert (clip[0], clip[-1]) == (0, 0)
        assert np.abs(clip).max() < 0.5
        assert len(clip) < 1.7 * RATE
        power = np.abs(np.fft.rfft(clip)) ** 2
        assert power[np.fft.rfftfreq(len(clip), 1 / RATE) > 7000].sum() < 0.02 * power.sum()


def test_a_rattle_grows_with_the_dice_and_never_repeats_or_clips(clips):
    rng, energies = Random(1), []
    for dice in (1, 3, 6):
        takes = [np.array(clips.mix(rattle(dice, 0.7, rng))) for _ in range(8)]
        assert len({take.tobytes() for take in takes}) == 8
        assert all(0.4 < len(take) / RATE < 0.8 and np.abs(take).max() < 1 for take in takes)
        energies.append(np.mean([np.sum(take**2) for take in takes]))
    assert energies[0] * 2 < energies[1] < energies[2] / 1.5


@pytest.fixture
def cued(qtbot):
    """Plays moves from a position, and returns the clips that they call for."""

    def play(game, *moves, levels=None, pace="normal"):
        model, heard = GameModel(), []
        GameCues(model, Settings({"pace": pace})).due.connect(heard.extend)
        model.open(Match.new(game, levels=levels))
        for move in moves:
            (model.play_for_computer if model.match.computer_to_move else model.play)(move)
        return [cue.clip for cue in heard]

    return play


def test_each_event_has_its_sound(cued):
    game = new_game(players=["Anna"]).throw((6, 6, 6, 6, 1))
    assert cued(game, Hold(frozenset({0, 1})), Hold(frozenset({0}))) == ["hold", "hold", "release"]
    entries = [cued(game, Enter(field)) for field in ("ones", "sixes", "chance", "yatzy")]
    assert entries == [["entry-small"], ["entry-good"], ["entry-great"], ["scratch"]]
    assert cued(game, Throw((2,) * 5))[-1] == "yatzy"
    assert cued(new_game(), Throw((1, 2, 3, 4, 5)))[-1] == "served"
    game = turn(turn(new_game(players=["Anna"]), (6,) * 5, "sixes"), (5,) * 5, "fives")
    assert cued(game.throw((4, 4, 1, 2, 3)), Enter("fours")) == ["entry-small", "bonus"]


@pytest.mark.parametrize(
    ("levels", "pace", "heard"),
    [
        ((None, None), "instant", ["entry-great", "won"]),
        ((None, "easy"), "normal", ["entry-great", "ended"]),
        ((None, "easy"), "instant", ["ended"]),
    ],
)
def test_the_end_is_festive_only_if_a_person_wins(cued, levels, pace, heard):
    game = new_game(players=["Anna", "Ben"])
    for field in game.rules.fields[:-1]:
        game = turn(turn(game, (1, 1, 2, 2, 4), field), (1, 1, 2, 2, 4), field)
    game = turn(game, (1, 1, 2, 2, 4), "chance").throw((6, 6, 5, 5, 4))
    assert cued(game, Enter("chance"), levels=levels, pace=pace) == heard


class Room:
    """A PulseAudio server of the test's own, whose only output is recorded."""

    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        self._tape = folder / "tape.raw"

    def start_server(self):
        socket = f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/native"
        modules = ("-L", socket, "-L", "module-null-sink sink_name=room norewinds=1")
        command = (tool("pulseaudio"), "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules)
        self.server = self._stack.enter_context(running(*command, stderr=subprocess.DEVNULL))
        until(lambda: "room" in attempt(tool("pactl"), "list", "short", "sinks").stdout)
        form = (f"--rate={RATE}", "--channels=1", "--format=float32le", "--latency-msec=20")
        tape = self._stack.enter_context(self._tape.open("wb"))
        recorder = (tool("parec"), "-d", "room.monitor", *form)
        self._stack.enter_context(running(*recorder, stdout=tape, stderr=subprocess.DEVNULL))
        until(lambda: len(self.recording()))

    def recording(self):
        return np.fromfile(self._tape, np.float32, self._tape.stat().st_size // 4)

    def is_in_use(self):
        return "Yatzy" in run(tool("pactl"), "list", "clients")

    def listen(self, action):
        """What is heard from an action until the device is given back."""
        start = len(self.recording())
        action()
        until(lambda: self.recording()[start:].any())
        until(lambda: not self.is_in_use())
        return self.recording()[start:]


def until(done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


@pytest.fixture
def room(monkeypatch):
    """No other output can be reached: ALSA is given a configuration without devices."""
    # A short path, as a socket needs.
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        for variable in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"):
            monkeypatch.setenv(variable, name)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{name}/native")
        monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
        monkeypatch.setenv("AUDIODEVICE", "none")  # sndio's
        for variable in ("YATZY_NO_SOUND", "DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "PULSE_SINK"):
            monkeypatch.delenv(variable, raising=False)
        monkeypatch.setattr(speaker, "_TOO_LATE", 30)  # the machine may be busy
        monkeypatch.setattr(speaker, "_RETRY", 0)
        yield Room(Path(name), stack)


@pytest.fixture
def heard_window(you, room):
    sound = GameSounds(you.model, you.settings, you.window)
    you.sit_at(new_game(players=["Anna"]))
    yield you
    sound.close()
    until(lambda: "sound" not in [thread.name for thread in threading.enumerate()])


@linux_only
def test_a_game_is_heard_at_its_volume_and_gives_the_device_back(room, heard_window, clips, capfd):
    you, volume = heard_window, heard_window.settings.volume
    room.start_server()
    assert not room.is_in_use()
    assert np.abs(room.listen(lambda: you.click("throw"))).max() > 0.05

    def energy(samples):
        return np.sum(np.square(samples))

    hold = room.listen(lambda: you.click("hold1"))
    expected = energy(clips.mix([Cue("hold", gain=(volume / 100) ** 2)]))
    assert energy(hold) == pytest.approx(expected, rel=0.2)

    def move_in_silence():
        you.settings.muted = True
        you.click("throw")
        you.settings.volume = 40
        you.settings.muted = False

    sample = energy(clips.mix([Cue("entry-small", gain=0.4**2)]))
    assert energy(room.listen(move_in_silence)) == pytest.approx(sample, rel=0.2)
    assert capfd.readouterr().err == ""


@linux_only
def test_a_missing_or_lost_device_is_silent_and_found_again(room, heard_window, capfd):
    you = heard_window
    you.click("throw")
    you.pause(300)
    room.start_server()
    you.click("throw")
    until(lambda: room.recording().any())
    room.server.kill()
    room.server.wait()
    you.click("hold1")
    room.start_server()
    until(lambda: you.click("hold2") or room.recording().any())
    assert (you.dialog, capfd.readouterr().err) == (None, "")


def logged_by_three_sounds(caplog):
    caplog.set_level(logging.INFO, speaker.__name__)
    player = speaker.Speaker()
    for _ in range(3):
        player.play([Cue("hold")], 1)
    player.close()
    until(lambda: "sound" not in [thread.name for thread in threading.enumerate()])
    return [record.levelname for record in caplog.records]


@linux_only
@pytest.mark.parametrize("has_server", [False, True])
def test_a_computer_without_an_output_has_no_error(room, caplog, has_server):
    if has_server:
        room.start_server()
        run(tool("pactl"), "unload-module", "module-null-sink")
    assert logged_by_three_sounds(caplog) == ["INFO"]


@linux_only
def test_an_output_that_does_not_open_is_logged_once(room, caplog, monkeypatch):
    room.start_server()
    monkeypatch.setenv("PULSE_SINK", "unplugged")
    assert logged_by_three_sounds(caplog) == ["WARNING"]
    assert "pulseaudio did not open" in caplog.text


def test_a_library_that_does_not_fit_is_logged_once(caplog, monkeypatch):
    monkeypatch.setattr("yatzy.ui.sound.device.Backend", object())
    assert logged_by_three_sounds(caplog) == ["ERROR"]
    assert "TypeError" in caplog.text


def test_no_miniaudio_is_accepted_that_stays_silent():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    wanted = map(Requirement, project["project"]["dependencies"])
    (versions,) = (each.specifier for each in wanted if each.name == "miniaudio")
    assert list(versions.filter(["1.61", "1.70", "1.71", "1.73"])) == ["1.73"]
