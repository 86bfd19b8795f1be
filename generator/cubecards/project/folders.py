"""The files of a project: the user's folder laid over the bundled one."""

import os
from functools import cache
from pathlib import Path

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.tables import SUFFIXES

MAX_BYTES = 10_000_000


def bundled_root() -> Path:
    """Where the bundled content/ and templates/ are: in the package once installed, else in the checkout."""
    package = Path(__file__).parent.parent
    return package if (package / "templates").is_dir() else package.parent.parent


def read_file(path: Path, shown: str, has_own_limit: bool = False) -> bytes:
    """A reader with a lower limit of its own is given the start of a larger file, so that it states that limit."""
    try:
        if path.exists() and not path.is_file():
            raise CubecardsError(Fault("This is not a file. Give the path of a file.", shown))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CubecardsError(Fault(f"The file cannot be read ({error.strerror}). Check its path.", shown)) from None
    if len(data) > MAX_BYTES and not has_own_limit:
        raise CubecardsError(Fault(f"The file is over the limit of {MAX_BYTES // 10**6} MB. Use a smaller one.", shown))
    return data


class Folders:
    """Paths are relative, with forward slashes. Each file is read once, so a build sees one state of it."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._layers = tuple(dict.fromkeys((self.root, bundled_root().resolve())))
        self._read: dict[str, bytes] = {}
        self._holds = cache(lambda layer, folder: Path(os.path.realpath(folder)).is_relative_to(layer))

    def find(self, path: str) -> Path | None:
        for layer in self._layers:
            if os.path.lexists(place := layer / path):
                # Resolving is slow, and only a link or a step up can lead outside.
                indirect = ".." in path or place.is_symlink() or not self._holds(layer, place.parent)
                if indirect and not Path(os.path.realpath(place)).is_relative_to(layer):
                    raise CubecardsError(Fault("This leads outside the project. Copy the file into it.", path))
                return place
        return None

    def is_own(self, path: str) -> bool:
        """Whether the user's folder has it, rather than only the bundled one."""
        return len(self._layers) > 1 and os.path.lexists(self.root / path)

    def read(self, path: str) -> bytes:
        if path not in self._read:
            limited = path.lower().endswith((*SUFFIXES, ".md")) and not path.startswith("templates/")
            self._read[path] = read_file(self.find(path) or self.root / path, path, limited)
        return self._read[path]

    def read_bundled(self, path: str) -> bytes:
        """Whether or not the user's folder has a copy."""
        return read_file(self._layers[-1] / path, path)

    def files(self, folder: str) -> list[str]:
        """Every file at or below a folder, in either layer, less hidden files and editors' leavings."""
        return sorted({path for layer in self._layers for path in _files(layer, folder)})

    def bundled_files(self, folder: str) -> list[str]:
        return sorted(_files(self._layers[-1], folder))


def _files(layer: Path, folder: str) -> list[str]:
    paths = []
    for place, inner, names in os.walk(layer / folder):
        inner[:] = [name for name in inner if not _is_litter(name)]
        start = Path(place).relative_to(layer).as_posix()
        paths += [f"{start}/{name}" for name in names if not _is_litter(name)]
    return paths


def _is_litter(name: str) -> bool:
    return (
        name.startswith((".", "~", "#"))
        or name.lower().endswith(("~", ".bak", ".swp", ".tmp", ".orig", "zone.identifier"))
        or name.lower() in ("thumbs.db", "desktop.ini", "readme.md", "readme.txt", "__pycache__")
    )
