"""The size of a card."""

import re
from dataclasses import dataclass

from cubecards.errors import CubecardsError, suggest

LARGEST_MM = 600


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
