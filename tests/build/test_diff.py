"""`cubecards diff`, on small folders whose differences are known, and on a real project."""

import json
import re
import shutil
from html import unescape

import pytest
from markdown import markdown

from editions import edit, snapshot, write


def table(leader=0.7, trailer=0.3, post_crawford=(0.5, 0.48), title="Ours"):
    rows = [[0.5, leader], [trailer, 0.5]]
    return json.dumps({"format": 1, "title": title, "pre_crawford": rows, "post_crawford": post_crawford})


def edition(folder, data, cards):
    """`cards` gives each one's stamp and bytes."""
    listed = [{"name": n, "title": f"Card {n}", "pdf": f"cards/{n}.pdf", "stamp": s} for n, (s, _) in cards.items()]
    write(folder, {f"data/{name}.json": text for name, text in data.items()})
    write(folder, {f"cards/{name}.pdf": pdf for name, (_, pdf) in cards.items()})
    write(folder, {"cards/cards.json": json.dumps({"format": 1, "cards": listed})})


@pytest.fixture
def editions(folder):
    def money(points):
        return json.dumps({"title": "Settlements", "figures": {"25 rolls": points, "36 rolls": 2}})

    same = {"same": ("s", "s")}
    edition(
        folder / "old",
        {"ours": table(), "noise": table(), "gone": table(), "figures/money": money(0.5)},
        same | {"changed": ("a1", "x"), "redrawn": ("r", "x"), "gone": ("g", "x"), "deck": ("d1", "x")},
    )
    edition(
        folder / "new",
        {"ours": table(0.725, 0.275, (0.5, None)), "noise": table(0.7 + 1e-15), "figures/money": money(0.5004)},
        same | {"changed": ("a2", "y"), "redrawn": ("r", "y"), "fresh": ("f", "x"), "deck": ("d2", "y")},
    )


def test_json_counts_the_cells_and_names_the_cards(editions, cubecards):
    answer = json.loads(cubecards("diff", "old", "new", "--json").stdout)
    assert answer["changed_cells"] == 3 + 6 + 1
    assert answer["reprint"] == ["cards/changed.pdf", "cards/fresh.pdf", "cards/deck.pdf"]
    statuses = {card["path"]: card["status"] for card in answer["cards"]}
    assert (statuses["cards/gone.pdf"], statuses["cards/redrawn.pdf"]) == ("removed", "redrawn")
    assert answer["data"][-1]["changes"][0] == {"label": "1-away 2-away, Crawford game", "old": 0.7, "new": 0.725}
    assert json.loads(cubecards("diff", "old", "new", "--format", "json").stdout) == answer


def test_text_says_the_answer_first_and_then_by_how_much(editions, cubecards):
    lines = [" ".join(line.split()) for line in cubecards("diff", "old", "new").stdout.splitlines()]
    assert lines[0] == "10 figures changed. Reprint 2 cards."
    assert {
        "Card changed cards/changed.pdf a1 to a2",
        "1-away 2-away, Crawford game 70.00 72.50 +2.50",
        "2-away 1-away, post-Crawford 48.00 none",
        "25 rolls 0.5000 0.5004 +0.0004",
        "Removed, with 6 figures.",
    } <= set(lines)


def club_edition(folder, reference="ours", **tables):
    """A club that plays to 2 and to 3. Each table is 4 by 4, with changes to its cells."""

    def square(name, changes):
        rows = [[changes.get((mine, theirs), 0.5) for theirs in range(1, 5)] for mine in range(1, 5)]
        return json.dumps({"title": name.title(), "pre_crawford": rows, "post_crawford": []})

    edition(folder, {name: square(name, changes) for name, changes in tables.items()}, {})
    choices = json.dumps({"format": 1, "table": reference, "formulas": []})
    write(folder, {"match/2/index.html": "", "match/3/index.html": "", "edition.json": choices})


def test_it_leads_with_the_clubs_own_table_and_lengths_and_counts_every_cell(folder, cubecards):
    club_edition(folder / "old", ours={}, another={})
    club_edition(folder / "new", ours={(2, 3): 0.6, (2, 4): 0.9, (4, 4): 0.8}, another={(3, 3): 0.7})
    lines = [" ".join(line.split()) for line in cubecards("diff", "old", "new").stdout.splitlines() if line]
    assert lines[0] == "2 figures changed at the scores of your matches to 2 and 3. No card needs reprinting."
    assert (lines[1], lines[4]) == ("Ours (data/ours.json)", "2-away 3-away 50.00 60.00 +10.00")
    assert lines[-1] == "Ours (data/ours.json) 2" and not any("4-away" in line for line in lines)
    assert json.loads(cubecards("diff", "old", "new", "--json").stdout)["changed_cells"] == 4


def test_another_reference_table_is_the_news_though_no_cell_changed(folder, cubecards):
    for name, reference in (("old", "ours"), ("new", "another")):
        club_edition(folder / name, reference, ours={}, another={(2, 3): 0.6, (2, 4): 0.9})
    lines = [" ".join(line.split()) for line in cubecards("diff", "old", "new").stdout.splitlines() if line]
    assert lines[:2] == [
        "The reference table changed. No card needs reprinting.",
        "The reference table, from Ours to Another",
    ]
    assert lines[-1] == "2-away 3-away 50.00 60.00 +10.00"
    assert json.loads(cubecards("diff", "old", "new", "--json").stdout)["changed_cells"] == 0


def test_the_pocket_deck_comes_first_and_its_sheets_are_not_more_cards(folder, cubecards):
    edition(folder / "old", {}, {"match-7": ("a", "x")})
    edition(folder / "new", {}, {"match-7": ("b", "y"), "pocket": ("p", "x")})
    sheets = {paper: f"cards/pocket-{paper}.pdf" for paper in ("a4", "letter")}
    edit(folder / "new/cards/cards.json", '"stamp": "p"', f'"stamp": "p", "sheets": {json.dumps(sheets)}')
    text = cubecards("diff", "old", "new").stdout
    assert text.startswith("No figure changed. Reprint the pocket deck and 1 card.")
    assert "cards/pocket-a4.pdf or cards/pocket-letter.pdf" in text
    answer = json.loads(cubecards("diff", "old", "new", "--json").stdout)
    assert answer["reprint"] == ["cards/pocket.pdf", "cards/match-7.pdf"]
    assert answer["cards"][0]["sheets"] == list(sheets.values())


def test_a_build_does_not_differ_from_itself(editions, cubecards):
    assert cubecards("diff", "old", "old").stdout == "No figure changed. No card needs reprinting.\n"


def test_a_title_stays_text_in_markdown(folder, cubecards):
    title = "<img src=x> **a** [b](https://example.org) | `c` _d_ @e &amp; www.example.org"
    edition(folder / "old", {"ours": table()}, {})
    edition(folder / "new", {"ours": table(0.8, title=f"{title}\n# f")}, {})
    text = cubecards("diff", "old", "new", "--format", "markdown").stdout
    page = markdown(text, extensions=["tables"])
    assert f"<h3>{title} # f (data/ours.json)</h3>" in unescape(page)
    assert set(re.findall(r"<(\w+)", page)) == {"p", "strong", "h3", "table", "thead", "tbody", "tr", "th", "td"}
    assert not re.search(r"@|://|www\.", text)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"cards/cards.json": None}, "There is no build here"),
        ({"cards/cards.json": '{"format": 2}'}, "Format 2 is from a newer cubecards"),
        ({"cards/cards.json": "[1]"}, "not as cubecards wrote it"),
        ({"cards/same.pdf": None}, "cannot be read"),
        ({"data/ours.json": table()[:40]}, "not as cubecards wrote it"),
        ({"data/ours.json": table(float("nan"))}, "not as cubecards wrote it"),
    ],
)
def test_a_folder_that_is_not_a_whole_build_is_refused(editions, folder, cubecards, files, message):
    write(folder / "new", files)
    result = cubecards("diff", "old", "new")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_somebody_elses_json_in_a_build_is_passed_over(club, cubecards):
    shutil.copytree("output", "old")
    write(club, {"output/data/members.json": "[]", "output/cards/poster.pdf": "ours"})
    assert cubecards("diff", "old", "output").stdout == "No figure changed. No card needs reprinting.\n"


def test_house_rules_change_the_settlements_and_no_match_card(built_once, upgraded, cubecards):
    answer = json.loads(cubecards("diff", built_once / "output", upgraded / "output", "--json").stdout)
    assert "data/figures/settlements.json" in [data["path"] for data in answer["data"]]
    old, new = snapshot(built_once / "output"), snapshot(upgraded / "output")
    cards = [path for path in new if path.endswith(".pdf") and not path.endswith(("-a4.pdf", "-letter.pdf"))]
    assert set(answer["reprint"]) == {path for path in cards if new[path] != old[path]}
    assert "cards/settlements.pdf" in answer["reprint"]
    assert "cards/match-3.pdf" not in answer["reprint"]
