"""Search for the `cubecards` rule: try every set of easy constants in each shape, and print the best.

Run: python scripts/search_rule.py
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cubecards.formats.tables import read_table
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH, Score

REFERENCE = Path(__file__).parents[1] / "content" / "tables" / "kazaross-xg2.toml"
BATCH = 2000

Array = NDArray[np.float64]
Constant = int | Fraction

_TRAILERS = range(2, STANDARD_LENGTH + 1)
SCORES = {
    "leader": [Score(leader, trailer) for trailer in _TRAILERS for leader in range(2, trailer)],
    "crawford": [Score(1, trailer) for trailer in _TRAILERS],
    "post_crawford": [Score(1, trailer, post_crawford=True) for trailer in _TRAILERS],
}


@dataclass(frozen=True)
class Shape:
    rule: str
    """A key of SCORES."""
    text: str
    """With {} for each constant. D is the lead, and L and T are what the leader and the trailer need."""
    percent: Callable[..., Array]
    """The leader's percentage, from L, T and the constants."""
    choices: Sequence[Sequence[Constant]]


def above(value: Array, limit: Array) -> Array:
    return np.maximum(value - limit, 0)


def trimmed(edge: Array, limit: Array, share: Array) -> Array:
    return edge - share * above(edge, limit)


def squared(edge: Array, limit: Array, divisor: Array) -> Array:
    return edge - above(edge, limit) ** 2 / divisor


def near_certain(percent: Array) -> Array:
    """A flat cap would leave a 1-away leader below one who is 2-away. This limit keeps them above, and under 100."""
    return percent - 0.75 * np.maximum(percent - 98.3, 0)


SHARES = [Fraction(share) for share in ("1/5", "1/4", "1/3", "1/2", "2/3", "3/4")]

SHAPES = {
    "one trim": Shape(
        "leader",
        "x = {} D / (T + {}); what lies above {} loses {}",
        lambda L, T, a, c, limit, share: 50 + trimmed(a * (T - L) / (T + c), limit, share),
        [range(85, 111), range(5, 11), range(30, 47), SHARES],
    ),
    "two trims": Shape(
        "leader",
        "x = {} D / (T + {}, less 1 if L is 2); what lies above {} loses {}, then what lies above {} loses {}",
        lambda L, T, a, c, first, share, second, more: (
            50 + trimmed(trimmed(a * (T - L) / (T + c - (L == 2)), first, share), second, more)
        ),
        [range(98, 111), range(8, 11), range(28, 38), SHARES[:3], range(40, 49), SHARES[3:]],
    ),
    "square": Shape(
        "leader",
        "x = {} D / (T + {}); less above(x, {})^2 / {}",
        lambda L, T, a, c, limit, divisor: 50 + squared(a * (T - L) / (T + c), limit, divisor),
        [range(90, 116), range(5, 12), range(20, 36), range(60, 130, 10)],
    ),
    "square, with 2-away apart": Shape(
        "leader",
        "x = {} D / (T + {} + min(L, {})); less above(x, {})^2 / {}",
        lambda L, T, a, c, most, limit, divisor: (
            50 + squared(a * (T - L) / (T + c + np.minimum(L, most)), limit, divisor)
        ),
        [range(95, 121), range(4, 9), range(3, 6), range(20, 36), range(60, 130, 10)],
    ),
    "square, on both needs": Shape(
        "leader",
        "x = D + {} D / (T + L + {}); less above(x, {})^2 / {}",
        lambda L, T, a, c, limit, divisor: 50 + squared((T - L) * (1 + a / (T + L + c)), limit, divisor),
        [range(90, 121), range(5, 12), range(10, 26), range(100, 170, 10)],
    ),
    "Crawford": Shape(
        "crawford",
        "{} - {} / (T + {}), trimmed",
        lambda L, T, top, a, c: near_certain(top - a / (T + c)),
        [range(100, 125), range(100, 350, 5), range(6)],
    ),
    "post-Crawford": Shape(
        "post_crawford",
        "{} - {} / (ceil(T / 2) + {}), trimmed, at least 51",
        lambda L, T, top, a, c: np.maximum(near_certain(top - a / (np.ceil(T / 2) + c)), 51),
        [range(100, 125), range(40, 250), range(4)],
    ),
    "post-Crawford, odd scores apart": Shape(
        "post_crawford",
        "{} - {} / (ceil(T / 2) + {}), less {} if T is odd, trimmed, at least 51",
        lambda L, T, top, a, c, odd: np.maximum(near_certain(top - a / (np.ceil(T / 2) + c) - odd * (T % 2)), 51),
        [range(100, 125), range(40, 250), range(4), range(1, 3)],
    ),
}


def _batches(choices: Sequence[Sequence[Constant]]) -> Iterator[NDArray[np.intp]]:
    """Every way to choose, as rows of indices."""
    sizes = [len(options) for options in choices]
    total = math.prod(sizes)
    for start in range(0, total, BATCH):
        yield np.column_stack(np.unravel_index(np.arange(start, min(start + BATCH, total)), sizes))


def search(shape: Shape, reference: EquityTable) -> tuple[float, tuple[Constant, ...]]:
    """The least worst error, and its constants, among rules that stay under 100 and never punish a lead."""
    scores = SCORES[shape.rule]
    leader, trailer = np.array([(score.mine, score.theirs) for score in scores], dtype=float).T
    right = np.array([100 * float(reference.chance(score)) for score in scores])
    # Pairs of scores one point apart, the leader's better one first.
    gain = leader - leader[:, None], trailer[:, None] - trailer
    better, worse = np.nonzero((gain[0] >= 0) & (gain[1] >= 0) & (gain[0] + gain[1] == 1))
    values = [np.array(options, dtype=float) for options in shape.choices]

    best: tuple[float, tuple[Constant, ...]] = math.inf, ()
    for rows in _batches(shape.choices):
        percent = shape.percent(leader, trailer, *(v[i, None] for v, i in zip(values, rows.T, strict=True)))
        sound = (percent < 100).all(axis=1) & (percent[:, better] >= percent[:, worse]).all(axis=1)
        errors = np.where(sound, np.abs(percent - right).max(axis=1), math.inf)
        if errors.min() < best[0]:
            chosen = zip(shape.choices, rows[errors.argmin()], strict=True)
            best = float(errors.min()), tuple(options[index] for options, index in chosen)
    return best


def main() -> None:
    reference = read_table(REFERENCE.read_bytes(), REFERENCE.name)
    for name, shape in SHAPES.items():
        error, constants = search(shape, reference)
        print(f"{error:.3f}  {name}: {shape.text.format(*constants)}")


if __name__ == "__main__":
    main()
