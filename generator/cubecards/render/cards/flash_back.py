"""The back of a flash card. Its type is as large as fits; past that, the note is cut and parts go from the end."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from math import fsum, inf
from typing import NamedTuple

from cubecards.render.cards.blocks import stacked
from cubecards.render.cards.drawing import Item, Shape, Sized, Text, rounded_box
from cubecards.render.cards.measures import largest_figures, measures
from cubecards.render.cards.paging import Room
from cubecards.render.cards.style import SMALLEST_FIGURE, SMALLEST_TYPE, Style
from cubecards.render.cards.tables import sized_table
from cubecards.render.cards.typesetting import BOLD, KERNING_SLACK, STRONG, Line, TextRun
from cubecards.views.cards.positions import chances_tables, score_map_table
from cubecards.views.position_answer import PositionAnswer, Stated, worth_heading

_STEP, _LEADING, _TIGHT = 0.5, 1.15, 1.05
_NARROWEST_COLUMN = 84
_MAP_SHARE = 0.56
_BEFORE_A_CHANGE = re.compile(r" (?=[+−±]\d)")
"""A signed figure means nothing on a line away from its word."""


class Part(Enum):
    """In the order of the back, with its name in a warning."""

    TITLE = "title"
    EQUITIES = "equities"
    CHANCES = "chances"
    BACKGAMMONS = "backgammons"
    COUNT = "count"
    WORTH = "worth"
    SCORE_MAP = "score map"
    NOTE = "note"


class FlashBack(NamedTuple):
    items: list[Item]
    cut_short: list[Part]
    left_out: list[Part]


def back_of(answer: PositionAnswer, room: Room, x: float, y: float) -> FlashBack:
    style, back = room.style, _Back(answer, room)
    sizes = [SMALLEST_FIGURE + _STEP * step for step in range(int((10 * style.zoom - SMALLEST_FIGURE) / _STEP) + 1)]
    fitting = bisect_left(sizes, True, key=lambda size: back.whole(size) is None)
    size = sizes[max(0, fitting - 1)]
    parts, cut_short = (whole, []) if (whole := back.whole(size)) else back.cut()
    items: list[Item] = []
    for at, column in enumerate(back.columns(parts, size) or ()):
        if column:
            stack = stacked(column, _gap(size), 1.1 * size)
            spare = min(back.height - stack.height, stack.stretch)
            items += stack.draw(x + at * (back.width + back.gutter), y, spare)
    given = {Part.CHANCES: True, Part.COUNT: answer.count or answer.played, Part.WORTH: answer.worth}
    given |= {Part.SCORE_MAP: answer.score_map and answer.score_map.rows, Part.NOTE: answer.note}
    given |= {Part.BACKGAMMONS: Part.CHANCES in parts and not back.has_backgammons}
    return FlashBack(items, cut_short, [part for part in Part if given.get(part) and part not in parts])


class _Back:
    def __init__(self, answer: PositionAnswer, room: Room) -> None:
        self._answer, self.height, self._style = answer, room.height - 8 * (room.style.zoom - 1), room.style
        self.gutter = 7 * room.style.zoom
        wide = room.width > 1.2 * room.height and room.width >= 2 * _NARROWEST_COLUMN + self.gutter
        self._columns = 1 + wide
        self.width = (room.width - self.gutter) / 2 if wide else room.width
        self._chances = chances_tables(answer)
        self.has_backgammons = bool(largest_figures(self._chances[0], self.width, self._style))
        self._map = score_map_table(answer.score_map) if answer.score_map else None
        self._title_lines = 2 if self.height > 150 else 1

    def whole(self, size: float) -> dict[Part, Sized] | None:
        if self._title_is_cut(size):
            return None
        parts = self._parts(size) | self._note(self._style.body(size))
        return parts if self.columns(parts, size) else None

    def cut(self) -> tuple[dict[Part, Sized], list[Part]]:
        """What fits in the smallest type, and which of that ends in an ellipsis."""
        size, parts = SMALLEST_FIGURE, self._parts(SMALLEST_FIGURE)
        cut_short = [Part.TITLE] * self._title_is_cut(size)
        if not self.columns(parts, size):
            parts.pop(Part.WORTH, None)
        while not self.columns(parts, size):
            parts.popitem()
        for spacing in (_LEADING, _TIGHT):
            if self.columns(noted := parts | self._note(SMALLEST_TYPE, spacing=spacing), size):
                return noted, cut_short
        for lines in range(int(self.height / SMALLEST_TYPE), 1, -1):
            if self.columns(noted := parts | self._note(SMALLEST_TYPE, lines), size):
                return noted, [*cut_short, Part.NOTE]
        return parts, cut_short

    def columns(self, named: dict[Part, Sized], size: float) -> list[list[Sized]] | None:
        """In order, and as even as they can be. None if they do not fit."""

        def tallest(columns: list[list[Sized]]) -> float:
            return max(fsum(part.height + _gap(size) for part in column) for column in columns) - _gap(size)

        parts = list(named.values())
        ways = [[parts[:at], parts[at:]] for at in range(len(parts), 0, -1)] if self._columns > 1 else []
        best = min(ways or [[parts]], key=tallest)
        return best if tallest(best) <= self.height else None

    def _parts(self, size: float) -> dict[Part, Sized]:
        answer, style, width = self._answer, self._style, self.width
        tables = (sized_table(table, width, size, style) for table in self._chances)
        chances, remarks = next(filter(None, tables), None), f"{answer.count} {answer.played}".strip()
        parts = {
            Part.TITLE: self._title(size, self._title_lines) if answer.title else None,
            Part.EQUITIES: _strip(answer.equities, width, size, style),
            Part.CHANCES: chances and chances._replace(stretch=size),
            Part.COUNT: _words("body", TextRun(remarks), width, style.body(size), style) if remarks else None,
            Part.WORTH: _worth(answer.worth, width, size, style) if answer.worth else None,
            Part.SCORE_MAP: self._score_map(size),
        }
        return {part: sized for part, sized in parts.items() if sized}

    def _title(self, size: float, lines: float) -> Sized:
        large = self._style.heading(size) * 1.1 ** (self._title_lines - 1)
        return _words("heading", TextRun(self._answer.title, BOLD), self.width, large, self._style, lines)

    def _title_is_cut(self, size: float) -> bool:
        return self._title(size, inf).height > self._title(size, self._title_lines).height

    def _note(self, size: float, most: float = inf, spacing: float = _LEADING) -> dict[Part, Sized]:
        note = _BEFORE_A_CHANGE.sub("\u00a0", self._answer.note)
        lines = self._style.type.at_most(TextRun(note), round(self.width / size, 2), most)
        return {Part.NOTE: _lines("body", lines, self.width, size, spacing)} if lines else {}

    def _score_map(self, size: float) -> Sized | None:
        """Its legend stands beside it, or in a narrow column under it."""
        grid, style, small = self._answer.score_map, self._style, self._style.note(size)
        if not (grid and self._map and grid.rows):
            return None
        wide = max(_MAP_SHARE * self.width, measures(self._map, style.type).width(SMALLEST_FIGURE))
        rest = self.width - wide - small
        beside = rest >= 8.5 * small
        if not (table := sized_table(self._map, wide if beside else self.width, size, style)):
            return None
        keys: list[Line] = [(TextRun(f"{letter} ", STRONG), TextRun(f"{words}  ")) for letter, words, _ in grid.legend]
        keys.append((TextRun(grid.caption, STRONG),))
        ems = round((rest if beside else self.width) / small, 2)
        lines = tuple(
            line for runs in (keys if beside else _run_on(keys, ems, style)) for line in style.type.wrap(runs, ems)
        )
        if not beside:
            return stacked([table._replace(stretch=2 * size), _lines("body", lines, self.width, small)], 0.2 * small)
        legend = _lines("body", lines, rest, small, 1.3)
        height = max(table.height, legend.height)

        def draw(x: float, y: float, extra: float) -> Iterator[Item]:
            yield from table.draw(x, y, extra)
            yield from legend.draw(x + wide + small, y + height + extra - legend.height, 0)

        return Sized(height, draw, 3 * size)


def _gap(size: float) -> float:
    return 0.35 * size + 0.6 * min(size - SMALLEST_FIGURE, 2)


def _run_on(keys: Sequence[Line], ems: float, style: Style) -> list[Line]:
    """As many to a line as fit whole."""
    lines = [keys[0]]
    for key in keys[1:]:
        joined = lines[-1] + key
        lines[-1:] = [joined] if len(style.type.wrap(joined, ems)) == 1 else [lines[-1], key]
    return lines


def _worth(values: Sequence[Stated], width: float, size: float, style: Style) -> Sized:
    """On one line, if smaller type allows it."""
    keys = [(TextRun(f"{label} "), TextRun(f"{figure}  ", STRONG)) for label, figure, _ in values]
    one_line = width / (style.type.width(sum(keys, ())) * KERNING_SLACK) // 0.25 / 4
    large = max(SMALLEST_TYPE, min(size, one_line))
    ems = round(width / large, 2)
    lines = tuple(line for runs in _run_on(keys, ems, style) for line in style.type.wrap(runs, ems))
    heading = _words("note", TextRun(worth_heading()), width, style.note(size), style)
    return stacked([heading, _lines("body", lines, width, large)], 0)


def _words(kind: str, run: TextRun, width: float, size: float, style: Style, most: float = inf) -> Sized:
    return _lines(kind, style.type.at_most(run, round(width / size, 2), most), width, size)


def _lines(kind: str, lines: tuple[Line, ...], width: float, size: float, spacing: float = _LEADING) -> Sized:
    leading = spacing * size
    return Sized(len(lines) * leading, lambda x, y, _: [Text(kind, x, y, width, size, leading, lines)])


def _strip(figures: Sequence[Stated], width: float, size: float, style: Style) -> Sized:
    """Side by side, each under its label, with the best in a box."""
    each, inset, small = width / 3, 0.3 * size, style.note(size)
    room = each - 2 * inset + 1
    large = min(1.2 * size, room / 3.7)
    labels = [_words("body", TextRun(figure.label), room, small, style) for figure in figures]
    above = max(label.height for label in labels)
    height = above + _LEADING * large + inset

    def draw(x: float, y: float, _: float) -> Iterable[Item]:
        for at, (label, (_label, figure, best)) in enumerate(zip(labels, figures, strict=True)):
            left = x + at * each
            if best:
                yield Shape(rounded_box(left + 0.3, y, each - 0.6, height, inset), style.tint, style.accent, 0.6)
            yield from label.draw(left + inset, y + 0.6 * inset, 0)
            line = (TextRun(figure, STRONG * best),)
            yield Text("body", left + inset, y + 0.6 * inset + above, room, large, _LEADING * large, (line,))

    return Sized(height, draw)
