"""Whether to double and whether to take, in a position as a player gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from cubecards.ask import Source
from cubecards.ask.positions import analyse, score_map
from cubecards.engine import Progress, check_score
from cubecards.maths.analysis import Analysis, ScoreMap
from cubecards.maths.cube import NO_HOUSE_RULES, Action, HouseRules, Owner
from cubecards.maths.cube.count import Counted, by_the_count, count_action
from cubecards.maths.cube.situation import Situation
from cubecards.maths.judging import before_the_roll
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Position


class Obstacle(Enum):
    """Why the player on roll cannot double."""

    CRAWFORD = auto()
    OPPONENTS_CUBE = auto()
    DEAD_CUBE = auto()
    CUBE_LIMIT = auto()


@dataclass(frozen=True)
class Verdict:
    """Everything is from the side of the player on roll."""

    given: Position
    """With any dice, and any offer."""
    situation: Situation
    analysis: Analysis
    money_rules: HouseRules
    table: EquityTable | None = None
    """The table of the score, or of the score map."""
    scores: ScoreMap | None = None

    @property
    def has_the_cube(self) -> bool:
        return self.given.cube.owner is not Owner.OPPONENT

    @property
    def counted(self) -> Counted | None:
        return by_the_count(self.situation, self.analysis.chances) if self.has_the_cube else None

    @property
    def count_action(self) -> Action | None:
        return count_action(self.situation, self.analysis.chances) if self.has_the_cube else Action.CANNOT_DOUBLE

    @property
    def obstacle(self) -> Obstacle | None:
        score = self.given.score
        if self.analysis.decision.action is not Action.CANNOT_DOUBLE:
            return None
        if score and score.crawford:
            return Obstacle.CRAWFORD
        if not self.has_the_cube:
            return Obstacle.OPPONENTS_CUBE
        return Obstacle.DEAD_CUBE if score else Obstacle.CUBE_LIMIT

    def count_misleads(self, doubled: bool) -> bool:
        """The player on roll or, if `doubled`, the other."""
        counted, decision = self.counted, self.analysis.decision
        if counted is None:
            return False
        if doubled:
            return counted.takes != decision.taken
        return counted.action is not decision.action and not (decision.optional and counted.action is decision.answer)


def verdict(
    source: Source,
    given: Position,
    table: str | None = None,
    rules: Mapping[str, Any] | None = None,
    deep: bool = False,
    scores: int | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Money is played under `rules`, then those that the ID states, then the house's."""
    score = given.score
    usual = source.rules() if score else source.rules(given)
    money_rules = replace(usual, **rules or {})
    given = replace(given, rules=NO_HOUSE_RULES if score else money_rules)
    if given.contact:
        check_score(given)
    found = source.table(table, score.trailer_needs if score else 1) if score or scores is not None else None
    if found and score:
        found.chance(score)
    mapped = None if found is None or scores is None else score_map(given, found, scores, money_rules, progress)
    situation = Situation(found if score else None, score, given.cube.value, before_the_roll(given).rules)
    return Verdict(given, situation, analyse(given, found, deep, progress), money_rules, found, mapped)
