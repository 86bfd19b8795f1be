"""The cube actions, as a player reads them and as JSON names them."""

from cubecards.maths.cube import Action, Decision

ACTION_WORDS = {
    Action.CANNOT_DOUBLE: "no turn",
    Action.NO_DOUBLE: "no double",
    Action.TOO_GOOD: "too good",
    Action.DOUBLE_TAKE: "double, take",
    Action.DOUBLE_BEAVER: "double, beaver",
    Action.DOUBLE_PASS: "double, pass",
}
ACTION_NAMES = {
    Action.CANNOT_DOUBLE: "cannot double",
    Action.NO_DOUBLE: "no double",
    Action.TOO_GOOD: "too good to double",
    Action.DOUBLE_TAKE: "double, take",
    Action.DOUBLE_BEAVER: "double, beaver",
    Action.DOUBLE_PASS: "double, pass",
}
"""JSON and the API give these, so they never change."""


def action_words(decision: Decision) -> str:
    """Where take and pass tie, it says so."""
    if decision.action is Action.DOUBLE_TAKE and decision.take_and_pass_tie:
        return "double, take or pass"
    return ACTION_WORDS[decision.action]
