"""Colours, sizes and fonts, light and dark: felt, paper and one accent."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from yatzy.folders import resource

RADIUS = 14
GAP = 12
MARGIN = 20


class Colours(NamedTuple):
    """One theme: every colour by what it is used for."""

    felt: str
    felt_low: str
    felt_well: str
    on_felt: str
    on_felt_soft: str
    accent: str
    accent_hover: str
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
    marked: str
    alarm: str
    alarm_paper: str
    die: str
    die_held: str
    pip: str
    series: tuple[str, ...]  # one for each seat, in charts


LIGHT = Colours(
    felt="#1b6e50",
    felt_low="#15573f",
    felt_well="#0f4231",
    on_felt="#ffffff",
    on_felt_soft="#d3e9de",
    accent="#f6c453",
    accent_hover="#ffde8a",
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
    marked="#fbe7b0",
    alarm="#a32f26",
    alarm_paper="#fdece7",
    die="#fffdf7",
    die_held="#8db3a1",
    pip="#1f2d27",
    series=("#17694b", "#9e5400", "#2b5fa8", "#a32f62", "#6a4bb0", "#55625b"),
)
DARK = LIGHT._replace(
    felt="#134c39",
    felt_low="#0f3a2c",
    felt_well="#08261c",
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
    series=("#84dab2", "#f6c453", "#8fbcff", "#ff9cc4", "#c3adff", "#b0beb6"),
)


class _Look:
    colours = LIGHT
    em = 14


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


def is_dark(choice: str) -> bool:
    system = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return choice == "dark" or (choice == "system" and system)


def use_colours(choice: str) -> None:
    _Look.colours = DARK if is_dark(choice) else LIGHT
    _application().setPalette(_palette(_Look.colours))


def use_text_size(text_percent: int) -> None:
    app = _application()
    base = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    dpi = app.primaryScreen().logicalDotsPerInch()
    _Look.em = round(max(14, base.pointSizeF() * dpi / 72) * text_percent / 100)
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
        (c.total, (role.Highlight, role.Accent)),
        (c.on_felt, (role.HighlightedText,)),
        (c.green, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.edge))
    return palette
