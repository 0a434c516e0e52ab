"""How each level of the computer plays, in a line."""

from yatzy.ui.text.language import tr


def level_line(level: str) -> str:
    return {
        "easy": tr("Grabs points now and follows its whims"),
        "medium": tr("Holds the right dice, but plans little ahead"),
        "expert": tr("Always plays for the most points"),
        "champion": tr("Plays to win, and takes risks when behind"),
    }[level]
