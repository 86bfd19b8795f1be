"""Whether to double. You are on roll, and may turn the cube from `cube`. With None for both scores, it is money."""

from contextlib import suppress
from dataclasses import dataclass

from cubecards.api import Table, here, named
from cubecards.ask.cube import situation
from cubecards.errors import CubecardsError
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import NoCube
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.views.cube_verdict import count_action
from cubecards.views.last_roll import ACTION_NAMES


@dataclass(frozen=True)
class Window:
    """Your count is wins + my_gammon x gammon wins - their_gammon x gammon losses."""

    opens: float
    """The wins from which a last roll is worth doubling."""
    double: float
    """The count from which to double in practice."""
    cash: float
    """The count above which your opponent passes."""
    my_gammon: float
    their_gammon: float


@dataclass(frozen=True)
class CubeDecision:
    """Estimated equities, scaled so that a pass is 1. Where you cannot double, only `no_double` has a figure."""

    action: str
    no_double: float
    double_take: float | None
    double_pass: float | None
    beavered: float | None
    window: Window | None
    count_action: str | None = None
    """What the printed cards say, in the words of `action`."""


def window(
    mine: int | None,
    theirs: int | None,
    *,
    cube: int = 1,
    post_crawford: bool = False,
    table: Table = None,
    jacoby: bool | None = None,
    beavers: bool | None = None,
) -> Window:
    """When to double, and when your opponent passes."""
    return _window(_situation(mine, theirs, cube, post_crawford, table, jacoby=jacoby, beavers=beavers))


def double(
    mine: int | None,
    theirs: int | None,
    *,
    wins: Number,
    gammon_wins: Number = 0,
    gammon_losses: Number = 0,
    backgammon_wins: Number = 0,
    backgammon_losses: Number = 0,
    cube: int = 1,
    post_crawford: bool = False,
    table: Table = None,
    jacoby: bool | None = None,
    beavers: bool | None = None,
) -> CubeDecision:
    """Each estimate is a share of all games, from 0 to 1, and includes the next worse."""
    outcomes = Outcomes(*map(float, (wins, gammon_wins, gammon_losses, backgammon_wins, backgammon_losses)))
    asked, found = _situation(mine, theirs, cube, post_crawford, table, jacoby=jacoby, beavers=beavers), None
    with suppress(NoCube):
        found = _window(asked)
    decision = asked.decision(outcomes)
    doubled = (decision.double_take, decision.double_pass, decision.beavered)
    take, passed, beavered = (None if value is None else float(value) for value in doubled)
    action, by_cards = ACTION_NAMES[decision.action], count_action(asked, outcomes)
    return CubeDecision(action, float(decision.no_double), take, passed, beavered, found, by_cards)


def _situation(
    mine: int | None, theirs: int | None, cube: int, post_crawford: bool, table: Table, **rules: bool | None
) -> Situation:
    changes = {name: played for name, played in rules.items() if played is not None}
    if mine is not None and theirs is not None:
        return situation(here(), Score(mine, theirs, post_crawford), cube, named(table), changes)
    if mine is not None or theirs is not None or post_crawford:
        raise CubecardsError("Give what both players need or, for money, None for both and no post_crawford.")
    return situation(here(), None, cube, None, changes)


def _window(asked: Situation) -> Window:
    return Window(**asked.window().figures())
