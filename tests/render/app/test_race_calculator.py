"""The race calculator, on GNU Backgammon's figures and Jacoby's paradox."""

from playwright.sync_api import expect

from browsing import answers

RACE = "tools/bearoff/index.html"


def point(page, side, number):
    return page.locator(f'.points [data-side="{side}"][value="{number}"]')


def test_checkers_are_tapped_onto_the_board_and_off_it(page):
    page.goto(RACE)
    for name in ("Your point 2", "Your point 5", "Your opponent’s point 6"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator(".stack i")).to_have_count(3)
    expect(page.locator(".working td")).to_have_text(["+0.0556", "+0.1111", "+1.0000"])
    expect(page.locator(".action")).to_have_text("Double, and your opponent should take.")
    page.get_by_label("Yours", exact=True).check()
    expect(page.locator(".action")).to_contain_text("No redouble")
    expect(page.locator(".working td").first).to_have_text("+0.2917")
    page.get_by_role("button", name="Clear your checkers").tap()
    expect(page.locator(".stack i")).to_have_count(1)


def test_a_checker_too_many_or_contact_has_no_verdict_until_it_is_mended(disk):
    disk.goto(f"{RACE}?mine=1(15)&theirs=1")
    point(disk, "mine", 2).tap()
    expect(disk.locator("[data-slot=answer]")).to_contain_text("That is 16 checkers")
    disk.get_by_label("Removes").check()
    point(disk, "mine", 1).tap()
    expect(disk.locator(".headline")).to_have_text("You pay your opponent 1 point.")
    disk.get_by_label("Adds a straggler").check()
    disk.locator("#mine").fill("2")
    point(disk, "mine", 1).tap()
    expect(disk.locator("#theirs")).to_have_value("24,1")
    expect(disk.locator(".headline")).to_have_count(0)
    disk.get_by_role("link", name="your own estimates").tap()
    expect(disk.get_by_label("Estimates")).to_be_checked()


def test_a_pasted_race_is_answered_and_can_be_changed(disk):
    disk.goto(f"{RACE}?mine=6&theirs=6")
    disk.get_by_label("Position ID").check()
    disk.get_by_label("XGID or").fill("XGID=---BCCDC--------a-bdccb---:0:0:1:00:0:0:0:0:10")
    expect(disk.locator(".chance")).to_contain_text("about 63.")
    expect(disk.locator("[data-slot=answer]")).to_contain_text("No double: leave the cube where it is.")
    expect(disk.locator("[data-slot=answer]")).to_contain_text("This is an estimate")
    disk.get_by_label("Checkers", exact=True).check()
    expect(disk.locator(".chance")).to_contain_text("81.25%")
    disk.get_by_label("Position ID").check()
    disk.get_by_role("button", name="Change these checkers").tap()
    point(disk, "mine", 7).tap()
    expect(disk.locator("#mine-fault")).to_contain_text("16 checkers")


def test_the_count_at_the_board_advises_no_double_past_the_limit(disk):
    owned_on_two = f"{RACE}?id=XGID=----BAA-A--------aaab-a---:1:1:1:00:0:0:0:0"
    working = disk.locator("[data-slot=working]")
    disk.goto(f"{owned_on_two}:2")
    expect(working).to_contain_text("By that formula, for money: double, pass.")
    disk.goto(f"{owned_on_two}:1")
    expect(working).to_contain_text("Adjusted pips")
    expect(working).not_to_contain_text("By that formula")


def test_an_id_is_found_however_it_was_copied_and_a_damaged_one_is_refused(disk):
    board, halves = "--A--A-------------a------", ("IAAAiAAAAAAAAA", "cAkAAAAAAAAE")
    sound = [
        f"XGID={board}:0:0:1:00:0:0:0:0:0",
        f"\ufeff“{board} : 0:0:1:00:0:0:0:0:10”. X:Player 1 +13-14-15-+",
        "{}:{}".format(*halves),
        "GNUbg ID: {1}:{0}".format(*halves),
        "GNU Backgammon  Position ID: {}   Match ID   : {}  +13-14-15-+".format(*halves),
    ]
    damaged = {
        f"XGID={board}:0:0:1:00": "no whole ID",
        halves[0]: "no whole ID",
        f"XGID={board.replace('--', '–')}:0:0:1:00:0:0:0:0:10": "long dashes",
        f"{sound[0]} XGID={board}:1:1:1:00:0:0:0:0:10": "more than one",
        f"XGID=-OA{board[3:]}:0:0:1:00:0:0:0:0:10": "The player on roll has 17 checkers. A side has at most 15.",
        f"XGID={board.replace('a', 'p')}:0:0:1:00:0:0:0:0:10": "The opponent has 16 checkers",
        f"//////////////:{halves[1]}": "damaged",
        f"XGID={board}:0:0:1:00:7:0:0:7:10": "is over",
        f"XGID={board}:1:1:1:00:6:0:1:7:10": "breaks the rules",
        f"XGID={board}:3:1:1:00:0:0:0:0:2": "past the limit of 4",
        f"XGID={board}:0:0:1:00:0:0:0:99:10": "stops at 25",
        f"XGID={board.replace('a', '-')}:0:0:1:00:0:0:0:0:10": "already over",
    }
    disk.goto(RACE)
    shown = [each["answer"]["text"] for each in answers(disk, [{"from": "id", "id": id} for id in [*sound, *damaged]])]
    assert [text[:35] for text in shown[: len(sound)]] == ["Your opponent pays you 0.11 points."] * len(sound)
    for text, cause in zip(shown[len(sound) :], damaged.values(), strict=True):
        assert cause in text and "pays" not in text


def test_a_doubler_may_pass_a_beaver(disk):
    disk.goto(f"{RACE}?id=XGID=------B-----------------a-:0:0:1:D:0:0:2:0:10")
    expect(disk.locator(".headline")).to_have_text("You pay your opponent 2 points.")
    expect(disk.locator(".action")).to_contain_text("Your opponent should beaver, and you should pass that.")


def test_a_long_sum_shows_an_estimate_meanwhile_and_gives_way_to_the_next_question(disk):
    disk.goto(f"{RACE}?mine=6(7)&theirs=6(7)")
    expect(disk.get_by_text("An estimate for now")).to_be_visible()
    expect(disk.locator(".chance")).to_contain_text("you win about")
    expect(disk.locator("form")).to_have_attribute("aria-busy", "true")
    disk.locator("#mine").fill("1")
    expect(disk.locator(".chance")).to_contain_text("100.00%")
    expect(disk.get_by_text("An estimate for now")).to_have_count(0)
