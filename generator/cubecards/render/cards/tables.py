"""A table on a card: rows of tabular figures as lines of text, over one path for each shade."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from math import fsum

from cubecards.language import _
from cubecards.render.cards.drawing import Item, Shape, Sized, Text, across, box, down
from cubecards.render.cards.measures import (
    NOTE_GAP,
    NOTE_SCALES,
    SECOND_LINE,
    STEP,
    largest_figures,
    light,
    looseness,
    measures,
)
from cubecards.render.cards.style import GUIDE, INK, PAPER, SMALLEST_TYPE, Style
from cubecards.render.cards.typesetting import BOLD, LIGHT, STRONG, Line, TextRun, Typeface
from cubecards.views.cards.card import Table
from cubecards.views.grid import Cell, Heading

_HEADING_LEADING = 1.12
_LOOSEST = 1.3
"""In ems, the most that a row grows to fill its face."""
_Placed = list[tuple[float, str, str]]
"""The texts of a line, each with its start in ems and its tag."""


def sized_table(table: Table, width: float, size: float, style: Style) -> Sized | None:
    found, small = measures(table, style.type), style.note(size)
    size = min(size, largest_figures(table, width, style))
    if not size:
        return None
    axes, axes_size = _axes(table, width, small, style.type)
    legend = style.type.wrap(found.legend, round(width / small, 2))
    above = len(axes) * axes_size * 1.2
    headings = found.heading_lines * size * _HEADING_LEADING + 0.1 * size
    below = len(legend) * small * 1.15 + (0.3 * small if legend else 0)

    def draw(x: float, y: float, extra: float) -> Iterator[Item]:
        pitch = round(found.pitch(size) + extra / found.rows, 2)
        body = _Body(table, style, x, y + above + headings, width, size, pitch)
        yield Text("axes", x, y, width, axes_size, axes_size * 1.2, axes)
        yield from body.column_headings(y + above)
        yield from body.figures()
        yield from body.shades()
        yield from body.rules()
        yield Text("note", x, body.bottom + 0.3 * small, width, small, small * 1.15, legend)

    return Sized(above + headings + found.height(size) + below, draw, found.rows * size * _LOOSEST)


def tile(table: Table, rows: range, columns: range) -> Table:
    """Part of a table, with its own headings."""

    def label(words: str, part: tuple[Heading, ...], whole: tuple[Heading, ...]) -> str:
        if not (words and 1 < len(part) < len(whole)):
            return words
        # Translators: over one part of a table that is cut in two: its label, and its first and last headings.
        return _("{label}: {first} to {last}", label=words, first=part[0].text, last=part[-1].text)

    grid, part = table.grid, table.grid.part(rows, columns)
    down, across = label(grid.row_label, part.rows, grid.rows), label(grid.column_label, part.columns, grid.columns)
    return replace(
        table,
        grid=replace(part, row_label=down, column_label=across),
        groups=table.groups[rows.start : rows.stop],
        below=table.below and table.below.part(rows, columns),
    )


class _Body:
    def __init__(self, table: Table, style: Style, x: float, y: float, width: float, size: float, pitch: float):
        self.table, self.grid, self.style, self.found = table, table.grid, style, measures(table, style.type)
        self.x, self.y, self.width, self.size, self.pitch = x, y, width, size, pitch
        side = self.found.side(size)
        self.edges = list(accumulate(_shared(self.found.needs(size), width / size - side), initial=side))
        """In ems from the left."""
        self.lefts = [x + edge * size for edge in self.edges]
        self.label = self.found.label(size)
        self.groups: list[tuple[str, list[int]]] = []
        self.tops: list[float] = []
        for words, run in groupby(range(len(self.grid.rows)), lambda row: table.groups[row] if table.groups else ""):
            self.groups.append((words, list(run)))
            y += self.label if words else 0
            self.tops += [y + pitch * line for line in range(len(self.groups[-1][1]))]
            y = self.tops[-1] + pitch
        self.bottom = y
        # Figures are centred as a block, unless their marks need the room.
        self.rights = [
            min((left + right + figure) / 2, right - mark - 0.06)
            for (left, right), figure, mark in zip(
                pairwise(self.edges), self.found.figures, self.found.marks, strict=True
            )
        ]

    def column_headings(self, y: float) -> Iterator[Text]:
        type, scale = self.style.type, light(self.size)
        edges, spans = self.edges, self.found.spans
        lines = [
            [
                (self._start(at, type.bold.width(heading.text), (edges[at] + edges[at + 1]) / 2), heading.text, BOLD)
                for at, heading in enumerate(self.grid.columns)
                if heading.text
            ]
        ]
        if self.found.heading_lines > 1:
            middles = [((edges[span.start] + edges[span.stop]) / 2, words) for words, span in spans if words]
            lines.insert(0, [(at - type.regular.width(words) * scale / 2, words, LIGHT) for at, words in middles])
        if self.table.corner:
            lines[0].insert(0, (0, self.table.corner, LIGHT))
        return self._text(y, self.size * _HEADING_LEADING, lines)

    def figures(self) -> Iterator[Text]:
        grid, below = self.grid, self.table.below
        for words, rows in self.groups:
            top = self.tops[rows[0]]
            if words:
                yield from self._text(top - self.label, self.label, [[(0, words, BOLD)]])
            if not below:
                yield from self._text(top, self.pitch, [self._side(row) + self._cells(grid.cells[row]) for row in rows])
                continue
            yield from self._text(top, self.pitch, [self._side(row) for row in rows])
            shift = self.size * (SECOND_LINE + 0.12 * looseness(self.size)) / 2
            for layer, drop in ((grid, -shift), (below, shift)):
                yield from self._text(top + drop, self.pitch, [self._cells(layer.cells[row]) for row in rows])

    def _side(self, row: int) -> _Placed:
        type, heading = self.style.type, self.grid.rows[row]
        right = self.edges[0] - 0.3 - 0.15 * looseness(self.size)
        note = right - self.found.row_text - NOTE_GAP - type.regular.width(heading.note) * light(self.size)
        noted = [(note, heading.note, LIGHT)] if heading.note else []
        return [*noted, (right - type.bold.width(heading.text), heading.text, BOLD)]

    def _cells(self, cells: Sequence[Cell]) -> _Placed:
        line = []
        for column, (right, widest, cell) in enumerate(zip(self.rights, self.found.figures, cells, strict=True)):
            tag = BOLD if column == self.table.folded_at else STRONG if cell.strong else ""
            width = self.style.type.font(tag).width(cell.text)
            middle = right - (widest if self.table.centred else width) / 2
            if cell.text:
                line.append((self._start(column, width, middle), cell.text + cell.mark, tag))
        return line

    def _start(self, column: int, width: float, middle: float) -> float:
        words = self.table.words_from is not None and column >= self.table.words_from
        if not words:
            return middle - width / 2
        cells = self.found.figures[column]
        # A heading that is wider than its cells starts with them, so both move left.
        return self.rights[column] - (cells + max(cells, self.found.headings[column])) / 2

    def _text(self, y: float, leading: float, rows: Sequence[_Placed]) -> Iterator[Text]:
        scale, type = light(self.size), self.style.type
        if not all(type.font(tag).has(words) for row in rows for _start, words, tag in row):
            yield from self._apart(y, leading, rows)
            return
        lines, ends = zip(*(type.spaced(row, scale) for row in rows), strict=True)
        reached = tuple(end * self.size for end in ends)
        yield Text(NOTE_SCALES[scale], self.x, y, self.width, self.size, leading, lines, reached)

    def _apart(self, y: float, leading: float, rows: Sequence[_Placed]) -> Iterator[Text]:
        """Another font's widths are not known well enough to pad a line, so each cell is placed by itself."""
        kind = NOTE_SCALES[light(self.size)]
        for number, row in enumerate(rows):
            for start, words, tag in row:
                left, line = start * self.size, (TextRun(words, tag),)
                yield Text(kind, self.x + left, y + number * leading, self.width - left, self.size, leading, (line,))

    def shades(self) -> Iterator[Shape]:
        """A run of one shade is a line as thick as its row, which costs less to draw than a box."""
        lefts, shades, fold = self.lefts, self.style.shades, self.table.folded_at
        thickness = self.pitch - min(0.06 * self.size, 0.8) * (2 if self.table.below else 1)
        for top, cells in zip(self.tops, self.grid.cells, strict=True):
            start = 0
            for band, run in groupby(None if at == fold or not c.text else c.band for at, c in enumerate(cells)):
                stop = start + len(list(run))
                if band is not None:
                    path = across(lefts[start], top + self.pitch / 2, lefts[stop] - lefts[start])
                    yield Shape(path, stroke=shades[band], width=thickness)
                start = stop
            for column, cell in enumerate(cells):
                if cell.level:
                    path = box(lefts[column], top, lefts[column + 1] - lefts[column], self.pitch)
                    yield Shape(path, PAPER, self.style.accent, 0.5, layer=3)

    def rules(self) -> Iterator[Shape]:
        for number, (words, rows) in enumerate(self.groups):
            top, height = self.tops[rows[0]], len(rows) * self.pitch
            # A rule between columns runs up between their headings, but not through a group's words.
            rise = 0 if words or number else self.size
            for heading, left in zip(self.grid.columns[1:], self.lefts[1:], strict=False):
                if heading.apart or heading.guide:
                    yield _rule(down(left, top - rise, height + rise), heading)
                else:
                    yield Shape(down(left, top, height), stroke=PAPER, width=min(0.06 * self.size, 0.8), layer=1)
            for row in rows[1:]:
                if (heading := self.grid.rows[row]).apart or heading.guide:
                    yield _rule(across(self.x, self.tops[row], self.width), heading)
            line = across(self.x, top - (self.label if words else 0), self.width)
            yield Shape(line, stroke=self.style.accent, width=0.7, layer=4)


def _rule(path: str, heading: Heading) -> Shape:
    return Shape(path, stroke=INK, width=0.7, layer=4) if heading.apart else Shape(path, "none", GUIDE, 0.35, 2)


def _shared(needs: list[float], width: float) -> list[float]:
    """Column widths that fill `width`, as nearly equal as their needs allow."""
    ordered = sorted(needs, reverse=True)
    level = min((width - fsum(ordered[:wide])) / (len(needs) - wide) for wide in range(len(needs)))
    return [max(need, level) for need in needs]


def _axes(table: Table, width: float, size: float, type: Typeface) -> tuple[tuple[Line, ...], float]:
    """Which way to read, and its size: on one line if it fits, at a smaller size if need be."""
    if not table.grid.row_label:
        return (), size
    rows, columns = f"↓ {table.grid.row_label}", table.grid.column_label and f"{table.grid.column_label} →"
    first, second = type.bold.width(rows), type.bold.width(columns)
    size = max(SMALLEST_TYPE, min(size, width / (first + second + 1) // STEP * STEP))
    room = width / size - 0.05

    def wrapped(words: str) -> tuple[Line, ...]:
        return type.wrap((TextRun(words, BOLD),), round(room, 2))

    if not columns:
        return wrapped(rows), size
    if not type.bold.has(rows + columns):
        return type.wrap_pair(TextRun(f"{rows}   ", BOLD), TextRun(columns, BOLD), round(room, 2)), size
    if first + second + 0.5 > room:
        above = wrapped(columns) if second > room else (type.spaced([(room - second, columns, BOLD)])[0],)
        return (*above, *wrapped(rows)), size
    return (type.spaced([(0, rows, BOLD), (room - second, columns, BOLD)])[0],), size
