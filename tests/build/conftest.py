import os
import shutil

import pytest
from filelock import FileLock

from cubecards.build import build
from cubecards.project.project import Project
from editions import small_club, write


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """A project of two pages, over bundled files that take no time to read."""
    monkeypatch.setattr("cubecards.project.folders.bundled_root", lambda: tmp_path / "bundled")
    write(tmp_path / "bundled", {"templates/frame.html": "frame", "content/pages/b.md": "bundled b"})
    write(tmp_path / "bundled", {"content/tables/kazaross-xg2.csv": ",1,2\n1,50,70\n2,30,50\n"})
    write(tmp_path / "club", {"content/pages/a.md": "first"})
    return tmp_path / "club"


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Shared between xdist's workers too."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "starter-project"
    with FileLock(root.with_suffix(".lock")):
        if not root.exists():
            small_club(root)
        build(Project(root), root / "output")
    return root


@pytest.fixture
def club(built_once, folder):
    """The current folder, holding the starter project and its real build."""
    shutil.copytree(built_once, folder, dirs_exist_ok=True)
    return folder
