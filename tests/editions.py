"""Projects and output folders for the build's tests."""

import sys
from pathlib import Path

from cubecards.build import build
from cubecards.errors import CubecardsError, Fault
from cubecards.project.project import Project
from cubecards.render.jobs import Job

BIN = Path(sys.executable).parent
RELEASE = Path(__file__).parent / "build/release-1.0"


def write(root, files):
    """None removes a file."""
    for path, text in files.items():
        if text is None:
            (root / path).unlink(missing_ok=True)
        else:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text, encoding="utf-8")


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def snapshot(folder):
    """Everything in a folder: a file's bytes, a link's target, and None for a folder."""
    return {
        path.relative_to(folder).as_posix(): (
            str(path.readlink()) if path.is_symlink() else path.read_bytes() if path.is_file() else None
        )
        for path in folder.rglob("*")
    }


def toy_jobs(project):
    """Jobs that take no time, and depend on content, templates and each other in every way that a job may."""

    def page(name):
        def run(_):
            body = project.page(name).body
            if "FAIL" in body:
                raise CubecardsError(Fault("This page fails.", project.page(name).file))
            frame = project.folders.read("templates/frame.html")
            files = {f"learn/{name}/index.html": frame + project.settings.title.encode() + body.encode()}
            return files | ({f"extra/{name}/deep/file.txt": b"extra"} if "extra" in body else {})

        return Job(f"page {name}", run)

    def shout(earlier):
        return {"shout.txt": earlier.get("learn/a/index.html", b"").upper()}

    def index(earlier):
        return {"index.html": f"<html><body>{' '.join(earlier)}</body></html>".encode()}

    return [*map(page, project.catalogue.pages), Job("shout", shout), Job("index", index)]


def toy_build(root, out=None):
    return build(Project(root), out or root / "output", plan=toy_jobs)
