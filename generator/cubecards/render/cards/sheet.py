"""Where cards lie on a sheet of paper, and its marks. In millimetres, from the top left corner."""

from dataclasses import dataclass, replace
from itertools import product
from math import ceil

from cubecards.errors import CubecardsError
from cubecards.project.card_size import BORDER_MM, FOOT_MM, REACH_MM, STRIP_MM, CardSize
from cubecards.render.cards.drawing import MM

Stroke = tuple[float, float, float, float]
"""From x and y, to x and y."""
_ARM, _TICK = 1.5, 4
_DOT = 25
"""How far from the end of its strip the dot on a two-sided sheet begins."""


@dataclass(frozen=True)
class Sheet:
    """Cards that touch, so that one cut serves two, centred across so that the backs match."""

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
        cuts = _centred(self.paper.height, self.height, self.rows)
        return [round(cut - self.raised, 3) for cut in cuts]

    @property
    def raised(self) -> float:
        """How far above the middle the cards lie, to keep their print out of the foot."""
        return max(0, round(FOOT_MM - BORDER_MM - _centred(self.paper.height, self.height, self.rows)[0], 3))

    @property
    def sideways(self) -> bool:
        """The instructions and the ruler run up a side, since the head has too little room."""
        head, side = self.cuts_down[0], self.cuts_across[0]
        return head < STRIP_MM or head < min(FOOT_MM, side)

    def words_end(self, back: bool) -> float:
        """How far along their strip the instructions may run."""
        strip = self.paper.height if self.sideways else self.paper.width
        return strip - (REACH_MM if back or self.fold else _DOT)

    @property
    def marks(self) -> list[Stroke]:
        """A cross at each corner, which stays as a guide once the edges are cut away, drawn out into the margin."""
        across, down = self.cuts_across, self.cuts_down
        level = _arms(across, self.paper.width, STRIP_MM if self.sideways else REACH_MM)
        upright = _arms(down, self.paper.height, REACH_MM if self.sideways else STRIP_MM)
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

    def offset_warnings(self, right: float, down: float) -> list[str]:
        """What moving the backs so far may cost. It refuses to move their print off the paper."""
        moves = (
            ("side", abs(right), self.cuts_across[0], REACH_MM),
            ("head", -down, self.cuts_down[0], REACH_MM),
            ("foot", down, self.paper.height - self.cuts_down[-1], FOOT_MM),
        )
        moved, warnings = f"--back-offset {right:g},{down:g} moves", []
        cure = f"Use {'--inkjet, which has wider margins, or ' if self.raised else ''}--fold, which needs no offset."
        for edge, towards, margin, reach in moves:
            gap = round(margin - towards + BORDER_MM, 1)
            if gap < 0:
                raise CubecardsError(f"{moved} the backs' print {-gap:g} mm off the {edge} of the paper. {cure}")
            if towards > 0 and gap < reach:
                warnings.append(
                    f"{moved} the backs' print to {gap:g} mm from the {edge} of the paper, "
                    f"and some printers stop {reach:g} mm from it. {cure}"
                )
        return warnings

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


def sheet_for(paper: CardSize, size: CardSize, cards: int = 1, fold: bool = False, inkjet: bool = False) -> Sheet:
    """Upright and clear of both ends, unless turning or raising the cards saves paper."""
    sheets = (
        replace(sheet, columns=min(sheet.columns, cards), rows=min(sheet.rows, ceil(cards / sheet.columns)))
        for sheet in _sheets(paper, size, fold, inkjet)
    )
    return min(sheets, key=lambda sheet: (ceil(cards / sheet.holds), sheet.raised > 0))


def most_on(paper: CardSize, size: CardSize, fold: bool = False) -> int:
    """Clear of both ends, unless the card is too large for that."""
    return max((not sheet.raised, sheet.holds) for sheet in _sheets(paper, size, fold, inkjet=False))[1]


def _sheets(paper: CardSize, size: CardSize, fold: bool, inkjet: bool) -> list[Sheet]:
    sides = (size.width * (1 + fold), size.height)
    sheets = [
        Sheet(paper, width, height, turned, columns, rows, fold)
        for turned, (width, height) in ((False, sides), (True, sides[::-1]))
        for columns, rows in paper.ways_to_hold(width, height, True) + paper.ways_to_hold(width, height, inkjet)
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

    def outermost(margin: float) -> tuple[float, float]:
        outer = max(clear, margin - _TICK)
        return outer, max(margin + _ARM, outer + 2 * _ARM)

    outer, inner = outermost(paper - cuts[-1])
    return [outermost(cuts[0]), *((cut - _ARM, cut + _ARM) for cut in cuts[1:-1]), (paper - inner, paper - outer)]
