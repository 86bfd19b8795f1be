import re
from xml.etree import ElementTree

import pytest

from cubecards.errors import CubecardsError
from cubecards.maths.met.parametric import post_crawford, pre_crawford
from machine import gnubg, gnubg_file


def table(recipe, length, pre, post):
    rows = [post_crawford(recipe, post, length, side) for side in (0, 1)]
    return pre_crawford(recipe, pre, length, *rows), rows[0]


def test_zadehs_check_values():
    grid, post = table("zadeh", 5, {}, {})
    expected = [0.6875, 0.603017, 0.650828, 0.302875]
    assert [grid[0][1], grid[1][2], grid[2][4], post[3]] == pytest.approx(expected, abs=5e-7)


def test_zadeh_agrees_with_gnubg(tmp_path):
    # With the length left at -1, GNU Backgammon does not use the recipe.
    (tmp_path / "z.xml").write_text(gnubg_file("met/zadeh.xml").read_text().replace(">-1<", ">64<"))
    shown = gnubg(f'set matchequitytable "{tmp_path}/z.xml"', "show matchequitytable 25")
    rows = re.findall(r"-away +(\d+\.\d.*)", shown)[:25]
    for row, chances in zip(rows, table("zadeh", 25, {}, {})[0], strict=True):
        assert [float(figure) / 100 for figure in row.split()] == pytest.approx(chances, abs=2e-6)


def test_mec_gives_the_published_mec26():
    rate = {"gammon-rate": 0.26}
    grid, _ = table("mec", 25, rate, {**rate, "free-drop-2-away": 0, "free-drop-4-away": 0})
    rows = ElementTree.parse(gnubg_file("met/mec26.xml")).findall("pre-crawford-table/row")
    for row, chances in zip(rows, grid, strict=True):
        for cell, chance in zip(row, chances, strict=True):
            places = len(cell.text.strip().partition(".")[2])
            assert chance == pytest.approx(float(cell.text), abs=0.51 * 10 ** -max(places, 3))


def test_the_free_drop_costs_the_trailer():
    assert post_crawford("mec", {"gammon-rate": 0.26}, 4) == pytest.approx([0.5, 0.485, 0.315, 0.311])


def test_the_win_rate_is_the_row_players():
    strong, weak = (table("mec", 9, {"win-rate": rate}, {"win-rate": rate})[0] for rate in (0.55, 0.45))
    # At 2-away 1-away: win a gammon, or win twice.
    assert strong[1][0] == pytest.approx(0.55 * (0.15 + 0.85 * 0.55))
    for a in range(9):
        assert strong[a][a] > 0.549
        assert strong[a] == pytest.approx([1 - row[a] for row in weak])


@pytest.mark.parametrize("given", [{"gammon-rate": 26}, {"free-drop-2-away": 0.9}, {"gammons": 0.2}])
def test_parameters_that_give_no_table(given):
    with pytest.raises(CubecardsError):
        post_crawford("mec", given, 5)
