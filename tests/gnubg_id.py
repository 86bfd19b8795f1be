"""Writes a GNUbg ID, to feed the reader and GNU Backgammon."""

import base64

from cubecards.formats.positions.gnubg import _CENTRED, _WIDTHS, MATCH_LETTERS, POSITION_LETTERS
from cubecards.formats.positions.match import points_won
from cubecards.maths.cube import Owner
from cubecards.maths.position import BAR, Position, Seat


def write_gnubg_id(position: Position) -> str:
    """Beavers and the cube limit are left out: the ID has no place for them."""
    board = "".join(
        "1" * side.count(point) + "0" for side in (position.theirs, position.mine) for point in range(1, BAR + 1)
    )
    me = int(position.seat is not Seat.TOP)
    length, mine, theirs = points_won(position)
    fields = {
        "cube": position.cube.value.bit_length() - 1,
        "owner": {Owner.ME: me, Owner.OPPONENT: 1 - me, Owner.CENTRE: _CENTRED}[position.cube.owner],
        "on_roll": me,
        "crawford": bool(position.score and position.score.crawford),
        "state": 1,
        "to_act": 1 - me if position.offer else me,
        "doubled": bool(position.offer),
        "high": position.dice.high if position.dice else 0,
        "low": position.dice.low if position.dice else 0,
        "length": length,
        f"score_{me}": mine,
        f"score_{1 - me}": theirs,
        "no_jacoby": not position.rules.jacoby,
    }
    match = 0
    for name, width in reversed(_WIDTHS.items()):
        match = match << width | fields.get(name, 0)
    return f"{_letters(int(board[::-1], 2), POSITION_LETTERS)}:{_letters(match, MATCH_LETTERS)}"


def _letters(bits: int, letters: int) -> str:
    return base64.b64encode(bits.to_bytes(letters * 6 // 8, "little")).decode().rstrip("=")
