"""The tables of estimates, against GNU Backgammon, and the way to them from Kleinman's back game."""

import re

import pytest


def rows(site, page):
    """The first table's figures, by the row's heading and then the column's."""
    table = (site / f"settlements/{page}/index.html").read_text("utf-8").partition("</table>")[0]
    cells = [re.findall(r"<t[hd]\b[^>]*>([^<]*)", row) for row in table.replace("−", "-").split("<tr")[1:]]
    return {row[0]: dict(zip(cells[0][1:], row[1:], strict=True)) for row in cells[1:]}


def test_the_last_shot_page_leads_with_my_own_cube(built_site):
    table = rows(built_site, "lastshot")
    assert [float(table[off]["13"]) for off in ("0", "7", "12")] == pytest.approx([-0.19, -0.53, -1.43], abs=0.1)


def test_the_race_page_counts_the_roll_as_four_pips(built_site):
    assert rows(built_site, "race")["-4"]["100"] == "50"


@pytest.mark.parametrize("page", ["settlements", "settlements/backgame", "settlements/defender", "bearoffs/shots"])
def test_kleinmans_back_game_says_what_it_assumes_and_leads_to_the_last_shot(built_site, page):
    text = (built_site / f"{page}/index.html").read_text("utf-8")
    assert "a hit always cashes" in text and 'lastshot/index.html">the last shot</a>' in text
