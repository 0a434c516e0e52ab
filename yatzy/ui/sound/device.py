"""The system's audio output, through miniaudio."""

import ctypes
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache

from miniaudio import Backend, Devices, MiniaudioError, PlaybackDevice, SampleFormat

from yatzy.ui.sound.clips import RATE

_BUFFER_MS = 60  # long enough for the callback to get its turn beside an animation
_PATIENCE = 0.5  # seconds
# Not JACK, which complains on stderr, nor the null backend, which works hard at playing nothing.
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO")


class NoDevice(Exception):
    """The system has no audio output."""


class DeviceRefused(NoDevice):
    """The system has an audio output, but it cannot be opened."""


class Device:
    """The default output, playing from the moment it is made until it is closed."""

    def __init__(self, read: Callable[[int], bytes]) -> None:
        """Another thread calls `read` for at most so many 32-bit floats; the rest is silence."""
        self._device = _open_default()
        samples = _samples(read)
        next(samples)
        try:
            self._device.start(samples)
        except MiniaudioError as error:
            self.close()
            raise DeviceRefused(f"{self._device.backend} did not start: {error}") from error

    def set_gain(self, gain: float) -> None:
        self._device.set_master_volume(gain)

    def close(self) -> None:
        """miniaudio waits for ever on a sound server that has died, so a spare thread does it."""
        closing = threading.Thread(target=self._device.close, name="closing sound", daemon=True)
        closing.start()
        closing.join(_PATIENCE)


def _open_default() -> PlaybackDevice:
    refusals = []
    for name in _BACKENDS:
        if name == "ALSA" and sys.platform == "linux":
            _quieten_alsa()
        periods = 1 if name == "PULSEAUDIO" else 3  # that are filled ahead
        backends = [Backend[name]]
        try:
            period = _BUFFER_MS // periods
            return PlaybackDevice(
                SampleFormat.FLOAT32, 1, RATE, period, backends=backends, app_name="Yatzy"
            )
        except MiniaudioError as error:
            # ALSA lists its plug-ins as outputs even where there is no card.
            with suppress(MiniaudioError):
                if name != "ALSA" and Devices(backends).get_playbacks():
                    refusals.append(f"{name.lower()} did not open: {error}")
    raise DeviceRefused(", ".join(refusals)) if refusals else NoDevice


def _samples(read: Callable[[int], bytes]) -> Generator[bytes, int, None]:
    count = yield b""
    while True:
        count = yield read(count)


@cache
def _quieten_alsa() -> object:
    """ALSA reports each missing card on stderr unless it has a handler, which the cache keeps."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
