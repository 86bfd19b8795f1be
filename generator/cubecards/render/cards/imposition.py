"""Cards on sheets for a home printer, each back behind its front."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from math import ceil
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

from cubecards.errors import CubecardsError
from cubecards.project.card_size import CardSize
from cubecards.project.project import Project
from cubecards.render.cards.deck import CardFile, prefer, written
from cubecards.render.cards.drawing import MM
from cubecards.render.cards.weasy import Press
from cubecards.render.templates import render

PAPERS = {"a4": CardSize("A4", 210, 297), "letter": CardSize("Letter", 215.9, 279.4)}
_SIDE_MM, _END_MM = 8, 14
"""Kept clear: what a printer cannot reach, the cut marks, and at the foot the ruler."""


@dataclass(frozen=True)
class Sheet:
    """Cards that touch, so that one cut serves two, centred so that the backs match. In millimetres."""

    paper: CardSize
    width: float
    height: float
    turned: bool
    """The cards lie on their sides; `width` and `height` are as they lie."""
    columns: int
    rows: int

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    @property
    def cuts_across(self) -> list[float]:
        return [self.paper.width / 2 + (cut - self.columns / 2) * self.width for cut in range(self.columns + 1)]

    @property
    def cuts_down(self) -> list[float]:
        return [self.paper.height / 2 + (cut - self.rows / 2) * self.height for cut in range(self.rows + 1)]

    def placing(self, slot: int, back: bool) -> str:
        """The PDF matrix for a face. Turning the sheet on its long edge swaps left and right."""
        row, column = divmod(slot, self.columns)
        left = self.cuts_across[self.columns - 1 - column if back else column] * MM
        bottom = (self.paper.height - self.cuts_down[row + 1]) * MM
        if not self.turned:
            return f"1 0 0 1 {left:.3f} {bottom:.3f}"
        if back:
            return f"0 -1 1 0 {left:.3f} {bottom + self.height * MM:.3f}"
        return f"0 1 -1 0 {left + self.width * MM:.3f} {bottom:.3f}"


def sheet_for(paper: CardSize, size: CardSize, cards: int = 1) -> Sheet:
    """Upright, unless turning the cards saves paper."""
    sheets = []
    for turned, (width, height) in enumerate([(size.width, size.height), (size.height, size.width)]):
        columns, rows = int((paper.width - 2 * _SIDE_MM) / width), int((paper.height - 2 * _END_MM) / height)
        if columns and rows:
            sheets.append(Sheet(paper, width, height, bool(turned), columns, rows))
    if not sheets:
        most = f"{paper.width - 2 * _SIDE_MM:g}x{paper.height - 2 * _END_MM:g}mm"
        raise CubecardsError(f"{size.name} does not fit on {paper.name} paper. Choose a size within {most}.")
    best = min(sheets, key=lambda sheet: ceil(cards / sheet.holds))
    return replace(best, columns=min(best.columns, cards), rows=min(best.rows, ceil(cards / best.columns)))


def impose(project: Project, pdf: bytes, size: CardSize, paper: CardSize) -> bytes:
    card = CardFile(pdf)
    faces = list(card.reader.pages)
    sheet = sheet_for(paper, size, len(faces) // 2)
    count = ceil(len(faces) / 2 / sheet.holds)
    press = Press(project, "The sheet")
    html = render(project, "cards/sheet.html", title=card.title, sheet=sheet, count=count)
    writer = PdfWriter(clone_from=BytesIO(press.write(press.lay_out(html))))
    if len(writer.pages) != 2 * count:
        raise CubecardsError(
            f"The sheets have {len(writer.pages)} pages, not {2 * count}. Undo the change in templates/cards/."
        )
    for number, page in enumerate(writer.pages):
        first = number // 2 * 2 * sheet.holds + number % 2
        _place(writer, page, faces[first : first + 2 * sheet.holds - number % 2 : 2], sheet, bool(number % 2))
    for bookmark, face in _bookmarks(card.reader):
        writer.add_outline_item(title=bookmark, page_number=face // (2 * sheet.holds) * 2)
    prefer(writer, "/Duplex", "/DuplexFlipLongEdge")
    return written(writer)


def _place(writer: PdfWriter, page: PageObject, faces: list[PageObject], sheet: Sheet, back: bool) -> None:
    """Each face's stream becomes a Form XObject, which is far quicker and smaller than merging its page."""
    forms, steps = DictionaryObject(), []
    for slot, face in enumerate(faces):
        form: Any = face["/Contents"].clone(writer)
        form[NameObject("/Subtype")], form[NameObject("/BBox")] = NameObject("/Form"), ArrayObject(face.mediabox)
        form[NameObject("/Resources")] = face.raw_get("/Resources").clone(writer)
        forms[NameObject(f"/Face{slot}")] = form.indirect_reference
        steps.append(f"q {sheet.placing(slot, back)} cm /Face{slot} Do Q\n")
    resources = DictionaryObject(page["/Resources"].get_object())  # type: ignore[call-overload]
    resources[NameObject("/XObject")] = DictionaryObject({**resources.get("/XObject", {}), **forms})
    page[NameObject("/Resources")] = resources
    marks: Any = page["/Contents"]
    marks.set_data("".join(steps).encode() + marks.get_data())


def _bookmarks(reader: PdfReader) -> Iterator[tuple[str, int]]:
    for entry in reader.outline:
        if not isinstance(entry, list):
            yield str(entry.title), reader.get_destination_page_number(entry) or 0
