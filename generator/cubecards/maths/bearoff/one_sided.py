"""How many rolls a side that is home needs to bear off, whatever the other side does.

`scripts/one_sided.py` writes the table. It is compressed with zlib, and has a row for each home board: the chance
of needing more than 1, 2, ... 16 rolls, each as a little-endian count of 65,535ths.
"""

import zlib
from functools import cache
from math import comb
from pathlib import Path
from struct import Struct

from cubecards.maths.position import HOME

FILE = Path(__file__).with_suffix(".bin")
CERTAIN = 2**16 - 1
LONGEST = 16
_ROW = Struct(f"<{LONGEST}H")

Board = int
"""From the lowest, four bits count the checkers on each point at home. Higher bits are ignored."""
Rolls = tuple[float, ...]
"""The chance of needing more than 0, 1, 2, ... rolls. It is 0 past the end, so a finished side has none."""


def rolls_at_home(board: Board) -> Rolls:
    return (1.0, *(units / CERTAIN for units in _row(board) if units)) if board else ()


@cache
def mean_at_home(board: Board) -> int:
    """In 65,535ths of a roll. Whole numbers make every machine choose the same play."""
    return CERTAIN + sum(_row(board)) if board else 0


def place(board: Board) -> int:
    """The board's row: its rank in the combinatorial number system."""
    row = checkers = 0
    for point in range(HOME):
        checkers += board >> 4 * point & 15
        row += comb(checkers + point, point + 1)
    return row


def _row(board: Board) -> tuple[int, ...]:
    return _ROW.unpack_from(_table(), place(board) * _ROW.size)


@cache
def _table() -> bytes:
    return zlib.decompress(FILE.read_bytes())
