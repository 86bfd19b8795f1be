"""The chouette, the prize split and the worksheet, in a language that marks its words and has a decimal comma."""

from browsing import answers
from pseudo import texts_of, unmarked

TABLE = {"players": 3, "p2-cube": 2, "p2-holder": "box", "p3-holder": "dropped"}
ALL_IN_A = "a" * 21
# Each case keeps the fields of those before it. The last gives a figure that is worked out here.
PAGES = {
    "chouette": (
        [
            TABLE | {"chance": "72,5"},
            {"partner": "Åsa", "roller": "team", "rounding": "whole", "p3-holder": "cashed"},
            {"kind": "race", "mine": "5,2", "theirs": "6", "box": "Øyvind", "rounding": "cents"},
            {"kind": "backgame", "wins": 9, "p1-name": "Åsa"},
            {"kind": "agreed", "agreed": "4", "partner": ""},
            {"agreed": "0,25", "favours": "box", "stake": "2,5 €"},
        ],
        "Åsa páýsø Øyvind 0,63\xa0€.",
    ),
    "split": (
        [{"first": "1,005"}, {"first": "10", "second": "20"}, {"first": "100,5", "second": "€50"}],
        "75,25\xa0€",
    ),
    "fracture": (
        [
            {"rolls": "ab" + "-" * 19},
            {"rolls": "b" + ALL_IN_A[1:]},
            {"rolls": ALL_IN_A, "a-wins": "40"},
            {"a-wins": "34", "a-redoubled": "yes"},
            {"a-wins": "13,5", "a-redoubled": "", "stake": "€1"},
        ],
        "0,25\xa0€",
    ),
}


def test_no_answer_has_an_unmarked_word(chromium, pseudo_site):
    with chromium.new_context() as context:
        page = context.new_page()
        for name, (cases, figure) in PAGES.items():
            page.goto(f"{pseudo_site.as_uri()}/tools/{name}/index.html")
            for case in cases:
                [shown] = answers(page, [case])
                assert unmarked(" ".join(texts_of(page.inner_html("form.app")))) == [], case
            assert figure in shown["answer"]["text"], name
