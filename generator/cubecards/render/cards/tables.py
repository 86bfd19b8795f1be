"""A table on a card: rows of tabular figures as lines of text, over one path for each shade."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, groupby

from cubecards.render.cards.drawing import Item, Shape, Sized, Text, across, box, down
from cubecards.render.cards.style import GUIDE, INK, PAPER, SMALLEST_FIGURE, SMALLEST_TYPE, Style
from cubecards.render.cards.typesetting import BOLD, LIGHT, STRONG, Line, Run, Typeface
from cubecards.views.cards.card import BOLD_FIGURES, Table
from cubecards.views.grid import EMPTY, Heading

STEP = 0.25
"""Sizes of type go in steps of this many points."""
_HEADING_LEADING = 1.12
_LOOSEST_PITCH = 2.9
_NOTE_SCALES = {0.75: "figures large", 0.875: "figures medium", 1: "figures"}
"""The sizes that card.css can give to the headings' notes, and their classes."""
_GUIDED_FROM = 10
_NOTE_GAP = 0.4
"""In ems, between a row's note and its heading."""


class Measures:
    """The widths in a table, in ems."""

    def __init__(self, table: Table, type: Typeface) -> None:
        grid, regular, bold = table.grid, type.regular.width, type.bold.width
        self.figures, self.marks, self.headings = [], [], []
        for heading, column in zip(grid.columns, zip(*grid.cells, strict=True), strict=True):
            self.figures.append(max(bold(cell.text) if cell.strong else regular(cell.text) for cell in column))
            self.marks.append(max(map(bold, {cell.mark for cell in column})))
            self.headings.append(max(bold(heading.text), regular(heading.note)))
        self.row_text = max(bold(heading.text) for heading in grid.rows)
        self.row_note = max(regular(heading.note) for heading in grid.rows)
        self.corner = regular(table.corner)
        self.groups = max(map(bold, table.groups), default=0)
        self.lines = len(grid.rows) + len(list(groupby(table.groups)))
        self.heading_lines = 1 + any(heading.note for heading in grid.columns)
        self.legend = _legend(table)

    def side(self, size: float) -> float:
        """The width of the row headings."""
        notes = self.row_note and self.row_note * _light(size) + _NOTE_GAP
        return max(notes + self.row_text, self.corner * _light(size)) + 0.3 + 0.15 * _air(size)

    def needs(self, size: float) -> list[float]:
        """Larger type has wider gaps, and columns more nearly equal."""
        air, widest = _air(size), max(self.figures)
        gap = 0.42 + 0.28 * air
        return [
            max(figure + air**2 * (widest - figure) + max(gap, mark + gap - 0.3), heading + gap - 0.12)
            for figure, mark, heading in zip(self.figures, self.marks, self.headings, strict=True)
        ]

    def width(self, size: float) -> float:
        return size * max(self.side(size) + sum(self.needs(size)), self.groups + 0.1)


@lru_cache(maxsize=512)
def measures(table: Table, type: Typeface) -> Measures:
    return Measures(table, type)


@lru_cache(maxsize=1024)
def largest_figures(table: Table, width: float, style: Style) -> float:
    """The size at which the table fills this width, or 0 if it is too wide at the smallest."""
    found = measures(table, style.type)
    size = min(style.largest, SMALLEST_FIGURE * width / found.width(SMALLEST_FIGURE)) // STEP * STEP
    while size >= SMALLEST_FIGURE and found.width(size) > width:
        size -= STEP
    return size if size >= SMALLEST_FIGURE else 0


def sized_table(table: Table, width: float, size: float, style: Style) -> Sized | None:
    found, small = measures(table, style.type), style.note(size)
    size = min(size, largest_figures(table, width, style))
    if not size:
        return None
    axes, axes_size = _axes(table, width, small, style.type)
    legend = style.type.wrap(found.legend, round(width / small, 2))
    above = len(axes) * axes_size * 1.2
    headings = found.heading_lines * size * _HEADING_LEADING + 0.1 * size
    pitch, below = size * (1.02 + 0.3 * _air(size)), len(legend) * small * 1.15 + (0.25 * small if legend else 0)

    def draw(x: float, y: float, extra: float) -> Iterator[Item]:
        body = _Body(table, style, x, y + above + headings, width, size, round(pitch + extra / found.lines, 2))
        yield Text("axes", x, y, width, axes_size, axes_size * 1.2, axes)
        yield body.column_headings(y + above)
        yield body.figures()
        yield from body.shades()
        yield from body.rules()
        yield Text("note", x, body.bottom + 0.25 * small, width, small, small * 1.15, legend)

    stretch = found.lines * (size * _LOOSEST_PITCH - pitch)
    return Sized(above + headings + found.lines * pitch + below, draw, stretch)


def tile(table: Table, rows: range, columns: range) -> Table:
    """Part of a table, with its own headings."""

    def label(words: str, part: tuple[Heading, ...], whole: tuple[Heading, ...]) -> str:
        texts = [heading.text for heading in part if heading.text[0].isdigit()]
        if not words or len(part) == len(whole) or len(set(texts)) < 2:
            return words
        return f"{words}: {texts[0]} {'on' if len(texts) < len(part) else f'to {texts[-1]}'}"

    grid, part = table.grid, table.grid.part(rows, columns)
    down, across = label(grid.row_label, part.rows, grid.rows), label(grid.column_label, part.columns, grid.columns)
    groups = table.groups[rows.start : rows.stop]
    return replace(table, grid=replace(part, row_label=down, column_label=across), groups=groups)


class _Body:
    def __init__(self, table: Table, style: Style, x: float, y: float, width: float, size: float, pitch: float):
        self.table, self.grid, self.style, self.found = table, table.grid, style, measures(table, style.type)
        self.x, self.y, self.width, self.size, self.pitch = x, y, width, size, pitch
        self.bottom = y + self.found.lines * pitch
        side = self.found.side(size)
        self.edges = list(accumulate(_shared(self.found.needs(size), width / size - side), initial=side))
        """In ems from the left."""
        self.lefts = [x + edge * size for edge in self.edges]
        self.labelled = [i for i, group in enumerate(table.groups) if i == 0 or group != table.groups[i - 1]]
        self.tops = [y + pitch * (row + sum(i <= row for i in self.labelled)) for row in range(len(self.grid.rows))]
        # Figures are centred as a block, unless their marks need the room.
        self.rights = [
            min((left + right + figure) / 2, right - mark - 0.06)
            for left, right, figure, mark in zip(
                self.edges, self.edges[1:], self.found.figures, self.found.marks, strict=False
            )
        ]

    def column_headings(self, y: float) -> Text:
        type, light = self.style.type, _light(self.size)
        middles = [(left + right) / 2 for left, right in zip(self.edges, self.edges[1:], strict=False)]
        places = list(zip(middles, self.grid.columns, strict=True))
        lines = [[(middle - type.bold.width(heading.text) / 2, heading.text, BOLD) for middle, heading in places]]
        if self.found.heading_lines > 1:
            lines.insert(0, [(middle - type.regular.width(h.note) * light / 2, h.note, LIGHT) for middle, h in places])
        if self.table.corner:
            lines[0].insert(0, (0, self.table.corner, LIGHT))
        return self._text(y, self.size * _HEADING_LEADING, lines)

    def figures(self) -> Text:
        type, found = self.style.type, self.found
        regular, bold = type.regular.width, type.bold.width
        heading_right = self.edges[0] - 0.3 - 0.15 * _air(self.size)
        lines = []
        for row, (heading, cells) in enumerate(zip(self.grid.rows, self.grid.cells, strict=True)):
            if row in self.labelled:
                words = self.table.groups[row]
                lines.append([(min(self.edges[0], self.width / self.size - bold(words) - 0.05), words, BOLD)])
            note = heading_right - found.row_text - _NOTE_GAP - regular(heading.note) * _light(self.size)
            line = [(note, heading.note, LIGHT)] if heading.note else []
            line.append((heading_right - bold(heading.text), heading.text, BOLD))
            for right, widest, cell in zip(self.rights, found.figures, cells, strict=True):
                width = bold(cell.text) if cell.strong else regular(cell.text)
                start = right - ((widest + width) / 2 if self.table.centred else width)
                line.append((start, cell.text + cell.mark, STRONG if cell.strong else ""))
            lines.append(line)
        return self._text(self.y, self.pitch, lines)

    def _text(self, y: float, leading: float, rows: Sequence[Sequence[tuple[float, str, str]]]) -> Text:
        light = _light(self.size)
        lines, ends = zip(*(self.style.type.spaced(row, light) for row in rows), strict=True)
        reached = tuple(end * self.size for end in ends)
        return Text(_NOTE_SCALES[light], self.x, y, self.width, self.size, leading, lines, reached)

    def shades(self) -> Iterator[Shape]:
        """A run of one shade is a line as thick as its row, which costs less to draw than a box."""
        lefts, shades = self.lefts, self.style.shades
        thickness = self.pitch - min(0.06 * self.size, 0.8)
        for top, cells in zip(self.tops, self.grid.cells, strict=True):
            start = 0
            for band, run in groupby(cell.band for cell in cells):
                stop = start + len(list(run))
                path = across(lefts[start], top + self.pitch / 2, lefts[stop] - lefts[start])
                yield Shape(path, stroke=shades[band], width=thickness)
                start = stop
            for column, cell in enumerate(cells):
                if cell.level:
                    path = box(lefts[column], top, lefts[column + 1] - lefts[column], self.pitch)
                    yield Shape(path, PAPER, self.style.accent, 0.5, layer=3)

    def rules(self) -> Iterator[Shape]:
        grid, height, right = self.grid, self.bottom - self.y, self.x + self.width
        for column, left in enumerate(self.lefts[1:-1], 1):
            if grid.columns[column].apart:
                yield Shape(down(left, self.y - self.size, height + self.size), stroke=INK, width=0.7, layer=4)
            elif _guided(grid.columns, column):
                yield Shape(down(left, self.y - self.size, height + self.size), stroke=GUIDE, width=0.35, layer=2)
            else:
                yield Shape(down(left, self.y, height), stroke=PAPER, width=min(0.06 * self.size, 0.8), layer=1)
        for row, top in enumerate(self.tops):
            if row in self.labelled:
                if row:
                    yield Shape(across(self.x, top - self.pitch, self.width), stroke=INK, width=0.7, layer=4)
            elif row and grid.rows[row].apart:
                yield Shape(across(self.x, top, self.width), stroke=INK, width=0.7, layer=4)
            elif row and _guided(grid.rows, row):
                yield Shape(across(self.x, top, self.width), stroke=GUIDE, width=0.35, layer=2)
        yield Shape(across(self.x, self.y, right - self.x), stroke=self.style.accent, width=0.7, layer=4)


def _guided(headings: tuple[Heading, ...], index: int) -> bool:
    """A long table has a guide line every few rows: at round numbers, if its headings count."""
    if len(headings) < _GUIDED_FROM or any(heading.apart for heading in headings[index - 1 : index + 2]):
        return False
    pair = (headings[index - 1].text, headings[index].text)
    if all(map(str.isdigit, pair)):
        return pair[0] != pair[1] and max(map(int, pair)) % 5 == 0
    return pair[0][0] != pair[1][0]


def _air(size: float) -> float:
    """From 0 to 1. The smallest figures are set tight, and type grows only along with the space around it."""
    return min(1, (size - SMALLEST_FIGURE) / 2)


def _light(size: float) -> float:
    """The scale of the headings' notes."""
    return next(scale for scale in _NOTE_SCALES if size * scale >= SMALLEST_FIGURE)


def _shared(needs: list[float], width: float) -> list[float]:
    """Column widths that fill `width`, as nearly equal as their needs allow."""
    ordered = sorted(needs, reverse=True)
    levels = ((width - sum(ordered[:wide])) / (len(needs) - wide) for wide in range(len(needs)))
    level = min(levels)
    return [max(need, level) for need in needs]


def _axes(table: Table, width: float, size: float, type: Typeface) -> tuple[tuple[Line, ...], float]:
    """Which way to read, and its size: on one line if it fits, at a smaller size if need be."""
    if not table.grid.row_label:
        return (), size
    rows, columns = f"↓ {table.grid.row_label}", table.grid.column_label and f"{table.grid.column_label} →"
    first, second = type.bold.width(rows), type.bold.width(columns)
    size = max(SMALLEST_TYPE, min(size, width / (first + second + 1) // STEP * STEP))
    room = width / size - 0.05
    if not columns:
        return ((Run(rows, BOLD),),), size
    if first + second + 0.5 > room:
        return (type.spaced([(room - second, columns, BOLD)])[0], (Run(rows, BOLD),)), size
    return (type.spaced([(0, rows, BOLD), (room - second, columns, BOLD)])[0],), size


def _legend(table: Table) -> Line:
    """The notes that this part of the table needs."""
    grid = table.grid
    words = {text for heading in (*grid.rows, *grid.columns) for text in (heading.text, heading.note)}
    signs = set("".join({EMPTY if cell.empty else cell.mark for row in grid.cells for cell in row}))
    runs = []
    for mark, text, _ in grid.legend:
        if mark in words - {""} or (not (mark.isalpha() and mark[1:]) and signs.intersection(mark)):
            name = "Dash:" if mark == EMPTY else f"{mark}:" if mark.isascii() and mark.isalpha() else mark
            runs.append(Run(f"{name}\u00a0{text} "))
        elif mark == BOLD_FIGURES and any(cell.strong for row in grid.cells for cell in row):
            runs += [Run(f"{mark}: ", STRONG), Run(f"{text} ")]
        elif not mark:
            runs.append(Run(f"{text} "))
    return tuple(runs)
