"""The 36 rolls of two dice."""

from collections.abc import Iterable
from dataclasses import dataclass

ROLLS = 36


@dataclass(frozen=True, order=True)
class Roll:
    high: int
    low: int

    @classmethod
    def of(cls, first: int, second: int) -> "Roll":
        return cls(max(first, second), min(first, second))

    @property
    def ways(self) -> int:
        """How many of the 36 throws show this roll."""
        return 1 if self.high == self.low else 2

    @property
    def moves(self) -> tuple[int, ...]:
        return (self.high,) * 4 if self.high == self.low else (self.high, self.low)

    def __str__(self) -> str:
        return f"{self.high}{self.low}"


ALL_ROLLS = tuple(Roll(high, low) for high in range(1, 7) for low in range(1, high + 1))
WAYS = tuple(roll.ways for roll in ALL_ROLLS)


def ways(rolls: Iterable[Roll]) -> int:
    """How many of the 36 throws show one of these rolls."""
    return sum(roll.ways for roll in rolls)
