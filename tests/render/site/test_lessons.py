import pytest

from bundled import refusal, write
from pages import rendered


@pytest.mark.parametrize(
    ("lesson", "figures"),
    [
        ("equity", ["34 winning rolls", "16/9, or 1.78 points", "27 rolls win"]),
        ("match-equities", ["Leader 83.1%", "says 83.4%", "Leader 69.3%, trailer 30.7%", "become 3.08 and 4.71"]),
        ("using-the-score", ["take point, 28.8%", "one, 19.3%", "only 18.6%", "you need 37.1%"]),
        ("settlements", ["5/9 of a point", "gives 6.22", "worth 12.44"]),
        ("jacobys-paradox", ["only 0.056", "favourite: 0.111", "worth 0.292"]),
        ("the-cube", ["more than 25% wins", "about 21.6%"]),
        ("races", ["100 pips to go, and your opponent 110", "Rolls that hit 11 17 6 6 3"]),
        ("match-play", ["Match to 5: Kazaross-XG2", "66.9% of the time", "the other 33.1%"]),
        ("two-away", ["win it 32% of the time", "above 68%"]),
        ("crawford", ["only from 69% to 68%", "falls from 68% to 51%"]),
        ("gammon-go", ["your price is 1.00", "3 1, Crawford game none 0.02"]),
    ],
)
def test_the_lessons_give_the_published_figures(folder, lesson, figures):
    text = rendered(folder, f"learn/{lesson}/index.html").text
    assert [figure for figure in figures if figure not in text] == []


def test_an_edited_formula_changes_its_lesson(folder):
    write(folder, "content/formulas/janowski.toml", 'title = "J"\nleader = "50 + 90 * lead / (trailer_needs + 6)"')
    text = rendered(folder, "learn/match-equities/index.html").text
    assert "50 + 90 × D ÷ (T + 6)" in text and "Leader 85.0%" in text and "85 ×" not in text


def test_a_clubs_page(folder):
    write(folder, "cubecards.toml", 'title = "*A* <b>"')
    body = "# Tuesdays\r\n\r\n{{ title }} says **{{ equity(2, 4) }}%**.\r\n" + "\r\n{{ equity_table(3) }}" * 2
    write(folder, "content/pages/Club Night.md", body, "utf-16")
    page = rendered(folder, "learn/club-night/index.html")
    assert "Tuesdays *A* <b> says 66.9%." in page.text and len(page.grids) == 2
    assert "club-night/index.html" in rendered(folder, "learn/index.html").links


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("{{ equty(3, 5) }}", "Did you mean 'equity'?"),
        ("{{ equity(3, 26) }}", "stops at 25-away"),
        ("{{ equity(3) }}", "theirs"),
        ("{{ equity(3-5) }}", "Write equity(mine, theirs)"),
        ("{{ equity_table }}", "needs brackets"),
        ("{{ [equity] }}", "needs brackets"),
        ("{{ title.upper }}", "Put brackets"),
        ("{{ equity(3, 5, woolsey) }}", 'put it in quotes: "woolsey"'),
        ("{{ equity(3, 5, “woolsey”) }}", "curly quotes"),
        ("{{ drill('decisions') }}", "Did you mean 'decision'?"),
        ("{{ window(3) }}", "both players need"),
        ("{{ double(0.7) }}", "in percent"),
        ("{{ double('70%') }}", "in percent"),
        ("{{ double(30, 40) }}", "cannot be more than wins"),
        ("{{ race_chance(0, 9000) }}", "A pip count is"),
        ("{{ equity(3, 5", "cannot be read"),
        ("{{ equity(3, 5, '../table.csv') }}", "There is no table"),
        ("{{ equity._function }}", "unsafe"),
        ("{% include '../cubecards.toml' %}", "There is no template"),
        ("{{ 9 ** (9 ** 9) }}", "too large"),
        ("{{ 'x' * 999999999999 }}", "too large"),
    ],
)
def test_a_pages_fault_has_its_line(folder, call, message):
    write(folder, "content/pages/p.md", f"---\nsummary: S\n---\n# P\n\n{call}")
    error = str(refusal(rendered, folder, "learn/p/index.html"))
    assert error.startswith("content/pages/p.md:6: ") and message in error
