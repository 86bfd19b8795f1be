"""eXtreme Gammon's position ID: ten fields, each tied to the bottom or the top seat."""

import re
from dataclasses import replace

from cubecards.errors import CubecardsError, Faults
from cubecards.formats.positions.match import LONGEST_MATCH, match_score, points_won
from cubecards.maths.cube import CUBES, HIGHEST_CUBE, NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.dice import Roll
from cubecards.maths.position import BAR, CHECKERS, Checkers, Offer, Position, Seat, across

FIELDS = (
    "position",
    "cube",
    "cube owner",
    "turn",
    "dice",
    "bottom's score",
    "top's score",
    "rules",
    "match length",
    "cube limit",
)
EXAMPLE = "XGID=--A--A-------------a------:0:0:1:00:0:0:0:0:10"

_OFFERS = {"D": Offer.DOUBLE, "B": Offer.BEAVER, "R": Offer.RACCOON}
_HIGHEST_EXPONENT = HIGHEST_CUBE.bit_length() - 1
_USUAL_LIMIT = 10
"""The field cannot be left out, so programs write 1024, or 0, where nobody has set a limit."""
_JACOBY, _BEAVERS = 1, 2


def read_xgid(text: str) -> Position:
    """The ten fields, without the prefix or any spaces."""
    fields = text.split(":")
    _check_count(fields)
    faults = Faults()

    def refuse(index: int, cure: str) -> None:
        found = f"is '{fields[index][:30]}'" if fields[index] else "is empty"
        faults.add(f"Field {index + 1} of the XGID ({FIELDS[index]}) {found}. It must be {cure}.")

    def number(index: int, allowed: range | tuple[int, ...], cure: str) -> int:
        if re.fullmatch(r"[-+]?[0-9]{1,9}", fields[index]) and int(fields[index]) in allowed:
            return int(fields[index])
        refuse(index, cure)
        return 0

    with faults.gather():
        bottom, top = _read_board(fields[0])
    exponents, counts = range(_HIGHEST_EXPONENT + 1), range(LONGEST_MATCH + 1)
    power = f"a power of two written as its exponent, from 0 to {_HIGHEST_EXPONENT}"
    cube = 2 ** number(1, exponents, power)
    owner = number(2, (-1, 0, 1), "1 (bottom), 0 (centred) or -1 (top)")
    turn = number(3, (-1, 1), "1 (bottom) or -1 (top)")
    dice = fields[4].upper()
    if not re.fullmatch(r"00|[1-6]{2}|[DBR]", dice):
        refuse(4, "00, two dice from 1 to 6, D (doubled), B (beavered) or R (raccooned)")
    points = [number(index, range(10**9), "the points won, from 0") for index in (5, 6)]
    length = number(8, counts, f"0 for money, or a length up to {LONGEST_MATCH}")
    if length:
        flags = number(7, (0, 1), "1 in the Crawford game of a match, and 0 in any other")
    else:
        flags = number(7, range(4), "from 0 to 3 for money: 1 for the Jacoby rule, plus 2 for beavers")
    limit = number(9, exponents, power)
    faults.raise_any()

    if turn == -1:
        bottom, top = top, bottom
        points.reverse()
    no_limit = limit == 0 or (limit == _USUAL_LIMIT and cube in CUBES)
    rules = HouseRules(bool(flags & _BEAVERS), bool(flags & _JACOBY), None if no_limit else 2**limit)
    with faults.gather():
        score = None
        with faults.gather():
            score = match_score(points[0], points[1], length, crawford=bool(flags))
        position = Position(
            bottom,
            top,
            Cube(cube, {1: Owner.ME, 0: Owner.CENTRE, -1: Owner.OPPONENT}[owner * turn]),
            NO_HOUSE_RULES if length else rules,
            score,
            length or None,
            dice=Roll.of(int(dice[0]), int(dice[1])) if dice.isdigit() and dice != "00" else None,
            offer=_OFFERS.get(dice),
            seat=Seat.BOTTOM if turn == 1 else Seat.TOP,
        )
    faults.raise_any()
    stated = ("beavers", "jacoby") if no_limit else ("beavers", "jacoby", "cube_limit")
    return replace(position, rules_stated=stated)


def write_xgid(position: Position) -> str:
    turn = -1 if position.seat is Seat.TOP else 1
    bottom, top = (position.mine, position.theirs)[::turn]
    board = ["-"] * (BAR + 1)
    for point in bottom:
        board[point] = chr(ord("A") + bottom.count(point) - 1)
    for point in top:
        board[across(point)] = chr(ord("a") + top.count(point) - 1)
    length, *points = points_won(position)
    rules = position.rules
    fields = (
        "".join(board),
        position.cube.value.bit_length() - 1,
        {Owner.ME: turn, Owner.CENTRE: 0, Owner.OPPONENT: -turn}[position.cube.owner],
        turn,
        position.offer[0].upper() if position.offer else position.dice or "00",
        *points[::turn],
        int(position.score.crawford) if position.score else _JACOBY * rules.jacoby + _BEAVERS * rules.beavers,
        length,
        (rules.cube_limit or max(2**_USUAL_LIMIT, position.stakes)).bit_length() - 1,
    )
    return "XGID=" + ":".join(map(str, fields))


def _check_count(fields: list[str]) -> None:
    count = len(fields)
    if count == len(FIELDS):
        return
    missing = f"Missing, if it was cut short: {', '.join(FIELDS[count:])}. " if count < len(FIELDS) else ""
    raise CubecardsError(
        f"The XGID has {count} field{'s' * (count != 1)}, and needs {len(FIELDS)} with colons between them. "
        f"{missing}Copy it again, whole, as in {EXAMPLE}"
    )


def _read_board(board: str) -> tuple[Checkers, Checkers]:
    place = "Field 1 of the XGID (position)"
    if re.search("[–—]", board):
        raise CubecardsError(
            f"{place} has long dashes: a word processor or a messenger has joined its hyphens. "
            "Copy it again from the backgammon program."
        )
    if stray := re.search(r"[^-a-pA-P]", board):
        raise CubecardsError(f"{place} holds {stray[0]!r}. It may hold only '-', A to O and a to o.")
    if len(board) != BAR + 1:
        raise CubecardsError(f"{place} has {len(board)} characters. It must have 26: copy it again, whole.")
    faults = Faults()
    if board[0].isupper() or board[BAR].islower():
        faults.add(f"{place} has a checker on the wrong bar. Top's bar comes first, and bottom's last.")
    bottom: list[int] = []
    top: list[int] = []
    for index, letter in enumerate(board):
        if letter.isupper():
            bottom += [index] * (ord(letter) - ord("A") + 1)
        elif letter.islower():
            top += [across(index)] * (ord(letter) - ord("a") + 1)
    for seat, checkers in ((Seat.BOTTOM, bottom), (Seat.TOP, top)):
        if len(checkers) > CHECKERS:
            faults.add(f"{place} gives the {seat} player {len(checkers)} checkers. A side has at most 15.")
    faults.raise_any()
    return tuple(bottom), tuple(top)
