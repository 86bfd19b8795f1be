"""A set's page and drill, in a browser."""

import json

from drilling import MISSED, answers_stored, press, progress, questions_of, seen, start

DRILL = "positions-reference"


def test_a_miss_comes_back_and_each_reply_is_priced(kept, built_site):
    page = kept["disk"]
    stored = json.loads((built_site / f"data/{DRILL}.json").read_text("utf-8"))["positions"]
    place, cash = next(
        (n, p) for n, p in enumerate(stored) if p["action"] == "double, pass" and p["double_take"] > 1.08
    )
    key = f"{DRILL}:{questions_of(built_site, DRILL)['questions'][place]['key']}"
    start(page, f"drill={DRILL}", progress({key: MISSED, "equity:2-4": MISSED}))
    assert page.locator("#position svg").count() == 1 and cash["title"] not in seen(page, "#question")
    press(page, "Double, take")
    marking = seen(page, "#marking")
    assert "A blunder: it is double, pass." in marking and cash["title"] in marking
    assert f"costs {cash['double_take'] - 1:.3f}" in marking
    assert answers_stored(page)[key]["wrong"] == 2 and answers_stored(page)["equity:2-4"] == MISSED


def test_the_page_hides_an_answer_and_hands_its_chances_to_the_calculator(kept, built_site):
    page = kept["disk"]
    first = json.loads((built_site / f"data/{DRILL}.json").read_text("utf-8"))["positions"][0]
    page.goto("positions/reference/index.html")
    assert first["title"] not in seen(page, "#p-1")
    page.dispatch_event("#p-1 summary", "click")
    assert first["title"] in seen(page, "#p-1")
    page.dispatch_event("#p-1 details a", "click")
    page.wait_for_selector("[data-slot=answer] .headline")
    assert page.input_value("#wins") == f"{round(100 * first['chances']['wins'], 1):g}%"
