"""Sheets for a home printer, and a print shop's file."""

import re
from io import BytesIO

import numpy
import pytest
from pypdf import PdfReader

from bundled import PROJECT
from cubecards.project.card_size import CardSize
from cubecards.render.cards.printing import print_cards
from render.cards.printing import NAMED, club, pdf
from render.cards.reading import MM, letters_in, pages_of, pictures_of, stamp_of, text_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


def stamps_on(page):
    """For each face's number and stamp: where it starts, and which way its line runs."""
    letters = list(letters_in(page.layout))
    assert all(len(letter.get_text()) == 1 for letter in letters)
    found = {}
    for match in re.finditer(r"(\d)/\d · ([0-9a-f]{6})", "".join(letter.get_text() for letter in letters)):
        along_x, along_y, _, _, x, y = letters[match.start()].matrix
        found[match[2], int(match[1])] = complex(x, y) / MM, complex(along_x, along_y) / abs(complex(along_x, along_y))
    return found


def strokes(page):
    """Straight lines as (x, y, x, y) in millimetres, from the bottom left."""
    return [tuple(line[key] / MM for key in ("x0", "y0", "x1", "y1")) for line in page.lines]


@pytest.mark.parametrize(
    ("paper", "size", "sheets", "turned"),
    [("a4", "poker", 1, False), ("letter", "wallet", 1, False), ("a4", "a6", 3, True), ("letter", "index", 2, True)],
)
def test_each_back_lands_behind_its_front_between_cut_marks(tmp_path, paper, size, sheets, turned):
    project = club(tmp_path, 'lengths = "1-4"\ndeck = ["matches"]')
    plain, imposed = (print_cards(project, CardSize.named(size), project.table(), paper=p).pdf for p in (None, paper))
    alone = {face: start for page in pages_of(plain) for face, (start, _) in stamps_on(page).items()}
    pages, (paper_width, paper_height) = pages_of(imposed), PAPERS[paper]
    assert len(pages) == 2 * sheets
    middle = complex(*NAMED[size]) / 2
    placed = {}
    for number, page in enumerate(pages):
        assert (page.width / MM, page.height / MM) == pytest.approx(PAPERS[paper], abs=0.01)
        for face, (start, along) in stamps_on(page).items():
            assert face not in placed
            placed[face] = number, start + (middle - alone[face]) * along, along * 1j
    assert placed.keys() == alone.keys() and len(placed) == 10

    fronts = [(stamp, face) for stamp, face in placed if face % 2]
    for stamp, face in fronts:
        (page, centre, up), (back_page, back_centre, back_up) = placed[stamp, face], placed[stamp, face + 1]
        assert (page % 2, back_page) == (0, page + 1)
        # Flipping on the long edge swaps left and right.
        assert back_centre == pytest.approx(paper_width - centre.conjugate(), abs=0.02)
        assert back_up == pytest.approx(-up.conjugate())
        assert (abs(up.real) > 0.5) == turned
        wide, high = NAMED[size][:: -1 if turned else 1]
        marks = [line for line in strokes(pages[page]) if abs(line[2] - line[0] + line[3] - line[1] - 3) < 0.01]
        for side in (-0.5, 0.5):
            x, y = centre.real + side * wide, centre.imag + side * high
            assert sum(abs(x0 - x) + abs(x1 - x) < 0.04 for x0, _, x1, _ in marks) == 2
            assert sum(abs(y0 - y) + abs(y1 - y) < 0.04 for _, y0, _, y1 in marks) == 2
            assert 8 <= x <= paper_width - 8 and 8 <= y <= paper_height - 8
    assert len({(placed[face][0], round(placed[face][1].real), round(placed[face][1].imag)) for face in fronts}) == 5


@pytest.mark.parametrize("paper", PAPERS)
def test_a_sheet_has_a_true_ruler_and_says_how_to_print(cubecards, folder, paper):
    result = cubecards("cards", "--length", 7, "--sheet", paper.upper(), "--out", "sheet.pdf")
    assert "flip on the long edge" in result.stdout
    sheet = (folder / "sheet.pdf").read_bytes()
    words = text_of(sheet)
    assert "flip on the long edge" in words and "this ruler is 100 mm" in words
    assert sum(abs(x1 - x0 - 100) < 0.01 for x0, _, x1, _ in strokes(pages_of(sheet)[0])) == 1
    preferences = PdfReader(BytesIO(sheet)).viewer_preferences
    assert (preferences["/Duplex"], preferences["/PrintScaling"]) == ("/DuplexFlipLongEdge", "/None")
    assert stamp_of(sheet) == stamp_of(pdf("match-7"))


@pytest.mark.parametrize("length", [3, None])
def test_a_print_shops_file_has_its_boxes_and_marks(tmp_path, length):
    project = club(tmp_path, 'deck = ["match-3"]')
    shop = print_cards(project, CardSize.named("poker"), PROJECT.table(), length, bleed=True).pdf
    pages = PdfReader(BytesIO(shop)).pages
    assert len(pages) == (2 if length else 4)
    assert stamp_of(pdf("match-3")) in text_of(shop)
    for page, picture in zip(pages, pictures_of(shop, 254), strict=True):
        trim, bleed, media = (numpy.array(box, float) / MM for box in (page.trimbox, page.bleedbox, page.mediabox))
        assert trim[2:] - trim[:2] == pytest.approx(NAMED["poker"], abs=0.01)
        assert min((bleed - trim) * (-1, -1, 1, 1)) >= 3.175
        assert (media - trim) * (-1, -1, 1, 1) == pytest.approx([9] * 4, abs=0.01)
        # At ten pixels a millimetre: each side has a mark in line with each cut, and nothing inside the bleed.
        for turns, side in enumerate(NAMED["poker"] * 2):
            turned = numpy.rot90(picture, turns)
            inked = numpy.flatnonzero(turned[20] < 200) / 10
            assert {round((x - 9) / side, 2) for x in inked} == {0, 1}
            assert turned[55:118, 55:-55].min() == 255
