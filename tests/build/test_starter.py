"""`cubecards init`."""

import json
import re
import tomllib
from dataclasses import fields, replace
from importlib import metadata
from types import SimpleNamespace

import pytest
import yaml

from cubecards.build.starter import WORKFLOW, installed_source
from cubecards.maths.cube import HouseRules
from cubecards.maths.met.computed import Model
from cubecards.project.project import Project
from cubecards.project.settings import Settings
from editions import edit, snapshot, write


def uncomment(file):
    file.write_text(re.sub(r"(?m)^# (?=\w+ = |\[\[)", "", file.read_text(encoding="utf-8")), encoding="utf-8")


def test_the_settings_show_every_key_with_a_sound_value(folder, cubecards):
    assert cubecards("init", ".").exit_code == 0
    uncomment(folder / "cubecards.toml")
    write(folder, {"logo.png": ""})
    given = tomllib.loads((folder / "cubecards.toml").read_text(encoding="utf-8"))
    assert set(given) - {"format"} == {key.name for key in fields(Settings) if key.repr}
    assert set(given["house_rules"]) == {key.name for key in fields(HouseRules)}
    assert set(given["computed"]) == {key.name for key in fields(Model)}
    examples = ("title", "logo", "formulas", "currency", "base_url", "house_rules")
    settings = Project(folder).settings
    assert settings == replace(Settings(), **{key: getattr(settings, key) for key in examples})


def test_the_formula_can_be_edited_and_its_example_is_right(folder, cubecards):
    cubecards("init", "Zoë’s club")
    file = folder / "Zoë’s club/content/formulas/club.toml"
    edit(file, "90 * lead", "70 * lead")
    assert Project(folder / "Zoë’s club").formula("club").examples == []
    edit(file, "70 * lead", "90 * lead")
    uncomment(file)
    assert len(Project(folder / "Zoë’s club").formula("club").examples) == 1


def test_nothing_is_overwritten(folder, cubecards):
    write(folder, {".gitignore": "mine", "README.md": "mine"})
    assert "left as they were:\n  .gitignore" in cubecards("init", ".").stdout
    assert (folder / ".gitignore").read_text() == "mine"
    (folder / WORKFLOW).unlink()
    before = snapshot(folder)
    assert "a project here already" in cubecards("init", ".").stderr
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["file"], "needs a folder here"),
        (["club"], "needs a folder here"),
        (["x" * 300], "cannot be written"),
        (["new", "--source", "cubecards"], "not on PyPI"),
        (["new", "--source", "./a\nb.whl"], "--source cannot be"),
        (["new", "--source", "./${{ secrets.X }}"], "--source cannot be"),
    ],
)
def test_a_refusal_writes_nothing(folder, cubecards, arguments, message):
    write(folder, {"file": "", "club/.github": ""})
    before = snapshot(folder)
    assert message in cubecards("init", *arguments).stderr
    assert snapshot(folder) == before


def test_the_source_goes_into_the_workflow(folder, cubecards):
    source = './wheels/"ours" #1: é.whl'
    cubecards("init", ".", "--source", source)
    assert yaml.safe_load((folder / WORKFLOW).read_bytes())["env"]["CUBECARDS_SOURCE"] == source


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://example.org/c.git", **GIT}, "git+https://example.org/c.git@abc"),
        ({"url": "https://me:token@example.org/c.git", **GIT}, "git+https://example.org/c.git@abc"),
        ({"url": "https://example.org/c.whl", "archive_info": {}}, "https://example.org/c.whl"),
        ({"url": "https://example.org/c.whl?token=1", "archive_info": {}}, ""),
        ({"url": "file:///home/me/cubecards", **GIT}, ""),
        (None, ""),
    ],
)
def test_the_source_is_known_only_where_github_could_reach_it(monkeypatch, origin, source):
    installed = SimpleNamespace(read_text=lambda _: origin and json.dumps(origin))
    monkeypatch.setattr(metadata, "distribution", lambda _: installed)
    assert installed_source() == source
