"""The templates that a club may rely on. copies/ holds them as each release had them: add a folder at each release."""

import re
import shutil
from pathlib import Path

import pytest

from cubecards.build.notices import STABLE_TEMPLATES, notices
from cubecards.project.project import Project
from cubecards.render.outputs import jobs
from cubecards.render.site.assets import style_sheet
from cubecards.render.templates import environment
from editions import write
from machine import ROOT
from render.cards.reading import text_of

RELEASES = sorted((Path(__file__).parent / "copies").iterdir())
# Between them, these use every macro.
PAGES = r"index\.html|(match/3|tables/janowski|settlements|learn/(the-count|the-cube|jacobys-paradox))/index\.html"


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_each_releases_copies_still_build(release, tmp_path, built_site):
    shutil.copytree(release, tmp_path, dirs_exist_ok=True)
    shutil.copytree(
        ROOT / "templates/fonts", tmp_path / "templates/fonts", ignore=shutil.ignore_patterns("*2", "*.txt")
    )
    macros = tmp_path / "templates/site/macros.html"
    text, defined = re.subn(r"({% macro ([a-z]+)\(.*%})", r"\1<!--our \2-->", macros.read_text("utf-8"))
    write(tmp_path, {"templates/site/macros.html": text, "cubecards.toml": "lengths = [3]"})
    project = Project(tmp_path)
    assert all(project.folders.is_own(f"templates/{path}") for path in STABLE_TEMPLATES) and notices(project) == []
    paths = (path for path in built_site.glob("assets/**/*") if path.is_file())
    built, made = {path.relative_to(built_site).as_posix(): path.read_bytes() for path in paths}, {}
    for job in jobs(project):
        if re.fullmatch(f"{PAGES}|cards/match-3", job.name):
            made |= job.run(built)
    pages = b"".join(data for path, data in made.items() if path.endswith(".html"))
    assert len(set(re.findall(rb"<!--our (\w+)-->", pages))) == defined
    assert b"Practise this" in pages
    assert "59.9" in text_of(made["cards/match-3.pdf"])
    assert "Cut along the marks" in text_of(made["cards/match-3-letter.pdf"])
    assert "fold on the dashed line" in text_of(made["cards/match-3-fold-a4.pdf"])


def test_a_clubs_one_macro_lies_over_the_bundled_one_of_its_name(tmp_path):
    write(tmp_path, {"templates/site/macros.html": "{% macro tile(href, title, words) %}Our {{ title }}{% endmacro %}"})
    macros = environment(Project(tmp_path)).get_template("site/macros.html").module
    assert macros.tile("a", "tile", "") == "Our tile" and "match/7/" in macros.lengths([7], "")


def test_a_clubs_own_style_comes_last_and_has_its_colours(tmp_path):
    write(tmp_path, {"templates/site/styles/zz-club.css": "h1 { color: red }"})
    css = style_sheet(Project(tmp_path))
    assert css.endswith("h1 { color: red }") and notices(Project(tmp_path)) == []
    assert all(f"--{name}:" in css and f"var(--{name})" in css for name in ("accent", "ink", "paper", "card", "line"))


@pytest.mark.parametrize("path", ["site/scripts/settle.js", "site/base.html", "site/styles/base.css"])
@pytest.mark.parametrize("still_bundled", [True, False])
def test_a_copy_of_any_other_is_named(toy, path, still_bundled):
    write(toy, {f"templates/{path}": ""})
    write(toy.parent / "bundled", {f"templates/{path}": ""} if still_bundled else {})
    (said,) = notices(Project(toy))
    assert said.startswith(f"templates/{path}: ") and ("no longer" in said) != still_bundled
