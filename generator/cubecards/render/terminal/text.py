"""Views as plain text."""

from collections.abc import Sequence
from textwrap import wrap

from cubecards.views.cube_working import Sum, Working
from cubecards.views.grid import Grid

WIDTH = 100
MORE = "Add --working for the sums."


def grid_text(grid: Grid) -> list[str]:
    room = [max(len(row[column].mark) for row in grid.cells) for column in range(len(grid.columns))]

    def spaced(texts: Sequence[tuple[str, str]]) -> list[str]:
        return [text + mark.ljust(width) for (text, mark), width in zip(texts, room, strict=True)]

    rows = [["", *spaced([(heading.text, "") for heading in grid.columns])]]
    if any(heading.note for heading in grid.columns):
        rows.append(["", *spaced([(heading.short or heading.note, "") for heading in grid.columns])])
    rows += [
        [f"{heading.text} {heading.note}".rstrip(), *spaced([(cell.text, cell.mark) for cell in cells])]
        for heading, cells in zip(grid.rows, grid.cells, strict=True)
    ]
    axes = [f"Rows: {grid.row_label.lower()}. Columns: {grid.column_label.lower()}."] if grid.column_label else []
    return [
        grid.title,
        *wrap(grid.caption, WIDTH),
        *axes,
        "",
        *aligned(rows, left=1),
        *([""] if grid.legend else []),
        *(f"{note.mark} {note.text}".strip() for note in grid.legend),
    ]


def working_text(working: Working) -> list[str]:
    return [*figures_text(working.lines), *(f"  {note}" for note in working.notes)]


def figures_text(lines: Sequence[Sum]) -> list[str]:
    rows = [(line.label, line.figure, line.working) for line in lines]
    return [f"  {row}" for row in aligned(rows, left=1, last_left=True)]


def aligned(rows: Sequence[Sequence[str]], left: int = 0, last_left: bool = False) -> list[str]:
    """Columns two spaces apart: the first `left` of them flush left, the others flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    flush_left = {*range(left), *([len(widths) - 1] if last_left else [])}
    return [
        "  ".join(
            text.ljust(width) if column in flush_left else text.rjust(width)
            for column, (text, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def paragraphs(*parts: Sequence[str]) -> list[str]:
    """Those that say anything, with an empty line between."""
    return [line for part in parts if any(part) for line in ("", *part)][1:]
