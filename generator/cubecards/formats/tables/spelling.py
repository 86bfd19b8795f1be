"""Numbers and words, as table files spell them."""

import re
from decimal import Decimal
from fractions import Fraction

_NUMBER = re.compile(r"(%?)([+-]?)(?=[.,]?\d)(\d{0,9})(?:[.,](\d{0,200}))?(?:[eE]([+-]?[012]?\d?\d))?\s*(%?)", re.ASCII)
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def number(text: str) -> tuple[Fraction, bool] | None:
    """The exact number in a cell, and whether it has a per cent sign. None if it is not a number."""
    if not text.isascii():
        text = plain(text)
    found = _NUMBER.fullmatch(text)
    if not found:
        return None
    before, sign, whole, decimals, exponent, after = found.groups("")
    digits, places = int(sign + whole + decimals), len(decimals) - int(exponent or 0)
    value = Fraction(digits, 10**places) if places >= 0 else Fraction(digits * 10**-places)
    return value, bool(before or after)


def plain(text: str) -> str:
    """Without the wide digits, fancy dashes and invisible spaces that come with pasted text."""
    from unicodedata import normalize

    text = re.sub("[\u200b-\u200f\u2060\ufeff]", "", normalize("NFKC", text))
    return re.sub("[\u2010-\u2015\u2212]", "-", text).strip()


def decimal(value: Fraction | float) -> str:
    """The shortest decimal that gives the same double, with no exponent."""
    return f"{Decimal(repr(float(value))):f}".removesuffix(".0")


def percent(chance: Fraction | float) -> str:
    """A chance in a message, with enough digits to find it in the file."""
    return f"{float(chance) * 100:.8g}%"


def printable(text: str) -> str:
    """Without control characters, which a terminal would obey and XML cannot hold."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def quoted(text: str) -> str:
    """A piece of the user's file, short and safe enough for a message."""
    text = one_line(text)
    return f"'{text}'" if len(text) <= 40 else f"'{text[:37]}...'"
