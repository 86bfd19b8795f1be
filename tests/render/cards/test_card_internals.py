"""Each use of WeasyPrint's internals has a test here that fails if the library moves away from it."""

import subprocess
import sys

import pytest

from bundled import PROJECT, refusal
from cubecards.render.cards.backdrop import Backdrop
from cubecards.render.cards.drawing import Shape, box
from cubecards.render.cards.placed_text import printed_texts
from cubecards.render.cards.weasy import Press
from render.cards.printing import club, pdf, print_card
from render.cards.reading import pages_of

PAGE = "<style>@page { size: 100pt 50pt }</style>"


@pytest.fixture
def press():
    return Press(PROJECT, "The page")


def test_the_librarys_own_style_sheet_is_left_out(press):
    # It would give the body a margin, and the heading a larger size.
    (text,) = printed_texts(press.lay_out(f"{PAGE}<h1>Take</h1>").pages[0])
    assert (text.x, text.size) == (0, pytest.approx(7))


def test_the_boxes_say_where_the_pdf_has_its_text(press):
    document = press.lay_out(f'{PAGE}<p data-text="3" style="left: 20pt; top: 10pt">Take</p>')
    (text,), letters = printed_texts(document.pages[0]), pages_of(press.write(document))[0].chars
    assert (text.text, text.planned) == ("Take", 3)
    placed = (letters[0]["x0"], letters[-1]["x1"], 50 - letters[0]["matrix"][5])
    assert (text.x, text.x + text.width, text.baseline) == pytest.approx(placed, abs=0.05)


def test_a_backdrop_is_drawn_as_a_picture_would_be(press):
    backdrop = Backdrop([Shape(box(10, 5, 30, 20), "#ff0000")], 100, 50)
    document = press.lay_out(f'{PAGE}<img src="{backdrop.url}" style="display: block; width: 100pt">', [backdrop])
    (shape,) = pages_of(press.write(document))[0].rects
    assert [shape[side] for side in ("x0", "top", "x1", "bottom")] == pytest.approx([10, 5, 40, 25], abs=0.01)
    assert shape["non_stroking_color"] == (1, 0, 0)


@pytest.mark.parametrize(("name", "size"), [("match-5", "a6"), ("match-9", "poker"), ("n-roll", "poker")])
def test_tables_that_come_ready_drawn_are_as_the_library_would_set_them(tmp_path, name, size):
    def letters(file):
        return [letter for page in pages_of(file)[:2] for letter in page.chars if letter["text"].strip()]

    # A club's copy of the style sheet sends every row through the library.
    drawn, set_ = letters(pdf(name, size)), letters(print_card(club(tmp_path), name, size))
    assert len(drawn) > 300
    for ours, theirs in zip(drawn, set_, strict=True):
        assert (ours["text"], ours["fontname"]) == (theirs["text"], theirs["fontname"])
        assert ours["non_stroking_color"] == pytest.approx(theirs["non_stroking_color"], abs=0.002)
        for measure in ("x0", "x1", "y0", "y1"):
            assert abs(ours[measure] - theirs[measure]) < 0.15, (ours, theirs)


def test_the_fonts_say_which_characters_they_lack(press):
    assert "U+10FABC" in str(refusal(press.write, press.lay_out("Take \U0010fabc")))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux finds a library by running the compiler")
def test_loading_the_library_never_runs_the_compiler():
    script = (
        "import sys\n"
        "sys.addaudithook(lambda event, given: event == 'subprocess.Popen' and print(given[0], file=sys.stderr))\n"
        "from cubecards.render.cards.patches import weasyprint; weasyprint()"
    )
    started = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr.split()
    assert started == []
