"""Keeps a spreadsheet from taking a player's name for a formula, a number, a date or a truth."""

import re

_SIGNS = tuple("=+-@#＝＋－＠")
# In the game's languages, and of the truth values a few more.
_TRUTHS = (
    "true false wahr falsch sand falsk sant falskt sann usann "
    "vrai faux waar onwaar tosi epätosi vero falso verdadero"
)
# A word's beginning counts too, so the longest form is enough.
_CALENDAR = (
    "january february march april june july august september october november december "
    "jänner märz marts mars januari februari juni juli augusti oktober dezember desember "
    "maart augustus janvier février avril juin juillet août septembre octobre novembre décembre "
    "tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta "
    "syyskuuta lokakuuta marraskuuta joulukuuta "
    "monday tuesday wednesday thursday friday saturday sunday "
    "montag dienstag mittwoch donnerstag freitag samstag sonntag "
    "mandag tirsdag onsdag torsdag fredag lørdag søndag måndag tisdag lördag söndag "
    "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag "
    "lundi mardi mercredi jeudi vendredi samedi dimanche "
    "maanantaina tiistaina keskiviikkona torstaina perjantaina lauantaina sunnuntaina"
)
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")  # a shorter one may be a month, a currency or an exponent


def as_text(name: str) -> str:
    """The name, with an apostrophe in front if it could be read as anything but text."""
    folded = name.casefold()
    if any(char.isdigit() for char in name):
        words = _LONG_WORD.findall(folded)
        is_text = any(f" {word}" not in f" {_CALENDAR}" for word in words)
    else:
        is_text = any(char.isalpha() for char in name) and folded not in _TRUTHS.split()
    return name if is_text and not name.startswith(_SIGNS) else f"'{name}"
