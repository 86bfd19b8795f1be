"""Formulas and tables side by side, on error and on effort."""

from collections.abc import Sequence

from cubecards.language import _, ngettext
from cubecards.maths.met.comparison import Comparison, closer_counts
from cubecards.maths.met.effort import effort
from cubecards.maths.met.formula import Formula
from cubecards.maths.rounding import Number
from cubecards.views.comparison import error_cell, where
from cubecards.views.figures import listed, number
from cubecards.views.grid import EMPTY, Cell, Grid, Heading
from cubecards.views.table_words import table_title

LENGTHS = (3, 5, 7, 9, 11, 15, 25)
TRUSTED_WITHIN = 2
_Errors = list[Number | None]


def league_grid(comparisons: Sequence[Comparison], id: str, title: str) -> Grid:
    ranked = sorted(comparisons, key=lambda each: (each.normal.largest is None, each.normal.largest))
    reference = table_title(comparisons[0].reference) if comparisons else _("the reference")
    return Grid(
        id=id,
        title=title,
        caption=_(
            "Errors in percentage points against {reference}, with nobody 1-away unless a column says so. "
            "Trusted to: the longest match in which it stays within {points} points.",
            reference=reference,
            points=TRUSTED_WITHIN,
        ),
        row_label="",
        column_label="",
        rows=tuple(
            Heading(table_title(each.table), _("unequal players") if each.table.unequal else "", link=_page(each))
            for each in ranked
        ),
        columns=tuple(
            map(Heading, (_("Worst"), _("Mean"), _("Worst at"), _("Crawford"), _("Goes to"), _("Trusted to")))
        ),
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
        title=_("Effort, and error by match length"),
        caption=_(
            "Steps: the most operations that the rule takes at any score. Constants: the numbers to remember, "
            "apart from 0, the 50 that every rule starts from, and the name of a score such as 2-away. Then its worst "
            "error in a match to each length, in percentage points, with the best in bold. All with nobody 1-away."
        ),
        row_label="",
        column_label="",
        rows=tuple(Heading(table_title(each.table), link=_page(each)) for each in comparisons),
        columns=(
            Heading(_("Steps")),
            Heading(_("Constants")),
            *(Heading(_("To {length}", length=length), apart=length == lengths[0]) for length in lengths),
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
    names = table_title(first.table), table_title(second.table)
    closer = closer_counts(one, other)
    ahead = {one.largest < other.largest, one.mean < other.mean}
    if len(ahead) > 1:
        winner = _("Up to {length} points: Neither is better on both counts.", length=length)
    else:
        winner = _("Up to {length} points: {rule} is better.", length=length, rule=names[not ahead.pop()])
    errors = _(
        "{first} is out by {worst} at worst and {mean} on average; {second} by {other_worst} and {other_mean}.",
        first=names[0],
        worst=number(one.largest),
        mean=number(one.mean),
        second=names[1],
        other_worst=number(other.largest),
        other_mean=number(other.mean),
    )
    scores = ngettext(
        "{first} is the closer at {n} score, {second} at {others}.",
        "{first} is the closer at {n} scores, {second} at {others}.",
        closer[0],
        first=names[0],
        second=names[1],
        others=closer[1],
    )
    return f"{winner} {errors} {scores}"


def _page(comparison: Comparison) -> str:
    return f"tables/{comparison.table.name}/index.html#errors"


def best_by_length(comparisons: Sequence[Comparison]) -> list[str]:
    """What the bold figures of `by_length_grid` come to, in words."""
    lengths, worst, best = _worst_by_length(comparisons)
    winners: dict[str, list[str]] = {}
    for column, least in enumerate(best):
        if least is not None:
            names = [
                table_title(each.table) for each, row in zip(comparisons, worst, strict=True) if row[column] == least
            ]
            winners.setdefault(listed(names), []).append(str(lengths[column]))
    return [
        _("For a match to {lengths}: {rules}.", lengths=", ".join(matches), rules=names)
        for names, matches in winners.items()
    ]


def _worst_by_length(comparisons: Sequence[Comparison]) -> tuple[list[int], list[_Errors], _Errors]:
    """The lengths, each rule's worst error at each, and the least of those."""
    lengths = [length for length in LENGTHS if all(length <= each.length for each in comparisons)]
    corners = [[each.normal.up_to(length) for length in lengths] for each in comparisons]
    worst: list[_Errors] = [[None if errors.missing else errors.largest for errors in row] for row in corners]
    best = [min((error for error in column if error is not None), default=None) for column in zip(*worst, strict=True)]
    return lengths, worst, best
