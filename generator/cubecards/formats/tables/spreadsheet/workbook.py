"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.tables.draft import refusal
from cubecards.formats.tables.spelling import quoted
from cubecards.formats.tables.spreadsheet.finding import NoGrid
from cubecards.formats.tables.spreadsheet.reading import Reading
from cubecards.formats.tables.spreadsheet.tab import MOST_COLUMNS, Tab
from cubecards.maths.met.table import EquityTable

_MOST_UNPACKED = 5_000_000
_MOST_CELLS = 100_000
_MOST_PARTS = 500
_MOST_TABS = 30
_MOST_ROWS = 5000
_UNCALCULATED = "=uncalculated"
_TABLE_NAME = re.compile(r"\bmet\b|equit|pre.?crawford", re.IGNORECASE)


def read(data: bytes, file: str) -> EquityTable:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tabs = _tabs(_vetted(data))
    except CubecardsError:
        raise
    except Exception:  # A damaged workbook makes zipfile and openpyxl raise almost anything.
        raise refusal(
            "This is not a workbook that can be opened: it may be cut short, locked by a password, or in "
            "another format. Save it again as .xlsx, or as CSV."
        ) from None
    grids, failed = {}, {}
    for name, tab in tabs.items():
        try:
            grids[name] = Reading(tab)
        except NoGrid:
            continue
        except CubecardsError as error:
            failed[name] = error
    if not grids and not failed:
        raise _on_tab(tabs, next(iter(tabs), ""), refusal("No sheet holds a grid of chances."))
    name = _chosen(list(grids or failed), list(failed))
    try:
        if name in failed:
            raise failed[name]
        table = grids[name].table(file)
    except CubecardsError as error:
        raise _on_tab(tabs, name, error) from None
    if others := [quoted(other) for other in (*grids, *failed) if other != name]:
        said = f"Only the sheet {quoted(name)} was read, and not {', '.join(others)}."
        return replace(table, warnings=(said, *table.warnings))
    return table


def _chosen(likely: list[str], failed: list[str]) -> str:
    named = [name for name in dict.fromkeys((*likely, *failed)) if _TABLE_NAME.search(name)]
    if len(named) == 1:
        return named[0]
    if len(likely) == 1 or likely == failed:
        return likely[0]
    raise refusal(
        f"The sheets {', '.join(map(quoted, likely))} each hold a grid. "
        "Name the one to read 'MET', or save it in a workbook of its own."
    )


def _on_tab(tabs: dict[str, Tab], name: str, error: CubecardsError) -> CubecardsError:
    """The faults, with the sheet's name. Formulas with no result are the likely cause, so they come first."""
    faults = [fault for fault in error.faults if _UNCALCULATED not in fault.message]
    records = tabs[name].filled() if name in tabs else ()
    cells = [record.cell(c).address for record in records for c, text in record.texts.items() if text == _UNCALCULATED]
    if cells:
        listed = ", ".join(cells[:10]) + (f" and {len(cells) - 10} more" if len(cells) > 10 else "")
        cure = "Open the workbook in a spreadsheet program and save it again."
        faults.insert(0, Fault(f"The formulas in {listed} have no saved result. {cure}"))
    where = f"Sheet {quoted(name)}: " if len(tabs) > 1 else ""
    return CubecardsError(*(replace(fault, message=where + fault.message) for fault in faults))


def _vetted(data: bytes) -> dict[str, bytes]:
    """The workbook's parts, unpacked within the limits."""
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > _MOST_PARTS or sum(member.file_size for member in members) > _MOST_UNPACKED:
            raise refusal(
                f"The workbook unpacks to over {_MOST_UNPACKED // 10**6} MB or {_MOST_PARTS} parts. "
                "Save the table in a workbook of its own."
            )
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            # Reading only the stated size keeps a false one from unpacking any further.
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size + 1)
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise refusal("XML entities are not allowed in a workbook. Save it again from a spreadsheet program.")
    if sum(len(re.findall(rb"[<:]c[\s/>]", part)) for part in parts.values()) > _MOST_CELLS:
        raise refusal(f"The workbook has over {_MOST_CELLS:,} cells. Save the table in one of its own.")
    return parts


def _tabs(parts: dict[str, bytes]) -> dict[str, Tab]:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    tabs = dict(_cells(packed, results=True))
    has_formulas = any(re.search(rb"[<:]f[ >]", part) for part in parts.values())
    formulas = dict(_cells(packed, results=False)) if has_formulas else tabs
    return {name: _tab(rows, formulas[name]) for name, rows in tabs.items()}


def _cells(packed: io.BytesIO, results: bool) -> Iterator[tuple[str, list[tuple[Any, ...]]]]:
    import openpyxl

    book: Any = openpyxl.load_workbook(packed, read_only=True, data_only=results, keep_links=False)
    if len(book.worksheets) > _MOST_TABS:
        raise refusal(f"The workbook has over {_MOST_TABS} sheets. Save the table in one of its own.")
    for tab in book.worksheets:
        if tab.sheet_state == "visible":
            # Some programs state the wrong size.
            tab.reset_dimensions()
            yield tab.title, [row[:MOST_COLUMNS] for row in tab.iter_rows(max_row=_MOST_ROWS)]


def _tab(rows: list[tuple[Any, ...]], formulas: list[tuple[Any, ...]]) -> Tab:
    # A cell shown as 67% holds 0.67. That needs its sign only if others were typed as 67.
    values = (cell.value for row in rows for cell in row if not _shown_as_percent(cell))
    typed = any(
        (isinstance(v, int | float) and 1 < v <= 100 and (v > 64 or v == 50 or v % 1 > 0)) or "%" in str(v)[-1:]
        for v in values
    )
    return Tab(
        [
            [_text(cell, formula, typed) for cell, formula in zip(row, formula_row, strict=True)]
            for row, formula_row in zip(rows, formulas, strict=True)
        ]
    )


def _shown_as_percent(cell: Any) -> bool:
    return type(cell.value) in (int, float) and "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")


def _text(cell: Any, formula: Any, signed: bool) -> str:
    if cell.value is None:
        return _UNCALCULATED if formula.data_type == "f" and cell.data_type not in ("s", "str") else ""
    if type(cell.value) not in (int, float):
        return str(cell.value)
    # Spreadsheets work to 15 digits; any more are noise.
    value = Decimal(f"{cell.value:.15g}")
    return f"{value.scaleb(2)}%" if signed and _shown_as_percent(cell) else str(value)
