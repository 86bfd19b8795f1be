"""GNU Backgammon's ID: a Position ID and a Match ID, each a string of bits in Base64."""

import base64
import re

from cubecards.errors import CubecardsError, Faults
from cubecards.formats.positions.match import match_score
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.dice import Roll
from cubecards.maths.position import BAR, CHECKERS, Checkers, Offer, Position, Seat

EXAMPLE = "IAAAiAAAAAAAAA:cAkAAAAAAAAE"
POSITION_LETTERS, MATCH_LETTERS = 14, 12

_WIDTHS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "state": 3,
    "to_act": 1,
    "doubled": 1,
    "resigned": 2,
    "high": 3,
    "low": 3,
    "length": 15,
    "score_0": 15,
    "score_1": 15,
    "no_jacoby": 1,
    "unused": 5,
}
_CENTRED = 3
_ENDED = {2: "is over", 3: "was resigned", 4: "ended with a pass"}


def read_gnubg_id(position_id: str, match_id: str) -> Position:
    faults = Faults()
    with faults.gather():
        theirs, mine = _read_board(_bits(position_id, "Position ID", POSITION_LETTERS))
    with faults.gather():
        fields = _read_match(_bits(match_id, "Match ID", MATCH_LETTERS))
        me, length = fields["on_roll"], fields["length"]
        score = match_score(fields[f"score_{me}"], fields[f"score_{1 - me}"], length, bool(fields["crawford"]))
    faults.raise_any()
    owner = {me: Owner.ME, 1 - me: Owner.OPPONENT, _CENTRED: Owner.CENTRE}[fields["owner"]]
    return Position(
        mine,
        theirs,
        Cube(2 ** fields["cube"], owner),
        HouseRules(jacoby=not length and not fields["no_jacoby"]),
        score,
        length or None,
        dice=Roll.of(fields["high"], fields["low"]) if fields["high"] else None,
        offer=Offer.DOUBLE if fields["doubled"] else None,
        seat=Seat.BOTTOM if me else Seat.TOP,
        rules_stated=("jacoby",),
    )


def _bits(text: str, name: str, letters: int) -> int:
    if not text:
        raise CubecardsError(
            f"The {name} is missing. A GNUbg ID is the Position ID, a colon and the Match ID, as in {EXAMPLE}"
        )
    if stray := re.search(r"[^A-Za-z0-9+/]", text):
        raise CubecardsError(f"The {name} holds {stray[0]!r}. It may hold only letters, digits, '+' and '/'.")
    if len(text) != letters:
        raise CubecardsError(f"The {name} has {len(text)} characters. It must have {letters}: copy it again, whole.")
    return int.from_bytes(base64.b64decode(text + "=" * (-letters % 4)), "little")


def _read_board(bits: int) -> tuple[Checkers, Checkers]:
    counts = [len(run) for run in f"{bits:080b}"[::-1].split("0")]
    sides = counts[:BAR], counts[BAR : 2 * BAR]
    if max(map(sum, sides)) > CHECKERS or any(counts[2 * BAR :]):
        raise CubecardsError(
            f"The Position ID holds more than {CHECKERS} checkers for one side, or checkers on no point. "
            "Copy it again: letter case matters."
        )
    first, second = (tuple(p for p, count in enumerate(side, 1) for _ in range(count)) for side in sides)
    return first, second


def _read_match(bits: int) -> dict[str, int]:
    fields = {}
    for name, width in _WIDTHS.items():
        bits, fields[name] = divmod(bits, 2**width)
    faults = Faults()
    dice = fields["high"], fields["low"]
    malformed = {
        "cube owner": fields["owner"] not in (0, 1, _CENTRED),
        "game state": fields["state"] > max(_ENDED),
        "dice": any(dice) and not all(1 <= die <= 6 for die in dice),
        "last": fields["unused"],
    }
    for name, wrong in malformed.items():
        if wrong:
            faults.add(f"The Match ID's {name} field is malformed. Copy it again: letter case matters.")
    if fields["state"] in _ENDED:
        faults.add(f"The Match ID says that the game {_ENDED[fields['state']]}. Copy the ID from before that.")
    elif fields["resigned"]:
        faults.add("The Match ID says that a resignation is on offer. Copy the ID from before that.")
    faults.raise_any()
    return fields
