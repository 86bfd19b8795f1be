"""The cube analysis that eXtreme Gammon copies under an ID. Its labels are in any language, so only shapes are read."""

import re
import unicodedata
from collections.abc import Sequence

from cubecards.errors import CubecardsError
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import Decision
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Position

PROGRAM = "eXtreme Gammon"

_SHARE = r"(?<![0-9.,])([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%"
_CHANCES = re.compile(rf"{_SHARE} ?\( ?[^\s:]{{1,8}} ?: ?{_SHARE},? [^\s:]{{1,8}} ?: ?{_SHARE} ?\)")
_AMOUNT = r"[0-9][.,][0-9]{2,6}"
_EQUITY = re.compile(rf"[^=0-9]+?[: ] ?([-+]?{_AMOUNT})(?: ?\( ?([-+]?{_AMOUNT}) ?\))?")
_DEPTH = re.compile(r"XG ?Roller ?\+*|\b[0-9]-[^\W\d]+(?: red\b)?|\bRollout\b", re.IGNORECASE)
_CONFIDENCE = re.compile(rf"(?:±|\+/-) ?({_AMOUNT})")
_TABLE = re.compile(rf"{PROGRAM}[^,]*, ?\w+ ?: ?(.+)", re.IGNORECASE)
_ERRORS_IN_CONFIDENCE = 1.96
_ROUNDING = 0.0025


def read_analysis(position: Position, copied: Sequence[str]) -> Analysis | None:
    """From the lines under an ID. None if they hold no analysis; an error if they hold one that is damaged."""
    lines = [" ".join(unicodedata.normalize("NFKC", line).replace("−", "-").split()) for line in copied]
    lines = list(filter(None, lines))
    chances = [(at, found) for at, line in enumerate(lines) if (found := _CHANCES.search(line))]
    equities = [(at, found) for at, line in enumerate(lines) if (found := _EQUITY.fullmatch(line))]
    if not chances and not (len(equities) >= 3 and any(PROGRAM in line for line in lines)):
        return None
    if len(chances) < 2 or chances[1][0] != chances[0][0] + 1:
        raise CubecardsError("It does not have two lines of chances, as in '61.38% (G:24.55% B:1.88%)'.")
    equities = [(at, found) for at, found in equities if at > chances[1][0]][:3]
    if len(equities) < 3 or equities[2][0] != equities[0][0] + 2:
        raise CubecardsError("It does not have three lines of equities: no double, take and pass.")
    # A rollout gives the chances twice, each pair under a heading of its own.
    first, twice = chances[0][0], len(chances) > 2 and chances[2][0] < equities[0][0]
    spreads = [_number(found[1]) for line in lines[equities[2][0] :] if (found := _CONFIDENCE.search(line))]
    return Analysis(
        _outcomes(chances[0][1], chances[1][1]),
        _decision(position, [found for _, found in equities]),
        _source(lines[max(first - 1 - twice, 0) : first], lines if position.score else []),
        max(spreads) / _ERRORS_IN_CONFIDENCE if spreads else None,
    )


def _outcomes(roller: re.Match[str], other: re.Match[str]) -> Outcomes:
    wins, gammons, backgammons = (round(_number(share) / 100, 8) for share in roller.groups())
    losses, lost_gammons, lost_backgammons = (round(_number(share) / 100, 8) for share in other.groups())
    if abs(wins + losses - 1) > _ROUNDING:
        raise CubecardsError("The two players' chances do not add up to 100%.")
    # Rounding can put the gammons a hair above the games that they are among.
    if 0 < lost_gammons - (1 - wins) < _ROUNDING:
        lost_gammons = 1 - wins
    return Outcomes(wins, gammons, lost_gammons, backgammons, lost_backgammons)


def _decision(position: Position, lines: list[re.Match[str]]) -> Decision:
    no_double, taken, passed = values = [_number(line[1]) for line in lines]
    if passed != 1:
        raise CubecardsError(f"Its pass is worth {lines[2][1]}, where equities have +1.000.")
    best = max(no_double, min(taken, passed))
    if any(
        line[2] and abs(value - best - _number(line[2])) > _ROUNDING for line, value in zip(lines, values, strict=True)
    ):
        raise CubecardsError("Its equities do not agree with the differences in brackets.")
    if not position.rules.allows_beaver(position.cube.value):
        return Decision(no_double, taken, passed)
    # Where a beaver is right, the second line gives that in place of the take.
    return Decision(no_double, taken / 2, passed, taken) if taken < 0 else Decision(no_double, taken, passed, 2 * taken)


def _source(above: list[str], lines: list[str]) -> str:
    """The program, its depth, and its table where that is not the usual one."""
    parts = [PROGRAM]
    if depth := next(filter(None, map(_DEPTH.search, above)), None):
        parts.append(depth[0].strip())
    elif len(above) == 2:
        parts.append("Rollout")
    table = next(filter(None, map(_TABLE.match, lines)), None)
    if table and re.sub(r"\W", "", table[1].lower()) != "kazarossxg2":
        parts.append(table[1][:30])
    return ", ".join(parts)


def _number(text: str) -> float:
    return float(text.replace(",", "."))
