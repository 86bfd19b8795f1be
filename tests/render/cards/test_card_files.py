"""The deck and the gallery, and what a PDF says of itself: title, fonts, stamp and QR code."""

import json
import os
import subprocess
import sys
from html import unescape
from io import BytesIO
from runpy import run_path
from xml.etree import ElementTree

import numpy
import pytest
import segno
from PIL import Image
from pypdf import PdfReader

from bundled import PROJECT, write
from cubecards.project.cards import card_names
from cubecards.project.project import Project
from cubecards.views.cards.bundled import card_named
from machine import ROOT
from render.cards.printing import club, pdf, print_card, print_sample
from render.cards.reading import pages_of, pictures_of, stamp_of, text_of

OTHERS = [
    *("Last-roll settlements", "Match equity formulas", "Winning rolls"),
    *("Two-checker endings", "N-roll positions", "Shots"),
]
TABLE = ",1,2,3\n1,50,70,75\n2,30,50,{}\n3,25,{},50\nPC,50,48.5,30\n"


@pytest.fixture(scope="module")
def deck(built_site):
    return (built_site / "cards/deck.pdf").read_bytes()


def test_the_deck_has_a_bookmark_on_the_front_of_each_card(deck):
    reader = PdfReader(BytesIO(deck))
    assert reader.metadata.title == "cubecards: the deck"
    titles = ["About this deck", "The pocket deck", *(f"Match to {length}" for length in range(1, 26)), *OTHERS]
    assert [mark.title for mark in reader.outline] == titles
    for mark in reader.outline:
        number = reader.get_destination_page_number(mark)
        assert number % 2 == 0
        if mark.title in ("Match to 1", "Match to 16", "Shots"):
            assert reader.pages[number].extract_text().startswith(mark.title)
    assert len(reader.pages) % 2 == 0


def test_the_cover_the_pocket_deck_and_the_gallery_each_say_once_that_tournaments_bar_aids(deck, built_site):
    for words, times in ((text_of(deck), 2), ((built_site / "cards/index.html").read_text("utf-8"), 1)):
        assert words.count("Tournament rules bar written aids during a match") == times


def test_every_page_embeds_the_bundled_font_and_maps_it_to_text(deck):
    for page in PdfReader(BytesIO(deck)).pages:
        fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
        assert len(fonts) == 2
        for font in fonts:
            assert "Source-Sans-3" in font["/BaseFont"] and "/ToUnicode" in font
            assert font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()


def test_a_card_has_a_title_and_credit_and_is_copied_in_reading_order():
    about = PdfReader(BytesIO(pdf("match-5"))).metadata
    assert about.title == "Match to 5"
    assert "Copyright (C) 2011 Neil Kazaross" in about.subject
    words = text_of(pdf("match-5"))
    assert words.startswith("Match to 5 Your winning chance, %")
    assert "74.4 66.9 59.9 50.0 32.3 48.8" in words


def test_the_gallery_offers_every_card_with_its_stamp_and_shows_those_on_sheets(built_site):
    page = unescape((built_site / "cards/index.html").read_text("utf-8"))
    *cards, deck = json.loads((built_site / "cards/cards.json").read_text("utf-8"))["cards"]
    assert [card["title"] for card in cards] == [
        "The pocket deck",
        *(f"Match to {length}" for length in range(1, 26)),
        *OTHERS,
        "The reference pack",
    ]
    assert f'href="../{deck["pdf"]}"' in page
    for card in cards:
        assert all(f'href="../{path}"' in page and (built_site / path).is_file() for path in card["sheets"].values())
        assert f'href="../{card["pdf"]}"' in page and (f'src="../{card["preview"]}"' in page) == bool(card["sheets"])
        assert stamp_of((built_site / card["pdf"]).read_bytes()) == card["stamp"] and card["stamp"] in page
        assert ElementTree.parse(built_site / card["preview"]).findtext("{*}title") == card["title"]


def test_another_folder_and_process_give_the_same_bytes(tmp_path, folder, cubecards):
    arguments = ["cards", "--sheet", "a4", "--out", "deck.pdf"]
    other = tmp_path / "somewhere else" / "é"
    for place in (folder, other):
        club(place, 'deck = ["match-2", "winning-rolls"]\nlogo = "logo.png"\nbase_url = "https://example.org/"')
        Image.new("RGB", (40, 20), "teal").save(place / "logo.png")
    assert cubecards(*arguments).exit_code == 0
    environment = {**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    subprocess.run([sys.executable, "-m", "cubecards", *arguments], cwd=other, env=environment, check=True)
    assert (other / "deck.pdf").read_bytes() == (folder / "deck.pdf").read_bytes()


def test_the_command_prints_the_card_that_the_build_does(cubecards, folder, built_site):
    cubecards("cards", "--length", 7, "--out", "card.pdf")
    assert (folder / "card.pdf").read_bytes() == (built_site / "cards/match-7.pdf").read_bytes()


def test_the_stamp_changes_with_the_printed_figures_and_only_then(tmp_path):
    def stamps(chance):
        write(tmp_path, "content/tables/club.csv", TABLE.format(chance, 100 - chance))
        project = club(tmp_path, 'table = "club"')
        return [stamp_of(print_card(project, name)) for name in ("match-2", "match-3")]

    first, edited, unseen = stamps(61), stamps(62), stamps(61.001)
    # A match to 2 never reaches the edited score.
    assert edited[0] == first[0] and edited[1] != first[1]
    assert unseen == first


@pytest.mark.parametrize(
    ("change", "same"),
    [
        ({"settings": 'currency = "€"\nlengths = [5]'}, True),
        ({"css": "\n/* Ours. */\n"}, True),
        ({"html": ("<section>", "<!-- Ours. -->\n<section>")}, True),
        ({"settings": 'title = "Ours"'}, False),
        ({"settings": 'event = "Spring Open"'}, False),
        ({"settings": 'accent = "#802020"'}, False),
        ({"css": ".note { color: navy }"}, False),
    ],
)
def test_the_stamp_follows_what_is_printed(tmp_path, change, same):
    assert (stamp_of(print_sample(club(tmp_path, **change))) == stamp_of(print_sample(PROJECT))) == same


def test_the_stamp_follows_a_picture_that_a_template_adds(tmp_path):
    def stamp(colour):
        club(tmp_path, css="section { background: url(paper.png) }")
        Image.new("RGB", (2, 2), colour).save(tmp_path / "templates/cards/paper.png")
        return stamp_of(print_sample(Project(tmp_path)))

    assert stamp("white") != stamp("ivory")


@pytest.mark.parametrize(
    ("name", "size", "page"),
    [("match-7", "poker", "match/7/"), ("match-3", "wallet", "match/3/"), ("shots", "a6", "bearoffs/shots/")],
)
def test_the_qr_code_leads_to_the_cards_page(tmp_path, name, size, page):
    card = print_card(club(tmp_path, 'base_url = "https://example.org/club"'), name, size)
    # The modules are the only black shapes that are filled.
    dark = [
        [box for box in one.rects if box["fill"] and max(box["non_stroking_color"]) < 0.2] for one in pages_of(card)
    ]
    ((number, boxes),) = [(number, boxes) for number, boxes in enumerate(dark) if boxes]
    left, top, right = min(b["x0"] for b in boxes), min(b["top"] for b in boxes), max(b["x1"] for b in boxes)
    expected = numpy.array(list(segno.make_qr(f"https://example.org/club/{page}", error="l").matrix_iter(border=4)))
    module = (right - left) / (len(expected) - 8)
    across, down = ((start + (numpy.arange(len(expected)) - 3.5) * module) * 4 for start in (left, top))
    picture = list(pictures_of(card, 4 * 72))[number]
    seen = picture[numpy.ix_(down.astype(int), across.astype(int))] < 128
    assert (seen == expected).all()
    assert module > 0.4 * 72 / 25.4
    assert f"example.org/club/{page}" in text_of(card).replace("/ ", "/")


def test_every_cards_page_is_on_the_site(built_site):
    for name in card_names(PROJECT.settings.lengths):
        assert (built_site / card_named(PROJECT, name).page / "index.html").is_file()


def test_the_readmes_picture_is_of_todays_deck(built_site, tmp_path):
    stamp, drawn = stamp_of((built_site / "cards/pocket.pdf").read_bytes()), tmp_path / "pocket.png"
    draw = run_path(ROOT / "scripts/card_picture.py")["draw"]
    sheet, pack = ((built_site / f"cards/{name}.pdf").read_bytes() for name in ("pocket-a4", "positions-reference"))
    draw(sheet, pack, 1, stamp, drawn)
    with Image.open(drawn) as new, Image.open(ROOT / "docs/images/pocket.png") as kept:
        assert (kept.size, kept.info["stamp"]) == (new.size, stamp), "Run scripts/card_picture.py."
    assert drawn.stat().st_size < 400_000


def test_without_an_address_there_is_no_code():
    assert "More on the site" not in text_of(pdf("match-7"))
