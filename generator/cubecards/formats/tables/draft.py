"""What every reader hands over: the cells of a table as text, and how they become chances."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from pathlib import PurePath
from typing import Literal, NamedTuple

from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.formats.tables.spelling import number, one_line, printable, quoted
from cubecards.maths.met.table import EquityTable, Row
from cubecards.maths.score import Score

LONGEST = 64
FACTS = ("title", "credit", "description", "notice", "kind")
_KINDS: dict[str, Literal["formula", "model"]] = {"formula": "formula", "model": "model"}
_MOST_FAULTS = 50
_MOST_LINES = 10_000
_MOST_NUMBERS = 50_000


class TypedFigure(NamedTuple):
    text: str
    line: int | None = None
    address: str = ""
    """As a spreadsheet would show it, such as C4."""


Entries = Sequence[TypedFigure | None]


def refusal(message: str, line: int | None = None) -> CubecardsError:
    """An error that `read_table` will give its file."""
    return CubecardsError(Fault(message, line=line))


def check_length(length: int, line: int | None = None) -> None:
    if not 1 <= length <= LONGEST:
        raise refusal(f"A table cannot run to {length}-away. Give it from 1 to {LONGEST} rows.", line)


def check_size(text: str) -> None:
    """Refuses at once what would be slow to go through cell by cell."""
    numbers = re.finditer(r"[0-9][0-9.]*", text)
    if text.count("\n") > _MOST_LINES or any(islice(numbers, _MOST_NUMBERS, None)):
        raise refusal(
            f"The file has over {_MOST_LINES:,} lines or {_MOST_NUMBERS:,} numbers. "
            "Save the table in a file of its own."
        )


def raise_first(faults: Faults) -> None:
    """Raise the faults, but not thousands of them."""
    if (extra := len(faults.found) - _MOST_FAULTS) > 0:
        del faults.found[_MOST_FAULTS:]
        faults.add(f"There are {extra} more faults. Put these right first.")
    faults.raise_any()


@dataclass
class Draft:
    """A square grid and its post-Crawford rows. None is a cell that is rightly empty."""

    file: str
    pre_crawford: Sequence[Entries]
    post_crawford: Entries = ()
    post_crawford_theirs: Entries | None = None
    facts: Mapping[str, str] = field(default_factory=dict)
    remarks: Mapping[Score, str] = field(default_factory=dict)
    certain: Literal[1, 100] | None = None
    """How the file writes a certain win, if its format says."""

    def table(self) -> EquityTable:
        """The figures as they stand. Refuses whatever cannot be a chance."""
        check_length(len(self.pre_crawford))
        check_length(max(len(self.post_crawford), len(self.post_crawford_theirs or ()), 1))
        chances = self._chances()

        def row(cells: Entries) -> Row:
            return tuple(None if cell is None else chances[cell.text] for cell in cells)

        stem = one_line(PurePath(self.file).stem)
        mine = row(self.post_crawford)
        theirs = mine if self.post_crawford_theirs is None else row(self.post_crawford_theirs)
        return EquityTable(
            name=stem.lower(),
            title=one_line(self.facts.get("title", "")) or stem,
            pre_crawford=tuple(map(row, self.pre_crawford)),
            post_crawford=mine,
            post_crawford_theirs=None if theirs == mine else theirs,
            kind=_KINDS.get(self.facts.get("kind", "").lower(), "table"),
            credit=one_line(self.facts.get("credit", "")),
            description=one_line(self.facts.get("description", "")),
            notice=printable(self.facts.get("notice", "")).strip(),
            remarks={score: one_line(why) for score, why in self.remarks.items()},
        )

    def _chances(self) -> dict[str, Fraction]:
        """The chance that each cell's text stands for."""
        rows = [*self.pre_crawford, self.post_crawford, self.post_crawford_theirs or ()]
        numbers = {cell.text: number(cell.text) for row in rows for cell in row if cell}
        certain = self.certain or self._likely_scale(numbers)
        chances, problems = {}, {}
        for text, found in numbers.items():
            if found is None:
                example = "0.6774" if certain == 1 else "67.74"
                problem = f"holds {quoted(text)}, which is not a number" if text else "is empty"
                problems[text] = f"{problem}. Write a chance, such as {example}."
                continue
            chance = chances[text] = found[0] / 100 if found[1] or certain == 100 else found[0]
            if not 0 <= chance.numerator <= chance.denominator:
                scale = "fractions, from 0 to 1" if certain == 1 else "percentages, from 0 to 100"
                problems[text] = f"holds {quoted(text)}, which cannot be a chance. This table is in {scale}."
        faults = Faults(self.file)
        if problems:
            for cell, score in self._scores():
                if cell.text in problems:
                    faults.add(f"{_place(cell, score)} {problems[cell.text]}", cell.line)
        elif self.certain is None and certain == 100:
            for cell, score in self._fractions_among_percentages(chances):
                faults.add(
                    f"{_place(cell, score)} holds {quoted(cell.text)}, which looks like a fraction among "
                    "percentages. Write every figure the same way.",
                    cell.line,
                )
        raise_first(faults)
        return chances

    def _likely_scale(self, numbers: Mapping[str, tuple[Fraction, bool] | None]) -> Literal[1, 100]:
        found = [n for row in self.pre_crawford for cell in row if cell and (n := numbers[cell.text])]
        return 100 if 2 * sum(signed or value > 1 for value, signed in found) > len(found) else 1

    def _fractions_among_percentages(self, chances: Mapping[str, Fraction]) -> Iterator[tuple[TypedFigure, Score]]:
        """Cells under 1% where the mirror cell, or the one before, shows that is far too little."""
        for cell, score in self._scores():
            if "%" in cell.text or not 0 < chances[cell.text] <= 0.01:
                continue
            if score.post_crawford:
                row = self.post_crawford if score.theirs == 1 else self.post_crawford_theirs or ()
                before = row[score.trailer_needs - 2] if score.trailer_needs > 2 else None
                expected = 0.5 if score.trailer_needs <= 2 else before and chances[before.text] / 2
            else:
                mirror = self.pre_crawford[score.theirs - 1][score.mine - 1]
                expected = 0.5 if score.mine <= score.theirs else mirror and 1 - chances[mirror.text]
            if expected and expected > 0.02 and expected > 20 * chances[cell.text]:
                yield cell, score

    def _scores(self) -> Iterator[tuple[TypedFigure, Score]]:
        for mine, row in enumerate(self.pre_crawford, 1):
            yield from ((cell, Score(mine, theirs)) for theirs, cell in enumerate(row, 1) if cell)
        yield from ((cell, Score(n, 1, True)) for n, cell in enumerate(self.post_crawford, 1) if cell)
        theirs_trailing = enumerate(self.post_crawford_theirs or (), 1)
        yield from ((cell, Score(1, n, True)) for n, cell in theirs_trailing if cell)


def _place(cell: TypedFigure, score: Score) -> str:
    return f"Cell {cell.address} ({score})" if cell.address else f"The cell for {score}"
