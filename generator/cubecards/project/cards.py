"""The registry of cards. What each one says is in views/cards/bundled.py."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from cubecards.project.card_size import PAPERS
from cubecards.project.names import name_of


class CardEntry(NamedTuple):
    page: str
    """On the site, from its root."""
    sheets: bool = False
    """The build also sets it out on A4 and Letter."""
    extra: bool = False
    """The build makes it only if the deck holds it or the club links to it."""


POCKET = "pocket"
MATCHES = "matches"
"""Stands for a card for each of the club's lengths, named as match-7."""
CARDS = {
    POCKET: CardEntry("cards/", sheets=True),
    MATCHES: CardEntry("match/{}/", sheets=True),
    "settlements": CardEntry("settlements/"),
    "formulas": CardEntry("compare/"),
    "winning-rolls": CardEntry("bearoffs/winning-rolls/", extra=True),
    "endings": CardEntry("bearoffs/endings/", extra=True),
    "n-roll": CardEntry("bearoffs/n-roll/", extra=True),
    "shots": CardEntry("bearoffs/shots/", extra=True),
}


def card_names(lengths: Iterable[int], chosen: Iterable[str] = CARDS) -> list[str]:
    """The chosen cards, in order, each once."""
    matches = [f"match-{length}" for length in lengths]
    return list(dict.fromkeys(card for name in chosen for card in (matches if name == MATCHES else [name])))


def card_name(typed: str) -> str:
    """A club's card may be called as its file is, such as "House Rules.md"."""
    return name_of(typed.lower().removesuffix(".md"))


def set_card_name(name: str) -> str:
    """Of the flash cards of a set of positions."""
    return f"positions-{name}"


def entry_of(name: str) -> CardEntry | None:
    """None for a card of the club's own."""
    return CARDS.get(MATCHES if match_length(name) else name)


def is_taken(name: str) -> bool:
    """Whether a club's card by this name would be mistaken for a bundled one, the deck or a sheet."""
    card, _, paper = name.rpartition("-")
    card = card.removesuffix("-fold").removesuffix("-inkjet")
    return name in (*CARDS, "deck") or match_length(name) is not None or (paper in PAPERS and is_taken(card))


def sheet_path(name: str, paper: str, kind: str = "") -> str:
    """Beside the plain two-sided sheet, the kinds are "fold" and "inkjet"."""
    return f"cards/{'-'.join(filter(None, (name, kind, paper)))}.pdf"


def inkjet_sheets(name: str, built: Container[str]) -> list[str]:
    """The papers on which a card's plain sheet is so full that it has a second, with wide margins."""
    return [paper for paper in PAPERS if sheet_path(name, paper, "inkjet") in built]


def match_length(name: str) -> int | None:
    kind, _, length = name.partition("-")
    return int(length) if kind == "match" and length.isdecimal() and len(length) < 9 else None
