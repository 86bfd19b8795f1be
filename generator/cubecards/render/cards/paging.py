"""Which panels go on which face, side by side or one above another, and how large their type can be."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from typing import NamedTuple

from cubecards.render.cards.blocks import sized_panel, stacked
from cubecards.render.cards.drawing import Item, Sized
from cubecards.render.cards.measures import STEP, largest_figures, measures
from cubecards.render.cards.style import SMALLEST_FIGURE, Style
from cubecards.render.cards.tables import tile
from cubecards.views.cards.card import Diagram, Panel, Table, note

Panels = tuple[Panel, ...]
_NARROWEST_TABLE, _NARROWEST_PROSE, _BOARD = 78, 84, 112
_FEWEST_ROWS = 3
_WIDEST_GAP = 6


class Column(NamedTuple):
    left: float
    width: float
    panels: Panels


class Arrangement(NamedTuple):
    columns: tuple[Column, ...]
    size: float
    """Tables that cannot be this large are as large as their column allows."""
    smallest: float
    """The size of the smallest figures."""


@dataclass(frozen=True)
class Room:
    """The part of a face between its title and its foot."""

    width: float
    height: float
    style: Style

    def holds(self, panels: Panels) -> bool:
        return self.excess(panels) <= 0

    def excess(self, panels: Panels) -> float:
        """By how many points they are too tall at the smallest type; infinite if something is too wide."""
        return min(self._excess(way, SMALLEST_FIGURE) for way in self._ways(panels))

    def arranged(self, panels: Panels, limit: float = inf) -> Arrangement:
        """The way that gives the largest figures. The room must hold the panels."""
        found = []
        for way in self._ways(panels):
            narrowest = self._narrowest(way)
            # The tables of a face have figures of one size. Words may outgrow a lone table a little.
            ahead = self.style.zoom if len(_tables(panels)) == 1 else 0
            top = min(self.style.largest, narrowest + ahead, limit)
            sizes = [SMALLEST_FIGURE + STEP * step for step in range(int((top - SMALLEST_FIGURE) / STEP) + 1)]
            if self._excess(way, SMALLEST_FIGURE) <= 0:
                size = self._largest_fitting(way, sizes)
                found.append(Arrangement(way, size, min(size, narrowest)))
        return max(found, key=lambda way: way.smallest - 0.6 * len(way.columns))

    def draw(self, arrangement: Arrangement, x: float, y: float) -> Iterator[Item]:
        stacks = [stack for column in arrangement.columns if (stack := self._stack(column, arrangement.size))]
        spare = self.height - max(stack.height for stack in stacks)
        gap = min(_WIDEST_GAP * self.style.zoom, max(spare / 3, self._least_gap(arrangement.size)))
        for column, stack in zip(arrangement.columns, stacks, strict=True):
            extra = min(self.height - gap - stack.height, stack.stretch)
            left_over = self.height - gap - stack.height - extra if len(stacks) == 1 else 0
            yield from stack.draw(x + column.left, y + gap / 2 + 0.35 * left_over, extra)

    def faces(self, panels: Panels) -> list[Panels] | None:
        """The panels on as few faces as will hold them; None if one of them cannot be made to fit."""
        if self.holds(panels):
            return [panels]
        faces: list[Panels] = []
        for panel in panels:
            if (pieces := self._pieces(panel)) is None:
                return None
            for piece in pieces:
                if faces and self.holds((*faces[-1], piece)):
                    faces[-1] += (piece,)
                else:
                    faces.append((piece,))
        return faces

    def _pieces(self, panel: Panel) -> list[Panel] | None:
        """A panel that is too large has its table cut in equal parts, or else its blocks set one by one."""
        if self.holds((panel,)):
            return [panel]
        table = next((block for block in panel.blocks if isinstance(block, Table)), None)
        if table and (tiles := self._tiles(panel, table)):
            return tiles
        if len(panel.blocks) > 1:
            parts = [replace(panel, blocks=panel.blocks[:1]), *(Panel("", (block,)) for block in panel.blocks[1:])]
        elif table and table.grid.legend:
            parts = _without_legend(panel, table)
        else:
            return None
        pieces = [self._pieces(part) for part in parts]
        return None if None in pieces else [piece for some in pieces for piece in some or ()]

    def _tiles(self, panel: Panel, table: Table) -> list[Panel] | None:
        rows, columns = len(table.grid.rows), len(table.grid.columns)
        found = measures(table, self.style.type)
        fewest_down = int(found.height(SMALLEST_FIGURE) / self.height) + 1
        fewest_across = int(found.width(SMALLEST_FIGURE) / self.width) + 1
        cuts = product(range(fewest_down, max(1, rows // _FEWEST_ROWS) + 1), range(fewest_across, columns + 1))
        for down, across in sorted(cuts, key=lambda cut: (cut[0] * cut[1], cut[1])):
            tiles = []
            for part in product(_spans(rows, down), _spans(columns, across)):
                blocks = tuple(tile(table, *part) if block is table else block for block in panel.blocks)
                tiles.append(replace(panel, blocks=blocks))
                if not self.holds((tiles[-1],)):
                    break
            else:
                return tiles
        return None

    def _ways(self, panels: Panels) -> Iterator[tuple[Column, ...]]:
        yield (Column(0, self.width, panels),)
        gutter = 7 * self.style.zoom
        if self.width < 2 * _NARROWEST_PROSE * self.style.zoom + gutter:
            return
        for cut in range(1, len(panels)):
            # A line of notes alone would make a poor column.
            if panels[0].heading or cut > 1 or isinstance(panels[0].blocks[0], (Table, Diagram)):
                left, right = (max(map(self._wanted, side)) for side in (panels[:cut], panels[cut:]))
                width = round((self.width - gutter) * left / (left + right), 1)
                if left + right + gutter <= self.width:
                    yield (
                        Column(0, width, panels[:cut]),
                        Column(width + gutter, self.width - width - gutter, panels[cut:]),
                    )

    def _wanted(self, panel: Panel) -> float:
        widths = [measures(table, self.style.type).width(SMALLEST_FIGURE) for table in _tables((panel,))]
        board = any(isinstance(block, Diagram) for block in panel.blocks)
        return max([*widths, _NARROWEST_TABLE if widths else _BOARD if board else _NARROWEST_PROSE])

    def _narrowest(self, way: Sequence[Column]) -> float:
        sizes = (largest_figures(table, column.width, self.style) for column in way for table in _tables(column.panels))
        return min(sizes, default=self.style.largest)

    def _excess(self, way: Sequence[Column], size: float) -> float:
        stacks = (self._stack(column, size) for column in way)
        return max(stack.height if stack else inf for stack in stacks) + self._least_gap(size) - self.height

    def _largest_fitting(self, way: Sequence[Column], sizes: list[float]) -> float:
        return sizes[bisect_left(sizes, True, lo=1, key=lambda size: self._excess(way, size) > 0) - 1]

    def _least_gap(self, size: float) -> float:
        """Larger type stands further from the title and the foot."""
        return min(_WIDEST_GAP * self.style.zoom, 2 * (size - SMALLEST_FIGURE))

    def _stack(self, column: Column, size: float) -> Sized | None:
        parts = [part for panel in column.panels if (part := sized_panel(panel, column.width, size, self.style))]
        if len(parts) < len(column.panels):
            return None
        return stacked(parts, 0.5 * self.style.body(size), 1.8 * self.style.body(size))


def _tables(panels: Panels) -> list[Table]:
    return [block for panel in panels for block in panel.blocks if isinstance(block, Table)]


def _without_legend(panel: Panel, table: Table) -> list[Panel]:
    """Where a long legend leaves no room for rows, it follows the table."""
    bare = replace(table, grid=replace(table.grid, legend=()))
    notes = (Panel("", (note(f"{mark} {text}".strip()),)) for mark, text, _ in table.grid.legend)
    return [replace(panel, blocks=(bare,)), *notes]


def _spans(count: int, parts: int) -> list[range]:
    return [range(count * part // parts, count * (part + 1) // parts) for part in range(parts)]
