"""How much room a table needs on a card."""

from functools import lru_cache
from itertools import groupby
from math import fsum

from cubecards.language import pgettext
from cubecards.render.cards.style import SMALLEST_FIGURE, Style
from cubecards.render.cards.typesetting import STRONG, Line, TextRun, Typeface
from cubecards.views.cards.card import BOLD_KEY, EMPTY_KEY, Table

STEP = 0.25
"""Sizes of type go in steps of this many points."""
NOTE_SCALES = {0.75: "figures large", 0.875: "figures medium", 1: "figures"}
"""The sizes that card.css can give to the headings' notes, and their classes."""
NOTE_GAP = 0.4
"""In ems, between a row's note and its heading."""
SECOND_LINE = 0.88
"""In ems, from a cell's first figure down to its second. Digits have no tails, so the two can stand close."""
_WIDE = 2.4
"""In ems. Cells wider than this hold two figures, and their shades are enough to part them."""


class Measures:
    """Widths are in ems, and whatever is given a size is in points."""

    def __init__(self, table: Table, type: Typeface) -> None:
        grid, regular, bold = table.grid, type.regular.width, type.bold.width
        rows = grid.cells + (table.below.cells if table.below else ())
        self.figures, self.marks, self.headings = [], [], []
        for heading, column in zip(grid.columns, zip(*rows, strict=True), strict=True):
            self.figures.append(max(bold(cell.text) if cell.strong else regular(cell.text) for cell in column))
            self.marks.append(max(map(bold, {cell.mark for cell in column})))
            self.headings.append(bold(heading.text))
        self.spans: list[tuple[str, range]] = []
        """Neighbouring columns with the same note share it."""
        for words, run in groupby(range(len(grid.columns)), lambda column: grid.columns[column].note):
            columns = list(run)
            self.spans.append((words, range(columns[0], columns[-1] + 1)))
            for at in columns:
                self.headings[at] = max(self.headings[at], regular(words) / len(columns))
        self.row_text = max(bold(heading.text) for heading in grid.rows)
        self.row_note = max(regular(heading.note) for heading in grid.rows)
        self.corner = regular(table.corner)
        self.groups = max(map(bold, table.groups), default=0)
        self.rows, self.labels = len(grid.rows), sum(bool(group) for group, _ in groupby(table.groups))
        self.heading_lines = 1 + any(heading.note for heading in grid.columns)
        self.legend = _legend(table)
        self._second = SECOND_LINE if table.below else 0
        self._gap = 0.3 if table.below and max(self.figures) > _WIDE else 0.42

    def side(self, size: float) -> float:
        """The width of the row headings, in ems."""
        notes = self.row_note and self.row_note * light(size) + NOTE_GAP
        return max(notes + self.row_text, self.corner * light(size)) + 0.3 + 0.15 * looseness(size)

    def needs(self, size: float) -> list[float]:
        """Each column's width in ems. Larger type has wider gaps, and columns more nearly equal."""
        loose, widest = looseness(size), max(self.figures)
        gap = self._gap + 0.28 * loose
        return [
            max(figure + loose**2 * min(widest - figure, 1) + max(gap, mark + gap - 0.3), heading + gap - 0.12)
            for figure, mark, heading in zip(self.figures, self.marks, self.headings, strict=True)
        ]

    def width(self, size: float) -> float:
        return size * max(self.side(size) + fsum(self.needs(size)), self.groups + 0.1)

    def pitch(self, size: float) -> float:
        return size * (1.02 + self._second + 0.3 * looseness(size))

    def label(self, size: float) -> float:
        """The height of a group's words."""
        return size * (1.15 + 0.3 * looseness(size))

    def height(self, size: float) -> float:
        """Of the rows alone."""
        return self.rows * self.pitch(size) + self.labels * self.label(size)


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


def looseness(size: float) -> float:
    """From 0 to 1. The smallest figures are set tight, and type grows only along with the space around it."""
    return min(1, (size - SMALLEST_FIGURE) / 2)


def light(size: float) -> float:
    """The scale of the headings' notes."""
    return next(scale for scale in NOTE_SCALES if size * scale >= SMALLEST_FIGURE)


def _legend(table: Table) -> Line:
    """The notes that this part of the table needs."""
    grid, runs = table.grid, []
    cells = [cell for row in grid.cells for cell in row]
    marks = set("".join({cell.mark for cell in cells}))
    shown = {heading.key for heading in (*grid.rows, *grid.columns)} - {None}
    shown |= {BOLD_KEY for cell in cells if cell.strong} | {EMPTY_KEY for cell in cells if cell.empty}
    for mark, text, key in grid.legend:
        if mark and key in shown:
            # Translators: the sign in a cell that has no figure.
            name = pgettext("card", "Dash") if key == EMPTY_KEY else mark
            runs += [TextRun(f"{name}:\u00a0", STRONG), TextRun(f"{text} ")]
        elif not mark or (key is None and mark in marks):
            runs.append(TextRun(f"{mark}{':' * (mark.isascii() and mark.isalpha())}\u00a0{text} ".lstrip()))
    return tuple(runs)
