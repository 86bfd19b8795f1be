"""One card, from what it says to a checked PDF."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from cubecards.project.project import Project
from cubecards.render.cards.backdrop import Backdrop
from cubecards.render.cards.checks import check_card
from cubecards.render.cards.drawing import Face
from cubecards.render.cards.frame import STAMP_LENGTH
from cubecards.render.cards.layout import lay_out
from cubecards.render.cards.placed_text import Printed, printed_texts
from cubecards.render.cards.preview import preview_svg
from cubecards.render.cards.style import Style
from cubecards.render.cards.typesetting import FONTS
from cubecards.render.cards.weasy import Press, uncollected
from cubecards.render.templates import render
from cubecards.views.cards.card import Card

_UNSTAMPED = "\0stamp\0"


@dataclass(frozen=True)
class Proof:
    title: str
    pdf: bytes
    front: Face
    front_text: list[Printed]
    style: Style

    def preview(self) -> bytes:
        return preview_svg(self.title, self.front, self.front_text, self.style).encode()


def prove(project: Project, card: Card, style: Style, bleed: bool = False) -> Proof:
    return print_faces(project, card, lay_out(card, style), style, bleed)


@uncollected()
def print_faces(project: Project, card: Card, faces: Sequence[Face], style: Style, bleed: bool = False) -> Proof:
    press = Press(project, f"The card {card.name}")
    backdrops = [Backdrop(face.shapes, style.width, style.height) for face in faces]
    # Texts in the same place share a class, so that WeasyPrint works out their style once.
    places = dict.fromkeys(text.place for face in faces for text in face.texts)
    classes = {place: f"p{number}" for number, place in enumerate(places)}

    def page(bleed: bool) -> str:
        drawn = {"faces": faces, "backdrops": backdrops, "places": classes}
        return render(project, "cards/card.html", card=card, style=style, stamp=_UNSTAMPED, bleed=bleed, **drawn)

    plain = page(bleed=False)
    html = page(bleed=True) if bleed else plain
    stamp = _stamp(plain, press)
    document = press.lay_out(html.replace(_UNSTAMPED, stamp), backdrops)
    if (with_pictures := _stamp(plain, press)) != stamp:
        # A club's template has brought in files of its own, which are printed too.
        stamp = with_pictures
        document = press.lay_out(html.replace(_UNSTAMPED, stamp), backdrops)
    pages = [printed_texts(page) for page in document.pages]
    pdf = press.write(document, stamp)
    check_card(card.name, faces, pages, [(page.width, page.height) for page in document.pages], style)
    return Proof(card.title, pdf, faces[0], pages[0], style)


def short_digest(*parts: bytes) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:STAMP_LENGTH]


def _stamp(html: str, press: Press) -> str:
    """Of what is printed: comments, indentation and the PDF's own description play no part."""
    text = re.sub(r"(?s)<!--.*?-->|<meta [^>]*>", "", html) + re.sub(r"(?s)/\*.*?\*/", "", press.css)
    files = [data for path, data in sorted(press.fetched.items()) if path not in FONTS]
    return short_digest(re.sub(r"[ \t\r]*\n\s*", "", text).encode(), *files)
