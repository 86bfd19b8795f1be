"""A titled grid of finished cells: what a page, a card and the terminal all place."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

EMPTY = "–"
OPEN_GAPS = {name: f"{{{name}}}" for name in ("row", "column", "cell")}
"""For the message in `Grid.says`, whose gaps the page fills in when a cell is touched."""


class Heading(NamedTuple):
    text: str
    note: str = ""
    """Smaller words beside it, such as the points needed."""
    words: str = ""
    """The heading as it reads in a sentence, where `text` alone would not do."""
    apart: bool = False
    """Ruled off from what comes before it, as the Crawford game is."""
    link: str = ""
    guide: bool = False
    """Has a light line before it, to lead the eye across a large table."""
    short: str = ""
    """The note, where a column has little room."""
    key: Hashable = None
    """What it stands for, such as a player's score. Code goes by this, never by the words."""


class Cell(NamedTuple):
    text: str
    band: int = 0
    """The shade, from -4 (bad for the reader, or low) to 4 (good, or high). It never carries meaning alone."""
    mark: str = ""
    """A sign after the figure, which the legend explains."""
    level: bool = False
    """A level score."""
    strong: bool = False
    link: str = ""
    """A path from the root of the site."""

    @property
    def empty(self) -> bool:
        return self.text == EMPTY


class Note(NamedTuple):
    mark: str
    text: str
    key: Hashable = None
    """What it is about, where code must tell: a name, or the key of a heading."""


@dataclass(frozen=True)
class Grid:
    id: str
    """Unique on its page."""
    title: str
    caption: str
    """What the figures are: whose, in what unit, and from which table."""
    row_label: str
    column_label: str
    rows: tuple[Heading, ...]
    columns: tuple[Heading, ...]
    cells: tuple[tuple[Cell, ...], ...]
    legend: tuple[Note, ...] = ()
    says: str = "{row}, {column}: {cell}."
    """A cell as a whole sentence, given its headings' words and its text."""

    def part(self, rows: Sequence[int], columns: Sequence[int]) -> "Grid":
        return replace(
            self,
            rows=tuple(self.rows[row] for row in rows),
            columns=tuple(self.columns[column] for column in columns),
            cells=tuple(tuple(self.cells[row][column] for column in columns) for row in rows),
        )
