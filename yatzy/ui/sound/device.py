"""The system's audio output, through miniaudio.

This uses the package's compiled binding. Its Python module would import NumPy and urllib, which
take 26 MB and 0.3 s.
"""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from _miniaudio import ffi, lib

from yatzy.ui.sound.clips import RATE

_BUFFER_MS = 60  # long enough for the callback to get its turn beside an animation
_PATIENCE = 0.5  # seconds
# Not JACK, which complains on stderr, nor the null backend, which works hard at playing nothing.
_BACKENDS = ("wasapi", "dsound", "winmm", "coreaudio", "pulseaudio", "alsa", "sndio")


class NoDevice(Exception):
    """The system has no audio output."""


class DeviceRefused(NoDevice):
    """The system has an audio output, but it cannot be opened."""


class Device:
    """The default output, playing from the moment it is made until it is closed."""

    def __init__(self, read: Callable[[int], bytes]) -> None:
        """Another thread calls `read` for at most so many 32-bit floats; the rest is silence."""
        self._read, self._name = ffi.new_handle(read), ffi.new("char[]", b"Yatzy")
        self._context, self._device = ffi.new("ma_context *"), ffi.new("ma_device *")
        self._refusals: list[str] = []
        if not any(map(self._open, _BACKENDS)):
            raise DeviceRefused(", ".join(self._refusals)) if self._refusals else NoDevice

    def set_gain(self, gain: float) -> None:
        lib.ma_device_set_master_volume(self._device, gain)

    def close(self) -> None:
        """miniaudio waits for ever on a sound server that has died, so a spare thread does it."""
        closing = threading.Thread(target=self._release, name="closing sound", daemon=True)
        closing.start()
        closing.join(_PATIENCE)

    def _release(self) -> None:
        lib.ma_device_uninit(self._device)
        lib.ma_context_uninit(self._context)

    def _open(self, backend: str) -> bool:
        if backend == "alsa" and sys.platform == "linux":
            _quieten_alsa()
        system = lib.ma_context_config_init()
        system.pulse.pApplicationName = self._name
        chosen = [getattr(lib, f"ma_backend_{backend}")]
        if lib.ma_context_init(chosen, 1, ffi.addressof(system), self._context):
            return False
        wanted = lib.ma_device_config_init(lib.ma_device_type_playback)
        wanted.playback.format, wanted.playback.channels = lib.ma_format_f32, 1
        periods = 1 if backend == "pulseaudio" else 3  # that are filled ahead
        wanted.sampleRate, wanted.periodSizeInMilliseconds = RATE, _BUFFER_MS // periods
        wanted.noFixedSizedCallback = True  # or miniaudio would buffer a further period
        wanted.dataCallback, wanted.pUserData = lib._internal_data_callback, self._read
        if code := lib.ma_device_init(self._context, ffi.addressof(wanted), self._device):
            # ALSA lists its plug-ins as outputs even where there is no card.
            no_card = backend == "alsa" and code == lib.MA_FAILED_TO_OPEN_BACKEND_DEVICE
            if not no_card and self._lists_an_output():
                self._refusals.append(f"{backend} did not open (miniaudio's error {code})")
            lib.ma_context_uninit(self._context)
            return False
        if code := lib.ma_device_start(self._device):
            self._refusals.append(f"{backend} did not start (miniaudio's error {code})")
            self._release()
            return False
        return True

    def _lists_an_output(self) -> bool:
        count = ffi.new("ma_uint32 *")
        lib.ma_context_get_devices(self._context, ffi.NULL, count, ffi.NULL, ffi.NULL)
        return bool(count[0])


@cache
def _quieten_alsa() -> object:
    """ALSA reports each missing card on stderr unless it has a handler, which the cache keeps."""
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


@ffi.def_extern("_internal_data_callback")  # type: ignore[untyped-decorator]
def _copy_samples(device: Any, output: Any, _input: Any, count: int) -> None:
    samples = ffi.from_handle(device.pUserData)(count)
    ffi.memmove(output, samples, len(samples))


lib.init_miniaudio()
