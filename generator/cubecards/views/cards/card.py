"""What a card says, whatever its size."""

from dataclasses import dataclass

from cubecards.maths.position import Position
from cubecards.views.grid import Grid

BOLD_FIGURES = "Bold"
"""The mark of the note that says what bold figures mean."""


@dataclass(frozen=True, eq=False)
class Table:
    """A grid, less its title and caption. A note with a mark is printed only on faces that show the mark."""

    grid: Grid
    groups: tuple[str, ...] = ()
    """For each row, words that hold for it. They are printed where they change."""
    corner: str = ""
    """What the top line of headings counts, such as "away"."""
    centred: bool = False
    """For a column of unlike figures, whose digits need not line up."""


@dataclass(frozen=True)
class Prose:
    text: str
    """A newline starts a line."""
    lead: str = ""
    """Bold words that come first."""
    style: str = "body"
    """Also "note" (small), "aside" (small, on a tint), "rule" (a formula, on a tint) and "display" (very large)."""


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


@dataclass(frozen=True)
class Section:
    """Starts a face, and runs on over more if it must."""

    title: str
    subtitle: str
    panels: tuple[Panel, ...]


@dataclass(frozen=True)
class Version:
    """One way to say a part of a card."""

    sections: tuple[Section, ...]
    at_least: float = 0
    """If set, it is used only where each section fits one face with figures of this many points."""


Part = tuple[Version, ...]
"""The best version first. A later one is used where it makes a thinner card. The last fits every size."""


@dataclass(frozen=True)
class Card:
    title: str
    source: str
    """Where the figures come from, for the foot of each face."""
    parts: tuple[Part, ...]
    credit: str = ""
    name: str = ""
    page: str = ""
    """On the site, from its root. The registry gives this and the name."""


def only(*sections: Section) -> Part:
    return (Version(sections),)


def panel(heading: str, *blocks: Block, aside: str = "") -> Panel:
    return Panel(heading, blocks, aside)


def note(text: str, lead: str = "") -> Prose:
    return Prose(text, lead, "note")
