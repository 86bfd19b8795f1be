"""Whether to double. You are on roll, and may turn the cube from `cube`. With None for both scores, it is money."""

from contextlib import suppress
from dataclasses import dataclass, replace

from cubecards.api import Table, here, named
from cubecards.api.arguments import checked
from cubecards.ask.cube_action import situation
from cubecards.errors import CubecardsError
from cubecards.maths.analysis import CUBE_MODEL, Analysis
from cubecards.maths.cube.count import count_action
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import NoCube
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.views.actions import ACTION_NAMES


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
class Chances:
    """Each is a share of all games, for the player on roll, and includes the next worse."""

    wins: float
    gammon_wins: float = 0
    gammon_losses: float = 0
    backgammon_wins: float = 0
    backgammon_losses: float = 0


@dataclass(frozen=True)
class CubeDecision:
    """Equities, scaled so that a pass is 1. Where you cannot double, only `no_double` has a figure."""

    action: str
    no_double: float
    double_take: float | None
    double_pass: float | None
    beavered: float | None
    window: Window | None
    count_action: str | None = None
    """What the printed cards say, in the words of `action`."""
    chances: Chances | None = None
    method: str = "estimate"
    """Or "exact"."""
    judged_by: str = CUBE_MODEL


@checked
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


@checked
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
    asked = _situation(mine, theirs, cube, post_crawford, table, jacoby=jacoby, beavers=beavers)
    return _decision(asked, Analysis(outcomes, asked.decision(outcomes), CUBE_MODEL))


@checked
def double_position(position_id: str, *, table: Table = None, deep: bool = False) -> CubeDecision:
    """Any position from an XGID or a GNUbg ID, before the roll. Contact needs the engine; `deep` rolls it out."""
    from cubecards.ask.verdict import verdict
    from cubecards.formats.positions import read_position

    found = verdict(here(), read_position(position_id), named(table), deep=deep)
    answer = _decision(found.situation, found.analysis)
    return answer if found.has_the_cube else replace(answer, window=None, count_action=answer.action)


def _decision(asked: Situation, analysis: Analysis) -> CubeDecision:
    decision, found = analysis.decision, None
    with suppress(NoCube):
        found = _window(asked)
    doubled = (decision.double_take, decision.double_pass, decision.beavered)
    take, passed, beavered = (None if value is None else float(value) for value in doubled)
    counted = count_action(asked, analysis.chances)
    return CubeDecision(
        ACTION_NAMES[decision.action],
        float(decision.no_double),
        take,
        passed,
        beavered,
        found,
        counted and ACTION_NAMES[counted],
        Chances(**{name: float(chance) for name, chance in vars(analysis.chances).items()}),
        analysis.method.value,
        analysis.judged_by,
    )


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
