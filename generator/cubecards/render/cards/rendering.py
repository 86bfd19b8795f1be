"""One card, from what it says to a checked PDF."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import sha256
from itertools import chain

from cubecards.project.project import Project
from cubecards.render.cards.backdrop import Backdrop
from cubecards.render.cards.checks import check_card
from cubecards.render.cards.drawing import Face
from cubecards.render.cards.frame import STAMP_LENGTH
from cubecards.render.cards.layout import lay_out
from cubecards.render.cards.lettering import Lettering, lettering_of
from cubecards.render.cards.looks import Look, looks_of, specimen
from cubecards.render.cards.placed_text import Printed, printed_texts
from cubecards.render.cards.preview import preview_svg
from cubecards.render.cards.style import Style
from cubecards.render.cards.typesetting import FONTS
from cubecards.render.cards.weasy import PdfMaker, uncollected
from cubecards.render.templates import render, template_text
from cubecards.views.cards.card import Card

_UNSTAMPED = "\0stamp\0"
_TEMPLATE = "cards/card.html"
_STYLE = (f"templates/{_TEMPLATE}", "templates/cards/card.css", *FONTS)
Layout = Callable[[Card, Style], list[Face]]


@dataclass(frozen=True)
class RenderedCard:
    title: str
    pdf: bytes
    front: Face
    front_text: list[Printed]
    style: Style

    def preview(self) -> bytes:
        return preview_svg(self.title, self.front, self.front_text, self.style).encode()


@uncollected()
def render_card(
    project: Project, card: Card, style: Style, bleed: bool = False, layout: Layout = lay_out
) -> RenderedCard:
    faces, maker = layout(card, style), PdfMaker(project, f"The card {card.name}")
    backdrops = [Backdrop(face.shapes, style.width, style.height) for face in faces]
    page = partial(_html, project, card, style, faces, backdrops)
    bare: list[list[Lettering]] = [[] for _ in faces]
    plain = page(bare, bleed=False)
    stamp = _stamp(plain, maker)
    # A club's own style may treat the texts in any way, so WeasyPrint must set them.
    if any(map(project.folders.is_own, _STYLE)):
        drawn = bare
    else:
        drawn = lettering_of(faces, style, stamp, _looks(project, card, style, faces, maker))
    html, pictures = page(drawn, bleed), [*backdrops, *chain.from_iterable(drawn)]
    document = maker.lay_out(html.replace(_UNSTAMPED, stamp), pictures)
    if (with_pictures := _stamp(plain, maker)) != stamp:
        # A club's template has brought in files of its own, which are printed too.
        stamp = with_pictures
        document = maker.lay_out(html.replace(_UNSTAMPED, stamp), pictures)
    pdf, pages = maker.write(document, stamp), [printed_texts(page) for page in document.pages]
    for texts, letterings in zip(pages, drawn, strict=False):
        texts += (run for lettering in letterings for run in lettering.printed)
    check_card(card.name, faces, pages, [(page.width, page.height) for page in document.pages], style)
    return RenderedCard(card.title, pdf, faces[0], pages[0], style)


def _looks(project: Project, card: Card, style: Style, faces: list[Face], maker: PdfMaker) -> dict[str, Look]:
    """How card.css and card.html set each kind of text. A kind is tried once, on a specimen."""
    known = _known_looks(maker.css, template_text(project, _TEMPLATE), style.accent)
    if kinds := sorted({text.kind for face in faces for text in face.texts} - known.keys()):
        blank = Backdrop((), style.width, style.height)
        html = _html(project, card, style, [specimen(kinds)], [blank], [[]], bleed=False)
        printed = printed_texts(maker.lay_out(html.replace(_UNSTAMPED, ""), [blank]).pages[0])
        known.update(looks_of(kinds, printed))
    return known


@lru_cache(maxsize=4)
def _known_looks(css: str, template: str, accent: str) -> dict[str, Look]:
    return {}


def _html(
    project: Project,
    card: Card,
    style: Style,
    faces: list[Face],
    backdrops: list[Backdrop],
    letterings: Sequence[Sequence[Lettering]],
    bleed: bool,
) -> str:
    drawn = [{index: each.url for each in on_face for index in each.texts} for on_face in letterings]
    # Texts in the same place share a class, so that WeasyPrint works out their style once.
    places = dict.fromkeys(
        text.place
        for face, urls in zip(faces, drawn, strict=True)
        for index, text in enumerate(face.texts)
        if index not in urls
    )
    classes = {place: f"p{number}" for number, place in enumerate(places)}
    laid_out = {"faces": faces, "backdrops": backdrops, "drawn": drawn, "places": classes}
    return render(project, _TEMPLATE, card=card, style=style, stamp=_UNSTAMPED, bleed=bleed, **laid_out)


def short_digest(*parts: bytes) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:STAMP_LENGTH]


def _stamp(html: str, maker: PdfMaker) -> str:
    """Of what is printed: comments, indentation and the PDF's own description play no part."""
    text = re.sub(r"(?s)<!--.*?-->|<meta [^>]*>", "", html) + re.sub(r"(?s)/\*.*?\*/", "", maker.css)
    files = [data for path, data in sorted(maker.fetched.items()) if path not in FONTS]
    return short_digest(re.sub(r"[ \t\r]*\n\s*", "", text).encode(), *files)
