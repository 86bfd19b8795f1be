"""The registry of cards. The settings read it too, so it names each builder and imports none."""

from collections.abc import Iterable
from typing import NamedTuple


class CardEntry(NamedTuple):
    builder: str
    """A function in views/cards/. It is given the project, and any table that was chosen over the reference."""
    page: str
    """On the site, from its root."""


MATCHES = "matches"
"""Stands for a card for each of the club's lengths, named as match-7."""
CARDS = {
    MATCHES: CardEntry("match:match_card", "match/{}/"),
    "settlements": CardEntry("settlements:settlements_card", "settlements/"),
    "formulas": CardEntry("formulas:formulas_card", "compare/"),
    "winning-rolls": CardEntry("bearoffs:winning_rolls_card", "bearoffs/winning-rolls/"),
    "endings": CardEntry("bearoffs:endings_card", "bearoffs/endings/"),
    "n-roll": CardEntry("bearoffs:n_roll_card", "bearoffs/n-roll/"),
    "shots": CardEntry("bearoffs:shots_card", "bearoffs/shots/"),
}


def card_names(lengths: Iterable[int], chosen: Iterable[str] = CARDS) -> list[str]:
    """The chosen cards, in order, each once."""
    matches = [f"match-{length}" for length in lengths]
    return list(dict.fromkeys(card for name in chosen for card in (matches if name == MATCHES else [name])))


def match_length(name: str) -> int | None:
    kind, _, length = name.partition("-")
    return int(length) if kind == "match" and length.isdecimal() else None
