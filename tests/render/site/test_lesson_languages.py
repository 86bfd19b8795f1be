"""The bundled lessons in another language."""

import posixpath
import re
from dataclasses import replace

import pytest

from bundled import write
from cubecards.language import CONTENT, ENGLISH, GAP, speaking
from cubecards.project.pages import read_page
from cubecards.project.passages import page_messages, translated
from cubecards.project.project import Project
from cubecards.render.outputs import jobs
from pages import Page
from pseudo import marked, pseudo_translations, write_language

ALPHABET = ("", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")


def built(folder, *names):
    """These lessons, or else all that is under learn/, each by its name."""
    project = Project(folder)
    wanted = [f"learn/{name}/" for name in names] or ["learn/"]
    with speaking(project.language):
        files = [job.run({}) for job in jobs(project) if job.name.startswith(tuple(wanted))]
    return {path.split("/")[1]: Page(data.decode()) for each in files for path, data in each.items()}


def test_a_translator_sees_words_gaps_and_tags_and_the_rest_goes_back_in_its_place(folder):
    source = (
        "# T\n{% set x = 1 %}\n- **Use** `a * b | c` at {{ window(2, 2).cash }}%&nbsp;or [less]({{ root }}a.md).\n"
        '| Wins | {{ x }}% | 12 |\n{{ board(id, _("Your roll.")) }}'
    )
    page, item = read_page("", source.encode(), ""), "<b>Use</b> {code} at {cash}%\xa0or <link>less</link>."
    assert page_messages(page) == {(CONTENT, "T"): 0, (CONTENT, item): 3, (CONTENT, "Wins"): 4, ("", "Your roll."): 5}
    write_language(folder, {(CONTENT, item): ["<link>Højst</link> {cash}: <b>brug</b> {code}"]})
    with speaking(Project(folder).language):
        assert translated(page.body, str).split("\n")[2:4] == [
            "- [Højst]({{ root }}a.md) {{ window(2, 2).cash }}: <strong>brug</strong> `a * b | c`",
            "| Wins | {{ x }}\xa0% | 12 |",
        ]


def test_every_anchor_and_link_is_that_of_the_english(folder, built_site):
    write_language(folder, pseudo_translations())
    for name, page in built(folder).items():
        english = Page((built_site / "learn" / name).joinpath(*["index.html"] * ("." not in name)).read_text("utf-8"))
        assert sorted(page.ids) == sorted(english.ids), name
        assert {link for link in page.links if link[0] != "#"} == {link for link in english.links if link[0] != "#"}
        assert {link[1:] for link in page.links if link[0] == "#"} <= set(page.ids)


@pytest.mark.parametrize("typed", ["# **a** [b](javascript:c) ![d](e) `f` | &lt;g&gt; < img src=x > \\", "- a"])
def test_a_translation_stays_text(folder, built_site, typed):
    keys = list(page_messages(Project(folder).page("two-away")))
    keys += [("", "The figures in this lesson are by the {title} table.")]
    english = Page((built_site / "learn/two-away/index.html").read_text("utf-8"))
    write_language(folder, {key: [f"{typed} {key[1]}"] for key in keys})
    page = built(folder, "two-away")["two-away"]
    assert [tag for tag, _ in page.tags] == [tag for tag, _ in english.tags] and page.links == english.links
    assert page.text.count(typed) >= len(keys) - 1


@pytest.mark.parametrize("typed", ["{{ 7 * 7 }}", "{% include 'x' %}", "<script>", "{: onclick=x }", "\ue0000"])
def test_code_in_a_translation_is_a_fault_with_its_line(folder, typed):
    write_language(folder, {(CONTENT, "Waiting can cost you a lot"): [typed]})
    (fault,) = Project(folder).faults()
    assert (fault.file, fault.line) == ("content/locales/da.po", 5)


def test_a_clubs_own_page_is_not_translated_but_joins_its_part(folder):
    write_language(folder, {key: [marked(key[1])] for key in page_messages(Project(folder).page("match-play"))})
    write(
        folder, "content/pages/own.md", "---\norder: 4.1\npart: Matches\n---\n# Playing a match\n\n## The Crawford rule"
    )
    pages = built(folder, "own", "match-play")
    assert "Playing a match The Crawford rule" in pages["own"].text
    assert marked("The Crawford rule") in pages["match-play"].text
    with speaking(Project(folder).language):
        assert Project(folder).shown_page("own").part == marked("Matches")


@pytest.mark.parametrize(
    ("alphabet", "order", "letters"),
    [
        (ALPHABET[1], "Åben Ar Ärger Chip Hul Zar Ære Øje", "A C H Z Æ Ø"),
        (ALPHABET[1] + " Æ Ø Å", "Ar Ärger Chip Hul Zar Ære Øje Åben", "A C H Z Æ Ø Å"),
        ("a, c, h, ch, z", "Åben Ar Ärger Hul Chip Zar Ære Øje", "A H Ch Z Æ Ø"),
    ],
)
def test_the_glossary_follows_the_translators_alphabet(folder, alphabet, order, letters):
    terms = re.findall("(?m)^## (.+)", Project(folder).page("glossary").body)
    words = ["Øje", "Zar", "Ärger", "Åben", "Hul", "Ære", "Chip", "Ar"]
    named = {(CONTENT, term): [f"{words[at % len(words)]} ¶"] for at, term in enumerate(terms)}
    write_language(folder, named | {ALPHABET: [alphabet]})
    text = built(folder, "glossary")["glossary"].text
    assert list(dict.fromkeys(re.findall(r"(\w+) ¶", text))) == order.split()
    assert f". {letters} {order.split()[0]} ¶" in text


def test_the_translator_is_told_what_fills_a_gap(folder):
    heard, project = {}, Project(folder)
    with speaking(replace(ENGLISH, heard=heard)):
        next(job for job in jobs(project) if job.name == "learn/the-cube/index.html").run({})
    assert heard[CONTENT, "{double}% to {cash}%"].keys() == {"double", "cash"}
    assert all(set(GAP.findall(key[1])) <= heard[key].keys() for key in page_messages(project.page("the-cube")))


def test_lessons_that_are_not_translated_can_be_left_out_with_no_dead_link(folder, cubecards):
    project = Project(folder)
    keys = [*page_messages(project.page("the-cube")), *list(page_messages(project.page("equity")))[:-1]]
    write_language(folder, {key: [key[1]] for key in keys}, "untranslated_lessons = false\nlengths = [3]")
    write(folder, "content/pages/own.md", "# Own\n[Races](races.md), [skill]({{ root }}learn/skill/), [1](the-cube.md)")
    assert cubecards("build", "--no-cards").exit_code == 0
    out = folder / "output"
    assert sorted(path.name for path in (out / "learn").iterdir()) == ["index.html", "own", "the-cube"]
    for path in (path for path in out.rglob("*") if path.suffix in (".html", ".js", ".json")):
        assert set(re.findall(r"learn/([\w-]+)/", text := path.read_text("utf-8"))) <= {"own", "the-cube"}, path
        if path.is_relative_to(out / "learn"):
            assert all((path.parent / posixpath.normpath(re.sub("[?#].*", "", to))).exists() for to in Page(text).links)
    assert "Races, skill, 1" in Page((out / "learn/own/index.html").read_text("utf-8")).text
    assert Project(folder).lessons_left_out["equity"] == 1

    assert "A course from nothing" in (out / "index.html").read_text("utf-8")
    write_language(folder, {}, "untranslated_lessons = false\nlengths = [3]")
    assert cubecards("build", "--no-cards").exit_code == 0
    assert "A course from nothing" not in (out / "index.html").read_text("utf-8")
    assert sorted(path.name for path in (out / "learn").iterdir()) == ["index.html", "own"]


def test_an_english_edition_leaves_out_no_lesson(folder):
    write(folder, "cubecards.toml", 'language = "en-GB"\nuntranslated_lessons = false')
    assert not Project(folder).lessons_left_out


@pytest.mark.parametrize(("code", "title", "said"), [("de", "Unser Club", "66,9\xa0%"), ("da", "Our club", "66,9%")])
def test_a_starter_in_a_language(folder, cubecards, code, title, said):
    assert cubecards("init", "club", "--language", code).exit_code == 0
    club = folder / "club"
    project = Project(club)
    assert (project.settings.language, project.settings.title, project.faults()) == (code, title, [])
    page = club / "content/pages/our-club.md"
    page.write_text(page.read_text("utf-8").replace("(3, 5)", "(2, 4)"), "utf-8")
    text = built(club, "our-club")["our-club"].text
    assert " ".join(said.split()) in text and ("Die Clubregel" in text) == (code == "de")
