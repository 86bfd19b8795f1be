"""What GNU Backgammon's and eXtreme Gammon's files share: no empty cells, and a notice in comments."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from cubecards.errors import CubecardsError
from cubecards.formats.tables.spelling import one_line, printable
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score

_CREDIT = "Credit: "
_COPYRIGHT = re.compile(r"(?:copyright\s?(?:\(c\)|©)?|\(c\)|©)\s{0,3}(?=\d)", re.IGNORECASE)
_ADDRESS = re.compile(r"[(<][\w.+-]{1,64}@")


def full_rows(table: EquityTable, program: str) -> tuple[list[list[Fraction]], list[Fraction]]:
    """The grid and my post-Crawford row, or the reason why they cannot fill a file.

    The row may be one short: after the Crawford game the trailer has won at least a point.
    """
    needs = range(1, table.length + 1)
    for length in needs:
        edge = [Score(length, other) for other in range(1, length + 1)]
        edge += [Score(length - 1, 1, post_crawford=True)] if length > 1 else []
        for score in (*edge, *(score.flipped() for score in edge)):
            if table.find(score) is None:
                shorter = f"a length of {length - 1} or less, " if length > 3 else ""
                raise CubecardsError(
                    f"{program} needs a figure at every score, and {table.title} has none at {score}. "
                    f"{table.why_empty(score)} Choose {shorter}a full table such as kazaross-xg2, "
                    "or the format csv or json."
                )
    trailing = (table.find(Score(n, 1, post_crawford=True)) for n in needs)
    grid = [[table.chance(Score(mine, theirs)) for theirs in needs] for mine in needs]
    return grid, [chance for chance in trailing if chance is not None]


def with_post_crawford(table: EquityTable, lender: EquityTable) -> EquityTable:
    """The table with another's post-Crawford row, and a description that says so."""
    borrowed = f"It has no post-Crawford figures of its own: those here are from the {lender.title} table."
    return replace(
        table,
        post_crawford=lender.post_crawford[: table.length],
        description=f"{table.description} {borrowed}".strip(),
        remarks={score: why for score, why in table.remarks.items() if not score.post_crawford},
    )


def description(table: EquityTable) -> str:
    """These formats cannot mark a cell, so the description says what the marks would."""
    reasons = dict.fromkeys(why for score, why in table.remarks.items() if table.find(score) is not None)
    marks = ["Some figures are out of range.", *reasons] if reasons else []
    return one_line(" ".join([table.description, *marks]))


def comment_lines(table: EquityTable) -> list[str]:
    credit = [_CREDIT + one_line(table.credit)] if table.credit else []
    return [*credit, *printable(table.notice).splitlines()]


def credit_and_notice(comments: Iterable[str]) -> dict[str, str]:
    """Without a line of credit, the credit goes to whoever holds the copyright."""
    lines = [line.strip() for line in comments if not line.strip().startswith("$Id")]
    credits = [line.removeprefix(_CREDIT) for line in lines if line.startswith(_CREDIT)]
    holders = (line[found.end() :] for line in lines if (found := _COPYRIGHT.search(line)))
    credits += [f"© {_ADDRESS.split(holder)[0].strip()}" for holder in holders]
    notice = "\n".join(line for line in lines if not line.startswith(_CREDIT))
    return {"credit": credits[0] if credits else "", "notice": re.sub(r"\n{3,}", "\n\n", notice).strip()}


def copyright_in(lines: Iterable[str]) -> str:
    return next((one_line(line) for line in lines if _COPYRIGHT.search(line)), "")
