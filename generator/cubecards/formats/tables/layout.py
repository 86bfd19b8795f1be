"""Finds the grid in a sheet: which column and row is which score, and where post-Crawford is."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from cubecards.errors import CubecardsError, Faults
from cubecards.formats.tables.draft import Cell, check_length, raise_first, refusal
from cubecards.formats.tables.labels import Heading, Trailer
from cubecards.formats.tables.sheet import Line
from cubecards.formats.tables.spelling import quoted

_MATCH_LENGTH = re.compile(r"match to (\d\d?)\b|\b(\d\d?)[ -]?(?:point|pt)s? match", re.IGNORECASE)
_HEAD_THEM = "Head the rows and columns with the points needed: 1-away, 2-away and on."


class NoGrid(CubecardsError):
    """Nothing here looks like a table at all."""


@dataclass
class PostCrawford:
    cells: list[Cell]
    """By what the trailer needs, from 1. The figures may be the leader's."""
    is_column: bool = False
    trailer: Trailer = None


@dataclass
class Layout:
    grid: list[list[Cell]] = field(default_factory=list)
    post_crawford: list[PostCrawford] = field(default_factory=list)
    says_away: bool = False
    """Whether the headings say that they are points needed, rather than just numbers."""
    warnings: list[str] = field(default_factory=list)


def find_layout(lines: list[Line]) -> Layout:
    header = _header(lines)
    if header is None:
        return _without_header(lines)
    above = [line for line in lines if line.row < header.row]
    body = [line for line in above if line.post_crawford and len(line.numbers) > 1]
    body += [line for line in lines if line.row > header.row]
    columns, shift = _columns(header, body)
    words = " ".join(text[:200] for line in (*above, header) for text in line.texts.values())
    stated = _MATCH_LENGTH.search(words)
    needs = _needs(columns, header, int(stated[1] or stated[2]) if stated else None)
    worded = {column + shift for column in header.texts} - set(columns)
    layout = _Reader(columns, needs, _label_column(body, min(columns)), worded).read(body)
    corner = " ".join(text for column, text in header.texts.items() if column not in header.headings)
    layout.says_away |= any(h.away for h in columns.values()) or bool(re.search("(?i)away|need", corner))
    return layout


def _counts(headings: Sequence[Heading | None]) -> bool:
    """Whether these count up or down, give or take a slip. Whole percentages do not."""
    points = [found.points for found in headings if found and found.points is not None]
    steps = [abs(first - second) == 1 for first, second in pairwise(points)]
    shuffled = sorted(points) == list(range(1, len(points) + 1))
    return bool(steps) and (shuffled or 2 * sum(steps) >= len(steps)) and max(points) <= 2 * len(points) + 2


def _is_header(line: Line) -> bool:
    return set(line.numbers) <= set(line.headings) and _counts(list(line.headings.values()))


def _header(lines: list[Line]) -> Line | None:
    for line in lines:
        if _is_header(line):
            return line
        if len(line.numbers) > 2 and not line.post_crawford:
            return None
    for line, below in pairwise(lines):
        # A match to 1: a lone heading, over one labelled figure.
        if [h.points for h in line.headings.values()] == [1] and len(below.texts) == 2:
            label = below.headings.get(below.first)
            if label and label.points == 1 and max(below.texts) in line.headings:
                return line
    return None


def _columns(header: Line, body: list[Line]) -> tuple[dict[int, Heading], int]:
    """The headings by column, and how far right they had to move to stand over their figures."""
    columns, first = dict(header.headings), min(header.headings)
    rows = [line for line in body if line.numbers and not _is_header(line)]
    if not _counts([line.headings.get(first) for line in rows]):
        return columns, 0
    # The rows' labels are under the first heading: either it is a corner, or the corner was left out.
    if columns[first].points is not None and max(line.numbers[-1] for line in rows) > max(columns):
        return {column + 1: found for column, found in columns.items()}, 1
    del columns[first]
    return columns, 0


def _label_column(body: list[Line], first_figures: int) -> int | None:
    rows = [line for line in body if line.numbers]
    for column in reversed(range(first_figures)):
        if any(found.points is not None for line in rows if (found := line.headings.get(column))):
            return column
    return None


def _needs(columns: Mapping[int, Heading], header: Line, match_length: int | None) -> dict[int, int]:
    """The points needed that each heading's number stands for."""
    points = sorted(found.points for found in columns.values() if found.points is not None)
    length = len(points)
    check_length(length, header.line)
    if points == list(range(1, length + 1)):
        return {n: n for n in points}
    if points == list(range(length)) and not any(found.away for found in columns.values()):
        if match_length == length:
            return {won: length - won for won in points}
        raise refusal(
            f"The headings in row {header.row} start at 0, so they could be points won or a count of the "
            f"columns. If they are points won, put 'Match to {length}' above the grid. Otherwise: {_HEAD_THEM}",
            header.line,
        )
    seen = set()
    for column, found in columns.items():
        if found.points is not None and found.points in seen:
            raise refusal(
                f"Cell {header.cell(column).address} repeats the heading {found.points}. "
                "Keep one grid, and head a post-Crawford column 'PC'.",
                header.line,
            )
        seen.add(found.points)
    missing = next(n for n in range(1, length + 1) if n not in points)
    raise refusal(f"The headings in row {header.row} have no {missing}-away. {_HEAD_THEM}", header.line)


def _without_header(lines: list[Line]) -> Layout:
    rows = [line for line in lines if len(line.numbers) > 1 and not line.post_crawford]
    # Figures under a post-Crawford title are no part of the grid above it.
    titles = [line.row for line in lines if line.post_crawford and not line.numbers]
    if len(rows) > 2 and any(rows[-2].row < title < rows[-1].row for title in titles):
        rows.pop()
    if not rows:
        raise NoGrid(f"There is no grid of chances here. Give one figure a cell. {_HEAD_THEM}")
    first = min(line.first for line in rows)
    labelled = _counts([line.headings.get(first) for line in rows])
    first = first + 1 if labelled else min(line.numbers[0] for line in rows)
    length = max(line.numbers[-1] for line in rows) - first + 1
    if len(rows) != length:
        raise refusal(
            f"From cell {rows[0].cell(first).address} the grid has {len(rows)} rows and {length} columns, so "
            f"it is cut short or could be read two ways. {_HEAD_THEM} Label a post-Crawford row 'PC'.",
            rows[0].line,
        )
    check_length(length, rows[0].line)
    columns = {first + index: Heading(index + 1) for index in range(length)}
    needs = {n: n for n in range(1, length + 1)}
    body = [line for line in lines if line.row >= rows[0].row or line.post_crawford]
    return _Reader(columns, needs, first - 1 if labelled else None, set()).read(body)


class _Reader:
    """Takes the rows under the headings, one at a time."""

    def __init__(
        self, columns: dict[int, Heading], needs: dict[int, int], labels: int | None, worded: set[int]
    ) -> None:
        self.columns, self.needs, self.labels, self.worded = columns, needs, labels, worded
        self.places = {needs[h.points]: column for column, h in columns.items() if h.points is not None}
        self.rows: dict[int, Line] = {}
        self.layout, self.faults = Layout(), Faults()

    def read(self, body: list[Line]) -> Layout:
        announced = False
        for line in body:
            label = None if self.labels is None else line.headings.get(self.labels)
            figures = [column for column in line.numbers if column != self.labels and column in self.columns]
            if _is_header(line) and self._repeats_headings(line):
                announced = announced or line.post_crawford
            elif line.post_crawford and not figures:
                announced = True
            elif line.post_crawford or (announced and len(figures) > 1 and self._is_spare(label)):
                self._post_crawford_row(line)
                announced = False
            elif label and label.points is not None:
                self._labelled_row(line, label, bool(figures))
            elif figures:
                self._other_row(line, len(figures))
        self._finish()
        return self.layout

    def _repeats_headings(self, line: Line) -> bool:
        mine = [h.points for h in self.columns.values() if h.points is not None]
        under = [(h.points, self.columns.get(c)) for c, h in line.headings.items() if h.points is not None]
        return [p for p, _ in under] == mine or all(above and above.points == p for p, above in under)

    def _is_spare(self, label: Heading | None) -> bool:
        """Whether a row with this label cannot belong to the grid."""
        if self.labels is None:
            return len(self.rows) == len(self.needs)
        return label is None or (self.needs.get(label.points or 0) == 1 and 1 in self.rows)

    def _post_crawford_row(self, line: Line) -> None:
        label = next((h for h in line.headings.values() if h.points is None), Heading(None))
        # Where the other rows have no labels, this one's pushes its figures to the right.
        shift = int(line.first in self.columns and line.post_crawford)
        self._check_stray(line, shift)
        cells = [line.cell(self.places[n] + shift) for n in sorted(self.places)]
        self.layout.post_crawford.append(PostCrawford(cells, trailer=label.trailer))

    def _labelled_row(self, line: Line, label: Heading, has_figures: bool) -> None:
        needs, cell = self.needs.get(label.points or 0), line.cell(self.labels or 0)
        if needs is not None and needs not in self.rows:
            self.rows[needs] = line
            self.layout.says_away |= label.away
        elif has_figures:
            problem = (
                f"repeats the row {quoted(cell.text)}. Keep one grid, and label a post-Crawford row 'PC'."
                if needs
                else f"starts a row {quoted(cell.text)}, but no column has that heading. Make the grid square."
            )
            self.faults.add(f"Cell {cell.address} {problem}", line.line)

    def _other_row(self, line: Line, figures: int) -> None:
        has_words = line.first not in line.numbers
        if self.labels is None and len(self.rows) < len(self.needs) and (figures > 1 or not has_words):
            # Unlabelled rows run in the same order as the columns.
            self.rows[list(self.places)[len(self.rows)]] = line
        elif not has_words and (figures > 1 or self.labels is not None):
            self.faults.add(
                f"Cell {line.cell(line.first).address} starts a row of figures with no label. "
                "Label it with the points needed or 'PC', or remove it.",
                line.line,
            )
        elif figures > 1:
            self.layout.warnings.append(
                f"Row {line.row}, {quoted(line.texts[line.first])}, was left out. "
                "If it is the post-Crawford row, label it 'PC'."
            )

    def _check_stray(self, line: Line, shift: int = 0) -> None:
        for column in line.numbers:
            at = column - shift
            if at > min(self.columns) and at not in self.columns and at not in self.worded:
                self.faults.add(
                    f"Cell {line.cell(column).address} holds a figure under no heading. Remove it or add the "
                    "heading. If the figures have decimal commas, separate them with semicolons.",
                    line.line,
                )
                return

    def _finish(self) -> None:
        order = sorted(self.places)
        for line in self.rows.values():
            self._check_stray(line)
        if missing := [f"{n}-away" for n in order if n not in self.rows]:
            last = max(self.rows.values(), key=lambda line: line.row, default=None)
            self.faults.add(
                f"The grid has {len(order)} columns, but no row for {', '.join(missing)}. "
                "Add what is missing, and check that the file was not cut short.",
                last.line if last else None,
            )
        raise_first(self.faults)
        self.layout.grid = [[self.rows[a].cell(self.places[b]) for b in order] for a in order]
        for column, found in self.columns.items():
            if found.points is None:
                cells = [self.rows[a].cell(column) for a in order]
                self.layout.post_crawford.append(PostCrawford(cells, True, found.trailer))
