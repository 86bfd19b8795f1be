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
from cubecards.language import _, current_language
from cubecards.project.cards import sheet_path
from cubecards.project.project import Project
from cubecards.render.cards.deck import CardFile, add_bookmarks, prefer, written
from cubecards.render.cards.drawing import MM
from cubecards.render.cards.long_translations import blaming_translations
from cubecards.render.cards.placed_text import printed_texts
from cubecards.render.cards.sheet import Sheet, most_on, sheet_for
from cubecards.render.cards.weasy import PdfMaker
from cubecards.render.templates import BUNDLED, render

_TEMPLATE = "cards/sheet.html"
Offset = tuple[float, float]
"""How far to move the backs, in millimetres: right and down, as the back is seen."""


def sheet_files(project: Project, name: str, card: CardFile, filled: bool = True) -> dict[str, bytes]:
    """What the site offers of a card, once or in as many copies as fill a sheet."""
    size, cards, files = project.settings.card_size, len(card.pages) // 2, {}
    for kind, papers in (("", size.papers), ("fold", size.fold_papers)):
        for key, paper in papers.items():
            copies = max(1, most_on(paper, size, bool(kind)) // cards) if filled else 1
            sheet = sheet_for(paper, size, cards * copies, bool(kind))
            files[sheet_path(name, key, kind)] = impose(project, card.title, [card] * copies, sheet, alike=not filled)
            if sheet.raised and not kind and key in size.inkjet_papers:
                roomy = sheet_for(paper, size, cards * copies, inkjet=True)
                files[sheet_path(name, key, "inkjet")] = impose(
                    project, card.title, [card] * copies, roomy, alike=not filled
                )
    return files


def impose(
    project: Project,
    title: str,
    cards: Sequence[CardFile],
    sheet: Sheet,
    offset: Offset | None = None,
    alike: bool = False,
) -> bytes:
    """With no offset it is for a visitor to the site, who has no command to give one to.

    Sheets that are `alike` have no numbers, so that their marks, which cost as much as their cards, are made once.
    """
    faces = [face for card in cards for face in card.pages]
    count, sides = ceil(len(faces) / 2 / sheet.holds), 1 if sheet.fold else 2
    can_fold = sheet.paper in project.settings.card_size.fold_papers.values()
    alike = alike and count > 1 and not project.folders.is_own(f"templates/{_TEMPLATE}")
    count, repeats = (1, count) if alike else (count, 1)
    values = {"title": title, "sheet": sheet, "count": count, "alike": alike}
    values |= {"by_command": offset is not None, "can_fold": can_fold}
    offset = offset or (0, 0)

    def blanks_from(template: str) -> list[PageObject]:
        return blaming_translations(
            f"the instructions on a sheet of {sheet.paper.name}",
            lambda: _blanks(project, render(project, template, **values, offset=offset), sheet),
        )

    blanks = blanks_from(_TEMPLATE)
    if sheet.fold and len(blanks) == 2 * count:
        # Release 1.0's template gives every sheet a back, and knows of no fold.
        blanks = blanks_from(BUNDLED + _TEMPLATE)
    if len(blanks) != sides * count:
        raise CubecardsError(
            f"The sheets have {len(blanks)} pages, not {sides * count}. Undo the change in templates/cards/."
        )
    writer = PdfWriter()
    for number, blank in enumerate(blanks * repeats):
        first, side = number // sides * 2 * sheet.holds, number % sides
        placed = [
            (face, sheet.placing(index // 2, back=bool(index % 2)))
            for index, face in enumerate(faces[first : first + 2 * sheet.holds])
            if index % sides == side
        ]
        _place(writer, blank, placed, offset if side else (0, 0))
    add_bookmarks(writer, cards, lambda face: face // (2 * sheet.holds) * sides)
    # Translators: the title of a PDF of sheets. The paper is A4 or Letter.
    writer.add_metadata({"/Title": _("{title}, on {paper} paper", title=title, paper=sheet.paper.name)})
    prefer(writer, "/Duplex", "/Simplex" if sheet.fold else "/DuplexFlipLongEdge")
    return written(writer)


def _blanks(project: Project, html: str, sheet: Sheet) -> list[PageObject]:
    blanks, fetched, ends = _blank_sheets(project, re.sub("<title>.*</title>", "", html))
    for path in fetched:  # The build must know that this sheet used them too.
        project.read(path)
    # The English is known to fit, and where a club's own template puts its words is not known.
    checked = current_language().translations and not project.folders.is_own(f"templates/{_TEMPLATE}")
    for page, end in enumerate(ends if checked else ()):
        if end / MM > sheet.words_end(back=bool(page % 2)):
            raise CubecardsError(f"The instructions are too long for a sheet of {sheet.paper.name}. Shorten them.")
    return blanks


@lru_cache(maxsize=16)
def _blank_sheets(project: Project, html: str) -> tuple[list[PageObject], list[str], list[float]]:
    """The marks and instructions, which most sheets share; the files that they name; where each page's words end."""
    maker = PdfMaker(project, "The sheet")
    document = maker.lay_out(html)
    texts = (printed_texts(page, transformed=False) for page in document.pages)
    ends = [max((text.x + text.width for text in page), default=0) for page in texts]
    return list(PdfReader(BytesIO(maker.write(document))).pages), list(maker.fetched), ends


def _place(writer: PdfWriter, blank: PageObject, placed: list[tuple[PageObject, str]], offset: Offset) -> None:
    """Each face's stream becomes a Form XObject, which is far quicker and smaller than merging its page."""
    page = writer.add_page(blank, excluded_keys=["/Contents"])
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
    marks: Any = blank["/Contents"].clone(writer, force_duplicate=True)
    page[NameObject("/Contents")] = marks.indirect_reference
    marks.set_data("".join(steps).encode() + marks.get_data())
