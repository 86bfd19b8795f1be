"""The German lessons and notes repeat figures and titles that are checked only in English."""

import re

import pytest

from bundled import PROJECT
from cubecards.language import content, speaking
from cubecards.project.card_size import SIZES
from cubecards.project.languages import read_language
from cubecards.project.passages import page_messages
from cubecards.render.cards.printing import Order, print_cards
from cubecards.views.cards.bundled import card_named


@pytest.fixture(scope="module")
def german():
    return read_language(PROJECT.folders, "de")


def test_a_german_note_has_the_figures_of_the_english(german):
    def figures(note):
        """But for the names of points: a 5-point, or a 5er."""
        return re.findall(r"[+−±]?\d+\b(?!-point)", note)

    for entry in PROJECT.position_set("reference").entries:
        with speaking(german):
            note = content(entry.note)
        assert note != entry.note and figures(note) == figures(entry.note), entry.name


def test_the_german_notes_fit_the_smallest_flash_cards(german):
    with speaking(german):
        assert print_cards(PROJECT, Order(sets=("reference",), size=SIZES["wallet"])).warnings == ()


def test_a_german_lesson_calls_the_cards_by_their_titles(german):
    messages = [key for name in ("pocket-deck", "crawford") for key in page_messages(PROJECT.page(name))]
    quoted = {title for key in messages for title in re.findall("<i>(.+?)</i>", german.translations[key].forms[0])}
    with speaking(german):
        titles = {section.title for section in card_named(PROJECT, "pocket").sections}
    assert len(quoted) == 5 and quoted <= titles
