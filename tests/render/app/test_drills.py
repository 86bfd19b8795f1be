import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

KEY = "cubecards-progress"
# A first release wrote this. Every later one must open it whole.
VERSION_1 = {
    "format": "cubecards-progress",
    "version": 1,
    "answers": {
        "equity:2-4": {"right": 3, "wrong": 1, "streak": 2, "at": 1798000000000},
        "equity:1-3-post": {"right": 0, "wrong": 2, "streak": 0, "at": 1798000001000},
        "formula-of-another-club:2-3": {"right": 1, "wrong": 0, "streak": 1, "at": 1798000002000},
    },
}
SEEDED = "let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;"


def start(page, query="", stored=None):
    page.add_init_script(SEEDED)
    if stored is not None:
        page.goto("learn/index.html")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    page.goto(f"drills/index.html?{query}")
    expect(page.locator("#asked")).not_to_be_empty()


def reply(page, text):
    page.locator("#reply").fill(text)
    page.locator("#reply").press("Enter")
    return page.locator("#marking")


def storage(page):
    return page.evaluate("({ ...localStorage })")


def missed_last_time(key):
    return json.dumps(VERSION_1 | {"answers": {key: {"right": 0, "wrong": 1, "streak": 0, "at": 1}}})


def import_file(page, data):
    page.locator("#import").set_input_files({"name": "progress.json", "mimeType": "text/plain", "buffer": data})
    return page.locator("#imported")


@pytest.mark.parametrize(
    ("drill", "key", "asked", "typed", "marking"),
    [
        ("equity", "2-4", "You need 2, your opponent 4", "67%", "Right: it is 66.9%"),
        ("equity", "1-3-post", "post-Crawford", "75", "Too high. It is 67.7%"),
        ("formula-janowski", "2-3", "You need 2, your opponent 3", "59,4", "85 ÷ 9 = 9.44"),
        ("take-point", "4-2", "You need 4, your opponent 2", "37", "The redouble is automatic"),
        ("rolls", "off-5-2", "from 5 and 2", "18", "Too low. It is 19."),
        ("rolls", "hit-6", "6 pips away", "17", "Right"),
        ("settlement", "34-opponent-2", "34 winners, your opponent owns 2", "1.8", "Right: it is +1.78"),
    ],
)
def test_what_was_missed_last_time_is_asked_first_and_marked(disk, drill, key, asked, typed, marking):
    start(disk, f"drill={drill}", missed_last_time(f"{drill}:{key}"))
    expect(disk.locator("#asked")).to_contain_text(asked)
    expect(reply(disk, typed)).to_contain_text(marking)


def test_a_miss_comes_back_and_the_map_shows_it(page):
    start(page)
    first = page.locator("#asked").inner_text()
    expect(reply(page, "soon")).to_be_empty()
    expect(page.locator("#reply-fault")).to_contain_text("not a number")
    reply(page, "0")
    expect(page.locator(".map").get_by_role("img", name="missed")).to_have_count(1)
    later = []
    for _ in range(3):
        page.get_by_role("button", name="Next").tap()
        later.append(page.locator("#asked").inner_text())
        page.get_by_role("button", name="Show").tap()
    assert [question == first for question in later] == [False, False, True]
    page.reload()
    expect(page.locator(".counts")).to_contain_text("3 missed")


def test_the_scores_that_come_up_most_are_asked_most(disk):
    start(disk, "length=15")
    asked = disk.evaluate("""async () => {
      const asked = [];
      while (asked.length < 400) {
        document.querySelector("form.app").dispatchEvent(new Event("input"));
        for (let wait = 0; wait < 9; wait++) await null;
        asked.push(document.querySelector("#asked").textContent);
      }
      return asked;
    }""")
    trailer = Counter(int(re.findall(r"\d+", question)[1]) for question in asked)
    # Even odds would give the 14 questions to 5-away a third of what the 42 past 12-away get.
    assert sum(trailer[needs] for needs in range(2, 6)) > 2 * sum(trailer[needs] for needs in range(13, 16)) > 0


def test_progress_goes_from_one_browser_to_another_whole(page, open_site, host):
    start(page, stored=json.dumps(VERSION_1))
    expect(page.locator(".counts")).to_contain_text("1 known")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export").tap()
    exported = saved.value.path().read_text("utf-8")
    assert json.loads(exported) == VERSION_1

    other = open_site(host.url)
    start(other, "drill=rolls")
    reply(other, "0")
    expect(import_file(other, exported.encode("utf-16"))).to_contain_text("3 questions")
    kept = json.loads(storage(other)[KEY])["answers"]
    assert len(kept) == 4 and kept | VERSION_1["answers"] == kept


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a whole progress file"),
        (json.dumps(VERSION_1).encode()[:-9], "not a whole progress file"),
        (b'{"format": "cubecards-progress", "version": 1, "answers": []}', "not a whole progress file"),
        (json.dumps(VERSION_1 | {"version": 2}).encode(), "newer release"),
        (b" " * 5_000_001, "over 5 MB"),
    ],
    ids=["empty", "cut", "wrong shape", "newer", "huge"],
)
def test_a_bad_import_changes_nothing(disk, data, message):
    start(disk, stored=json.dumps(VERSION_1))
    before = storage(disk)
    expect(import_file(disk, data)).to_contain_text(message)
    assert storage(disk) == before


@pytest.mark.parametrize(("damage", "left"), [(("}}}", ""), 0), (('"streak": 1', '"streak": "x"'), 2)])
def test_damaged_storage_is_set_aside_and_what_is_sound_is_kept(disk, damage, left):
    damaged = json.dumps(VERSION_1).replace(*damage)
    start(disk, "drill=rolls", damaged)
    expect(disk.locator("#trouble")).to_contain_text("damaged")
    reply(disk, "0")
    stored = storage(disk)
    assert len(json.loads(stored.pop(KEY))["answers"]) == left + 1
    assert list(stored.values()) == [damaged]


def test_progress_from_a_newer_release_is_left_alone(disk):
    newer = json.dumps(VERSION_1 | {"version": 2})
    start(disk, stored=newer)
    expect(reply(disk, "0")).to_contain_text("Too low")
    expect(disk.locator("#trouble")).to_contain_text("newer release")
    assert storage(disk) == {KEY: newer}


@pytest.mark.parametrize(
    "breakage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["barred", "full"],
)
def test_a_drill_goes_on_without_storage(disk, breakage):
    disk.add_init_script(breakage)
    start(disk)
    reply(disk, "0")
    expect(disk.locator(".counts")).to_contain_text("1 missed")
    expect(disk.locator("#trouble")).to_contain_text("not saving")


def test_two_tabs_keep_each_others_answers(open_site, host):
    one = open_site(host.url)
    two = one.context.new_page()
    start(one)
    start(two, "drill=rolls")
    reply(one, "0")
    two.wait_for_function("localStorage.length > 0")
    reply(two, "0")
    assert len(json.loads(storage(two)[KEY])["answers"]) == 2
