"""Errors against a reference table, as maps, summaries and sentences."""

from fractions import Fraction

from cubecards.maths.met.comparison import Comparison, Errors
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.figures import band, count, number
from cubecards.views.grid import EMPTY, Cell, Grid, Heading
from cubecards.words.score import say

TOLERANCES = (1, 2, 3)
"""In percentage points: how close a rule must stay to count as trusted."""


def error_map(comparison: Comparison) -> Grid:
    table, reference = comparison.table, comparison.reference
    phases = (comparison.normal, comparison.crawford, comparison.post_crawford)
    errors = {score: error for phase in phases for score, error in phase.at.items()}
    worst = comparison.normal.worst if comparison.normal.largest else None

    def figure(score: Score) -> Figure:
        if score.double_match_point:
            mine, right = table.find(score), reference.find(score)
            error = None if mine is None or right is None else 100 * (mine - right)
        else:
            error = errors.get(score)
        if error is None:
            return Figure(Cell(EMPTY), (table if table.find(score) is None else reference).why_empty(score))
        cell = Cell(number(error, 1, signed=True), band(error, 0, Fraction(1)), "", score.level, score == worst)
        return Figure(cell, say("out_of_range", remark=table.remarks[score]) if score in table.remarks else "")

    return score_grid(
        figure,
        comparison.length,
        Layout.POINTS_NEEDED,
        id=f"errors-{table.name}",
        title=f"{table.title} less {reference.title}",
        caption=f"How far {table.title} puts your chance above (+) or below (−) {reference.title}, "
        "in percentage points. The worst score with nobody 1-away is in bold.",
        says="the difference is {cell} percentage points.",
    )


def summary_grid(comparison: Comparison) -> Grid:
    phases = {
        "Nobody 1-away": comparison.normal,
        "Crawford game": comparison.crawford,
        "Post-Crawford": comparison.post_crawford,
    }
    return Grid(
        id=f"summary-{comparison.table.name}",
        title=f"Against {comparison.reference.title}, to {comparison.length} points",
        caption="Errors in percentage points. The mean is of their sizes, over every score that both give.",
        row_label="Scores",
        column_label="",
        rows=tuple(map(Heading, phases)),
        columns=tuple(map(Heading, ("Worst", "Mean", "Worst at"))),
        cells=tuple(
            (error_cell(errors.largest), error_cell(errors.mean), Cell(where(errors))) for errors in phases.values()
        ),
    )


def error_cell(error: Fraction | float | None) -> Cell:
    return Cell(EMPTY) if error is None else Cell(number(error), -band(error, 0, Fraction(1)))


def where(errors: Errors) -> str:
    return f"{errors.worst.mine}-away {errors.worst.theirs}-away" if errors.worst and errors.largest else EMPTY


def headline(comparison: Comparison) -> str:
    table, reference, errors = comparison.table.title, comparison.reference.title, comparison.normal
    if errors.largest is None or errors.mean is None:
        return f"{table} and {reference} share no score with nobody 1-away in a match to {comparison.length}."
    if not errors.largest:
        return f"{table} agrees with {reference} at every score with nobody 1-away."
    return (
        f"{table} is at worst {number(errors.largest)} percentage points from {reference}, at {where(errors)}, "
        f"and {number(errors.mean)} on average (1-away scores apart)."
    )


def trust(comparison: Comparison) -> list[str]:
    sentences = []
    for tolerance in TOLERANCES:
        length = comparison.trusted_to(tolerance)
        reach = f"in matches up to {length}" if length else "in no match of 3 or more"
        sentences.append(f"Within {count(tolerance, 'point')} {reach}.")
        if length == comparison.length:
            break
    if missing := comparison.normal.missing:
        sentences.append(f"It has no figure at {len(missing)} of the scores, which are not counted.")
    return sentences if comparison.length >= 3 else []
