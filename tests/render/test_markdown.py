"""A club's text prints as it was typed, on a page and on a card, and its mark-up still works."""

import re
from html import unescape

import pytest
from markdown import markdown

from bundled import write
from cubecards.project.pages import read_page
from cubecards.project.project import Project
from cubecards.render.cards.club_text import CardSource, read_pieces
from cubecards.render.cards.printing import Order, print_cards
from cubecards.render.markdown_text import markdown_reader
from cubecards.render.site.lessons import lesson_jobs
from render.cards.reading import text_of

PLAIN = [
    "8/3*(2) 6/1*(2)",
    "6/2*/1*",
    "bar/22* 13/7*, then 24/18*/13 and 6/1**",
    "2*5 points, 3*5 for the box",
    "stake*cube*2, or (a+b)*c*(d+e)",
    "2**3 and 2**4",
    "Spieler*innen und Gegner*innen",
    "€5*, or €10* for guests (*)",
    "Name: ________ Date: ________",
    "#1 seed",
    "#backgammon on Tuesdays",
    ">8 players: two flights",
]


def html(text):
    return markdown_reader().convert(text)


def card(folder, text):
    """Its lines."""
    project, page = Project(folder), read_page("ours", f"# Ours\n\n{text}".encode(), "ours.md")
    pieces = read_pieces(project, page, CardSource(project), lambda *_: False)
    return [line.strip() for piece in pieces for line in f"{piece.lead} {piece.text}".split("\n")]


@pytest.mark.parametrize("text", PLAIN)
def test_signs_that_are_no_mark_up_stay(tmp_path, text):
    assert unescape(html(text)) == f"<p>{text}</p>"
    assert text in unescape(html(f"- {text}")) and text in unescape(html(f"| a | b |\n|-|-|\n| {text} | c |"))
    assert card(tmp_path, text) == [text]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("**8/3* 6/1***", "<strong>8/3* 6/1*</strong>"),
        ("**6/2*/1*** wins *now*", "<strong>6/2*/1*</strong> wins <em>now</em>"),
        ("*play 13/7* 8/7 now*", "<em>play 13/7* 8/7 now</em>"),
        ("*always* 13/7*, *never* 2*5", "<em>always</em> 13/7*, <em>never</em> 2*5"),
        ("*für Spieler*innen gratis*", "<em>für Spieler*innen gratis</em>"),
        ("`6/2*/1*` and 8/3*(2)", "<code>6/2*/1*</code> and 8/3*(2)"),
    ],
)
def test_a_hit_stays_within_an_emphasis(text, meant):
    assert html(text) == f"<p>{meant}</p>"


@pytest.mark.parametrize(
    "text",
    [
        "**bold**, *emphasis*, ***both***, _under_, __score__ and (*aside*)",
        "**Rule 5**: *since 2019*, **19:30** or *24/18*. **bold *within***, *a **b** c*, **Note:**text",
        '"*quoted*" and *rule*s, \\*escaped\\*, `*code*`, [*link*](https://example.org/a*b*c), これは*強調*です',
        "**5**/**7** points, **€5**(cash), **1**st, a * b, **[link](a.html)**, *(see 2)*, **50%**",
        "# One\n\n## Two ##\n\n###Three\n\n#Four\n\n##5 rules\n\ntext\n## Six\nmore",
        "1. one\n2. two\n    1. within\n    2. too\n3. three\n\n* a\n* b",
        "1. counted\n1. for\n1. you",
        "3. starts\n\n4. later",
        "| a | b |\n|:-|-:|\n| 1 | **2** |\n| 3 |",
        "> quoted\n> *on*\n\n>tight\n\n    6/2*/1* as code\n\n***\n\n```\n2*5 3*5\n```",
        "A paragraph that was wrapped\nBy its author, who doubles at\n19:30 sharp.  \nAnd a break.",
    ],
)
def test_mark_up_is_read_as_markdown_reads_it(text):
    assert html(text) == markdown(text, extensions=["tables", "fenced_code", "smarty", "sane_lists"])


@pytest.mark.parametrize(
    "lines",
    [
        ["14. März", "21. März", "4. April"],
        ["1. Dice", "2. Clocks", "5. Cubes", "7. Phones"],
        ["1. Mai", "1. Juni", "1. Juli"],
        ["1. Anna", "1. Bo", "3. Cem"],
        ["04. April", "11. April"],
        ["14. 3. 2026", "21. 3. 2026"],
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_numbers_stay_as_typed(tmp_path, chromium, lines, between):
    assert card(tmp_path, between.join(lines)) == lines
    page = chromium.new_page()
    page.set_content(html(between.join(lines)))
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    shown = [node["name"]["value"].strip() for node in nodes if node["role"]["value"] == "ListMarker"]
    assert list(map(" ".join, zip(shown, page.locator("li").all_inner_texts(), strict=True))) == lines
    page.close()


@pytest.mark.parametrize(
    "lines", [["+ 3 for a win", "- 1 for a loss"], ["- 1 late", "+ 1 early"], ["+3 a win", "-1 a loss"], ["* = hit"]]
)
def test_a_sign_is_no_bullet(tmp_path, lines):
    assert card(tmp_path, "\n".join(lines)) == lines
    assert html("\n".join(lines)) == "<p>" + "<br />\n".join(lines) + "</p>"


def test_a_schedule_keeps_its_lines_and_wrapped_prose_runs_on(tmp_path):
    long = "19:00 Registration, welcome drinks, and the draw for the first round of the"
    for lines in ([long, "19:30 First round", "21:00 Final"], ["Monday: blitz", "Tuesday: league", "doors at 7"]):
        assert card(tmp_path, "\n".join(lines)) == lines
    assert card(tmp_path, "**Mon** blitz\n**Tue** league") == ["Mon blitz", "Tue league"]
    assert card(tmp_path, "**Monday**\nBlitz") == ["Monday", "Blitz"]
    assert html("19:00 Doors\n19:30 Play") == "<p>19:00 Doors<br />\n19:30 Play</p>"
    assert html("Monday: blitz\nRound 2: league") == "<p>Monday: blitz<br />\nRound 2: league</p>"
    prose = "Cocked dice are thrown again, as are dice that\nleave the board. Any dispute goes to the host or\nAnna."
    assert card(tmp_path, prose) == [prose.replace("\n", " ")]
    assert card(tmp_path, "> 2. Clocks\n> 5. Cubes") == ["2. Clocks", "5. Cubes"]


@pytest.mark.parametrize(
    ("text", "title"), [("# #1 seed", "#1 seed"), ("#1 seed", "Ours"), ("# Rules #", "Rules"), ("#Rules", "Rules")]
)
def test_a_title_keeps_its_sign(text, title):
    assert read_page("ours", text.encode(), "ours.md").title == title


def test_it_all_reaches_the_pdf_and_the_page(tmp_path):
    table = "| Time | Round |\n|-|-|\n| 19:30 | First | upstairs |"
    text = "\n\n".join(["# Ours", "## Table #", *PLAIN, table])
    for kind in ("cards", "pages"):
        write(tmp_path, f"content/{kind}/ours.md", text)
    project = Project(tmp_path)
    (job,) = (job for job in lesson_jobs(project) if "/ours/" in job.name)
    page = " ".join(unescape(re.sub("<[^>]*>", " ", job.run({})[job.name].decode())).split())
    printed = text_of(print_cards(project, Order(("ours",))).pdf)
    for words in ("Table #", *PLAIN, "19:30 First upstairs"):
        assert words in page and words in printed


@pytest.mark.parametrize("file", ["rules.md.txt", "pocket.md", "settlements.md"])
@pytest.mark.parametrize("chosen", [(), ("--card", "pocket"), ("--card", "settlements"), ("--card", "rules")])
def test_cards_names_a_clubs_card_that_is_not_read(cubecards, folder, file, chosen):
    write(folder, f"content/cards/{file}", "# Rules\n\nNo phones.")
    result = cubecards("cards", *chosen, "--out", "cards.pdf")
    assert result.exit_code == 1 and f"content/cards/{file}: " in result.stderr
    assert not (folder / "cards.pdf").exists()
