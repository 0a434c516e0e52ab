import sys

import pytest

from yatzy import cli
from yatzy.desktop import console


@pytest.mark.parametrize(
    ("argument", "words"), [("--help", "A dice game"), ("--nonsense", "unrecognized arguments")]
)
def test_a_program_without_streams_still_answers(argument, words, monkeypatch):
    shown = []
    monkeypatch.setattr(console, "show", shown.append)  # a message box would wait for a click
    with monkeypatch.context() as windowed:
        windowed.setattr(sys, "stdout", None)
        windowed.setattr(sys, "stderr", None)
        with pytest.raises(SystemExit):
            cli.main([argument])
        assert (sys.stdout, sys.stderr) == (None, None)
    (text,) = shown
    assert words in text
