import pytest

from yatzy.game.typed_dice import BadDice, parse_dice


@pytest.mark.parametrize(
    "text", ["55526", "5 5 5 2 6", "5-5-5-2-6", "5,5,5,2,6", " 5, 5, 5 – 26\n", "５５５２６"]
)
def test_dice_are_read_as_people_type_them(text):
    assert parse_dice(text, 5) == (5, 5, 5, 2, 6)


@pytest.mark.parametrize(
    ("text", "fault", "found"),
    [("5552", "few", 4), ("555261", "many", 6), ("55507", "face", "0"), ("5x5", "face", "x")],
)
def test_wrongly_typed_dice_name_their_fault(text, fault, found):
    with pytest.raises(BadDice) as error:
        parse_dice(text, 5)
    assert (error.value.fault, error.value.found) == (fault, found)
