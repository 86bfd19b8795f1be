"""Reading a translator's file, and saying things through it."""

import json
import subprocess

import pytest
from markupsafe import Markup

from cubecards.errors import CubecardsError
from cubecards.formats.script_messages import script_messages
from cubecards.language import _, content, ngettext, per_language, pgettext, speaking
from cubecards.project.project import Project
from cubecards.render.app.scripts import FOLDER, joined
from cubecards.render.templates import environment
from cubecards.views.figures import number, percent, short, with_percent_sign
from machine import program
from pseudo import messages, po_text, write_language

FILE = "content/locales/da.po"
TAKE = ("", "Take with {need}%")
POINTS = ("", "{n} point\0{n} points")


def language_of(folder, translations, code="da"):
    write_language(folder, translations, code=code)
    return Project(folder).language


def faults_of(folder, text):
    write_language(folder, {})
    (folder / FILE).write_text(text, "utf-8")
    return [(fault.file, fault.line, fault.message) for fault in Project(folder).faults()]


def test_a_message_is_translated_and_the_rest_stay_english(folder):
    with speaking(language_of(folder, {TAKE: ["Tag med {need} %"], ("cube", "Take"): ["Tag"]})):
        assert _("Take with {need}%", need=25) == "Tag med 25\xa0%"
        assert (pgettext("cube", "Take"), _("Take"), content("Take {it}")) == ("Tag", "Take", "Take {it}")
    assert _("Take with {need}%", need=25) == "Take with 25%"


@pytest.mark.parametrize(
    ("code", "shown"), [("de", ("64,8", "−1,50", "2,5", "2", "64\xa0%")), ("en", ("64.8", "−1.50", "2.5", "2", "64%"))]
)
def test_numbers_follow_the_language(folder, code, shown):
    with speaking(language_of(folder, {}, code)):
        assert (percent(0.648), number(-1.5), short(2.5), short(2), with_percent_sign(64)) == shown


def test_python_and_the_scripts_know_polish_plurals(folder):
    language = language_of(folder, {POINTS: ["{n} punkt", "{n} punkty", "{n} punktów"], TAKE: ["{need}"]}, "pl")
    counts = [1, 2, 5, 12, 22, 101, 112, 1024]
    nouns = ["punkt", "punkty", "punktów", "punktów", "punkty", "punktów", "punktów", "punkty"]
    (folder / FOLDER).mkdir(parents=True)
    (folder / FOLDER / "probe.js").write_text(
        'import { ngettext } from "./language/gettext.js";\n'
        f'console.log(JSON.stringify({counts}.map((n) => ngettext("{{n}} point", "{{n}} points", n))));'
    )
    with speaking(language):
        said, script = [ngettext("{n} point", "{n} points", n) for n in counts], joined(Project(), f"{FOLDER}/probe.js")
    run = subprocess.run([program("node")], input=script, capture_output=True, text=True, check=True)
    assert said == json.loads(run.stdout) == [f"{n} {noun}" for n, noun in zip(counts, nouns, strict=True)]
    assert "Take with" not in script


def test_a_refusal_that_ends_a_command_is_english(folder):
    with speaking(language_of(folder, {TAKE: ["Tag med {need} %"], ("", "little"): ["lidt"]})):
        assert str(CubecardsError(_("Take with {need}%", need=_("little")))) == "Take with little%"


def test_a_cache_keeps_the_languages_apart(folder):
    shown = per_language(8)(number)
    with speaking(language_of(folder, {})):
        danish = shown(1.5)
    assert (danish, shown(1.5)) == ("1,50", "1.50")


def test_a_template_makes_mark_up_only_of_the_tags(folder):
    key = ("", "See <rule>the <b>rule</b></rule> of {club}")
    language = language_of(folder, {key: ['{club} & "1 < 2": <rule><b>reglen</b></rule>']})
    template = environment(Project(folder)).from_string(f'{{{{ _("{key[1]}", rule=url, club=club) }}}}')
    with speaking(language):
        html = template.render(url='a"b', club="<i>")
    assert html == Markup('&lt;i&gt; &amp; &#34;1 &lt; 2&#34;: <a href="a&#34;b"><b>reglen</b></a>')


@pytest.mark.parametrize(
    ("key", "forms", "says"),
    [
        (TAKE, ["Tag med {behov} %"], "There is no gap {behov}. Use {need}"),
        (TAKE, ["Tag"], "lacks {need}"),
        (TAKE, ["Tag med {need"], "Braces may only"),
        (TAKE, ["{need} {need.__class__}"], "Braces may only"),
        (TAKE, ["{need} {{ 7 * 7 }}"], "Braces may only"),
        (TAKE, ["{need} <img src=x onerror=alert(1)>"], "tags are not those of the English"),
        (TAKE, ["{need}" + "x" * 5000], "over the limit of 5000"),
        (("", "<b>Take</b>"), ["</b>Tag<b>"], "each closed after it is opened"),
        (("", "<b>Take</b>"), ["Tag"], "Use <b> </b>"),
        (POINTS, ["et point", ""], "needs 2 plural forms"),
    ],
)
def test_a_wrong_translation_is_a_fault_at_its_line(folder, key, forms, says):
    [(file, line, message)] = faults_of(folder, po_text({key: forms}))
    assert (file, line) == (FILE, 4)
    assert says in message


@pytest.mark.parametrize(
    ("entries", "line", "says"),
    [
        ('msgid "Take"\nmsgstr "Tag', 5, "straight quotes"),
        ('msgid "Take"\nmsgstr "Tag "den""', 5, "straight quotes"),
        ('msgid "Take"\nmsgstr “Tag”', 5, "straight quotes"),
        ('msgid "Take"\n\nmsgid "Pass"\nmsgstr "Pas"', 6, "a msgid and then its msgstr"),
        ('msgid "Take"', 4, "ends in the middle"),
        ('msgid "Take"\nmsgstr "Tag"\n\nmsgid "Take"\nmsgstr "Ja"', 7, "Line 4 translates this too"),
    ],
)
def test_broken_syntax_is_a_fault_at_its_line(folder, entries, line, says):
    [(file, found, message)] = faults_of(folder, f"{po_text({})}\n{entries}\n")
    assert (file, found) == (FILE, line)
    assert says in message


def test_a_plural_rule_is_never_run_as_code(folder):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=alert(1);\\n"\n'
    assert "Plural-Forms cannot be read" in faults_of(folder, header)[0][2]


def test_a_translation_that_needs_work_is_not_used(folder):
    assert faults_of(folder, f'{po_text({})}\n#, fuzzy\nmsgid "Take"\nmsgstr "{{wrong}}"\n') == []
    assert Project(folder).language.translations == {}


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("cp1252", "\r\n"), ("utf-16", "\n")])
def test_the_file_is_read_however_it_was_saved(folder, encoding, newline):
    write_language(folder, {})
    (folder / FILE).unlink()
    (folder / "content/locales/DA.po").write_text(po_text({("", "Win"): ["Få på én"]}), encoding, newline=newline)
    with speaking(Project(folder).language):
        assert _("Win") == "Få på én"


@pytest.mark.parametrize(
    ("code", "says"), [("he", "Hebrew is written from right to left"), ("xx", "no language"), ("Danish", "such as de")]
)
def test_a_language_that_cannot_be_set_is_refused_at_its_line(folder, code, says):
    (folder / "cubecards.toml").write_text(f'title = "Club"\nlanguage = "{code}"')
    [fault] = Project(folder).faults()
    assert (fault.file, fault.line) == ("cubecards.toml", 2)
    assert says in fault.message


def test_a_script_message_is_found_within_another():
    source = """`${_("A {b}", { b: f(pgettext("c", 'Say "d"')) })}`;\nngettext(\n  "e",\n  "es", n); _(name);"""
    assert list(script_messages(source)) == [(("", "A {b}"), 1), (("c", 'Say "d"'), 1), (("", "e\0es"), 2)]


def test_no_english_is_both_a_singular_and_a_message_of_its_own():
    """A .po file could hold only one of them."""
    singulars = [(context, english.partition("\0")[0]) for context, english in messages()]
    assert sorted(key for key in set(singulars) if singulars.count(key) > 1) == []
