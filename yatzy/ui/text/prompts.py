"""The line of plain guidance under the sheet, and what a screen reader hears of each move."""

from yatzy.game import (
    Enter,
    Erase,
    Game,
    Hold,
    Join,
    Leave,
    Match,
    Show,
    TakeBack,
    Throw,
    Write,
    feats,
)
from yatzy.game.moves import Reprice
from yatzy.model.play.moments import Kind, Moment
from yatzy.rules import RuleSet
from yatzy.rules.combinations import Anything, Face, Flush, Groups, LooseGroups, Run
from yatzy.ui.actions import key_label
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr


def prompt(match: Match, pending_scratch: str | None) -> str:
    game = match.game
    if pending_scratch:
        question = tr("Scratch {field} for 0 points? Click it again, or press Enter, to confirm.")
        return question.format(field=names.field_name(game.rules, pending_scratch))
    if change := _change_at_the_table(match):
        parts = [change]
    elif game.dice and not _has_just_scored(game):
        parts = [_cheer(game), _joker(game) if game.is_joker else ""]
    else:
        parts = [last_entry(game), _out_of_turn(game), _bonus(game), _saved_throws(game)]
    return _joined(*parts, _last_chance(game), _next_step(match))


def throw_question(game: Game) -> str:
    field = feats.at_stake(game)
    assert field, "the throw gives nothing up"
    text = tr("Give up your {points} in {field}? Press again to throw anyway.")
    return text.format(points=game.choices[field], field=names.field_name(game.rules, field))


def news(game: Game, tells_need: bool) -> str:
    """The part of the prompt that stays beside a hint or a word of the coach."""
    cheer = tr("Yatzy!") if feats.is_yatzy(game) else ""
    bonus = _bonus(game) if _has_just_scored(game) else ""
    return _joined(cheer, bonus, _last_chance(game) if tells_need else "")


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _change_at_the_table(match: Match) -> str:
    """The last move, if it is one that the sheet shows only faintly."""
    game = match.game
    match game.moves[-1] if game.moves else None:
        case TakeBack() if match.mode.has_real_dice:
            return _taken_back(game)
        case Leave(seat):
            return tr("{name} has left.").format(name=game.players[seat])
        case Join(name):
            return tr("{name} has joined.").format(name=name)
        case Erase():
            return tr("The entry was erased.")
        case Reprice(row):
            field = game.rules.field(row)
            text = tr("{field} now pays {points}.")
            return text.format(field=names.row_name(field), points=names.field_pays_in_full(field))
    return ""


def _taken_back(game: Game) -> str:
    """Which entry was taken back, since it is hard to find among many columns."""
    before = game.start.replay(game.moves[:-1])
    for name, was, now in zip(game.players, before.sheets, game.sheets, strict=False):
        for field, _ in was.entries.items() ^ now.entries.items():
            text = tr("Taken back: {field} for {name}.")
            return text.format(field=names.field_name(game.rules, field), name=name)
    return tr("The last step was taken back.")


def _cheer(game: Game) -> str:
    if feats.is_yatzy(game):
        return tr("Yatzy!")
    if field := feats.served(game):
        row = names.row_name(game.rules.field(field))
        return tr("{field} in a single throw!").format(field=row)
    return ""


def _bonus(game: Game) -> str:
    bonus = feats.bonus_just_earned(game)
    return tr("That earns the bonus of {points}!").format(points=bonus) if bonus else ""


def _has_just_scored(game: Game) -> bool:
    return bool(game.moves) and isinstance(game.moves[-1], Enter | Write)


def _out_of_turn(game: Game) -> str:
    """On the score pad, the entry may have gone into a neighbour's column by mistake."""
    entry, order = game.last_entry, game.playing
    if not (entry and _has_just_scored(game) and entry.replaced is None and entry.seat in order):
        return ""
    still_open = game.sheets[entry.seat].open_count
    catches_up = any(game.sheets[seat].open_count < still_open for seat in order)
    due_lead = 1 if order.index(entry.seat) < order.index(game.current) else 0
    is_ahead = game.sheet.open_count - still_open > due_lead
    return tr("That was out of turn.") if is_ahead and not catches_up else ""


def _saved_throws(game: Game) -> str:
    """The saved throws of who has just scored, which the dice bar no longer shows."""
    count = game.saved_throws[game.last_entry.seat] if game.last_entry and not game.is_over else 0
    return tr("That leaves %n saved throw(s).", "", count) if count else ""


def _last_chance(game: Game) -> str:
    needed = feats.needed_to_win(game)
    text = tr("{name} needs {points} to win.")
    return text.format(name=game.players[game.current], points=needed) if needed else ""


def sign(moment: Moment, game: Game) -> str:
    """The few words with which a moment is shown."""
    return {
        Kind.YATZY: tr("Yatzy for {name}!"),
        Kind.SERVED: tr("In one throw!"),
        Kind.BONUS: tr("Bonus +{points}!"),
        Kind.LAST_CHANCE: tr("{name} needs {points}"),
    }[moment.kind].format(name=game.players[moment.seat], points=moment.points)


def _next_step(match: Match) -> str:
    game = match.game
    name = game.players[game.current]
    if game.is_over:
        return tr("The game is over.")
    if level := match.computer_to_move:
        return tr("{name} is playing.").format(name=f"{name} ({names.level_name(level)})")
    if not game.dice and match.mode.has_real_dice:
        return tr("{name}: type your dice, or pick a field.").format(name=name)
    if not game.dice:
        return tr("{name}, throw the dice.").format(name=name)
    if game.must_scratch and match.mode.has_real_dice:
        return tr("Nothing fits. Throw again if you may, or scratch a field.")
    if game.must_scratch:
        return tr("Nothing fits. You must scratch a field.")
    if match.mode.has_real_dice:
        return tr("Pick a field for these dice. Right-click a field to write other points.")
    if field := feats.unbeatable(game):
        is_named = game.rules.is_yatzy(field) or field == feats.served(game)  # by the cheer
        take = tr("Take your {points} in {field}.")
        if is_named and not game.rules.has_columns:
            take = tr("Take your {points}.")
        return take.format(points=game.choices[field], field=names.field_name(game.rules, field))
    if not game.throws_left:
        return tr("No throw is left. Pick a field.")
    if not game.can_throw:
        return tr("All dice are held. Release one to throw again, or pick a field.")
    if game.next_throw_is_saved:
        text = tr("Pick a field, or use a saved throw (key {key}).")
        return text.format(key=key_label("spendSavedThrow"))
    if game.throws_made == game.rules.throws - 1:
        return tr("One more throw, or pick a field.")
    return tr("Click dice to hold them and throw the rest, or pick a field.")


def _joker(game: Game) -> str:
    if game.earns_extra:
        text = tr("A further Yatzy earns {points} extra and is a joker for the fields shown.")
        return text.format(points=game.rules.extra_yatzy)
    return tr("Yatzy is scratched, so no extra points, but it is a joker for the fields shown.")


def last_entry(game: Game) -> str:
    if (entry := game.last_entry) is None:
        return ""
    if entry.replaced not in (None, entry.points):
        text = tr("{field} for {name} changed from {old} to {points}.")
    elif entry.points:
        text = tr("{name} entered {points} in {field}.")
    else:
        text = tr("{name} scratched {field}.")
    name, field = game.players[entry.seat], names.field_name(game.rules, entry.field)
    return text.format(name=name, points=entry.points, field=field, old=entry.replaced)


def outcome(game: Game) -> str:
    winners = [game.players[seat] for seat in game.winners]
    total = names.points(game.sheets[game.winners[0]].total)
    if len(game.players) == 1:
        return tr("{name} scored {points}.").format(name=winners[0], points=total)
    if len(winners) > 1:
        return tr("Draw! {names} each have {points}.").format(names=listed(winners), points=total)
    return tr("{name} wins with {points}!").format(name=winners[0], points=total)


def field_help(rules: RuleSet, field_id: str) -> str:
    """What a field asks for, an example, and the most that it can pay."""
    field, most = rules.field(field_id), rules.highest_points(field_id)
    example = listed([names.faces(group) for group in rules.example(field_id)])
    match field.combination:
        case Face(face):
            asks = tr("Every {face} that you throw counts: three of them make {points}.")
            asks = asks.format(face=face, points=3 * face)
        case Groups((size,)):
            asks = tr("Throw {count} dice alike, such as {dice}.").format(count=size, dice=example)
        case Groups(sizes) | LooseGroups(sizes, False):
            asks = tr("Throw {counts} dice alike, such as {dice}.")
            asks = asks.format(counts=listed(list(map(str, sizes))), dice=example)
        case LooseGroups(sizes):
            asks = tr("Throw {counts} dice alike, all of one colour, such as {dice}.")
            asks = asks.format(counts=listed(list(map(str, sizes))), dice=example)
        case Flush():
            asks = tr("Throw all dice in one colour, such as {dice}.").format(dice=example)
        case Run(length, None):
            asks = tr("Throw {count} numbers in a row, such as {dice}.")
            asks = asks.format(count=length, dice=example)
        case Run():
            asks = tr("Throw the numbers {dice}.").format(dice=example)
        case Anything():
            asks = tr("Any dice will do, such as {dice}.").format(dice=example)
    if field.face:
        pays = tr("You can get up to {most} points.")
    elif field.counts is None:
        pays = tr("You get {most} points.")
    elif field.fixed and field.counts == "pips":
        pays = tr("You add up these dice and get {fixed} on top: up to {most} points.")
    elif field.fixed:
        pays = tr("You add up your dice and get {fixed} on top: up to {most} points.")
    elif field.counts == "sum":
        pays = tr("You add up all your dice: up to {most} points.")
    else:
        pays = tr("You add up these dice: up to {most} points.")
    return f"{asks}\n{pays.format(most=most, fixed=field.fixed)}"


def bonus_help(rules: RuleSet) -> str:
    text = tr("If the six fields above add up to {sum} or more, the bonus is {points} points.")
    return "\n".join(text.format(sum=at, points=points) for at, points in rules.bonus_steps)


def narration(match: Match) -> str:
    """The last move and what follows from it, for someone who cannot see the screen."""
    game = match.game
    match game.moves[-1] if game.moves else None:
        case Hold(positions):
            held = names.faces(game.dice[position] for position in sorted(positions))
            return tr("Holding {dice}.").format(dice=held) if held else tr("Holding nothing.")
        case Show() if game.dice:
            told = f"{game.players[game.current]}: {names.faces(game.dice)}."
        case Throw():
            player = game.players[game.current]
            told = f"{player}, {names.throw_count(game)}: {names.faces(game.dice)}."
        case Leave() if game.is_over:
            return _joined(prompt(match, None), outcome(game))
        case TakeBack() if not match.mode.has_real_dice:
            told = tr("The entry was taken back. The dice show {dice}.")
            told = told.format(dice=names.faces(game.dice))
        case Enter() | Write() if game.last_entry:
            total = tr("Total: {points}.").format(points=game.sheets[game.last_entry.seat].total)
            after = outcome(game) if game.is_over else _next_step(match)
            standing = _joined(total, _out_of_turn(game), _saved_throws(game))
            return _joined(last_entry(game), _bonus(game), standing, _last_chance(game), after)
        case _:
            told = ""
    return f"{told} {prompt(match, None)}".strip()
