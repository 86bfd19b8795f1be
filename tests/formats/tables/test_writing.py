import csv
import io
import json
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from cubecards.errors import CubecardsError
from cubecards.formats.tables import write_table
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from machine import gnubg
from table_files import GRID, POST, figures, published, read

FILES = {"csv": "t.csv", "json": "t.json", "gnubg": "t.xml", "xg": "t.met"}
CLUB = EquityTable("club", "Club", GRID, POST)
RULE = replace(
    CLUB,
    kind="formula",
    pre_crawford=((*GRID[0][:3], Fraction(1)), GRID[1], (*GRID[2][:3], None), (0, GRID[3][1], None, GRID[3][3])),
    post_crawford=(),
    remarks={
        **dict.fromkeys([Score(1, 4), Score(4, 1)], "The rule passes 100."),
        **dict.fromkeys([Score(3, 4), Score(4, 3), Score(2, 1, True)], "The rule says nothing."),
    },
)


def longest():
    needs = range(1, 65)
    grid = tuple(tuple(Fraction(1, 2) + Fraction(b - a, 128) for b in needs) for a in needs)
    return EquityTable("long", "Long", grid, tuple(Fraction(65 - n, 128) for n in needs))


def facts(table):
    return table.title, table.credit, table.description, table.notice, table.unequal


@pytest.mark.parametrize("format", FILES)
@pytest.mark.parametrize(
    ("name", "length"), [("kazaross-xg2", 25), ("g11", 25), ("ortega", 15), ("snowie", 2), ("woolsey", 1)]
)
def test_round_trip(format, name, length):
    table = published(name).corner(length)
    back = read(write_table(table, format), FILES[format])
    assert (figures(back), facts(back), back.warnings) == (figures(table), facts(table), table.warnings)


@pytest.mark.parametrize("format", FILES)
def test_the_longest_table(format):
    table = longest()
    assert figures(read(write_table(table, format), FILES[format])) == figures(table)


@pytest.mark.parametrize("format", ["csv", "json", "gnubg"])
@pytest.mark.parametrize("length", [1, 2, 25])
def test_unequal_players_stay_unequal(format, length):
    table = published("jac100").corner(length)
    back = read(write_table(table, format), FILES[format])
    assert (figures(back), facts(back), back.warnings) == (figures(table), facts(table), ())


def test_xg_cannot_hold_unequal_players():
    with pytest.raises(CubecardsError, match="figures would be lost"):
        write_table(published("jac050"), "xg")


@pytest.mark.parametrize("format", ["csv", "json"])
def test_empty_and_out_of_range_cells_keep_their_reasons(format):
    back = read(write_table(RULE, format), FILES[format])
    assert (figures(back), back.remarks, back.kind) == (figures(RULE), RULE.remarks, "formula")


@pytest.mark.parametrize("format", ["gnubg", "xg"])
def test_no_figure_is_invented(format):
    with pytest.raises(CubecardsError, match="none at 2-away 1-away, post-Crawford"):
        write_table(RULE, format)
    with pytest.raises(CubecardsError, match="a length of 3 or less"):
        write_table(replace(RULE, post_crawford=POST), format)
    held = replace(CLUB, remarks={Score(1, 4): "The rule passes 100."})
    assert "out of range. The rule passes 100." in read(write_table(held, format), FILES[format]).description


def test_json_keys():
    found = json.loads(write_table(RULE, "json"))
    assert list(found) == [
        *("format", "name", "title", "credit", "description", "notice", "kind", "unequal", "length"),
        *("pre_crawford", "post_crawford", "remarks", "warnings"),
    ]
    assert [found[key] for key in ("format", "name", "kind", "unequal", "length")] == [1, "club", "formula", False, 4]
    assert found["pre_crawford"][2] == [0.25, 0.4, 0.5, None]
    remark = {"mine": 1, "theirs": 4, "post_crawford": False, "empty": False, "reason": "The rule passes 100."}
    assert found["remarks"][0] == remark
    assert json.loads(write_table(CLUB, "json"))["post_crawford"] == [0.5, 0.485, 0.3, 0.296]
    assert "post_crawford_theirs" not in found
    assert json.loads(write_table(published("jac050"), "json"))["post_crawford_theirs"][0] == 0.49


def test_csv_starts_with_the_grid_and_says_what_it_is():
    rows = list(csv.reader(io.StringIO(write_table(CLUB, "csv").decode())))
    assert rows[0][1:] == ["1", "2", "3", "4"]
    assert rows[2] == ["2", "0.3", "0.5", "0.6", "0.68"]
    assert rows[5] == ["post-Crawford: the trailer's chance", "0.5", "0.485", "0.3", "0.296"]
    assert {len(row) for row in rows} == {5}
    assert "Row 1 and column 1 are the Crawford game" in dict(row[:2] for row in rows)["figures"]


@pytest.mark.parametrize("format", FILES)
@pytest.mark.parametrize("words", ["=1+1", "@a;=b;-c", '+"x", <b> & --x', "'=y", "Нарды é", "2024", "-"])
def test_words_stay_words(format, words):
    table = replace(CLUB, title=words, credit=words, description=words, notice=f"{words}\n\n{words}")
    data = write_table(table, format)
    back = read(data, FILES[format])
    assert figures(back) == figures(CLUB)
    assert [str(fact).replace("- -", "--") for fact in facts(back)] == list(map(str, facts(table)))
    if format == "csv":
        for delimiter in ",;":
            cells = [c for row in csv.reader(io.StringIO(data.decode()), delimiter=delimiter) for c in row]
            assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_gnubg_loads_what_we_write(tmp_path):
    odd = replace(CLUB, title="Café & <co>", notice="A -- B")
    tables = [published("kazaross-xg2"), published("jac100"), published("g11"), odd, longest()]
    tables += [CLUB.corner(1), CLUB.corner(2)]
    commands = []
    for index, table in enumerate(tables):
        (tmp_path / f"{index}.xml").write_bytes(write_table(table, "gnubg"))
        commands += [f'set matchequitytable "{tmp_path}/{index}.xml"', f"show matchequitytable {table.length}"]
    shown = gnubg(*commands).split("Match equity table: ")[1:]
    assert len(shown) == len(tables)
    for table, text in zip(tables, shown, strict=True):
        assert text.startswith(table.title)
        rows = [list(map(float, row.split())) for row in re.findall(r"-away +(\d+\.\d.*)", text)]
        expected = [*table.pre_crawford, table.post_crawford[:-1], table.opponents.post_crawford[:-1]]
        for row, chances in zip(rows, expected, strict=True):
            assert row[: len(chances)] == pytest.approx([100 * chance for chance in chances], abs=1e-4)
