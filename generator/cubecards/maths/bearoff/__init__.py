"""A two-sided bear-off solver, built from the rules of the game."""

from cubecards.maths.bearoff.moves import winning_rolls
from cubecards.maths.bearoff.reach import TooLarge
from cubecards.maths.bearoff.solver import Ending, Play, Solution, endings, every_side, solve, solve_all

__all__ = [
    "Ending",
    "Play",
    "Solution",
    "TooLarge",
    "endings",
    "every_side",
    "solve",
    "solve_all",
    "winning_rolls",
]
