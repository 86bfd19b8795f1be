"""The club's workflow and this repository's: linted, and their shell steps run."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from cubecards.build.starter import WORKFLOW
from editions import BIN, edit, write
from machine import ROOT, program

BOTH = pytest.mark.parametrize("file", [ROOT / WORKFLOW, ROOT / "templates/starter/workflow.yml"], ids=["ours", "club"])


def git(*arguments):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *who, *arguments], capture_output=True, text=True, check=True).stdout.strip()


def commit():
    git("add", ".")
    git("commit", "-m", "Edit")
    return git("rev-parse", "HEAD")


class Machine:
    """Runs shell steps as GitHub does. The programs that would install things only note how they were called."""

    def __init__(self, folder):
        self.folder = folder
        for name in ("sudo", "python", "make"):
            write(folder, {name: f'#!/bin/sh\necho {name} "$@" >> "{folder}/calls"\n'})
            (folder / name).chmod(0o755)

    def run(self, job, before="", only=None, **changed):
        """The job's summary."""
        workflow = yaml.safe_load(Path(WORKFLOW).read_bytes())
        write(self.folder, {"summary": ""})
        env = {
            **os.environ,
            **workflow.get("env", {}),
            "PATH": os.pathsep.join([str(self.folder), str(BIN), os.environ["PATH"]]),
            "GITHUB_STEP_SUMMARY": str(self.folder / "summary"),
            "GITHUB_PATH": str(self.folder / "path"),
            "GIT_CONFIG_GLOBAL": str(self.folder / "gitconfig"),
            "TMPDIR": str(self.folder),
            "PYTHONDONTWRITEBYTECODE": "",
            **changed,
        }
        for step in workflow["jobs"][job]["steps"]:
            if "run" in step and only in (None, step["name"]):
                given = {"BEFORE": before} if "BEFORE" in step.get("env", {}) else {}
                done = subprocess.run(["bash", "-ec", step["run"]], env=env | given, capture_output=True, text=True)
                assert done.returncode == 0, done.stdout + done.stderr
        return (self.folder / "summary").read_text(encoding="utf-8")

    @property
    def calls(self):
        return (self.folder / "calls").read_text().splitlines()


@pytest.fixture
def machine(tmp_path_factory):
    return Machine(tmp_path_factory.mktemp("machine"))


@BOTH
def test_actionlint_finds_nothing(file):
    found = subprocess.run([program(str(BIN / "actionlint"), "actionlint"), file], capture_output=True, text=True)
    assert (found.returncode, found.stdout + found.stderr) == (0, "")


@BOTH
def test_only_publishing_may_write_and_no_expression_reaches_a_shell(file):
    workflow = yaml.safe_load(file.read_bytes())
    assert workflow["permissions"] == {"contents": "read"}
    granted = {name: job["permissions"] for name, job in workflow["jobs"].items() if "permissions" in job}
    assert granted == {"publish": {"pages": "write", "id-token": "write"}}
    assert not any("${{" in step.get("run", "") for job in workflow["jobs"].values() for step in job["steps"])


@BOTH
def test_every_action_is_of_a_version_that_runs_on_node_24(file):
    least = {"checkout": 5, "setup-go": 6, "setup-node": 5, "setup-python": 6}
    least |= {"upload-artifact": 6, "upload-pages-artifact": 5, "deploy-pages": 5}
    used = re.findall(r"uses: actions/(\S+)@v(\d+)", file.read_text())
    assert len(used) == file.read_text().count("uses:")
    assert [name for name, version in used if int(version) < least[name]] == []


def test_a_clubs_edit_is_checked_built_and_summarised(club, machine):
    git("init")
    before = commit()
    assert "output" not in git("ls-files")
    for none in ("0" * 40, ""):
        assert "no earlier edition" in machine.run("build", none, only="Say what changed")
    edit(club / "content/formulas/club.toml", "90 * lead", "80 * lead")
    commit()
    summary = machine.run("build", before)
    assert "| cards/formulas.pdf |" in summary
    assert "### Club rule (data/club.json)" in summary
    assert machine.calls[-1] == "python -m pip install -- ./vendor/cubecards.whl"


def test_a_source_that_is_not_set_stops_the_workflow_with_the_cure(club, machine):
    with pytest.raises(AssertionError, match=r"::error::CUBECARDS_SOURCE is empty\. In \.github/workflows/"):
        machine.run("build", CUBECARDS_SOURCE="")


def test_this_repositorys_workflow_builds_the_earlier_edition_with_the_earlier_code(club, machine):
    for name in (".github", ".ci"):
        shutil.copytree(ROOT / name, name, dirs_exist_ok=True)
    # The earlier code stands out, and is quick: it takes the new build and changes one card's stamp.
    write(club, {"generator/cubecards/__init__.py": "", "generator/cubecards/cli/__init__.py": ""})
    entry = club / "generator/cubecards/cli/__init__.py"
    entry.write_text(
        "from pathlib import Path\n"
        "def main():\n"
        "    file = Path('output/cards/cards.json')\n"
        """    file.write_bytes(file.read_bytes().replace(b'"stamp": "', b'"stamp": "old', 1))\n"""
    )
    git("init")
    before = commit()
    shutil.copy(ROOT / entry.relative_to(club), entry)
    commit()
    machine.run("test")
    assert "No figure changed. Reprint the pocket deck." in machine.run("build", before)
    assert machine.calls == ["make test", "make build-environment"]
