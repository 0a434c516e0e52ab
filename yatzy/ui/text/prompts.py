"""The line of plain guidance under the sheet, and what a screen reader hears of each move."""

from yatzy.game import Enter, Entry, Erase, Game, Hold, Match, Show, TakeBack, Throw, Write
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr


def prompt(match: Match, pending_scratch: str | None) -> str:
    game = match.game
    if pending_scratch:
        question = tr("Scratch {field} for 0 points? Click it again, or press Enter, to confirm.")
        return question.format(field=names.field_name(pending_scratch))
    before = last_entry(game) if not game.dice else _joker(game) if game.is_joker else ""
    return f"{before} {_next_step(match)}".strip()


def _next_step(match: Match) -> str:
    game = match.game
    name = game.players[game.current]
    if game.is_over:
        return tr("The game is over.")
    if level := match.computer_to_move:
        return tr("{name} is playing.").format(name=f"{name} ({names.level_name(level)})")
    if not game.dice and match.mode.has_real_dice:
        return tr("{name}: type your dice, or click a field to write points.").format(name=name)
    if not game.dice:
        return tr("{name}, throw the dice.").format(name=name)
    if game.must_scratch:
        return tr("Nothing fits. You must scratch a field.")
    if match.mode.has_real_dice:
        return tr("Pick a field for these dice. Right-click a field to write other points.")
    if not game.throws_left:
        return tr("No throw is left. Pick a field.")
    if not game.can_throw:
        return tr("All dice are held. Release one to throw again, or pick a field.")
    if game.throws_left == 1:
        return tr("One more throw, or pick a field.")
    return tr("Click the dice you want to hold and throw again, or pick a field.")


def _joker(game: Game) -> str:
    if game.earns_extra:
        text = tr("A further Yatzy earns {points} extra and is a joker for the fields shown.")
        return text.format(points=game.rules.extra_yatzy)
    return tr("Yatzy is scratched, so no extra points, but it is a joker for the fields shown.")


def last_entry(game: Game) -> str:
    return entry_made(game, game.last_entry) if game.last_entry else ""


def entry_made(game: Game, entry: Entry) -> str:
    text = (
        tr("{name} entered {points} in {field}.")
        if entry.points
        else tr("{name} scratched {field}.")
    )
    name, field = game.players[entry.seat], names.field_name(entry.field)
    return text.format(name=name, points=entry.points, field=field)


def outcome(game: Game) -> str:
    winners = [game.players[seat] for seat in game.winners]
    total = names.points(game.sheets[game.winners[0]].total)
    if len(game.players) == 1:
        return tr("{name} scored {points}.").format(name=winners[0], points=total)
    if len(winners) > 1:
        return tr("Draw! {names} each have {points}.").format(names=listed(winners), points=total)
    return tr("{name} wins with {points}!").format(name=winners[0], points=total)


def narration(match: Match) -> str:
    """The last move and what follows from it, for someone who cannot see the screen."""
    game = match.game
    match game.moves[-1] if game.moves else None:
        case Hold(positions):
            held = names.faces(game.dice[position] for position in sorted(positions))
            return tr("Holding {dice}.").format(dice=held) if held else tr("Holding nothing.")
        case Throw() | Show() if game.dice:
            player = game.players[game.current]
            told = f"{player}, {names.throw_count(game)}: {names.faces(game.dice)}."
        case TakeBack():
            told = tr("The entry was taken back. The dice show {dice}.")
            told = told.format(dice=names.faces(game.dice))
        case Erase():
            told = tr("The entry was erased.")
        case Enter() | Write() if game.last_entry:
            total = tr("Total: {points}.").format(points=game.sheets[game.last_entry.seat].total)
            after = outcome(game) if game.is_over else _next_step(match)
            return f"{last_entry(game)} {total} {after}"
        case _:
            told = ""
    return f"{told} {prompt(match, None)}".strip()
