"""One row of a match's record. Its columns have no fixed width, so each entry is known by its first word."""

import re
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from cubecards.errors import CubecardsError
from cubecards.maths.plays import OFF, Step
from cubecards.maths.position import BAR


class Verb(Enum):
    ROLLS = r"[1-6][1-6] ?:"
    DOUBLES = r"(?:re)?doubles\b"
    TAKES = r"(?:takes|accepts)\b"
    DROPS = r"(?:drops|passes|rejects)\b"
    BEAVERS = r"(?:beavers|raccoons|otters)\b"
    WINS = r"wins\b"
    LOSES = r"(?:losses|loses|resigns)\b"


class Turn(NamedTuple):
    verb: Verb
    text: str
    """In small letters, with its first word."""
    indented: bool
    """It starts too far along to be in the left column."""

    @property
    def amount(self) -> int | None:
        """The cube that is offered, or the points that are won."""
        found = re.search(r"[0-9]{1,9}", self.text)
        return int(found[0]) if found else None

    @property
    def dice(self) -> tuple[int, int]:
        return int(self.text[0]), int(self.text[1])

    @property
    def steps(self) -> list[Step] | None:
        """None if the roll was never played."""
        written = self.text.partition(":")[2].strip()
        if written and not written.strip("?"):
            return None
        if re.fullmatch(r"(?:can(?:not|'t|’t| not) move|no (?:move|play))\.?", written):
            return []
        return [step for move in re.sub(r" (?=[(*])", "", written).replace(",", " ").split() for step in _steps(move)]


NUMBERED = re.compile(r"\s*([0-9]{1,4})\)")
RESULT = re.compile(rf"\s*(?:{Verb.WINS.value}|{Verb.LOSES.value})", re.IGNORECASE)

_FIRST_WORD = re.compile("|".join(f"(?P<{verb.name}>{verb.value})" for verb in Verb))
_BARE = re.compile(r"[a-z]+\.?")
_WHOLE = {
    Verb.DOUBLES: re.compile(r"[a-z]+(?: ?(?:=>|to) ?[0-9]{1,5})?"),
    Verb.TAKES: _BARE,
    Verb.DROPS: _BARE,
}
_WHOLE[Verb.BEAVERS] = _WHOLE[Verb.DOUBLES]
_MOVE = re.compile(r"((?:bar|[0-9]{1,2})(?:/(?:off|[0-9]{1,2})\*?)+)(?:\(([1-4])\))?\*?")
_LEFT_COLUMN = 12


def entries(row: str) -> list[Turn]:
    """`row` is what follows the row's number."""
    # Question marks with no roll before them stand for a player who gave up.
    row = re.sub(r"(^|[^:\s?])\s*\?{3,}", r"\1 resigns", row.lower().expandtabs())
    starts = list(_FIRST_WORD.finditer(row))
    if stray := row[: starts[0].start() if starts else None].strip():
        raise CubecardsError(f"'{stray[:30]}' is not a roll, such as '31: 8/5 6/5', or a word for the cube.")
    found = []
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        verb = Verb[start.lastgroup or ""]
        text = " ".join(row[start.start() : following.start() if following else None].split())
        if verb in _WHOLE and not _WHOLE[verb].fullmatch(text):
            raise CubecardsError(f"'{text[:30]}' is not 'Doubles => N', 'Takes', 'Drops' or 'Beavers => N'.")
        found.append(Turn(verb, text, start.start() > _LEFT_COLUMN))
    return found


def _steps(move: str) -> list[Step]:
    if found := _MOVE.fullmatch(move):
        points = [
            int(point) for point in found[1].replace("*", "").replace("bar", str(BAR)).replace("off", "0").split("/")
        ]
        if points[0] <= BAR and max(points[1:]) < BAR and OFF not in points[:-1]:
            return list(pairwise(points)) * int(found[2] or 1)
    raise CubecardsError(f"'{move[:30]}' is not a move, such as 13/9, bar/22 or 6/off.")
