"""Asking and marking. A page is costly to open, so each test takes several cases through one."""

import json
import re
from collections import Counter
from fractions import Fraction
from math import fsum
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from cubecards.maths.cube import Action
from cubecards.maths.cube.count import count_rule
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.render.app.scripts import FOLDER, joined
from cubecards.views.questions import LENGTHS
from drilling import MISSED, answers_stored, choose, press, progress, questions_of, reply, seen, start
from editions import write

MARKED = [
    ("equity:2-4", "You need 2, your opponent 4", "67%", "Right: it is 66.9%"),
    ("formula-janowski:2-3", "You need 2, your opponent 3", "59,4", "85 ÷ 9 = 9.44"),
    ("take-point:4-2", "You need 4, your opponent 2", "37", "The redouble is automatic"),
    ("rolls:off-5-2", "from 5 and 2", "18", "Too low. It is 19."),
    ("settlement:34-opponent-2", "34 winners, your opponent owns 2", "1,778", "Right: it is +1.78"),
    ("equity:1-3-post", "post-Crawford", "75", "Too high. It is 67.7%"),
    ("rolls:hit-6", "6 pips away", "17", "Right"),
    ("redouble:4-4", "You need 4, your opponent 4", "33", "Right: it is 33.1%"),
    ("gammon-price:5-5-on-2", "cube on 2", ".65", "Right: it is 0.66"),
    ("last-shot:13-5", "5 checkers off", "-0.28", "Right"),
]


def test_what_was_missed_last_time_is_asked_first_and_marked(kept):
    disk = kept["disk"]
    misses = {key: MISSED | {"at": at} for at, (key, *_) in enumerate(MARKED)}
    start(disk, "drill=formula-janowski", progress(misses | {"post-crawford:4-1-post-ahead": MISSED}))
    for key, asked, typed, marking in MARKED:
        choose(disk, "drill", key.partition(":")[0])
        assert asked in seen(disk, "#asked")
        assert ("85 × D ÷ (T + 6)" in seen(disk, "#question")) == key.startswith("formula")
        assert marking in reply(disk, typed)
    choose(disk, "drill", "post-crawford")
    assert "You need 4, your opponent 1, post-Crawford" in seen(disk, "#asked")
    press(disk, "Double, take")
    assert re.search("(?s)No. It is double, pass.*free drop", seen(disk, "#marking"))


@pytest.mark.parametrize("where", ["disk", "hosted"])
def test_a_miss_comes_back_and_the_map_shows_it(kept, where):
    page = kept[where]
    start(page)
    first = seen(page, "#asked")
    page.fill("#reply", "0")
    page.keyboard.press("Enter")
    assert page.locator(".map [role=img][aria-label=missed]").count() == 1
    later = []
    for _ in range(3):
        press(page, "Next")
        later.append(seen(page, "#asked"))
        press(page, "Show")
    assert [question == first for question in later] == [False, False, True]
    start(page, stored=None)
    assert "missed: 3" in seen(page, ".counts")


def test_slips_of_the_finger_are_not_misses(kept):
    disk = kept["disk"]
    start(disk)
    for drill, typed, query in [
        ("equity", "soon", "not a number"),
        ("equity", "0.65", "Did you mean 65%?"),
        ("equity", "650", "a percentage from 0 to 100"),
        ("gammon-price", "50", "from 0 to 3"),
        ("rolls", "47", "from 0 to 36"),
        ("rolls", "0.47", "a whole number"),
    ]:
        choose(disk, "drill", drill)
        assert reply(disk, typed) == ""
        assert query in seen(disk, "#reply-fault")
    assert answers_stored(disk) == {}

    for drill in ("rolls", "decision"):
        choose(disk, "drill", drill)
        press(disk, "Show")
        before = answers_stored(disk)
        disk.dblclick("#check")
        assert seen(disk, "#marking") == seen(disk, "#reply-fault") == ""
        press(disk, "Show")
        assert answers_stored(disk) != before
        press(disk, "Undo")
        assert answers_stored(disk) == before and seen(disk, "#marking") == ""


def test_ten_positions_decided_by_what_the_cards_say_are_all_right(open_site, club_site):
    page = open_site(f"{club_site.as_uri()}/")
    start(page, "drill=decision&only=money")
    page.evaluate("document.querySelector('#aid').open = true")
    for _ in range(10):
        text = seen(page, "#question")
        wins, won, losses, lost = map(int, re.findall(r"(\d+)%", text)[:4])
        double, cash = map(int, re.search(r"Double from (\d+); your opponent passes above (\d+)", text).groups())
        mine, theirs = map(float, re.search(r"wins \+ (\S+) × gammon wins − (\S+)", text).groups())
        test = re.search(r"with (\d)% gammons or more, where (\S+) × gammons won", text)
        count = wins + mine * won - theirs * lost
        too_good = test and won >= int(test[1]) and float(test[2]) * won + (count - cash) / 2 > losses
        passed = "Too good to double" if too_good else "Double, pass"
        press(page, "No double" if count < double else "Double, take" if count <= cash else passed)
        marking, score = seen(page, "#marking"), seen(page, "#round")
        assert "Right" in marking and f"the count is {count:.1f}" in marking
        press(page, "Next")
    assert score == "Round over: 10 of 10 right. Equity given up: 0.000."


def test_three_drills_lead_and_the_formulas_share_one(kept):
    page = kept["disk"]
    start(page, "")
    assert seen(page, ".leading").split("\n") == ["Cube decisions", "Estimates from the board", "Take points"]
    assert "do they take?" in seen(page, "#instruction") and not page.is_visible("#drill")
    start(page, "drill=formula-turner&length=5")
    assert page.locator("#drill [value^=formula-]").count() == 1 and "Turner" in seen(page, "#instruction")
    page.select_option("#formula", "formula-neil")
    expect(page.locator("#instruction")).to_contain_text("Neil")
    press(page, "Show")
    assert page.url.endswith("?drill=formula-neil&length=5")
    assert [key.partition(":")[0] for key in answers_stored(page)] == ["formula-neil"]
    press(page, "Take points")
    expect(page.locator("#elsewhere")).to_contain_text("Match equity, by Neil's numbers: 1 question")


PROBE = """
import { decisionPoser } from "./drill/decision.js";
import { nextQuestion } from "./drill/schedule.js";
import { figures } from "./page/figures.js";
globalThis.probe = async () => {
  const equities = (await figures("drills/equity")).questions;
  const asked = Array.from({ length: 400 }, () => nextQuestion(equities, () => undefined, [], 0).reach);
  const drill = await figures("drills/decision");
  const pose = decisionPoser(await figures(drill.table));
  const drawn = drill.questions.map((question) =>
    Array.from({ length: question.draw.needs ? 2 + Math.ceil(25 * question.weight) : 40 }, () => {
      const posed = pose(question);
      const cells = [...posed.position[0].querySelectorAll("td")].map((cell) => parseInt(cell.textContent));
      return { cells, action: posed.action, marks: drill.choices.map(([action]) => posed.mark(action)) };
    }),
  );
  return JSON.stringify({ asked, drawn });
};
"""


@pytest.fixture(scope="module")
def probed(kept_pages, tmp_path_factory):
    """Many draws from the page's own modules, without the cost of showing each."""
    folder = tmp_path_factory.mktemp("probe")
    write(folder, {f"{FOLDER}/probe.js": PROBE})
    script = joined(Project(folder), f"{FOLDER}/probe.js")
    page = kept_pages[1]["hosted"]
    start(page)
    page.route("**/probe.js", lambda route: route.fulfill(body=script, content_type="text/javascript"), times=1)
    page.add_script_tag(url="../assets/scripts/probe.js")
    return json.loads(page.evaluate("probe()"))


def test_the_scores_that_come_up_most_are_asked_most(probed):
    trailer = Counter(probed["asked"])
    # Even odds would give the 14 questions to 5-away a third of what the 42 past 12-away get.
    assert sum(trailer[needs] for needs in range(2, 6)) > 2 * sum(trailer[needs] for needs in range(13, 16)) > 0


def test_no_one_tap_scores_over_55_in_the_decisions(probed, built_site):
    drawn = list(zip(questions_of(built_site, "decision")["questions"], probed["drawn"], strict=True))
    for only in ("", *{subject for question, _ in drawn for subject in question["subjects"]}):
        for length in LENGTHS:
            asked = [(q, draws) for q, draws in drawn if q["reach"] <= length and only in ("", *q["subjects"])]
            for tap in range(4):
                shares = [sum(draw["marks"][tap]["right"] for draw in draws) / len(draws) for _, draws in asked]
                weights = [question["weight"] for question, _ in asked]
                weighted = fsum(map(float.__mul__, shares, weights)) / fsum(weights)
                assert max(weighted, fsum(shares) / len(shares)) <= 0.55, (only, length, tap)


def test_positions_lie_near_an_edge_go_by_the_card_and_are_marked_by_equity(probed, built_site, folder):
    table, drill, grades = Project(folder).table(), questions_of(built_site, "decision"), set()
    for question, draws in zip(drill["questions"], probed["drawn"], strict=True):
        needs, cube = question["draw"]["needs"], question["draw"]["cube"]
        situation = Situation(table, Score(*needs), cube) if needs else Situation(cube=cube)
        card = count_rule(situation)
        for draw in draws[:8]:
            wins, won, _, lost = (Fraction(cell, 100) for cell in draw["cells"])
            outcomes = Outcomes(wins, won, lost)
            decision, count = situation.decision(outcomes), card.count(outcomes)
            assert Action[draw["action"].upper()] is card.action(outcomes) is decision.action
            too_good = ((card.for_playing_on(outcomes) or 1) - outcomes.losses) / 2
            assert min(abs(count - card.double), abs(count - card.cash), abs(too_good)) <= 0.0601
            for mark, doubles, takes in zip(draw["marks"], (0, 1, 1, 0), (1, 1, 0, 0), strict=True):
                cost = decision.doubler_margin * (doubles != decision.action.doubles)
                cost += decision.taker_margin * (takes != decision.taken)
                assert mark["cost"] == pytest.approx(cost, abs=0.00051) and mark["right"] == (mark["cost"] < 0.02)
                grades.add(mark["verdict"].partition(":")[0])
    assert grades == {"Right", "Near enough", "An error", "A blunder"}


def test_every_link_to_a_drill_names_one_that_there_is(built_site):
    pages = [built_site / "index.html", *built_site.glob("learn/**/*.html")]
    text = "".join(page.read_text("utf-8") for page in pages).replace("&amp;", "&")
    links = [parse_qs(query) for query in re.findall(r'drills/index.html\?([^"#]+)', text)]
    assert any(link["drill"][0].startswith("formula-") for link in links)
    for link in links:
        questions = questions_of(built_site, link["drill"][0])["questions"]
        assert set(link.get("only", ())) <= {subject for question in questions for subject in question["subjects"]}
        assert int(link.get("length", [7])[0]) in LENGTHS
