"""Files and folders that were meant to be read, but would be passed over for a slip in their names."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from cubecards.errors import Fault
from cubecards.project.settings import FILE

_SETTINGS = re.compile(r"(?i)\.?cube[ _-]?cards?( \(\d+\))?[._ ](toml|tmol|tml|tom)( \(\d+\))?(\.(toml|txt|rtf))*[. ]*")
_HIDDEN_SUFFIX = "If its name looks right, have your file manager show file name extensions."


def misnamed_folders(root: Path, kinds: Collection[str]) -> Iterator[Fault]:
    """`kinds` are the folders of content/. A look-up may be run in any folder, so a like name alone is not enough."""
    inner = {"content": kinds, "templates": ("site", "cards", "fonts")}
    for name, right in _slips(root, inner):
        if any(_nearest(each, inner[right]) for each in _names(root / name)):
            yield _rename(name, right)
    for name, right in _slips(root / "content", kinds):
        if _names(root / "content" / name):
            yield _rename(f"content/{name}", f"content/{right}")


def misnamed_settings(root: Path) -> Iterator[Fault]:
    for path in settings_lookalikes(root):
        cure = f"Move it to {FILE}, beside content/." if "/" in path else f"Rename it {FILE}. {_HIDDEN_SUFFIX}"
        yield Fault(f"These settings are not read. {cure}", path)


def settings_lookalikes(root: Path) -> list[str]:
    paths = [*_names(root), *(f"content/{name}" for name in _names(root / "content"))]
    return [path for path in paths if _is_settings(root / path) and not _same(root / path, root / FILE)]


def _is_settings(file: Path) -> bool:
    if file.name.lower() in ("cubecards", "cubecards.txt") and os.path.isfile(file):  # noqa: PTH113 (never raises)
        try:
            with file.open("rb") as opened:
                return bool(re.search(rb"(?im)^\W*(format|title|table|lengths) *=", opened.read(4000)))
        except OSError:
            return False
    return bool(_SETTINGS.fullmatch(file.name))


def _slips(folder: Path, known: Collection[str]) -> Iterator[tuple[str, str]]:
    for name in _names(folder):
        right = _nearest(name, known)
        if right and name != right and not _same(folder / name, folder / right):
            yield name, right


def _nearest(name: str, known: Collection[str]) -> str | None:
    """Letter case, a plural, or one slip of the hand. A longer name, such as pages-old, was chosen on purpose."""
    name = name.strip().lower()
    for right in known:
        alike = name[:1] == right[0] and name.isalpha() and abs(len(name) - len(right)) <= 1
        if alike and _with_a_letter_less(name) & _with_a_letter_less(right):
            return right
    return None


def _with_a_letter_less(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _rename(path: str, right: str) -> Fault:
    return Fault(f"This folder is not read. Rename it {right}, or move its files there.", path)


def _names(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (fast)
    except OSError:
        return []


def _same(one: Path, other: Path) -> bool:
    """Windows and macOS find a file whatever its letter case."""
    try:
        return one.samefile(other)
    except OSError:
        return False
