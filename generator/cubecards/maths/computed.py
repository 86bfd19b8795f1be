"""The `computed` table: every score worked out from a model of one game with the cube."""

from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Any

from cubecards.errors import CubecardsError, Faults
from cubecards.maths.table import EquityTable

LONGEST = 64


def _parameter(default: float, low: float, high: float, meaning: str) -> Any:
    return field(default=default, metadata={"meaning": meaning, "range": (low, high)})


@dataclass(frozen=True)
class Model:
    """How one game goes. The defaults, `skill` apart, were fitted to Kazaross-XG2."""

    gammon_rate: float = _parameter(0.29, 0, 1, "The share of games played to the end that are gammons.")
    cube_efficiency: float = _parameter(0.86, 0, 1, "What the cube is worth, from 0 (dead) to 1 (perfect).")
    doubled_gammons: float = _parameter(0.76, 0, 1, "Gammons after a take, as a share of the gammon rate.")
    free_drop: float = _parameter(0.012, 0, 0.05, "What the free drop is worth to the leader.")
    skill: float = _parameter(0.5, 0.01, 0.99, "Your chance of winning one game without the cube.")

    def __post_init__(self) -> None:
        faults = Faults()
        for parameter in fields(self):
            value, (low, high) = getattr(self, parameter.name), parameter.metadata["range"]
            if not low <= value <= high:
                faults.add(f"{parameter.name} cannot be {value}. Give a number from {low} to {high}.")
        faults.raise_any()


def skill_from_rating(points: float) -> float:
    """My chance in one cubeless game when I am rated so many points higher: FIBS's one-point match."""
    return float(1 / (1 + 10 ** (-points / 2000)))


def computed_table(model: Model = Model(), length: int = 25) -> EquityTable:  # noqa: B008
    if not 1 <= length <= LONGEST:
        raise CubecardsError(f"The computed table has no match to {length}. Choose from 1 to {LONGEST}.")
    skill, rate = model.skill, model.gammon_rate
    chances: dict[tuple[int, int], float] = {}

    def trailing(wins: float) -> tuple[list[float], list[float]]:
        post = [1.0] * 4 + [wins]
        for needs in range(2, length + 1):
            drop = 2 * model.free_drop if needs in (2, 4) else 0
            post.append(wins * ((1 - rate) * post[-2] + rate * post[-4]) * (1 - drop))
        return post[4:], [
            wins * ((1 - rate) * post[n + 2] + rate * post[n + 1]) for n in range(1, length + 1)
        ]

    def chance(side: int, a: int, b: int) -> float:
        if a <= 0 or b <= 0:
            return float(a <= 0)
        return chances[a, b] if side == 0 else 1 - chances[b, a]

    def take_point(side: int, a: int, b: int, cube: int) -> float:
        if b <= cube:
            return 0
        g = rate * model.doubled_gammons
        lose = (1 - g) * chance(side, a, b - 2 * cube) + g * chance(side, a, b - 4 * cube)
        risk, k = chance(side, a, b - cube) - lose, 2 if b <= 2 * cube else 1
        dead = risk / (
            (1 - g) * chance(side, a - 2 * k * cube, b) + g * chance(side, a - 4 * k * cube, b) - lose
        )
        live = (1 - take_point(1 - side, b, a, 2 * cube)) * risk / (chance(side, a - 2 * cube, b) - lose)
        return model.cube_efficiency * live + (1 - model.cube_efficiency) * dead

    (post, crawford), (their_post, their_crawford) = trailing(skill), trailing(1 - skill)
    needs = range(1, length + 1)
    for a in needs:
        for b in needs:
            if skill == 0.5 and a >= b:
                chances[a, b] = 0.5 if a == b else 1 - chances[b, a]
            elif 1 in (a, b):
                chances[a, b] = crawford[a - 1] if b == 1 else 1 - their_crawford[b - 1]
            else:
                low, high = take_point(0, a, b, 1), 1 - take_point(1, b, a, 1)
                share = min(max((skill - low) / (high - low), 0), 1)
                chances[a, b] = chances[a, b - 1] + share * (chances[a - 1, b] - chances[a, b - 1])
    return EquityTable(
        name="computed",
        title="Computed",
        pre_crawford=tuple(tuple(Fraction(chances[a, b]) for b in needs) for a in needs),
        post_crawford=tuple(map(Fraction, post)),
        post_crawford_theirs=None if skill == 0.5 else tuple(map(Fraction, their_post)),
        kind="model",
        description="Worked out from a model of one game, with parameters fitted to Kazaross-XG2.",
        unequal=skill != 0.5,
    )
