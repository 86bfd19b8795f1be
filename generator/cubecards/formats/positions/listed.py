"""Every position ID in a text, with any analysis that eXtreme Gammon copied under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.positions import INVISIBLE, read_position
from cubecards.formats.positions.xg_text import PROGRAM, read_analysis
from cubecards.maths.analysis import Analysis
from cubecards.maths.position import Position

MOST_LISTED = 20_000

_LETTER = "[A-Za-z0-9+/]"
_XGID = r"[-a-pA-P]{26}(?::[-+]?[0-9A-Za-z]{1,9}){8}:[0-9]{1,9}(?![0-9A-Za-z]|:[0-9])"
_GNUBG_ID = rf"{_LETTER}{{14}}:{_LETTER}{{12}}(?!{_LETTER})"
_SHAPES = (
    rf"(?<![A-Za-z]){_XGID}",
    rf"(?<!{_LETTER}){_GNUBG_ID}",
    r"(?i:Position ?ID *[:=] *\S{1,30}(?:\s{1,80}Match ?ID *[:=] *\S{1,30})?)",
    # The rest were meant for IDs, and get either a reading or a reason: by their label, their fields or their board.
    rf"(?i:XGID *= *+)(?!{_XGID})\S[^\n]{{0,120}}",
    rf"(?i:GNU ?(?:bg|Backgammon) ?ID *[=:] *+)(?!{_GNUBG_ID})\S[^\n]{{0,40}}",
    r"(?<![-\w–—])[-\w–—]{8,80}+(?: ?: ?[-+]?[0-9DBR]{1,9}){4}[^\n]{0,60}",
    r"(?<![-\w])(?!-{26}|[a-pA-P]{26})[-a-pA-P]{26}(?![-\w])[^\n]{0,60}",
    rf"^ *+(?=\S{{0,30}}(?:AA|[a-z][A-Z]\S{{0,30}}[a-z][A-Z])){_LETTER}{{13,15}}(?:[ :]{{1,3}}{_LETTER}{{1,16}})? *$",
)
_ID = re.compile("|".join(_SHAPES), re.MULTILINE)
_LINES_UNDER = 120
_LONGEST_LINE = 200


@dataclass(frozen=True)
class Listed:
    position: Position
    """Before the roll, and before any double."""
    analysis: Analysis | None
    file: str
    line: int


class _Found(NamedTuple):
    line: int
    text: str
    under: list[str]


def read_listed(text: str, file: str) -> tuple[list[Listed], list[Fault]]:
    """The positions, and a warning for whatever was left out or taken another way."""
    listed, warnings = [], []
    for line, written, under in _find(text, file):
        try:
            position = read_position(written)
        except CubecardsError as error:
            cure = f" If {PROGRAM} put names into it, copy it with Ctrl+Shift+C." * any("BAR" in row for row in under)
            warnings.append(Fault(f"This position is left out. {error.faults[0].message}{cure}", file, line))
            continue
        analysis = None
        if position.dice:
            said = f"This checker play ({position.dice} rolled) is taken as the cube decision before the roll."
            warnings.append(Fault(said, file, line))
        else:
            try:
                analysis = read_analysis(position, under)
            except CubecardsError as error:
                said = f"The analysis under this ID is not used. {error.faults[0].message} Copy it again, whole."
                warnings.append(Fault(said, file, line))
        listed.append(Listed(replace(position, dice=None, offer=None), analysis, file, line))
    return listed, warnings


def _find(text: str, file: str) -> Iterator[_Found]:
    # An ID in a link has its signs escaped.
    text = re.sub("%(3[AD]|2[BF])", lambda sign: chr(int(sign[1], 16)), INVISIBLE.sub("", text), flags=re.IGNORECASE)
    text = text.replace("\xa0", " ").replace("\t", " ")
    found = list(islice(_ID.finditer(text), MOST_LISTED + 1))
    if len(found) > MOST_LISTED:
        raise CubecardsError(Fault(f"This is over the limit of {MOST_LISTED:,} positions. Review it in parts.", file))
    line, counted = 1, 0
    for each, following in zip(found, [*found[1:], None], strict=False):
        line, counted = line + text.count("\n", counted, each.start()), each.start()
        under = text[each.end() : following.start() if following else None].split("\n", _LINES_UNDER)[1:_LINES_UNDER]
        # What follows the program's name belongs to another position, whose ID may have been lost.
        end = next((at + 1 for at, row in enumerate(under) if re.search(rf"{PROGRAM}\W+\w+\W+[0-9]\.", row)), None)
        yield _Found(line, each[0], [row[:_LONGEST_LINE] for row in under[:end]])
