"""Each use of WeasyPrint's internals has a test here that fails if the library moves away from it."""

import subprocess
import sys
from unicodedata import normalize

import pytest

from bundled import PROJECT, refusal
from cubecards.maths.position import Position
from cubecards.project.card_size import SIZES
from cubecards.render.cards.backdrop import Backdrop
from cubecards.render.cards.drawing import Shape, Text, box
from cubecards.render.cards.layout import lay_out
from cubecards.render.cards.lettering import Lettering
from cubecards.render.cards.placed_text import printed_texts
from cubecards.render.cards.rendering import render_card
from cubecards.render.cards.style import style_for
from cubecards.render.cards.typesetting import TextRun
from cubecards.render.cards.weasy import PdfMaker
from cubecards.views.cards.card import Card, Diagram, Prose, Section, Table, panel
from cubecards.views.grid import Cell, Grid, Heading
from render.cards.printing import club
from render.cards.reading import pages_of, text_of

PAGE = "<style>@page { size: 100pt 50pt }</style>"


@pytest.fixture
def press():
    return PdfMaker(PROJECT, "The page")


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


def test_texts_that_come_ready_drawn_are_as_the_library_would_set_them(tmp_path):
    def table(scale):
        headings = (Heading("1", "2"), Heading("10", "11"))
        cells = ((Cell("50.0"), Cell("7.5", strong=True)), (Cell("−1", mark="*"), Cell("100")))
        wide = headings * scale
        return Table(
            Grid("", "", "", "You", "They", headings, wide, tuple(row * scale for row in cells)), corner="away"
        )

    words = (Prose("AVATAR, Töv. Клуб", "Take:", style) for style in ("body", "note", "aside", "rule", "display"))
    sections = (
        Section("Wavy", "To take", (panel("Yours", *words, aside="always"),)),
        *(Section("A very long title for a card", "And words below it", (panel("", table(n)),)) for n in (1, 3, 4)),
        Section("Board", "", (panel("", Diagram(Position((6,) * 7, (6,) * 7))),)),
    )
    card, style = Card("All kinds", "A source", sections), style_for(PROJECT, SIZES["poker"])
    assert len({text.kind for face in lay_out(card, style) for text in face.texts}) == 16
    # A club's copy of the style sheet sends every text through the library.
    drawn, set_ = (
        [
            letter
            for page in pages_of(render_card(project, card, style).pdf)
            for letter in page.chars
            if letter["text"].strip()
        ]
        for project in (PROJECT, club(tmp_path, css="\n"))
    )
    for ours, theirs in zip(drawn, set_, strict=True):
        assert (ours["text"], ours["fontname"]) == (theirs["text"], theirs["fontname"])
        assert ours["non_stroking_color"] == pytest.approx(theirs["non_stroking_color"], abs=0.002)
        assert all(abs(ours[side] - theirs[side]) < 0.15 for side in ("x0", "x1", "y0", "y1")), (ours, theirs)


def test_a_text_that_needs_shaping_is_set_among_those_that_are_drawn():
    card = Card("Mixed", "", (Section("Before", "", (panel("", Prose("Zoe\u0308"), Prose("after")),)),))
    words = text_of(render_card(PROJECT, card, style_for(PROJECT, SIZES["poker"])).pdf)
    assert normalize("NFC", words).startswith("Before Zoë after")


def test_no_text_is_drawn_with_a_font_that_was_not_measured(press):
    style = style_for(PROJECT, SIZES["poker"])
    lettering = Lettering("lettering:0", {0: Text("body", 5, 5, 50, 7, 9, ((TextRun("64"),),))}, style, {})
    document = press.lay_out(f'{PAGE}<img src="lettering:0" style="width: 30pt; font-family: serif">', [lettering])
    assert "has not loaded the cards’ font" in str(refusal(press.write, document))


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
