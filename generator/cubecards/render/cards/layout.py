"""A card as faces: the thinnest version of it, with type as large as each face allows."""

from itertools import product
from typing import NamedTuple

from cubecards.errors import CubecardsError
from cubecards.render.cards.drawing import Face, face_of
from cubecards.render.cards.frame import Frame
from cubecards.render.cards.paging import Arrangement, Panels
from cubecards.render.cards.style import Style
from cubecards.views.cards.card import Card, Code, Part, Section, Version, panel
from cubecards.views.cards.general import SPARE

_SMALLEST_BESIDE_CODE = 8


class _Pages(NamedTuple):
    """The faces of one section."""

    frame: Frame
    faces: list[Panels]


def lay_out(card: Card, style: Style) -> list[Face]:
    """Always an even number of faces, so that every front has a back."""
    sections = _thinnest([_choices(part, card, style) for part in card.parts])
    if _count(sections) % 2:
        sections += _choices((Version((SPARE,), 7), Version((_shortened(SPARE),))), card, style)[0]
    faces = [(pages.frame, panels, way) for pages in sections for panels, way in _arranged(pages)]
    if style.base_url:
        _add_code(faces, style.base_url + card.page)
    return [
        face_of(frame.draw(frame.room.draw(way, style.margin, frame.top), number, len(faces)))
        for number, (frame, _, way) in enumerate(faces, 1)
    ]


def _thinnest(parts: list[list[list[_Pages]]]) -> list[_Pages]:
    """Of the thinnest cards, one that fills its last back comes first, and then the order of the versions."""
    by_faces: dict[int, list[_Pages]] = {0: []}
    for choices in parts:
        longer: dict[int, list[_Pages]] = {}
        for (faces, before), choice in product(by_faces.items(), choices):
            longer.setdefault(faces + _count(choice), before + choice)
        by_faces = longer
    return by_faces[min(by_faces, key=lambda faces: ((faces + 1) // 2, faces % 2))]


def _choices(part: Part, card: Card, style: Style) -> list[list[_Pages]]:
    """The best version that fits for each number of faces."""
    found: dict[int, list[_Pages]] = {}
    for version in part:
        if len(version.sections) not in found and (pages := _paged(version, card.source, style)) is not None:
            found.setdefault(_count(pages), pages)
    if not found:
        raise CubecardsError(
            f"The card {card.name} cannot be fitted on {style.card.name}: some of its words are too long for one face. "
            "Shorten the titles or formulas that it shows, or choose a larger size."
        )
    return list(found.values())


def _paged(version: Version, source: str, style: Style) -> list[_Pages] | None:
    sections = []
    for section in version.sections:
        frame = Frame(section, source, style)
        if version.at_least:
            faces = [section.panels] if frame.room.holds(section.panels, version.at_least) else None
        else:
            faces = frame.room.faces(section.panels)
        if faces is None:
            return None
        sections.append(_Pages(frame, faces))
    return sections


def _arranged(pages: _Pages) -> list[tuple[Panels, Arrangement]]:
    """The faces of one section have type of one size."""
    room = pages.frame.room
    ways = [room.arranged(panels) for panels in pages.faces]
    size = min(way.size for way in ways)
    if len({way.smallest for way in ways}) > 1:
        size = min(way.smallest for way in ways)
    return [
        (panels, way if way.size == size else room.arranged(panels, size))
        for panels, way in zip(pages.faces, ways, strict=True)
    ]


def _add_code(faces: list[tuple[Frame, Panels, Arrangement]], url: str) -> None:
    """On the face whose type it shrinks least, if any has the room."""
    options = []
    for index, (frame, panels, way) in enumerate(faces):
        more = (*panels, panel("", Code(url)))
        if frame.room.holds(more, min(way.smallest, _SMALLEST_BESIDE_CODE)):
            coded = frame.room.arranged(more, way.size)
            options.append((coded.smallest / way.smallest, index, (frame, more, coded)))
    if options:
        _, index, face = max(options, key=lambda option: option[:2])
        faces[index] = face


def _shortened(section: Section) -> Section:
    return Section(section.title, section.subtitle, section.panels[-1:])


def _count(sections: list[_Pages]) -> int:
    return sum(len(pages.faces) for pages in sections)
