"""The front page, the prize split, and touching a cell. The figures are Kazaross-XG2's published ones."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def disk(kept):
    """No test here needs empty storage, so they share one open page."""
    page = kept["disk"]
    size = page.viewport_size
    yield page
    page.set_viewport_size(size)


def tap(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name).tap()


@pytest.mark.parametrize("place", ["disk", "hosted"])
def test_a_thumb_sets_the_score_and_the_address_keeps_it(kept, place):
    page = kept[place]
    page.goto("index.html")
    tap(page, "You have: one more", 4)
    tap(page, "Opponent has: one more", 5)
    expect(page.locator(".equity td")).to_have_text(["40.1%", "59.9%"])
    page.get_by_label("Table", exact=True).select_option("janowski")
    expect(page.locator(".equity td")).to_have_text(["40.6%", "59.4%"])
    address = page.url
    page.goto(address)
    expect(page.locator(".equity td")).to_have_text(["40.6%", "59.4%"])
    expect(page.locator("#you-needs")).to_have_text("3-away")


def test_the_three_figures_are_the_readers_own_and_show_with_the_question(disk):
    disk.set_viewport_size({"width": 360, "height": 640})
    disk.goto("index.html?length=7&you=5&opponent=3")
    figures = disk.locator(".three-figures dd")
    expect(figures).to_have_count(5)
    expect(figures.first).to_have_text("66.9%")
    # The trailer's window is 68 to 80, with a gammon won at 1.0.
    expect(figures.nth(3)).to_have_text("20%")
    expect(figures.nth(4)).to_have_text("Estimate: wins − 1.0 × gammons lost")
    for address, count in (("you=5&opponent=3", 3), ("you=6&opponent=3&phase=post", 2), ("you=6&opponent=3", 1)):
        disk.goto(f"index.html?length=7&{address}")
        expect(disk.locator(".three-figures dt")).to_have_count(count)
        for part in (".finder .fields", ".three-figures"):
            expect(disk.locator(part)).to_be_in_viewport(ratio=1)
    expect(disk.locator(".summary")).to_be_hidden()


def test_take_points_are_labelled_and_the_working_is_a_tap_away(disk):
    disk.goto("index.html?length=7&you=3&opponent=3")
    disk.get_by_text("More figures, and the working").tap()
    expect(disk.get_by_role("row", name="Take point double to 2")).to_contain_text("22.3% live 19.3, dead 28.8")
    disk.get_by_text("Your working", exact=True).tap()
    expect(disk.get_by_role("row", name="Dead take point").first).to_contain_text("28.81%")
    expect(disk.get_by_role("row", name="Dead take point").nth(1)).to_contain_text("33.13%")


def test_a_cube_that_is_dead_for_the_opponent_is_not_called_dead_for_you(disk):
    disk.goto("index.html?length=7&you=3&opponent=5")
    expect(disk.locator("[data-slot=figures] .legend li")).to_have_text([re.compile("dead for the doubler")])


def test_crawford_is_asked_only_when_somebody_is_one_away(disk):
    disk.goto("index.html?length=5&you=3&opponent=2")
    expect(disk.locator("#phase")).to_be_hidden()
    tap(disk, "You have: one more")
    expect(disk.locator(".equity td")).to_have_text(["75.1%", "24.9%"])
    expect(disk.get_by_text("There is no cube in the Crawford game.").first).to_be_visible()
    disk.get_by_label("Post-Crawford").check()
    expect(disk.locator(".equity td")).to_have_text(["67.7%", "32.3%"])


def test_a_step_and_its_reverse_lead_back_to_the_same_score(disk):
    disk.goto("index.html?length=7&you=6&opponent=5&phase=post")
    for field, keys in (("Opponent has", "Up Down"), ("You have", "Down Up"), ("Match to", "Down Up")):
        for key in keys.split():
            disk.get_by_label(field, exact=True).press(f"Arrow{key}")
        expect(disk.get_by_text("At 1-away 2-away, post-Crawford, by")).to_be_visible()
    expect(disk.locator("#phase-remark")).to_be_hidden()
    disk.get_by_label("Opponent has", exact=True).fill("0")
    expect(disk.locator("#phase-remark")).to_contain_text("cannot arise")


def test_the_finder_says_what_to_do_after_the_crawford_game_and_fits_a_small_phone(disk):
    disk.set_viewport_size({"width": 320, "height": 600})
    disk.goto("index.html?length=7&you=4&opponent=6&phase=post")
    expect(disk.locator("[data-slot=answer]")).to_contain_text(re.compile("Double at once.*no free drop"))
    expect(disk.locator("[data-slot=answer]")).not_to_contain_text("dead for the doubler")
    for length, you, opponent in ((7, 4, 6), (25, 10, 12)):
        disk.goto(f"index.html?length={length}&you={you}&opponent={opponent}")
        disk.get_by_text("More figures, and the working").tap()
        expect(disk.locator(".summary")).to_be_visible()
        assert disk.evaluate("document.documentElement.scrollWidth") == 320


def test_the_address_names_a_table_only_if_it_was_chosen_and_older_tables_open_by_link(disk):
    disk.goto("index.html")
    tap(disk, "You have: one more")
    assert "table" not in disk.url
    expect(disk.locator("#table option")).to_have_count(7)
    for name in ("neil", "kazaross-xg2"):
        disk.get_by_label("Table", exact=True).select_option(name)
    assert "table=kazaross-xg2" in disk.url
    disk.goto("index.html?you=4&opponent=5&table=Woolsey")
    expect(disk.locator(".equity td")).to_have_text(["40.0%", "60.0%"])


@pytest.mark.parametrize(
    ("address", "field", "message"),
    [
        ("index.html?length=26", "length", "from 1 to 25"),
        ("index.html?you=7", "you", "would be over"),
        ("index.html?opponent=<img src=x onerror=alert(1)>", "opponent", "“<img src=x"),
        ("index.html?you=-1&length=", "length", "Give a whole number"),
        ("index.html?table=../../sw", "table", "The link asked for “../../sw”"),
        ("index.html?phase=%E0%A4%A&__proto__=1&elements=2", "phase", "The link asked for"),
        ("tools/settle/index.html?wins=37", "wins", "from 0 to 36"),
        ("tools/settle/index.html?cube=3", "cube", "“3”"),
        ("tools/settle/index.html?stake=1,000", "stake", "two different numbers"),
        ("tools/settle/index.html?stake=1e9", "stake", "not a number"),
        ("tools/settle/index.html?stake=0", "stake", "above 0"),
        ("tools/split/index.html?first=10&second=20", "second", "cannot be larger"),
        ("tools/split/index.html?first=£10&second=$5", "second", "different currencies"),
        ("tools/split/index.html?first=100.0051", "first", "two decimals"),
        ("tools/bearoff/index.html?mine=25&theirs=1", "mine", "from 1 to 24"),
        ("tools/bearoff/index.html?mine=1&theirs=1(16)", "theirs", "16 checkers"),
        ("tools/fracture/index.html?rolls=abc", "rolls", "Sort them again"),
        (f"tools/fracture/index.html?rolls={'a' * 21}&a-wins=37", "a-wins", "36 rolls"),
        (f"tools/fracture/index.html?rolls={'a' * 21}&a-wins=3&a-gammon_wins=4", "a-gammon_wins", "3 wins"),
        ("drills/index.html?drill=nothing", "drill", "“nothing”"),
    ],
)
def test_a_mangled_address_gets_a_message_beside_its_field(disk, address, field, message):
    disk.goto(address)
    expect(disk.locator(f"#{field}-fault")).to_contain_text(message)
    expect(disk.locator(f"#{field}-fault")).to_be_visible()
    expect(disk.locator("main")).not_to_contain_text(re.compile("NaN|undefined|null"))
    expect(disk.locator("main img")).to_have_count(0)


def test_a_wrong_entry_takes_the_old_answer_away(disk):
    disk.goto("index.html")
    expect(disk.locator(".three-figures")).to_be_visible()
    disk.get_by_label("You have", exact=True).fill("x")
    expect(disk.locator(".three-figures, .summary")).to_have_count(0)


def test_a_table_that_stops_short_says_so(disk):
    disk.goto("index.html?length=17&table=Woolsey")
    expect(disk.locator("[data-slot=answer]")).to_contain_text("stops at 15-away")


def test_a_clubs_formula_is_offered_and_its_title_stays_text(open_site, club_site):
    page = open_site(f"{club_site.as_uri()}/")
    page.goto("index.html?you=2")
    page.get_by_label("Table", exact=True).select_option(label="</script><img src=x>")
    expect(page.locator(".equity td")).to_have_text(["60.0%", "40.0%"])
    expect(page.get_by_text("by the </script><img src=x> formula")).to_be_visible()


def test_the_prize_split(disk):
    disk.goto("tools/split/index.html?length=5&you=4&opponent=2")
    disk.get_by_label("First prize").fill("1000")
    disk.get_by_label("Second prize").fill("500,00")
    expect(disk.locator(".headline")).to_have_text("You take 875.38 and your opponent 624.62.")


def test_a_touched_cell_lights_its_row_and_column_and_is_said(disk):
    disk.goto("match/7/index.html")
    disk.locator("#equity tbody tr").nth(4).locator("td").nth(5).tap()
    expect(disk.locator(".saying [role=status]")).to_have_text(
        "You 4 (3-away), your opponent 5 (2-away): you win the match 40.1% of the time."
    )
    # Eight cells and a heading each way, with one cell in both.
    expect(disk.locator(".lit")).to_have_count(17)
    disk.locator("h1").tap()
    expect(disk.locator(".lit")).to_have_count(0)


def test_the_keyboard_reaches_a_cell_and_its_working(disk):
    disk.goto("match/4/index.html")
    frame = disk.locator("#take-practical-2 .frame")
    frame.press("ArrowDown")
    expect(disk.get_by_role("status")).to_contain_text("your practical take point is 22.3%")
    for _ in range(3):
        frame.press("ArrowRight")
    expect(disk.get_by_role("status")).to_contain_text("no figure. There is no cube in the Crawford game.")
    frame.press("ArrowLeft")
    frame.press("Enter")
    expect(disk).to_have_url(re.compile("cube/4/index.html#against-2$"))


@pytest.mark.parametrize("address", ["match/7/index.html", "tables/kazaross-xg2/index.html"])
def test_headings_stay_in_view_when_the_page_scrolls_past_a_tables_top(disk, address):
    disk.goto(address)
    frame = disk.locator(".frame").first
    frame.evaluate("frame => scrollBy(0, frame.getBoundingClientRect().top + 150)")
    expect(frame.locator("thead th").nth(1)).to_be_in_viewport(ratio=0.9)


def test_headings_stay_in_view_when_a_big_table_scrolls(disk):
    disk.goto("tables/kazaross-xg2/index.html")
    frame = disk.locator(".frame").first
    frame.evaluate("frame => { frame.scrollIntoView(); frame.scrollTo(9999, 9999); }")
    assert frame.evaluate("frame => Math.min(frame.scrollLeft, frame.scrollTop)") > 100
    expect(frame.locator("thead th").last).to_be_in_viewport()
    expect(frame.locator("tbody th").last).to_be_in_viewport()


def test_back_to_the_match_leads_to_the_table_that_was_left(disk):
    disk.goto("match/3/index.html")
    disk.goto("match/5/index.html")
    disk.locator("#take-practical-2 a[href$='cube/3/index.html#against-4']").press("Enter")
    disk.locator("#against-4").get_by_text("Back to the match to 5").press("Enter")
    expect(disk).to_have_url(re.compile("match/5/index.html#take-practical-2$"))


def test_the_gallery_shows_the_sheets_of_the_match_that_is_chosen(disk):
    disk.goto("cards/index.html")
    sheet = disk.locator(".tonight").get_by_role("link", name="Cards on A4")
    expect(sheet).to_have_attribute("href", "../cards/match-7-a4.pdf")
    disk.get_by_label("Match to 11").tap()
    expect(sheet).to_have_attribute("href", "../cards/match-11-a4.pdf")
