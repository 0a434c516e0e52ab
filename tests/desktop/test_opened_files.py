from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QFileOpenEvent

import yatzy
from tests.playing import new_game
from tests.window import opened
from yatzy.ui.app import OpenedFiles


def test_a_file_from_macos_opens_whether_it_comes_before_the_window_or_after(qapp, qtbot, tmp_path):
    def hand_over(name):
        file = tmp_path / f"{name}.yatzy"
        yatzy.write_record(yatzy.Match.new(new_game(players=(name,))), file)
        QCoreApplication.sendEvent(receiver, QFileOpenEvent(str(file)))

    receiver, files = QObject(), OpenedFiles(qapp)
    receiver.installEventFilter(files)
    hand_over("Early")
    with opened() as you:
        files.open_in(you.window)
        assert you.game.players == ("Early",)
        hand_over("Late")
        assert you.game.players == ("Late",)
