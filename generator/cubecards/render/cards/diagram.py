"""A board on a card, in the face's own shapes and lettering."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from cubecards.language import _, per_language
from cubecards.maths.position import Position
from cubecards.render.board import (
    TYPE,
    BoardDrawing,
    BoardText,
    Box,
    Discs,
    Mark,
    Numbers,
    Points,
    board_drawing,
    side_discs,
)
from cubecards.render.cards.drawing import Item, Shape, Sized, Text, box, polygon, rounded_box
from cubecards.render.cards.placed_text import BASELINE
from cubecards.render.cards.style import SMALLEST_TYPE, Style
from cubecards.render.cards.typesetting import KERNING_SLACK, STRONG, TextRun
from cubecards.views.board import pips_words, stakes_words, turn_words

_LARGEST_TYPE = 17
"""In the board's units: the most that lets a stack's count stand on its checker."""
_SMALLEST = SMALLEST_TYPE / _LARGEST_TYPE + 0.001
_NUMBERED = SMALLEST_TYPE / TYPE
"""The least scale at which the points have numbers."""
_BESIDE, _GAP = 60, 5
"""The least width of the words beside a board, and the gap that is part of it."""
_LAYER = 10
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def sized_diagram(position: Position, width: float, size: float, style: Style) -> Sized | None:
    """As small as suits the type, and growing with the room."""
    wanted, heights = max(_SMALLEST, (size - 3) / 11), []
    for words, room in _ways(width, style):
        if (widest := room / _drawing(position, 1, words).width) >= _SMALLEST:
            heights += [_drawing(position, scale, words).height * scale for scale in (min(widest, wanted), widest)]
    if not heights:
        return None
    least = min(heights)

    def draw(x: float, y: float, extra: float) -> Iterator[Item]:
        return board_within(position, x, y, width, least + extra, style)

    return Sized(least, draw, max(heights) - least)


def board_height(position: Position, width: float, height: float, style: Style) -> float:
    """Of the largest board that fits, or 0 if it could not be read."""
    drawing, scale, _words = _largest(position, width, height, style)
    return drawing.height * scale if scale >= _SMALLEST - 1e-6 else 0


def board_within(position: Position, x: float, y: float, width: float, height: float, style: Style) -> Iterator[Item]:
    """As large as fits, at the top. In a wide place its words stand beside it."""
    drawing, scale, words = _largest(position, width, height, style)
    wide, gap = drawing.width * scale, _GAP * style.zoom
    beside = 0 if words else min(width - wide, 1.5 * _BESIDE * style.zoom)
    x += (width - wide - beside) / 2
    for layer, mark in enumerate(drawing.marks, _LAYER):
        yield _item(mark, x, y, scale, layer, style)
    if beside:
        yield from _words_beside(position, x + wide + gap, y, beside - gap, drawing.height * scale, style)


def _ways(width: float, style: Style) -> list[tuple[bool, float]]:
    """Whether the words are on the board, and the width that it may then have."""
    return [(True, width), (False, max(1, width - _BESIDE * style.zoom))]


def _largest(position: Position, width: float, height: float, style: Style) -> tuple[BoardDrawing, float, bool]:
    found = [(*_fitted(position, room, height, words), words) for words, room in _ways(width, style)]
    return max(found, key=lambda way: (way[1] >= _SMALLEST - 1e-6, way[1] * (1.1 if way[2] else 1)))


def _words_beside(position: Position, x: float, y: float, width: float, height: float, style: Style) -> Iterator[Item]:
    """Each player's at that player's side of the board, and the score between them."""
    size = max(SMALLEST_TYPE, min(width / 8.5, height / 12.5) // 0.25 / 4)
    leading, indent = 1.15 * size, 1.2 * size

    def text(left: float, top: float, share: float, *runs: TextRun) -> Text:
        lines = tuple(line for run in runs for line in style.type.wrap((run,), round((width - left) / size, 2)))
        return Text("body", x + left, top - share * len(lines) * leading, width - left, size, leading, lines)

    yield text(0, y + height / 2, 0.5, *(TextRun(words, STRONG) for words in stakes_words(position)))
    for mine, name, checkers in ((False, _("Opponent"), position.theirs), (True, turn_words(position), position.mine)):
        named = text(indent, y + mine * height, mine, TextRun(name), TextRun(pips_words(checkers), STRONG))
        for layer, disc in enumerate(side_discs(((0, 0),), 11, mine), _LAYER):
            yield _item(disc, x + 0.45 * size, named.y + leading / 2, size / TYPE, layer, style)
        yield named


def _fitted(position: Position, width: float, height: float, words: bool) -> tuple[BoardDrawing, float]:
    """A smaller board has larger type and so is taller in its own units, until it loses its numbers."""
    scale = width / _drawing(position, 1, words).width
    while (drawing := _drawing(position, scale, words)).height * scale > height + 1e-6:
        scale = max(height / drawing.height, _NUMBERED - 1e-6 if scale >= _NUMBERED else 0)
    return drawing, scale


def _drawing(position: Position, scale: float, words: bool) -> BoardDrawing:
    type = min(max(TYPE, ceil(SMALLEST_TYPE / scale)), _LARGEST_TYPE)
    return _kept(position, type, scale >= _NUMBERED, words)


_kept = per_language(32)(board_drawing)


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
            path = "".join(f"M{x:.2f} {y:.2f}L{x + 0.02:.2f} {y + 0.02:.2f}" for x, y in places)
            return Shape(path, "none", fill, diameter * scale, layer, round_ends=True)
        case BoardText(x, y, text, size, anchor, bold, white):
            run, points = TextRun(text, STRONG * bold), size * scale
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
