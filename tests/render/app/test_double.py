"""The cube calculator, as a player uses it on a phone."""

import re

from playwright.sync_api import expect


def test_from_the_front_page_to_a_verdict_in_under_ten_taps_and_entries(page):
    page.goto("index.html")
    page.get_by_label("You have", exact=True).fill("4")
    page.get_by_role("link", name="Decide a double at this score").tap()
    for label, games in (("Win", "74,7"), ("Win a gammon", "25.23%"), ("Lose a gammon", "2.59")):
        page.get_by_label(label, exact=True).fill(games)
    expect(page.locator(".headline")).to_have_text("Double, take")
    page.goto(page.url)
    page.get_by_text("The working").tap()
    expect(page.get_by_role("row", name="Double, take").first).to_contain_text("+0.898")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_picture_the_sliders_and_estimates_at_odds(disk):
    disk.goto("tools/double/index.html")
    expect(disk.locator(".headline")).to_have_count(0)
    expect(disk.locator(".lead-in")).to_have_text("Double from 69; your opponent passes above 78.")
    disk.get_by_label("Win, by sliding").fill("75")
    expect(disk.get_by_label("Win", exact=True)).to_have_value("75")
    # With no gammons, Janowski's take point is 0.5 / (2 + 0.68 / 2), or 21.4%.
    expect(disk.locator(".window li")).to_have_text(
        [re.compile("^No double 0–"), re.compile("^Double, take .*–78.6%"), "Double, pass 78.7–100%"]
    )
    marker, take, passed = (
        disk.locator(f".bar {part}").bounding_box() for part in ("b", ".double_take", ".double_pass")
    )
    assert take["x"] < marker["x"] + marker["width"] / 2 < passed["x"]
    disk.get_by_label("Doubled").check()
    disk.get_by_label("Win", exact=True).fill("21")
    expect(disk.locator(".headline")).to_have_text("Pass")
    expect(disk.locator("[data-slot=answer]")).to_contain_text("This is an estimate")
    disk.get_by_label("Win", exact=True).fill("0,745")
    expect(disk.locator("#wins-fault")).to_contain_text("Write 74.5, or 0.745% if")
    disk.get_by_label("Win", exact=True).fill("0.745%")
    expect(disk.locator(".headline")).to_have_text("Pass")
    disk.get_by_label("Win", exact=True).fill("21")
    disk.get_by_label("Win a gammon", exact=True).fill("30")
    expect(disk.locator("#gammon_wins-fault")).to_contain_text("Gammon wins (30%) cannot be more than wins (21%)")
    expect(disk.locator(".headline")).to_have_count(0)
