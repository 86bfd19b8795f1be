"""One PDF to print: a card or the deck, at any size, plain, on sheets or with bleed."""

from dataclasses import dataclass

from cubecards.errors import CubecardsError
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.card_size import CardSize
from cubecards.project.cards import card_names
from cubecards.project.project import Project
from cubecards.render.cards.layout import lay_out
from cubecards.render.cards.style import style_for
from cubecards.views.cards import card_named


@dataclass(frozen=True)
class Printing:
    title: str
    pdf: bytes
    faces: int


def print_cards(
    project: Project,
    size: CardSize,
    table: EquityTable,
    length: int | None = None,
    paper: str | None = None,
    bleed: bool = False,
) -> Printing:
    """The card for a match to `length`, or else the deck. `paper` is "a4" or "letter"."""
    from cubecards.render.cards.deck import CardFile, bind_deck
    from cubecards.render.cards.imposition import PAPERS, impose, sheet_for
    from cubecards.render.cards.proof import print_faces

    if length is not None and not 1 <= length <= STANDARD_LENGTH:
        raise CubecardsError(f"There is no card for a match to {length}. Choose a length from 1 to {STANDARD_LENGTH}.")
    if paper and bleed:
        raise CubecardsError("--sheet is for a home printer and --bleed for a print shop. Choose one of them.")
    style = style_for(project, size)
    if paper:
        sheet_for(PAPERS[paper], size)

    def printed(name: str) -> Printing:
        card = card_named(project, name, table)
        faces = lay_out(card, style)
        return Printing(card.title, print_faces(project, card, faces, style, bleed).pdf, len(faces))

    if length is None:
        names = card_names(project.settings.lengths, project.settings.deck)
        deck = bind_deck(project, {name: CardFile(printed(name).pdf) for name in names}, style, bleed)
        printing = Printing("The deck", deck.pdf, deck.faces)
    else:
        printing = printed(f"match-{length}")
    if paper:
        return Printing(printing.title, impose(project, printing.pdf, size, PAPERS[paper]), printing.faces)
    return printing
