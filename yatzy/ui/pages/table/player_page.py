"""One player's page: wins, best game, rivals and trophies, and below them one sheet's figures."""

from functools import partial

from PySide6.QtCore import Signal

from yatzy.game.face import Face
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.storage.statistics import HeadToHead, Participant
from yatzy.ui import theme
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.table.figures import FiguresView, player_name
from yatzy.ui.pages.table.rename import RenameDialog
from yatzy.ui.pages.table.rival_ladder import RivalLadder
from yatzy.ui.pages.table.trophy_case import TrophyCase
from yatzy.ui.pages.table.view import CardsView
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, number, tr
from yatzy.ui.widgets.controls import Button, Choice
from yatzy.ui.widgets.face_buttons import FaceButton
from yatzy.ui.widgets.face_dialog import FaceDialog
from yatzy.ui.widgets.labels import ElidedLabel, Label
from yatzy.ui.widgets.layouts import (
    STRETCH,
    Bar,
    Card,
    Part,
    Slot,
    column,
    keep_scrolled,
    row,
    scrolled_share,
    section,
)
from yatzy.ui.widgets.player_badge import PlayerBadge

_MOST_RIVALS = 5


class PlayerPage(Page):
    """Opens on one person. Its sidebar leads to everybody else, and to the computers."""

    open_wanted = Signal(str)  # a match's id
    learning_wanted = Signal(str, object)  # the name and the rules

    def __init__(self, context: AppContext, id: str) -> None:
        super().__init__()
        self._context, self._library, self._id = context, context.library, id
        self._statistics = context.library.statistics
        self._choice: Choice[str] = Choice(tr("Player"), name="player")
        self._rules: Choice[RuleSet] = Choice(tr("Rules"), name="playerRules")
        self._choice.activated.connect(self._show_player)
        self._rules.activated.connect(self._show_figures)
        context.library.players_changed.connect(self._follow_players)
        self._top, self._figures = Slot(), Slot()
        by_sheet = Bar(Label(tr("Sheet by sheet"), "title"), self._rules)
        self._view = CardsView(tr("Player"), self._top, by_sheet, self._figures)
        self.lay_out(self.titled_sidebar(tr("Players"), self._choice, STRETCH), self._view)

    def link_text(self) -> str:
        return tr("Players")

    def arrive(self) -> None:
        share, roster = scrolled_share(self._view), self._library.reread_roster()
        self._players = {player.id: player for player in self._statistics.players()}
        self._choice.offer((id, player_name(player)) for id, player in self._players.items())
        self._choice.choose(roster[self._id].id if self._id in roster else self._id)  # if merged
        self._show_player()
        keep_scrolled(self._view, share)
        self._view.setFocus()

    def _follow_players(self) -> None:
        if self.isVisible():
            self.arrive()

    def _show_player(self) -> None:
        if not self._players:  # their games were deleted meanwhile
            self._top.fill(Card(Label(tr("No game has been finished yet."), "soft")))
            self._rules.offer([])
        else:
            self._id = self._choice.value
            self._top.fill(*self._cards(self._players[self._id]))
            self._rules.offer(names.rules_titles(self._statistics.rule_sets(self._id)))
        self._show_figures()

    def _show_figures(self) -> None:
        if not self._rules.count():
            self._figures.fill()
            return
        player, rules = self._players[self._id], self._rules.value
        learn = partial(self.learning_wanted.emit, player.name, rules)
        name = tr("Am I getting better?")
        link = [] if player.level else [row(Button(name, learn, "link", "learnPage"), STRETCH)]
        self._figures.fill(*link, FiguresView(self._context, player, rules))

    def _cards(self, player: Participant) -> list[Card]:
        cards = [Card(self._heading(player), self._feats(player))]
        duels = [d for d in self._statistics.head_to_head(player.id) if not d.opponent.level]
        if rivals := [self._rival(duel) for duel in duels[:_MOST_RIVALS]]:
            cards.append(section(tr("Rivals at the table"), *rivals))
        if not player.level:
            cards += [
                RivalLadder(self._context, player.id),
                case := TrophyCase(self._context, player.id),
            ]
            case.game_wanted.connect(self.open_wanted)
        return cards

    def _heading(self, player: Participant) -> Part:
        face, side = self._face(player), theme.em(3.4)
        name = ElidedLabel(player_name(player), "title")
        if player.level:
            heading = row(PlayerBadge(face, side), name)
        else:
            choose = partial(self._open_dialog, FaceDialog, player.name)
            rename = partial(self._open_dialog, RenameDialog, player.id)
            link = Button(tr("Rename or merge…"), rename, "link", "renamePlayer")
            badge = FaceButton(face, tr("Portrait and colour"), choose, "face", side)
            heading = row(badge, Bar(name, link))
        heading.setStretch(1, 1)
        return heading

    def _feats(self, player: Participant) -> Part:
        played = labelled(tr("Games"), number(player.games))
        wins = _tile(tr("Wins"), self._statistics.wins(player.id), Label(played, "soft"))
        if (best := self._statistics.best_game(player.id)) is None:
            return wins
        when = Label(f"{names.rules_title(best.rules)} · {names.day_of(best.played)}", "soft")
        show = partial(self.open_wanted.emit, best.id)
        link = row(Button(tr("Show the sheet"), show, "link", "bestGame"), STRETCH)
        feats = row(wins, _tile(tr("Best game"), best.total, when, link))
        feats.setStretch(0, 1)
        feats.setStretch(1, 2)
        return feats

    def _rival(self, duel: HeadToHead) -> Part:
        record = tr("{wins} won, {draws} drawn, {losses} lost").format(
            wins=number(duel.wins), draws=number(duel.draws), losses=number(duel.losses)
        )
        who = column(ElidedLabel(duel.opponent.name, "strong"), Label(record, "small"), gap=0)
        score = Label(f"{number(duel.wins)} : {number(duel.losses)}", "title", wrap=False)
        line = row(PlayerBadge(self._face(duel.opponent), theme.em(2.4)), who, score)
        line.setStretch(1, 1)
        return line

    def _face(self, player: Participant) -> Face:
        return self._library.roster.faces([player.name], [player.level])[0]

    def _open_dialog(self, kind: type[FaceDialog | RenameDialog], whose: str) -> None:
        kind(self, self._library, whose).open()


def _tile(title: str, value: int, *details: Part) -> Part:
    figure = Label(number(value), "title", wrap=False)
    theme.set_type(figure, theme.em(2.4), bold=True)
    return column(Label(title, "small"), figure, *details, STRETCH, gap=0)
