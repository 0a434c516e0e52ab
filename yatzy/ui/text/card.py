"""The pocket card's words and tables, for the screen and for paper alike."""

from typing import NamedTuple

from yatzy.advice.card import Card, Example, HoldPattern
from yatzy.rules import FACES, Dice
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, number, signed, tr

_SCRATCHES = 5  # fields in a list of what to scratch first


class Line(NamedTuple):
    """Text, after its number in a list and beside its dice, where it has those."""

    text: str
    look: str = ""  # as for a Label
    place: int = 0
    dice: Dice = ()


class Table(NamedTuple):
    """A name and figures in each row."""

    heads: list[str]
    rows: list[list[str]]


class Section(NamedTuple):
    name: str  # for automation
    title: str
    parts: list[Line | Table]


class Contents(NamedTuple):
    """The card's sections: across the top, in two columns, and across the bottom."""

    top: list[Section]
    left: list[Section]
    right: list[Section]
    bottom: list[Section]


def contents(card: Card) -> Contents:
    if card.rules.forced_order:
        text = tr("The fields are filled from top to bottom, so there is no field to choose.")
        rule = Section("cardRule", tr("Where do my dice go?"), [Line(text)])
        return Contents([rule, _holds(card)], [], [], [_loss(card)])
    right = [_upper_profits(card), _holds(card)] if card.par_weight else [_holds(card)]
    return Contents([_rule(card)], [_prices(card)], right, [_scratches(card), _loss(card)])


def _rule(card: Card) -> Section:
    steps = [
        tr(
            "For each field you could fill, take the points you would get, minus its price. "
            "That is your profit. It can be below zero."
        ),
        tr(
            "Write the dice where the profit is highest. "
            "If two fields are level, take the one further up."
        ),
    ]
    if card.par_weight:
        table = tr(
            "For Ones to Sixes, look the profit up in the bonus table instead, "
            "until you have the bonus or can no longer get it."
        )
        steps.insert(1, table)
    lines: list[Line | Table] = [Line(text, place=place) for place, text in enumerate(steps, 1)]
    if card.example:
        lines += [Line(tr("An example, on an empty sheet"), "strong"), _example(card, card.example)]
    return Section("cardRule", tr("Where do my dice go?"), lines)


def _example(card: Card, example: Example) -> Line:
    rules = card.rules

    def worked_out(field: str) -> str:
        points, face = rules.score(field, example.dice), rules.field(field).face
        if face and card.par_weight:
            text = tr("{field}: you have {count}, so the bonus table says {profit}.")
        else:
            text = tr("{field}: {points} minus the price of {price} makes {profit}.")
        return text.format(
            field=names.field_name(rules, field),
            count=example.dice.count(face),
            points=points,
            price=card.prices[field],
            profit=_profit(card, field, points),
        )

    best = tr("The highest profit wins: {field}.")
    lines = [worked_out(example.other), worked_out(example.field)]
    lines.append(best.format(field=names.field_name(rules, example.field)))
    return Line("\n".join(lines), dice=example.dice)


def _profit(card: Card, field: str, points: int) -> str:
    profit = round(card.profit(field, points), 1)
    return signed(profit, 0 if profit == round(profit) else 1)


def _prices(card: Card) -> Section:
    rows = [[names.field_name(card.rules, f), number(price)] for f, price in card.prices.items()]
    return Section("cardPrices", tr("Prices"), [Table([tr("Field"), tr("Price")], rows)])


def _upper_profits(card: Card) -> Section:
    rules, counts = card.rules, range(card.rules.dice_count + 1)
    rows = [
        [names.row_name(row), *(_profit(card, row.id, count * row.face) for count in counts)]
        for row in rules.layout[: len(FACES)]
    ]
    note = tr(
        "Your profit, by how many dice show that face. It is points − price + {weight} × "
        "(points − par), where par is the field's share of the {sum} that you need."
    ).format(weight=number(card.par_weight, 1 if card.par_weight % 1 else 0), sum=rules.bonus_at)
    table = Table([tr("Dice"), *map(number, counts)], rows)
    return Section("cardBonus", tr("Bonus table"), [table, Line(note, "small")])


def _holds(card: Card) -> Section:
    how = Line(tr("Hold the first that fits, and the highest dice if you have a choice."), "small")
    lines = [_hold(card, hold)._replace(place=place) for place, hold in enumerate(card.holds, 1)]
    later = (
        tr("This is for the first round. Later, aim for the field whose turn it is.")
        if card.rules.forced_order
        else tr("This is for an empty sheet. Later, aim for the fields that are still open.")
    )
    always_fits = any((FACES[0],) in hold.keeps and hold.kind == "alike" for hold in card.holds)
    note = [later] if always_fits else [tr("If nothing fits, throw all dice again."), later]
    parts: list[Line | Table] = [how, *lines, Line(" ".join(note), "small")]
    return Section("cardHolds", tr("What to hold on the first throw"), parts)


def _hold(card: Card, hold: HoldPattern) -> Line:
    dice = hold.keeps[-1]  # the lowest
    sizes = " + ".join(map(str, sorted(map(dice.count, set(dice)), reverse=True)))
    if hold.kind == "face":
        text = tr("Every die that shows a {face}").format(face=dice[0])
    elif hold.kind == "run":
        text = tr("Any {count} in a row").format(count=len(dice))
    elif hold.kind == "exact":
        text = tr("Exactly these")
    elif dice[0] > FACES[0]:
        text = tr("This or higher") if len(dice) == 1 else tr("{counts} alike: these or higher")
    else:
        text = tr("Your highest die") if len(dice) == 1 else tr("Any {counts} alike")
        dice = hold.keeps[0 if len(dice) == 1 else len(hold.keeps) // 3]  # just a picture
    text = text.format(counts=sizes)
    if len(dice) == card.rules.dice_count:
        text = tr("{dice} (and stop)", "stop throwing").format(dice=text)
    return Line(text, dice=dice)


def _scratches(card: Card) -> Section:
    def order(bonus_is_open: bool) -> str:
        fields = card.scratch_order(bonus_is_open)[:_SCRATCHES]
        return " → ".join(names.field_name(card.rules, field) for field in fields)

    lines = [order(False)]
    if order(True) != order(False):
        lines = [
            labelled(tr("While you play for the bonus"), order(True)),
            labelled(tr("After that"), order(False)),
        ]
    how = Line(tr("If you must write a 0, take the first of these that is open."), "small")
    return Section("cardScratches", tr("What to scratch first"), [how, *map(Line, lines)])


def _loss(card: Card) -> Section:
    fields = tr(
        "Choosing fields by this card loses {points} points a game against perfect play, "
        "measured in {games} games with perfect holds."
    ).format(points=number(card.loss, 1), games=number(card.games))
    holds = tr("The list of holds loses {points} points on a game's first throw.").format(
        points=number(card.hold_loss, 2)
    )
    sentences = fields if card.games else "", holds, names.advice_note(card.rules)
    return Section("cardLoss", tr("How good is it?"), [Line(" ".join(filter(None, sentences)))])
