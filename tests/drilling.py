"""Ways to work the drills' page."""

import json

from playwright.sync_api import expect

KEY = "cubecards-progress"
SEEDED = "{ let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"
MISSED = {"right": 0, "wrong": 1, "streak": 0, "at": 1}


def progress(answers, version=1):
    return json.dumps({"format": "cubecards-progress", "version": version, "answers": answers})


def start(page, query="", stored=None):
    """`stored` is put in storage first, from a page of the site that costs little to open."""
    page.add_init_script(SEEDED)
    if stored is not None:
        if page.url == "about:blank":
            page.goto("404.html", wait_until="commit")
        page.evaluate("([key, text]) => { localStorage.clear(); localStorage.setItem(key, text); }", [KEY, stored])
    page.goto(f"drills/index.html?{query}")
    expect(page.locator("#asked")).not_to_be_empty()


def reply(page, text):
    page.locator("#reply").fill(text)
    page.keyboard.press("Enter")
    return page.locator("#marking")


def press(page, words):
    """Without the wait for two still frames that a tap has."""
    page.get_by_role("button", name=words, exact=True).dispatch_event("click")


def storage(page):
    return page.evaluate("({ ...localStorage })")


def answers_stored(page):
    return json.loads(storage(page)[KEY])["answers"]


def questions_of(site, drill):
    """A drill as the build wrote it."""
    text = (site / f"assets/figures/drills/{drill}.js").read_text("utf-8")
    return json.loads(text.partition(" = ")[2].rstrip(";\n"))["figures"]
