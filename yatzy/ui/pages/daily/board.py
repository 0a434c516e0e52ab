"""The calendar of the games of the day, and the household's results on the day chosen in it."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QWidget

from yatzy.game.names import name_key
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet, ruleset
from yatzy.storage.daily import Attempt
from yatzy.ui.pages.daily.calendar import PlayedCalendar
from yatzy.ui.pages.daily.result import CopyButton
from yatzy.ui.pages.daily.turns import StillToPlay
from yatzy.ui.text import daily, names
from yatzy.ui.text.language import number, percent, tr
from yatzy.ui.widgets.controls import RapidButton
from yatzy.ui.widgets.labels import ElidedLabel, Label
from yatzy.ui.widgets.layouts import STRETCH, Card, Part, Slot, column, row, section
from yatzy.ui.widgets.listing import Listing


class DailyBoard(QWidget):
    """One player's streak and calendar, and everybody's results on the selected day."""

    def __init__(self, context: AppContext, name: str, day: date | None) -> None:
        """It opens on `day`, or else on today."""
        super().__init__()
        self._context = context
        self._daily, self._library, self._name = context.daily, context.library, name
        self._calendar = calendar = PlayedCalendar()
        if day:
            calendar.setSelectedDate(QDate(day.year, day.month, day.day))
        calendar.show_played(
            self._daily.days_played(name), self._daily.days_played(name, late=True)
        )
        self._month = Label(look="strong", name="month", wrap=False)
        self._month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        earlier = RapidButton("‹", calendar.showPreviousMonth, "link", "previousMonth")
        later = RapidButton("›", calendar.showNextMonth, "link", "nextMonth")
        earlier.setAccessibleName(tr("Previous month"))
        later.setAccessibleName(tr("Next month"))
        streak = daily.streak_line(self._daily.streak(name))
        heading = ElidedLabel(" · ".join(filter(None, [name, streak])), "heading")
        months = row(earlier, STRETCH, self._month, STRETCH, later)
        self._results, self._turns = Slot(), Slot()
        self.setLayout(column(self._results, self._turns, Card(heading, months, calendar, gap=4)))

        calendar.currentPageChanged.connect(self._name_month)
        calendar.selectionChanged.connect(self._open_day)
        self._daily.changed.connect(self._show_results)
        self._name_month(calendar.yearShown(), calendar.monthShown())
        self._open_day()

    def _open_day(self) -> None:
        self._daily.work_out_day(self._calendar.day)
        self._offer_turns()
        self._show_results()

    def _name_month(self, year: int, month: int) -> None:
        self._month.setText(f"{QLocale().standaloneMonthName(month)} {year}")

    def _show_results(self) -> None:
        day = self._calendar.day
        note = tr("Everybody gets the same dice on the same day, and the first attempt counts.")
        parts = [p for each in self._daily.results(day).items() for p in self._ranking(*each)]
        nobody = [Label(tr("Nobody has played this day's game."))]
        self._results.fill(section(names.game_of(day), *(parts or nobody), Label(note, "small")))

    def _offer_turns(self) -> None:
        """Under the rules that the others have played, so that the results can be compared."""
        day, setup = self._calendar.day, self._context.setup
        rules = next(iter(self._daily.results(day)), ruleset(setup.rules_id))
        waiting = self._daily.still_to_play(day, rules, self._name, setup.daily_player)
        self._turns.setHidden(not waiting)
        self._turns.fill(Card(StillToPlay(self._context, waiting, day, rules, on_felt=False)))

    def _ranking(self, rules: RuleSet, attempts: list[Attempt]) -> list[Part]:
        target = self._daily.target(self._calendar.day, rules)
        rows = [self._row(attempt) for attempt in attempts]
        if target is not None:
            place = sum((attempt.total or 0) >= target for attempt in attempts)
            rows.insert(place, (names.computer("expert"), number(target), percent(1), "0"))
        heads = (names.rules_name(rules), tr("Points"), tr("Best moves"), tr("Given away"))
        parts: list[Part] = [Listing(heads, rows)]
        for attempt in attempts:
            is_own = name_key(attempt.name) == name_key(self._name) and attempt.total is not None
            if is_own and (match := self._library.load(attempt.id)):
                parts.append(row(STRETCH, CopyButton(self._daily, match)))
        return parts

    def _row(self, attempt: Attempt) -> tuple[str, str, str, str]:
        marks = names.marks_of(attempt.summary) if attempt.summary else []
        whose = " · ".join([attempt.name, *marks])
        total = "–" if attempt.total is None else number(attempt.total)
        if grade := self._daily.grade(attempt.id):
            return (
                whose,
                total,
                percent(grade.best_moves / max(1, grade.moves)),
                number(grade.given_away),
            )
        return whose, total, "–", "–"
