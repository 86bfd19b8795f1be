"""The deck, bound from the cards' own PDFs so that an edit to one card renders only that card."""

from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from cubecards.project.project import Project
from cubecards.render.cards.proof import Proof, prove, short_digest
from cubecards.render.cards.style import Style
from cubecards.views.cards.general import cover_card


class CardFile:
    """A card's PDF, and what it says of itself."""

    def __init__(self, pdf: bytes) -> None:
        self.reader = PdfReader(BytesIO(pdf))
        about = self.reader.metadata
        self.title = str((about and about.title) or "")
        self.stamp = str((about and about.keywords) or "")
        self.faces = len(self.reader.pages)


@dataclass(frozen=True)
class Deck:
    title: str
    pdf: bytes
    stamp: str
    faces: int
    cover: Proof


def bind_deck(project: Project, cards: Mapping[str, CardFile], style: Style, bleed: bool = False) -> Deck:
    """A cover, then the cards, with a bookmark for each."""
    titles = {name: card.title for name, card in cards.items()}
    cover = prove(project, cover_card(project.settings, titles), style, bleed)
    files, writer = [CardFile(cover.pdf), *cards.values()], PdfWriter()
    for file in files:
        first, *_ = [writer.add_page(page) for page in file.reader.pages]
        writer.add_outline_item(title=file.title, page_number=first)
    title, stamp = f"{style.club}: the deck", short_digest(*(file.stamp.encode() for file in files))
    writer.add_metadata({"/Title": title, "/Keywords": stamp})
    writer.page_mode = "/UseOutlines"
    return Deck(title, written(writer), stamp, len(writer.pages), cover)


def prefer(writer: PdfWriter, setting: str, value: str) -> None:
    """Presets the print dialogue, in viewers that allow it."""
    (writer.viewer_preferences or writer.create_viewer_preferences())[NameObject(setting)] = NameObject(value)


def written(writer: PdfWriter) -> bytes:
    writer.pdf_header = "%PDF-1.7"
    prefer(writer, "/PrintScaling", "/None")
    file = BytesIO()
    writer.write(file)
    return file.getvalue()
