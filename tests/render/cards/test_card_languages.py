"""Cards and sets in another language: German as it is bundled, and a club's own translation."""

import json
import re
import sqlite3
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from bundled import PROJECT, refusal, write
from cubecards.ask.sets import solved_set
from cubecards.language import Language, Translation, _, speaking
from cubecards.maths.cube import Action
from cubecards.project.card_size import PAPERS, SIZES
from cubecards.render.cards.long_translations import name_crowding
from cubecards.render.cards.printing import Order, print_cards
from cubecards.render.cards.quiz import _Paper, quiz_pdfs
from cubecards.render.cards.style import style_for
from cubecards.render.cards.typesetting import TextRun
from cubecards.render.cards.weasy import MissingCharactersError
from cubecards.render.jobs import gathered_warnings
from cubecards.render.site.position_sets import set_jobs
from cubecards.views.actions import verdict_words
from cubecards.views.cards.positions import problems
from cubecards.views.judges import judge_name
from pseudo import messages, write_language
from render.cards.reading import text_of
from render.cards.test_flash_cards import OPENING, club, entry

LONG = "alt for mange ord " * 12


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    folder = tmp_path_factory.mktemp("german")
    write(folder, "cubecards.toml", 'language = "de"')
    # Its title is that of one of the pack's positions.
    return club(folder, entry(OPENING, 0.65, 0.74, "Two anchors"))


def danish(folder, english, words, context=""):
    """The translation is the second in its file."""
    write_language(folder, {("", "Quiz"): ["Prøve"], (context, english): [words]})
    return club(folder, entry(OPENING, 0.65, 0.74))


def printed(project, **order):
    with speaking(project.language):
        return print_cards(project, Order(**order))


def test_each_german_note_has_the_figures_of_its_english(german):
    def figures(note):
        return re.findall(r"[+−±]?\d+", note.replace("ace point", "1 point").replace("deuce point", "2 point"))

    entries = german.position_set("reference").entries
    with speaking(german.language):
        assert all(each.shown_note != each.note and each.shown_title != each.title for each in entries)
        assert [figures(each.shown_note) for each in entries] == [figures(each.note) for each in entries]


def test_the_pack_loses_nothing_on_a_poker_card_in_german(german):
    cards = printed(german, sets=("reference",))
    text = text_of(cards.pdf)
    assert not cards.warnings and "…" not in text and text.count("Gegenüber") == 36


@pytest.mark.parametrize("order", [{}, {"copies": 2}, {"paper": PAPERS["a4"]}])
def test_a_pdf_says_its_language_and_a_clubs_words_stay(german, order):
    pdf = printed(german, sets=("tuesday",), **order).pdf
    assert PdfReader(BytesIO(pdf)).root_object["/Lang"] == "de"
    assert "Two anchors" in text_of(pdf) and "+0,650" in text_of(pdf)


def test_a_sets_data_and_anki_identities_are_the_same_in_german(german):
    def made(project):
        with speaking(project.language):
            data, anki = (job.run({}) for job in set_jobs(project)[:2])
        database = sqlite3.connect(":memory:")
        database.deserialize(ZipFile(BytesIO(*anki.values())).read("collection.anki2"))
        notes = database.execute("select guid, mid, tags, flds from notes").fetchall()
        decks = json.loads(database.execute("select decks from col").fetchone()[0])
        database.close()
        return (data, decks.keys(), [note[:3] for note in notes]), notes[0][3]

    (english, _), (translated, first) = made(PROJECT), made(german)
    assert english == translated and "Drei Punkte gegen zwei" in first


def test_a_stored_judge_is_translated_part_by_part(german):
    stored = "our cube model, on chances by bgsage, rollout of 720 trials"
    assert judge_name(stored) == stored
    with speaking(german.language):
        assert not re.search("our|chances|trials", judge_name(stored)) and "720" in judge_name(stored)
        assert judge_name("Ann, by hand") == "Ann, by hand"


@pytest.mark.parametrize(
    ("code", "words", "ems", "lines"),
    [
        ("de", "die Dopplerentscheidung", 7, ["die Dopplerent-", "scheidung"]),
        ("de", "Match-Equity-Tabelle", 7, ["Match-Equity-", "Tabelle"]),
        ("de", "eine kurze Entscheidung", 7, ["eine kurze", "Entscheidung"]),
        ("ja", "勝率は78.4です。", 4.5, ["勝率は", "78.4で", "す。"]),
        ("en", "Dopplerentscheidung", 7, ["Dopplerentsche", "idung"]),
    ],
)
def test_a_word_longer_than_its_line_is_broken_by_the_language(code, words, ems, lines):
    with speaking(Language(code)):
        wrapped = style_for(PROJECT, SIZES["poker"]).type.wrap((TextRun(words),), ems)
    assert [line[0].text for line in wrapped] == lines


@pytest.mark.parametrize(
    ("english", "order", "what"),
    [
        ("Double? Take?", {"sets": ("tuesday",)}, "the card positions-tuesday"),
        ("Match to {length}", {"names": ("match-2",)}, "the card match-2"),
        (
            "Sheet {number} of {count}",
            {"sets": ("tuesday",), "paper": PAPERS["a4"]},
            "the instructions on a sheet of A4",
        ),
    ],
)
def test_a_translation_that_is_too_long_is_a_fault_with_its_line_and_card(tmp_path, english, order, what):
    context = "card title" if "names" in order else ""
    project = danish(tmp_path, english, LONG + "".join(re.findall(r"\{\w+\}", english)), context)
    error = refusal(lambda: printed(project, **order))
    line = 8 if context else 7
    assert str(error) == f"content/locales/da.po:{line}: This translation is too long for {what}. Shorten it."


def test_the_quiz_cuts_no_translation_short(tmp_path):
    project = danish(tmp_path, "In the set", LONG)
    with speaking(project.language):
        error = refusal(quiz_pdfs, project, "tuesday", [PAPERS["a4"]], style_for(project, SIZES["poker"]))
    assert "da.po:7" in str(error) and "positions-tuesday-quiz" in str(error)


def test_a_translation_that_pushes_a_part_off_its_card_is_named(tmp_path):
    project = danish(tmp_path, "Worth for money, per cube point", 3 * LONG)
    assert "da.po:7" in str(refusal(lambda: printed(project, sets=("tuesday",))))


def test_a_translation_that_crowds_a_card_is_a_warning_unless_no_language_needs_its_length():
    def told(words):
        with speaking(Language("da", {("", "Take"): Translation((words,), "da.po", 3)})), gathered_warnings() as found:
            name_crowding("crowds it", lambda: len(_("Take")) < 6)
        return found

    assert told("Tag imod") == ["da.po:3: This translation crowds it. Shorten it."]
    assert "da.po:3" in str(refusal(told, LONG))


@pytest.mark.parametrize(
    ("start", "times", "trouble"),
    [
        ("<b>Checkers on your 5 and 2", 10, "leave out some of its words"),
        ("You are on roll, and win %", 2, "run to 10 cards, not 9, which is more than one sheet holds"),
    ],
)
def test_the_pocket_deck_neither_grows_nor_says_less_in_silence(tmp_path, start, times, trouble):
    [english] = [english for _context, english in messages() if english.startswith(start)]
    project = danish(tmp_path, english, f"{english} {times * LONG}")
    error = refusal(lambda: printed(project, names=("pocket",)))
    assert f"da.po:7: This translation makes the card pocket {trouble}." in str(error)


def test_a_script_that_no_font_has_is_told_at_its_line(tmp_path):
    project = danish(tmp_path, "Double? Take?", "\U0010fabc?")
    assert re.fullmatch(r".*da.po:7: .*U\+10FABC.*", str(refusal(lambda: printed(project, sets=("tuesday",)))))


def test_letters_from_another_font_may_stand_in_a_table(tmp_path):
    # Armenian, which the bundled font lacks and DejaVu has.
    project = danish(tmp_path, "Opponent", "Մրցակից")
    try:
        text = text_of(printed(project, sets=("tuesday",)).pdf)
    except MissingCharactersError:
        pytest.skip("No font has Armenian")
    assert text.count("Մրցակից") == 2 and "30,0" in text


def test_every_answer_fits_the_quizs_key_in_english_and_german(german):
    style = style_for(PROJECT, SIZES["poker"])
    for language in (PROJECT.language, german.language):
        with speaking(language):
            asked = problems(solved_set(german, "tuesday"), german.table())[0]
            answers = (replace(asked.answer, action=verdict_words(action), exact=True) for action in Action)
            key = _Paper(replace(style, card=PAPERS["a4"])).key([(1, replace(asked, answer=each)) for each in answers])
            assert "…" not in repr(list(key))
