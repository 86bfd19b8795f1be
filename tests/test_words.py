"""The sentences that Python and the scripts share."""

import re
from importlib import import_module
from string import Formatter

from cubecards.words import Words
from machine import ROOT

SUBJECTS = {
    path.stem: import_module(f"cubecards.words.{path.stem}").say
    for path in (ROOT / "generator/cubecards/words").glob("[a-z]*.py")
}
SCRIPTS = {path: path.read_text(encoding="utf-8") for path in (ROOT / "templates/site/scripts").rglob("*.js")}


def test_a_blank_is_a_bare_name_as_the_scripts_need():
    for subject, say in SUBJECTS.items():
        for key, sentence in say.items():
            assert "{{" not in sentence, (subject, key)
            for _, name, form, conversion in Formatter().parse(sentence):
                assert name is None or (name.isidentifier() and not form and not conversion), (subject, key)


def test_every_key_that_a_script_names_is_there():
    named = [
        (path.name, subject, key)
        for path, code in SCRIPTS.items()
        for function, subject in re.findall(r'const (\w+) = words\("(\w+)"\)', code)
        for key in re.findall(rf'\b{function}\("(\w+)"', code)
    ]
    assert named and [(file, key) for file, subject, key in named if key not in SUBJECTS[subject]] == []


def test_no_script_has_a_sentence_that_python_has_too():
    python = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    # What is marked for translation stands in place in both, and has one entry in a catalogue.
    skipped = r'(?s)/\*.*?\*/|//[^\n]*|\b(?:N?_|ngettext)\((?:\s*"[^"\n]*",?)+'
    phrases = {
        (path.name, phrase)
        for path, code in SCRIPTS.items()
        for text in re.findall(r'"([^"\n]*)"|`([^`\n]*)`', re.sub(skipped, "", code))
        for phrase in re.split(r"\$\{[^}]*\}", "".join(text))
        if len(phrase.split()) >= 7
    }
    assert phrases and [found for found in sorted(phrases) if found[1].strip() in python] == []


def test_a_value_is_never_read_as_a_blank_and_brings_no_second_full_stop():
    say = Words(pay="{who} pays {amount}.")
    assert say("pay", who="{amount}", amount="5 kr.") == "{amount} pays 5 kr."
