"""The cube actions, as a player reads them and as JSON names them."""

from cubecards.language import N_, _
from cubecards.maths.cube import Action, Decision

ACTION_WORDS = {
    # Translators: in a table, where the player on roll cannot turn the cube.
    Action.CANNOT_DOUBLE: N_("no turn"),
    Action.NO_DOUBLE: N_("no double"),
    Action.TOO_GOOD: N_("too good"),
    Action.DOUBLE_TAKE: N_("double, take"),
    Action.DOUBLE_BEAVER: N_("double, beaver"),
    Action.DOUBLE_PASS: N_("double, pass"),
}
"""Within a sentence or a table."""
_VERDICTS = {
    Action.CANNOT_DOUBLE: N_("You cannot double"),
    Action.NO_DOUBLE: N_("No double"),
    Action.TOO_GOOD: N_("Too good to double"),
    Action.DOUBLE_TAKE: N_("Double, take"),
    Action.DOUBLE_BEAVER: N_("Double, beaver"),
    Action.DOUBLE_PASS: N_("Double, pass"),
}
_REPLIES = {Action.DOUBLE_TAKE: N_("Take"), Action.DOUBLE_BEAVER: N_("Beaver"), Action.DOUBLE_PASS: N_("Pass")}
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
        return _("double, take or pass")
    return _(ACTION_WORDS[decision.action])


def verdict_words(action: Action) -> str:
    """As a heading or a button."""
    return _(_VERDICTS[action])


def reply_words(answer: Action) -> str:
    """The doubled player's half of a verdict."""
    return _(_REPLIES[answer])
