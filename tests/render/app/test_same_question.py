"""Nothing that a thumb does on a small phone changes the question behind the reader's back."""

import re

import pytest
from playwright.sync_api import expect

from browsing import answers
from bundled import write
from cubecards.project.project import Project
from cubecards.render.app.references import reference_fields

DOUBLE, SETTLE, RACE, CHOUETTE = (f"tools/{name}/index.html" for name in ("double", "settle", "bearoff", "chouette"))
ALL_BUT_GAMMONED = "XGID=-BA---------o-------------:0:0:1:00:0:0:1:0:10"
CONTACT = "XGID=-aa-BBD-B---dC---b-e--b-B-:1:1:1:00:2:4:0:7:10"


@pytest.fixture(scope="module")
def phone(chromium, built_site):
    size = {"width": 360, "height": 640}
    context = chromium.new_context(base_url=f"{built_site.as_uri()}/", viewport=size, has_touch=True, is_mobile=True)
    errors = []
    context.on("weberror", lambda error: errors.append(str(error.error)))
    yield context.new_page()
    context.close()
    assert errors == []


def values(page, *names):
    return page.evaluate("(names) => names.map((name) => new FormData(document.forms[0]).get(name))", names)


def says(page, words):
    expect(page.locator(".headline")).to_have_text(words)


def drag(page, x, y, across, down):
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        point = {"x": x + across * step / 8, "y": y + down * step / 8}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_slider_slides_sideways_and_lets_a_scroll_pass(phone):
    phone.goto(f"{DOUBLE}?wins=70")
    box = phone.get_by_label("Win, by sliding").bounding_box()
    middle = box["y"] + box["height"] / 2
    for start, drift in ((0.4, 0), (0.68, 20)):
        phone.reload()
        phone.evaluate("scrollTo(0, 0)")
        drag(phone, box["x"] + start * box["width"], middle, drift, -120)
        phone.wait_for_function("scrollY > 0")
        assert values(phone, "wins") == ["70"] == [phone.get_by_label("Win, by sliding").input_value()]
    phone.goto(f"{DOUBLE}?wins=71")
    drag(phone, box["x"] + 0.68 * box["width"], middle, -box["width"] / 2, 3)
    assert 5 < float(*values(phone, "wins")) < 30
    phone.goto(f"{DOUBLE}?wins=72")
    phone.wait_for_timeout(200)
    phone.touchscreen.tap(box["x"] + box["width"] / 2, middle)
    expect(phone.locator("#wins")).to_have_value(re.compile("^(49|50|51)$"))


def test_the_other_side_shows_the_same_position(phone):
    figures = ("you", "opponent", "wins", "gammon_wins", "gammon_losses", "backgammon_wins", "backgammon_losses")
    phone.goto(f"{DOUBLE}?play=match&you=1&opponent=2&wins=80&gammon_wins=10&gammon_losses=2&backgammon_wins=1")
    says(phone, "Double, pass")
    phone.get_by_label("Doubled").tap()
    says(phone, "Pass")
    assert values(phone, *figures) == ["2", "1", "20", "2", "10", "", "1"]
    assert phone.get_by_label("Win, by sliding").input_value() == "20"
    phone.reload()
    phone.get_by_label("On roll").tap()
    assert values(phone, *figures) == ["1", "2", "80", "10", "2", "1", ""]
    # A score that is set before any figure stays the reader's own.
    phone.goto(f"{DOUBLE}?play=match&you=4")
    phone.get_by_label("Doubled").tap()
    assert values(phone, "you", "opponent") == ["4", "0"]


def test_money_answers_state_and_offer_the_house_rules(phone, open_site, club_site):
    strong = f"{DOUBLE}?wins=80&gammon_wins=45&gammon_losses=2"
    phone.goto(strong)
    says(phone, "Too good to double")
    expect(phone.get_by_text("with no Jacoby rule and no beavers")).to_be_visible()
    phone.get_by_label("Jacoby rule").tap()
    says(phone, "Double, pass")
    club = open_site(f"{club_site.as_uri()}/")
    club.goto(strong)
    says(club, "Double, pass")
    club.get_by_label("Jacoby rule").tap()
    club.reload()
    says(club, "Too good to double")
    expect(club.get_by_text("with beavers and no Jacoby rule. The cube stops at 4.")).to_be_visible()


def test_a_share_is_queried_in_any_field_that_has_room_for_it(phone):
    phone.goto(f"{SETTLE}?chance=70")
    blank = dict.fromkeys(("gammon_wins", "gammon_losses", "backgammon_wins"), "")
    cases = {
        "Write 25, or 0.25%": {"gammon_wins": "0.25"},
        "Write 5, or 0.05%": {"gammon_losses": ",05"},
        "Write 2, or 0.02%": {"gammon_wins": 15, "backgammon_wins": "0.02"},
        "pays": {"gammon_wins": 15, "backgammon_wins": "0.5", "gammon_losses": "0.25%"},
        "Nobody pays": {"chance": "1/2", "cube": 64, "limit": 64},
    }
    for words, shown in zip(cases, answers(phone, [blank | case for case in cases.values()]), strict=True):
        assert words in shown["answer"]["text"]


@pytest.mark.parametrize(
    "pasted",
    [
        ALL_BUT_GAMMONED,
        "XGID=--A--A-------------a------:1:-1:-1:00:2:6:0:7:10",
        "XGID=--A--A-------------a------:7:1:1:21:0:0:0:0:9",
        "XGID=------B-----------------a-:0:0:1:D:0:0:2:0:10",
    ],
)
def test_changing_the_checkers_keeps_all_else_that_the_id_says(phone, pasted):
    phone.goto(f"{RACE}?from=id&cube=4&owner=opponent&stake=5")
    [before] = answers(phone, [{"id": pasted}])
    assert re.match("Your chance|You(r opponent)? pay", before["answer"]["text"])
    assert ("pays you 5.00" in before["answer"]["text"]) == (pasted == ALL_BUT_GAMMONED)
    phone.get_by_role("button", name="Change these checkers").tap()
    phone.reload()
    expect(phone.locator("[data-slot=answer]")).to_have_text(before["answer"]["text"])
    expect(phone.locator("#board-cube")).to_have_text(values(phone, "cube")[0])


def test_the_controls_that_an_id_filled_can_be_changed(phone):
    # In a link of the first releases, the ID overrode the cube.
    phone.goto(f"{RACE}?id={ALL_BUT_GAMMONED}&stake=5&cube=4&owner=me")
    says(phone, "Your opponent pays you 5.00.")
    phone.get_by_role("checkbox", name="Jacoby rule").uncheck()
    phone.get_by_label("The cube is on").select_option("2")
    phone.get_by_label("Yours", exact=True).tap()
    phone.reload()
    says(phone, "Your opponent pays you 20.00.")
    expect(phone.get_by_role("img")).to_have_attribute("aria-label", re.compile("You own the cube on 2"))
    phone.get_by_role("button", name="Go back to the ID").tap()
    says(phone, "Your opponent pays you 5.00.")


def test_a_sound_id_mends_what_a_refused_id_or_a_link_left(phone):
    doubled = "XGID=------B-----------------a-:0:0:1:D:0:0:0:0:10"
    phone.goto(f"{CHOUETTE}?kind=race&from=id")
    phone.locator("#id").fill(doubled)
    expect(phone.locator("#id-fault")).to_contain_text("before the double")
    expect(phone.locator("#edit")).to_be_hidden()
    phone.locator("#id").fill(ALL_BUT_GAMMONED)
    says(phone, "In all, the box wins 2.00 points.")
    phone.goto(f"{RACE}?from=id&cube=3&stake=5")
    phone.locator("#id").fill(ALL_BUT_GAMMONED)
    says(phone, "Your opponent pays you 5.00.")


def test_a_position_with_contact_is_drawn_and_leads_on(phone):
    for link in ("Settle it from", "Decide the double"):
        phone.goto(f"{RACE}?from=id")
        phone.get_by_label("XGID or").fill(f"{CONTACT} X:Ann O:Bob; +13-14-15-+")
        expect(phone.get_by_role("img")).to_have_attribute("aria-label", re.compile("You need 5, opponent 3"))
        expect(phone.locator("#contact")).to_contain_text("There is still contact")
        expect(phone.locator(".command code").first).to_have_text(f"cubecards double --position {CONTACT}")
        phone.get_by_role("link", name=link).tap()
        phone.get_by_label("Win", exact=True).fill("70")
        expect(phone.locator(".headline")).to_be_visible()
        assert values(phone, "play", "length", "you", "opponent", "cube") == ["match", "7", "2", "4", "2"]


def test_a_reference_position_fills_in_its_chances_for_either_side(phone, built_site, folder):
    stored = Project(built_site.parent).position_set("reference").entries[2].findings.analysis.chances
    for path, wins, chances in ((f"{DOUBLE}?chair=taker", "wins", stored.flipped()), (SETTLE, "chance", stored)):
        phone.goto(path)
        phone.get_by_label("Start from a reference position").select_option("3")
        expect(phone.locator("#reference-board svg")).to_be_visible()
        expect(phone.locator(".headline")).to_be_visible()
        filled = [float(figure) / 100 for figure in values(phone, wins, "gammon_wins", "gammon_losses")]
        assert filled == pytest.approx([chances.wins, chances.gammon_wins, chances.gammon_losses], abs=0.0051)
    write(folder, "cubecards.toml", "pack = false")
    assert reference_fields(Project(folder)) == {"references": {}}


def test_a_chouette_names_the_doubles_that_it_counts(phone):
    phone.goto(f"{CHOUETTE}?kind=bearoff&wins=25&stake=5&p1-name={'Wolfeschlegel' * 5}&p2-cube=2&p2-holder=player")
    expect(phone.locator(".notice-box")).to_have_text(
        re.compile("nobody has made yet: the box should double Wolf\\w+\\.$")
    )
    phone.get_by_text("The working").tap()
    lines = """(cells) => cells.map((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return text.getClientRects().length;
    })"""
    assert set(phone.locator(".accounts :is(th[scope=col], td)").evaluate_all(lines)) == {1}
    halves = answers(phone, [{"kind": "agreed", "agreed": half} for half in ("0.5", "1/2", "½")])
    assert halves[0]["answer"]["text"].startswith("In all, the box wins 7.50.") and halves == halves[:1] * 3


def test_post_crawford_ends_with_its_match(phone):
    late = "index.html?you=6&opponent=4&phase=post"
    for steps, phase in [
        ([("opponent", 5)], "post"),
        ([("you", 0), ("you", 6)], "crawford"),
        ([("you", 0), ("opponent", 0), ("you", 6)], "crawford"),
        ([("opponent", 6), ("you", 2)], "crawford"),
        ([("length", 5), ("opponent", 1), ("you", 4)], "crawford"),
    ]:
        phone.goto(late)
        for name, value in steps:
            phone.locator(f"#{name}").fill(str(value))
        assert values(phone, "phase") == [phase]


def test_the_verdict_stays_in_sight_and_the_working_is_folded(phone):
    for path, field in [
        (f"{DOUBLE}?play=match&wins=70", "#gammon_losses"),
        (f"{SETTLE}?chance=70", "#stake"),
        (f"{RACE}?mine=5,2&theirs=6", "#theirs"),
        (f"{CHOUETTE}?chance=70", "#chance"),
        (f"tools/fracture/index.html?rolls={'a' * 21}&a-wins=25", "#a-wins"),
        ("tools/split/index.html", "#second"),
    ]:
        phone.goto(path)
        expect(phone.locator(".headline")).to_be_in_viewport(ratio=1)
        phone.locator(field).fill("5")
        expect(phone.locator(".headline")).to_be_in_viewport(ratio=1)
        edited, verdict = (phone.locator(each).bounding_box() for each in (field, ".headline"))
        assert edited["y"] + edited["height"] <= verdict["y"], path
        expect(phone.locator(".working:visible")).to_have_count(0)
        phone.locator(field).fill("x")
        expect(phone.get_by_role("link", name="No answer until")).to_be_in_viewport()
