"""Formulas and tables side by side, on error and on effort."""

from collections.abc import Sequence

from cubecards.maths.met.comparison import Comparison, closer_counts
from cubecards.maths.met.effort import effort
from cubecards.maths.met.formula import Formula
from cubecards.maths.rounding import Number
from cubecards.views.comparison import error_cell, where
from cubecards.views.figures import count, number
from cubecards.views.grid import EMPTY, Cell, Grid, Heading

LENGTHS = (3, 5, 7, 9, 11, 15, 25)
TRUSTED_WITHIN = 2
_Errors = list[Number | None]


def league_grid(comparisons: Sequence[Comparison], id: str, title: str) -> Grid:
    ranked = sorted(comparisons, key=lambda each: (each.normal.largest is None, each.normal.largest))
    reference = comparisons[0].reference.title if comparisons else "the reference"
    return Grid(
        id=id,
        title=title,
        caption=f"Errors in percentage points against {reference}, with nobody 1-away unless a column says so. "
        f"Trusted to: the longest match in which it stays within {TRUSTED_WITHIN} points.",
        row_label="",
        column_label="",
        rows=tuple(
            Heading(each.table.title, "unequal players" if each.table.unequal else "", link=_page(each))
            for each in ranked
        ),
        columns=tuple(map(Heading, ("Worst", "Mean", "Worst at", "Crawford", "Goes to", "Trusted to"))),
        cells=tuple(
            (
                error_cell(each.normal.largest),
                error_cell(each.normal.mean),
                Cell(where(each.normal)),
                error_cell(each.crawford.largest),
                Cell(
                    str(
                        max(
                            (score.trailer_needs for score in each.normal.at if not score.level),
                            default=EMPTY,
                        )
                    )
                ),
                Cell(str(each.trusted_to(TRUSTED_WITHIN) or EMPTY)),
            )
            for each in ranked
        ),
    )


def by_length_grid(comparisons: Sequence[Comparison], formulas: Sequence[Formula]) -> Grid:
    """The worst error of each rule as matches get longer, beside what it costs to use."""
    lengths, worst, best = _worst_by_length(comparisons)
    return Grid(
        id="effort",
        title="Effort, and error by match length",
        caption="Steps: the most operations that the rule takes at any score. Constants: the numbers to remember, "
        "apart from 0, the 50 that every rule starts from, and the name of a score such as 2-away. Then its worst "
        "error in a match to each length, in percentage points, with the best in bold. All with nobody 1-away.",
        row_label="",
        column_label="",
        rows=tuple(Heading(each.table.title, link=_page(each)) for each in comparisons),
        columns=(
            Heading("Steps"),
            Heading("Constants"),
            *(Heading(f"To {length}", apart=length == lengths[0]) for length in lengths),
        ),
        cells=tuple(
            (
                *(Cell(str(cost)) for cost in effort(formula)),
                *(
                    error_cell(error)._replace(strong=error is not None and error == least)
                    for error, least in zip(row, best, strict=True)
                ),
            )
            for formula, row in zip(formulas, worst, strict=True)
        ),
    )


def duel(first: Comparison, second: Comparison, length: int) -> str:
    """Which of two is better in matches up to a length, in figures."""
    one, other = first.normal.up_to(length), second.normal.up_to(length)
    if one.largest is None or other.largest is None or one.mean is None or other.mean is None:
        return ""
    names = first.table.title, second.table.title
    closer = closer_counts(one, other)
    ahead = {one.largest < other.largest, one.mean < other.mean}
    winner = "Neither is better on both counts" if len(ahead) > 1 else f"{names[not ahead.pop()]} is better"
    return (
        f"Up to {length} points: {winner}. {names[0]} is out by {number(one.largest)} at worst and "
        f"{number(one.mean)} on average; {names[1]} by {number(other.largest)} and {number(other.mean)}. "
        f"{names[0]} is the closer at {count(closer[0], 'score')}, {names[1]} at {closer[1]}."
    )


def _page(comparison: Comparison) -> str:
    return f"tables/{comparison.table.name}/index.html#errors"


def best_by_length(comparisons: Sequence[Comparison]) -> list[str]:
    """What the bold figures of `by_length_grid` come to, in words."""
    lengths, worst, best = _worst_by_length(comparisons)
    winners: dict[str, list[str]] = {}
    for column, least in enumerate(best):
        if least is not None:
            names = [each.table.title for each, row in zip(comparisons, worst, strict=True) if row[column] == least]
            winners.setdefault(" and ".join(names), []).append(str(lengths[column]))
    return [f"For a match to {', '.join(matches)}: {names}." for names, matches in winners.items()]


def _worst_by_length(comparisons: Sequence[Comparison]) -> tuple[list[int], list[_Errors], _Errors]:
    """The lengths, each rule's worst error at each, and the least of those."""
    lengths = [length for length in LENGTHS if all(length <= each.length for each in comparisons)]
    corners = [[each.normal.up_to(length) for length in lengths] for each in comparisons]
    worst: list[_Errors] = [[None if errors.missing else errors.largest for errors in row] for row in corners]
    best = [min((error for error in column if error is not None), default=None) for column in zip(*worst, strict=True)]
    return lengths, worst, best
