"""Races: an exact two-sided solver, built from the rules of the game, and estimates beyond its reach."""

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
