"""Grids with a row for each of my scores and a column for each of my opponent's."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from cubecards.language import N_, _
from cubecards.maths.cube.take_points import NoCube
from cubecards.maths.met.table import NoFigure
from cubecards.maths.score import Score
from cubecards.views.grid import EMPTY, Cell, Grid, Heading, Note
from cubecards.views.reasons import why
from cubecards.views.score_names import away_name

# Translators: two letters over a narrow column, for the Crawford game.
CRAWFORD = N_("Cr")
# Translators: two letters over a narrow column, for post-Crawford.
POST_CRAWFORD = N_("PC")

# The signs beside a figure, or beside the dash for a missing one. Each means the same on every page.
OUT_OF_RANGE, IN_CRAWFORD, NO_SUCH_DOUBLE, AT_MATCH_POINT, NOT_IN_TABLE = "*†‡§¶"


class Layout(Enum):
    SCORE_SHEET = auto()
    """From 0 points up to 1-away, with the points needed beside each."""
    POINTS_NEEDED = auto()
    """From 1-away up."""


class Figure(NamedTuple):
    cell: Cell
    remark: str = ""
    """For the legend. Unless the cell has a mark, it is why the table lacks the figure, or is out of range."""


def missing(score: Score, reason: NoFigure) -> Figure:
    """A dash, marked by the kind of its reason."""
    sign = IN_CRAWFORD if score.crawford else AT_MATCH_POINT if score.double_match_point else NO_SUCH_DOUBLE
    return Figure(Cell(EMPTY, mark=sign if isinstance(reason, NoCube) else NOT_IN_TABLE), why(reason))


class Away(NamedTuple):
    needs: int
    post_crawford: bool = False


def score_grid(
    figure: Callable[[Score], Figure],
    length: int,
    layout: Layout,
    *,
    id: str = "",
    title: str = "",
    caption: str = "",
    says: str = Grid.says,
    signs: Mapping[str, str] = {},
    one_away: bool = True,
    remark_marks: str = "",
) -> Grid:
    """`signs` explains the marks that cells bring with them.

    A card has no room for a sign and a letter, so it gives its own `remark_marks`, one for each remark in turn.
    """
    sides = _sides(length, layout, one_away)
    marks: dict[str, str] = {}
    unused: dict[str, Iterator[str]] = {}

    def marked(found: Figure) -> Cell:
        if not found.remark:
            return Cell(EMPTY) if found.cell.empty else found.cell
        if found.remark not in marks:
            sign = found.cell.mark or (NOT_IN_TABLE if found.cell.empty else OUT_OF_RANGE)
            choices = remark_marks or (sign, *(sign + letter for letter in ascii_lowercase[1:]))
            marks[found.remark] = next(unused.setdefault(choices[0], iter(choices)), sign)
        return found.cell._replace(mark=marks[found.remark])

    cells = tuple(tuple(marked(figure(score_at(mine, theirs))) for theirs in sides) for mine in sides)
    shown = {cell.mark for row in cells for cell in row}
    return Grid(
        id=id,
        title=title,
        caption=caption,
        row_label=_("You have") if layout is Layout.SCORE_SHEET else _("You need"),
        column_label=_("Your opponent has") if layout is Layout.SCORE_SHEET else _("Your opponent needs"),
        rows=_headings(sides, length, layout),
        columns=_headings(sides, length, layout),
        cells=cells,
        legend=(
            *(Note(sign, meaning) for sign, meaning in signs.items() if sign in shown),
            *(Note(mark, remark) for remark, mark in marks.items()),
        ),
        says=says,
    )


def _sides(length: int, layout: Layout, one_away: bool) -> list[Away]:
    needs = [Away(n) for n in range(1 if one_away else 2, length + 1)]
    sides = [Away(1, post_crawford=True), *needs] if one_away and length > 1 else needs
    return sides[::-1] if layout is Layout.SCORE_SHEET else sides


@lru_cache(maxsize=8192)
def score_at(mine: Away, theirs: Away) -> Score:
    return Score(mine.needs, theirs.needs, mine.post_crawford or theirs.post_crawford)


def _headings(sides: Iterable[Away], length: int, layout: Layout) -> tuple[Heading, ...]:
    headings = []
    for side in sides:
        needs, crawford = side.needs, side == Away(1) and length > 1
        phase = _("post-Crawford") if side.post_crawford else _("Crawford") if crawford else ""
        short = _(POST_CRAWFORD) if side.post_crawford else _(CRAWFORD) if crawford else ""
        away, points = f"{away_name(needs)} {phase}".rstrip(), length - needs
        if layout is Layout.SCORE_SHEET:
            headings.append(Heading(str(points), phase or away, f"{points} ({away})", crawford, short=short, key=side))
        else:
            headings.append(Heading(str(needs), phase, away, needs == 2, short=short, key=side))
    return tuple(headings)
