"""Several cards in one PDF, bound from their own files so that an edit to one card renders only that card."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from cubecards.language import ENGLISH, current_language
from cubecards.render.cards.rendering import short_digest


class CardFile:
    """A card's PDF, and what it says of itself."""

    def __init__(self, pdf: bytes) -> None:
        reader = PdfReader(BytesIO(pdf))
        about = reader.metadata
        self.title = str((about and about.title) or "")
        self.stamp = str((about and about.keywords) or "")
        self.pages = list(reader.pages)


card_file = lru_cache(maxsize=64)(CardFile)
"""A card's sheets and the deck read it once between them."""


def bound(title: str, cards: Sequence[CardFile]) -> bytes:
    writer = PdfWriter()
    for card in cards:
        for page in card.pages:
            writer.add_page(page)
    add_bookmarks(writer, cards, lambda face: face)
    writer.add_metadata({"/Title": title, "/Keywords": stamp_of(cards)})
    writer.page_mode = "/UseOutlines"
    return written(writer)


def stamp_of(cards: Sequence[CardFile]) -> str:
    return short_digest(*(card.stamp.encode() for card in cards))


def add_bookmarks(writer: PdfWriter, cards: Sequence[CardFile], page_of: Callable[[int], int]) -> None:
    """One at the front of each card's first copy. `page_of` gives the page that a face is on."""
    face = 0
    for card in dict.fromkeys(cards):
        writer.add_outline_item(title=card.title, page_number=page_of(face))
        face += len(card.pages)


def prefer(writer: PdfWriter, setting: str, value: str) -> None:
    """Presets the print dialogue, in viewers that allow it."""
    (writer.viewer_preferences or writer.create_viewer_preferences())[NameObject(setting)] = NameObject(value)


def written(writer: PdfWriter) -> bytes:
    writer.pdf_header = "%PDF-1.7"
    if (code := current_language().code) != ENGLISH.code:
        writer.root_object[NameObject("/Lang")] = TextStringObject(code)
    prefer(writer, "/PrintScaling", "/None")
    file = BytesIO()
    writer.write(file)
    return file.getvalue()
