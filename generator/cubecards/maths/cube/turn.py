"""What a turn of the cube can lead to, however the game itself is valued."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from cubecards.maths.cube.decision import Decision
from cubecards.maths.cube.rules import Owner
from cubecards.maths.cube.stakes import Stakes
from cubecards.maths.rounding import Number

Points = TypeVar("Points", Fraction, Number)

Held = Callable[[int, Owner], float]
"""The game's value to me, on roll, if I leave the cube on this value and with this owner."""

OTHER_SIDE = {Owner.ME: Owner.OPPONENT, Owner.OPPONENT: Owner.ME, Owner.CENTRE: Owner.CENTRE}


def cube_choices(held: Held, stakes: Stakes, cube: int, owner: Owner, offered: bool = False) -> Decision:
    """A cube that is dead for me is not turned, unless my double has already been `offered`."""
    if not offered and (owner is Owner.OPPONENT or not stakes.i_can_use(cube)):
        return Decision(held(cube, owner))
    beavers = stakes.rules.allows_beaver(cube)
    beavered = after_beaver(held(4 * cube, Owner.OPPONENT), stakes.worth(cube)) if beavers else None
    return Decision(held(cube, owner), held(2 * cube, Owner.OPPONENT), stakes.worth(cube), beavered)


def after_beaver(played: Points, cube: Points) -> Points:
    """The doubler plays on, or passes the beaver and pays the doubled cube."""
    return max(played, -2 * cube)
