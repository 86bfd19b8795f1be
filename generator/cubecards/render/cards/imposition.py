"""Cards on sheets for a home printer, each back behind its front or beside it. No face is rendered again."""

import re
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

from cubecards.errors import CubecardsError
from cubecards.project.project import Project
from cubecards.render.cards.deck import CardFile, add_bookmarks, prefer, written
from cubecards.render.cards.drawing import MM
from cubecards.render.cards.sheet import Sheet
from cubecards.render.cards.weasy import Press
from cubecards.render.templates import render

Offset = tuple[float, float]
"""How far to move the backs, in millimetres: right and down, as the back is seen."""


def impose(project: Project, title: str, cards: Sequence[CardFile], sheet: Sheet, offset: Offset = (0, 0)) -> bytes:
    faces = [face for card in cards for face in card.pages]
    count, sides = ceil(len(faces) / 2 / sheet.holds), 1 if sheet.fold else 2
    html = render(project, "cards/sheet.html", title=title, sheet=sheet, count=count, offset=offset)
    blanks, fetched = _blank_sheets(project, re.sub("<title>.*</title>", "", html))
    for path in fetched:  # The build must know that this sheet used them too.
        project.read(path)
    if len(blanks) != sides * count:
        raise CubecardsError(
            f"The sheets have {len(blanks)} pages, not {sides * count}. Undo the change in templates/cards/."
        )
    writer = PdfWriter()
    for number, blank in enumerate(blanks):
        first, side = number // sides * 2 * sheet.holds, number % sides
        placed = [
            (face, sheet.placing(index // 2, back=bool(index % 2)))
            for index, face in enumerate(faces[first : first + 2 * sheet.holds])
            if index % sides == side
        ]
        _place(writer, writer.add_page(blank), placed, offset if side else (0, 0))
    add_bookmarks(writer, cards, lambda face: face // (2 * sheet.holds) * sides)
    writer.add_metadata({"/Title": f"{title}, on {sheet.paper.name} paper"})
    prefer(writer, "/Duplex", "/Simplex" if sheet.fold else "/DuplexFlipLongEdge")
    return written(writer)


@lru_cache(maxsize=8)
def _blank_sheets(project: Project, html: str) -> tuple[list[PageObject], list[str]]:
    """The marks and instructions, which most sheets share, and the files that they name."""
    press = Press(project, "The sheet")
    return list(PdfReader(BytesIO(press.write(press.lay_out(html)))).pages), list(press.fetched)


def _place(writer: PdfWriter, page: PageObject, placed: list[tuple[PageObject, str]], offset: Offset) -> None:
    """Each face's stream becomes a Form XObject, which is far quicker and smaller than merging its page."""
    forms, steps = DictionaryObject(), [f"1 0 0 1 {offset[0] * MM:.3f} {-offset[1] * MM:.3f} cm\n"]
    for face, matrix in placed:
        form: Any = face["/Contents"].clone(writer)
        if "/BBox" not in form:
            form[NameObject("/Subtype")], form[NameObject("/BBox")] = NameObject("/Form"), ArrayObject(face.mediabox)
            form[NameObject("/Resources")] = face.raw_get("/Resources").clone(writer)
        name = NameObject(f"/Face{form.indirect_reference.idnum}")
        forms[name] = form.indirect_reference
        steps.append(f"q {matrix} cm {name} Do Q\n")
    resources = DictionaryObject(page["/Resources"].get_object())  # type: ignore[call-overload]
    resources[NameObject("/XObject")] = DictionaryObject({**resources.get("/XObject", {}), **forms})
    page[NameObject("/Resources")] = resources
    marks: Any = page["/Contents"]
    marks.set_data("".join(steps).encode() + marks.get_data())
