"""A match score, as the points that each player still needs."""

from dataclasses import dataclass
from enum import Enum

from cubecards.errors import CubecardsError

STANDARD_LENGTH = 25
"""The longest match that has a page and a card."""


class Phase(Enum):
    CRAWFORD = "crawford"
    POST_CRAWFORD = "post_crawford"
    DOUBLE_MATCH_POINT = "double_match_point"


PHASE_NAMES = {
    Phase.CRAWFORD: "Crawford game",
    Phase.POST_CRAWFORD: "post-Crawford",
    Phase.DOUBLE_MATCH_POINT: "double match point",
}
"""JSON gives these, so they never change."""


@dataclass(frozen=True)
class Score:
    """An undecided match. A 1-away score is the Crawford game unless `post_crawford`."""

    mine: int
    theirs: int
    post_crawford: bool = False

    def __post_init__(self) -> None:
        if self.mine < 1 or self.theirs < 1:
            raise CubecardsError(
                "The match is already over: each player must still need at least 1 point, "
                f"not {self.mine} and {self.theirs}."
            )
        if self.post_crawford and 1 not in (self.mine, self.theirs):
            raise CubecardsError(
                f"Nobody is 1-away at {self.mine}-away {self.theirs}-away, so it cannot be post-Crawford. "
                "Leave post-Crawford out, or check the score."
            )

    @classmethod
    def from_points(cls, mine: int, theirs: int, length: int, post_crawford: bool = False) -> "Score":
        """The score as it stands on the score sheet, mine first."""
        if min(mine, theirs) < 0:
            raise CubecardsError(f"Points won cannot be negative: {mine} and {theirs}. Count from 0.")
        if max(mine, theirs) >= length:
            raise CubecardsError(
                f"At {mine}-{theirs} a match to {length} is already over. Both scores must be under {length}."
            )
        return cls(length - mine, length - theirs, post_crawford)

    def can_arise(self, length: int) -> bool:
        """The match goes past the Crawford game only if the trailer wins it."""
        return not self.post_crawford or self.level or self.trailer_needs < length

    def flipped(self) -> "Score":
        return Score(self.theirs, self.mine, self.post_crawford)

    @property
    def leader_needs(self) -> int:
        return min(self.mine, self.theirs)

    @property
    def trailer_needs(self) -> int:
        return max(self.mine, self.theirs)

    @property
    def level(self) -> bool:
        return self.mine == self.theirs

    @property
    def double_match_point(self) -> bool:
        return self.mine == self.theirs == 1

    @property
    def crawford(self) -> bool:
        return self.leader_needs == 1 and not self.level and not self.post_crawford

    @property
    def phase(self) -> Phase | None:
        """None if nobody is 1-away."""
        if self.double_match_point:
            return Phase.DOUBLE_MATCH_POINT
        return Phase.POST_CRAWFORD if self.post_crawford else Phase.CRAWFORD if self.crawford else None

    def __str__(self) -> str:
        """For JSON, errors and the terminal. Cards and pages use `views.score_names`."""
        away = f"{self.mine}-away {self.theirs}-away"
        return f"{away}, {PHASE_NAMES[self.phase]}" if self.phase else away
