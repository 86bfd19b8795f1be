"""One PDF to print: chosen cards or the deck, at any size, plain, on sheets or with bleed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from cubecards.errors import CubecardsError, Fault
from cubecards.language import _
from cubecards.maths.met.table import EquityTable
from cubecards.project.card_size import CardSize
from cubecards.project.cards import POCKET, card_names, entry_of
from cubecards.project.project import Project
from cubecards.render.cards.club import club_card, club_face
from cubecards.render.cards.deck import CardFile, bound, card_file
from cubecards.render.cards.flash import render_set
from cubecards.render.cards.imposition import Offset, impose
from cubecards.render.cards.layout import Fit, fit_of
from cubecards.render.cards.long_translations import (
    blaming_translations,
    left_in_english,
    name_crowding,
    own_messages,
)
from cubecards.render.cards.rendering import RenderedCard, render_card
from cubecards.render.cards.sheet import most_on, sheet_for
from cubecards.render.cards.style import Style, style_for
from cubecards.render.jobs import gathered_warnings, warn_of
from cubecards.views.cards.bundled import card_named
from cubecards.views.cards.card import Card
from cubecards.views.cards.general import cover_card

MOST_CARDS = 1000


@dataclass(frozen=True)
class Order:
    """What is left out is as the settings have it."""

    names: tuple[str, ...] = ()
    """Of cards. With none, and no sets, it is the deck, under its cover."""
    size: CardSize | None = None
    table: EquityTable | None = None
    event: str | None = None
    copies: int = 1
    bleed: bool = False
    paper: CardSize | None = None
    fold: bool = False
    back_offset: Offset = (0, 0)
    inkjet: bool = False
    sets: tuple[str, ...] = ()
    """Of positions, whose flash cards come last."""


class Printing(NamedTuple):
    title: str
    pdf: bytes
    size: CardSize
    cards: int
    sheets: int
    warnings: tuple[str, ...] = ()


def print_cards(project: Project, order: Order) -> Printing:
    with gathered_warnings() as warnings:
        return _printed(project, order)._replace(warnings=tuple(warnings))


def _printed(project: Project, order: Order) -> Printing:
    settings = project.settings
    size = order.size or settings.card_size
    style = replace(style_for(project, size), event=settings.event if order.event is None else order.event)
    if order.paper:
        sheet_for(order.paper, size, fold=order.fold, inkjet=order.inkjet)
    whole_deck = not (order.names or order.sets)
    names = card_names(settings.lengths, settings.deck if whole_deck else order.names)
    pdfs = {name: render_named(project, name, style, order.table, order.bleed).pdf for name in names}
    pdfs |= {f"sets/{name}": render_set(project, name, style, order.table, order.bleed).pdf for name in order.sets}
    chosen = {name: card_file(pdf) for name, pdf in pdfs.items()}
    files = list(chosen.values())
    title = deck_title(project) if whole_deck else ", ".join(file.title for file in files)
    if whole_deck:
        files.insert(0, card_file(render_cover(project, chosen, style, order.bleed).pdf))
    cards = order.copies * sum(len(file.pages) // 2 for file in files)
    if cards > MOST_CARDS:
        raise CubecardsError(f"That is {cards} cards, and a file holds {MOST_CARDS}. Print fewer, several times.")
    files *= order.copies
    if not order.paper:
        return Printing(title, bound(title, files) if files[1:] else next(iter(pdfs.values())), size, cards, 0)
    sheet = sheet_for(order.paper, size, cards, order.fold, order.inkjet)
    warn_of(*map(Fault, sheet.offset_warnings(*order.back_offset)))
    pdf = impose(project, title, files, sheet, order.back_offset)
    return Printing(title, pdf, size, cards, -(-cards // sheet.holds))


def card_of(project: Project, name: str, style: Style, table: EquityTable | None = None) -> Card:
    if not entry_of(name):
        return club_card(project, name, style, table)
    return card_named(project, name, table, club_face(project, style, table) if name == POCKET else None)


def render_named(
    project: Project, name: str, style: Style, table: EquityTable | None = None, bleed: bool = False
) -> RenderedCard:
    card = partial(card_of, project, name, style, table)
    rendered = blaming_translations(f"the card {name}", lambda: render_card(project, card(), style, bleed))
    if own_messages():
        _name_what_crowds(name, style, lambda: fit_of(card(), style))
    return rendered


def _name_what_crowds(name: str, style: Style, fit: Callable[[], list[Fit]]) -> None:
    """A face that is too full says less or runs on to another, which its translator would not notice."""
    try:
        with left_in_english(own_messages()):
            usual = fit()
    except CubecardsError:
        return
    found = fit()
    cards, usual_cards = _cards_in(found), _cards_in(usual)
    if cards > usual_cards:
        trouble = f"makes the card {name} run to {cards} cards, not {usual_cards}"
        if any(usual_cards <= most_on(paper, style.card) < cards for paper in style.card.papers.values()):
            trouble += ", which is more than one sheet holds"
        name_crowding(trouble, lambda: _cards_in(fit()) <= usual_cards)
    for at, (now, before) in enumerate(zip(found, usual, strict=False)):
        if now.left_out > before.left_out:
            name_crowding(
                f"makes the card {name} leave out some of its words",
                partial(lambda at, most: fit()[at].left_out <= most, at, before.left_out),
            )


def _cards_in(sections: list[Fit]) -> int:
    return (sum(section.faces for section in sections) + 1) // 2


def render_cover(project: Project, cards: Mapping[str, CardFile], style: Style, bleed: bool = False) -> RenderedCard:
    titles = {name: card.title for name, card in cards.items()}
    return blaming_translations(
        "the deck’s cover", lambda: render_card(project, cover_card(project.settings, titles), style, bleed)
    )


def deck_title(project: Project) -> str:
    return _("{club}: the deck", club=project.settings.title)
