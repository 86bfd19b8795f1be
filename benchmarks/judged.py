"""Cube decisions as GNU Backgammon judged them, and the equity that another judgement gives up."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from statistics import fmean
from typing import Any

from cubecards.formats.positions.xgid import read_xgid
from cubecards.maths.cube import Action
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.score import Score

SAMPLE = Path(__file__).parents[1] / "tests" / "cube_sample.jsonl"
"""Written by `benchmarks/doubling.py --sample`."""
REAL = Path(__file__).parents[2] / "shared" / "samples"


@dataclass(frozen=True)
class Judged:
    """From the side of the player on roll. Equities are scaled so that a pass is 1."""

    score: Score | None
    cube: int
    outcomes: Outcomes
    race: bool
    no_double: float
    double_take: float

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Judged":
        wins, gammons, backgammons, gammoned, backgammoned = (Fraction(str(chance)) for chance in record["chances"])
        # Rounding can leave the gammon losses a hair over the losses.
        gammoned = min(gammoned, 1 - wins)
        outcomes = Outcomes(wins, gammons, gammoned, backgammons, min(backgammoned, gammoned))
        score = record["needs"] and Score(*record["needs"])
        return cls(score, record["cube"], outcomes, record["race"], record["no_double"], record["double_take"])

    def doubler_loses(self, doubles: bool) -> float:
        doubled = min(self.double_take, 1)
        return max(self.no_double, doubled) - (doubled if doubles else self.no_double)

    def taker_loses(self, takes: bool) -> float:
        """Whether or not the double is right."""
        return (self.double_take if takes else 1) - min(self.double_take, 1)


Player = Callable[[Judged], tuple[bool, bool]]
"""Whether to double, and whether to take."""


def sample() -> list[Judged]:
    return [Judged.of(json.loads(line)) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]


def real(name: str) -> list[Judged]:
    """Positions from real matches, which are not part of the project. Empty without them."""
    path, found = REAL / f"real-{name}.jsonl", []
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines() if path.exists() else ()):
        position = read_xgid(record["id"].removeprefix("XGID="))
        needs = position.score and (position.score.mine, position.score.theirs)
        found.append(Judged.of(record | {"needs": needs, "cube": position.cube.value, "race": False}))
    return found


def choices(action: Action) -> tuple[bool, bool]:
    """What the rule for the head says to each player."""
    return action.doubles, action in (Action.NO_DOUBLE, Action.DOUBLE_TAKE)


def losses(positions: Iterable[Judged], player: Player) -> Sequence[tuple[float, float]]:
    """The doubler's and the taker's, in each position."""
    played = ((position, *player(position)) for position in positions)
    return [(position.doubler_loses(doubles), position.taker_loses(takes)) for position, doubles, takes in played]


def given_up(positions: Iterable[Judged], player: Player) -> float:
    """By both players together, in thousandths of a point for each position."""
    return 1000 * fmean(doubler + taker for doubler, taker in losses(positions, player))
