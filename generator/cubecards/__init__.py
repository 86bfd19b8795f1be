"""Backgammon match equities, cube decisions and settlements. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from cubecards.errors import CubecardsError
from cubecards.version import VERSION

if TYPE_CHECKING:
    from cubecards.api.doubling import Chances, CubeDecision, Window, double, double_position, window
    from cubecards.api.match import TakePoints, equity, equity_table, gammon_price, split, take_points
    from cubecards.api.settling import (
        Settlement,
        settle,
        settle_bearoff,
        settle_estimates,
        settle_pips,
        settle_position,
        settle_scenario,
    )

__version__ = VERSION
__all__ = [
    "Chances",
    "CubeDecision",
    "CubecardsError",
    "Settlement",
    "TakePoints",
    "Window",
    "double",
    "double_position",
    "equity",
    "equity_table",
    "gammon_price",
    "settle",
    "settle_bearoff",
    "settle_estimates",
    "settle_pips",
    "settle_position",
    "settle_scenario",
    "split",
    "take_points",
    "window",
]


def __getattr__(name: str) -> object:
    """The API is loaded when first used, so that the command does not pay for it."""
    for subject in ("match", "doubling", "settling") if name in __all__ else ():
        if found := getattr(import_module(f"cubecards.api.{subject}"), name, None):
            return found
    raise AttributeError(f"module 'cubecards' has no attribute {name!r}")
