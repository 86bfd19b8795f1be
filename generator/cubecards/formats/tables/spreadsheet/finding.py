"""Finds the grid in a spreadsheet, and which score each of its columns is."""

import re
from collections.abc import Mapping
from itertools import pairwise

from cubecards.errors import CubecardsError
from cubecards.formats.tables.draft import check_length, refusal
from cubecards.formats.tables.spreadsheet.labels import Label, counts
from cubecards.formats.tables.spreadsheet.rows import Block, RowReader
from cubecards.formats.tables.spreadsheet.tab import FilledRow

_MATCH_LENGTH = re.compile(r"match to (\d\d?)\b|\b(\d\d?)[ -]?(?:point|pt)s? match", re.IGNORECASE)
_HEAD_THEM = "Head the rows and columns with the points needed: 1-away, 2-away and on."


class NoGrid(CubecardsError):
    """Nothing here looks like a table at all."""


def find_block(records: list[FilledRow]) -> Block:
    header = _header(records)
    if header is None:
        return _without_header(records)
    above = [record for record in records if record.row < header.row]
    body = [record for record in above if record.post_crawford and len(record.numbers) > 1]
    body += [record for record in records if record.row > header.row]
    columns, shift = _columns(header, body)
    words = " ".join(text[:200] for record in (*above, header) for text in record.texts.values())
    stated = _MATCH_LENGTH.search(words)
    needs = _needs(columns, header, int(stated[1] or stated[2]) if stated else None)
    worded = {column + shift for column in header.texts} - set(columns)
    block = RowReader(columns, needs, _label_column(body, columns), worded).read(body)
    corner = " ".join(text for column, text in header.texts.items() if column not in header.headings)
    block.says_away |= any(h.away for h in columns.values()) or bool(re.search("(?i)away|need", corner))
    return block


def _header(records: list[FilledRow]) -> FilledRow | None:
    for record in records:
        if record.is_header:
            return record
        if len(record.numbers) > 2 and not record.post_crawford:
            return None
    for record, below in pairwise(records):
        # A match to 1: a lone heading, over one labelled figure.
        if [h.points for h in record.headings.values()] == [1] and len(below.texts) == 2:
            label = below.headings.get(below.first)
            if label and label.points == 1 and max(below.texts) in record.headings:
                return record
    return None


def _columns(header: FilledRow, body: list[FilledRow]) -> tuple[dict[int, Label], int]:
    """The headings by column, and how far right they had to move to stand over their figures."""
    columns, first = dict(header.headings), min(header.headings)
    rows = [record for record in body if record.numbers and not record.is_header]
    if not counts([record.headings.get(first) for record in rows]):
        return columns, 0
    # The rows' labels are under the first heading: either it is a corner, or the corner was left out.
    if columns[first].points is not None and max(record.numbers[-1] for record in rows) > max(columns):
        return {column + 1: found for column, found in columns.items()}, 1
    del columns[first]
    return columns, 0


def _label_column(body: list[FilledRow], columns: Mapping[int, Label]) -> int | None:
    """The nearest column of labels on the left, or else one anywhere that counts the rows."""
    rows = [record for record in body if record.numbers]
    for column in reversed(range(min(columns))):
        if any(found.points is not None for record in rows if (found := record.headings.get(column))):
            return column
    others = sorted({column for record in rows for column in record.headings} - set(columns))
    return next((c for c in others if counts([record.headings.get(c) for record in rows])), None)


def _needs(columns: Mapping[int, Label], header: FilledRow, match_length: int | None) -> dict[int, int]:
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
    gaps = [column for column in range(min(columns), max(columns)) if column not in columns]
    gap = f", and cell {header.cell(gaps[0]).address} is not a heading" if gaps else ""
    raise refusal(f"The headings in row {header.row} have no {missing}-away{gap}. {_HEAD_THEM}", header.line)


def _without_header(records: list[FilledRow]) -> Block:
    rows = [record for record in records if len(record.numbers) > 1 and not record.post_crawford]
    # Figures under a post-Crawford title are no part of the grid above it.
    titles = [record.row for record in records if record.post_crawford and not record.numbers]
    if len(rows) > 2 and any(rows[-2].row < title < rows[-1].row for title in titles):
        rows.pop()
    if not rows:
        raise NoGrid(f"There is no grid of chances here. Give one figure a cell. {_HEAD_THEM}")
    first = min(record.first for record in rows)
    labelled = counts([record.headings.get(first) for record in rows])
    first = first + 1 if labelled else min(record.numbers[0] for record in rows)
    length = max(record.numbers[-1] for record in rows) - first + 1
    if len(rows) != length:
        raise refusal(
            f"From cell {rows[0].cell(first).address} the grid has {len(rows)} rows and {length} columns, so "
            f"it is cut short or could be read two ways. {_HEAD_THEM} Label a post-Crawford row 'PC'.",
            rows[0].line,
        )
    check_length(length, rows[0].line)
    columns = {first + index: Label(index + 1) for index in range(length)}
    needs = {n: n for n in range(1, length + 1)}
    body = [record for record in records if record.row >= rows[0].row or record.post_crawford]
    return RowReader(columns, needs, first - 1 if labelled else None, set()).read(body)
