import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QPushButton

from tests import gallery
from tests.playing import new_game, with_open
from tests.window import settle
from yatzy.ui import theme
from yatzy.ui.text.language import LANGUAGES

PAPERS = ("desk", "paper", "band", "lit", "lit_band")
FELTS = ("felt", "felt_low", "felt_well")
TEXT_ON = {
    "ink": (*PAPERS, "marked"),
    "soft": (*PAPERS, "marked"),
    "green": (*PAPERS, "marked"),
    "alarm": (*PAPERS, "alarm_paper"),
    "paper": ("green", "alarm"),
    "on_felt": (*FELTS, "total"),
    "on_felt_soft": FELTS,
    "accent": ("felt_well",),
    "accent_hover": FELTS,
    "on_accent": ("accent", "accent_hover"),
    "pip": ("die", "die_held"),
    "die_held": ("felt_well",),
}
SHAPES_ON = {"edge": PAPERS[:4], "accent": FELTS, "die": FELTS}


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_all_eight_player_colours_meet_wcag_aa(colours):
    named = colours._asdict()
    assert len({player.fill for player in colours.players}) == 8
    for player in colours.players:
        tints = (player.tint, player.tint_band)
        pairs = [
            (player.on_fill, player.fill),
            (colours.paper, player.ink),
            *((player.ink, ground) for ground in (*tints, *map(named.get, PAPERS[:3]))),
            *((player.light, named[felt]) for felt in FELTS),
            *((named[text], tint) for text in ("ink", "soft", "green", "alarm") for tint in tints),
        ]
        assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert min(contrast(*pair) for pair in colours.coloured_dice) >= 4.5


def test_a_contrast_theme_takes_the_systems_colours(qapp):
    system = QPalette()
    given = {
        "Window": "#000000",
        "WindowText": "#ffff00",
        "Highlight": "#1aebff",
        "HighlightedText": "#000000",
    }
    for role, colour in given.items():
        system.setColor(QPalette.ColorRole[role], QColor(colour))
    named = theme.contrast_colours(system)._asdict()
    assert (named["paper"], named["ink"], named["accent"]) == ("#000000", "#ffff00", "#1aebff")
    assert min(contrast(named[a], named[b]) for a in TEXT_ON for b in TEXT_ON[a]) >= 4.5


def test_a_contrast_theme_of_windows_outranks_the_chosen_theme(qapp, monkeypatch):
    monkeypatch.setattr(theme, "_HAS_CONTRAST_THEMES", True)
    theme.use_colours("dark", high_contrast=True)
    shown, system = theme.colours(), theme.contrast_colours(qapp.palette())
    theme.use_colours("light")
    assert shown == system


@pytest.mark.parametrize(("choice", "usual"), [("light", theme.LIGHT), ("dark", theme.DARK)])
def test_the_mere_wish_for_contrast_lowers_none(qapp, monkeypatch, choice, usual):
    def contrasts(c):
        named, tints = c._asdict(), [tint for each in c.players for tint in each[-2:]]
        pairs = [(named[a], named[b]) for on in (TEXT_ON, SHAPES_ON) for a in on for b in on[a]]
        pairs += [(text, tint) for text in (c.ink, c.soft, c.green, c.alarm) for tint in tints]
        return [contrast(*pair) for pair in [*pairs, (c.green, c.line)]]

    monkeypatch.setattr(theme, "_HAS_CONTRAST_THEMES", False)
    theme.use_colours(choice, high_contrast=True)
    shown = theme.colours()
    theme.use_colours("light")
    assert (shown.paper, shown.players) == (usual.paper, usual.players)
    assert all(new >= old for new, old in zip(contrasts(shown), contrasts(usual), strict=True))
    assert contrast(shown.on_accent, shown.accent) > 12


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(colours):
    assert contrast("#000", "#fff") == pytest.approx(21)
    named = colours._asdict()
    too_low = [
        (front, ground)
        for pairs, least in ((TEXT_ON, 4.5), (SHAPES_ON, 3))
        for front, grounds in pairs.items()
        for ground in grounds
        if contrast(named[front], named[ground]) < least
    ]
    assert too_low == []
    assert (
        min(contrast(line, named[ground]) for line in colours.series for ground in PAPERS[:2])
        >= 4.5
    )
    assert contrast(colours.die, colours.die_held) > 2


@pytest.mark.parametrize(("choice", "colours"), [("dark", theme.DARK), ("light", theme.LIGHT)])
def test_a_chosen_theme_is_painted(you, choice, colours):
    you.start("Anna")
    you.menu(f"theme:{choice}")
    picture = you.window.grab().toImage()
    assert picture.pixelColor(picture.width() - 3, picture.height() // 2).name() == colours.desk


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_sheet_fits_a_small_laptop_without_scrolling(launch, language):
    you = launch("--language", language)
    you.window.resize(1366, 768 - 90)  # less a title bar and a task bar
    you.sit_at(new_game("danish6", gallery.NAMES))
    sheet = you["sheet"]
    assert (you.window.width(), you.window.height()) == (1366, 678)
    assert (sheet.horizontalScrollBar().maximum(), sheet.verticalScrollBar().maximum()) == (0, 0)
    assert you["throw"].visibleRegion().boundingRect() == you["throw"].rect()


def test_the_dice_and_the_sheet_grow_with_the_window(you):
    you.start("Anna")
    sizes = []
    for size in ((800, 600), (1600, 1200)):
        you.window.resize(*size)
        settle()
        sizes.append((you["die1"].width(), you["sheet"].rowHeight(0)))
    assert all(large > 1.8 * small for small, large in zip(*sizes, strict=True))


def test_players_text_stays_text(you):
    names = ("<b>A&B</b> %n {0}", "<img src=x> &amp;")
    you.sit_at(with_open(new_game(players=names), "chance"))
    table = you["sheet"].model()
    for seat, name in enumerate(names, 1):
        tip = table.headerData(seat, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)
        assert QTextDocumentFragment.fromHtml(tip).toPlainText() == name
    assert you.text("prompt").endswith(f"{names[0]}, throw the dice.")
    you.play_to_the_end()
    showing = [label for label in you.window.findChildren(QLabel) if "<" in label.text()]
    assert {(label.textFormat(), label.buddy()) for label in showing} == {(Qt.PlainText, None)}


def test_a_new_text_size_reaches_every_control_and_keeps_the_window_on_the_screen(you):
    you.window.move(300, 40)
    you.click("addComputer")
    for percent in (200, 100, 150, 100):
        you.menu(f"text_size:{percent}")
        controls = [*you.window.pages.top.findChildren(QPushButton), you["level2"]]
        controls.remove(you["start"])
        assert you["start"].font().pixelSize() == theme.em(1.3)
        assert {control.font().pixelSize() for control in controls} == {theme.em()}
        assert you.window.screen().availableGeometry().contains(you.window.frameGeometry())


def test_the_type_is_larger_on_a_large_screen():
    assert [theme.usual_type(height) for height in (600, 768, 1080, 2160)] == [14, 14, 17, 17]
