"""What holds for every kind of page."""

import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from machine import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
KINDS = (
    "index.html?you=6&opponent=2&table=nothing",
    "404.html",
    *(
        f"{folder}/index.html"
        for folder in (
            *("match/3", "cube/2", "tables", "tables/woolsey", "tables/neil", "compare", "sources", "cards"),
            *("settlements", "settlements/bearoff", "scenarios/fracture-point", "bearoffs/endings", "bearoffs/shots"),
            *("learn", "learn/settlements", "learn/using-the-score", "learn/glossary", "worksheet", "drills"),
        )
    ),
    "tools/settle/index.html?wins=3&rolls=11-21&kind=defender",
    "tools/split/index.html",
    "tools/bearoff/index.html?mine=5,2&theirs=6",
    f"tools/fracture/index.html?rolls={'abc' * 7}&a-wins=9&b-wins=9&c-wins=9",
)


def violations(page):
    expect(page.locator("[aria-busy]")).to_have_count(0)
    page.evaluate("""() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      document.querySelector("[data-says] tbody td")?.click();
      document.querySelector("#skip")?.click();
    }""")
    page.add_script_tag(content=AXE.read_text("utf-8"))
    run = "(more) => axe.run({ resultTypes: ['violations'], preload: false, ...more }).then((all) => all.violations)"
    found = page.evaluate(run, {})
    # The dark theme changes only the colours.
    page.emulate_media(color_scheme="dark")
    found += page.evaluate(run, {"runOnly": ["color-contrast", "link-in-text-block"]})
    return [
        (violation["id"], violation["nodes"][0]["failureSummary"], violation["nodes"][0]["html"]) for violation in found
    ]


@pytest.mark.parametrize("path", KINDS)
def test_axe_finds_nothing_in_either_theme(open_site, host, path):
    page = open_site(host.url)
    page.goto(path)
    assert violations(page) == []


def test_a_clubs_yellow_accent_is_still_readable(open_site, club_site):
    page = open_site(f"{club_site.as_uri()}/")
    page.goto("index.html")
    assert violations(page) == []


def test_no_page_scrolls_sideways_on_a_phone(disk, built_site):
    pages = [path.relative_to(built_site).as_posix() for path in built_site.rglob("*.html")]
    # The other matches and their workings are of the same make, and slow to lay out.
    like_these = {f"{kind}/{n}/index.html" for kind in ("match", "cube") for n in range(2, 25) if n != 7}
    for path in sorted({*pages, *KINDS} - like_these):
        disk.goto(path)
        disk.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
        assert disk.evaluate("document.documentElement.scrollWidth") <= 360, path


@pytest.mark.parametrize("kind", ["bearoff", "backgame", "defender", "gammons"])
def test_no_label_runs_off_its_chart(disk, kind):
    disk.goto(f"settlements/{kind}/index.html")
    spans = disk.locator(".chart text").evaluate_all("""(labels) => labels.map((label) => {
      const { x, width } = label.getBBox();
      return [x, label.ownerSVGElement.viewBox.baseVal.width - x - width];
    })""")
    assert min(map(min, spans)) > -1


def test_the_front_page_loads_in_under_200_kb(open_site, host):
    page = open_site(host.url)
    page.goto("index.html", wait_until="networkidle")
    loaded = dict(page.evaluate("performance.getEntries().map((entry) => [entry.name, entry.decodedBodySize ?? 0])"))
    assert any(".woff2" in name for name in loaded) and any("kazaross-xg2.js" in name for name in loaded)
    assert sum(loaded.values()) < 200_000


def test_tables_and_lessons_are_there_without_scripts(open_site, host):
    page = open_site(host.url, java_script_enabled=False)
    page.goto("index.html")
    expect(page.locator("form")).to_be_hidden()
    page.get_by_role("link", name="Match to 7", exact=True).click()
    expect(page.locator("#equity").get_by_role("cell", name="40.1", exact=True)).to_be_visible()
    page.goto("learn/equity/index.html")
    expect(page.locator("main")).to_contain_text("1.78")


def test_the_widest_table_prints_whole(open_site, host):
    page = open_site(host.url, color_scheme="dark")
    page.goto("tables/kazaross-xg2/index.html")
    last_row = page.locator(".grid").first.locator("tbody tr").last.locator("td").all_inner_texts()
    with pdfplumber.open(io.BytesIO(page.pdf(format="A4"))) as printed:
        assert len(last_row) == 26
        assert any("".join(last_row) in sheet.extract_text().replace(" ", "") for sheet in printed.pages)
        assert all(char["x1"] < sheet.width for sheet in printed.pages for char in sheet.chars)
