"""What a judge makes of a position's cube decision, for the player on roll."""

from dataclasses import dataclass
from enum import StrEnum

from cubecards.maths.cube import Action, Decision
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.score import Score


class Method(StrEnum):
    EXACT = "exact"
    ESTIMATE = "estimate"


# Our own judges, as `judged_by` names them. Any other is a program and its depth, such as "bgsage, 3-ply".
EXACT_SOLVER = "exact"
RACE_ESTIMATE = "our race estimate"
CUBE_MODEL = "our cube model"

WORTH_PLAYING_ON = 0.005
"""The least gain over cashing that a map of scores calls too good."""


@dataclass(frozen=True)
class Analysis:
    chances: Outcomes
    decision: Decision
    """Scaled so that a pass is 1."""
    judged_by: str
    standard_error: float | None = None
    """Of a rollout's equities."""

    @property
    def method(self) -> Method:
        return Method.EXACT if self.judged_by == EXACT_SOLVER else Method.ESTIMATE


@dataclass(frozen=True)
class ScoreMap:
    """The same checkers and cube at each score from 2-away, and for money."""

    decisions: dict[Score | None, Decision]
    """None is money."""
    judged_by: str

    def actions(self, own: Score | None = None) -> dict[Score | None, Action]:
        """A map shows no margins, so where playing on gains next to nothing it says to cash.

        Money and the position's `own` score keep their actions, since those are also given in words.
        """

        def shown(score: Score | None, decision: Decision) -> Action:
            slight = decision.action is Action.TOO_GOOD and decision.doubler_margin < WORTH_PLAYING_ON
            return decision.answer if slight and score not in (None, own) else decision.action

        return {score: shown(score, decision) for score, decision in self.decisions.items()}
