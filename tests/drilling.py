"""Ways to work the drills' page."""

import json

from browsing import answers

KEY = "cubecards-progress"
SEEDED = "{ let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }"
MISSED = {"right": 0, "wrong": 1, "streak": 0, "at": 1}


def progress(tallies, version=1):
    return json.dumps({"format": "cubecards-progress", "version": version, "answers": tallies})


EMPTY = progress({})


def start(page, query="drill=equity", stored=EMPTY):
    """`stored` is put in storage first, unless it is None."""
    if page.url == "about:blank":
        page.add_init_script(SEEDED)
        page.goto("404.html", wait_until="commit")
    if stored is not None:
        page.evaluate("(pair) => { localStorage.clear(); localStorage.setItem(...pair); }", [KEY, stored])
    page.goto(f"drills/index.html?{query}")
    page.wait_for_function("document.querySelector('#asked').textContent")


# These work within the page: Playwright's own actions cost ten times as much.


def choose(page, field, value):
    answers(page, [{field: value}])


def reply(page, typed):
    page.evaluate("(typed) => { document.querySelector('#reply').value = typed; }", typed)
    press(page, "Check")
    return seen(page, "#marking")


def press(page, words):
    script = "(words) => [...document.querySelectorAll('button')].find((b) => b.offsetParent && b.innerText === words)"
    page.evaluate(f"{script}.click()", words)


def seen(page, selector):
    return page.evaluate(
        "(s) => [document.querySelector(s)].map((e) => (e.offsetParent ? e.innerText : ''))[0]", selector
    )


def storage(page):
    return page.evaluate("({ ...localStorage })")


def answers_stored(page):
    return json.loads(storage(page)[KEY])["answers"]


def questions_of(site, drill):
    """A drill as the build wrote it."""
    text = (site / f"assets/figures/drills/{drill}.js").read_text("utf-8")
    return json.loads(text.partition(" = ")[2].rstrip(";\n"))["figures"]
