"""Grids with a row for each of my scores and a column for each of my opponent's."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from cubecards.maths.cube.take_points import NoCube
from cubecards.maths.met.table import NoFigure
from cubecards.maths.score import Score
from cubecards.views.grid import EMPTY, Cell, Grid, Heading, Note
from cubecards.words.marks import say as sign_for

CRAWFORD, POST_CRAWFORD = "Cr", "PC"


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
    kind = "crawford" if score.crawford else "double_match_point" if score.double_match_point else "no_such_double"
    return Figure(Cell(EMPTY, mark=sign_for(kind if isinstance(reason, NoCube) else "not_in_table")), str(reason))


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
    says: str = "",
    signs: Mapping[str, str] = {},
    one_away: bool = True,
    remark_marks: str = "",
) -> Grid:
    """`signs` explains the marks that cells bring with them. `says` ends a sentence that starts with the score.

    A card has no room for a sign and a letter, so it gives its own `remark_marks`, one for each remark in turn.
    """
    sides = _sides(length, layout, one_away)
    marks: dict[str, str] = {}
    unused: dict[str, Iterator[str]] = {}

    def marked(found: Figure) -> Cell:
        if not found.remark:
            return Cell(EMPTY) if found.cell.empty else found.cell
        if found.remark not in marks:
            sign = found.cell.mark or sign_for("not_in_table" if found.cell.empty else "out_of_range")
            choices = remark_marks or (sign, *(sign + letter for letter in sign_for("letters")))
            marks[found.remark] = next(unused.setdefault(choices[0], iter(choices)), sign)
        return found.cell._replace(mark=marks[found.remark])

    cells = tuple(tuple(marked(figure(score_at(mine, theirs))) for theirs in sides) for mine in sides)
    shown = {cell.mark for row in cells for cell in row}
    verb = "have" if layout is Layout.SCORE_SHEET else "need"
    return Grid(
        id=id,
        title=title,
        caption=caption,
        row_label=f"You {verb}",
        column_label="Your opponent has" if layout is Layout.SCORE_SHEET else "Your opponent needs",
        rows=_headings(sides, length, layout),
        columns=_headings(sides, length, layout),
        cells=cells,
        legend=(
            *(Note(sign, meaning) for sign, meaning in signs.items() if sign in shown),
            *(Note(mark, remark) for remark, mark in marks.items()),
        ),
        says="You {row}, your opponent {column}: " + says,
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
        phase = "post-Crawford" if side.post_crawford else "Crawford" * crawford
        short = POST_CRAWFORD if side.post_crawford else CRAWFORD * crawford
        away, points = f"{needs}-away {phase}".rstrip(), length - needs
        if layout is Layout.SCORE_SHEET:
            headings.append(Heading(str(points), phase or away, f"{points} ({away})", crawford, short=short, key=side))
        else:
            headings.append(Heading(str(needs), phase, away, needs == 2, short=short, key=side))
    return tuple(headings)
