"""The instructions page. What it says of the fields comes from the rules themselves."""

from functools import partial
from html import escape
from itertools import combinations_with_replacement

from PySide6.QtCore import QEvent, QPointF, Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from yatzy.advice.accuracy import accuracy
from yatzy.game import LEVELS
from yatzy.rules import FACES, RULESET_IDS, Dice, Field, RuleSet, ruleset
from yatzy.rules.combinations import Groups
from yatzy.ui import theme
from yatzy.ui.actions import EXPLAINED, actions, key_label
from yatzy.ui.pages.page import Page
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, listed, tr
from yatzy.ui.text.levels import level_line, rival_title
from yatzy.ui.widgets.controls import Button, Choice
from yatzy.ui.widgets.drawing import DIE_PITCH, draw_dice, painting
from yatzy.ui.widgets.labels import named
from yatzy.ui.widgets.layouts import (
    STRETCH,
    Card,
    column,
    in_the_middle,
    keep_scrolled,
    scrolled_share,
    widget_of,
)


class InstructionsPage(Page):
    """Explains one rule set, the screen and the keys."""

    def __init__(self, rules: RuleSet) -> None:
        super().__init__()
        self._written_in = theme.colours()
        self._text = named(QTextBrowser(), "instructionsText", tr("Instructions"))
        offered = [rules if other == rules.id else ruleset(other) for other in RULESET_IDS]
        self._rules = Choice(
            tr("Rules"),
            [(each, names.rules_name(each)) for each in dict.fromkeys([*offered, rules])],
            name="rulesExplained",
        )
        self._rules.choose(rules)
        self._rules.currentIndexChanged.connect(self._write)
        card = in_the_middle(Card(self._text, margin=theme.GAP), 60)
        paper = widget_of(column(card, margin=theme.MARGIN))
        links = [
            Button(title, partial(self._text.scrollToAnchor, anchor), "link", f"{anchor}Chapter")
            for anchor, title in _chapters().items()
        ]
        contents = column(*links, gap=1)
        self.lay_out(self.titled_sidebar(tr("Instructions"), self._rules, contents, STRETCH), paper)
        self._write()

    def link_text(self) -> str:
        return tr("Instructions")

    def arrive(self) -> None:
        self._text.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._written_in != theme.colours():
            share = scrolled_share(self._text)
            self._write()
            keep_scrolled(self._text, share)

    def _write(self) -> None:
        rules, c, document = self._rules.value, theme.colours(), self._text.document()
        self._written_in = c
        document.clear()
        document.setDocumentMargin(theme.GAP)
        document.setDefaultStyleSheet(
            f"h2 {{ color: {c.green}; margin-top: {theme.em(1.4)}px; }} p {{ line-height: 120%; }}"
            f"td {{ padding: 5px 8px 5px 0; border-bottom: 1px solid {c.line}; }}"
            f".soft {{ color: {c.soft}; }} table {{ border-collapse: collapse; }}"
        )
        for field in rules.layout:
            address, picture = QUrl(_address(rules, field)), self._picture(rules, field)
            document.addResource(QTextDocument.ResourceType.ImageResource, address, picture)
        self._text.setHtml(_html(rules))

    def _picture(self, rules: RuleSet, field: Field) -> QImage:
        dice = example(rules, field)
        side, ratio = _die_side(), max(2, round(self.devicePixelRatioF()))
        size = round(side * DIE_PITCH * len(dice)) * ratio, side * ratio
        image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        used = len(dice if field.counts == "sum" else field.combination.find(dice))
        with painting(image) as painter:
            draw_dice(painter, QPointF(), side, dice, range(used, len(dice)), rules)
        return image


def example(rules: RuleSet, field: Field) -> Dice:
    """Ordinary dice that fit the field, those of the combination first."""
    throws = combinations_with_replacement(FACES, rules.dice_count)
    fitting = [dice for dice in throws if field.combination.find(dice)]
    if field.face:
        fitting = [dice for dice in fitting if dice.count(field.face) == rules.dice_count - 2]
    variety = min(max(len(set(dice)) for dice in fitting), rules.dice_count - 1)
    varied = [dice for dice in fitting if len(set(dice)) >= variety]
    rest = list(varied[len(varied) * 2 // 3])
    found = field.combination.find(tuple(rest))
    for face in found:
        rest.remove(face)
    return (*found, *rest)


def _chapters() -> dict[str, str]:
    """The sections that the sidebar leads to, by their anchors."""
    return {
        "turn": tr("A turn"),
        "upper": tr("Upper section"),
        "lower": tr("Lower section"),
        "screen": tr("The screen"),
        "sheets": tr("Sheets"),
        "pad": tr("With real dice"),
        "computer": tr("The computer"),
        "learning": tr("Getting better"),
        "keys": tr("Keys"),
    }


def _address(rules: RuleSet, field: Field) -> str:
    return f"row{rules.layout.index(field)}"


def _die_side() -> int:
    return min(theme.em(1.75), 30)


def _html(rules: RuleSet) -> str:
    upper = [_field_row(rules, field) for field in rules.layout if field.face]
    lower = [_field_row(rules, field) for field in rules.layout if not field.face]
    aim = tr(
        "Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} "
        "rounds fills one field. When all are filled, the highest total wins; equal totals draw."
    ).format(dice=rules.dice_count, rounds=len(rules.fields))
    bonus = tr(
        "As soon as these six fields add up to {threshold}, you get a bonus of {bonus}."
    ).format(threshold=rules.bonus_at, bonus=rules.bonus)
    for threshold, points in rules.bonus_steps[1:]:
        step = tr("At {threshold} it rises to {bonus}.")
        bonus += " " + step.format(threshold=threshold, bonus=points)
    levels = [_pair(rival_title(level), level_line(level)) for level in LEVELS]
    sections = [
        f"<h1>{escape(names.rules_name(rules))}</h1>{_paragraphs(aim)}",
        _section(tr("House rules"), _paragraphs(*_house_rules(rules))),
        _chapter("turn", _paragraphs(*_turn(rules))),
        _section(tr("Several columns"), _paragraphs(*_columns(rules))),
        _section(tr("Saved throws"), _paragraphs(*_saved_throws(rules))),
        _section(tr("The three colours"), _paragraphs(*_colours(rules))),
        _chapter("upper", _table(upper) + _paragraphs(bonus) * rules.has_bonus),
        _chapter("lower", _table(lower) if lower else _paragraphs(tr("This sheet has none."))),
        _section(tr("Further Yatzys"), _paragraphs(*_further_yatzys(rules))),
        _chapter("screen", _paragraphs(*_screen())),
        _chapter("sheets", _paragraphs(*_sheets())),
        _section(tr("A fair game"), _paragraphs(*_fair_game())),
        _chapter("pad", _paragraphs(*_score_pad())),
        _chapter("computer", _table(levels) + _paragraphs(names.champion_note(rules))),
        _chapter("learning", _paragraphs(*_getting_better(rules))),
        _chapter("keys", _table([_pair(*key) for key in _keys(rules)])),
    ]
    return "".join(sections)


def _turn(rules: RuleSet) -> list[str]:
    throwing = tr(
        "You have up to three throws. The first uses all dice. After that, hold the dice you like "
        "and throw the others. A held die can be released again."
    )
    entering = tr(
        "After any throw you may enter the dice in an open field, and after the third you must. "
        "An entry stays as it is."
    )
    if rules.throws != 3:
        throwing = tr(
            "You have up to {count} throws. The first uses all dice. After that, hold the dice you "
            "like and throw the others. A held die can be released again."
        ).format(count=rules.throws)
        entering = tr(
            "After any throw you may enter the dice in an open field, and after the last you must. "
            "An entry stays as it is."
        )
    if rules.saves_throws:
        throwing = tr(
            "Each turn gives you three throws. The first uses all dice. After that, hold the dice "
            "you like and throw the others. A held die can be released again."
        )
        entering = tr(
            "After any throw you may enter the dice in an open field, and once no throw is left, "
            "not even a saved one, you must. An entry stays as it is."
        )
    scratching = tr(
        "A field that the dice don't fit takes a 0: it is scratched. If no throw is left and "
        "nothing fits, you must scratch a field."
    )
    by_choice = tr(
        "You may also scratch by choice. That takes a second click, so a slip costs nothing."
    )
    return [throwing, entering, scratching if rules.strict_scratch else f"{scratching} {by_choice}"]


def _columns(rules: RuleSet) -> list[str]:
    filling = tr(
        "Each player fills {count} columns. The dice of a turn may go into any open field of any "
        "of them."
    ).format(count=len(rules.columns))
    bonus = tr("Each column earns its own bonus.") if rules.has_bonus else ""
    total = tr("Your total is that of all your columns together.")
    if max(rules.columns) > 1:
        total = tr(
            "All points of a column count as many times as its multiplier says: {multipliers}."
        ).format(multipliers=listed([f"×{each}" for each in rules.columns]))
    return [" ".join(filter(None, (filling, bonus, total)))] if rules.has_columns else []


def _saved_throws(rules: RuleSet) -> list[str]:
    saving = tr(
        "Throws that you leave unused are yours to keep: enter the dice after the first throw, and "
        "you have saved two. There is no limit. In any later turn you may spend them after the "
        "third throw, one at a time."
    )
    spending = tr(
        "They are shown as chips under your name. Spending one takes a button of its own, so a "
        "click too many on Throw costs nothing. Those left at the end bring no points."
    )
    return [saving, spending] if rules.saves_throws else []


def _colours(rules: RuleSet) -> list[str]:
    faces = tr(
        "Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has "
        "pips of its own shape."
    )
    groups = tr(
        "Under these rules the groups of a combination may show the same face: four alike are two "
        "pairs, and five alike are a full house."
    )
    several = [row.combination for row in rules.layout if len(row.groups) > 1]
    are_loose = bool(several) and not any(isinstance(each, Groups) for each in several)
    return [faces, groups * are_loose] if rules.coloured else []


def _house_rules(rules: RuleSet) -> list[str]:
    explained = {
        tr("Strict scratching"): tr("A 0 is allowed only when no field would score."),
        tr("Forced order"): tr("At this table the fields are filled from top to bottom."),
    }
    return [
        labelled(line, explained[line]) if line in explained else line
        for line in names.house_rule_lines(rules)
        if not (rules.has_columns and line == names.columns_rule(rules))  # they have a section
    ]


def _further_yatzys(rules: RuleSet) -> list[str]:
    extra = tr(
        "A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that "
        "field was scratched. The sheet marks it with a ★."
    ).format(points=rules.extra_yatzy)
    joker = tr(
        "Either way it is a joker. It must go into the upper field of its face if that is open. "
        "Otherwise it goes into any open lower field, where full house and the straights pay in "
        "full. If none is open, it scratches an upper field."
    )
    return [extra, joker][: 1 if rules.forced_order else 2] if rules.extra_yatzy else []


def _screen() -> list[str]:
    return [
        tr(
            "On the start page, type the players' names and press the arrow. Leave a field empty "
            "to play alone, or give its seat to the computer. Up to eight can play, and each keeps "
            "a colour from game to game."
        ),
        tr(
            "On the left is the dice bar. It shows whose turn it is, the throw and the round. "
            "Click a die or the box beside it to hold it: the box is ticked and the die dimmed."
        ),
        tr(
            "On the right is the score sheet. After a throw, each open field shows in an outline "
            "what it would bring; a click enters it. The line below says what you can do next."
        ),
        tr("Click a name at the top of the sheet to change it, or to let that player leave."),
        tr("The loudspeaker switches the sound off and on. The volume is under Settings."),
        tr("Every move is saved at once. Close the window whenever you like, and resume later."),
    ]


def _sheets() -> list[str]:
    return [
        tr(
            "“Change…” on the start page shows every sheet. Click a line to change what it pays, "
            "add or remove fields, or give each player several columns."
        ),
        tr("To be able to take an entry back, allow it there under “More rules…” before the game."),
    ]


def _fair_game() -> list[str]:
    return [
        tr(
            "On the start page, a player can be given a head start. It counts for winning, but not "
            "for high scores or averages."
        ),
        names.helper_line() + " " + tr("Click a name on the sheet to turn the helper on or off."),
    ]


def _score_pad() -> list[str]:
    return [
        tr(
            "Choose Score pad on the start page and press the arrow. Type the dice and click a "
            "field, or click a field and type or pick its points. Whoever scores first has started."
        ),
        tr(
            "Any entry can be corrected with a click, and every step can be taken back. For pencil "
            "and paper, print blank pads from the File menu."
        ),
        tr("If your table pays something else for a field, change that in the Game menu."),
    ]


def _getting_better(rules: RuleSet) -> list[str]:
    return [
        tr(
            "A hint shows the best move and why, and the coach under Settings speaks up when a "
            "move is costly. Either keeps the helped player's score out of the high scores; the "
            "other players' scores still count."
        ),
        tr("“Why?” compares a hint with another move. Ask for the hint again to hold its dice."),
        tr(
            "After a game, “Luck or skill?” shows what the dice gave and what each choice cost, "
            "and lets you retry your mistakes."
        )
        * accuracy(rules).can_review,
        tr(
            "“Learn”, on the start page, shows whether you are getting better. Its practice sets "
            "you one position at a time, and your own mistakes come back until you solve them."
        ),
        tr(
            "There, too, the analysis board ranks every move of any position that you set up, and "
            "the pocket card is one page of advice to print for the real table."
        ),
        tr(
            "The game of the day has the same dice for everybody, and the expert's score to beat. "
            "Only your first attempt counts."
        ),
        " ".join([names.advice_note(rules), names.chances_note(rules)]).strip(),
    ]


def _keys(rules: RuleSet) -> list[tuple[str, str]]:
    shown = [*EXPLAINED, "spendSavedThrow"] if rules.saves_throws else EXPLAINED
    return [(key_label(name), actions()[name].text.replace("&", "")) for name in shown]


def _field_row(rules: RuleSet, field: Field) -> str:
    dice, name = example(rules, field), escape(names.field_name(rules, field.id))
    rule = escape(labelled(names.field_needs(field), names.field_pays_in_full(field)))
    width = round(_die_side() * DIE_PITCH * len(dice))
    size = f'width="{width}" height="{_die_side()}"'
    picture = f'<img src="{_address(rules, field)}" alt="{names.faces(dice)}" {size}>'
    return (
        f'<td><b>{name}</b><br><span class="soft">{rule}</span></td>'
        f'<td valign="middle" width="{width + 10}">{picture}</td>'
        f'<td valign="middle" align="right" width="{theme.em(2.6)}"><b>{field.score(dice)}</b></td>'
    )


def _pair(term: str, meaning: str) -> str:
    return f"<td><b>{escape(term)}</b></td><td>{escape(meaning)}</td>"


def _table(rows: list[str]) -> str:
    return '<table width="100%">' + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


def _section(title: str, body: str) -> str:
    return f"<h2>{escape(title)}</h2>{body}" if body else ""


def _chapter(anchor: str, body: str) -> str:
    return f'<h2><a name="{anchor}">{escape(_chapters()[anchor])}</a></h2>{body}'
