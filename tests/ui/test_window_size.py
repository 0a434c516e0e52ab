import pytest
from PySide6.QtCore import QSize

from yatzy.ui.main_window import opening_size


@pytest.mark.parametrize(
    ("screen", "text_size", "window"),
    [
        ((1920, 1080), 100, (1344, 900)),
        ((1920, 1080), 150, (1680, 1040)),
        ((1366, 768), 100, (1000, 700)),
        ((1366, 768), 200, (1366, 728)),
        ((3440, 1440), 100, (1800, 1200)),
        ((1080, 1920), 100, (1000, 1600)),
        ((800, 600), 100, (800, 560)),
    ],
)
def test_the_first_size_suits_the_screen_and_the_text(screen, text_size, window):
    assert opening_size(QSize(*screen), text_size).toTuple() == window


def test_large_text_opens_a_larger_window(launch):
    first = launch()
    first.settings.text_size = 125
    first.quit()
    assert launch().window.size() == QSize(1125, 728)


def test_a_remembered_size_wins(launch):
    first = launch()
    first.window.resize(900, 640)
    first.window.close()
    first.quit()
    assert launch().window.size() == QSize(900, 640)
