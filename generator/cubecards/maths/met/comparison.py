"""How far one table lies from another, in percentage points."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import fsum

from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score


@dataclass(frozen=True)
class Errors:
    """A table's chance less the reference's, at each score where both have a figure."""

    at: Mapping[Score, Fraction]
    missing: tuple[Score, ...]
    """Scores where only the reference has one."""

    @cached_property
    def worst(self) -> Score | None:
        return max(self.at, key=lambda score: abs(self.at[score]), default=None)

    @property
    def largest(self) -> Fraction | None:
        return None if self.worst is None else abs(self.at[self.worst])

    @cached_property
    def mean(self) -> float | None:
        return fsum(abs(float(error)) for error in self.at.values()) / len(self.at) if self.at else None

    def up_to(self, length: int) -> "Errors":
        return Errors(
            {score: error for score, error in self.at.items() if score.trailer_needs <= length},
            tuple(score for score in self.missing if score.trailer_needs <= length),
        )


@dataclass(frozen=True)
class Comparison:
    table: EquityTable
    reference: EquityTable
    length: int
    normal: Errors
    """Scores where nobody is 1-away, level ones included."""
    crawford: Errors
    post_crawford: Errors

    def trusted_to(self, tolerance: int) -> int | None:
        """The longest match in which every score with nobody 1-away has a figure within the tolerance."""
        beyond = [score for score, error in self.normal.at.items() if abs(error) > tolerance]
        first = min((score.trailer_needs for score in (*beyond, *self.normal.missing)), default=self.length + 1)
        return first - 1 if first > 3 else None


@lru_cache(maxsize=128)
def compare(table: EquityTable, reference: EquityTable, length: int | None = None) -> Comparison:
    """Over a match to `length`, or as far as both tables go."""
    length = min(table.length, reference.length) if length is None else length
    table, reference = table.corner(length), reference.corner(length)

    def errors(scores: Iterable[Score]) -> Errors:
        # The leader's side comes first, so that it is the one named as the worst.
        both = dict.fromkeys(side for score in scores for side in (score, score.flipped()))
        pairs = {score: (table.find(score), reference.find(score)) for score in both}
        return Errors(
            {s: 100 * (got - right) for s, (got, right) in pairs.items() if got is not None and right is not None},
            tuple(s for s, (got, right) in pairs.items() if got is None and right is not None),
        )

    needs = range(2, length + 1)
    return Comparison(
        table,
        reference,
        length,
        errors(Score(leader, trailer) for trailer in needs for leader in range(2, trailer + 1)),
        errors(Score(1, trailer) for trailer in needs),
        errors(Score(1, trailer, post_crawford=True) for trailer in needs),
    )


def closer_counts(first: Errors, second: Errors) -> tuple[int, int]:
    """At how many of the scores where I lead each of two tables is the closer."""
    gaps = [abs(error) - abs(second.at[s]) for s, error in first.at.items() if s.mine < s.theirs and s in second.at]
    return sum(gap < 0 for gap in gaps), sum(gap > 0 for gap in gaps)
