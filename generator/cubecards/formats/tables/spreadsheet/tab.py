"""Rows of cells, from a text file or a workbook, before anything is known about them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from cubecards.formats.tables.draft import TypedFigure
from cubecards.formats.tables.spelling import number, plain
from cubecards.formats.tables.spreadsheet.labels import Label, counts, heading

MOST_COLUMNS = 200
_PLACEHOLDER = re.compile(r"-*|x|n/?a|\.|:?-+:?", re.IGNORECASE)


@dataclass
class FilledRow:
    """One row that is not empty. Columns count from 0."""

    row: int
    line: int | None
    texts: dict[int, str]

    def cell(self, column: int) -> TypedFigure:
        return TypedFigure(self.texts.get(column, ""), self.line, f"{_letters(column)}{self.row}")

    @property
    def first(self) -> int:
        return next(iter(self.texts))

    @cached_property
    def numbers(self) -> list[int]:
        return [column for column, text in self.texts.items() if number(text)]

    @cached_property
    def headings(self) -> dict[int, Label]:
        return {column: found for column, text in self.texts.items() if (found := heading(text))}

    @property
    def is_header(self) -> bool:
        return set(self.numbers) <= set(self.headings) and counts(list(self.headings.values()))

    @property
    def post_crawford(self) -> bool:
        """Whether it starts with a post-Crawford label."""
        start = self.numbers[0] if self.numbers else self.first + 1
        return any(found.points is None for column, found in self.headings.items() if column < start)


@dataclass
class Tab:
    rows: Sequence[Sequence[str]]
    lines: Sequence[int] | None = None
    """Where each row starts in a text file."""
    unfinished: bool = False
    """Whether the file stops in mid-line, as it would if it were cut short."""

    def filled(self) -> Iterator[FilledRow]:
        """A dash or an x counts as an empty cell."""
        for index, row in enumerate(self.rows):
            cells = ((column, _trimmed(text)) for column, text in enumerate(row[:MOST_COLUMNS]) if text)
            if texts := {column: text for column, text in cells if not _is_placeholder(text)}:
                yield FilledRow(index + 1, self.lines[index] if self.lines else None, texts)


def _trimmed(text: str) -> str:
    """Spreadsheets keep a number as text by writing '50 or ="50"."""
    text = text.strip()
    wrapped = re.fullmatch(r"""'([\d.,%]+)'?|="(.*)\"""", text)
    return (wrapped[1] or wrapped[2]) if wrapped else text


def _is_placeholder(text: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(text if text.isascii() or len(text) > 20 else plain(text)))


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
