"""Positions for the drill of estimates, which no card prints. scripts/practice_positions.py writes their file."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cubecards.formats.positions import read_position
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import Decision
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Position

FILE = Path(__file__).with_suffix(".csv")
CHANCES = ("wins", "gammon_wins", "gammon_losses", "backgammon_wins", "backgammon_losses")
EQUITIES = ("no_double", "double_take")


class Practice(NamedTuple):
    position: Position
    """For money, with the cube in the centre and no house rules."""
    analysis: Analysis


@cache
def practice_positions() -> tuple[Practice, ...]:
    def read(row: dict[str, str]) -> Practice:
        chances = Outcomes(**{name: float(row[name]) for name in CHANCES})
        held, taken = (float(row[name]) for name in EQUITIES)
        return Practice(read_position(row["id"]), Analysis(chances, Decision(held, taken, 1.0), row["judged_by"]))

    return tuple(map(read, csv.DictReader(FILE.read_text(encoding="utf-8").splitlines())))
