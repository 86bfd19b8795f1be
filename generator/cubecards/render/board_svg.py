"""A position as inline SVG.

It has no ids, so a page can hold several. It paints its own ground, so it reads the same in any theme, and
the two sides are black and white, so it survives greyscale print.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from cubecards.maths.cube import Owner
from cubecards.maths.position import BAR, CHECKERS, HOME, Position, across
from cubecards.views.board import board_words, turn_words

_INK, _WHITE, _FRAME, _FELT, _MUTED = "#1d2327", "#fff", "#e4ddcf", "#faf7f0", "#4f4a41"
_POINTS = ("#d9cfba", "#93aaa3")
_POINT = 22
"""The width of a point, and of a checker."""
_SIDE, _RAIL, _BAR, _GAP = 32, 33, 24, 28
_TALLEST = 5
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@dataclass(frozen=True)
class _Layout:
    halves: int
    stack: int
    """How many checkers fit on a point."""

    @property
    def right(self) -> int:
        return _SIDE + self.halves * HOME * _POINT + (self.halves - 1) * _BAR

    @property
    def bottom(self) -> int:
        return _RAIL + 2 * self.stack * _POINT + _GAP

    @property
    def middle(self) -> int:
        return (_RAIL + self.bottom) // 2

    @property
    def points(self) -> list[int]:
        near = range(1, self.halves * HOME + 1)
        return [*near, *map(across, near)]

    def x(self, point: int) -> int:
        column = min(point, across(point))
        return self.right - column * _POINT + _POINT // 2 - (_BAR if column > HOME else 0)

    def y(self, top: bool, inwards: float) -> float:
        return _RAIL + inwards if top else self.bottom - inwards


def board_svg(position: Position) -> str:
    """A bear-off shows the home boards alone, each numbered from its owner's side."""
    tallest = max((side.count(p) for side in (position.mine, position.theirs) for p in side), default=0)
    layout = _Layout(1, min(max(tallest, 2), _TALLEST)) if position.all_home else _Layout(2, _TALLEST)
    width, height = layout.right + _SIDE, layout.bottom + _RAIL
    parts = (_board, _checkers, _players, _cube, _dice)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" '
        f'aria-label="{escape(board_words(position))}" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" font-family="\'Source Sans 3\', sans-serif">'
        f'<rect width="{width}" height="{height}" rx="7" fill="{_FRAME}"/>'
        f"{''.join(shape for part in parts for shape in part(position, layout))}</svg>"
    )


def _board(position: Position, layout: _Layout) -> Iterator[str]:
    for half in range(layout.halves):
        yield (
            f'<rect x="{layout.x(HOME * (half + 1)) - _POINT // 2}" y="{_RAIL}" width="{HOME * _POINT}" '
            f'height="{layout.bottom - _RAIL}" fill="{_FELT}"/>'
        )
    for parity, colour in enumerate(_POINTS):
        triangles = "".join(
            f"M{layout.x(point) - _POINT // 2} {layout.y(point > 12, 0)}h{_POINT}"
            f"L{layout.x(point)} {layout.y(point > 12, layout.stack * _POINT + 4)}z"
            for point in layout.points
            if point % 2 != parity
        )
        yield f'<path d="{triangles}" fill="{colour}"/>'
    for point in layout.points:
        number = min(point, across(point)) if position.all_home else point
        yield _text(layout.x(point), layout.y(point > 12, -7.5), number, 11, _MUTED)


def _checkers(position: Position, layout: _Layout) -> Iterator[str]:
    for mine, checkers in ((True, position.mine), (False, position.theirs)):
        for own_point in sorted(set(checkers)):
            count = checkers.count(own_point)
            if own_point == BAR:
                # Each waits on the side where it will enter.
                x, top = layout.x(HOME) - (_POINT + _BAR) // 2, mine
                rows = range(2, 2 + min(count, 3))
            else:
                point = own_point if mine else across(own_point)
                x, top, rows = layout.x(point), point > 12, range(min(count, layout.stack))
            for row in rows:
                y = layout.y(top, (row + 0.5) * _POINT)
                yield _checker(x, y, _POINT / 2 - 0.8, mine)
            if count > len(rows):
                yield _text(x, y, count, 12, _WHITE if mine else _INK, bold=True)


def _players(position: Position, layout: _Layout) -> Iterator[str]:
    for mine, checkers in ((True, position.mine), (False, position.theirs)):
        y = layout.y(not mine, -23)
        yield _checker(_SIDE + 4.5, y, 4, mine)
        yield _text(_SIDE + 13, y, turn_words(position) if mine else "Your opponent", 12, _INK, anchor="start")
        if off := CHECKERS - len(checkers):
            x, y = layout.right + _SIDE // 2, layout.y(not mine, 15)
            yield _text(x, y - 6, off, 13, _INK, bold=True)
            yield _text(x, y + 6, "off", 11, _MUTED)


def _cube(position: Position, layout: _Layout) -> Iterator[str]:
    cube, x = position.cube, _SIDE // 2
    y = layout.middle if cube.owner is Owner.CENTRE else layout.y(cube.owner is Owner.OPPONENT, 11)
    if position.offer:
        x, y = layout.right - HOME * _POINT // 2, layout.middle
    elif position.score and position.score.crawford:
        return
    yield _square(x, y, 21, _WHITE)
    yield _text(x, y, position.stakes, min(13, 34 // len(str(position.stakes))), _INK, bold=True)


def _dice(position: Position, layout: _Layout) -> Iterator[str]:
    if position.dice:
        for die, shift in ((position.dice.high, -12), (position.dice.low, 12)):
            x = layout.right - HOME * _POINT // 2 + shift
            yield _square(x, layout.middle, 18, _INK)
            for column, row in _PIPS[die]:
                centre = f'cx="{x + 4.5 * column:g}" cy="{layout.middle + 4.5 * row:g}"'
                yield f'<circle {centre} r="1.7" fill="{_WHITE}"/>'


def _checker(x: float, y: float, radius: float, mine: bool) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{_INK if mine else _WHITE}" stroke="{_INK}"/>'


def _square(x: float, y: float, side: int, fill: str) -> str:
    return (
        f'<rect x="{x - side / 2:g}" y="{y - side / 2:g}" width="{side}" height="{side}" rx="3.5" '
        f'fill="{fill}" stroke="{_INK}"/>'
    )


def _text(x: float, y: float, text: str | int, size: int, fill: str, bold: bool = False, anchor: str = "middle") -> str:
    """Centred on y by its baseline, since renderers disagree about dominant-baseline."""
    weight = ' font-weight="700"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y + size / 3:.1f}" font-size="{size}" text-anchor="{anchor}" '
        f'fill="{fill}"{weight}>{escape(str(text))}</text>'
    )
