import tempfile

import pytest

import yatzy
from yatzy.desktop import error_log


def raised(message):
    try:
        raise ValueError(message)
    except ValueError as error:
        return error


@pytest.fixture
def blocked_home(home):
    home.write_text("a file where the folder should be")
    error_log._temporary_log.cache_clear()
    yield
    error_log._temporary_log.cache_clear()


def test_errors_are_appended_with_their_tracebacks(home):
    error_log.log_error(raised("first"))
    log = error_log.log_error(raised("Würfel 🎲 \udcff"))
    assert log == home / "error_log.log"
    text = log.read_text(encoding="utf-8")
    assert text.count(f"Yatzy {yatzy.__version__}") == 2
    assert text.count("in raised") == 2
    assert text.index("ValueError: first") < text.index("ValueError: Würfel 🎲 \\udcff")


def test_the_oldest_text_gives_way_at_the_limit():
    error_log.log_error(raised("oldest"))
    error_log.log_error(raised("🎲" * error_log.LIMIT))
    log = error_log.log_error(raised("newest"))
    assert error_log.LIMIT - 4 < log.stat().st_size <= error_log.LIMIT
    text = log.read_text(encoding="utf-8")
    assert "oldest" not in text
    assert text.endswith("ValueError: newest\n")


def test_one_temporary_log_stands_in_for_the_data_folder(blocked_home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    log = error_log.log_error(raised("first"))
    assert error_log.log_error(raised("second")) == log
    assert log.parent.parent == tmp_path
    assert log.read_text(encoding="utf-8").count("ValueError: ") == 2


def test_nowhere_to_write_is_no_further_error(blocked_home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    assert error_log.log_error(raised("lost")) is None
