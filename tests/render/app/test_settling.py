"""The calculators, on Kleinman's published figures and Jacoby's paradox."""

import json
import re

from playwright.sync_api import expect


def roll(page, dice):
    return page.get_by_role("button", name=dice)


def test_the_calculator_warns_that_the_cube_is_to_be_turned_first(page):
    page.goto("tools/settle/index.html")
    expect(page.get_by_label("Estimates")).to_be_checked()
    page.get_by_label("Bear-off").tap()
    page.get_by_label("Winning rolls of 36", exact=True).fill("25")
    page.get_by_label("The cube is on").select_option("16")
    page.get_by_label("Yours").check()
    page.get_by_label("Stake").fill("5")
    expect(page.locator(".headline")).to_have_text("Your opponent pays you 62.22.")
    expect(page.locator(".notice-box")).to_contain_text("Turn the cube first")
    page.get_by_label("Opponent’s").check()
    expect(page.locator(".headline")).to_have_text("Your opponent pays you 31.11.")
    expect(page.locator(".notice-box")).to_have_count(0)


def test_tapped_rolls_are_counted_and_a_back_game_fixes_the_owner(disk):
    disk.goto("tools/settle/index.html?cube=2")
    disk.get_by_label("Back game").check()
    expect(disk.get_by_label("Yours")).to_be_checked()
    disk.get_by_text("Tap the rolls instead").tap()
    for dice in ("1-1", "2-1", "1-3", "4-1", "5-1", "6-1", "6-6", "6-6"):
        roll(disk, dice).tap()
    expect(disk.locator("#wins")).to_have_value("11")
    disk.reload()
    expect(disk.locator(".rolls [aria-pressed=true]")).to_have_count(11)
    # 2 × (11 − 2 × 25) ÷ 36
    expect(disk.locator(".headline")).to_have_text("You pay your opponent 2.17 points.")
    disk.get_by_role("button", name="one more").tap()
    expect(disk.locator("#taps")).to_contain_text("These taps make 11")
    expect(disk.locator(".headline")).to_have_text("You pay your opponent 2 points.")
    disk.get_by_role("button", name="one less").tap()
    expect(disk.locator("#taps")).to_be_empty()
    expect(disk.locator(".rolls [aria-pressed=true]")).to_have_count(11)


def test_a_worksheet_is_saved_as_a_scenario_that_the_command_accepts(disk, cubecards, folder):
    disk.goto("tools/fracture/index.html?cube=2&owner=me")
    a, b, c = (disk.locator(f"[data-letter={letter}]") for letter in "abc")
    for dice in ("1-1", "2-1", "3-1", "4-1", "5-1", "6-1"):
        roll(disk, dice).tap()
    a.get_by_label("Wins").first.fill("11")
    a.get_by_label("What happens").fill('A "hit" \\ <b>é')
    disk.get_by_role("radio", name="B", exact=True).check()
    for dice in ("4-2", "3-2", "6-6", "3-3", "2-2"):
        roll(disk, dice).tap()
    expect(disk.locator("[data-slot=answer]")).to_contain_text("18 rolls to go")
    b.get_by_label("Wins").first.fill("2")
    b.get_by_text("If you double").tap()
    b.get_by_label("Your opponent redoubles").check()
    disk.get_by_role("radio", name="C", exact=True).check()
    disk.get_by_role("button", name="Put the rest").tap()
    c.get_by_label("Wins").first.fill("10")
    c.get_by_text("If you double").tap()
    c.get_by_label("Wins").last.fill("8,0")
    disk.reload()
    disk.get_by_text("The working").tap()
    expect(disk.get_by_role("row", name="All 36")).to_have_text("All362012")
    expect(disk.locator(".action")).to_contain_text("No redouble")
    with disk.expect_download() as saved:
        disk.get_by_role("button", name="Save").tap()
    saved.value.save_as(folder / "saved.toml")
    answer = json.loads(cubecards("settle", "--scenario", "saved.toml", "--json").stdout)
    assert (answer["exact"], answer["double_take"], answer["beavered"]) == ("5/9", 1 / 3, 2 / 3)
    assert 'A "hit" \\ <b>é' in cubecards("settle", "--scenario", "saved.toml", "--working").stdout


def test_a_worked_position_opens_in_the_worksheet(disk):
    disk.goto("tools/fracture/index.html")
    disk.get_by_role("link", name="Hit, stay trapped or race").tap()
    expect(disk.locator(".headline")).to_have_text("Your opponent pays you 0.56 points.")
    expect(disk.locator(".working").last.locator("td")).to_have_text(
        ["5/9", "+0.56", "1/3", "+0.33", "2/3", "+0.67", "", "+2.00"]
    )
    disk.get_by_text("The working").tap()
    disk.set_viewport_size({"width": 320, "height": 640})
    assert disk.locator(".working td").evaluate_all(
        "(all) => all.every((td) => td.getBoundingClientRect().right < 310)"
    )
    disk.locator("#b-wins").fill("30")
    expect(disk.locator("[data-slot=answer]")).to_contain_text("Branch B, Wins: Give from 0 to the branch’s")
    disk.get_by_role("link", name="Branch B, Wins").tap()
    expect(disk.locator("#b-wins")).to_be_focused()
    disk.get_by_role("link", name="Clear the worksheet").tap()
    expect(disk.locator("[data-slot=answer]")).to_contain_text("36 rolls to go")


def test_a_scenario_above_the_clubs_cube_limit_is_shown_without_it(open_site, club_site):
    page = open_site(f"{club_site.as_uri()}/")
    page.goto("scenarios/25-winners/index.html")
    expect(page.get_by_role("row", name="Redouble, take")).to_contain_text("+12.44")
    expect(page.locator("main")).to_contain_text("The house limit of 4 is set aside")
    expect(page.get_by_role("link", name="fracture-point worksheet")).to_have_attribute("href", re.compile("html$"))
