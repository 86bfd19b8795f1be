"""The words around a grid: its headings, and the labelled rows of facts that our own CSV files carry."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from cubecards.formats.tables.spelling import number, plain
from cubecards.maths.score import Score

_HEADING = re.compile(
    r"(?P<before>-|needs?|away|score)?[\s:_]*(?P<count>[0-9]{1,3})(?:[.,]0+)?[\s_-]*"
    r"(?P<after>a|aw|away|to go|(?:pts?|points?)(?:[\s-]*(?:away|to go|needed))?)?\.?:?"
    r"(?:\s*\(?(?P<phase>c|cr|crawford|crawford game)\)?)?"
)
_POST_CRAWFORD = re.compile(r"(?:post|after(?: the)?)[\s_.-]*(?:crawford|cr?\b)|(?<![a-z])p[./-]?c(?![a-z])|post$")
_REMARK = re.compile(r"(?:empty|out of range) at ([1-9][0-9]?)-away ([1-9][0-9]?)-away(, .*)?")
# A spreadsheet set to semicolons or tabs starts a new cell there, whatever the quotes say.
_FORMULA = r"""(?=[\s"']*[=+@-])"""

MY_ROW = "post-Crawford: your chance when you trail"
THEIR_ROW = "post-Crawford: your opponent's chance when they trail"
EITHER_ROW = "post-Crawford: the trailer's chance"


Trailer = Literal["me", "them"] | None


class Label(NamedTuple):
    points: int | None
    """The number in it. None for post-Crawford."""
    away: bool = False
    """Whether it says that the number is of points needed."""
    trailer: Trailer = None
    """Who trails in a post-Crawford row, if it says."""


def heading(text: str) -> Label | None:
    if len(text) > 80:
        return None
    text = (text if text.isascii() else plain(text)).lower()
    if found := _HEADING.fullmatch(text):
        away = found["before"] not in (None, "score") or bool(re.search("a|go|need", found["after"] or ""))
        return Label(int(found["count"]), away)
    if "e" in text and (spelt := number(text)) and spelt[0].denominator == 1 and 0 <= spelt[0] < 1000 and not spelt[1]:
        return Label(int(spelt[0]))
    if _POST_CRAWFORD.search(text):
        mine, theirs = re.search(r"\b(you|i) trail", text), re.search(r"(they|opponent) trail", text)
        return Label(None, trailer="them" if theirs else "me" if mine else None)
    return Label(1, away=True) if text in ("c", "cr", "crawford") else None


def counts(headings: Sequence[Label | None]) -> bool:
    """Whether these count up or down, give or take a slip. Whole percentages do not."""
    points = [found.points for found in headings if found and found.points is not None]
    steps = [abs(first - second) == 1 for first, second in pairwise(points)]
    shuffled = sorted(points) == list(range(1, len(points) + 1))
    return bool(steps) and (shuffled or 2 * sum(steps) >= len(steps)) and max(points) <= 2 * len(points) + 2


def remark_label(score: Score, empty: bool) -> str:
    return f"{'empty' if empty else 'out of range'} at {score}"


def remark_score(label: str) -> Score | None:
    found = _REMARK.fullmatch(label.lower())
    if not found:
        return None
    mine, theirs = int(found[1]), int(found[2])
    return Score(mine, theirs, post_crawford=1 in (mine, theirs) and "post" in (found[3] or ""))


def guarded(text: str) -> str:
    """With an apostrophe wherever a spreadsheet might otherwise see a formula."""
    return re.sub(f"(^|[;\t]){_FORMULA}", r"\1'", text)


def unguarded(text: str) -> str:
    return re.sub(f"(^|[;\t])'{_FORMULA}", r"\1", text[:5000])
