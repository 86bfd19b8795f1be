"""What holds for every kind of page."""

import io
import re
from pathlib import Path

import pdfplumber
from playwright.sync_api import expect

from machine import ROOT
from page_kinds import every_page, kinds

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
SHOW, SMALL_SCREEN = (Path(__file__).with_name(name).read_text("utf-8") for name in ("show.js", "small_screen.js"))
TEXT_SIZES = ("100%", "130%", "200%")
# The match's page is loaded too, so that a cell can be touched.
LOADED = re.compile(r"<script(?![^>]*site\.js)|<img|<title>Match to 3 ")
# Of a set's positions, one stays only if it has markup that none before it has.
FEWER_BOARDS = """() => {
  const seen = new Set();
  for (const section of document.querySelectorAll(".problems > section")) {
    const before = seen.size;
    for (const each of section.querySelectorAll("*")) {
      seen.add([each.tagName, ...["class", "fill", "style"].map((name) => each.getAttribute(name))].join());
    }
    if (seen.size === before) section.remove();
  }
}"""


def shown(page, site, paths):
    """Each page in turn, in a small edition. One with no script of its own is put into the last, which is quicker."""
    htmls = {path: (site / path.partition("?")[0]).read_text("utf-8") for path in paths}
    # The 404 page has no frame to lend, so it goes first.
    loaded = sorted((path for path in paths if LOADED.search(htmls[path])), key=lambda path: path != "404.html")
    for path in loaded:
        page.goto(path)
        page.evaluate(SHOW)
        yield path
    for path in sorted(set(paths) - set(loaded)):
        page.evaluate(SHOW, htmls[path])
        yield path


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(content=AXE)
    run = """(more) => axe.run({ resultTypes: ["violations"], preload: false, ...more }).then(({ violations }) =>
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary} ${nodes[0].html}`))"""
    page.emulate_media(color_scheme="light")
    found = page.evaluate(run, {})
    # The dark theme changes only the colours.
    page.emulate_media(color_scheme="dark")
    return found + page.evaluate(run, {"runOnly": ["color-contrast", "link-in-text-block"]})


def test_axe_finds_nothing_in_either_theme(disk, built_site):
    faults = []
    for path in shown(disk, built_site, kinds(built_site)):
        disk.evaluate(FEWER_BOARDS)
        faults += [f"{path}: {found}" for found in violations(disk)]
    assert not faults, "\n".join(faults)


def test_a_clubs_yellow_accent_is_still_readable(open_site, club_site):
    page = open_site(f"{club_site.as_uri()}/")
    assert [violations(page) for _ in shown(page, club_site, ["index.html"])] == [[]]


def test_nothing_is_clipped_or_tiny_on_a_small_phone_with_any_size_of_text(open_site, built_site):
    page = open_site(f"{built_site.as_uri()}/", viewport={"width": 320, "height": 640})
    sizes = dict.fromkeys(every_page(built_site), TEXT_SIZES[:1]) | dict.fromkeys(kinds(built_site), TEXT_SIZES)
    pages = shown(page, built_site, sizes)
    faults = [f"{path}: {found}" for path in pages for found in page.evaluate(SMALL_SCREEN, [*sizes[path]])]
    assert not faults, "\n".join(faults)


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
