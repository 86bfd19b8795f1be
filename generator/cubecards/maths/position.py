"""A position on the board, seen from the side of the player on roll."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from cubecards.errors import Faults
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.dice import Roll
from cubecards.maths.score import Score

CHECKERS = 15
HOME = 6
BAR = 25

Checkers = tuple[int, ...]
"""The point of each checker, as its owner counts, highest first. The bar is 25; those off are left out."""


def arranged(points: Iterable[int]) -> Checkers:
    return tuple(sorted(points, reverse=True))


def across(point: int) -> int:
    """The same point as the other player counts it."""
    return BAR - point


class Seat(StrEnum):
    """Where a player sits in a position ID."""

    BOTTOM = "bottom"
    TOP = "top"


class Offer(StrEnum):
    """A turn of the cube that waits for its answer. The player on roll made the first double."""

    DOUBLE = "double"
    BEAVER = "beaver"
    RACCOON = "raccoon"

    @property
    def multiple(self) -> int:
        """How many times the stakes grow if it is taken."""
        return {Offer.DOUBLE: 2, Offer.BEAVER: 4, Offer.RACCOON: 8}[self]


@dataclass(frozen=True)
class Position:
    """Any legal board. 'Mine' is the player on roll."""

    mine: Checkers
    theirs: Checkers
    cube: Cube = field(default_factory=Cube)
    """As it stood before any offer."""
    rules: HouseRules = NO_HOUSE_RULES
    score: Score | None = None
    """None for money."""
    length: int | None = None
    """The length of the match, where it is known."""
    dice: Roll | None = None
    offer: Offer | None = None
    seat: Seat | None = None
    """Where the player on roll sits, if the position came from an ID."""
    rules_stated: tuple[str, ...] = field(default=(), compare=False)
    """The fields of `rules` that the ID gave; it says nothing of the others."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "mine", arranged(self.mine))
        object.__setattr__(self, "theirs", arranged(self.theirs))
        faults = Faults()
        self._check_board(faults)
        self._check_cube(faults)
        faults.raise_any()

    @property
    def contact(self) -> bool:
        """Whether the two sides have still to pass each other."""
        return bool(self.mine and self.theirs) and self.mine[0] > across(self.theirs[0])

    @property
    def all_home(self) -> bool:
        return max(self.mine + self.theirs, default=0) <= HOME

    @property
    def stakes(self) -> int:
        """What the cube shows, with any offer counted."""
        return self.cube.value * (self.offer.multiple if self.offer else 1)

    def at(self, score: Score | None) -> "Position":
        """The same game at another score, or for money. What the ID said of its own match or house is dropped."""
        if score == self.score:
            return self
        return replace(self, score=score, length=None, rules=NO_HOUSE_RULES, rules_stated=())

    def rules_over(self, usual: HouseRules) -> HouseRules:
        """The house rules that the ID states, and the usual ones for the rest. A match has none."""
        if self.score:
            return NO_HOUSE_RULES
        return replace(usual, **{name: getattr(self.rules, name) for name in self.rules_stated})

    def _check_board(self, faults: Faults) -> None:
        for who, checkers in (("The player on roll", self.mine), ("The opponent", self.theirs)):
            if len(checkers) > CHECKERS:
                faults.add(f"{who} has {len(checkers)} checkers. A side has at most {CHECKERS}.")
            for point in checkers:
                if not 1 <= point <= BAR:
                    faults.add(f"{who} has a checker on point {point}. Points run from 1 to 24.")
        for point in sorted(set(self.mine) & set(map(across, self.theirs))):
            if 1 <= point < BAR:
                faults.add(f"Both players have checkers on the roller's {point}-point. Check the position.")

    def _check_cube(self, faults: Faults) -> None:
        if self.score and self.score.crawford and (self.cube.value > 1 or self.offer):
            faults.add(
                "The cube cannot be turned in the Crawford game. Put it back on 1, or make this a post-Crawford game."
            )
        if self.offer and self.dice:
            faults.add("The dice cannot be rolled while a double waits for its answer. Give one or the other.")
        if self.offer and self.cube.owner is Owner.OPPONENT:
            faults.add("The player on roll has doubled, but the opponent owns the cube. Check its owner.")
        if self.score and self.offer in (Offer.BEAVER, Offer.RACCOON):
            faults.add(f"There is no {self.offer} in a match: it belongs to money play.")
        if not self.rules.allows(self.stakes):
            faults.add(
                f"The cube {'is offered at' if self.offer else 'is on'} {self.stakes}, "
                f"above the limit of {self.rules.cube_limit}. Correct one or the other."
            )
