"""Only what changed is made again, and the result is what a clean build gives."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cubecards.build import build, shared
from cubecards.errors import CubecardsError
from cubecards.project.project import Project
from cubecards.render.jobs import Job
from editions import snapshot, toy_build, write

EVERY_JOB = ["page a", "page b", "shout", "index"]


def test_nothing_is_run_or_touched_when_nothing_changed(toy):
    assert toy_build(toy).ran == EVERY_JOB
    times = {path: path.stat().st_mtime_ns for path in (toy / "output").rglob("*")}
    write(toy, {"content/pages/a.md": "first", "notes.txt": "not content"})
    again = toy_build(toy)
    assert (again.ran, again.written, len(again.files)) == ([], [], 4)
    assert times == {path: path.stat().st_mtime_ns for path in times}


@pytest.mark.parametrize(
    ("change", "ran"),
    [
        ({"content/pages/a.md": "other"}, ["page a", "shout"]),
        ({"content/pages/a.md": "first extra"}, ["page a", "shout", "index"]),
        ({"output/learn/b/index.html": None}, ["page b"]),
        ({"output/learn/a/index.html": "defaced"}, ["page a"]),
        ({"templates/frame.html": "ours"}, EVERY_JOB),
        ({"cubecards.toml": 'title = "Ours"'}, EVERY_JOB),
    ],
)
def test_only_the_jobs_that_a_change_reaches_are_run(toy, change, ran):
    toy_build(toy)
    write(toy, change)
    assert toy_build(toy).ran == ran


@pytest.mark.parametrize("change", ["version", "code", "library"])
def test_another_cubecards_makes_everything_again(toy, tmp_path, monkeypatch, change):
    write(tmp_path, {"package/module.py": "old"})
    monkeypatch.setattr("cubecards.version.__file__", str(tmp_path / "package/version.py"))
    monkeypatch.setattr(shared, "_program", shared._program.__wrapped__)
    toy_build(toy)
    assert toy_build(toy).ran == []
    if change == "version":
        monkeypatch.setattr("cubecards.version.VERSION", "99.0")
    elif change == "code":
        write(tmp_path, {"package/module.py": "new"})
    else:
        write(tmp_path, {"libraries/weasyprint-99.0.dist-info/METADATA": ""})
        monkeypatch.syspath_prepend(tmp_path / "libraries")
    assert toy_build(toy).ran == EVERY_JOB


PAGES = st.sampled_from(["content/pages/a.md", "content/pages/b.md", "content/pages/Zoë c.md"])
OUTPUTS = st.sampled_from(["output/index.html", "output/learn/b/index.html", "output/shout.txt"])
EDITS = st.one_of(
    st.tuples(PAGES, st.sampled_from([None, "one", "two", "extra", "FAIL"])),
    st.tuples(st.just("templates/frame.html"), st.sampled_from([None, "ours"])),
    st.tuples(st.just("cubecards.toml"), st.sampled_from([None, 'title = "Ours"', "titel = 1"])),
    st.tuples(st.just("version"), st.sampled_from(["1.0.0", "2.0.0"])),
    st.tuples(st.just("rename"), st.tuples(PAGES, PAGES)),
    st.tuples(OUTPUTS, st.sampled_from([None, "defaced"])),
)


@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(steps=st.lists(st.lists(EDITS, min_size=1, max_size=3), min_size=2, max_size=6))
def test_any_edits_give_what_a_clean_build_gives(toy, steps):
    with TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        root = Path(shutil.copytree(toy, Path(scratch, "club")))
        toy_build(root)
        for number, edits in enumerate(steps):
            for what, value in edits:
                if what == "version":
                    patch.setattr("cubecards.version.VERSION", value)
                elif what != "rename":
                    write(root, {what: value})
                elif (root / value[0]).exists():
                    (root / value[0]).replace(root / value[1])
            before = snapshot(root / "output")
            clean = shutil.copytree(root, Path(scratch, f"clean {number}"), ignore=shutil.ignore_patterns("output"))
            try:
                toy_build(clean)
            except CubecardsError as error:
                with pytest.raises(CubecardsError) as again:
                    toy_build(root)
                assert (again.value.faults, snapshot(root / "output")) == (error.faults, before)
            else:
                toy_build(root)
                assert snapshot(root / "output") == snapshot(clean / "output")


def test_a_build_with_nothing_to_do_loads_no_renderer_and_reads_no_formula(club):
    script = (
        "import sys, cubecards.project.project as project; from cubecards.cli import main;"
        "project.read_formula = project.read_table = None; main(['build'], standalone_mode=False);"
        "print('loaded:', *{'weasyprint', 'filelock', 'numpy', 'jinja2', 'markdown'} & set(sys.modules))"
    )
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert said.startswith("output is up to date: ")
    assert said.endswith("loaded:\n")


def test_warnings_name_their_file_and_come_again_when_nothing_changed(toy, tmp_path):
    odd = ",1,2,3\n1,50,70,75\n2,30,50,60\n3,25,45,50\n"
    write(tmp_path, {"bundled/content/tables/theirs.csv": odd, "club/content/tables/ours.csv": odd})
    for _ in range(2):
        assert {warning.split(": ")[0] for warning in toy_build(toy).warnings} == {"content/tables/ours.csv"}
    write(toy, {"cubecards.toml": 'table = "theirs"', "content/tables/ours.csv": None})
    assert {warning.split(": ")[0] for warning in toy_build(toy).warnings} == {"content/tables/theirs.csv"}


def test_a_file_may_become_a_folder_and_back(toy):
    def plan(project):
        return [Job("one", lambda _: {project.page("a").body: b"data"})]

    for path in ("x", "x/y/z", "x"):
        write(toy, {"content/pages/a.md": path})
        build(Project(toy), toy / "output", plan=plan)
        assert [name for name, data in snapshot(toy / "output").items() if data == b"data"] == [path]
