"""What is practised, and at which level."""

from PySide6.QtWidgets import QWidget

from yatzy.advice.mistakes import Topic, topics_under
from yatzy.model.practice.practice import Practice
from yatzy.ui.text import practice as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import STRETCH, row


class TopicBar(QWidget):
    """A drop-down of the topics that can be drilled, and the player's level."""

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice
        topics = [(topic, words.topic_name(topic)) for topic in topics_under(practice.rules)]
        self._topic = Choice[Topic | None](
            tr("What to practise"),
            [(None, tr("A bit of everything")), *topics],
            "quiet",
            "practiceKind",
        )
        self._topic.activated.connect(lambda: practice.drill(self._topic.value))
        self._level = Label(look="soft", name="level", wrap=False)
        self.setLayout(row(self._topic, STRETCH, self._level, gap=8))
        practice.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._topic.choose(self._practice.topic)
        self._level.setText(words.level(self._practice.progress))
