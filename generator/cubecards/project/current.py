"""The project in the current folder, read again only once its files have changed."""

import os
import time
from pathlib import Path

from cubecards.errors import CubecardsError
from cubecards.project.folders import read_file
from cubecards.project.project import Project
from cubecards.project.settings import FILE

_COARSEST_CLOCK_NS = 3 * 10**9
_last: tuple[Project, object] | None = None


def current_project() -> Project:
    global _last
    kept = _last
    if not kept or kept[1] != _state(kept[0]):
        project = Project()
        _last = kept = project, _state(project)
    return kept[0]


def _state(project: Project) -> object:
    paths = [os.path.join(folder, name) for folder, _, names in os.walk("content") for name in names]  # noqa: PTH118 (fast)
    try:
        return Path.cwd(), [(path, _version(path)) for path in (FILE, project.settings.table_file, *paths) if path]
    except CubecardsError:
        return object()


def _version(path: str) -> object:
    """Two saves can share a timestamp, so a file that was just saved is told by its contents."""
    try:
        found = os.stat(path)  # noqa: PTH116 (fast)
    except OSError:
        return None
    if 0 <= time.time_ns() - found.st_mtime_ns < _COARSEST_CLOCK_NS:
        return read_file(Path(path), path)
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
