"""Scores and amounts as people type them."""

import re
from fractions import Fraction
from unicodedata import normalize

from cubecards.errors import CubecardsError

_SIDE = r"[-–−]?([0-9]{1,6})(?![0-9])(?:[ -]*(?:away|a))?"
_NEEDS = re.compile(rf"\s*{_SIDE}(?:\s*[-–−:,/]\s*|\s*){_SIDE}\s*", re.IGNORECASE)
# The signs are those of Latin-1, the baht, and Unicode's block of currency symbols.
_CURRENCY = r"([^\W\d_]{0,2}[$¢£¤¥฿₠-⃀]|[^\W\d_]{2,3}\.?)"
_MONEY = re.compile(rf"{_CURRENCY}\s*[-−+]?[0-9][0-9.,]*|[-−+]?[0-9.,]+\s*{_CURRENCY}")


def read_needs(text: str) -> tuple[int, int]:
    """Points needed, as in 3 5, 3a 5a, 3-away 5-away, -3 -5 or 3-5."""
    found = _NEEDS.fullmatch(text)
    if not found:
        raise CubecardsError(f"{text!r} is not the points that two players need. Write each as 3, 3a or 3-away.")
    return int(found[1]), int(found[2])


def read_points(text: str) -> tuple[int, int]:
    """Points won, as in 4-5."""
    found = re.fullmatch(r"\s*([0-9]{1,6})\s*[-–−:,/ ]\s*([0-9]{1,6})\s*", text)
    if not found:
        raise CubecardsError(f"{text!r} is not a score. Write the points won, yours first, as in 4-5.")
    return int(found[1]), int(found[2])


def read_amount(text: str) -> Fraction:
    """A number with a decimal point or a decimal comma. 1,000 could be either of two numbers, and is refused."""
    plain = text.strip().replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}", plain):
        raise CubecardsError(
            f"{text!r} could be two different numbers. Write {plain.replace(',', '')} "
            f"or {plain.replace(',', '.').rstrip('0').rstrip('.')}."
        )
    if not re.fullmatch(r"[-+]?([0-9]{1,15}([.,][0-9]{0,15})?|[.,][0-9]{1,15})", plain):
        raise CubecardsError(f"{text!r} is not a number. Write digits only, such as 1000 or 2.50.")
    return Fraction(plain.replace(",", "."))


def read_fraction(text: str) -> Fraction | None:
    """As in 1/2, 1 1/2 or ½. None for any other text."""
    plain = normalize("NFKC", re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)).replace("−", "-").strip()
    found = re.fullmatch(r"([-+]?) ?(?:([0-9]{1,6}) +)?([0-9]{1,6}) ?[/⁄] ?([1-9][0-9]{0,5})", plain)
    if not found:
        return None
    size = int(found[2] or 0) + Fraction(int(found[3]), int(found[4]))
    return -size if found[1] == "-" else size


def read_money(text: str, noun: str) -> Fraction:
    """A stake or a prize, with or without its currency. 1.000 is as likely to be a thousand as one."""
    bare = text.replace(currency_of(text), "", 1).strip()
    if re.fullmatch(r"\+?[1-9][0-9]{0,2}\.[0-9]{3}", bare):
        raise CubecardsError(f"{text!r} could be two different {noun}s. Write it with no thousands separator.")
    return read_amount(bare)


def currency_of(text: str) -> str:
    """A sign or a short word on either side of an amount, as in €5, R$ 5 or 5 kr. Empty if there is none."""
    found = _MONEY.fullmatch(text.strip())
    return (found[1] or found[2]) if found else ""


def read_chance(text: str, in_percent: bool = False) -> Fraction:
    """A chance from 0 to 1, typed as 0.25 or 25%. With `in_percent`, the sign may be left out."""
    bare = text.strip().removesuffix("%")
    # No chance runs to thousands, so a comma in one is a decimal comma.
    try:
        amount = read_amount(re.sub(r"^([0-9]+),([0-9]{3}\s*)$", r"\1.\2", bare))
    except CubecardsError:
        raise CubecardsError(f"{text!r} is not a number. Write a chance as 0.55 or as 55%.") from None
    chance = amount / (100 if in_percent or bare != text.strip() else 1)
    if not 0 <= chance <= 1:
        cure = f"For a percentage, write {bare}%." if 1 < amount <= 100 else "Write it as 0.55 or as 55%."
        raise CubecardsError(f"{text!r} is not a chance. {cure}")
    return chance
