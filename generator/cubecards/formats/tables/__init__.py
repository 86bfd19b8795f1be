"""Match equity table files. Each reader and writer is imported only when it is needed."""

from importlib import import_module
from pathlib import PurePath
from typing import Literal

from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.maths.met.table import EquityTable

__all__ = ["MAX_BYTES", "SUFFIXES", "read_table", "write_table"]

MAX_BYTES = 2_000_000

_READERS = {
    ".toml": "own",
    ".xml": "gnubg",
    ".met": "xg",
    ".csv": "spreadsheet.delimited",
    ".tsv": "spreadsheet.delimited",
    ".txt": "spreadsheet.delimited",
    ".xlsx": "spreadsheet.workbook",
    ".json": "json_form",
}
_WRITERS = {"csv": "spreadsheet.delimited", "json": "json_form", "gnubg": "gnubg", "xg": "xg"}
SUFFIXES = tuple(_READERS)


def read_table(data: bytes, file: str) -> EquityTable:
    """The table in a file. The suffix of `file` picks the reader, and its stem names the table."""
    suffix = PurePath(file).suffix.lower()
    if suffix not in _READERS:
        problem = f"This kind of file cannot be read as a table. Save it as one of: {', '.join(SUFFIXES)}."
    elif len(data) > MAX_BYTES and suffix != ".toml":  # TOML has a lower limit, which its reader states.
        problem = f"The file is over {MAX_BYTES // 10**6} MB. Save the table in a file of its own."
    elif not data.strip(b" \t\r\n\0\xef\xbb\xbf\xfe\xff"):
        problem = "The file is empty. It should hold a match equity table."
    else:
        faults = Faults(file)
        with faults.gather():
            table: EquityTable = import_module(f"{__name__}.{_READERS[suffix]}").read(data, file)
        faults.raise_any()
        return table
    raise CubecardsError(Fault(problem, file))


def write_table(table: EquityTable, format: Literal["csv", "json", "gnubg", "xg"]) -> bytes:
    """A whole file, with the table's credit and notice. Refuses a table that the format cannot hold."""
    if format not in _WRITERS:
        raise CubecardsError(f"A table cannot be written as '{format}'. Choose from: {', '.join(_WRITERS)}.")
    data: bytes = import_module(f"{__name__}.{_WRITERS[format]}").write(table)
    return data
