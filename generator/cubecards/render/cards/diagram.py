"""A board on a card, in the face's own shapes and lettering."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from cubecards.maths.position import Position
from cubecards.render.board import TYPE, BoardDrawing, Box, Discs, Label, Mark, Numbers, Points, board_drawing
from cubecards.render.cards.drawing import Item, Shape, Sized, Text, box, polygon, rounded_box
from cubecards.render.cards.placed_text import BASELINE
from cubecards.render.cards.style import SMALLEST_TYPE, Style
from cubecards.render.cards.typesetting import KERNING_SLACK, STRONG, Run

_LARGEST_TYPE = 17
"""In the board's units: the most that lets a stack's count stand on its checker."""
_SMALLEST = SMALLEST_TYPE / _LARGEST_TYPE + 0.001
_NUMBERED = SMALLEST_TYPE / TYPE
"""The least scale at which the points have numbers."""
_LAYER = 10
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def sized_diagram(position: Position, width: float, size: float, style: Style) -> Sized | None:
    """As small as suits the type, and growing with the room."""
    widest = width / _drawing(position, 1, True).width
    if widest < _SMALLEST:
        return None
    scale = min(widest, max(_SMALLEST, (size - 3) / 11))
    least, most = (_drawing(position, each, True).height * each for each in (scale, widest))

    def draw(x: float, y: float, extra: float) -> Iterator[Item]:
        return board_within(position, x, y, width, least + extra, style)

    return Sized(least, draw, max(0, most - least))


def board_size(position: Position, width: float, height: float, words: bool = True) -> tuple[float, float]:
    """Of the largest board that fits; nothing if none can be read."""
    drawing, scale = _fitted(position, width, height, words)
    return (drawing.width * scale, drawing.height * scale) if scale >= _SMALLEST - 1e-6 else (0, 0)


def board_within(
    position: Position, x: float, y: float, width: float, height: float, style: Style, words: bool = True
) -> Iterator[Item]:
    """As large as fits, in the middle of the top."""
    drawing, scale = _fitted(position, width, height, words)
    x += (width - drawing.width * scale) / 2
    for layer, mark in enumerate(drawing.marks, _LAYER):
        yield _item(mark, x, y, scale, layer, style)


def _fitted(position: Position, width: float, height: float, words: bool) -> tuple[BoardDrawing, float]:
    """A smaller board has larger type and so is taller in its own units, until it loses its numbers."""
    scale = width / _drawing(position, 1, words).width
    while (drawing := _drawing(position, scale, words)).height * scale > height + 1e-6:
        scale = max(height / drawing.height, _NUMBERED - 1e-6 if scale >= _NUMBERED else 0)
    return drawing, scale


def _drawing(position: Position, scale: float, words: bool) -> BoardDrawing:
    type = min(max(TYPE, ceil(SMALLEST_TYPE / scale)), _LARGEST_TYPE)
    return _kept(position, type, scale >= _NUMBERED, words)


_kept = lru_cache(maxsize=32)(board_drawing)


def _item(mark: Mark, left: float, top: float, scale: float, layer: int, style: Style) -> Item:
    match mark:
        case Box(x, y, width, height, fill, stroke, radius):
            place = (left + x * scale, top + y * scale, width * scale, height * scale)
            path = rounded_box(*place, radius * scale) if radius else box(*place)
            return Shape(path, fill, stroke or "none", scale, layer)
        case Points():
            return Shape(_triangles(mark, left, top, scale), mark.fill, layer=layer)
        case Discs(centres, diameter, fill):
            places = ((left + x * scale, top + y * scale) for x, y in centres)
            path = "".join(f"M{x:.2f} {y:.2f}L{x + 0.02:.2f} {y:.2f}" for x, y in places)
            return Shape(path, "none", fill, diameter * scale, layer, round_ends=True)
        case Label(x, y, text, size, anchor, bold, white):
            run, points = Run(text, STRONG * bold), size * scale
            wide = style.type.width((run,)) * points
            start, line = left + x * scale - _ANCHORS[anchor] * wide, top + y * scale - (0.5 + BASELINE) * points
            return Text(
                "title count" if white else "body", start, line, wide * KERNING_SLACK, points, points, ((run,),)
            )
        case Numbers():
            return _numbers(mark, left, top, scale, style)


@lru_cache(maxsize=64)
def _triangles(points: Points, left: float, top: float, scale: float) -> str:
    wide, long = points.width * scale, points.length * scale
    bases = ((left + x * scale, top + y * scale) for x, y in points.bases)
    return "".join(polygon((x, y), (x + wide, y), (x + wide / 2, y + long)) for x, y in bases)


@lru_cache(maxsize=32)
def _numbers(numbers: Numbers, left: float, top: float, scale: float, style: Style) -> Text:
    """One line, padded with spaces as a table's row is."""
    size, width = numbers.size * scale, style.type.regular.width
    cells = zip(numbers.middles, numbers.texts, strict=True)
    line, end = style.type.spaced((middle / numbers.size - width(text) / 2, text, "") for middle, text in cells)
    return Text("axes", left, top + numbers.y * scale - (0.5 + BASELINE) * size, end * size, size, size, (line,))
