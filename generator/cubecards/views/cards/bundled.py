"""The cards that project/cards.py lists, by name."""

from collections.abc import Callable
from dataclasses import replace

from cubecards.maths.met.table import EquityTable
from cubecards.project.cards import CARDS, MATCHES, POCKET, match_length
from cubecards.project.project import Project
from cubecards.views.cards.bearoffs import n_roll_card, winning_rolls_card
from cubecards.views.cards.card import Card, Section
from cubecards.views.cards.endings import endings_card
from cubecards.views.cards.formulas import formulas_card
from cubecards.views.cards.match import match_card
from cubecards.views.cards.pocket import pocket_card
from cubecards.views.cards.settlements import settlements_card
from cubecards.views.cards.shots import shots_card

_BUILDERS: dict[str, Callable[[Project, EquityTable | None], Card]] = {
    "settlements": settlements_card,
    "formulas": formulas_card,
    "winning-rolls": winning_rolls_card,
    "endings": endings_card,
    "n-roll": n_roll_card,
    "shots": shots_card,
}
"""Each is given any table that was chosen over the reference."""


def card_named(project: Project, name: str, table: EquityTable | None = None, club: Section | None = None) -> Card:
    """`club` is a face for the pocket deck. A card asks only for what it may print, so an edit rebuilds few cards."""
    if length := match_length(name):
        return replace(match_card(project, table, length), name=name, page=CARDS[MATCHES].page.format(length))
    card = pocket_card(project, table, club) if name == POCKET else _BUILDERS[name](project, table)
    return replace(card, name=name, page=CARDS[name].page)
