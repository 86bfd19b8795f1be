"""Whatever the bytes, a reader gives a table or a clear error."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubecards.errors import CubecardsError
from cubecards.formats.tables import SUFFIXES, write_table
from machine import gnubg_file
from table_files import CSV, GRID, POST, TEXTS, figures, mutated, read, sheet_rows, workbook


def check(data, file):
    try:
        table = read(data, file)
    except CubecardsError as error:
        assert all(fault.file == file and fault.message.isprintable() for fault in error.faults)
        return
    assert 1 <= table.length <= 64
    assert {len(row) for row in table.pre_crawford} == {table.length}
    rows = [*table.pre_crawford, table.post_crawford, table.post_crawford_theirs or ()]
    assert all(chance is None or 0 <= chance <= 1 for row in rows for chance in row)
    for format in ("csv", "json", "gnubg", "xg"):
        with suppress(CubecardsError):
            write_table(table, format)


@pytest.mark.parametrize("file", TEXTS)
@settings(max_examples=150)
@given(random=st.randoms(use_true_random=True))
def test_damaged_text(file, random):
    check(mutated(TEXTS[file], random), file)


@pytest.mark.parametrize("file", ["zadeh.xml", "mec.xml"])
@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True))
def test_damaged_parameters(file, random):
    text = gnubg_file(f"met/{file}").read_text().partition("-->")[2].replace(">-1<", ">7<")
    check(mutated(text, random, only=r"\d\.\d+"), file)


@settings(max_examples=100)
@given(st.binary(max_size=60), st.sampled_from(SUFFIXES))
def test_any_bytes(data, suffix):
    check(data, f"t{suffix}")


@settings(max_examples=150)
@given(st.lists(st.lists(st.sampled_from(["", "0", "1", "2", "3", "50", "70", "30", "PC", "a"]), max_size=4)))
def test_any_cells(rows):
    check("\n".join(map(",".join, rows)), "t.csv")


@settings(max_examples=20)
@given(st.integers(0, 5), st.integers(0, 4), st.none() | st.floats() | st.dates() | st.just("=A1"), st.integers(0))
def test_damaged_workbooks(row, column, value, place):
    rows = sheet_rows()
    rows[row][column] = value
    data = bytearray(workbook(Table=rows))
    check(bytes(data), "t.xlsx")
    data[place % len(data)] ^= 0x55
    check(bytes(data), "t.xlsx")


@settings(max_examples=60)
@given(st.permutations(range(1, 6)), st.permutations(range(1, 5)))
def test_labelled_rows_and_columns_may_come_in_any_order(rows, columns):
    cells = [line.split(",") for line in CSV.splitlines()]
    text = "".join(",".join(cells[r][c] for c in (0, *columns)) + "\n" for r in (0, *rows))
    assert figures(read(text)) == (GRID, POST, None)
