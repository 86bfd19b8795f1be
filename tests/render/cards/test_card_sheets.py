"""Sheets for a home printer, and a print shop's file."""

import re
import subprocess
from collections import Counter
from io import BytesIO
from typing import NamedTuple

import numpy
import pytest
from pypdf import PdfReader, PdfWriter

from bundled import PROJECT, write
from cubecards.project.card_size import SIZES, CardSize
from cubecards.project.project import Project
from cubecards.render.cards import card_jobs
from cubecards.render.cards.printing import Order, print_cards
from machine import program
from render.cards.printing import NAMED, pdf
from render.cards.reading import MM, pages_of, pictures_of, stamp_of, text_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
REACH = 6.3
"""A quarter of an inch, less a hairline."""


class Placed(NamedTuple):
    """A face on a page. Places are in millimetres from the bottom left."""

    stamp: str
    number: int
    page: int
    centre: complex
    up: complex


def stamps_in(file):
    """Each face's stamp and number, its page, where the stamp is, and which way its line runs."""
    words = subprocess.run([program("pdftotext"), "-raw", "-bbox", "-", "-"], input=file, capture_output=True).stdout
    for page, text in enumerate(words.decode().split("<page ")[1:]):
        height = float(re.search('height="(.*?)"', text)[1])
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', text)
        middles = [complex(float(a) + float(c), 2 * height - float(b) - float(d)) / 2 / MM for a, b, c, d, _ in found]
        for at, ((*_, face), (*_, dot), (*_, stamp)) in enumerate(zip(found, found[1:], found[2:], strict=False)):
            if re.fullmatch(r"\d+/\d+ · [0-9a-f]{6}", f"{face} {dot} {stamp}"):
                along = middles[at + 2] - middles[at]
                yield stamp, int(face.split("/")[0]), page, middles[at + 2], along / abs(along)


def faces_on(sheets, plain, size):
    """Found by their stamps, which lie where they do on the plain card."""
    alone = {(stamp, number): place for stamp, number, _, place, _ in stamps_in(plain)}
    return [
        Placed(stamp, number, page, place + (complex(*size) / 2 - alone[stamp, number]) * along, along * 1j)
        for stamp, number, page, place, along in stamps_in(sheets)
    ]


def fronts_and_backs(faces, behind):
    """Each front with the one face that is centred where its back should be."""
    fronts = [face for face in faces if face.number % 2]
    assert 2 * len(fronts) == len(faces) > 0
    assert len({(face.page, round(face.centre.real), round(face.centre.imag)) for face in faces}) == len(faces)
    for front in fronts:
        page, centre = behind(front)
        (back,) = (face for face in faces if face.page == page and abs(face.centre - centre) < 0.02)
        assert (back.stamp, back.number) == (front.stamp, front.number + 1)
        yield front, back


def flipped(faces, paper, offset=0):
    """The fronts, each with its back behind it. Flipping on the long edge swaps left and right."""
    pairs = list(
        fronts_and_backs(faces, lambda face: (face.page + 1, PAPERS[paper][0] - face.centre.conjugate() + offset))
    )
    for front, back in pairs:
        assert front.page % 2 == 0 and back.up == pytest.approx(-front.up.conjugate(), abs=0.01)
    return [front for front, _ in pairs]


def without_cards(sheets):
    writer = PdfWriter(clone_from=BytesIO(sheets))
    for page in writer.pages:
        page["/Contents"].set_data(re.sub(rb"/Face\d+ Do", b"", page["/Contents"].get_data()))
    writer.write(file := BytesIO())
    return pages_of(file.getvalue())


def strokes(page):
    """Straight lines as (x, y, x, y) in millimetres, from the bottom left."""
    return [tuple(line[key] / MM for key in ("x0", "y0", "x1", "y1")) for line in page.lines]


def check_marks(sheets, paper, boxes):
    """Marks at the corners of each box; and all the ink where a printer reaches, with no word on a card."""
    pages, (width, height) = without_cards(sheets), PAPERS[paper]
    for page in pages:
        assert (page.width / MM, page.height / MM) == pytest.approx(PAPERS[paper], abs=0.01)
        for ink in (*page.lines, *page.curves):
            assert min(ink["x0"], ink["y0"], width * MM - ink["x1"], height * MM - ink["y1"]) >= REACH * MM
        for letter in page.chars:
            assert min(letter["x0"], letter["y0"], width * MM - letter["x1"], height * MM - letter["y1"]) >= REACH * MM
    for number, centre, (wide, high) in boxes:
        marks = [line for line in strokes(pages[number]) if 2.9 < line[2] - line[0] + line[3] - line[1] < 6]
        for x, y in ((centre.real + a * wide / 2, centre.imag + b * high / 2) for a in (-1, 1) for b in (-1, 1)):
            assert any(abs(x0 - x) + abs(x1 - x) < 0.04 and y0 - 0.02 < y < y1 + 0.02 for x0, y0, x1, y1 in marks)
            assert any(abs(y0 - y) + abs(y1 - y) < 0.04 and x0 - 0.02 < x < x1 + 0.02 for x0, y0, x1, y1 in marks)
        for letter in pages[number].chars:
            gap = complex(letter["x0"] + letter["x1"], letter["y0"] + letter["y1"]) / 2 / MM - centre
            assert abs(gap.real) > wide / 2 + 1 or abs(gap.imag) > high / 2 + 1


def lying(front, size):
    return size[:: -1 if abs(front.up.real) > 0.5 else 1]


@pytest.mark.parametrize(
    ("paper", "size", "sheets", "turned"),
    [("a4", "poker", 1, False), ("letter", "wallet", 1, False), ("a4", "a6", 3, True), ("letter", "a6", 3, True)],
)
def test_each_back_lands_behind_its_front_between_cut_marks(cubecards, folder, paper, size, sheets, turned):
    cubecards("cards", "--length", 2, "--copies", 5, "--size", size, "--sheet", paper, "--out", "sheets.pdf")
    imposed = (folder / "sheets.pdf").read_bytes()
    fronts = flipped(faces_on(imposed, pdf("match-2", size), NAMED[size]), paper)
    assert len(fronts) == 5 and len(PdfReader(BytesIO(imposed)).pages) == 2 * sheets
    assert all((abs(front.up.real) > 0.5) == turned for front in fronts)
    check_marks(imposed, paper, [(front.page, front.centre, lying(front, NAMED[size])) for front in fronts])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("page", "name"), [("", "pocket"), ("cards", "pocket"), ("match/7", "match-7"), ("match/25", "match-25")]
)
def test_the_sheet_that_a_page_links_is_full_and_each_back_lies_behind_its_front(built_site, page, name, paper):
    html = (built_site / page / "index.html").read_text("utf-8")
    links = re.findall(r'href="([^"]*\.pdf)"', html)
    assert [link.rpartition("/")[2] for link in links[:2]] == [f"{name}-a4.pdf", f"{name}-letter.pdf"]
    assert all(words in html for words in ("63.5 × 88.9 mm", "flip on the long edge", "100%"))
    sheet = (built_site / page / links[list(PAPERS).index(paper)]).read_bytes()
    plain = (built_site / f"cards/{name}.pdf").read_bytes()
    fronts, cards = flipped(faces_on(sheet, plain, NAMED["poker"]), paper), len(PdfReader(BytesIO(plain)).pages) // 2
    room = 8 if paper == "letter" and name != "pocket" else 9
    assert Counter(front.number for front in fronts) == dict.fromkeys(range(1, 2 * cards, 2), room // cards)
    assert len(PdfReader(BytesIO(sheet)).pages) == 2
    if name == "match-7":
        check_marks(sheet, paper, [(0, front.centre, lying(front, NAMED["poker"])) for front in fronts])


@pytest.mark.parametrize("paper", PAPERS)
def test_a_sheet_has_a_true_ruler_and_says_how_to_print(built_site, paper):
    sheet = (built_site / f"cards/match-3-{paper}.pdf").read_bytes()
    words = text_of(sheet)
    assert "flip on the long edge" in words and "this ruler is 100 mm" in words
    assert sum(abs(x1 - x0 + y1 - y0 - 100) < 0.01 for x0, y0, x1, y1 in strokes(without_cards(sheet)[0])) == 1
    preferences = PdfReader(BytesIO(sheet)).viewer_preferences
    assert (preferences["/Duplex"], preferences["/PrintScaling"]) == ("/DuplexFlipLongEdge", "/None")
    assert stamp_of(sheet) == stamp_of((built_site / "cards/match-3.pdf").read_bytes())


def test_lengths_and_cards_repeat_and_are_copied_in_sets(cubecards, folder):
    chosen = ("--length", 3, "--card", "Shots", "--length", 2, "--card", "match-3")
    result = cubecards("cards", *chosen, "--copies", 2, "--sheet", "A4", "--out", "sheet.pdf")
    assert "Shots, Match to 3, Match to 2, 6 two-sided cards of size poker, on 1 sheet of A4" in result.stdout
    assert "flip on the long edge" in result.stdout
    fronts = [stamp for stamp, _, page, *_ in stamps_in((folder / "sheet.pdf").read_bytes()) if page == 0]
    assert fronts == 2 * [stamp_of(pdf(name)) for name in ("shots", "match-3", "match-2")]
    cubecards("cards", "--length", 3, "--length", 2, "--copies", 2, "--out", "plain.pdf")
    pages = [(stamp, number) for stamp, number, *_ in stamps_in((folder / "plain.pdf").read_bytes())]
    assert pages == 2 * [(stamp_of(pdf(name)), number) for name in ("match-3", "match-2") for number in (1, 2)]


@pytest.mark.parametrize(
    ("paper", "typed", "offset"),
    [("a4", "0,0", 0), ("letter", "-1.5,2", -1.5 - 2j), ("a4", "1,5 mm; −0,5 mm", 1.5 + 0.5j)],
)
def test_the_offset_moves_the_backs_and_the_grid_that_measures_it(cubecards, folder, paper, typed, offset):
    cubecards("cards", "--length", 2, "--copies", 9, "--sheet", paper, "--back-offset", typed, "--out", "sheet.pdf")
    sheet = (folder / "sheet.pdf").read_bytes()
    assert len(flipped(faces_on(sheet, pdf("match-2"), NAMED["poker"]), paper, offset)) == 9
    front, back = without_cards(sheet)
    (dot,) = (complex(c["x0"] + c["x1"], c["y0"] + c["y1"]) / 2 / MM for c in front.curves if c["fill"])
    middle = PAPERS[paper][0] - dot.conjugate() + offset
    upright = sorted({round(x0 - middle.real, 1) for x0, _, x1, _ in strokes(back) if abs(x1 - x0) < 0.01})
    level = sorted({round(y0 - middle.imag, 1) for _, y0, _, y1 in strokes(back) if abs(y1 - y0) < 0.01})
    assert upright == level == [-3, -2, -1, 0, 1, 2, 3]


@pytest.mark.parametrize(("paper", "size", "copies", "pages"), [("a4", "poker", 5, 2), ("letter", "wallet", 2, 1)])
def test_a_folded_card_has_its_back_beside_its_front(cubecards, folder, paper, size, copies, pages):
    chosen = ("--length", 2, "--copies", copies, "--size", size)
    assert "one side" in cubecards("cards", *chosen, "--sheet", paper, "--fold", "--out", "sheet.pdf").stdout
    sheet, (wide, high) = (folder / "sheet.pdf").read_bytes(), NAMED[size]
    faces = faces_on(sheet, pdf("match-2", size), (wide, high))
    pairs = list(fronts_and_backs(faces, lambda face: (face.page, face.centre + wide * face.up / 1j)))
    assert len(pairs) == copies and all(back.up == pytest.approx(front.up, abs=0.01) for front, back in pairs)
    reader = PdfReader(BytesIO(sheet))
    assert (len(reader.pages), reader.viewer_preferences["/Duplex"]) == (pages, "/Simplex")
    assert "fold on the dashed line" in text_of(sheet) and "flip" not in text_of(sheet)
    folds = [(front.page, (front.centre + back.centre) / 2, lying(front, (2 * wide, high))) for front, back in pairs]
    check_marks(sheet, paper, folds)
    creases = strokes(without_cards(sheet)[0])
    for _, at, _ in folds:
        assert any(x0 - 0.02 < at.real < x1 + 0.02 and y0 - 0.02 < at.imag < y1 + 0.02 for x0, y0, x1, y1 in creases)


def test_a_card_too_large_for_a_paper_has_no_sheet_of_it(tmp_path):
    write(tmp_path, "cubecards.toml", 'lengths = [2]\ncard_size = "190x270mm"')
    (job,) = (job for job in card_jobs(Project(tmp_path)) if job.name == "cards/match-2")
    assert {path for path in job.run({}) if path.endswith(".pdf")} == {"cards/match-2.pdf", "cards/match-2-a4.pdf"}
    assert not CardSize.named("250x250mm").papers and all(
        size.papers.keys() == PAPERS.keys() for size in SIZES.values()
    )


@pytest.mark.parametrize("names", [("match-3",), ()])
def test_a_print_shops_file_has_its_boxes_and_marks(tmp_path, names):
    write(tmp_path, "cubecards.toml", 'deck = ["match-3"]')
    shop = print_cards(PROJECT if names else Project(tmp_path), Order(names, bleed=True)).pdf
    pages = PdfReader(BytesIO(shop)).pages
    assert len(pages) == (2 if names else 4)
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


def clearance(sheet):
    """The least distance of the cards’ ink from the head of its page and from the foot, in millimetres."""
    rows = [(numpy.flatnonzero(page.min(axis=1) < 128), len(page)) for page in pictures_of(without_marks(sheet), 254)]
    return min(inked[0] for inked, _ in rows) / 10, min(height - 1 - inked[-1] for inked, height in rows) / 10


def without_marks(sheet):
    writer = PdfWriter(clone_from=BytesIO(sheet))
    for page in writer.pages:
        page["/Contents"].set_data(b"\n".join(re.findall(rb"q [^\n]* Do Q", page["/Contents"].get_data())))
    writer.write(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "head"),
    [("pocket-letter", 4.3), ("pocket-inkjet-letter", 14.5), ("match-7-letter", 14.5), ("match-7-fold-letter", 14.5)],
)
def test_no_print_lies_where_an_inkjet_cannot_reach(built_site, name, head):
    sheet = (built_site / f"cards/{name}.pdf").read_bytes()
    above, below = clearance(sheet)
    assert above >= head and below >= 14.5
    for page in without_cards(sheet):
        assert min(letter["y0"] for letter in page.chars) >= 14.5 * MM


@pytest.mark.parametrize(("page", "name"), [("", "pocket"), ("cards", "pocket"), ("match/7", "match-7")])
def test_a_visitor_is_pointed_to_a_fold_over_sheet_and_to_no_command(built_site, page, name):
    html = (built_site / page / "index.html").read_text("utf-8")
    assert all(f"cards/{name}-fold-{paper}.pdf" in html for paper in PAPERS)
    assert ("pocket-inkjet-letter.pdf" in html) == (name == "pocket")
    assert "fold on the dashed line" in text_of((built_site / f"cards/{name}-fold-a4.pdf").read_bytes())
    words = text_of((built_site / f"cards/{name}-a4.pdf").read_bytes())
    assert "fold-over sheet" in words and "back-offset" not in words


@pytest.mark.parametrize(
    ("paper", "offset", "code", "said"),
    [
        ("a4", "2,-2", 0, ""),
        ("a4", "10,10", 0, "mm from the side"),
        ("letter", "10,10", 0, "to 4.5 mm from the foot"),
        ("letter", "0,-10", 1, "5.6 mm off the head of the paper. Use --inkjet"),
    ],
)
def test_an_offset_that_costs_print_is_told(cubecards, folder, paper, offset, code, said):
    chosen = ("--length", 2, "--copies", 9, "--sheet", paper, "--back-offset", offset)
    result = cubecards("cards", *chosen, "--out", "sheet.pdf")
    assert (result.exit_code, (folder / "sheet.pdf").exists()) == (code, not code)
    assert said in result.stderr and bool(said) == bool(result.stderr)
