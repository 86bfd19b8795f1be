"""A set on paper: its flash cards, their sheets and its quiz."""

import json
import re
import subprocess
from itertools import pairwise

import pytest

from bundled import PROJECT, write
from cubecards.ask.placing import named_position
from cubecards.ask.sets import solved_set
from cubecards.build.check import find_faults
from cubecards.build.engine import build
from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position
from cubecards.project.card_size import PAPERS, CardSize
from cubecards.project.project import Project
from cubecards.render.cards.flash import render_set
from cubecards.render.cards.printing import Order, print_cards, render_named
from cubecards.render.cards.quiz import quiz_pdfs
from cubecards.render.cards.set_jobs import set_card_jobs
from cubecards.render.cards.style import style_for
from cubecards.render.colours import contrast
from cubecards.views.cards.positions import problems, score_map_table
from machine import program
from render.cards.printing import NAMED
from render.cards.reading import pages_of, text_of

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
CROWDED = "XGID=e-L----------------g-----C:7:1:1:00:0:0:3:0:9"
AT_A_SCORE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:4:2:0:7:10"
SIZES = (*NAMED, "48x70mm", "70x48mm")


def entry(id, no_double, double_take, title="", note=""):
    return f"""
[[position]]
id = "{id}"
title = "{title}"
note = "{note}"
played = "pass"
[position.analysis]
id = "{id}"
judged_by = "A Judge, 4-ply"
wins = 0.7
gammon_wins = 0.2
gammon_losses = 0.05
backgammon_wins = 0.01
backgammon_losses = 0.002
no_double = {no_double}
double_take = {double_take}
worth = {{ me = 0.81, opponent = 0.37, centre = 0.74 }}
"""


def club(folder, *entries, title="Tuesday"):
    write(folder, "content/positions/tuesday.toml", f'title = "{title}"\n{"".join(entries)}')
    return Project(folder)


def texts(pdf):
    read = subprocess.run([program("pdftotext"), "-raw", "-", "-"], input=pdf, capture_output=True, check=True)
    return [" ".join(page.split()) for page in read.stdout.decode().split("\f")[:-1]]


def cards(project, size="poker"):
    return texts(render_set(project, "tuesday", style_for(project, CardSize.named(size))).pdf)


def test_the_back_answers_in_order(tmp_path):
    front, back = cards(club(tmp_path, entry(OPENING, 0.65, 0.74, "Slot", "Mind the blot.")))
    assert "Double? Take?" in front and front.count("167 pips") == 2 and "Money" in front
    # The count is 70 + 0.4 x 20 - 0.4 x 5.
    told = (
        "Double, take",
        "Slot",
        "+0.650",
        "+1.000",
        "70.0",
        "30.0",
        "Count 76.0",
        "the pass cost 0.260",
        "+0.37",
        "needs",
        "blot",
        "A Judge",
    )
    assert [back.index(words) for words in told] == sorted(back.index(words) for words in told)


def test_a_signed_figure_in_a_note_stays_on_the_line_of_its_word(tmp_path):
    project = club(tmp_path, entry(OPENING, 0.65, 0.74, note="A gammons +14, wins −3, or ±0, " * 6))
    pdf = render_set(project, "tuesday", style_for(project, CardSize.named("poker"))).pdf
    read = subprocess.run([program("pdftotext"), "-raw", "-", "-"], input=pdf, capture_output=True, check=True)
    assert len(re.findall(r"gammons[^\S\n]\+14|wins[^\S\n]−3|or[^\S\n]±0", read.stdout.decode())) == 18


def test_a_front_is_the_same_whatever_its_answer(tmp_path):
    one, _ = cards(club(tmp_path / "one", entry(OPENING, 0.3, 0.1, "Too early", "Wait.")))
    other, _ = cards(club(tmp_path / "other", entry(OPENING, 1.2, 1.9)))
    assert re.sub("[0-9a-f]{6}$", "", one) == re.sub("[0-9a-f]{6}$", "", other)


@pytest.mark.parametrize("size", SIZES)
def test_long_words_and_a_crowded_board_fit_every_size(tmp_path, size):
    long = "A remarkably wordy remark, " * 3
    project = club(tmp_path, entry(CROWDED, 1.25, 1.5, long, long * 5), entry(AT_A_SCORE, 0.3, 0.1), title=long)
    faces = cards(project, size)
    [(front, back)] = [pair for pair in zip(faces[::2], faces[1::2], strict=True) if "Redouble?" in pair[0]]
    assert len(faces) == 4 and all(words in front for words in ("128", "12", "Jacoby rule", "99 pips", "167 pips"))
    assert all(words in back for words in ("Too good", "+1.250", "+1.500", "70.0", "Count", "Estimated"))
    assert back.count("remarkably") == 18 or "…" in back


def test_the_key_gives_what_each_wrong_answer_costs(tmp_path):
    project = club(tmp_path, entry(OPENING, 0.65, 0.74, "Slot"))
    [pdf] = quiz_pdfs(project, "tuesday", [PAPERS["a4"]], style_for(project, project.settings.card_size))
    boards, key = texts(pdf)
    assert "Slot" not in boards and "Too good" in boards
    # Holding loses 0.74 - 0.65, and a pass 1 - 0.74.
    assert re.findall(r"0\.\d{3}|right", key) == ["0.090", "right", "0.260", "0.350"]


def test_the_pack_is_shuffled_alike_on_its_cards_and_in_its_quiz(built_site):
    def read(suffix):
        return texts((built_site / f"cards/positions-reference{suffix}.pdf").read_bytes())

    numbers = [int(re.search(r"No\. (\d+)", back)[1]) for back in read("")[1::2]]
    assert sorted(numbers) == list(range(1, 37)) != numbers
    for paper in PAPERS:
        *boards, key = read(f"-quiz-{paper}")
        assert [page.count("You are on roll") for page in boards] == [6] * 6
        assert list(map(int, re.findall(r"No\. (\d+)", key))) == numbers
        sheets = read(f"-{paper}")
        stamped = [sorted(re.findall(r"(\d+)/36", side)) for side in sheets]
        assert len(sheets) == 8 and stamped[::2] == stamped[1::2] and "No. " not in "".join(sheets[::2])
    gallery = (built_site / "cards/index.html").read_text(encoding="utf-8")
    assert all(f"positions-reference{end}.pdf" in gallery for end in ("", "-a4", "-letter", "-quiz-a4", "-quiz-letter"))
    assert "positions-reference" in [
        c["name"] for c in json.loads((built_site / "cards/cards.json").read_bytes())["cards"]
    ]


def test_the_command_prints_a_set_with_its_other_options(cubecards, folder):
    club(folder, entry(AT_A_SCORE, 0.3, 0.1), entry(OPENING, 0.65, 0.74))
    options = ("--copies", "2", "--event", "Open", "--table", "woolsey", "--size", "wallet", "--sheet", "a4", "--fold")
    assert cubecards("cards", "--positions", "Tuesday", *options, "--out", "a.pdf").exit_code == 0
    pdf = (folder / "a.pdf").read_bytes()
    assert len(pages_of(pdf)) == 1 and text_of(pdf).count("Open") == 8 and "Woolsey" in text_of(pdf)
    refused = cubecards("cards", "--positions", "tusday", "--out", "b.pdf")
    assert refused.exit_code and "tuesday" in refused.output and not (folder / "b.pdf").exists()


def test_a_position_is_placed_by_its_name_title_or_number(tmp_path):
    project = club(tmp_path, entry(OPENING, 0, 0), entry(AT_A_SCORE, 0, 0, "My slot"))
    for name in ("tuesday/2", "Tuesday/my slot", "my-slot", AT_A_SCORE):
        assert named_position(project, name) == read_position(AT_A_SCORE)
    assert named_position(PROJECT, "blitz") == named_position(PROJECT, "reference/blitz")
    for name, cause in (
        ("tusday/2", "tuesday"),
        ("tuesday/3", "no position"),
        ("slot", "No set"),
        (OPENING[:-6], "XGID"),
    ):
        with pytest.raises(CubecardsError, match=cause):
            named_position(project, name)


@pytest.mark.parametrize("size", SIZES)
def test_a_clubs_card_places_a_board_at_every_size(tmp_path, size):
    page = '---\ntitle: Tonight\n---\n{{ board("tuesday/1", "Your turn.") }}\n\nWould you redouble?\n'
    write(tmp_path, "content/cards/tonight.md", page)
    project = club(tmp_path, entry(CROWDED, 0, 0))
    text = " ".join(texts(render_named(project, "tonight", style_for(project, CardSize.named(size))).pdf))
    assert "99 pips" in text and "Would you redouble?" in text


def warnings_of(project, size, name="tuesday"):
    return print_cards(project, Order(sets=(name,), size=CardSize.named(size))).warnings


def test_the_four_actions_differ_in_grey():
    shades = style_for(PROJECT, PROJECT.settings.card_size).shades
    maps = (score_map_table(problem.answer.score_map) for problem in problems(solved_set(PROJECT, "reference"), None))
    bands = {cell.text: cell.band for table in maps for row in table.grid.cells for cell in row}
    greys = [contrast(shades[bands[letter]], "#ffffff") for letter in "NTPG"]
    assert all(darker > 1.08 * lighter for lighter, darker in pairwise(greys)) and greys[3] > 1.5 * greys[2]


def test_what_a_back_loses_is_told_with_its_position_and_cure(tmp_path):
    long = "A remarkably wordy remark. " * 20
    project = club(tmp_path, entry(OPENING, 0.6, 0.7, "Slot", long), entry(AT_A_SCORE, 0.3, 0.1, long[:99], "Short."))
    note, title = warnings_of(project, "poker")
    assert note == (
        "content/positions/tuesday.toml:4: Position 1 (Slot): a card of size poker cuts short the note. "
        "Shorten the note, or choose a larger size."
    )
    assert "Position 2" in title and "cuts short the title. Shorten the title" in title
    assert all(re.search("leaves out .*the worth", warning) for warning in warnings_of(project, "48x70mm"))
    assert not any("leaves out" in warning for warning in warnings_of(project, "wallet"))


def test_a_build_and_check_tell_what_is_lost_each_time(tmp_path):
    def plan(project):
        return [job for job in set_card_jobs(project) if job.name == "cards/sets/tuesday/cards"]

    club(tmp_path, entry(OPENING, 0.6, 0.7, "Slot", "A remarkably wordy remark. " * 20))
    told = [build(Project(tmp_path), tmp_path / "output", plan=plan).warnings for _ in range(2)]
    checked = []
    assert not list(find_faults(Project(tmp_path), tmp_path / "output", plan=plan, warnings=checked))
    assert told == [checked, checked] and "Position 1 (Slot)" in checked[0]


def test_a_character_that_no_font_has_is_told_with_its_position(tmp_path):
    project = club(tmp_path, entry(OPENING, 0.6, 0.7, "Slot"), entry(AT_A_SCORE, 0.3, 0.1, "Split", "\U0010fffd"))
    with pytest.raises(CubecardsError, match=r"tuesday.toml:\d+: Position 2 \(Split\): the note has .*U\+10FFFD"):
        cards(project)
