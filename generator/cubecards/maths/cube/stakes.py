"""What each result of the game is worth to me, and who has a use for the cube: for money, or at a score."""

from dataclasses import dataclass, field
from functools import lru_cache

from cubecards.maths.cube.rules import NO_HOUSE_RULES, HouseRules
from cubecards.maths.met.table import EquityTable, NoFigure, score_after
from cubecards.maths.score import Score
from cubecards.reasons import Reason


@dataclass(frozen=True)
class Money:
    """Values are points."""

    rules: HouseRules = NO_HOUSE_RULES

    def worth(self, points: int) -> float:
        return float(points)

    def i_can_use(self, cube: int) -> bool:
        return self.rules.allows(2 * cube)

    they_can_use = i_can_use

    def they_double_at_once(self, cube: int) -> bool:
        return False

    i_double_at_once = they_double_at_once


@dataclass(frozen=True)
class Match:
    """Values are my chances of winning the match."""

    table: EquityTable
    score: Score
    rules = NO_HOUSE_RULES
    _known: dict[int, float] = field(default_factory=dict, compare=False, repr=False)

    def worth(self, points: int) -> float:
        """Once I have won so many points or, if negative, lost them."""
        if points not in self._known:
            following = score_after(self.score, points)
            self._known[points] = float(points > 0) if following is None else _chance(self.table, following)
        return self._known[points]

    def i_can_use(self, cube: int) -> bool:
        return self.score.mine > cube and not self.score.crawford

    def they_can_use(self, cube: int) -> bool:
        return self.score.theirs > cube and not self.score.crawford

    def i_double_at_once(self, cube: int) -> bool:
        """A loss costs me the match anyway, and a win does not yet bring it."""
        return self.score.theirs <= cube and self.i_can_use(cube)

    def they_double_at_once(self, cube: int) -> bool:
        return self.score.mine <= cube and self.they_can_use(cube)


Stakes = Money | Match


def stakes_at(table: EquityTable | None, score: Score | None, rules: HouseRules = NO_HOUSE_RULES) -> Stakes:
    """No score means money. A match has no house rules."""
    if score is None:
        return Money(rules)
    assert table is not None, "a match score needs a table"
    if score.trailer_needs > table.length:
        raise table.no_figure(score)
    return Match(table, score)


@lru_cache(maxsize=8192)
def _chance(table: EquityTable, score: Score) -> float:
    chance = table.chance(score)
    if score in table.remarks:
        raise NoFigure.because(Reason.LEADS_OUT_OF_RANGE, title=table.title)
    return float(chance)
