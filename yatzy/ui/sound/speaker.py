"""Plays cues on a thread of its own."""

import logging
import threading
import time
from array import array
from collections.abc import Sequence
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

from yatzy.ui.sound.clips import Clips, Cue, add

if TYPE_CHECKING:
    from yatzy.ui.sound.device import Device

# In seconds.
_LINGER = 1.0  # the device stays open after a sound, for the next click
_TOO_LATE = 1.0  # a sound that has waited this long no longer belongs to what is seen
_STALLED = 2.5  # a device that asks for nothing this long has gone away
_RETRY = 3.0  # between two looks for a device
_PATIENCE = 1.0  # on closing
_log = logging.getLogger(__name__)


class _Request(NamedTuple):
    cues: Sequence[Cue]
    gain: float
    made: float


class Speaker:
    """Opens the audio device for a sound, and gives it back soon after. Without one it is silent.

    Only its own thread touches the device, since a driver can hang when that is unplugged.
    """

    def __init__(self) -> None:
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._device: Device | None = None
        self._track = array("f")  # what is still to be heard
        self._track_lock = threading.Lock()
        self._last_read = self._last_heard = self._next_look = 0.0
        self._logged: set[str] = set()
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()

    def play(self, cues: Sequence[Cue], gain: float) -> None:
        """Add to what is sounding. All of it takes the gain, up to 1; a gain of 0 ends it."""
        if self._thread.is_alive():
            self._requests.put(_Request(cues, gain, time.monotonic()))

    def close(self) -> None:
        """Fall silent for good."""
        self._requests.put(None)
        self._thread.join(_PATIENCE)

    def _run(self) -> None:
        try:
            from yatzy.ui.sound import device  # noqa: F401  (it loads NumPy: now, not at the first throw)

            clips = Clips()
            while request := self._next_request():
                self._serve(request, clips)
        except Exception:
            _log.exception("Playing on without sound")
        finally:
            self._close_device()

    def _next_request(self) -> _Request | None:
        """While the device is closed, this sleeps until one comes."""
        while True:
            now = time.monotonic()
            stalled = now - self._last_read > _STALLED
            if stalled or (not self._track and now - self._last_heard > _LINGER):
                self._close_device()
            try:
                return self._requests.get(timeout=_LINGER / 4 if self._device else None)
            except Empty:
                continue

    def _serve(self, request: _Request, clips: Clips) -> None:
        if not request.gain:
            self._close_device()
            return
        sound = clips.mix(request.cues)
        self._last_heard = time.monotonic()
        self._device = self._device or self._open_device()
        if self._device and time.monotonic() - request.made < _TOO_LATE:
            self._device.set_gain(request.gain)
            with self._track_lock:
                add(self._track, sound)

    def _open_device(self) -> "Device | None":
        from yatzy.ui.sound.device import Device, DeviceRefused, NoDevice

        if time.monotonic() < self._next_look:
            return None
        try:
            return Device(self._read)
        except DeviceRefused as refusal:
            self._log_once(logging.WARNING, f"No sound: {refusal}")
        except NoDevice:  # nothing is wrong, so this stays out of errors.log
            self._log_once(logging.INFO, "No sound: the system has no audio output")
        finally:
            self._last_read = time.monotonic()
        self._next_look = time.monotonic() + _RETRY
        return None

    def _log_once(self, level: int, text: str) -> None:
        if text not in self._logged:
            self._logged.add(text)
            _log.log(level, text)

    def _close_device(self) -> None:
        with self._track_lock:
            del self._track[:]
        if device := self._device:
            self._device = None
            device.close()

    def _read(self, count: int) -> bytes:
        """Called on the device's thread."""
        with self._track_lock:
            self._last_read = time.monotonic()
            if self._track:
                self._last_heard = self._last_read
            samples = self._track[:count]
            del self._track[:count]
        return samples.tobytes()
