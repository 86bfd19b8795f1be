"""What a card says, whatever its size."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from cubecards.language import pgettext
from cubecards.maths.position import Position
from cubecards.views.grid import EMPTY, Cell, Grid, Heading, Note


@dataclass(frozen=True, eq=False)
class Table:
    """A grid, less its title and caption. A note about a mark or a heading is printed only where that shows."""

    grid: Grid
    groups: tuple[str, ...] = ()
    """For each row, words that hold for it. They are printed where they change."""
    corner: str = ""
    """What the top line of headings counts, such as "away"."""
    centred: bool = False
    """For a column of unlike figures, whose digits need not line up."""
    below: Grid | None = None
    """A second figure for each cell, under the first."""
    folded_at: int | None = None
    """In a long table that is set in two halves, the column that heads the rows of the second."""
    words_from: int | None = None
    """The first of the columns that hold words, which are set flush left."""


@dataclass(frozen=True)
class Prose:
    text: str
    """A newline starts a line."""
    lead: str = ""
    """Bold words that come first."""
    style: str = "body"
    """Also "note" (small), "aside" (small, on a tint), "rule" (a formula, in a box) and "display" (very large)."""


@dataclass(frozen=True)
class Diagram:
    position: Position


@dataclass(frozen=True)
class Code:
    """A QR code."""

    url: str


@dataclass(frozen=True)
class Emblem:
    """The club's logo, or an ornament."""


Block = Table | Prose | Diagram | Code | Emblem


@dataclass(frozen=True)
class Panel:
    """Blocks that stay on one face if they can."""

    heading: str
    blocks: tuple[Block, ...]
    aside: str = ""
    """Lighter words after the heading."""
    optional: bool = False
    """It comes last, and is left out rather than start another face."""


@dataclass(frozen=True)
class Section:
    """Starts a face, and runs on over more if it must."""

    title: str
    subtitle: str
    panels: tuple[Panel, ...]
    source: str = ""
    """For its foot, in place of the card's."""
    shorter: "Callable[[], Section] | None" = None
    """What to print instead, where one face cannot hold this even without its optional panels."""
    roomy: bool = False
    """The shorter one says as much, in less room."""


@dataclass(frozen=True)
class Card:
    title: str
    source: str
    """Where the figures come from, for the foot of each face."""
    sections: tuple[Section, ...]
    credit: str = ""
    spare: Section | None = None
    """For a last back that would be blank."""
    name: str = ""
    page: str = ""
    """On the site, from its root. The registry gives this and the name."""


DEEPEST_BAND = -5
"""Printed in grey, bands 4 and -4 look alike. This one is darker than both."""
BOLD_KEY, EMPTY_KEY = "bold", "empty"


def no_figure() -> Note:
    # Translators: it follows "Dash:", under a table.
    return Note(EMPTY, pgettext("card", "no figure."), EMPTY_KEY)


def bold_means(message: str) -> Note:
    """The message starts as in "<b>Bold:</b>"."""
    words = led(message)
    return Note(words.lead.removesuffix(":"), words.text, BOLD_KEY) if words.lead else Note("", words.text)


def first_to_fit(first: Section | Callable[[], Section], *others: Section | Callable[[], Section]) -> Section:
    """If none of them fits one face, the last runs on. One that is given as a function is made only if it is tried."""
    return replace(first() if callable(first) else first, shorter=partial(first_to_fit, *others) if others else None)


def plain_grid(rows: Iterable[Heading], columns: Iterable[Heading], cells: Iterable[Iterable[Cell]]) -> Grid:
    return Grid("", "", "", "", "", tuple(rows), tuple(columns), tuple(map(tuple, cells)))


def panel(heading: str, *blocks: Block, aside: str = "") -> Panel:
    return Panel(heading, blocks, aside)


def led(message: str, style: str = "body") -> Prose:
    """From a message that starts with <b>bold words</b>. Only a start can be bold, so it runs to the first </b>."""
    lead, end, text = message.partition("</b>")
    if not end:
        return Prose(message, style=style)
    return Prose(text.lstrip().replace("<b>", "").replace("</b>", ""), lead.replace("<b>", ""), style)


def note(text: str) -> Prose:
    return Prose(text, style="note")


def example(message: str, optional: bool = True) -> Panel:
    return Panel("", (led(message, "aside"),), optional=optional)


def two_lines(message: str) -> Heading:
    """A column's heading, from a message such as "Back|game"."""
    above, _bar, text = message.rpartition("|")
    return Heading(text.strip(), above.strip())


def unsigned(cell: Cell) -> Cell:
    """A card has no room for plus signs."""
    return cell._replace(text=cell.text.removeprefix("+"))


def unbroken(words: str) -> str:
    return words.replace(" ", "\u00a0")
