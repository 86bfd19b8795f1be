"""German is longer than English, and its cards must still fit."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from bundled import PROJECT
from cubecards.language import speaking
from cubecards.project.card_size import PAPERS, SIZES
from cubecards.project.languages import read_language
from cubecards.render.cards.layout import lay_out
from cubecards.render.cards.printing import Order, print_cards
from cubecards.render.cards.style import style_for
from cubecards.views.cards.bundled import card_named
from cubecards.views.cards.card import Prose, led

OTHERS = ("match-1", "match-7", "match-25", "settlements", "formulas", "winning-rolls", "endings", "n-roll", "shots")


@pytest.fixture(scope="module")
def german():
    return read_language(PROJECT.folders, "de")


def test_the_german_pocket_deck_is_nine_cards_on_one_sheet(german):
    with speaking(german):
        printed = print_cards(PROJECT, Order(("pocket",), paper=PAPERS["a4"]))
    assert (printed.cards, printed.sheets, printed.warnings) == (9, 1, ())
    sheet = PdfReader(BytesIO(printed.pdf))
    assert sheet.metadata.title == "Die Taschenkarten, auf A4-Papier"
    fronts = "".join(sheet.pages[0].extract_text().split())
    assert "Bogen1von1" in fronts and "65+0,4×25−0,4×5=73" in fronts


@pytest.mark.parametrize("size", [name for name in SIZES if name != "poker"])
def test_the_german_cards_fit_the_other_sizes(german, size):
    """Printing is slow, so only the tightest size is printed, and so checked. Laying out refuses what cannot fit."""
    with speaking(german):
        style = style_for(PROJECT, SIZES[size])
        if size == "wallet":
            assert print_cards(PROJECT, Order(("pocket",), SIZES[size])).cards == 13
            assert all(lay_out(card_named(PROJECT, name), style) for name in OTHERS)
        else:
            assert len(lay_out(card_named(PROJECT, "pocket"), style)) == 18


@pytest.mark.parametrize(
    ("message", "lead", "text"),
    [
        ("<b>Fett:</b> mit Doppel.", "Fett:", "mit Doppel."),
        ("Erst <b>doppeln</b> und zahlen.", "Erst doppeln", "und zahlen."),
        ("<b>Erst</b> doppeln, <b>dann</b> zahlen.", "Erst", "doppeln, dann zahlen."),
        ("Nichts fett.", "", "Nichts fett."),
    ],
)
def test_a_card_prints_no_tag_wherever_a_translation_puts_it(message, lead, text):
    assert led(message) == Prose(text, lead)
