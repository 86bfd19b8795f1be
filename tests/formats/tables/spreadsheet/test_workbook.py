import io
import zipfile

import pytest

from table_files import GRID, POST, figures, read, refused, sheet_rows, workbook

FILE = "t.xlsx"


def formatted(cells, number_format):
    def change(book):
        for row in book.worksheets[0][cells]:
            for cell in row:
                cell.number_format = number_format

    return change


def with_cell(address, value, scale=1):
    return workbook(lambda book: book["Table"].__setitem__(address, value), Table=sheet_rows(scale))


def edited(data, old, new):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as target:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return saved.getvalue()


def hide_first(book):
    book.worksheets[0].sheet_state, book.active = "hidden", 1


def mixed():
    return workbook(formatted("B6:E6", "0.0%"), Table=sheet_rows()[:5] + sheet_rows(100)[5:])


@pytest.mark.parametrize(
    "make",
    [
        lambda: workbook(Table=sheet_rows()),
        lambda: workbook(formatted("B2:E6", "0%"), Table=sheet_rows(100)),
        lambda: workbook(formatted("B2:E5", "0%"), Table=sheet_rows(100)),
        lambda: workbook(formatted("B2:E6", '0"%"'), Table=sheet_rows()),
        mixed,
        lambda: workbook(Notes=[["Made in", 2024]], Table=[["Title"], [], *([None, *r] for r in sheet_rows())]),
        lambda: workbook(hide_first, Old=sheet_rows(2), Table=sheet_rows()),
        lambda: with_cell("C6", "48,5"),
        lambda: with_cell("B3", 1 - 0.7, scale=100),
        lambda: edited(with_cell("B3", "=100-C2"), b"</f><v />", b"</f><v>30</v>"),
        lambda: edited(workbook(Table=sheet_rows()), b'ref="A1:E6"', b'ref="A1"'),
        lambda: with_cell("XFD1048576", "far away"),
    ],
)
def test_workbooks_as_people_keep_them(make):
    table = read(make(), FILE)
    assert figures(table) == (GRID, POST, None)
    assert not table.warnings


def test_a_formula_with_no_saved_result_is_named():
    assert "The formulas in B3 have no saved result" in refused(with_cell("B3", "=100-C2"), FILE)


@pytest.mark.parametrize("value", [True, "#REF!", 130])
def test_a_bad_cell_is_named(value):
    assert "Cell B3 (2-away 1-away, Crawford game)" in refused(with_cell("B3", value), FILE)


def test_of_several_grids_the_one_called_met_is_read():
    assert "'Old', 'New' each hold a grid" in refused(workbook(Old=sheet_rows(), New=sheet_rows()), FILE)
    table = read(workbook(Old=sheet_rows(2), MET=sheet_rows()), FILE)
    assert table.pre_crawford == GRID
    assert table.warnings == ("Only the sheet 'MET' was read, and not 'Old'.",)


def test_a_fault_names_its_sheet():
    assert "Sheet 'Table': The grid" in refused(workbook(Notes=[["Hello"]], Table=sheet_rows()[:4]), FILE)


def test_damaged_and_oversized_workbooks():
    whole = workbook(Table=sheet_rows())
    assert "cut short" in refused(whole[:-40], FILE)
    assert "No sheet holds" in refused(workbook(Table=[]), FILE)
    assert "over 5 MB" in refused(edited(whole, b"<sheetData>", b"<sheetData>" + b" " * 5_000_000), FILE)
    assert "100,000 cells" in refused(edited(whole, b"</row>", b"<c/>" * 20_000 + b"</row>"), FILE)
    declared = b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet '
    assert "entities" in refused(edited(whole, b"<worksheet ", declared), FILE)
