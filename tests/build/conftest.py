import os
import re
import shutil
from unittest.mock import patch

import pytest
from filelock import FileLock

from cubecards.build import build
from cubecards.project.project import Project
from editions import RELEASE, edit, write
from installed import Installed
from machine import ROOT

SHORT_DECK = 'deck = ["matches", "formulas"]'


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """A project of two pages, over bundled files that take no time to read."""
    monkeypatch.setattr("cubecards.project.folders.bundled_root", lambda: tmp_path / "bundled")
    write(tmp_path / "bundled", {"templates/frame.html": "frame", "content/pages/b.md": "bundled b"})
    write(tmp_path / "bundled", {"content/tables/kazaross-xg2.csv": ",1,2\n1,50,70\n2,30,50\n"})
    write(tmp_path / "club", {"content/pages/a.md": "first"})
    return tmp_path / "club"


def once(tmp_path_factory, name, make):
    """A folder that is made once for all of xdist's workers. A build that can reuse nothing takes seconds."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            folder.mkdir()
            make(folder)
    return folder


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return Installed(once(tmp_path_factory, "wheel", lambda home: Installed(home).install()))


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, installed):
    """The starter project with one match length and no pack, saved on Windows, and built by the installed wheel."""

    def make(root):
        installed.run("cubecards", "init", root.name, "--source", "./vendor/cubecards.whl", cwd=root.parent)
        settings = root / "cubecards.toml"
        text = settings.read_text("utf-8").replace("Our club", "Café club").replace("# currency", "currency")
        settings.write_text(
            text.replace('# lengths = "1-25"', f"lengths = [3]\npack = false\n{SHORT_DECK}"),
            "utf-8-sig",
            newline="\r\n",
        )
        said = installed.run("cubecards", "build", cwd=root)
        assert re.fullmatch(r"Wrote \d+ pages, \d+ PDFs, .*\nOpen output/index.html .*\n", said)

    return once(tmp_path_factory, "Café club", make)


@pytest.fixture(scope="session")
def fewer_bundled(tmp_path_factory):
    """A context in which real builds leave out the bundled lessons and the historic tables."""

    def make(root):
        for part in ("templates", "content/formulas", "content/scenarios"):
            shutil.copytree(ROOT / part, root / part)
        (root / "content/tables").mkdir()
        shutil.copy(ROOT / "content/tables/kazaross-xg2.toml", root / "content/tables")

    root = once(tmp_path_factory, "bundled", make)
    return lambda: patch("cubecards.project.folders.bundled_root", return_value=root)


@pytest.fixture(scope="session")
def upgraded(tmp_path_factory, fewer_bundled):
    """Release 1.0's club, less a page, rebuilt over its old output. A cube limit sets its cards apart from `club`."""

    def make(root):
        shutil.copytree(RELEASE, root, dirs_exist_ok=True)
        shutil.copytree(root / "printed", root / "output")
        write(root, {"content/pages/last-season.md": None, "templates/site/styles/zz.css": "h1 { color: red }"})
        edit(root / "cubecards.toml", "# cube_limit = 64", "cube_limit = 16")
        edit(root / "cubecards.toml", "Our club", "Café club")
        edit(root / "cubecards.toml", "\ndeck = ", f"\n{SHORT_DECK}\n# deck = ")
        with fewer_bundled():
            built = build(Project(root), root / "output")
        assert (built.removed, built.warnings) == (["learn/last-season/index.html"], [])

    return once(tmp_path_factory, "upgraded", make)


@pytest.fixture
def club(built_once, folder):
    """The current folder, holding the starter project and its real build."""
    shutil.copytree(built_once, folder, dirs_exist_ok=True)
    return folder
