"""A laid-out face: texts, shapes and pictures, in points from its top left corner."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cubecards.render.cards.typesetting import Line

MM = 72 / 25.4


class Text(NamedTuple):
    kind: str
    """Its class in the style sheet."""
    x: float
    y: float
    width: float
    size: float
    leading: float
    lines: tuple[Line, ...]
    ends: tuple[float, ...] = ()
    """In a table, where each line must end for its figures to stand in their cells."""

    @property
    def place(self) -> tuple[float, float, float, float, float]:
        return self.x, self.y, self.width, self.size, self.leading


class Shape(NamedTuple):
    path: str
    """As in SVG, but with only the steps that PDF has too: M, L, C and Z."""
    fill: str = "none"
    stroke: str = "none"
    width: float = 0
    layer: int = 0
    round_ends: bool = False


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    source: str
    """A data: URL, so that nothing depends on the folder."""


Item = Text | Shape | Picture


class Sized(NamedTuple):
    """A block that has been measured."""

    height: float
    draw: Callable[[float, float, float], Iterable[Item]]
    """Given its left, its top and the height that it may add."""
    stretch: float = 0
    """The most height that it can use well, beyond its own."""


class Face(NamedTuple):
    texts: tuple[Text, ...]
    shapes: tuple[Shape, ...]
    pictures: tuple[Picture, ...]


def face_of(items: Iterable[Item]) -> Face:
    """Shapes of one paint become one path, and places are rounded as they are printed."""
    texts, pictures = [], []
    paths: dict[tuple[str, str, float, int, bool], list[str]] = {}
    for item in items:
        if isinstance(item, Shape):
            paint = (item.fill, item.stroke, round(item.width, 2), item.layer, item.round_ends)
            paths.setdefault(paint, []).append(item.path)
        elif isinstance(item, Picture):
            x, y, width, height = map(_printed, item[:4])
            pictures.append(Picture(x, y, width, height, item.source))
        elif item.lines:
            x, y, width, size, leading = map(_printed, (item.x, item.y, item.width, item.size, item.leading))
            texts.append(item._replace(x=x, y=y, width=width, size=size, leading=leading))
    shapes = [Shape("".join(parts), *paint) for paint, parts in paths.items()]
    return Face(tuple(texts), tuple(sorted(shapes, key=lambda shape: shape.layer)), tuple(pictures))


def _printed(length: float) -> float:
    return round(length, 3)


def polygon(*corners: tuple[float, float]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "Z"


def box(x: float, y: float, width: float, height: float) -> str:
    return polygon((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def rounded_box(x: float, y: float, width: float, height: float, radius: float) -> str:
    steps = []
    # Each corner, with the way that the outline is going when it gets there.
    corners = ((x + width, y, 1, 0), (x + width, y + height, 0, 1), (x, y + height, -1, 0), (x, y, 0, -1))
    for left, top, right, down in corners:
        before = [f"{left - right * back:.2f} {top - down * back:.2f}" for back in (radius, 0.45 * radius)]
        after = [f"{left - down * on:.2f} {top + right * on:.2f}" for on in (0.45 * radius, radius)]
        steps.append(f"{before[0]}C{before[1]} {after[0]} {after[1]}")
    return f"M{'L'.join(steps)}Z"


def across(x: float, y: float, length: float) -> str:
    return f"M{x:.2f} {y:.2f}L{x + length:.2f} {y:.2f}"


def down(x: float, y: float, length: float) -> str:
    return f"M{x:.2f} {y:.2f}L{x:.2f} {y + length:.2f}"


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
