"""Take points and gammon prices, for money and at a match score. I am the player who is doubled."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from cubecards.maths.cube import HouseRules, check_cube, rollers_cube
from cubecards.maths.met.table import EquityTable, NoFigure, score_after
from cubecards.maths.score import Score
from cubecards.reasons import Reason

LIVE_SHARE = Fraction(68, 100)
"""John O'Hagan's weight for the live take point in the practical one."""

MONEY_DEAD, MONEY_LIVE = Fraction(1, 4), Fraction(1, 5)
MONEY_GAMMON_PRICE = Fraction(1, 2)
USUAL_GAMMONS = Fraction(1, 4)
"""Of a side's wins, at the start of a game."""
PRICED_CUBES = (1, 2, 4)


class NoCube(NoFigure):
    """The cube cannot turn here, whatever the table."""


def practical(dead: Fraction, live: Fraction) -> Fraction:
    return LIVE_SHARE * live + (1 - LIVE_SHARE) * dead


MONEY_PRACTICAL = practical(MONEY_DEAD, MONEY_LIVE)


class MoneyTakePoint(NamedTuple):
    dead: Fraction
    live: Fraction
    practical: Fraction


def money_take_point(cube: int, rules: HouseRules) -> MoneyTakePoint:
    """I am doubled from `cube`. A house limit takes away some of the worth of owning it."""
    if not rules.allows(2 * cube):
        raise NoCube.because(Reason.AT_LIMIT, limit=rules.cube_limit, cube=cube)
    live = MONEY_LIVE
    if rules.cube_limit is not None:
        live = MONEY_DEAD * (1 - (money_take_point(2 * cube, rules).live if rules.allows(4 * cube) else 0))
    return MoneyTakePoint(MONEY_DEAD, live, practical(MONEY_DEAD, live))


def money_gammon_price(cube: int, rules: HouseRules) -> Fraction:
    return MONEY_GAMMON_PRICE if rollers_cube(cube).gammons_count(rules) else Fraction(0)


@dataclass(frozen=True)
class TakePoint:
    """The chance of winning the game that I need in order to take, gammons aside, with its working."""

    score: Score
    cube: int
    """The cube before it is turned."""
    passed: Fraction
    won: Fraction
    lost: Fraction
    recube: Fraction | None
    """My opponent's live take point when I redouble; None if I never will, or will at once."""

    @property
    def risk(self) -> Fraction:
        return self.passed - self.lost

    @property
    def gain(self) -> Fraction:
        return self.won - self.passed

    @cached_property
    def dead(self) -> Fraction:
        return self.risk / (self.won - self.lost)

    @cached_property
    def live(self) -> Fraction:
        return self.dead if self.recube is None else self.dead * (1 - self.recube)

    @cached_property
    def practical(self) -> Fraction:
        return practical(self.dead, self.live)

    @property
    def automatic_redouble(self) -> bool:
        return redoubles_at_once(self.score, self.cube)

    @property
    def played_for(self) -> int:
        return played_for(self.score, self.cube)

    @property
    def cube_is_useless(self) -> bool:
        """Winning already takes the match, so owning the cube is worth nothing to me."""
        return self.score.mine <= 2 * self.cube

    @property
    def free_drop(self) -> bool:
        """Post-Crawford, passing a trailer who needs an even number does not shorten their way home."""
        return self.score.post_crawford and self.cube == 1 and self.score.theirs % 2 == 0


def redoubles_at_once(score: Score, cube: int) -> bool:
    """Losing the doubled game loses the match anyway, so I turn the cube straight back."""
    return score.theirs <= 2 * cube < score.mine


def played_for(score: Score, cube: int) -> int:
    return (4 if redoubles_at_once(score, cube) else 2) * cube


def check_cube_in_play(score: Score) -> None:
    if score.crawford:
        raise NoCube.because(Reason.CRAWFORD)
    if score.double_match_point:
        raise NoCube.because(Reason.DOUBLE_MATCH_POINT)


def can_be_offered(score: Score, cube: int) -> bool:
    """To be redoubled from `cube` I must have turned it there, and a player with a dead cube does not."""
    return score.mine > cube // 2


@lru_cache(maxsize=16384, typed=True)
def take_point(table: EquityTable, score: Score, cube: int = 1) -> TakePoint:
    """I am doubled from `cube`. Raises NoFigure, with the reason, where that has no meaning."""
    check_cube(cube)
    check_cube_in_play(score)
    if score.theirs <= cube:
        raise NoCube.because(Reason.DEAD_FOR_DOUBLER)
    stake = played_for(score, cube)
    passed, won, lost = _outcomes(table, score, (-cube, stake, -stake))
    recube = None
    if score.mine > 2 * cube and not redoubles_at_once(score, cube):
        recube = take_point(table.opponents, score.flipped(), 2 * cube).live
    return TakePoint(score, cube, passed, won, lost, recube)


def last_roll_take_point(table: EquityTable, score: Score, cube: int = 1) -> Fraction:
    """Where the doubler's roll decides the game, even an automatic redouble comes too late."""
    passed, won, lost = _outcomes(table, score, (-cube, 2 * cube, -2 * cube))
    return (passed - lost) / (won - lost)


def leaders_take_point(table: EquityTable, score: Score) -> Fraction:
    """After the Crawford game, with the usual gammons against me: they move it too far to be left aside."""
    passed, won, single, gammon = _outcomes(table, score, (-1, 2, -2, -4))
    lost = single + USUAL_GAMMONS * (gammon - single)
    return (passed - lost) / (won - lost)


@dataclass(frozen=True)
class GammonPrice:
    """How many wins one of my gammons is worth, with its working."""

    score: Score
    cube: int
    gammon: Fraction
    won: Fraction
    lost: Fraction

    @cached_property
    def price(self) -> Fraction:
        return (self.gammon - self.won) / (self.won - self.lost)


@lru_cache(maxsize=16384, typed=True)
def gammon_price(table: EquityTable, score: Score, cube: int = 1) -> GammonPrice:
    """My gammon price with the cube on `cube`. Raises NoFigure, with the reason, where it has no meaning."""
    check_cube(cube)
    if score.crawford and cube > 1:
        raise NoCube.because(Reason.CRAWFORD)
    return GammonPrice(score, cube, *_outcomes(table, score, (2 * cube, cube, -cube)))


def _outcomes(table: EquityTable, score: Score, results: Iterable[int]) -> list[Fraction]:
    """My match chances after each result, refused where the table cannot bear a cube decision."""
    if score.trailer_needs > table.length:
        raise table.no_figure(score)
    chances = {points: table.after(score, points) for points in results}
    if any(score_after(score, points) in table.remarks for points in chances):
        raise NoFigure.because(Reason.LEADS_OUT_OF_RANGE, title=table.title)
    rising = [chances[points] for points in sorted(chances)]
    best_loss = max(chance for points, chance in chances.items() if points < 0)
    worst_win = min(chance for points, chance in chances.items() if points > 0)
    if rising != sorted(rising) or best_loss == worst_win:
        raise NoFigure.because(Reason.TOO_COARSE, title=table.title)
    return list(chances.values())
