"""A card as faces: each section in turn, with type as large as its face allows."""

from typing import NamedTuple

from cubecards.render.cards.drawing import Face, face_of
from cubecards.render.cards.frame import Frame
from cubecards.render.cards.paging import Arrangement, Panels
from cubecards.render.cards.style import Style
from cubecards.views.cards.card import Card, Code, Section, panel
from cubecards.views.cards.general import spare_face


class _Page(NamedTuple):
    frame: Frame
    panels: Panels
    way: Arrangement
    left_out: tuple[int, int] = (0, 0)
    """By its section: how many fuller versions, and then how many optional panels."""


class Fit(NamedTuple):
    """How well a section fits."""

    faces: int
    left_out: tuple[int, int]


def fit_of(card: Card, style: Style) -> list[Fit]:
    sections = (_pages(section, card, style) for section in card.sections)
    return [Fit(len(pages), pages[0].left_out) for pages in sections]


def lay_out(card: Card, style: Style) -> list[Face]:
    """Always an even number of faces, so that every front has a back."""
    pages = [page for section in card.sections for page in _pages(section, card, style)]
    if len(pages) % 2:
        spare = _pages(card.spare, card, style) if card.spare else []
        pages += spare if len(spare) == 1 else _pages(spare_face(), card, style)
    if style.base_url:
        _add_code(pages, style.base_url + card.page)
    return [
        face_of(frame.draw(frame.room.draw(way, style.margin, frame.top), number, len(pages)))
        for number, (frame, _, way, _) in enumerate(pages, 1)
    ]


def _pages(section: Section, card: Card, style: Style, passed_over: int = 0) -> list[_Page]:
    """The faces of one section have type of one size."""
    frame = Frame(section, section.source or card.source, style)
    room, needed = frame.room, tuple(panel for panel in section.panels if not panel.optional)
    if section.shorter and not room.holds(needed):
        return _pages(section.shorter(), card, style, passed_over + (not section.roomy))
    if (faces := room.faces(needed)) is None:
        raise frame.no_room(
            f"The card {card.name} cannot be fitted on {style.card.name}: some of its words are too long for one face. "
            "Shorten the titles or formulas that it shows, or choose a larger size."
        )
    omitted = 0
    for extra in section.panels[len(needed) :]:
        if room.holds((*faces[-1], extra)):
            faces[-1] += (extra,)
        else:
            omitted += 1
    ways = [room.arranged(panels) for panels in faces]
    size = min(way.smallest if len({way.smallest for way in ways}) > 1 else way.size for way in ways)
    return [
        _Page(frame, panels, way if way.size == size else room.arranged(panels, size), (passed_over, omitted))
        for panels, way in zip(faces, ways, strict=True)
    ]


def _add_code(pages: list[_Page], url: str) -> None:
    """On the last face that has room for it, if any has."""
    for index, (frame, panels, way, _) in reversed(list(enumerate(pages))):
        more = (*panels, panel("", Code(url)))
        if frame.room.holds(more):
            pages[index] = _Page(frame, more, frame.room.arranged(more, way.size))
            return
