"""GNU Backgammon's two-sided bear-off database, read from its file."""

from functools import cache
from math import comb

import numpy as np

from machine import gnubg_file

POSITIONS = 924


@cache
def _equities():
    stored = np.fromfile(gnubg_file("gnubg_ts0.bd"), dtype="<u2", offset=40)
    return stored.reshape(POSITIONS, POSITIONS, 4)


def _index(checkers):
    """The rank of the side among all ways to place six dividers in a row of twelve."""
    dividers = [sum(point >= lowest for point in checkers) + 6 - lowest for lowest in range(6, 0, -1)]
    return sum(comb(place, rank) for rank, place in enumerate(dividers, 1))


def gnubg_equities(mine, theirs):
    """Cubeless, then without doubling on this roll: owned, centred and the opponent's."""
    return [stored / 32767.5 - 1 for stored in _equities()[_index(mine), _index(theirs)].tolist()]
