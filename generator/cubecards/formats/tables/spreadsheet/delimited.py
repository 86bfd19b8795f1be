"""CSV, and its cousins with semicolons, tabs or spaces."""

import csv
import io
import re

from cubecards.formats.tables.draft import check_size, refusal
from cubecards.formats.tables.spelling import decimal, number, one_line, printable
from cubecards.formats.tables.spreadsheet import labels
from cubecards.formats.text import decode
from cubecards.maths.met.table import EquityTable, Row

_ABOUT = (
    "Your chance of winning the match, from 0 to 1. Row: the points you need. "
    "Column: the points your opponent needs. Row 1 and column 1 are the Crawford game."
)
_POST_ABOUT = " In a post-Crawford row the column is what the trailer needs, and the leader needs 1."

_Rows = list[tuple[int, list[str]]]


def write(table: EquityTable) -> bytes:
    """The headings and the grid come first, so that a script can stop after them."""
    needs = range(1, table.length + 1)
    rows = [["you need / opponent needs", *map(str, needs)]]
    rows += [[str(mine), *_spelt(row)] for mine, row in zip(needs, table.pre_crawford, strict=True)]
    posts = {labels.EITHER_ROW: table.post_crawford}
    if table.post_crawford_theirs is not None:
        posts = {labels.MY_ROW: table.post_crawford, labels.THEIR_ROW: table.post_crawford_theirs}
    posts = {label: row for label, row in posts.items() if any(chance is not None for chance in row)}
    rows += [[label, *_spelt(row[: table.length])] for label, row in posts.items()]
    facts = [
        ("title", table.title),
        ("figures", _ABOUT + (_POST_ABOUT if posts else " There are no post-Crawford figures.")),
        ("players", "unequal" if table.unequal else "equal"),
        ("kind", table.kind),
        ("credit", table.credit),
        ("description", table.description),
        *(("warning", warning) for warning in table.warnings),
        *((labels.remark_label(s, table.find(s) is None), why) for s, why in table.remarks.items()),
    ]
    rows += [[], *([label, labels.guarded(one_line(text))] for label, text in facts if text)]
    rows += [["notice", labels.guarded(line)] for line in printable(table.notice).splitlines()]
    text = io.StringIO()
    width = table.length + 1
    csv.writer(text, lineterminator="\n").writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue().encode()


def _spelt(row: Row) -> list[str]:
    return ["" if chance is None else decimal(chance) for chance in row]


def read(data: bytes, file: str) -> EquityTable:
    from cubecards.formats.tables.spreadsheet.reading import Reading
    from cubecards.formats.tables.spreadsheet.tab import Tab

    text = decode(data, file)
    check_size(text)
    delimiter = _delimiter(text)
    rows = _split(text, delimiter, strict=True)
    tab = Tab(
        [cells for _, cells in rows],
        lines=[line for line, _ in rows],
        unfinished=not text.endswith("\n"),
    )
    return Reading(tab).table(file)


def _delimiter(text: str) -> str:
    """The one that leaves the most numbers. Commas also split decimals, so the others are preferred."""
    sample = "\n".join([line[:2000] for line in text.split("\n") if line.strip(",;\t| ")][:100])

    def numbers(delimiter: str) -> int:
        rows = (cells for _, cells in _split(sample, delimiter, strict=False) if len(cells) > 1)
        found = ([number(cell.strip()) is not None for cell in cells[:70] if cell.strip()] for cells in rows)
        # A sentence with a number in it counts for nothing.
        return sum(sum(row) for row in found if 2 * sum(row) >= len(row) and (delimiter != " " or sum(row) > 1))

    counts = {delimiter: numbers(delimiter) for delimiter in ";\t|, " if delimiter in sample}
    best = max(counts.values(), default=0)
    # Near enough will do: spaces also find the numbers in a title.
    return next(delimiter for delimiter, count in counts.items() if count >= 0.75 * best) if best else ","


def _split(text: str, delimiter: str, strict: bool) -> _Rows:
    """Each row with the line where it starts."""
    if delimiter == " ":
        lines = (re.sub(r"(?i)(?<=\d) (?=%|away\b)", "", line) for line in text.split("\n"))
        return [(line, _words(words)) for line, words in enumerate(lines, 1)]
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=delimiter, skipinitialspace=True)
    rows: _Rows = []
    line = 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        rows.append((line, []))
    # The mark added at the end is a row of its own unless a quote swallowed it.
    if rows[-1][1] != ["\0"] and strict:
        raise refusal("A quote opens here and never closes. Close it, and check the file is whole.", rows[-1][0])
    return rows[:-1]


def _words(line: str) -> list[str]:
    """Words that start a line are one label, however many they are."""
    words = line.split(None, 500)
    first = next((i for i, word in enumerate(words) if re.match(r"(?i)[-.,]?\d|pc$", word)), len(words))
    return [" ".join(words[:first]), *words[first:]] if first else words
