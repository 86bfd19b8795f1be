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
from cubecards.project.project import Project
from cubecards.project.settings import Settings
from editions import edit, snapshot, write


def uncomment(file):
    file.write_text(re.sub(r"(?m)^# (?=\w+ = |\[\[)", "", file.read_text(encoding="utf-8")), encoding="utf-8")


def test_the_settings_show_every_key_but_the_models_with_a_sound_value(folder, cubecards):
    assert cubecards("init", ".").exit_code == 0
    uncomment(folder / "cubecards.toml")
    write(folder, {"logo.png": ""})
    given = tomllib.loads((folder / "cubecards.toml").read_text(encoding="utf-8"))
    assert set(given) - {"format"} == {key.name for key in fields(Settings) if key.repr} - {"computed"}
    assert set(given["house_rules"]) == {key.name for key in fields(HouseRules)}
    examples = ("title", "event", "logo", "formulas", "currency", "base_url", "house_rules")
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
        (["new", "--source", r"C:\code\cubecards"], "GitHub cannot reach"),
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


@pytest.mark.parametrize(
    ("typed", "source", "there"),
    [
        (r".\cubecards.whl", "./cubecards.whl", True),
        (r"club\vendor\ours.whl", "./vendor/ours.whl", True),
        ("{folder}/cubecards.whl", "./cubecards.whl", True),
        (r".\wheels\later.whl", "./wheels/later.whl", False),
        (r"C:\Users\Ann\later.whl", "./later.whl", False),
    ],
)
def test_a_wheels_path_is_one_that_works_in_the_repository_on_linux(folder, cubecards, typed, source, there):
    write(folder, {"cubecards.whl": "wheel", "club/vendor/ours.whl": "wheel"})
    said = cubecards("init", "club", "--source", typed.format(folder=folder)).stdout
    assert yaml.safe_load((folder / "club" / WORKFLOW).read_bytes())["env"]["CUBECARDS_SOURCE"] == source
    assert (folder / "club" / source).exists() == there == ("not in the project yet" not in said)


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
