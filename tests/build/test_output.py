"""A build loses nobody's files, and leaves its own whole."""

import errno
import json
import os
import resource
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from cubecards.build import build, lock
from cubecards.build.record import RECORD, STAGING, JobRecord, digest, read_record
from cubecards.errors import CubecardsError
from cubecards.project.project import Project
from cubecards.render.jobs import Job
from editions import snapshot, toy_build, toy_jobs, write


def refused(root, message, out=None):
    """Nothing changes in the project or beside it."""
    before = snapshot(root.parent)
    with pytest.raises(CubecardsError, match=message) as caught:
        toy_build(root, out)
    assert snapshot(root.parent) == before
    return caught.value


def clean(root):
    shutil.rmtree(root.parent / "clean", ignore_errors=True)
    toy_build(root, root.parent / "clean")
    return snapshot(root.parent / "clean")


def test_a_failed_build_reports_every_fault_and_changes_nothing(toy):
    write(toy, {"content/pages/a.md": "FAIL", "content/pages/b.md": "FAIL"})
    assert len(refused(toy, "This page fails", toy / "not/yet/there").faults) == 2
    write(toy, {"content/pages/a.md": "good", "content/pages/b.md": None})
    toy_build(toy)
    write(toy, {"cubecards.toml": "titel = 1", "content/formulas/x.toml": 'title = "X"\nleader = "50 + leed"'})
    assert [(fault.file, fault.line) for fault in refused(toy, "titel").faults] == [
        ("cubecards.toml", 1),
        ("content/formulas/x.toml", 2),
    ]


def test_stale_files_go_and_other_peoples_stay(toy):
    hosts = {"CNAME": "cards.example.org", ".git/HEAD": "ref", ".gitkeep": "", ".nojekyll": ""}
    write(toy / "output", hosts)
    write(toy, {"content/pages/a.md": "extra", "content/pages/c.md": "c", "content/pages/d.md": "d"})
    toy_build(toy)
    ours = {"notes.txt": "mine", "learn/c/photo.jpg": "mine", "learn/d/index.html": "rewritten"}
    write(toy / "output", ours)
    write(toy, {"content/pages/a.md": "plain", "content/pages/c.md": None, "content/pages/d.md": None})
    assert toy_build(toy).removed == ["extra/a/deep/file.txt", "learn/c/index.html"]
    kept = {path: text.encode() for path, text in (hosts | ours).items()}
    assert snapshot(toy / "output") == clean(toy) | kept | dict.fromkeys([".git", "learn/c", "learn/d"])


@pytest.mark.parametrize("name", ["thesis.docx", "index.html", ".env", "photos/a.jpg"])
def test_a_folder_of_somebody_elses_is_refused(toy, name):
    write(toy / "output", {name: "mine"})
    refused(toy, "files that cubecards did not write")


@pytest.mark.parametrize(
    ("out", "message"),
    [
        (".", "the project itself"),
        ("..", "the project itself"),
        ("link", "the project itself"),
        ("content/pages/site", "project's own files"),
        ("templates", "project's own files"),
        ("file", "A file stands"),
        ("file/site", "A file stands"),
        ("x" * 300, "cannot be written"),
    ],
)
def test_a_place_that_cannot_be_the_output_is_refused(toy, out, message):
    (toy / "link").symlink_to(toy)
    write(toy, {"file": "text"})
    refused(toy, message, toy / out)


@pytest.mark.parametrize("path", ["learn/c/index.html", "learn/c", "learn/c/index.html/notes.txt"])
def test_somebodys_file_where_the_build_wants_to_write_is_refused(toy, path):
    toy_build(toy)
    write(toy, {f"output/{path}": "mine", "content/pages/c.md": "new"})
    refused(toy, "output/learn/c.*did not make")


@pytest.mark.parametrize("path", ["learn", "learn/a/index.html", RECORD, STAGING])
def test_nothing_is_written_through_a_link(toy, path):
    toy_build(toy)
    link, target = toy / "output" / path, toy.parent / "elsewhere"
    link.rename(target) if link.exists() else target.mkdir()
    link.symlink_to(target)
    write(toy, {"content/pages/a.md": "changed"})
    refused(toy, "did not make the link|did not write")


def test_nothing_is_removed_through_a_link(toy):
    write(toy, {"content/pages/a.md": "extra"})
    toy_build(toy)
    (toy / "output/extra").rename(toy.parent / "moved")
    (toy / "output/extra").symlink_to(toy.parent / "moved")
    write(toy, {"content/pages/a.md": "plain"})
    assert toy_build(toy).removed == []
    assert (toy.parent / "moved/a/deep/file.txt").exists()


def test_the_output_itself_may_be_a_link(toy):
    (toy.parent / "public").mkdir()
    (toy / "output").symlink_to(toy.parent / "public")
    toy_build(toy)
    assert snapshot(toy.parent / "public") == clean(toy)


@pytest.mark.parametrize("path", ["../precious", "{root}/precious", "CNAME", ".git/HEAD", "a/../../precious"])
def test_a_record_cannot_have_other_files_removed(toy, path):
    toy_build(toy)
    precious = {"precious": "x", "output/CNAME": "x", "output/.git/HEAD": "x"}
    write(toy, precious)
    file = toy / "output" / RECORD
    record = read_record(file.read_bytes(), RECORD)
    claim = JobRecord("old", [], [], False, "", {path.format(root=toy): digest(b"x")})
    file.write_bytes(replace(record, runs=[*record.runs, claim]).as_bytes())
    assert "damaged" in toy_build(toy).warnings[0]
    assert all((toy / name).exists() for name in precious)


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 1}', b'{"format": "x"}', b"\xff", b"[" * 10**5, None])
def test_a_damaged_record_is_mended(toy, damage):
    toy_build(toy)
    file = toy / "output" / RECORD
    file.write_bytes(file.read_bytes().replace(b"shout.txt", b"other.txt") if damage is None else damage)
    write(toy, {"content/pages/a.md": "changed"})
    assert "damaged" in toy_build(toy).warnings[0]
    assert snapshot(toy / "output") == clean(toy)


@pytest.mark.parametrize("record", ["", "{}", '{"format": 1}', "copied"])
def test_a_record_alone_does_not_make_somebodys_folder_ours(toy, record):
    if record == "copied":
        record = clean(toy)[RECORD].decode()
    write(toy / "output", {"index.html": "mine", RECORD: record})
    refused(toy, r"damaged.*\(index\.html\)\. Empty it, or choose another|index\.html: .*Move it away")


def test_a_damaged_record_in_an_empty_folder_is_replaced(toy):
    write(toy / "output", {RECORD: ""})
    toy_build(toy)
    assert snapshot(toy / "output") == clean(toy)


def test_a_newer_record_is_refused_by_name(toy):
    write(toy / "output", {RECORD: json.dumps({"format": 2})})
    refused(toy, "Format 2 is from a newer cubecards")


@pytest.mark.parametrize("path", ["../x", "/x", "a\\b", "c:x", ".git/config", "CNAME", RECORD, "a//b", "twice"])
def test_a_job_cannot_write_just_anywhere(toy, path):
    jobs = [Job("first", lambda _: {"twice": b""}), Job("second", lambda _: {path: b""})]
    with pytest.raises(CubecardsError, match="Rename the file"):
        build(Project(toy), toy / "output", plan=lambda _: jobs)
    assert not (toy / "output").exists()


def moments(root, out, keep):
    """Copies of the output as it stands before each change that a build makes: what a kill would leave."""
    copies, busy = [], False

    def watched(real):
        def call(*arguments, **options):
            nonlocal busy
            if not busy and out.exists():
                busy = True
                copies.append(shutil.copytree(out, keep / str(len(copies))))
                busy = False
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink", "rmdir", "mkdir", "fsync"):
            patch.setattr(os, name, watched(getattr(os, name)))
        toy_build(root, out)
    return copies


@pytest.mark.parametrize("first", [True, False])
def test_a_build_killed_at_any_moment_leaves_whole_files_and_is_mended(toy, tmp_path, first):
    write(toy, {"content/pages/a.md": "extra", "content/pages/c.md": "going"})
    if not first:
        toy_build(toy)
    old = snapshot(toy / "output")
    write(toy, {"content/pages/a.md": "new", "content/pages/c.md": None, "content/pages/d.md": "coming extra"})
    killed = moments(toy, toy / "output", tmp_path / "killed")
    new = snapshot(toy / "output")
    assert len(killed) > 10
    write(toy, {"content/pages/d.md": None, "content/pages/e.md": "later"})
    twice = moments(toy, shutil.copytree(killed[-4], tmp_path / "again"), tmp_path / "killed twice")
    write(toy, {"content/pages/e.md": None})
    wanted = clean(toy)
    for out in killed:
        for path, data in snapshot(out).items():
            assert path.startswith(STAGING) or data in (old.get(path), new.get(path))
    for out in (*killed, *twice):
        toy_build(toy, out)
        assert snapshot(out) == wanted


def test_a_disk_that_takes_no_more_changes_nothing(toy):
    toy_build(toy)
    write(toy, {"content/pages/a.md": "long " * 20_000})
    before, limits = snapshot(toy / "output"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))
    try:
        with pytest.raises(CubecardsError, match="Free some space"):
            toy_build(toy)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert snapshot(toy / "output") == before
    toy_build(toy)
    assert snapshot(toy / "output") == clean(toy)


def test_a_disk_with_no_room_for_a_folder_changes_no_file(toy, monkeypatch):
    write(toy, {"content/pages/c.md": "going"})
    toy_build(toy)
    write(toy, {"content/pages/a.md": "new", "content/pages/c.md": None, "content/pages/z.md": "coming"})
    before, real = snapshot(toy / "output"), os.mkdir

    def full(path, *arguments):
        if path.name == "z":
            raise OSError(errno.ENOSPC, "No space left on device")
        real(path, *arguments)

    with monkeypatch.context() as patch, pytest.raises(CubecardsError, match="Free some space"):
        patch.setattr(os, "mkdir", full)
        toy_build(toy)
    assert snapshot(toy / "output") == before
    toy_build(toy)
    assert snapshot(toy / "output") == clean(toy)


@pytest.mark.parametrize("first_fails", [False, True])
def test_a_second_build_waits_for_the_first(toy, first_fails):
    started, waiting = threading.Event(), threading.Event()

    def held(project):
        started.set()
        assert waiting.wait(30)
        if first_fails:
            raise CubecardsError("The first fails.")
        return toy_jobs(project)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(build, Project(toy), toy / "output", plan=held)
        assert started.wait(30)
        second = build(Project(toy), toy / "output", lambda *_: waiting.set(), toy_jobs)
    assert isinstance(first.exception(), CubecardsError) if first_fails else first.result().ran
    assert bool(second.ran) == first_fails
    assert snapshot(toy / "output") == clean(toy)


def test_windows_lock_also_waits_and_leaves_nothing(toy, monkeypatch):
    monkeypatch.setattr(lock, "locked", lock._file_locked)
    with ThreadPoolExecutor() as pool, lock.locked(toy / "output", print):
        waiting = threading.Event()
        second = pool.submit(build, Project(toy), toy / "output", lambda *_: waiting.set(), toy_jobs)
        assert waiting.wait(30) and not second.done()
    assert second.result().ran and snapshot(toy / "output") == clean(toy)


def test_windows_lock_makes_again_a_folder_that_goes_just_before_it_is_locked(tmp_path, monkeypatch):
    folder, removed = tmp_path / "output", []

    class LateLock(lock.FileLock):
        def acquire(self, **options):
            if not removed:
                removed.append(folder.rmdir())
                raise FileNotFoundError(self.lock_file)
            return super().acquire(**options)

    monkeypatch.setattr(lock, "FileLock", LateLock)
    with lock._file_locked(folder, print):
        assert removed and folder.is_dir()
    assert not folder.exists()


def test_windows_lock_does_not_try_again_while_its_folder_is_there(tmp_path, monkeypatch):
    # As for a path that is too long.
    refusals = [FileNotFoundError()]

    class RefusedLock(lock.FileLock):
        def acquire(self, **options):
            assert refusals, "It tried again."
            raise refusals.pop()

    monkeypatch.setattr(lock, "FileLock", RefusedLock)
    with pytest.raises(FileNotFoundError), lock._file_locked(tmp_path / "output", print):
        pass


def test_a_build_waits_for_one_with_another_temporary_folder_and_a_killed_build_holds_no_lock(toy, tmp_path):
    script = (
        "import sys, pathlib; from cubecards.build.lock import locked\n"
        "with locked(pathlib.Path(sys.argv[1]), print): print('held', flush=True); input()"
    )
    (tmp_path / "tmp").mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"TMPDIR": str(tmp_path / "tmp")}}
    told = []
    with subprocess.Popen([sys.executable, "-c", script, toy / "output"], **pipes) as holder:
        assert holder.stdout.readline() == b"held\n"
        built = build(Project(toy), toy / "output", lambda *step: (told.append(step[2]), holder.kill()), toy_jobs)
    assert built.ran and told[0] == "waiting for another build" and not list((tmp_path / "tmp").iterdir())
    assert holder.returncode == -9
