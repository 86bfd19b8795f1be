"""Where cards lie on a sheet of paper, and its marks. In millimetres, from the top left corner."""

from dataclasses import dataclass, replace
from itertools import product
from math import ceil

from cubecards.errors import CubecardsError
from cubecards.project.card_size import REACH_MM, STRIP_MM, CardSize
from cubecards.render.cards.drawing import MM

Stroke = tuple[float, float, float, float]
"""From x and y, to x and y."""
_ARM, _TICK, _LINE_OF_TYPE = 1.5, 4, 3.6


@dataclass(frozen=True)
class Sheet:
    """Cards that touch, so that one cut serves two, centred so that the backs match."""

    paper: CardSize
    width: float
    height: float
    turned: bool
    """The cards lie on their sides; `width` and `height` are as they lie."""
    columns: int
    rows: int
    fold: bool
    """Each back lies beside its front, and `width` and `height` are those of the pair."""

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    @property
    def cuts_across(self) -> list[float]:
        return _centred(self.paper.width, self.width, self.columns)

    @property
    def cuts_down(self) -> list[float]:
        return _centred(self.paper.height, self.height, self.rows)

    @property
    def sideways(self) -> bool:
        """The instructions and the ruler run up the sides, since the ends have no room."""
        return self.cuts_down[0] < STRIP_MM

    @property
    def marks(self) -> list[Stroke]:
        """A cross at each corner, which stays as a guide once the edges are cut away, drawn out into the margin."""
        across, down = self.cuts_across, self.cuts_down
        level = _arms(across, self.paper.width, REACH_MM + _LINE_OF_TYPE * self.sideways)
        upright = _arms(down, self.paper.height, REACH_MM + _LINE_OF_TYPE * (not self.sideways))
        return [
            *((start, y, end, y) for (start, end), y in product(level, down)),
            *((x, start, x, end) for (start, end), x in product(upright, across)),
        ]

    @property
    def creases(self) -> list[Stroke]:
        across, down = self.cuts_across, self.cuts_down
        if not self.fold:
            return []
        if self.turned:
            return [(across[0], y - self.height / 2, across[-1], y - self.height / 2) for y in down[1:]]
        return [(x - self.width / 2, down[0], x - self.width / 2, down[-1]) for x in across[1:]]

    def placing(self, slot: int, back: bool) -> str:
        """The PDF matrix for a face. Flipping the sheet on its long edge swaps left and right."""
        row, column = divmod(slot, self.columns)
        flipped = back and not self.fold
        left = self.cuts_across[self.columns - 1 - column if flipped else column] * MM
        bottom = (self.paper.height - self.cuts_down[row + 1]) * MM
        beside = MM / 2 * (back and self.fold)
        if not self.turned:
            return f"1 0 0 1 {left + beside * self.width:.3f} {bottom:.3f}"
        if flipped:
            return f"0 -1 1 0 {left:.3f} {bottom + self.height * MM:.3f}"
        return f"0 1 -1 0 {left + self.width * MM:.3f} {bottom + beside * self.height:.3f}"


def sheet_for(paper: CardSize, size: CardSize, cards: int = 1, fold: bool = False) -> Sheet:
    """Upright, unless turning the cards saves paper."""
    best = min(_sheets(paper, size, fold), key=lambda sheet: ceil(cards / sheet.holds))
    return replace(best, columns=min(best.columns, cards), rows=min(best.rows, ceil(cards / best.columns)))


def most_on(paper: CardSize, size: CardSize) -> int:
    return max(sheet.holds for sheet in _sheets(paper, size, fold=False))


def _sheets(paper: CardSize, size: CardSize, fold: bool) -> list[Sheet]:
    sides = (size.width * (1 + fold), size.height)
    sheets = [
        Sheet(paper, width, height, turned, columns, rows, fold)
        for turned, (width, height) in ((False, sides), (True, sides[::-1]))
        for columns, rows in paper.ways_to_hold(width, height)
    ]
    if not sheets:
        most = f"{paper.width - 2 * REACH_MM:g}x{paper.height - 2 * STRIP_MM:g}mm"
        what, cure = (" beside its back", "Leave out --fold, or choose a smaller size.") if fold else ("", "")
        raise CubecardsError(
            f"{size.name} does not fit{what} on {paper.name} paper. {cure or f'Choose a size within {most}.'}"
        )
    return sheets


def _centred(paper: float, card: float, count: int) -> list[float]:
    return [round(paper / 2 + (cut - count / 2) * card, 3) for cut in range(count + 1)]


def _arms(cuts: list[float], paper: float, clear: float) -> list[tuple[float, float]]:
    """Where the margin is too narrow for a mark, it reaches further into the card's blank border."""
    outer = max(clear, cuts[0] - _TICK)
    inner = max(cuts[0] + _ARM, outer + 2 * _ARM)
    return [(outer, inner), *((cut - _ARM, cut + _ARM) for cut in cuts[1:-1]), (paper - inner, paper - outer)]
