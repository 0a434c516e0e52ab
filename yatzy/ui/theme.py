"""Colours, sizes and fonts, light and dark: felt, paper and one accent."""

import sys
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from yatzy.folders import resource

LEAST_TYPE = 14  # pixels
RADIUS = 14
GAP = 12
MARGIN = 20
# Elsewhere Qt reports the wish for high contrast, but passes on the ordinary palette.
_HAS_CONTRAST_THEMES = sys.platform == "win32"


class PlayerColour(NamedTuple):
    """One player's colour in one theme, in each shade that is used."""

    fill: str  # badges and the turn display
    on_fill: str
    ink: str  # type and lines on paper
    light: str  # type and rims on felt
    tint: str  # the column of the player to move
    tint_band: str  # its sums


class Colours(NamedTuple):
    """One theme: every colour by what it is used for."""

    felt: str
    felt_low: str
    felt_well: str
    well_edge: str
    on_felt: str
    on_felt_soft: str
    accent: str
    accent_hover: str
    accent_low: str
    on_accent: str
    desk: str
    paper: str
    band: str
    lit: str
    lit_band: str
    line: str
    edge: str
    ink: str
    soft: str
    green: str
    total: str
    selected: str
    on_selected: str
    marked: str
    alarm: str
    alarm_paper: str
    die: str
    die_held: str
    pip: str
    coloured_dice: tuple[tuple[str, str], ...]  # body and pips, where the rules colour the faces
    pictured_dice: tuple[tuple[str, str], ...]  # the same, for the sheet's quiet pictures
    players: tuple[PlayerColour, ...]

    @property
    def series(self) -> tuple[str, ...]:
        """Each player colour as a line in a chart."""
        return tuple(player.ink for player in self.players)


# Plum, blue, orange, teal, red, olive, violet and brown: filled, on dark paper and on felt.
_PLAYERS = (
    ("#923a90", "#eeaaea", "#f8d9f6"),
    ("#2463b8", "#9cc4ff", "#d3e5ff"),
    ("#bf5000", "#ffb676", "#ffdfc0"),
    ("#07788a", "#72d8e4", "#b9eff5"),
    ("#c4274a", "#ffa9b6", "#ffdbe0"),
    ("#637400", "#c5d562", "#e0eba0"),
    ("#6450d0", "#c4b8ff", "#e4defe"),
    ("#7a5138", "#e2bfa4", "#f3e0d1"),
)


def mixed(ground: str, colour: str, share: float) -> str:
    """The ground with this share of the colour in it."""
    parts = zip(bytes.fromhex(ground[1:]), bytes.fromhex(colour[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in parts).hex()


LIGHT = Colours(
    felt="#1b6e50",
    felt_low="#15573f",
    felt_well="#0f4231",
    well_edge="#0f4231",
    on_felt="#ffffff",
    on_felt_soft="#d3e9de",
    accent="#f6c453",
    accent_hover="#ffde8a",
    accent_low="#c8921a",
    on_accent="#1f2d27",
    desk="#f4efe3",
    paper="#fffdf7",
    band="#f0ebdf",
    lit="#e3f2ea",
    lit_band="#d8e5da",
    line="#e4dcc8",
    edge="#7d8781",
    ink="#1f2d27",
    soft="#55625b",
    green="#17694b",
    total="#17694b",
    selected="#17694b",
    on_selected="#ffffff",
    marked="#fbe7b0",
    alarm="#a32f26",
    alarm_paper="#fdece7",
    die="#fffdf7",
    die_held="#8db3a1",
    pip="#1f2d27",
    coloured_dice=(("#ffd6cf", "#9c1c14"), ("#cfe4ff", "#173f8a"), ("#ffefad", "#4d3a00")),
    pictured_dice=(("#fbdfd9", "#b5554c"), ("#dbe9fb", "#4f72b0"), ("#f9eebe", "#8a7426")),
    players=tuple(
        PlayerColour(
            fill,
            "#ffffff",
            mixed(fill, "#000000", 0.17),
            light,
            mixed("#fffdfd", fill, 0.1),
            mixed("#f5f1ea", fill, 0.12),
        )
        for fill, _, light in _PLAYERS
    ),
)
DARK = LIGHT._replace(
    felt="#134c39",
    felt_low="#0f3a2c",
    felt_well="#08261c",
    well_edge="#08261c",
    desk="#141a18",
    paper="#1f2825",
    band="#29332f",
    lit="#1f3d33",
    lit_band="#29463b",
    line="#36433d",
    edge="#84938b",
    ink="#eef3ef",
    soft="#b0beb6",
    green="#84dab2",
    marked="#554618",
    alarm="#ffa698",
    alarm_paper="#432622",
    die="#f3f0e6",
    die_held="#769c8b",
    pictured_dice=(("#52302d", "#e0978e"), ("#273c5a", "#8fb2e6"), ("#4a4120", "#d2bc66")),
    players=tuple(
        PlayerColour(
            fill, "#ffffff", ink, light, mixed("#1f2426", fill, 0.3), mixed("#292f30", fill, 0.34)
        )
        for fill, ink, light in _PLAYERS
    ),
)


def contrast_colours(system: QPalette) -> Colours:
    """A theme made of nothing but the colours of the system's contrast theme."""
    ground, text = system.window().color().name(), system.windowText().color().name()
    mark, on_mark = system.highlight().color().name(), system.highlightedText().color().name()
    roles = {
        "felt felt_low felt_well desk paper band lit lit_band total marked alarm_paper pip": ground,
        "well_edge on_felt on_felt_soft line edge ink soft green alarm die": text,
        "accent accent_hover accent_low selected": mark,
        "on_accent on_selected": on_mark,
        "die_held": mixed(ground, text, 0.62),
    }
    return Colours(
        **{name: colour for names, colour in roles.items() for name in names.split()},
        coloured_dice=((text, ground),) * 3,
        pictured_dice=((ground, text),) * 3,
        players=(PlayerColour(mark, on_mark, text, text, ground, ground),) * len(_PLAYERS),
    )


def stronger(c: Colours) -> Colours:
    """The same theme with firmer type and outlines, on the same grounds."""
    ink = "#ffffff" if c is DARK else "#000000"
    return c._replace(
        ink=ink,
        soft=mixed(c.soft, ink, 0.4),
        green=mixed(c.green, ink, 0.25),
        alarm=mixed(c.alarm, ink, 0.25),
        edge=mixed(c.edge, ink, 0.2),
        on_felt_soft=c.on_felt,
        well_edge=c.die_held,
        on_accent="#000000",
        pip="#000000",
    )


class _Look:
    colours = LIGHT
    em = LEAST_TYPE


def colours() -> Colours:
    return _Look.colours


def em(count: float = 1) -> int:
    """A length that grows with the text size: `count` times the height of ordinary type."""
    return round(_Look.em * count)


def font(pixels: float, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def set_type(widget: QWidget, pixels: float, bold: bool = False) -> None:
    """Give one widget its own type. With `setFont`, a new theme or look would undo that."""
    rule = f"font-size: {round(pixels)}px;" + " font-weight: bold;" * bold
    sheet = f"{widget.metaObject().className()} {{ {rule} }}"  # and not its tooltip
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)


def set_look(widget: QWidget, look: str) -> None:
    """Give a widget another of the looks in resources/style.qss."""
    if look != widget.property("look"):
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def is_dark(choice: str) -> bool:
    system = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return choice == "dark" or (choice == "system" and system)


def use_colours(choice: str, high_contrast: bool = False) -> None:
    """A contrast theme outranks the choice of light or dark; a mere wish strengthens it."""
    if high_contrast and _HAS_CONTRAST_THEMES:
        _application().setPalette(QPalette())  # with no colour set, it is the system's again
        _Look.colours = contrast_colours(QApplication.palette())
        return
    chosen = DARK if is_dark(choice) else LIGHT
    _Look.colours = stronger(chosen) if high_contrast else chosen
    _application().setPalette(_palette(_Look.colours))


def usual_type(screen_height: int) -> int:
    """In pixels. A large screen is read from further away, by a whole table."""
    return min(max(LEAST_TYPE, screen_height // 62), 17)


def use_text_size(text_percent: int) -> None:
    app = _application()
    base = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    screen = app.primaryScreen()
    system = base.pointSizeF() * screen.logicalDotsPerInch() / 72
    _Look.em = round(max(usual_type(screen.size().height()), system) * text_percent / 100)
    base.setPixelSize(em())
    app.setFont(base)


def use_style_sheet() -> None:
    """Follows `use_colours` and `use_text_size`, and repaints every widget."""
    sizes = {"em": em(), "small": em(0.9), "heading": em(1.2), "title": em(1.6), "radius": RADIUS}
    sheet = resource("style.qss").read_text(encoding="utf-8")
    values = colours()._asdict() | {name: f"{size}px" for name, size in sizes.items()}
    for name in sorted(values, key=len, reverse=True):
        sheet = sheet.replace(f"@{name}", str(values[name]))
    _application().setStyleSheet(sheet)


def _application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def _palette(c: Colours) -> QPalette:
    # An explicit palette, since Qt's own dark scheme needs a desktop that supports it.
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.band), QColor(c.desk))
    for colour, roles in (
        (c.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (c.paper, (role.Base, role.ToolTipBase)),
        (c.band, (role.AlternateBase,)),
        (c.soft, (role.PlaceholderText,)),
        (c.selected, (role.Highlight, role.Accent)),
        (c.on_selected, (role.HighlightedText,)),
        (c.green, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.edge))
    return palette
