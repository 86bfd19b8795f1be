"""content/cards/NAME.md: a club's own card, and its face in the pocket deck."""

import json
import re
from io import BytesIO
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from bundled import refusal, write
from cubecards.project.project import Project
from cubecards.render.cards import card_jobs
from cubecards.render.cards.club import club_face
from cubecards.render.cards.printing import Order, print_cards, render_cover
from cubecards.render.cards.style import style_for
from render.cards.reading import text_of

FILE = "content/cards/House Rules.md"
RULES = """# House rules
Café Zoë, every Tuesday. <b>Cash</b> & {{ "*only*" }}.<!-- Ask Tom. -->

## At the board

- **Cocked dice** are thrown again.
- At 3-away 5-away you win {{ equity(3, 5) }}%.

| Time | Round |
| --- | --- |
| 19:30 | First |
| 21:00 | Final |
"""
SAID = (
    "House rules Café Zoë, every Tuesday. <b>Cash</b> & *only*. At the board • Cocked dice are thrown again. "
    "• At 3-away 5-away you win 64.8%. Time Round 19:30 First 21:00 Final cubecards"
)


def printed(folder, text, encoding="utf-8", **order):
    write(folder, FILE, text, encoding)
    return print_cards(Project(folder), Order(("house-rules",), **order)).pdf


def faces(file):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(file)).pages]


def rules(many):
    return "# Rules\n\n" + "".join(f"{number}. Rule number {number}.\n" for number in range(1, many + 1))


def test_a_card_has_its_words_and_figures_however_it_was_saved(tmp_path):
    clean = printed(tmp_path, RULES)
    assert text_of(clean).startswith(SAID) and "Kazaross-XG2 table" in faces(clean)[0]
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        assert printed(tmp_path, RULES.replace("\n", "\r\n"), encoding) == clean


def test_a_card_whose_name_starts_like_a_match_card_is_listed_on_the_cover(tmp_path):
    write(tmp_path, "cubecards.toml", 'deck = ["match-2", "match-night"]')
    write(tmp_path, "content/cards/match-night.md", "# Match night\n\nWe start at eight.")
    assert "Match to 2. Match night." in faces(print_cards(Project(tmp_path), Order()).pdf)[0]


def test_tables_and_boards_by_name_are_set_as_on_other_cards(tmp_path):
    board = '{{ board("XGID=--A--A-------------a------:0:0:1:00:0:0:0:0:10", "Double?") }}'
    text = f"# Ours\n\n{{{{ equity_table(3) }}}}\n\n---\n\n> {board}\n\n{{{{ rule('turner') }}}}"
    front, back = faces(printed(tmp_path, text, table=Project(tmp_path).table("woolsey")))
    # Woolsey's 3-away 3-away, 3-away 2-away and 3-away 1-away.
    assert re.search(r"50(\.0)? 40(\.0)? 25", front) and "Woolsey table" in front
    assert "Double?" in back and "The leader’s chance" in back


def test_a_table_of_words_that_is_too_wide_becomes_lines(tmp_path):
    welcome = "Registration, welcome drinks, and the draw for the first round of the main flight"
    assert f"19:00 {welcome}" in text_of(printed(tmp_path, f"| Time | What |\n|-|-|\n| 19:00 | {welcome} |"))


def test_long_text_runs_on_to_the_back_and_too_much_is_measured(tmp_path):
    front, back = faces(printed(tmp_path, rules(30)))
    assert re.findall(r"number (\d+)", front + back) == [str(number) for number in range(1, 31)] and "number" in back

    def over(many):
        error = str(refusal(printed, tmp_path, rules(many)))
        return int(re.fullmatch(rf"{FILE}: The text is (\d+) mm, about \d+ lines, too long for a card .*", error)[1])

    # A line is 6.5 pt type on 7.93, and 1.95 lie between two paragraphs: 3.49 mm in all.
    assert over(70) - over(60) == pytest.approx(34.9, abs=1)
    printed(tmp_path, rules(60 - int(over(60) / 3.49) - 2))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("# Ours\n\nFine.\n{{ equty(3, 5) }}", ":4: A page has no 'equty'. Did you mean 'equity'?"),
        ("# Ours\n", "has no text"),
        (f"# {'Backgammon ' * 6}\n\nText", "mm too wide for a card of size poker"),
        ("a\n\n---\n\nb\n\n---\n\nc", "3 faces"),
        (f"Short.\n\n---\n\n{'Long words. ' * 200}", "too long for the back of a card"),
        ("{{ equity_table(25) }}", "mm too wide"),
        ("![Us](us.png)", "no picture or chart"),
        ("{{ lead_chart() }}", "no picture or chart"),
        ("word " * 5000, "5000 characters over"),
        ("a\n\n" * 400, "100 paragraphs over"),
        ("Club \U0010fabc", "no font has"),
    ],
    ids=lambda text: text[:20].encode("ascii", "ignore").decode(),
)
def test_what_a_card_cannot_hold_is_refused_with_its_cause(tmp_path, text, complaint):
    assert complaint in str(refusal(printed, tmp_path, text))


@pytest.mark.parametrize("name", ["pocket", "deck", "Match-7", "match-7-a4", "shots"])
def test_a_bundled_cards_name_is_refused(tmp_path, name):
    write(tmp_path, f"content/cards/{name}.md", "Ours")
    (fault,) = Project(tmp_path).catalogue.faults
    assert str(fault).startswith(f"content/cards/{name}.md: A bundled card")


def test_the_pocket_deck_ends_with_the_first_card_whose_front_stands_alone(tmp_path):
    def title(settings):
        write(tmp_path, "cubecards.toml", settings)
        project = Project(tmp_path)
        return club_face(project, style_for(project, project.settings.card_size), None).title

    for path, text in {"content/cards/a.md": rules(30), FILE: RULES, "content/cards/schedule.md": "At eight."}.items():
        write(tmp_path, path, text)
    assert title("") == "House rules"
    assert title('deck = ["a", "Schedule"]') == "Schedule"


def test_a_short_deck_holds_the_clubs_card_and_makes_no_extra_card_that_nothing_links(tmp_path, cubecards):
    write(tmp_path, "cubecards.toml", 'lengths = [3]\ndeck = ["House Rules.md", "match-3"]')
    write(tmp_path, FILE, RULES)
    write(tmp_path, "content/pages/ours.md", "[Shots](../../cards/shots.pdf)")
    files = {}
    for job in card_jobs(Project(tmp_path)):
        files |= job.run(files)
    listed = [card["name"] for card in json.loads(files["cards/cards.json"])["cards"]]
    assert listed == [
        "pocket",
        "match-3",
        "settlements",
        "formulas",
        "shots",
        "house-rules",
        "positions-reference",
        "deck",
    ]
    assert "cards/endings.pdf" not in files
    marks = [mark.title for mark in PdfReader(BytesIO(files["cards/deck.pdf"])).outline]
    assert marks == ["About this deck", "House rules", "Match to 3"]
    pocket = PdfReader(BytesIO(files["cards/pocket.pdf"])).pages
    assert len(pocket) == 18 and "Cocked dice" in pocket[-1].extract_text()
    assert cubecards("cards", "--card", "House Rules", "--out", "ours.pdf").exit_code == 0
    assert (tmp_path / "ours.pdf").read_bytes() == files["cards/house-rules.pdf"]


def test_a_cover_counts_the_cards_that_it_has_no_room_to_name(tmp_path):
    project, cards = Project(tmp_path), {f"r{n}": SimpleNamespace(title=f"House rules {n}") for n in range(190)}
    front, _ = faces(render_cover(project, cards, style_for(project, project.settings.card_size)).pdf)
    assert front.count("House rules") + int(re.search(r"And (\d+) more cards", front)[1]) == 190
