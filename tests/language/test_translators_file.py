"""`translate`, and what `check` says is left."""

import re
import subprocess

import pytest
from babel.messages.pofile import read_po

from bundled import PROJECT
from cubecards.build.engine import silent
from cubecards.build.pocket_messages import POCKET_JOB
from cubecards.build.translating import translators_file
from cubecards.build.untranslated import untranslated
from cubecards.errors import CubecardsError
from cubecards.formats.po import key_of
from cubecards.language import Language, Translation, _, speaking
from cubecards.project.card_size import PAPERS
from cubecards.project.passages import page_messages
from cubecards.project.project import Project
from cubecards.render.cards.jobs import card_jobs
from cubecards.render.cards.long_translations import blaming_translations
from cubecards.render.cards.printing import Order, print_cards
from cubecards.render.jobs import Job
from machine import program
from pseudo import messages, po_text, pseudo_translations, unmarked, write_language

PLAIN = [key for key in messages() if not key[0] and not re.search("[{<\0]", key[1])]
WITH_GAP = next(key for key in messages() if not key[0] and key[1].count("{") == 1 and not re.search("[<\0]", key[1]))
GAP = re.search(r"\{(\w+)", WITH_GAP[1])[1]


@pytest.fixture(autouse=True)
def extracted_once(monkeypatch):
    for module in ("translating", "untranslated"):
        monkeypatch.setattr(f"cubecards.build.{module}.all_messages", messages)


def saying(name, *keys, files=None):
    def run(_files):
        for key in keys:
            _(key[1], **{GAP: "42"})
        return files or {}

    return Job(name, run)


def written(folder, code="da", jobs=()):
    made = translators_file(Project(folder), code, list(jobs), silent)
    (folder / made.path).parent.mkdir(parents=True, exist_ok=True)
    (folder / made.path).write_bytes(made.data)
    with (folder / made.path).open("rb") as file:
        return made, read_po(file, abort_invalid=True)


def test_the_pocket_deck_comes_first_with_its_marks_and_examples(folder):
    made, catalog = written(folder, "pl", [saying("cards/pocket", WITH_GAP), saying("cards/match-7", PLAIN[-1])])
    _header, first, second, third, *_rest = catalog
    assert (first.id, second.id) == (WITH_GAP[1], PLAIN[-1][1])
    assert first.auto_comments[0] == "POCKET DECK"
    assert f"{{{GAP}}}, such as “42”" in " ".join(first.auto_comments)
    assert ["space is short" in " ".join(each.auto_comments) for each in (second, third)] == [True, False]
    assert (made.pocket, made.pocket_left, made.left, catalog.num_plurals) == (1, 1, len(messages()), 3)
    assert b"python-format" not in made.data


def test_running_it_again_keeps_all_that_was_translated(folder):
    long = max(PLAIN, key=lambda key: len(key[1]))
    write_language(folder, {})
    old = {PLAIN[0]: ["Første"], ("", "A message that is gone"): ["Væk"], ("", f"{long[1]} Once."): ["Næsten"]}
    (folder / "content/locales/da.po").write_text(po_text(old).replace("\n\nmsgid", "\n\n# Ask Bo\nmsgid", 1), "utf-8")
    made, catalog = written(folder)
    assert (catalog[PLAIN[0][1]].string, catalog[PLAIN[0][1]].user_comments) == ("Første", ["Ask Bo"])
    assert (catalog[long[1]].string, catalog[long[1]].fuzzy) == ("Næsten", True)
    assert "Væk" in [each.string for each in catalog.obsolete.values()]
    assert made.left == len(messages()) - 1
    assert written(folder)[0].data == made.data
    assert list(Project(folder).language.translations) == [PLAIN[0]]


def test_a_translators_own_lines_above_the_header_are_kept(folder):
    made, _catalog = written(folder)
    assert made.data.startswith(b"# cubecards in another language.") and b"VERSION" not in made.data
    (folder / made.path).write_bytes(b"# Bo Holm, 2027.\n" + made.data)
    assert written(folder)[0].data == b"# Bo Holm, 2027.\n" + made.data


def test_all_of_a_lesson_is_found_by_its_file(folder):
    _made, catalog = written(folder)
    for page in PROJECT.pages():
        found = {key_of(each) for each in catalog if page.file in dict(each.locations)}
        assert found == page_messages(page).keys(), page.name


def test_a_broken_file_is_left_as_it_is(cubecards, folder):
    write_language(folder, {})
    (folder / "content/locales/da.po").write_text('msgid "Take"\nmsgstr "Tag')
    result = cubecards("translate", "DA")
    assert (result.exit_code, "content/locales/da.po:2: " in result.stderr) == (1, True)
    assert (folder / "content/locales/da.po").read_text() == 'msgid "Take"\nmsgstr "Tag'


def test_each_card_and_page_is_counted_with_its_scripts(folder):
    one, two, three = PLAIN[:3]
    page = {"tools/x/index.html": b'<script defer src="../../x.js"></script>'}
    jobs = [
        saying("tools/x/index.html", one, files=page),
        saying("scripts", files={"x.js": f"_({three[1]!r})".encode()}),
        saying("cards/match-3", one, two),
        saying("cards/match-5", two, three),
        saying("cards/pocket", one),
        saying("cards/shots", one),
        saying("cube/2/index.html", one, two),
        saying("cube/3/index.html", two),
    ]
    write_language(folder, {one: ["En"]})
    found = untranslated(Project(folder), jobs, silent)
    assert found[0] == ("In all", len(messages()) - 1, len(messages()))
    assert found[1:] == [("cards/match-N", 2, 3), ("cards/pocket", 0, 1), ("tools/x/", 1, 2), ("cube/N/", 1, 2)]


def test_only_the_translations_that_overfill_a_card_are_named():
    texts = {"a": "aa", "b": "b" * 30, "c": "ccc", "d": "d" * 25, "unused": "e" * 99}
    own = {("", key): Translation((text,), "da.po", line) for line, (key, text) in enumerate(texts.items(), 1)}

    def card():
        if len("".join(map(_, "abcd"))) > 20:
            raise CubecardsError("The card pocket is full.")
        return b"PDF"

    with speaking(Language("da", own)), pytest.raises(CubecardsError) as raised:
        blaming_translations("the card pocket", card)
    assert [(fault.file, fault.line) for fault in raised.value.faults] == [("da.po", 2), ("da.po", 4)]
    assert "the card pocket" in raised.value.faults[0].message


def test_the_marked_messages_are_all_that_the_pocket_sheet_prints(folder):
    _made, catalog = written(folder, jobs=[job for job in card_jobs(PROJECT) if job.name == POCKET_JOB])
    pocket = {key_of(each) for each in catalog if "POCKET DECK" in each.auto_comments}
    # The site's grids say these, and the cards print the same words from another message or not at all.
    assert not pocket & {("", "another on the {point}-point"), ("", "Winning rolls"), ("", "You need")}
    assert "On face 15," in " ".join(catalog["One checker on"].auto_comments)
    assert key_of(list(catalog)[1]) == ("card title", "Match equity")
    # No longer than the English, so that the faces stay as they are.
    only = {
        key: Translation(tuple(re.sub(r"(?<=\w{4})ø", "", form) for form in forms))
        for key, forms in pseudo_translations().items()
        if key in pocket
    }
    with speaking(Language("da", only, decimal_sign=",")):
        sheet = print_cards(PROJECT, Order(("pocket",), paper=PAPERS["a4"])).pdf
    text = subprocess.run([program("pdftotext"), "-raw", "-", "-"], input=sheet, capture_output=True, check=True).stdout
    assert {line for line in text.decode().splitlines() if unmarked(line)} == set()
