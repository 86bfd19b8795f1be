"""The doubling calculator and the finder, in a language that marks its words and has a decimal comma."""

import pytest

from browsing import answers
from pseudo import texts_of, unmarked

MATCH = {"play": "match", "length": 7, "phase": "post", "cube": 1}
SCORES = [{"you": 2, "opponent": 4}, {"you": 6, "opponent": 3}, {"you": 6, "opponent": 6}, {"you": 9}]
GAMES = [("", ""), ("72,5", "14.5"), ("85", "50"), ("30", "40"), ("x", "0,5"), ("120", "")]


@pytest.fixture
def phone(chromium, pseudo_site):
    page = chromium.new_page(base_url=f"{pseudo_site.as_uri()}/")
    yield page
    page.close()


def test_no_answer_has_an_unmarked_word(phone):
    estimates = [
        {"chair": side, "wins": wins, "gammon_wins": gammons}
        for side in ("doubler", "taker")
        for wins, gammons in GAMES
    ]
    at_scores = [MATCH | score | estimate for score in SCORES for estimate in estimates[::3]]
    for path, cases in (("tools/double/index.html?reference=6", estimates + at_scores), ("index.html", SCORES)):
        phone.goto(path)
        for case in cases:
            answers(phone, [case])
            shown = " ".join(texts_of(phone.inner_html("form.app")))
            assert unmarked(shown) == [], case


def test_what_a_script_writes_with_a_decimal_comma_is_read_back(phone):
    phone.goto("tools/double/index.html?wins=72.125&gammon_wins=0.5%25")
    for side, wins in (("taker", "27,875"), ("doubler", "72,125")):
        phone.check(f"[value={side}]")
        phone.reload()
        assert phone.input_value("#wins") == wins
        assert phone.inner_text(".window .bar b").startswith({"taker": "27,9", "doubler": "72,1"}[side])
