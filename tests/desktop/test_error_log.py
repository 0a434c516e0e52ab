import logging
import sys
import threading
import warnings

import pytest
from PySide6.QtCore import qCritical, qDebug, qInstallMessageHandler, qWarning

import yatzy
from yatzy.desktop.error_log import LIMIT, log_path, recording
from yatzy.folders import data_folder


def raised(message):
    try:
        raise ValueError(message)
    except ValueError as error:
        return error


def logged(message):
    with recording():
        logging.getLogger("test").error("Unexpected", exc_info=raised(message))
        return log_path()


def log_text():
    return (data_folder() / "errors.log").read_text(encoding="utf-8")


def test_errors_are_appended_with_their_tracebacks(home, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])  # xdist cannot send a captured surrogate
    logged("first")
    assert logged("Würfel 🎲 \udcff") == home / "errors.log"
    text = log_text()
    assert text.count(f"Yatzy {yatzy.__version__}") == 2
    assert text.count("in raised") == 2
    assert text.index("ValueError: first") < text.index("ValueError: Würfel 🎲 \\udcff")


def test_a_run_without_warnings_writes_nothing(home):
    with recording():
        logging.getLogger("test").info("all is well")
    assert (log_path(), home.exists()) == (None, False)


def test_the_oldest_text_gives_way_at_the_limit(home):
    logged("oldest")
    for _ in range(80):
        logged("x" * LIMIT)
    logged("newest")
    logs = sorted(home.iterdir())
    assert [log.name for log in logs] == ["errors.log", "errors.log.1"]
    assert logs[1].stat().st_size > LIMIT // 2
    for log in logs:
        assert log.stat().st_size <= LIMIT
        assert "oldest" not in log.read_text(encoding="utf-8")
    assert log_text().endswith("ValueError: newest\n")


def test_nowhere_to_write_is_no_further_error(home, capsys):
    home.write_text("a file where the folder should be")
    assert logged("lost") is None
    echo = capsys.readouterr().err
    assert echo.count("Traceback") == 1
    assert echo.endswith("ValueError: lost\n")


def test_no_stderr_is_needed(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stderr", None)
    logged("unseen")
    assert ("unseen" in log_text(), capsys.readouterr().out) == (True, "")


def test_threads_finalizers_and_warnings_are_logged():
    class Fragile:
        def __del__(self):
            raise KeyError("in a finalizer")

    with warnings.catch_warnings(action="always"), recording():
        thread = threading.Thread(target=lambda: 1 / 0, name="advisor")
        thread.start()
        thread.join()
        Fragile()
        warnings.warn("take care", stacklevel=1)
    for expected in ("thread advisor", "ZeroDivisionError", "in a finalizer", "take care"):
        assert expected in log_text()


def test_qt_warnings_are_logged_and_its_debugging_is_only_shown(capsys):
    with recording():
        qWarning("odd")
        qCritical("bad")
        qDebug("chatter")
    assert "WARNING qt: odd" in log_text()
    assert "ERROR qt: bad" in log_text()
    assert "chatter" not in log_text()
    assert capsys.readouterr().err.startswith("odd\nbad\n")


def test_everything_is_undone_on_leaving():
    def hooks():
        return (
            threading.excepthook,
            sys.unraisablehook,
            warnings.showwarning,
            *logging.root.handlers,
        )

    heard, before = [], hooks()
    previous = qInstallMessageHandler(lambda kind, context, text: heard.append(text))
    with pytest.raises(KeyError), recording():
        raise KeyError
    qWarning("later")
    qInstallMessageHandler(previous)
    assert (hooks(), heard, log_path()) == (before, ["later"], None)
