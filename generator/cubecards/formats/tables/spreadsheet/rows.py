"""Sorts the rows under a grid's headings into scores, post-Crawford figures and notes."""

import re
from dataclasses import dataclass, field

from cubecards.errors import Faults
from cubecards.formats.tables.draft import TypedFigure, raise_first
from cubecards.formats.tables.spelling import quoted
from cubecards.formats.tables.spreadsheet.labels import Label, Trailer
from cubecards.formats.tables.spreadsheet.tab import FilledRow

_SUMMARY = re.compile(r"(grand )?total|sum\b|average|mean\b", re.IGNORECASE)


@dataclass
class PostCrawford:
    cells: list[TypedFigure]
    """By what the trailer needs, from 1. The figures may be the leader's."""
    is_column: bool = False
    trailer: Trailer = None


@dataclass
class Block:
    grid: list[list[TypedFigure]] = field(default_factory=list)
    post_crawford: list[PostCrawford] = field(default_factory=list)
    says_away: bool = False
    """Whether the headings say that they are points needed, rather than just numbers."""
    warnings: list[str] = field(default_factory=list)


class RowReader:
    """Takes the rows under the headings, one at a time."""

    def __init__(self, columns: dict[int, Label], needs: dict[int, int], labels: int | None, worded: set[int]) -> None:
        self.columns, self.needs, self.labels, self.worded = columns, needs, labels, worded
        self.places = {needs[h.points]: column for column, h in columns.items() if h.points is not None}
        self.rows: dict[int, FilledRow] = {}
        self.block, self.faults = Block(), Faults()

    def read(self, body: list[FilledRow]) -> Block:
        announced = False
        for record in body:
            label = None if self.labels is None else record.headings.get(self.labels)
            figures = [column for column in record.numbers if column != self.labels and column in self.columns]
            post_crawford = record.post_crawford or (label is not None and label.points is None)
            if record.is_header and self._repeats_headings(record):
                announced = announced or record.post_crawford
            elif post_crawford and not figures:
                announced = True
            elif post_crawford or (announced and len(figures) > 1 and self._is_spare(label)):
                self._post_crawford_row(record)
                announced = False
            elif label and label.points is not None:
                self._labelled_row(record, label, bool(figures))
            elif figures:
                self._other_row(record, len(figures))
        self._finish()
        return self.block

    def _repeats_headings(self, record: FilledRow) -> bool:
        mine = [h.points for h in self.columns.values() if h.points is not None]
        under = [(h.points, self.columns.get(c)) for c, h in record.headings.items() if h.points is not None]
        return [p for p, _ in under] == mine or all(above and above.points == p for p, above in under)

    def _is_spare(self, label: Label | None) -> bool:
        """Whether a row with this label cannot belong to the grid."""
        if self.labels is None:
            return len(self.rows) == len(self.needs)
        return label is None or (self.needs.get(label.points or 0) == 1 and 1 in self.rows)

    def _post_crawford_row(self, record: FilledRow) -> None:
        label = next((h for h in record.headings.values() if h.points is None), Label(None))
        # Where the other rows have no labels, this one's pushes its figures to the right.
        shift = int(record.first in self.columns and record.post_crawford)
        self._check_stray(record, shift)
        cells = [record.cell(self.places[n] + shift) for n in sorted(self.places)]
        self.block.post_crawford.append(PostCrawford(cells, trailer=label.trailer))

    def _labelled_row(self, record: FilledRow, label: Label, has_figures: bool) -> None:
        needs, cell = self.needs.get(label.points or 0), record.cell(self.labels or 0)
        if needs is not None and needs not in self.rows:
            self.rows[needs] = record
            self.block.says_away |= label.away
        elif has_figures:
            problem = (
                f"repeats the row {quoted(cell.text)}. Keep one grid, and label a post-Crawford row 'PC'."
                if needs
                else f"starts a row {quoted(cell.text)}, but no column has that heading. Make the grid square."
            )
            self.faults.add(f"Cell {cell.address} {problem}", record.line)

    def _other_row(self, record: FilledRow, figures: int) -> None:
        has_words = record.first not in record.numbers
        in_order = list(self.places) in (sorted(self.places), sorted(self.places, reverse=True))
        if self.labels is None and in_order and len(self.rows) < len(self.needs) and (figures > 1 or not has_words):
            # Unlabelled rows run in the same order as the columns.
            self.rows[list(self.places)[len(self.rows)]] = record
        elif not has_words and (figures > 1 or self.labels is not None):
            self.faults.add(
                f"Cell {record.cell(record.first).address} starts a row of figures with no label. "
                "Label it with the points needed or 'PC', or remove it.",
                record.line,
            )
        elif figures > 1 and not _SUMMARY.match(record.texts[record.first]):
            self.block.warnings.append(
                f"Row {record.row}, {quoted(record.texts[record.first])}, was left out. "
                "If it is the post-Crawford row, label it 'PC'."
            )

    def _check_stray(self, record: FilledRow, shift: int = 0) -> None:
        for column in record.numbers:
            at = column - shift
            if self.labels is not None and record.texts[column] == record.texts.get(self.labels):
                continue
            if at > min(self.columns) and at not in self.columns and at not in self.worded:
                self.faults.add(
                    f"Cell {record.cell(column).address} holds a figure under no heading. Remove it or add the "
                    "heading. If the figures have decimal commas, separate them with semicolons.",
                    record.line,
                )
                return

    def _finish(self) -> None:
        order = sorted(self.places)
        for record in self.rows.values():
            self._check_stray(record)
        if missing := [f"{n}-away" for n in order if n not in self.rows]:
            last = max(self.rows.values(), key=lambda record: record.row, default=None)
            self.faults.add(
                f"The grid has {len(order)} columns, but no row for {', '.join(missing)}. "
                "Add what is missing, and check that the file was not cut short.",
                last.line if last else None,
            )
        raise_first(self.faults)
        self.block.grid = [[self.rows[a].cell(self.places[b]) for b in order] for a in order]
        for column, found in self.columns.items():
            if found.points is None:
                cells = [self.rows[a].cell(column) for a in order]
                self.block.post_crawford.append(PostCrawford(cells, True, found.trailer))
