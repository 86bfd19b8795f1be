import shutil

import pytest
from playwright.sync_api import expect

from browsing import hosted
from cubecards.build import build
from cubecards.project.project import Project
from editions import edit

FINDER = "index.html?you=2&table=pét"
READY = "Ready for offline use."
TABLE = "tables/pét/index.html"


@pytest.fixture(scope="module")
def rebuilt(club_site, tmp_path_factory):
    """The club's site after its formula has gone from 5 to 6 for each point of lead."""
    root = shutil.copytree(club_site.parent, tmp_path_factory.mktemp("rebuilt"), dirs_exist_ok=True)
    edit(root / "content/formulas/pét.toml", "5 * lead", "6 * lead")
    build(Project(root), root / "output")
    return root / "output"


@pytest.fixture
def server(club_site):
    with hosted(club_site) as server:
        yield server


@pytest.fixture
def visited(open_site, server):
    page = open_site(server.url, service_workers="allow")
    page.goto("")
    expect(page.locator("footer .offline")).to_have_text(READY)
    return page


def shows(page, chance):
    """A page of Python's figures, and the script's look-up, both give the leader by 2 this chance."""
    page.goto(FINDER)
    expect(page.locator(".equity td").first).to_have_text(f"{chance}%")
    page.goto(TABLE)
    expect(page.locator(".grid").first.locator("tbody tr").nth(2).locator("td").nth(4)).to_have_text(chance)


def test_after_one_visit_everything_works_offline(visited, server, errors):
    tools = visited.context.new_cdp_session(visited)
    assert tools.send("Page.getAppManifest")["manifest"]["name"] == "Ann's <b>club</b>"
    objections = {error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert objections <= {"in-incognito"}, "it can be added to the home screen"
    sheets = {path for path in server.asked if path.endswith(("-a4.pdf", "-letter.pdf"))}
    assert "cards/pocket-a4.pdf" in sheets and all(path.startswith("cards/pocket-") for path in sheets)
    server.down = True
    shows(visited, "60.0")
    visited.goto("tools/bearoff/?mine=6&theirs=6")
    expect(visited.locator(".headline")).to_have_text("Your opponent pays you 1 point.")
    visited.goto("tools/double/?play=match&length=3&wins=72")
    expect(visited.locator(".headline")).to_have_text("Double, take")
    visited.goto("match/3")
    expect(visited.locator("h1")).to_have_text("Match to 3")
    assert visited.evaluate("fetch('../../cards/match-3.pdf').then(answer => answer.text())").startswith("%PDF")
    assert visited.evaluate("fetch('../../cards/pocket-a4.pdf').then(answer => answer.text())").startswith("%PDF")
    visited.goto(TABLE)
    with visited.expect_download() as saved:
        visited.get_by_role("link", name="CSV").click()
    assert saved.value.suggested_filename == "pét.csv"
    assert saved.value.path().read_bytes() == (server.folder / "data/pét.csv").read_bytes()
    assert errors == []
    visited.goto("cards/match-3-a4.pdf")
    expect(visited.locator("h1")).to_have_text("This needs a connection")
    assert visited.goto("no/such/page").status == 404
    expect(visited.locator("h1")).to_have_text("Page not found")
    visited.get_by_role("link").click()
    expect(visited.locator("form.finder")).to_be_visible()
    errors[:] = [error for error in errors if "Failed to load resource" not in error]


def test_a_first_visit_that_loses_the_network_is_saved_when_it_returns(open_site, server, errors):
    page = open_site(server.url, service_workers="allow")
    server.drops_after = 30
    page.goto("")
    expect(page.locator("footer .offline")).to_contain_text("Not yet saved")
    server.down = False
    expect(page.get_by_role("status").filter(has_text=READY)).to_be_in_viewport()
    server.down = True
    shows(page, "60.0")
    errors[:] = [error for error in errors if "Failed to load resource" not in error and "fetch" not in error]


def test_the_404_page_finds_the_way_home_from_any_depth(open_site, server, errors):
    page = open_site(server.url)
    for lost in ("nothing", "match/99/", "learn/a/b/c.html?x=1"):
        assert page.goto(lost).status == 404
        expect(page.get_by_role("link", name="Ann's <b>club</b>")).to_have_attribute("href", f"{server.url}index.html")
    errors[:] = [error for error in errors if "status of 404" not in error]


def test_a_rebuild_reaches_the_visitor_and_only_what_changed_is_fetched(visited, server, rebuilt):
    shows(visited, "60.0")
    server.folder, server.asked = rebuilt, []
    visited.goto(FINDER)
    expect(visited.locator(".equity td").first).to_have_text("62.0%")
    assert "index.html" in server.asked and "match/3/index.html" not in server.asked
    server.down = True
    shows(visited, "62.0")
    assert len(visited.evaluate("caches.keys()")) == 1


def test_a_half_published_build_is_not_taken(visited, server, club_site, rebuilt, tmp_path, errors):
    half = shutil.copytree(rebuilt, tmp_path / "half")
    shutil.copy(club_site / TABLE, half / TABLE)
    server.folder = half
    state = visited.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((done) => installing.addEventListener("statechange", () => done(installing.state)));
    }""")
    assert state == "redundant"
    shows(visited, "60.0")
    server.folder = rebuilt
    visited.goto(FINDER)
    visited.evaluate("navigator.serviceWorker.ready.then((registration) => { registration.update() })")
    expect(visited.locator(".equity td").first).to_have_text("62.0%")
    errors[:] = [error for error in errors if "integrity" not in error.lower()]


def test_without_a_worker_an_old_page_refuses_new_figures(open_site, server, rebuilt):
    page = open_site(server.url)
    page.goto("index.html?you=2")
    server.folder = rebuilt
    page.locator("#table").select_option("pét")
    expect(page.locator("[data-slot=answer]")).to_contain_text("The site has been rebuilt")
    page.reload()
    expect(page.locator(".equity td").first).to_have_text("62.0%")
