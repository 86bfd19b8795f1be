"""What each card says. project/cards.py lists them."""

from dataclasses import replace
from pkgutil import resolve_name

from cubecards.maths.met.table import EquityTable
from cubecards.project.cards import CARDS, MATCHES, match_length
from cubecards.project.project import Project
from cubecards.views.cards.card import Card


def card_named(project: Project, name: str, table: EquityTable | None = None, *more: object) -> Card:
    """A card asks the project only for what it may print, so that an edit rebuilds few cards."""
    length = match_length(name)
    entry, more = (CARDS[MATCHES], (length,)) if length else (CARDS[name], more)
    card: Card = resolve_name(f"{__name__}.{entry.builder}")(project, table, *more)
    return replace(card, name=name, page=entry.page.format(length))
