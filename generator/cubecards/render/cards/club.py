"""A club's own card: its text on a front and a back, or else by how much it is too long."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, inf

from cubecards.errors import CubecardsError, Fault
from cubecards.language import _
from cubecards.maths.met.table import EquityTable
from cubecards.project.project import Project
from cubecards.render.cards.club_text import CardSource, Piece, read_pieces
from cubecards.render.cards.drawing import MM
from cubecards.render.cards.frame import Frame
from cubecards.render.cards.measures import measures
from cubecards.render.cards.paging import Panels, Room
from cubecards.render.cards.style import SMALLEST_FIGURE, Style
from cubecards.views.cards.card import Card, Panel, Prose, Section, Table
from cubecards.views.cards.score_tables import credit, table_source
from cubecards.views.figures import count

MOST_CHARACTERS, MOST_BLOCKS = 20_000, 300


class _Draft:
    def __init__(self, project: Project, name: str, style: Style, table: EquityTable | None) -> None:
        self.page, self._style = project.card(name), style
        if (over := len(self.page.body) - MOST_CHARACTERS) > 0:
            raise self.fault(f"The text is {over} characters over a card’s limit of {MOST_CHARACTERS}. Shorten it.")
        source = CardSource(project, table)
        pieces = read_pieces(project, self.page, source, self._fits)
        if (over := len(pieces) - MOST_BLOCKS) > 0:
            raise self.fault(f"The text is {over} paragraphs over a card’s limit of {MOST_BLOCKS}. Shorten it.")
        self.sides = list(_sides(pieces))
        self._tables = list(source.used.values())
        self.credit = " ".join(filter(None, map(credit, self._tables)))
        blank = self.section(())
        self.frame = Frame(blank, blank.source, style)

    def section(self, panels: Panels) -> Section:
        source = ", ".join(map(table_source, self._tables)) or _("Club card")
        return Section(self.page.title, self.page.summary, panels, source)

    def fault(self, message: str) -> CubecardsError:
        return CubecardsError(Fault(message, self.page.file))

    def fitted(self) -> list[Panels]:
        """Its faces. Without a rule to say where, it turns over only if it must."""
        room, size = self.frame.room, f"a card of size {self._style.card.name}"
        if not self.sides:
            raise self.fault("The card has no text. Write some under its title.")
        if len(self.sides) > 2:
            raise self.fault(f"Lines of --- cut this into {len(self.sides)} faces, and a card has 2. Keep one line.")
        if (over := self.frame.overhang) > 0:
            raise self.fault(f"The title or summary is {ceil(over / MM)} mm too wide for {size}. Shorten it.")
        for block in (block for side in self.sides for panel in side for block in panel.blocks):
            if room.excess((Panel("", (block,)),)) == inf:
                what = "A board is"
                if isinstance(block, Table):
                    what = f"The table {block.grid.title!r} is {ceil(self._too_wide(block) / MM)} mm"
                raise self.fault(f"{what} too wide for {size}. Take it out, or choose a larger size.")
        sides = self.sides if self.sides[1:] or room.holds(self.sides[0]) else _turned(self.sides[0], room)
        overs = [max(0, room.excess(side)) for side in sides]
        if any(overs):
            over = max(overs) if self.sides[1:] else overs[0] + overs[-1] * (len(sides) > 1)
            where = f"the {'back' if overs[1:] > overs[:1] else 'front'} of " if self.sides[1:] else ""
            lines = count(ceil(over / (1.22 * self._style.body(SMALLEST_FIGURE))), "line")
            raise self.fault(
                f"The text is {ceil(over / MM)} mm, about {lines}, too long for {where}{size}. "
                "Shorten it, move some to another card, or choose a larger size."
            )
        return sides

    def _fits(self, table: Table, words: str) -> bool:
        """Only the bundled font's letters can be measured well enough to stand in columns."""
        return self._too_wide(table) <= 0 and all(ord(letter) in self._style.type.regular.glyphs for letter in words)

    def _too_wide(self, table: Table) -> float:
        style = self._style
        return measures(table, style.type).width(SMALLEST_FIGURE) - (style.width - 2 * style.margin)


def club_card(project: Project, name: str, style: Style, table: EquityTable | None) -> Card:
    draft = _Draft(project, name, style, table)
    sections = tuple(map(draft.section, draft.fitted()))
    return Card(draft.page.title, sections[0].source, sections, draft.credit, name=name, page="cards/")


def club_face(project: Project, style: Style, table: EquityTable | None) -> Section | None:
    """The front of the first club card, in the deck's order, whose front stands alone."""
    own = project.catalogue.cards
    for name in dict.fromkeys(name for name in (*project.settings.deck, *own) if name in own):
        draft = _Draft(project, name, style, table)
        if draft.sides and draft.frame.overhang <= 0 and draft.frame.room.holds(draft.sides[0]):
            return draft.section(draft.sides[0])
    return None


def _sides(pieces: Sequence[Piece]) -> Iterator[Panels]:
    panels: list[Panel] = []
    for piece in (*pieces, None):
        if piece is None:
            if side := tuple(panel for panel in panels if panel.heading or panel.blocks):
                yield side
            panels = []
        elif isinstance(piece, Panel):
            panels.append(piece)
        else:
            last = panels.pop() if panels else Panel("", ())
            panels.append(replace(last, blocks=(*last.blocks, piece)))


def _turned(panels: Panels, room: Room) -> list[Panels]:
    """As evenly as it can be, and at a heading if that fits. A note stays with what it is about."""
    ways: list[tuple[bool, list[Panels]]] = []
    for at, panel in enumerate(panels):
        if at:
            ways.append((False, [panels[:at], panels[at:]]))
        for cut, block in enumerate(panel.blocks[1:], 1):
            if isinstance(block, Prose) and block.style == "note":
                continue
            front, back = replace(panel, blocks=panel.blocks[:cut]), Panel("", panel.blocks[cut:])
            ways.append((True, [(*panels[:at], front), (back, *panels[at + 1 :])]))

    def cost(way: tuple[bool, list[Panels]]) -> tuple[float, bool, float]:
        within_panel, sides = way
        front, back = map(room.excess, sides)
        return max(0, front) + max(0, back), within_panel, abs(front - back)

    return min(ways, key=cost)[1] if ways else [panels]
