"""The one drawing of a board, as plain marks that a page sets as SVG and a card as PDF.

The player on roll is black, sits at the bottom and bears off to the right. The board paints its own ground, so it
reads the same in any theme. scripts/page/diagram.js is its twin.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cubecards.language import _
from cubecards.maths.cube import Owner
from cubecards.maths.position import BAR, CHECKERS, HOME, Position, across
from cubecards.views.board import pips_words, stakes_words, turn_words

INK, WHITE = "#16191b", "#ffffff"
_FRAME, _FELT, _EDGE, _BAR = "#ece6da", "#fdfbf6", "#6b665c", "#a89f8c"
_POINTS = ("#e6dfcf", "#a9bab4")
TYPE = 13
"""The usual size of the words. Lengths are in units of which a point is 20 wide."""
_POINT, _LEFT, _RIGHT, _GAP, _RIM = 20, 28, 24, 24, 4
_HALF = HOME * _POINT
_TALLEST, _ON_BAR = 5, 3
_LETTER = 0.5
"""A generous guess at a letter's width, in ems."""
_SPOTS = ((0, 0), (-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0))
"""Of a die: the middle one, and then the others in pairs."""

Place = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    fill: str
    stroke: str = ""
    radius: int = 0


class Points(NamedTuple):
    bases: tuple[Place, ...]
    """The left end of each."""
    width: int
    length: int
    """Negative for those that point up."""
    fill: str


class Discs(NamedTuple):
    centres: tuple[Place, ...]
    diameter: float
    fill: str


class BoardText(NamedTuple):
    x: int
    y: int
    """Of its baseline."""
    text: str
    size: int
    anchor: str = "middle"
    bold: bool = False
    white: bool = False


class Numbers(NamedTuple):
    """Of a row of points, from left to right."""

    middles: tuple[int, ...]
    y: int
    texts: tuple[str, ...]
    size: int


Mark = Box | Points | Discs | BoardText | Numbers


class BoardDrawing(NamedTuple):
    width: int
    height: int
    marks: tuple[Mark, ...]
    """In the order of painting."""


@dataclass(frozen=True)
class _Plan:
    halves: int
    stack: int
    """How many checkers fit on a point."""
    type: int
    top: int

    @property
    def right(self) -> int:
        return _LEFT + self.halves * (_HALF + _POINT) - _POINT

    @property
    def bottom(self) -> int:
        return self.top + 2 * self.stack * _POINT + _GAP

    @property
    def middle(self) -> int:
        return (self.top + self.bottom) // 2

    def x(self, point: int) -> int:
        column = min(point, across(point))
        return self.right - (column + (column > HOME)) * _POINT + _POINT // 2

    def y(self, top: bool, inwards: int) -> int:
        return self.top + inwards if top else self.bottom - inwards

    def row(self, top: bool) -> list[int]:
        return [across(point) if top else point for point in range(self.halves * HOME, 0, -1)]

    def figure(self, x: int, y: int, figure: int, white: bool = False) -> BoardText:
        size = max(self.type, 14)
        return BoardText(x, y + size // 3, str(figure), size, bold=True, white=white)


def board_drawing(position: Position, type: int = TYPE, numbers: bool = True, words: bool = True) -> BoardDrawing:
    """A bear-off shows the home boards alone. A small board needs larger `type`, and may go without the rest."""
    tallest = max((count for side in (position.mine, position.theirs) for count in Counter(side).values()), default=0)
    halves, stack = (1, min(max(tallest, 3), _TALLEST)) if position.all_home else (2, _TALLEST)
    width, line = _LEFT + halves * (_HALF + _POINT) - _POINT + _RIGHT, type + 3
    heads = _lines(stakes_words(position), (width - 4 * _RIM) / (_LETTER * type)) if words else []
    rail = _RIM + numbers * type + words * line
    plan = _Plan(halves, stack, type, rail + len(heads) * (line + 2))
    height = plan.bottom + rail
    marks: list[Mark] = [Box(0, 0, width, height, _FRAME, radius=6), *_table(plan), *_trays(position, plan)]
    marks += (*_checkers(position, plan), *_cube(position, plan), *_dice(position, plan))
    marks += (
        BoardText(2 * _RIM, (row + 1) * (line + 2) - 2, text, type + 2, "start", True) for row, text in enumerate(heads)
    )
    if words:
        marks += _player(position, False, plan.top - numbers * type - 5, width, type)
        marks += _player(position, True, height - 6, width, type)
    if numbers:
        marks += _numbers(position, plan)
    return BoardDrawing(width, height, tuple(marks))


def _lines(parts: list[str], letters: float) -> list[str]:
    lines = parts[:1]
    for part in parts[1:]:
        joined = f"{lines[-1]} · {part}"
        lines[-1:] = [joined] if len(joined) <= letters else [lines[-1], part]
    return lines


def _table(plan: _Plan) -> Iterator[Mark]:
    if plan.halves > 1:
        yield Box(_LEFT + _HALF, plan.top, _POINT, plan.bottom - plan.top, _BAR, _EDGE)
    for half in range(plan.halves):
        yield Box(_LEFT + half * (_HALF + _POINT), plan.top, _HALF, plan.bottom - plan.top, _FELT, _EDGE)
    for top in (True, False):
        for parity, fill in enumerate(_POINTS):
            bases = tuple((plan.x(p) - _POINT // 2, plan.y(top, 0)) for p in plan.row(top) if p % 2 != parity)
            yield Points(bases, _POINT, plan.stack * _POINT * (1 if top else -1), fill)


def _numbers(position: Position, plan: _Plan) -> Iterator[Mark]:
    """In a bear-off each home board is numbered from its owner's side."""
    for top, y in ((True, plan.top - 3), (False, plan.bottom + plan.type - 1)):
        texts = tuple(str(min(point, across(point)) if position.all_home else point) for point in plan.row(top))
        yield Numbers(tuple(map(plan.x, plan.row(top))), y, texts, plan.type)


def _trays(position: Position, plan: _Plan) -> Iterator[Mark]:
    """The checkers that are off lie edge on, under their count."""
    x, depth = plan.right + 3, plan.stack * _POINT
    for mine, checkers in ((True, position.mine), (False, position.theirs)):
        yield Box(x, plan.bottom - depth if mine else plan.top, _RIGHT - 6, depth, _FELT, _EDGE)
        if off := CHECKERS - len(checkers):
            thick = (depth - _POINT) // CHECKERS
            pile = off * thick
            yield Box(x, plan.bottom - pile if mine else plan.top, _RIGHT - 6, pile, INK if mine else WHITE, INK)
            yield plan.figure(plan.right + _RIGHT // 2, plan.y(not mine, pile + _POINT // 2), off)


def _checkers(position: Position, plan: _Plan) -> Iterator[Mark]:
    for mine, checkers in ((True, position.mine), (False, position.theirs)):
        centres: list[Place] = []
        counts = []
        for own_point, count in Counter(checkers).items():
            if own_point == BAR:
                # Each waits on the side where it will enter.
                x, top, rows = plan.x(HOME) - _POINT, mine, range(_TALLEST - min(count, _ON_BAR), _TALLEST)
            else:
                point = own_point if mine else across(own_point)
                x, top, rows = plan.x(point), point > 2 * HOME, range(min(count, plan.stack))
            centres += ((x, plan.y(top, row * _POINT + _POINT // 2)) for row in rows)
            if count > len(rows):
                counts.append(plan.figure(*centres[-1], count, white=mine))
        yield from side_discs(tuple(centres), _POINT - 1, mine)
        yield from counts


def side_discs(centres: tuple[Place, ...], diameter: int, black: bool) -> Iterator[Mark]:
    if centres:
        yield Discs(centres, diameter, INK)
        if not black:
            yield Discs(centres, diameter - 3, WHITE)


def _player(position: Position, mine: bool, y: int, width: int, type: int) -> Iterator[Mark]:
    yield from side_discs(((2 * _RIM + 5, y - type // 3),), 11, mine)
    name, pips = turn_words(position) if mine else _("Opponent"), pips_words(position.mine if mine else position.theirs)
    # On a narrow board, the pips are what cannot be seen elsewhere.
    if (len(name) + len(pips)) * _LETTER * type > width - 4 * _RIM:
        name = _("You") if mine else name
    yield BoardText(2 * _RIM + 15, y, name, type, "start")
    yield BoardText(width - 2 * _RIM, y, pips, type, "end", bold=True)


def _cube(position: Position, plan: _Plan) -> Iterator[Mark]:
    owner, x = position.cube.owner, _LEFT // 2
    y = plan.middle if owner is Owner.CENTRE else plan.y(owner is Owner.OPPONENT, 11)
    if position.offer:
        x, y = plan.right - _HALF // 2, plan.middle
    elif position.score and position.score.crawford:
        return
    figure = plan.figure(x, y, position.stakes)
    # A cube past 64 grows to hold its figure.
    half = max(11, len(figure.text) * figure.size * 3 // 10)
    x = max(x, half + 1)
    yield Box(x - half, y - 11, 2 * half, 22, WHITE, INK, 4)
    yield figure._replace(x=x)


def _dice(position: Position, plan: _Plan) -> Iterator[Mark]:
    if position.dice:
        for die, shift in ((position.dice.high, -12), (position.dice.low, 12)):
            x, y = plan.right - _HALF // 2 + shift, plan.middle
            yield Box(x - 10, y - 10, 20, 20, INK, radius=4)
            spots = _SPOTS[1 - die % 2 :][:die]
            yield Discs(tuple((x + 5 * column, y + 5 * row) for column, row in spots), 4, WHITE)
