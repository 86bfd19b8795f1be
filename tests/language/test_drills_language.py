"""The drills and the Anki decks, in a language that marks and lengthens its words and has a decimal comma."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from drilling import answers_stored, questions_of, start
from pages import anki_notes
from pseudo import texts_of, unmarked

KINDS = ("decision", "estimates", "positions-reference", "post-crawford", "formula-janowski", "rolls", "settlement")
# A slip, and then a round of guesses, some of which are right. What is typed is the true answer on every other turn.
ROUND = """(questions) => {
  const one = (selector) => document.querySelector(selector);
  const every = (selector) => [...document.querySelectorAll(selector)];
  const [pages, rights, hidden] = [new Set(), [], []];
  const look = () => every("#asked, #reply-fault, #round, #marking > *").forEach((part) => pages.add(part.outerHTML));
  const answer = (typed, estimate, tap) => {
    one("#reply").value = typed;
    every(".estimate input").forEach((box, place) => { box.value = estimate[place]; });
    (one("#reply").hidden ? every("#choices button")[tap] : one("#check")).click();
    look();
  };
  answer("999", ["", "", ""], 0);
  if (one(".marked")) one("#undo").click();
  for (let turn = 0; turn < 10; turn++) {
    one("#skip").click();
    look();
    const right = every("#choices button").findIndex((button) => button.matches(".right"));
    const truth = every("#marking .errors tbody td").map((cell) => cell.textContent);
    const value = questions.find(({ asked }) => asked === one("#asked").textContent).answer.match(/[−\\d,]*\\d/);
    one("#undo").click();
    if (turn % 2) answer(value?.[0], truth, right);
    else answer("2", ["50,5", "9.5", "1"], right ? 0 : 2);
    rights.push(one(".marked").matches(".b3"));
    if (turn < 9) one("#check").click();
    else break;
    const [top, bottom] = [one("#asked").getBoundingClientRect().top, one(".reply").getBoundingClientRect().bottom];
    if (top < 0 || bottom > innerHeight) hidden.push([top, bottom]);
  }
  return { html: [...pages, one("main").outerHTML].join(""), rights, hidden, round: one("#round").textContent };
}"""


@pytest.fixture
def phone(chromium, pseudo_site):
    page = chromium.new_page(base_url=f"{pseudo_site.as_uri()}/", viewport={"width": 360, "height": 640})
    yield page
    page.close()


def unmarked_in(html):
    return {text for text in texts_of(html) if unmarked(text)}


def test_a_round_of_each_kind_fits_a_phone_and_has_no_unmarked_word(phone, pseudo_site, built_site):
    for drill in KINDS:
        start(phone, f"drill={drill}", stored=None)
        asked = [
            {key: each[key] for key in ("asked", "answer")} for each in questions_of(pseudo_site, drill)["questions"]
        ]
        played = phone.evaluate(ROUND, asked)
        assert unmarked_in(played["html"]) == set(), drill
        assert all(played["rights"][1::2]) and not all(played["rights"]) and played["round"].startswith("Róúndø óvérø")
        assert played["hidden"] == [], drill
    english = {f"{drill}:{each['key']}" for drill in KINDS for each in questions_of(built_site, drill)["questions"]}
    assert set() < answers_stored(phone).keys() <= english


def test_every_question_is_marked_and_keeps_its_key_and_its_place(pseudo_site, built_site):
    names = [path.stem for path in (built_site / "assets/figures/drills").iterdir()]
    assert set(KINDS) < set(names)
    for name in names:
        drill, english = questions_of(pseudo_site, name), questions_of(built_site, name)
        texts = [drill["instruction"], drill["axes"], *drill["headings"].values()]
        for question, same in zip(drill["questions"], english["questions"], strict=True):
            texts += [question["asked"], question["answer"], *question["steps"]]
            place = [question[part] for part in ("row", "column", "part")]
            texts += [drill["headings"].get(heading, heading) for heading in place]
            assert [question["key"], *place] == [same[part] for part in ("key", "row", "column", "part")]
        assert {text for text in set(texts) if unmarked(text)} == set(), name


def package_of(path):
    with ZipFile(path) as archive, closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(archive.read("collection.anki2"))
        decks, types = map(json.loads, database.execute("select decks, models from col").fetchone())
        notes = database.execute("select guid, tags, mid, flds from notes").fetchall()
    names = [deck["name"] for deck in decks.values() if deck["name"] != "Default"]
    return (list(decks), list(types), [note[:3] for note in notes]), " ".join([*names, *(note[3] for note in notes)])


def test_the_anki_decks_are_marked_and_their_notes_are_the_english_ones(pseudo_site, built_site):
    for name in ("cubecards", "positions-reference"):
        (identity, html), (english, _) = (package_of(site / f"anki/{name}.apkg") for site in (pseudo_site, built_site))
        assert identity == english and len(identity[2]) > 30
        assert unmarked_in(html) == set()
    text, english = (anki_notes((site / "anki/cubecards.txt").read_text("utf-8")) for site in (pseudo_site, built_site))
    assert [note[::3] for note in text] == [note[::3] for note in english]
    assert unmarked_in("<br>".join(side for note in text for side in note[1:3])) == set()
