"""What the computers add to a result: a last word, and the offer of the next rival."""

from yatzy.game.reactions import Reactions
from yatzy.model.app_context import AppContext
from yatzy.model.play.ladder import next_seats
from yatzy.ui import theme
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.text.levels import level_line
from yatzy.ui.text.names import level_name
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import tooltip
from yatzy.ui.widgets.layouts import STRETCH, Part, in_the_middle, row
from yatzy.ui.widgets.reaction_bubble import ReactionBubble


def last_word(context: AppContext) -> list[Part]:
    """The room for a reaction to the game's last move, if there is one."""
    if not Reactions().to_last_move(context.game.match):
        return []
    bubble = ReactionBubble(context.game, context.library.faces_of, context.settings)
    bubble.setFixedHeight(theme.em(2.8))
    return [in_the_middle(bubble, 20)]


def next_offer(context: AppContext) -> list[Part]:
    """A quiet button, if a rival has been beaten who is not the last, and no series goes on."""
    match, series = context.game.match, context.series.standing
    if not (seats := next_seats(match)) or (series and series.plan and not series.is_over):
        return []
    rival = next(seat for seat in seats if seat.name not in match.game.players)
    assert rival.level
    button = Button(
        tr("Next: play {name}").format(name=rival.name),
        lambda: context.setup.start_with(seats, rules=match.game.rules),
        "link",
        "nextRival",
    )
    about = labelled(level_name(rival.level), level_line(rival.level))
    button.setToolTip(tooltip(about))
    button.setAccessibleDescription(about)
    return [row(STRETCH, button, STRETCH)]
