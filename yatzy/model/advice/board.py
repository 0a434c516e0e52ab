"""The analysis board: a position to set up, its moves ranked, and play from there."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Enter, Game, Hold, Match, Position, Throw
from yatzy.game.dice import fresh_seed
from yatzy.game.setting_up import Facts, Impossible
from yatzy.game.typed_dice import BadDice
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.board_game import BoardGame
from yatzy.model.play.game_model import Suggestion
from yatzy.rules import Dice

if TYPE_CHECKING:
    from yatzy.strategy import Comparison, Decision, Option, Verdict

Cells = frozenset[tuple[int, str]]  # seats and rows


class Played(NamedTuple):
    """A move, and the position that it was made in."""

    decision: "Decision"
    position: Position


class _State(NamedTuple):
    match: Match
    facts: Facts
    ticked: Cells = frozenset()  # the fields whose entries are made up
    fault: Impossible | BadDice | None = None
    played: Played | None = None  # the move that led here


class Board(QObject):
    """While it is set up, a pick on the sheet ticks a field. Otherwise it tries that move.

    It stores nothing, and outlives the pages that show it. It takes one column: of a position
    with several, only the rules are kept.
    """

    changed = Signal()

    def __init__(
        self,
        advisor: AdvisorService,
        position: Position,
        players: tuple[str, ...],
        set_up: bool = False,
    ) -> None:
        """The board opens in set-up mode if `set_up` is true or the position has no dice."""
        super().__init__()
        self._advisor = advisor
        self.lacks_columns = position.rules.has_columns
        if self.lacks_columns:
            position, players = Facts.blank(position.rules.one_column).position(), players[:1]
        self.most_seats = max(2, len(players))
        self.model = BoardGame(self)
        self.model.takes_ticks = set_up or not position.dice
        self.verdict: Verdict | None = None  # None until it is there, and without dice
        self.comparison: Comparison | None = None  # of the tried move, likewise
        self._tried: str | Dice | None = None  # a field, or the faces kept
        self._earlier: list[tuple[_State, bool]] = []  # with whether it was being set up
        self.model.picked.connect(self._pick)
        self.model.held.connect(self._try_held)
        self.model.answered.connect(self._play)
        self._show(_State(Match.new(Game.at(position.released(), players)), Facts.of(position)))

    @property
    def position(self) -> Position:
        """The position with no die held. With a `fault`, the part that can be shown."""
        return self._state.match.game.position.released()

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.match.game.players

    @property
    def facts(self) -> Facts:
        return self._state.facts

    @property
    def fault(self) -> Impossible | BadDice | None:
        return self._state.fault

    @property
    def played(self) -> Played | None:
        return self._state.played

    @property
    def is_being_set_up(self) -> bool:
        return self.model.takes_ticks

    @property
    def is_waiting(self) -> bool:
        """Whether a verdict is due and has not come."""
        return bool(self.position.dice) and not (self.fault or self.verdict)

    @property
    def tried(self) -> "Decision | None":
        return self._decision(self._tried)

    @property
    def can_go_back(self) -> bool:
        return bool(self._earlier)

    def is_guessed(self, seat: int, fact: str) -> bool:
        """Whether a sheet's "upper_sum" or "total" was not given, and rests on ticked fields."""
        rules = self.facts.rules
        fields = rules.upper_fields if fact == "upper_sum" else rules.fields
        rests_on_ticks = any((seat, field) in self._state.ticked for field in fields)
        return rests_on_ticks and getattr(self.facts.sheets[seat], fact) is None

    def resume(self) -> None:
        """Ask for whatever is missing. Leaving a page withdraws the open questions."""
        position, tried = self.position, self.tried
        ask = partial(self._advisor.ask, self, position.rules)
        if self.is_waiting:
            ask(lambda a: a.hint(position), self._take_verdict)
        elif tried and not self.comparison:
            ask(lambda a: a.compare(position, tried.made), self._take_comparison)
        elif self.verdict:
            self._advisor.withdraw(self)
        else:
            ask(lambda a: a.prepare(), lambda _: None)

    def set_up(self, is_on: bool) -> None:
        """Switch set-up mode. It stays on while the position is impossible."""
        self.model.takes_ticks = is_on or bool(self.fault)
        if is_on:
            self._tried = self.comparison = None
            self._release_dice()
        self._point_out_best()
        self._announce()

    def give_dice(self, typed: str) -> None:
        self._take_facts(replace(self.facts, dice=typed))

    def add_die(self, face: int) -> None:
        self._take_facts(self.facts.with_die(face))

    def give_throw(self, number: int) -> None:
        self._take_facts(replace(self.facts, throw=number))

    def give(self, seat: int, **facts: Any) -> None:
        """Set any of a sheet's `upper_sum`, `total`, `saved` and `has_yatzy`."""
        self._take_facts(self.facts.with_sheet(seat, replace(self.facts.sheets[seat], **facts)))

    def add_rival(self, name: str) -> None:
        self._take_facts(self.facts.with_rival(), (*self.players, name))

    def remove_rivals(self) -> None:
        self._remember()
        self._take_facts(self.facts.alone(), (self.players[self.facts.current],))

    def clear(self) -> None:
        self._remember()
        self._take_facts(Facts.blank(self.facts.rules), self.players[:1])

    def try_move(self, option: "Option") -> None:
        """Try one of the verdict's moves, and hold the dice that it keeps."""
        if not self._decision(_key(option)):
            return  # of a ranking that is about to be replaced
        if option.field:
            self._try_field(option.field)
        else:
            self.model.play(Hold(option.positions(self.model.game)))

    def play_on(self) -> None:
        """Make the tried move, or else the best."""
        if not self.verdict:
            return
        option = (self.tried or self.verdict.moves[0]).made
        self.try_move(option)
        self._play(Enter(option.field) if option.field else self.model.match.next_throw())

    def go_back(self) -> None:
        """Undo the last move or clearing. A throw from there brings new dice."""
        if self._earlier:
            state, self.model.takes_ticks = self._earlier.pop()
            self._show(state._replace(match=replace(state.match, seed=fresh_seed())))

    def _pick(self, seat: int, field: str) -> None:
        if self.is_being_set_up:
            self._take_facts(self.facts.with_sheet(seat, self.facts.sheets[seat].toggled(field)))
        elif field == self._tried:
            self._play(Enter(field))
        else:
            self._try_field(field)

    def _try_field(self, field: str) -> None:
        self._release_dice()
        self._try(field)

    def _release_dice(self) -> None:
        self.model.open(self._state.match)

    def _try_held(self) -> None:
        self._try(self.model.game.position.kept)

    def _try(self, move: str | Dice) -> None:
        self._tried, self.comparison = move, None
        self.set_up(False)

    def _play(self, move: Throw | Enter) -> None:
        if self.fault:  # the key throws even while its button is greyed out
            return
        before = self.model.game.position
        decision = self._decision(move.field if isinstance(move, Enter) else before.kept)
        match, ticked = self.model.match.play(move), self._state.ticked
        if match.game.held and match.game.can_hold:
            match = match.play(Hold(frozenset()))  # or it would look like a move being tried
        self._remember()
        self.model.takes_ticks = False
        played = Played(decision, before) if decision else None
        self._show(_State(match, self.facts.played_to(match.game.position), ticked, played=played))

    def _remember(self) -> None:
        self._earlier.append((self._state, self.is_being_set_up))

    def _take_facts(self, facts: Facts, players: tuple[str, ...] = ()) -> None:
        fault = None
        try:
            position = facts.position()
        except (Impossible, BadDice) as error:
            position, fault = facts.sketch(), error
        ticked = frozenset(
            (seat, field)
            for seat, sheet in enumerate(position.sheets)
            for field in facts.sheets[seat].ticked_on(sheet)
        )
        self.model.takes_ticks = True
        match = Match.new(Game.at(position, players or self.players))
        self._show(_State(match, facts, ticked, fault))

    def _show(self, state: _State) -> None:
        self._state = state
        self.verdict = self.comparison = self._tried = None
        self.model.is_possible, self.model.made_up = not state.fault, _made_up(state)
        self.model.open(state.match)
        self._announce()

    def _decision(self, move: str | Dice | None) -> "Decision | None":
        moves = self.verdict.moves if self.verdict else ()
        return next((each for each in moves if _key(each.made) == move), None)

    def _take_verdict(self, verdict: "Verdict") -> None:
        self.verdict = verdict
        self._point_out_best()
        self._announce()

    def _take_comparison(self, comparison: "Comparison") -> None:
        self.comparison = comparison
        self._announce()

    def _point_out_best(self) -> None:
        verdict, game = self.verdict, self.model.game
        self.model.suggest(Suggestion.of(verdict.best, game) if verdict else Suggestion())

    def _announce(self) -> None:
        self.resume()
        self.changed.emit()


def _key(option: "Option") -> str | Dice:
    return option.field or option.keep or ()


def _made_up(state: _State) -> Cells:
    """The cells that show no points: ticked fields, and sums that are unknown or impossible."""
    rules, cells, fault = state.facts.rules, set(state.ticked), state.fault
    for seat, field in state.ticked:
        if field in rules.lower_fields or not rules.has_bonus:
            cells |= {(seat, "lower_sum"), (seat, "yatzy_bonus")}
            if len(state.facts.sheets) == 1:
                cells.add((seat, "total"))
    if isinstance(fault, Impossible) and fault.fault in ("upper_sum", "total"):
        cells |= {(fault.seat, row) for row in ("upper_sum", "bonus", "total")}
    return frozenset(cells)
