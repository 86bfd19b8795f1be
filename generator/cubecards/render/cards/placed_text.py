"""The text of a page as WeasyPrint really placed it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

PX = 0.75
"""Points in a CSS pixel."""
BASELINE = 0.337
"""How far below the middle of its line the bundled font stands, in ems."""
_ASCENT, _DESCENT = 0.72, 0.2
Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom, in points."""
_EVERYWHERE = (-1e9, -1e9, 1e9, 1e9)


class Printed(NamedTuple):
    """A run of text on one line."""

    text: str
    x: float
    baseline: float
    width: float
    size: float
    bold: bool
    colour: str
    planned: int | None
    """Which of the face's texts it is part of, if any."""
    line: int
    clip: Bounds = _EVERYWHERE
    kerned: bool = True

    @property
    def ink(self) -> Bounds:
        return self.x, self.baseline - _ASCENT * self.size, self.x + self.width, self.baseline + _DESCENT * self.size


def printed_texts(page: Any, transformed: bool = True) -> list[Printed]:
    """Visible text only."""
    from weasyprint.formatting_structure.boxes import LineBox, TextBox

    found = []

    def visit(box: Any, planned: int | None, line: int, clip: Bounds, matrix: Any) -> None:
        style = box.style
        if isinstance(box, TextBox):
            if box.text.strip() and style["visibility"] == "visible" and style["color"].alpha:
                x, y, scale = box.position_x, box.position_y + box.baseline, 1
                if matrix:
                    x, y = matrix.transform_point(x, y)
                    scale = abs(matrix.determinant) ** 0.5
                width, size = box.width * scale * PX, style["font_size"] * scale * PX
                look = style["font_weight"] >= 600, _hexadecimal(style["color"])
                kerned = style["font_kerning"] != "none"
                found.append(Printed(box.text, x * PX, y * PX, width, size, *look, planned, line, clip, kerned))
            return
        if isinstance(box, LineBox):
            line = id(box)
        else:
            if not style["opacity"]:
                return
            if box.element is not None and (index := box.element.get("data-text", "")).isdecimal():
                planned = int(index)
            if style["overflow"] != "visible":
                left, top = box.padding_box_x() * PX, box.padding_box_y() * PX
                right, bottom = left + box.padding_width() * PX, top + box.padding_height() * PX
                clip = (max(clip[0], left), max(clip[1], top), min(clip[2], right), min(clip[3], bottom))
            if transformed and box.transformation_matrix:
                matrix = box.transformation_matrix @ matrix if matrix else box.transformation_matrix
        for child in _children(box):
            visit(child, planned, line, clip, matrix)

    visit(page._page_box, None, 0, _EVERYWHERE, None)
    return found


def _hexadecimal(colour: Any) -> str:
    return "#" + bytes(round(255 * min(max(part, 0), 1)) for part in colour.to("srgb").coordinates).hex()


def _children(box: Any) -> Iterator[Any]:
    for child in getattr(box, "children", ()):
        # An absolutely placed box stands behind a placeholder.
        yield getattr(child, "_box", child)
