"""A private session bus with stand-ins for the desktop's portal and screen saver."""

import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from jeepney import (
    DBusAddress,
    HeaderFields,
    MessageType,
    message_bus,
    new_error,
    new_method_return,
    new_signal,
)
from jeepney.io.blocking import open_dbus_connection

from tests.desktop.tools import running, tool

APPEARANCE = "org.freedesktop.appearance"
DARK, LIGHT = 1, 2
# Unlike the usual one, this bus starts none of the machine's services.
BUS = """<busconfig>
  <type>session</type>
  <listen>unix:path={folder}/bus</listen>
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>"""


@contextmanager
def session_bus():
    """Yields its address."""
    with tempfile.TemporaryDirectory() as folder:  # pytest's are too deep for a socket's name
        settings = Path(folder, "bus.conf")
        settings.write_text(BUS.format(folder=folder))
        command = [tool("dbus-daemon"), f"--config-file={settings}", "--print-address"]
        with running(
            *command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as daemon:
            yield daemon.stdout.readline().strip()


class Service:
    """Answers under a name on the bus, and notes the methods that are called."""

    def __init__(self, address, name):
        self.calls = []
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName(name))
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def close(self):
        self._closing.set()
        self._thread.join()
        self._bus.close()

    def _serve(self):
        while not self._closing.is_set():
            with suppress(TimeoutError):
                message = self._bus.receive(timeout=0.05)
                if message.header.message_type == MessageType.method_call:
                    self.calls.append(method := message.header.fields[HeaderFields.member])
                    self._bus.send(self._answer(method, message))


class ScreenSaver(Service):
    def __init__(self, address):
        super().__init__(address, "org.freedesktop.ScreenSaver")

    def _answer(self, method, call):
        cookie = ("u", (1,)) if method == "Inhibit" else ()
        return new_method_return(call, *cookie)


class Portal(Service):
    """Tells its colour scheme and contrast."""

    def __init__(self, address, scheme, contrast=0):
        self.scheme, self.contrast = scheme, contrast
        super().__init__(address, "org.freedesktop.portal.Desktop")

    def change_to(self, scheme):
        self.scheme = scheme
        path, interface = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
        news = (APPEARANCE, "color-scheme", ("u", scheme))
        self._bus.send(
            new_signal(DBusAddress(path, None, interface), "SettingChanged", "ssv", news)
        )

    def _answer(self, method, call):
        scheme = ("u", self.scheme)
        match method, call.body:
            case "Get", (_, "version"):
                return new_method_return(call, "v", (("u", 4),))
            case "ReadAll", _:
                everything = {
                    APPEARANCE: {"color-scheme": scheme, "contrast": ("u", self.contrast)}
                }
                return new_method_return(call, "a{sa{sv}}", (everything,))
            case "ReadOne", (_, "color-scheme"):
                return new_method_return(call, "v", (scheme,))
            case "Read", (_, "color-scheme"):
                return new_method_return(call, "v", (("v", scheme),))
            case "OpenFile" | "SaveFile", _:
                return new_method_return(call, "o", ("/org/freedesktop/portal/desktop/request/1",))
        return new_error(call, "org.freedesktop.portal.Error.NotFound", "s", ("not here",))
