"""The files that a review is given: by name, by pattern, by folder or on standard input."""

import glob
import os
import stat
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.formats.matches import read_matches
from cubecards.formats.positions.listed import MOST_LISTED, Listed, read_listed
from cubecards.formats.text import decode
from cubecards.maths.record import RecordedGame

MOST_FILES = 10_000
MOST_BYTES = 64_000_000
STANDARD_INPUT = "-"

_TEXT = (".mat", ".txt")
_FROM_XG = "This is eXtreme Gammon's own kind of file. Open it there, and export the match as text (.mat or .txt)"
_FOREIGN = {
    ".xg": f"{_FROM_XG} from the File menu.",
    ".xgp": f"{_FROM_XG}, or copy the position with Ctrl+C into a text file.",
    ".bgf": "This is BGBlitz's own kind of file. Open it there, and export the match as a .mat file.",
    ".sgf": "This is GNU Backgammon's own kind of file. Open it there, and export the match as Jellyfish Match (.mat), "
    "or type: export match mat NAME.mat",
}
_MARKS = {b"RGMH": ".xg", b"(;FF[": ".sgf", b'{"format":"BGF"': ".bgf"}
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!")
_EXPORT = "Export the match from your program as text (.mat), or save the IDs as plain text."


@dataclass
class Material:
    games: list[RecordedGame] = field(default_factory=list)
    listed: list[Listed] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


def read_material(names: Sequence[str]) -> Material:
    """What cannot be read becomes a warning, unless nothing can."""
    material = Material()
    room = MOST_BYTES
    for file in _files(names, material.warnings):
        try:
            data = b"" if _is_foreign(file) else _bytes(file, room + 1)
        except OSError as error:
            material.warnings.append(
                Fault(f"The file cannot be read ({error.strerror}). Check that you can open it.", file)
            )
            continue
        room -= len(data)
        if room < 0:
            raise _too_much(f"{MOST_BYTES // 10**6} MB")
        _add(material, data, "standard input" if file == STANDARD_INPUT else file)
        if len(material.listed) > MOST_LISTED:
            raise _too_much(f"{MOST_LISTED:,} positions")
    if not (material.games or material.listed):
        raise CubecardsError(*material.warnings)
    return material


def _add(material: Material, data: bytes, file: str) -> None:
    try:
        text = _text(data, file)
    except CubecardsError as error:
        material.warnings += error.faults
        return
    matches = read_matches(text, file)
    listed, warnings = read_listed(matches.rest, file)
    warnings = sorted(matches.warnings + warnings, key=lambda warning: warning.line or 0)
    if not (matches.games or listed or warnings):
        warnings.append(Fault(f"There is no match and no position ID here. {_EXPORT}", file))
    material.games += matches.games
    material.listed += listed
    material.warnings += warnings


def _text(data: bytes, file: str) -> str:
    kind = next((kind for mark, kind in _MARKS.items() if data.startswith(mark)), Path(file).suffix.lower())
    if kind in _FOREIGN:
        raise CubecardsError(Fault(_FOREIGN[kind], file))
    if data.startswith(_ARCHIVES):
        raise CubecardsError(Fault(f"This is an archive or an office document. Unpack it. {_EXPORT}", file))
    try:
        return decode(data, file)
    except CubecardsError:
        raise CubecardsError(Fault(f"This is not text that can be read. {_EXPORT} UTF-8 is safest.", file)) from None


def _bytes(file: str, most: int) -> bytes:
    if file == STANDARD_INPUT:
        return sys.stdin.buffer.read(most) if sys.stdin else b""
    with Path(file).open("rb") as opened:
        return opened.read(most)


def _files(names: Sequence[str], warnings: list[Fault]) -> list[str]:
    """Each once, in the order given. The limits are checked before any is read."""
    faults, size = Faults(), 0
    files: dict[str, str] = {}
    for name in names:
        with faults.gather():
            for file in _named(name, warnings):
                real = os.path.realpath(file)
                if real not in files:
                    files[real] = file
                    size += _size(file)
                if len(files) > MOST_FILES or size > MOST_BYTES:
                    break
        if len(files) > MOST_FILES or size > MOST_BYTES:
            raise _too_much(f"{MOST_BYTES // 10**6} MB" if size > MOST_BYTES else f"{MOST_FILES:,} files")
    faults.raise_any()
    return list(files.values())


def _size(file: str) -> int:
    """Another program's file is never read, and a pipe has no size until it is read."""
    try:
        found = Path(file).stat()
    except OSError:
        return 0
    return found.st_size if stat.S_ISREG(found.st_mode) and not _is_foreign(file) else 0


def _named(name: str, warnings: list[Fault]) -> Iterator[str]:
    if name == STANDARD_INPUT or os.path.lexists(name):
        paths = [name]
    else:
        # Brackets are common in the names of matches, and stand for themselves.
        paths = sorted(glob.glob(name.replace("[", "[[]"), recursive=True))  # noqa: PTH207 (it may be absolute)
    if not paths:
        cure = "Check its path."
        if "XGID" in name.upper() or name.count(":") > 2:
            cure = "For one ID, use: cubecards double --position ID"
        problem = "No file fits this pattern." if "*" in name or "?" in name else "There is no such file or folder."
        raise CubecardsError(Fault(f"{problem} {cure}", name))
    for path in paths:
        yield from _in_folder(path, warnings) if path != STANDARD_INPUT and Path(path).is_dir() else [path]


def _in_folder(folder: str, warnings: list[Fault]) -> Iterator[str]:
    def closed(error: OSError) -> None:
        warnings.append(Fault(f"The folder cannot be read ({error.strerror}), and is left out.", error.filename))

    others, found = [], False
    for parent, folders, names in os.walk(folder, onerror=closed):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        others += [name for name in folders if Path(parent, name).is_symlink()]
        for name in sorted(name for name in names if not name.startswith(".")):
            path = Path(parent, name)
            if (name.lower().endswith(_TEXT) or _is_foreign(name)) and path.is_file():
                found = True
                yield str(path)
            else:
                others.append(name)
    if others:
        more = f" and {len(others) - 1:,} more" if others[1:] else ""
        said = f"Only the .mat and .txt files in a folder are read, so not {others[0]}{more}. Name any that you want."
        warnings.append(Fault(said, folder))
    elif not found:
        warnings.append(Fault("The folder is empty. Put the matches in it, as .mat or .txt files.", folder))


def _is_foreign(file: str) -> bool:
    return Path(file).suffix.lower() in _FOREIGN


def _too_much(limit: str) -> CubecardsError:
    return CubecardsError(
        f"That is over the limit of {limit} for one review. Review it in parts: --save adds to a set."
    )
