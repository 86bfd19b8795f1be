"""The back of a flash card. Its type is as large as fits; past that, the note is cut and parts go from the end."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from math import fsum, inf

from cubecards.render.cards.blocks import stacked
from cubecards.render.cards.drawing import Item, Shape, Sized, Text, rounded_box
from cubecards.render.cards.measures import measures
from cubecards.render.cards.paging import Room
from cubecards.render.cards.style import SMALLEST_FIGURE, SMALLEST_TYPE, Style
from cubecards.render.cards.tables import sized_table
from cubecards.render.cards.typesetting import BOLD, KERNING_SLACK, STRONG, Line, TextRun
from cubecards.views.cards.positions import chances_tables, score_map_table
from cubecards.views.position_answer import PositionAnswer, Stated, worth_heading

_STEP, _LEADING = 0.5, 1.15
_NARROWEST_COLUMN = 84
_MAP_SHARE = 0.56
Columns = list[list[Sized]]


def back_of(answer: PositionAnswer, room: Room, x: float, y: float) -> Iterator[Item]:
    style, back = room.style, _Back(answer, room)
    sizes = [SMALLEST_FIGURE + _STEP * step for step in range(int((10 * style.zoom - SMALLEST_FIGURE) / _STEP) + 1)]
    fitting = bisect_left(sizes, True, key=lambda size: back.whole(size) is None)
    size = sizes[max(0, fitting - 1)]
    for at, parts in enumerate(back.whole(size) or back.cut()):
        if parts:
            stack = stacked(parts, _gap(size), 1.1 * size)
            yield from stack.draw(
                x + at * (back.width + back.gutter), y, min(back.height - stack.height, stack.stretch)
            )


class _Back:
    def __init__(self, answer: PositionAnswer, room: Room) -> None:
        self._answer, self.height, self._style = answer, room.height - 8 * (room.style.zoom - 1), room.style
        self.gutter = 7 * room.style.zoom
        wide = room.width > 1.2 * room.height and room.width >= 2 * _NARROWEST_COLUMN + self.gutter
        self._columns = 1 + wide
        self.width = (room.width - self.gutter) / 2 if wide else room.width
        self._chances = chances_tables(answer)
        self._map = score_map_table(answer.score_map) if answer.score_map else None

    def whole(self, size: float) -> Columns | None:
        return self._placed([*self._parts(size), *self._note(self._style.body(size))], size)

    def cut(self) -> Columns:
        size = SMALLEST_FIGURE
        parts = list(self._parts(size))
        if not self._placed(parts, size):
            parts = list(self._parts(size, worth=False))
        while (bare := self._placed(parts, size)) is None:
            parts.pop()
        lines = range(int(self.height / SMALLEST_TYPE), 1, -1)
        noted = (self._placed([*parts, *self._note(SMALLEST_TYPE, most)], size) for most in lines)
        return next(filter(None, noted), bare)

    def _placed(self, parts: Sequence[Sized], size: float) -> Columns | None:
        """In order, and in columns as even as they can be."""

        def tallest(columns: Columns) -> float:
            return max(fsum(part.height + _gap(size) for part in column) for column in columns) - _gap(size)

        ways = [[[*parts[:at]], [*parts[at:]]] for at in range(len(parts), 0, -1)] if self._columns > 1 else []
        best = min(ways or [[[*parts]]], key=tallest)
        return best if tallest(best) <= self.height else None

    def _parts(self, size: float, worth: bool = True) -> Iterator[Sized]:
        answer, style, width = self._answer, self._style, self.width
        if answer.title:
            lines = 2 if self.height > 150 else 1
            yield _words(
                "heading", TextRun(answer.title, BOLD), width, style.heading(size) * 1.1 ** (lines - 1), style, lines
            )
        yield _strip(answer.equities, width, size, style)
        tables = (sized_table(table, width, size, style) for table in self._chances)
        if chances := next(filter(None, tables), None):
            yield chances._replace(stretch=size)
        if remarks := f"{answer.count} {answer.played}".strip():
            yield _words("body", TextRun(remarks), width, style.body(size), style)
        if worth and answer.worth:
            yield _worth(answer.worth, width, size, style)
        if score_map := self._score_map(size):
            yield score_map

    def _note(self, size: float, lines: float = inf) -> list[Sized]:
        note = self._answer.note
        return [_words("body", TextRun(note), self.width, size, self._style, lines)] if note else []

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
