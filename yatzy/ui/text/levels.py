"""The computer players' characters, and what they say."""

from yatzy.game.reactions import Occasion, Reaction
from yatzy.game.rivals import rival_name
from yatzy.ui.text.language import tr
from yatzy.ui.text.names import level_name


def level_line(level: str) -> str:
    return {
        "beginner": tr("Loves fives and sixes, and just can't wait"),
        "easy": tr("Grabs points now and follows its whims"),
        "casual": tr("Dreams of a Yatzy and forgets the rest"),
        "medium": tr("Holds the right dice, but plans little ahead"),
        "strong": tr("Trains hard and plans ahead, but not far enough"),
        "expert": tr("Always plays for the most points"),
        "champion": tr("Plays to win, and takes risks when behind"),
    }[level]


def rival_title(level: str) -> str:
    return f"{rival_name(level)} · {level_name(level)}"


def reaction_line(reaction: Reaction) -> str:
    """Each level has a line for each occasion, in the order of `Occasion`."""
    lines = {
        "beginner": (
            tr("Look, they're all the same!"),
            tr("Wow! How do you do that?"),
            tr("Wait for me!"),
            tr("That was fun! Again?"),
        ),
        "easy": (
            tr("Whee! I had a feeling!"),
            tr("Ooh, I want one too!"),
            tr("Oops, where did my lead go?"),
            tr("You won! Hooray for you!"),
        ),
        "casual": (
            tr("That's what I came for!"),
            tr("Hey, you're living my dream!"),
            tr("No rush. One Yatzy will do."),
            tr("Cool game. You earned it."),
        ),
        "medium": (
            tr("Patience pays off."),
            tr("Now that is fine work."),
            tr("Hm. Steady on, then."),
            tr("A fair win. Well done."),
        ),
        "strong": (
            tr("All that training!"),
            tr("What a mighty throw!"),
            tr("Time to roll up my sleeves."),
            tr("You were stronger. Respect!"),
        ),
        "expert": (
            tr("Unlikely, but welcome."),
            tr("Against all the odds!"),
            tr("I must check my sums."),
            tr("The numbers are clear. Bravo!"),
        ),
        "champion": (
            tr("A throw fit for a crown!"),
            tr("I bow to that throw."),
            tr("At last, a real challenge!"),
            tr("Today the crown is yours."),
        ),
    }[reaction.level]
    return dict(zip(Occasion, lines, strict=True))[reaction.occasion]
