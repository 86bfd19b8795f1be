"""The windows on a match page, and the ways to and from the working."""

from bundled import write
from cubecards.project.project import Project
from cubecards.render.app.calculator import score_fields
from pages import Page
from table_files import CSV


def read(site, path):
    return Page((site / path / "index.html").read_text(encoding="utf-8"))


def test_a_match_page_has_the_windows_for_the_double_and_the_redouble(built_site):
    grids = read(built_site, "match/7").grids
    # Rows and columns run from 7-away, after the headings. The cash points are 100 less published take points.
    assert grids["window-2"][4][4].endswith("–78") and grids["window-2"][6][6] == "50–68"
    assert grids["window-4"][4][4].endswith("–67") and grids["window-4"][4][6] == "0–50"
    assert grids["weights-2"][4][6] == "1.0/0.0"


def test_no_take_point_is_given_for_a_redouble_after_the_crawford_game(built_site):
    page = read(built_site, "match/25")
    for kind in ("practical", "live", "dead"):
        heading, *cells = page.grids[f"take-{kind}-4"][-1]
        assert "post-Crawford" in heading and not any(letter.isdigit() for letter in "".join(cells))
    assert "No such redouble can happen" in page.text


def test_the_finder_offers_the_reference_and_the_clubs_own_tables(folder):
    write(folder, "cubecards.toml", 'table = "woolsey"')
    write(folder, "content/tables/ours.csv", CSV)
    fields = score_fields(Project(folder))
    assert {table.name for table in fields["table_groups"]["Tables"]} == {"woolsey", "ours"}
    assert {"kazaross-xg2", "ortega"} <= {table.name for table in fields["other_tables"]}


def test_the_working_leads_back_to_the_match_and_to_other_scores(built_site):
    page = read(built_site, "cube/4")
    assert {"../../match/4/index.html", "../../match/7/index.html", "../../cube/5/index.html"} <= set(page.links)
    assert "../../match/3/index.html" not in page.links
    assert "Double at once: a loss ends the match anyway. You need an even number" in page.text
