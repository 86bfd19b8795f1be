"""The README and the manual say what the product does."""

import doctest
import re
import shlex

import pytest

from cubecards import engine
from machine import ROOT

PAGES = {page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
README = PAGES[ROOT / "README.md"]

MATCH = """7 point match

 Game 1
 Ann : 0                         Bob : 0
  1) 31: 8/5 6/5                  Doubles => 2
  2)  Drops                       Wins 1 point
"""


def lacks_the_engine(result):
    return not engine.installed() and "cubecards[engine]" in result.stderr


@pytest.mark.parametrize(
    "name", [str(page.relative_to(ROOT)) for page in PAGES if "```console\n$ cubecards" in PAGES[page]]
)
def test_the_output_shown_is_real(cubecards, name):
    examples = re.findall(r"(?s)```console\n\$ cubecards (.*?)\n(.*?)```", PAGES[ROOT / name])
    assert examples
    for command, shown in examples:
        result = cubecards(*shlex.split(command))
        assert lacks_the_engine(result) or result.stdout == shown


def test_the_readmes_commands_run(cubecards, folder):
    (folder / "match.mat").write_text(MATCH)
    commands = re.findall(r"\| `cubecards (.*?)` \|", README)
    assert commands
    for command in commands:
        result = cubecards(*shlex.split(command))
        assert lacks_the_engine(result) or result.exit_code == 0, command


def test_the_api_examples_are_real(folder):
    failed, tried = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for page, text in PAGES.items():
        assert page.name == "README.md" or f"(docs/{page.name})" in README
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", re.sub("`[^`\n]+`", "", text)):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", PAGES[target])
                anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                assert anchor in anchors, (page.name, anchor)
