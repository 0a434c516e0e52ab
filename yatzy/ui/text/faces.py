"""What the portraits and colours are called, for those who cannot see them."""

from yatzy.ui.text.language import tr


def portrait_name(portrait: str) -> str:
    return {
        "cat": tr("Cat"),
        "bear": tr("Bear"),
        "owl": tr("Owl"),
        "frog": tr("Frog"),
        "fox": tr("Fox"),
        "rabbit": tr("Rabbit"),
        "panda": tr("Panda"),
        "lion": tr("Lion"),
        "penguin": tr("Penguin"),
        "pig": tr("Pig"),
        "dog": tr("Dog"),
        "mouse": tr("Mouse", "the animal"),
        "elephant": tr("Elephant"),
        "monkey": tr("Monkey"),
        "chick": tr("Chick"),
        "whale": tr("Whale"),
    }[portrait]


def colour_name(colour: int) -> str:
    return (
        *(tr("Plum"), tr("Blue"), tr("Orange"), tr("Teal")),
        *(tr("Red"), tr("Olive"), tr("Violet"), tr("Brown")),
    )[colour]
