"""What a player did with the cube, and what it cost."""

from enum import StrEnum

from cubecards.maths.cube import Decision


class Played(StrEnum):
    NO_DOUBLE = "no double"
    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"


def loss(decision: Decision, played: Played) -> float:
    """Against the best choice, on the decision's own scale. A take where a beaver was right costs nothing here."""
    if decision.doubled is None or decision.double_take is None or decision.double_pass is None:
        return 0.0
    cost = {
        Played.NO_DOUBLE: decision.doubled - decision.no_double,
        Played.DOUBLE: decision.no_double - decision.doubled,
        Played.TAKE: decision.double_take - decision.double_pass,
        Played.PASS: decision.double_pass - decision.doubled,
    }[played]
    return max(float(cost), 0.0)
