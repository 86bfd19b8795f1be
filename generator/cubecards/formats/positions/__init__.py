"""Position IDs, read as players paste them, and written."""

import re

from cubecards.errors import CubecardsError
from cubecards.formats.positions import gnubg, xgid
from cubecards.formats.positions.xgid import write_xgid
from cubecards.maths.position import Position

__all__ = ["read_position", "write_xgid"]

LONGEST_TEXT = 100_000

INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u00ad\u2060]")
_XGID_LABEL = re.compile(r"\bXGID ?[=:] ?|\bXGID ", re.IGNORECASE)
_GNUBG_LABEL = re.compile(r"\bGNU ?(?:bg|Backgammon) ?ID ?[=:]? ?", re.IGNORECASE)
_WRAPPING = " \"'`<>()[]“”‘’.,;"


def read_position(text: str) -> Position:
    """An XGID or a GNUbg ID, with or without its label, spaces, or a diagram around it."""
    if len(text) > LONGEST_TEXT:
        raise CubecardsError(f"That is over {LONGEST_TEXT:,} characters long. Paste only the position's ID.")
    lines = [" ".join(line.split()) for line in INVISIBLE.sub("", text).splitlines() if line.strip()]
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "\ufffd", "\n".join(lines))

    if labelled := {_first_id(rest) for rest in _XGID_LABEL.split(text)[1:]}:
        return xgid.read_xgid(_only(labelled))
    halves = [set(re.findall(rf"(?i)\b{name} ?ID ?[:=] ?([^\s:]*)", text)) for name in ("Position", "Match")]
    if any(halves):
        return gnubg.read_gnubg_id(*(_only(half or {""}).strip(_WRAPPING) for half in halves))
    labelled = {_first_id(rest) for rest in _GNUBG_LABEL.split(text)[1:]}
    found = _only(labelled) if labelled else _first_id(text)
    first, _, second = found.partition(":")
    if not labelled and (found.count(":") > 1 or first.count("-") > 1):
        return xgid.read_xgid(found)
    if (len(first), len(second)) == (gnubg.MATCH_LETTERS, gnubg.POSITION_LETTERS):
        first, second = second, first
    if labelled or ":" in found or len(first) == gnubg.POSITION_LETTERS:
        return gnubg.read_gnubg_id(first, second)
    raise CubecardsError(
        f"That is not a position ID. Give an XGID, such as {xgid.EXAMPLE}, or a GNUbg ID, such as {gnubg.EXAMPLE}"
    )


def _first_id(text: str) -> str:
    """The ID that the text starts with, without spaces in it or whatever follows it."""
    line = re.sub(" ?: ?", ":", text.strip().partition("\n")[0].lstrip(_WRAPPING))
    if halves := re.match(r"([\w+/]{14}) ([\w+/]{12})(?![\w+/:])", line):
        return f"{halves[1]}:{halves[2]}"
    # A space before the last field is inside the ID; one after it ends the ID.
    fields = len(xgid.FIELDS) if line.partition(":")[0].count("-") > 1 else 2
    *leading, last = line.split(":", fields - 1)
    return ":".join([*(field.replace(" ", "") for field in leading), last.partition(" ")[0]]).strip(_WRAPPING)


def _only(ids: set[str]) -> str:
    if len(ids) > 1:
        raise CubecardsError(f"The text holds {len(ids)} different position IDs. Paste only one.")
    return next(iter(ids))
