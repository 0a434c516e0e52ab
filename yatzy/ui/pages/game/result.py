"""What fills the window at the end of a game."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from yatzy.advice.accuracy import can_review
from yatzy.game.story import Story, ranking
from yatzy.model.app_context import AppContext
from yatzy.storage.statistics import TOP
from yatzy.ui import theme
from yatzy.ui.pages.daily.result import DailyResult
from yatzy.ui.pages.game.kind_words import KindWords
from yatzy.ui.pages.game.new_trophies import NewTrophies
from yatzy.ui.pages.game.podium import Podium, SoloChart
from yatzy.ui.pages.game.rival_strip import last_word, next_offer
from yatzy.ui.text import result as words
from yatzy.ui.text import series as series_words
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import FittedLabel, Label
from yatzy.ui.widgets.layouts import Part, Scroll, column, row
from yatzy.ui.widgets.player_badge import elided_name

_MOST_NEWS = 2  # sentences beside the headline, the kind words and the trophies


class ResultPanel(QWidget):
    """The winner, the story, the podium with a kind word for each, and the ways to go on."""

    rematch_wanted = Signal()
    review_wanted = Signal()
    daily_wanted = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        match, game, statistics = context.game.match, context.game.game, context.library.statistics
        faces, story = context.library.faces_of(match), Story(game)
        achievements = statistics.achievements(match)
        scores = statistics.high_scores(game.rules, TOP * words.TOP_SHARE + len(game.players))
        rivals = sum(score.id != match.id for score in scores)
        own = achievements.get(0) if len(game.players) == 1 else None
        series = context.series.standing
        final = series if series and series.ends_with(match.id) else None
        self.ends_series = final is not None
        self._picture: Podium | SoloChart
        # `cheered` are the seats that get confetti: people who have won, or beaten themselves.
        if len(game.players) == 1:
            past = (own.earlier_mean, own.earlier_best) if own else (None, None)
            self._picture, standing = SoloChart(game, faces[0], *past), [0]
            self.cheered = game.winners if own and own.personal_best else ()
        else:
            sums = [final.score(line) for line in final.seated] if final else None
            self._picture = Podium(game, faces, sums)
            standing = self._picture.seats
            self.cheered = tuple(seat for seat in self._picture.first if not match.levels[seat])

        facts, highlights = story.kind_words(), story.highlights()
        kind = {
            s: words.kind_word(match, facts[s], achievements.get(s), rivals) for s in ranking(game)
        }
        short = [
            elided_name(name, game.players, self.font(), theme.em(11)) for name in game.players
        ]
        self._headline = FittedLabel(theme.em(3), words.headline(game), name="result")
        self._kind_words = KindWords(kind, game.players, faces, standing)
        self._records = Label(
            words.records(match, achievements, short, rivals), "alarm", "highScore"
        )
        self._records.setAccessibleName(words.records(match, achievements, game.players, rivals))
        self._trophies = NewTrophies(context.library.trophies.new_in(match.id), game.players, faces)
        self._series = Label(name="seriesLead")
        if series and match.series and not final:
            self._series.setText(labelled(series_words.title(series), series_words.lead(series)))
            self._series.setAccessibleName(self._series.text())
        # The series and a record come first, then a rival's word. The story fills what is left.
        room = _MOST_NEWS - bool(final or self._series.text()) - bool(self._records.text())
        reaction = last_word(context) if room else []
        room -= len(reaction)
        self._story = Label(words.story(game, highlights, short, own, room), name="story")
        self._story.setAccessibleName(words.story(game, highlights, game.players, own, room))
        if final:
            self._headline.setText(series_words.headline(final))
            self._story.setText(series_words.epilogue(final))
            self._story.setAccessibleName(self._story.text())
        news = self._story, self._records, self._series
        said = (*news, *self._kind_words.labels, self._trophies)
        self.told = "\n".join(filter(None, (label.accessibleName() for label in said)))
        again = tr("Rematch") if len(game.players) > 1 else tr("Another game")
        if series and series.plan and not series.is_over:
            again = tr("Next game")
        self._rematch = Button(again, self.rematch_wanted.emit, "main", "rematch")
        self._review = Button(tr("Luck or skill?"), self.review_wanted.emit, name="review")
        self._buttons = row(self._rematch, self._review, gap=8)

        parts: list[Part] = [self._headline, *news, self._picture, self._kind_words, *reaction]
        if match.day:
            daily = DailyResult(context, self)
            daily.calendar_wanted.connect(self.daily_wanted)
            parts.append(daily)
        content = column(*parts, gap=6)
        content.setStretchFactor(self._picture, 1)
        self._scroll = Scroll(content, tr("Result"), "resultText")
        self._scroll.verticalScrollBar().rangeChanged.connect(self._offer_focus)
        self._offer_focus()
        self.setLayout(
            column(self._scroll, self._trophies, self._buttons, *next_offer(context), gap=8)
        )
        self._review.setHidden(not can_review(match.mode, game.rules))
        for label in (self._headline, *news):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.say(label.text())

    def raise_podium(self) -> None:
        self._picture.rise.play()

    def minimumSizeHint(self) -> QSize:
        """Its buttons stack where they must."""
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.window().height()
        size = max(theme.em(1.6), min(width / 11, height / 15))
        theme.set_type(self._headline, size, bold=True)
        self._headline.setFixedHeight(round(size * 1.45))
        small = max(theme.em(), size * 0.38)
        for widget in (self._story, self._records, self._series, self._review, self._rematch):
            theme.set_type(widget, small, widget in (self._records, self._rematch))
        self._kind_words.fit(width, small)
        self._trophies.fit(small)
        aside = max(0, round(width - small * 30) // 2)
        self._buttons.setContentsMargins(aside, 0, aside, 0)
        wide = self._rematch.sizeHint().width() + self._review.sizeHint().width() + 8 <= width
        direction = QBoxLayout.Direction
        self._buttons.setDirection(direction.LeftToRight if wide else direction.TopToBottom)

    def _offer_focus(self) -> None:
        """Tab stops at the text only while there is something to scroll."""
        scrolls, policy = self._scroll.verticalScrollBar().maximum(), Qt.FocusPolicy
        self._scroll.setFocusPolicy(policy.TabFocus if scrolls else policy.NoFocus)
