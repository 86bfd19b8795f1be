"""A control changes only what was touched, and a page answers only the question that was asked."""

from playwright.sync_api import expect

SETTLE = "tools/settle/index.html"


def query(page):
    return page.evaluate("location.search.slice(1)")


def pays(page, sentence):
    expect(page.locator(".headline")).to_contain_text(sentence)


def test_the_address_holds_what_was_chosen_and_no_more(disk):
    disk.goto("tools/split/index.html")
    disk.get_by_role("button", name="You have: one more").tap()
    assert query(disk) == "you=1"
    for table in ("janowski", "kazaross-xg2"):
        disk.get_by_label("Table", exact=True).select_option(table)
    disk.reload()
    disk.get_by_label("First prize").fill("€200")
    assert query(disk) == "table=kazaross-xg2&you=1&first=%E2%82%AC200"
    pays(disk, "You take €")


def test_a_mangled_link_has_no_verdict_until_it_is_mended(disk):
    for mangled in ("kind=race", "owner=nobody", "rolls=77", "stake=five", "cube=128"):
        disk.goto(f"{SETTLE}?wins=27&{mangled}")
        expect(disk.locator("[data-slot=answer]")).to_contain_text("No answer until")
        expect(disk.locator(".headline, .working")).to_have_count(0)
    disk.get_by_label("Stake").fill("€5")
    disk.reload()
    expect(disk.locator("[data-slot=answer]")).to_contain_text("The cube is on: The link asked for “128”")
    expect(disk.locator("#cube")).to_have_value("")
    disk.locator("#cube").select_option("1")
    pays(disk, "Your opponent pays you €5.00.")


def test_a_kind_lends_its_owner_and_a_raised_cube_asks_for_one(disk):
    disk.goto(f"{SETTLE}?wins=25")
    disk.get_by_label("Defender").check()
    expect(disk.get_by_label("Opponent’s")).to_be_checked()
    assert query(disk) == "kind=defender&wins=25"
    disk.get_by_label("Bear-off").check()
    pays(disk, "0.78")
    disk.locator("#cube").select_option("2")
    disk.reload()
    pays(disk, "Who owns the cube on 2?")
    disk.locator("#cube").select_option("1")
    pays(disk, "0.78")
    disk.locator("#cube").select_option("4")
    disk.get_by_label("Centred").check()
    disk.locator("#cube").select_option("2")
    pays(disk, "1.56")
    # The first release left a centred cube out of its addresses.
    disk.goto(f"{SETTLE}?wins=25&cube=2")
    pays(disk, "1.56")


def test_a_tables_link_to_the_calculator_keeps_its_kind(disk):
    disk.goto("settlements/backgame/index.html")
    disk.get_by_role("link", name="calculator").tap()
    disk.locator("#wins").fill("11")
    disk.locator("#cube").select_option("4")
    pays(disk, "You pay your opponent 4.33 points.")
    disk.get_by_label("Bear-off").check()
    pays(disk, "Who owns the cube on 4?")


def test_what_fails_to_load_can_be_tried_again(open_site, host, errors):
    page = open_site(host.url)
    for lost, role in (("**/figures/**", "button"), ("**/settle.js", "link")):
        page.route(lost, lambda route: route.abort())
        page.goto(f"{SETTLE}?wins=27")
        again = page.get_by_role(role, name="try again")
        expect(again).to_be_visible()
        page.unroute(lost)
        again.tap()
        pays(page, "Your opponent pays you 1 point.")
    assert errors == ["Failed to load resource: net::ERR_FAILED"] * 2
    errors.clear()
