"""Page size, type size and margins, and that every card fits every size."""

import re
from functools import cache
from itertools import product

import numpy
import pytest

from bundled import PROJECT, refusal
from cubecards.project.card_size import CardSize
from cubecards.project.cards import CARDS, MATCHES
from cubecards.render.cards.drawing import Text
from cubecards.render.cards.layout import lay_out
from cubecards.render.cards.printing import Order, print_cards
from cubecards.render.cards.style import style_for
from cubecards.render.cards.tables import sized_table
from cubecards.views.cards.bundled import card_named
from cubecards.views.cards.card import Table
from cubecards.views.grid import Cell, Grid, Heading
from render.cards.printing import MILLIMETRES, NAMED, faces, pdf, print_card
from render.cards.reading import MM, pictures_of

READ_BACK = [
    *product(MILLIMETRES, ("match-5", "match-25")),
    *product(("poker", "wallet"), ("pocket", "match-7", "match-11", "match-17", "winning-rolls", "n-roll")),
    *product(("poker", "wallet", "a6"), ["settlements"]),
    *product(["poker"], ("match-1", "formulas", "shots", "endings")),
]
"""Other tests read these too. Every other card and size is checked as it is laid out."""
DPI = 127


@pytest.mark.parametrize(("size", "name"), READ_BACK)
def test_pages_have_the_size_and_type_can_be_read(size, name):
    card = faces(name, size)
    assert len(card) % 2 == 0
    for face in card:
        assert (face.width / MM, face.height / MM) == pytest.approx(MILLIMETRES[size], abs=0.01)
        assert min(word.size for word in face.words) > 5.99
        assert all(word.size > 6.99 for table in face.tables for _, cells in table.rows for word in cells)


@pytest.mark.parametrize(("size", "name"), READ_BACK)
def test_no_ink_is_within_three_millimetres_of_the_edge(size, name):
    pixel = 25.4 / DPI
    pictures = list(pictures_of(pdf(name, size), DPI))
    assert len(pictures) == len(faces(name, size))
    for picture in pictures:
        for axis, side in enumerate(MILLIMETRES[size]):
            inked = numpy.flatnonzero(picture.min(axis=axis) < 250)
            # The pixel that the line of 3 mm runs through may have ink.
            assert (inked[0] + 1) * pixel > 3 and inked[-1] * pixel < side - 3


def checked(name, size, table=None):
    laid_out = lay_out(card_named(PROJECT, name, PROJECT.table(table)), style(size))
    width, height = style(size).width, style(size).height
    assert len(laid_out) % 2 == 0
    for text in (text for face in laid_out for text in face.texts):
        assert text.size >= (7 if text.ends else 6)
        assert 3 * MM <= text.x <= width - 3 * MM - text.width
        assert 3 * MM <= text.y <= height - 3 * MM - len(text.lines) * text.leading
    return laid_out


@cache
def style(size):
    return style_for(PROJECT, CardSize.named(size))


@pytest.mark.parametrize("size", [*MILLIMETRES, "48x70mm", "70x48mm"])
def test_every_other_card_lays_out(size):
    counts = {name: len(checked(name, size)) for name in ["match-1", *CARDS] if name != MATCHES}
    if size in ("poker", "a7", "index", "a6"):
        assert (counts["pocket"], counts["settlements"], counts["endings"]) == (18, 2, 2)
    else:
        assert counts["pocket"] > 18


@pytest.mark.parametrize(("size", "table"), list(product(NAMED, [None, "jac100", "woolsey"])))
def test_every_length_lays_out(size, table):
    for length in range(1, 26):
        laid_out = checked(f"match-{length}", size, table)
        cells = 0
        for face in laid_out:
            if face.texts[1].lines[0][0].text == "Your winning chance, %":
                runs = [run for text in face.texts if text.ends for line in text.lines for run in line]
                cells += sum(len(run.text.split()) for run in runs if not run.tag)
        reach = min(length, 15 if table == "woolsey" else 25)
        assert cells == ((reach + 1) ** 2 if length > 1 else 0), length


@pytest.mark.parametrize(("small", "least"), [("30x40mm", "48x70mm"), ("69.9x20mm", "70x48mm")])
def test_a_size_too_small_is_refused_with_one_that_holds_every_kind_of_card(small, least):
    error = str(refusal(print_cards, PROJECT, Order(("match-7",), CardSize.named(small))))
    assert re.fullmatch(f"{small} is too small .* The smallest that would do is {least}.", error)
    assert checked("match-25", least) and print_card(PROJECT, "match-7", least)


def test_only_the_side_that_is_too_small_has_to_grow():
    assert "48x120mm" in str(refusal(style_for, PROJECT, CardSize.named("47.9x120mm")))


@pytest.mark.parametrize("typed", ["70x120.5mm", "70 × 120,5 MM", "70mm x 120.5mm"])
def test_a_size_is_read_as_people_type_it(typed):
    size = CardSize.named(typed)
    assert (size.width, size.height) == (70, 120.5)


def test_long_labels_and_wide_headings_stay_inside_a_narrow_table():
    label, width, poker = "You are on roll, and win %: 90 to 70", 62, style("poker")
    grid = Grid("", "", "", label, label, (Heading("1"),), (Heading("Which of these"),), ((Cell("6-5"),),))
    texts = [
        item for item in sized_table(Table(grid, words_from=0), width, 7, poker).draw(0, 0, 0) if type(item) is Text
    ]
    lines = [(text, "".join(run.text for run in line)) for text in texts for line in text.lines if not text.ends]
    assert " ".join(words for _, words in lines) == f"{label} → ↓ {label}"
    assert all(poker.type.bold.width(words) * text.size <= width for text, words in lines)
    assert max(end for text in texts for end in text.ends) <= width
