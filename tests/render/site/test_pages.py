import json
import re
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from posixpath import dirname, join, normpath
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest

from bundled import write
from cubecards.project.project import Project
from cubecards.render.colours import contrast, readable
from cubecards.render.site.hosting import hosting_jobs
from machine import gnubg_file
from pages import Page, rendered
from table_files import CSV


@pytest.fixture(scope="module")
def page(built_site):
    return cache(lambda path: Page((built_site / path).read_text("utf-8")))


def test_every_equity_on_every_match_page_is_gnu_backgammons(page):
    rows = [
        [100 * Decimal(cell.text) for cell in row]
        for row in ElementTree.parse(gnubg_file("met/Kazaross-XG2.xml")).iter("row")
    ]
    *square, trailer = rows

    def shown(percent):
        rounded = str(percent.quantize(Decimal("0.1"), ROUND_HALF_UP))
        return {"100.0": ">99.9", "0.0": "<0.1"}.get(rounded, rounded)

    for length in range(2, 26):
        _, *grid = page(f"match/{length}/index.html").grids["equity-kazaross-xg2"]
        needs = range(length - 1, -1, -1)
        expected = [[shown(square[a][b]) for b in needs] + [shown(trailer[a])] for a in needs]
        expected.append([shown(100 - trailer[b]) for b in needs] + ["50.0"])
        assert [row[1:] for row in grid] == expected


def test_a_match_page_is_laid_out_by_the_score_sheet(page):
    grids = page("match/7/index.html").grids
    assert grids["equity-janowski"][0][1:] == [
        *(f"{points} {7 - points}-away" for points in range(6)),
        "6 Crawford",
        "6 post-Crawford",
    ]
    assert [grids[f"equity-{name}"][1 + 4][1 + 5] for name in ("janowski", "underwood")] == ["40.6", "41.0"]
    at_four_away = [grids[name][1 + 3][1 + 3] for name in ("take-dead-2", "take-live-2", "take-practical-2")]
    assert at_four_away == ["28.8", "19.3", "22.3"]
    assert (grids["take-practical-4"][4][4], grids["gammon-price-2"][3][3]) == ("33.1▲", "0.66")


def test_cells_where_a_formula_has_run_out_are_marked_and_explained(page):
    match = page("match/15/index.html")
    cell = match.grids["equity-janowski"][1 + 13][1 + 1]
    assert cell[:-1] == "100.0" and f"{cell[-1]} Out of range. The rule reaches 100" in match.text


def test_a_mark_means_the_same_on_every_page(built_site):
    meanings = {
        "*": "Out of range",
        "†": "There is no cube in the Crawford game",
        "‡": "The cube is dead|No such redouble",
        "§": "At double match point",
        "¶": ".*(has no|stops at|says nothing|out of range|too coarse)",
    }
    html = "".join(path.read_text("utf-8") for path in built_site.rglob("*.html"))
    notes = set(re.findall("<li><b>([*†‡§¶])[a-z]?</b> ([^<]+)", html))
    assert {mark for mark, _ in notes} == set(meanings)
    assert [(mark, words) for mark, words in notes if not re.match(meanings[mark], words)] == []


def test_the_sources_name_the_default_table_and_fibs(folder):
    write(folder, "cubecards.toml", 'table = "woolsey"')
    text = rendered(folder, "sources/index.html").text
    assert "use Woolsey" in text and "The default is Kazaross-XG2" in text and "FIBS" in text


def test_a_cell_leads_to_the_working_for_its_score(page):
    assert "../../cube/4/index.html#against-2" in page("match/7/index.html").links
    working = page("cube/4/index.html").text.partition("4-away 2-away You win")[2].partition("4-away 3-away You win")[0]
    assert "Take with 18.56%" in working and "redouble is automatic" in working


def test_settlements_show_both_values_and_the_action(page):
    grids = page("settlements/bearoff/index.html").grids
    turned, held = (next(row for row in grids[f"bearoff-{way}"] if row[0][:2] == "25") for way in ("turned", "held"))
    assert (turned[5], held[5]) == ("+12.44", "+6.22") and "double, take" in " ".join(turned)
    assert all(len(grid) == 1 + 37 for grid in grids.values())


def test_a_scenario_is_worked_as_36_games(page):
    grids = page("scenarios/fracture-point/index.html").grids
    assert [(grids[way][-1][1], grids[way][-1][-1]) for way in ("held", "taken", "beavered")] == [
        *(("36", "20"), ("36", "12"), ("36", "24"))
    ]


def test_the_comparison(page):
    compare = page("compare/index.html")
    assert {row[0]: row[1] for row in compare.grids["formulas"]}["Underwood"] == "9.10"
    assert "Up to 15 points: Janowski is better. Janowski is out by 3.08 at worst" in compare.text
    assert page("tables/turner/index.html").grids["errors-turner"][1 + 12][1 + 25].startswith("+11.5")


def test_notices_go_with_the_figures(page, built_site):
    notice = "Copyright (C) 1992 Kit Woolsey"
    assert notice in page("tables/woolsey/index.html").text and notice in page("sources/index.html").text
    assert notice in json.loads((built_site / "data/woolsey.json").read_text("utf-8"))["notice"]


def test_no_link_or_anchor_is_broken_and_none_leaves_the_site(page, built_site):
    paths = [path.relative_to(built_site).as_posix() for path in built_site.rglob("*.html")]
    assert len(paths) > 80
    for path in paths:
        assert len(page(path).ids) == len(set(page(path).ids)), path
        for link in set(page(path).links) - {"data:,"}:
            address = urlsplit(link)
            assert not (address.scheme or address.path.startswith("/")), (path, link)
            target = normpath(join(dirname(path), unquote(address.path))) if address.path else path
            assert (built_site / target).is_file(), (path, link)
            assert not address.fragment or address.fragment in page(target).ids, (path, link)


def test_every_page_has_a_title_of_its_own_and_a_description(built_site):
    heads = [path.read_text("utf-8")[:1000] for path in built_site.rglob("*.html")]
    assert len({re.search("<title>(.+)</title>", head)[1] for head in heads}) == len(heads)
    assert all(re.search('name="description" content="[^"]{10}', head) for head in heads)


def test_a_short_reference_table_says_where_it_stops(folder):
    write(folder, "content/tables/club.csv", CSV)
    write(folder, "cubecards.toml", 'table = "club"')
    match = rendered(folder, "match/5/index.html")
    assert match.grids["equity-club"][2][2:4] == ["50.0", "41.0"] and "stops at 4-away" in match.text


def test_a_new_formula_appears_everywhere_and_its_title_stays_text(folder):
    title = "<script>x</script> & *co*"
    write(folder, "content/formulas/pet.toml", f'title = "{title}"\nleader = "50 + lead"')
    for path in ("tables/index.html", "tables/pet/index.html", "compare/index.html", "sources/index.html"):
        assert title in rendered(folder, path).text


def test_the_sitemap_needs_a_base_url(folder):
    assert [job.name for job in hosting_jobs(Project(folder))] == ["404.html"]
    write(folder, "cubecards.toml", 'base_url = "https://example.org/a&b"')
    sitemap = hosting_jobs(Project(folder))[1].run({"index.html": b"", "learn/é/index.html": b"", "404.html": b""})
    assert [url[0].text for url in ElementTree.fromstring(sitemap["sitemap.xml"])] == [
        *("https://example.org/a&b/", "https://example.org/a&b/learn/%C3%A9/")
    ]


@pytest.mark.parametrize("accent", ["#ffff00", "#000000", "#ffffff", "#777777"])
@pytest.mark.parametrize("background", ["#ffffff", "#141716"])
def test_any_accent_is_made_readable(accent, background):
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)
    assert contrast(readable(accent, background), background) >= 4.5


def test_a_table_exported_from_a_formula_has_its_figures_and_no_rule(cubecards, folder):
    write(folder, "content/tables/mine.csv", cubecards("table", "janowski", "--format", "csv").stdout)
    write(folder, "cubecards.toml", 'formulas = ["mine"]')
    for path in ("tables/mine/index.html", "match/5/index.html"):
        text = rendered(folder, path).text
        # 2-away 3-away: 50 + 85 × 1 ÷ 9.
        assert "59.4" in text and "85 ×" not in text
    assert "../tables/mine/index.html#errors" in rendered(folder, "compare/index.html").links
