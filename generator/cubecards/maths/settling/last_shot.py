"""The last shot: I have a closed board and one chance to hit, and the other side has some checkers off.

`scripts/last_shot.py` has GNU Backgammon write the figures, and says what position they assume.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cubecards.errors import Faults
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, Decision, HouseRules, Owner
from cubecards.maths.cube.stakes import Money
from cubecards.maths.cube.turn import cube_choices
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS
from cubecards.maths.settling.last_roll import check_limit

CHECKERS_OFF = range(CHECKERS)
TWO_BLOTS = 13
"""With so many off, both checkers that are left can be hit."""


@dataclass(frozen=True)
class LastShot:
    hitters: int
    off: int

    def __post_init__(self) -> None:
        faults = Faults()
        if not 0 <= self.hitters <= ROLLS:
            faults.add(f"There cannot be {self.hitters} rolls that hit: two dice have 36. Give a count from 0 to 36.")
        if self.off not in CHECKERS_OFF:
            faults.add(f"Your opponent cannot have {self.off} checkers off and a blot. Give a count from 0 to 14.")
        faults.raise_any()

    @property
    def win_chance(self) -> float:
        return self._average(*_after(self.off, "wins"))

    def decision(self, cube: Cube, rules: HouseRules = NO_HOUSE_RULES) -> Decision:
        def held(value: int, owner: Owner) -> float:
            return value * self._average(*hit_and_miss(self.off, value, owner, rules))

        check_limit(cube, rules)
        return cube_choices(held, Money(rules), cube.value, cube.owner)

    def _average(self, hit: float, miss: float) -> float:
        return round((self.hitters * hit + (ROLLS - self.hitters) * miss) / ROLLS, 10)


def hit_and_miss(off: int, cube: int, owner: Owner, rules: HouseRules = NO_HOUSE_RULES) -> tuple[float, float]:
    """My value after each, for each point on the cube, with later turns of the cube counted."""
    counted = Cube(owner=owner).gammons_count(rules)
    if rules.allows(2 * cube):
        return _after(off, owner if counted else "jacoby")
    hit, miss = _after(off, "dead" if counted else "wins")
    return (hit, miss) if counted else (2 * hit - 1, 2 * miss - 1)


@cache
def figures() -> list[dict[str, Any]]:
    """By checkers off: after a "hit" and a "miss", my "wins" and my value for each state of the cube."""
    return list(json.loads(Path(__file__).with_suffix(".json").read_bytes()))


def _after(off: int, figure: str) -> tuple[float, float]:
    return figures()[off]["hit"][figure], figures()[off]["miss"][figure]
