"""The count: the rule for the head, as the cards print it. I am the player on roll."""

from dataclasses import dataclass

from cubecards.maths.cube.decision import Action
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.window import Window
from cubecards.maths.met.table import NoFigure
from cubecards.maths.rounding import Number


@dataclass(frozen=True)
class Counted:
    count: Number
    window: Window
    """Rounded, as it is printed."""
    action: Action


def by_the_count(situation: Situation, outcomes: Outcomes) -> Counted | None:
    """What a player makes of these chances with the cards. None where there is no cube to turn, or no figure."""
    try:
        card = situation.window().printed()
    except NoFigure:
        return None
    return Counted(card.count(outcomes), card, card.action(outcomes))
