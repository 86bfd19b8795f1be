"""The doubling window. I am the player on roll."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from cubecards.maths.cube.model import GameModel
from cubecards.maths.cube.outcomes import Shares
from cubecards.maths.cube.rules import NO_HOUSE_RULES, HouseRules, Owner, check_cube, rollers_cube
from cubecards.maths.cube.stakes import Stakes, stakes_at
from cubecards.maths.cube.take_points import (
    NoCube,
    check_cube_in_play,
    gammon_price,
    money_gammon_price,
    money_take_point,
    take_point,
)
from cubecards.maths.met.table import EquityTable
from cubecards.maths.rounding import Number, rounded_units
from cubecards.maths.score import Score
from cubecards.reasons import Reason

FIGURES = ("opens", "double", "cash", "my_gammon", "their_gammon")

# Shares of a side's wins, chosen for the least equity given up against GNU Backgammon.
NONE, FEW, USUAL, MANY = Shares(), Shares(0.15), Shares(0.25), Shares(0.45)
MONEY_PATIENCE, MATCH_PATIENCE = 0.05, 0.1
"""The model doubles a little too soon, so the rule waits for this much of the way from there to the cash point."""


@dataclass(frozen=True)
class Window:
    opens: Number
    """Risk over risk plus gain, gammons aside: where a double is right if there is no later chance."""
    double: Number
    """The count from which to double in practice; 0 where a double risks nothing."""
    cash: Number
    """The count above which the opponent passes: all but their practical take point."""
    my_gammon: Number
    their_gammon: Number
    gammon_price: Number
    """Mine, if I leave the cube alone."""

    def figures(self) -> dict[str, float]:
        return {name: float(getattr(self, name)) for name in FIGURES}


@lru_cache(maxsize=8192)
def window(table: EquityTable | None, score: Score | None, cube: int = 1, rules: HouseRules = NO_HOUSE_RULES) -> Window:
    """For a double from `cube`; no score means money. Raises NoFigure, with the reason, where there is none."""
    check_cube(cube)
    if table is None or score is None:
        cash = 1 - money_take_point(cube, rules).practical
        price = money_gammon_price(cube, rules)
    else:
        check_cube_in_play(score)
        if score.mine <= cube:
            raise NoCube.because(Reason.DEAD_FOR_ME)
        cash = 1 - take_point(table.opponents, score.flipped(), cube).practical
        price = gammon_price(table, score, cube).price
    stakes = stakes_at(table, score, rules)
    my_gammon, their_gammon = _weights(stakes, cube)
    if stakes.i_double_at_once(cube):
        return Window(0.0, 0.0, cash, my_gammon, their_gammon, price)
    opens = opening(stakes, cube, redoubled=stakes.they_double_at_once(2 * cube))
    if score == Score(2, 2):
        # Either player can put the match on this game at any time, so waiting gains nothing.
        return Window(opens, opens, cash, my_gammon, their_gammon, price)
    wins = _doubling_point(GameModel(stakes, USUAL, FEW), cube)
    # Players count with the weights in tenths, so the doubling point makes up for their rounding.
    added, taken_off = (rounded_units(weight, 1) / 10 for weight in (my_gammon, their_gammon))
    count = wins + added * USUAL.gammons * wins - taken_off * FEW.gammons * (1 - wins)
    patience = MATCH_PATIENCE if score else MONEY_PATIENCE
    double = max(count + patience * (float(cash) - count), opens)
    return Window(opens, cash if double > cash else double, cash, my_gammon, their_gammon, price)


def opening(stakes: Stakes, cube: int, redoubled: bool = False) -> float:
    """Risk over risk plus gain. An automatic redouble adds to the risk, unless my roll ends the game."""
    risk = stakes.worth(-cube) - stakes.worth(-(4 if redoubled else 2) * cube)
    gain = stakes.worth(2 * cube) - stakes.worth(cube)
    return risk / (risk + gain) if risk else 0.0


def _weights(stakes: Stakes, cube: int) -> tuple[float, float]:
    """How far the cash point moves for each of my gammons, and then for each of theirs."""
    plain, mine, both = (
        _cash_point(GameModel(stakes, *shares), cube) for shares in ((NONE, NONE), (MANY, NONE), (MANY, FEW))
    )
    my_gammon = _slope(plain - mine, MANY.gammons * mine)
    return my_gammon, _slope(both + my_gammon * MANY.gammons * both - plain, FEW.gammons * (1 - both))


def _slope(rise: float, run: float) -> float:
    return max(rise / run, 0.0) if run else 0.0


def _cash_point(game: GameModel, cube: int) -> float:
    passed = game.stakes.worth(cube)
    bends = (wins for wins, _ in game.corners(2 * cube, Owner.OPPONENT))
    return _first_above_zero(lambda wins: game.value(wins, 2 * cube, Owner.OPPONENT) - passed, bends)


def _doubling_point(game: GameModel, cube: int) -> float:
    held, doubled = (cube, rollers_cube(cube).owner), (2 * cube, Owner.OPPONENT)
    bends = sorted(wins for wins, _ in game.corners(*held) + game.corners(*doubled))
    return _first_above_zero(lambda wins: game.value(wins, *doubled) - game.value(wins, *held), bends)


def _first_above_zero(gain: Callable[[float], float], bends: Iterable[float]) -> float:
    """`gain` runs straight between the bends, which start at 0."""
    start, low = 0.0, 0.0
    for end in bends:
        high = gain(end)
        if high > 0:
            return start + (end - start) * low / (low - high)
        start, low = end, high
    return 1.0
