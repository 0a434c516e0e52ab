"""The card that answers "Am I getting better?"."""

from yatzy.game.face import Face, rival_face
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.practice.learner import Learner
from yatzy.ui import theme
from yatzy.ui.text import learning, names
from yatzy.ui.text.language import number, tr
from yatzy.ui.text.levels import rival_title
from yatzy.ui.widgets.charts import LineChart
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import Card, Part, Slot, column, row
from yatzy.ui.widgets.player_badge import PlayerBadge
from yatzy.ui.widgets.progress import SolveBar, progress_bar

_CHARTED = 3  # games, from which a line shows anything


class AnswerCard(Card):
    """The answer, the points given away a game, the rival who gives away as many, and a chart."""

    def __init__(self, advisor: AdvisorService, learner: Learner) -> None:
        self.headline, self.text = Label(look="title", name="learnAnswer"), Label(name="learnTrend")
        self._bar, self._figures = (
            progress_bar(tr("Reviewing the games…"), "reviewProgress"),
            Slot(),
        )
        words = column(Label(tr("Am I getting better?"), "soft"), self.headline, self.text, gap=2)
        super().__init__(words, self._bar, self._figures, gap=8)
        words.addWidget(SolveBar(advisor, self))
        self._learner = learner
        learner.reviews.progressed.connect(self._show_progress)

    def refresh(self, face: Face) -> None:
        learner = self._learner
        headline, text = learning.answer(learner)
        self.headline.setText(headline)
        self.text.say(text)
        self._bar.setValue(0)
        self._bar.setVisible(learner.is_reviewing)
        parts = [] if learner.is_reviewing else self._parts(face)
        self._figures.fill(*parts)
        self._figures.setVisible(bool(parts))

    def _parts(self, face: Face) -> list[Part]:
        games, found, level = self._learner.games, self._learner.improvement, self._learner.level
        if not (found and level):
            return []
        title = tr("Points given away per game")
        points = _tile(title, Label(number(found.lately), "title", "givenAway", wrap=False))
        rival = _tile(tr("You play like"), Label(rival_title(level), "title", "playsLike"))
        like = row(PlayerBadge(rival_face(level), theme.em(3)), rival, gap=8)
        like.setStretch(1, 1)
        figures = row(points, like)
        figures.setStretch(0, 2)
        figures.setStretch(1, 3)
        parts: list[Part] = [figures]
        if len(games) >= _CHARTED:
            dates = names.day_of(games[0].played), names.day_of(games[-1].played)
            chart = LineChart(title, [game.given_away or 0 for game in games], face.colour, dates)
            chart.setFixedHeight(theme.em(7.5))
            parts.append(chart)
        return [*parts, Label(learning.basis(len(games)), "small")]

    def _show_progress(self, share: float) -> None:
        self._bar.setValue(round(share * 100))


def _tile(title: str, figure: Label) -> Part:
    return column(Label(title, "small"), figure, gap=0)
