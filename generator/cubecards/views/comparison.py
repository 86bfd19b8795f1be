"""Errors against a reference table, as maps, summaries and sentences."""

from fractions import Fraction

from cubecards.language import _, ngettext
from cubecards.maths.met.comparison import Comparison, Errors
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.equities import out_of_range
from cubecards.views.figures import band, number
from cubecards.views.grid import EMPTY, OPEN_GAPS, Cell, Grid, Heading
from cubecards.views.reasons import why_empty
from cubecards.views.score_names import score_name
from cubecards.views.table_words import table_title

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
            return Figure(Cell(EMPTY), why_empty((table if table.find(score) is None else reference), score))
        cell = Cell(number(error, 1, signed=True), band(error, 0, Fraction(1)), "", score.level, score == worst)
        return Figure(cell, out_of_range(table, score))

    return score_grid(
        figure,
        comparison.length,
        Layout.POINTS_NEEDED,
        id=f"errors-{table.name}",
        title=_("{table} less {reference}", **_titles(comparison)),
        caption=_(
            "How far {table} puts your chance above (+) or below (−) {reference}, "
            "in percentage points. The worst score with nobody 1-away is in bold.",
            **_titles(comparison),
        ),
        says=_("You {row}, your opponent {column}: the difference is {cell} percentage points.", **OPEN_GAPS),
    )


def summary_grid(comparison: Comparison) -> Grid:
    phases = {
        _("Nobody 1-away"): comparison.normal,
        _("Crawford game"): comparison.crawford,
        _("Post-Crawford"): comparison.post_crawford,
    }
    return Grid(
        id=f"summary-{comparison.table.name}",
        title=_("Against {reference}, to {length} points", **_titles(comparison), length=comparison.length),
        caption=_("Errors in percentage points. The mean is of their sizes, over every score that both give."),
        row_label=_("Scores"),
        column_label="",
        rows=tuple(map(Heading, phases)),
        columns=tuple(map(Heading, (_("Worst"), _("Mean"), _("Worst at")))),
        cells=tuple(
            (error_cell(errors.largest), error_cell(errors.mean), Cell(where(errors))) for errors in phases.values()
        ),
    )


def error_cell(error: Fraction | float | None) -> Cell:
    return Cell(EMPTY) if error is None else Cell(number(error), -band(error, 0, Fraction(1)))


def where(errors: Errors) -> str:
    return score_name(Score(errors.worst.mine, errors.worst.theirs)) if errors.worst and errors.largest else EMPTY


def headline(comparison: Comparison) -> str:
    titles, errors, length = _titles(comparison), comparison.normal, comparison.length
    if errors.largest is None or errors.mean is None:
        return _(
            "{table} and {reference} share no score with nobody 1-away in a match to {length}.", **titles, length=length
        )
    if not errors.largest:
        return _("{table} agrees with {reference} at every score with nobody 1-away.", **titles)
    return _(
        "{table} is at worst {worst} percentage points from {reference}, at {score}, "
        "and {mean} on average (1-away scores apart).",
        **titles,
        worst=number(errors.largest),
        score=where(errors),
        mean=number(errors.mean),
    )


def trust(comparison: Comparison) -> list[str]:
    sentences = []
    for tolerance in TOLERANCES:
        length = comparison.trusted_to(tolerance)
        sentences.append(
            ngettext(
                "Within {n} point in matches up to {length}.",
                "Within {n} points in matches up to {length}.",
                tolerance,
                length=length,
            )
            if length
            else ngettext(
                "Within {n} point in no match of 3 or more.", "Within {n} points in no match of 3 or more.", tolerance
            )
        )
        if length == comparison.length:
            break
    if missing := comparison.normal.missing:
        sentences.append(_("It has no figure at {count} of the scores, which are not counted.", count=len(missing)))
    return sentences if comparison.length >= 3 else []


def _titles(comparison: Comparison) -> dict[str, str]:
    return {"table": table_title(comparison.table), "reference": table_title(comparison.reference)}
