"""German is longer than English, and its cards must still fit."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from bundled import PROJECT
from cubecards.language import speaking
from cubecards.project.card_size import PAPERS, SIZES
from cubecards.project.languages import read_language
from cubecards.render.cards.layout import fit_of, lay_out
from cubecards.render.cards.printing import Order, print_cards
from cubecards.render.cards.style import style_for
from cubecards.views.cards.bundled import card_named
from cubecards.views.cards.card import Prose, led

OTHERS = ("match-1", "match-7", "match-11", "settlements", "formulas", "winning-rolls", "endings", "n-roll")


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


@pytest.mark.parametrize("size", SIZES)
def test_a_german_card_says_all_that_the_english_does_on_as_many_faces(german, size):
    """Poker is the usual size and wallet the tightest. The others have room to spare, so the pocket deck will do."""
    names = ("pocket", *(OTHERS if size in ("poker", "wallet") else ()))

    def fits():
        style = style_for(PROJECT, SIZES[size])
        return [(name, fit) for name in names for fit in fit_of(card_named(PROJECT, name), style)]

    english = fits()
    with speaking(german):
        pairs = zip(fits(), english, strict=True)
    assert [(name, fit) for (name, fit), (_, usual) in pairs if fit > usual] == []


@pytest.mark.parametrize(("name", "weights"), [("match-7", "0,6/0,1"), ("match-11", ",6/,1")])
def test_a_weight_keeps_the_nought_before_its_comma_where_there_is_room(german, name, weights):
    with speaking(german):
        back = lay_out(card_named(PROJECT, name), style_for(PROJECT, SIZES["poker"]))[1]
    words = " ".join(run.text for text in back.texts for line in text.lines for run in line).split()
    assert weights in words and f"{weights}:" in words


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
