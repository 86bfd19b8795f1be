"""The size of a card, and of the paper that it is printed on."""

import re
from dataclasses import dataclass

from cubecards.errors import CubecardsError, suggest

LARGEST_MM = 600
REACH_MM, STRIP_MM = 6.35, 12.7
"""A home printer reaches to a quarter of an inch from the edge. Two edges need as much again, for instructions."""
FOOT_MM, BORDER_MM = 14.5, 3.1
"""An inkjet may stop so far from the foot, where only a card's blank border may lie."""


@dataclass(frozen=True)
class CardSize:
    """In millimetres."""

    name: str
    width: float
    height: float

    @classmethod
    def named(cls, text: str) -> "CardSize":
        name = "".join(text.lower().split()).replace("×", "x").replace(",", ".")
        if name in SIZES:
            return SIZES[name]
        found = re.fullmatch(r"([0-9]{1,5}(?:\.[0-9]+)?)(?:mm)?x([0-9]{1,5}(?:\.[0-9]+)?)mm", name)
        if not found:
            raise CubecardsError(
                f"There is no card size {text!r}. {suggest(name, SIZES)} Or give width and height, as 70x120mm."
            )
        if max(map(float, found.groups())) > LARGEST_MM:
            raise CubecardsError(f"{name} is too large for a card. Keep each side within {LARGEST_MM} mm.")
        return cls(name, float(found[1]), float(found[2]))

    @property
    def papers(self) -> dict[str, "CardSize"]:
        """Those that a card of this size fits on."""
        return self._papers_for(self.width)

    @property
    def fold_papers(self) -> dict[str, "CardSize"]:
        """Those that it fits on beside its back."""
        return self._papers_for(2 * self.width)

    @property
    def inkjet_papers(self) -> dict[str, "CardSize"]:
        """Those that it fits on clear of both ends."""
        return self._papers_for(self.width, inkjet=True)

    def _papers_for(self, width: float, inkjet: bool = False) -> dict[str, "CardSize"]:
        ways = ((width, self.height, inkjet), (self.height, width, inkjet))
        return {key: paper for key, paper in PAPERS.items() if any(paper.ways_to_hold(*way) for way in ways)}

    def ways_to_hold(self, width: float, height: float, inkjet: bool = False) -> list[tuple[int, int]]:
        """Columns and rows of cards on paper of this size, with the instructions at its head or at a side.

        An inkjet that turns the paper over feeds the back foot first, and so loses both ends.
        """
        ways = (
            (int(round((self.width - 2 * side) / width, 6)), int(round((self.height - 2 * end) / height, 6)))
            for side, end in ((REACH_MM, STRIP_MM), (STRIP_MM, FOOT_MM - BORDER_MM if inkjet else REACH_MM))
        )
        return [way for way in ways if all(way)]


SIZES = {
    size.name: size
    for size in (
        CardSize("poker", 63.5, 88.9),
        CardSize("wallet", 85.6, 53.98),
        CardSize("a7", 74, 105),
        CardSize("index", 76.2, 127),
        CardSize("a6", 105, 148),
    )
}
PAPERS = {"a4": CardSize("A4", 210, 297), "letter": CardSize("Letter", 215.9, 279.4)}
