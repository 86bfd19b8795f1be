"""Sets of positions: content/positions/NAME.toml."""

import zlib
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from cubecards.errors import CubecardsError, suggest
from cubecards.formats.positions import write_xgid
from cubecards.language import content
from cubecards.maths.analysis import Analysis, ScoreMap
from cubecards.maths.cube import Owner
from cubecards.maths.met.table import EquityTable
from cubecards.maths.played import Played
from cubecards.maths.position import Position
from cubecards.project.names import name_of

MAX_POSITIONS = 1000
MAX_BYTES = 3_000_000


@dataclass(frozen=True)
class Findings:
    """What a set stores about one position."""

    analysis: Analysis
    table: str
    """The `table_mark` of the reference table when it was stored."""
    scores: ScoreMap | None = None
    worth: dict[Owner, float] | None = None
    """What the game is worth to the player on roll, for money, for each point on the cube, by the cube's owner."""


@dataclass(frozen=True)
class Entry:
    position: Position
    """Before the roll and before any double. Its rules are the ID's alone."""
    title: str = ""
    note: str = ""
    family: str = ""
    name: str = ""
    played: Played | None = None
    findings: Findings | None = None
    stale: bool = False
    """The file holds analysis here that belongs to another position."""
    comment: str = field(default="", compare=False)
    """Written above a new entry, for the set's owner. It is never read back."""
    line: int | None = field(default=None, compare=False)
    bundled: bool = field(default=False, compare=False)
    """Then its words are shown in the edition's language. A club's own never change."""

    def __post_init__(self) -> None:
        if self.position.dice or self.position.offer:
            object.__setattr__(self, "position", replace(self.position, dice=None, offer=None))

    @property
    def id(self) -> str:
        return write_xgid(self.position)

    @property
    def shown_title(self) -> str:
        return content(self.title) if self.bundled else self.title

    @property
    def shown_note(self) -> str:
        return content(self.note) if self.bundled else self.note

    @property
    def shown_family(self) -> str:
        return content(self.family) if self.bundled else self.family

    @cached_property
    def key(self) -> str:
        return position_key(self.position)


@dataclass(frozen=True)
class PositionSet:
    name: str
    title: str
    note: str
    entries: tuple[Entry, ...]
    file: str
    bundled: bool = False

    @property
    def shown_title(self) -> str:
        return content(self.title) if self.bundled else self.title

    @property
    def shown_note(self) -> str:
        return content(self.note) if self.bundled else self.note

    def as_bundled(self) -> "PositionSet":
        return replace(self, bundled=True, entries=tuple(replace(entry, bundled=True) for entry in self.entries))

    def called(self, number: int) -> str:
        """How a fault or a warning names a position."""
        entry = self.entries[number - 1]
        return f"Position {number} ({entry.title or entry.id})"

    def number_of(self, name: str) -> int:
        """Counting from 1, the position with this name, or else this title or number."""
        wanted = name_of(name)
        for label in ("name", "title"):
            found = [n for n, entry in enumerate(self.entries, 1) if wanted == (name_of(getattr(entry, label)) or None)]
            if len(found) > 1:
                raise CubecardsError(
                    f"Positions {found[0]} and {found[1]} of {self.file} are both called {name!r}. "
                    'Give one a line such as name = "my-blitz", and use that.'
                )
            if found:
                return found[0]
        if wanted in map(str, range(1, len(self.entries) + 1)):
            return int(wanted)
        known = [name_of(entry.name or entry.title) or str(n) for n, entry in enumerate(self.entries, 1)]
        cure = suggest(wanted, known[:50]) if known else "Add it to the set."
        raise CubecardsError(f"There is no position {name!r} in {self.file}. {cure}")


def position_key(position: Position) -> str:
    """The same for the same cube decision, whoever sits where, whatever was rolled and however long the match is."""
    return write_xgid(replace(position, dice=None, offer=None, seat=None, length=None)).removeprefix("XGID=")


@lru_cache(maxsize=4)
def table_mark(table: EquityTable) -> str:
    """A table's name and a checksum of its figures, since a club may change those and keep the name."""
    rows = [*table.pre_crawford[:25], table.post_crawford, table.post_crawford_theirs or ()]
    figures = [["" if cell is None else f"{float(cell):.6f}" for cell in row[:25]] for row in rows]
    return f"{table.name} {zlib.crc32(repr(figures).encode()):08x}"
