"""Additions to a set's file. They are spliced in, so that every line that its owner wrote stays as it was."""

import codecs
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import tomlkit

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.text import decode
from cubecards.formats.toml import FORMAT, bare_lines
from cubecards.project.catalogue import is_usable
from cubecards.project.names import name_of
from cubecards.project.project import Project
from cubecards.project.saving import write_whole
from cubecards.project.sets import MAX_BYTES, MAX_POSITIONS, Entry, Findings, PositionSet
from cubecards.project.sets.findings import findings_lines
from cubecards.project.sets.reading import read_set

_POSITION = re.compile(r"\s*\[\[\s*position\s*\]\]\s*", re.IGNORECASE)
_ANALYSIS = re.compile(r"\s*\[\s*position\s*\.\s*analysis\b.*", re.IGNORECASE)


class Added(NamedTuple):
    file: str
    added: int
    there_already: int
    total: int


def set_name(typed: str) -> str:
    """A set may be called as its file is, such as content/positions/Autumn.toml."""
    return name_of(Path(typed).name.lower().removesuffix(".toml"))


def set_file(project: Project, typed: str) -> str:
    """Where the set by this name is, or would be. Raises now whatever would stop an addition to it."""
    name = set_name(typed)
    project.catalogue.check(name, "positions")
    if name in project.catalogue.positions:
        return project.position_set(name).file
    if not is_usable(name, "positions"):
        raise CubecardsError(f"A set cannot be called {typed!r}. Give it a short name, such as autumn.")
    return f"content/positions/{name}.toml"


def add_to_set(project: Project, name: str, entries: Iterable[Entry]) -> Added:
    """Makes the set if there is none. The file is changed whole or not at all."""
    project = Project(project.folders.root)
    file = set_file(project, name)
    title = Path(name).name.removesuffix(".toml")
    start = f"format = {FORMAT}\n{_pair('title', title[:1].upper() + title[1:])}\n"
    data = project.read(file) if project.folders.find(file) else start.encode()
    known = {entry.key for entry in read_set(name, data, file).entries}
    lines, added, repeats = decode(data, file).removesuffix("\n").split("\n"), 0, 0
    for entry in entries:
        if entry.key in known:
            repeats += 1
        else:
            known.add(entry.key)
            lines += ["", *entry_lines(entry)]
            added += 1
    if len(known) > MAX_POSITIONS:
        problem = f"The set would have {len(known):,} positions, and holds at most {MAX_POSITIONS:,}."
        raise CubecardsError(Fault(f"{problem} Save fewer, or save them under another name.", file))
    if added:
        _save(project, file, data, lines)
    return Added(file, added, repeats, len(known))


def store_findings(project: Project, name: str, found: Mapping[str, Findings]) -> None:
    """By each entry's key. The file is read afresh, since its owner may have edited it while the engine worked."""
    project = Project(project.folders.root)
    stored = project.position_set(name)
    data = project.read(stored.file)
    text = decode(data, stored.file).removesuffix("\n")
    lines, bare = text.split("\n"), bare_lines(text)
    starts = [number for number, line in enumerate(bare) if _POSITION.fullmatch(line)]
    if len(starts) != len(stored.entries):
        raise _unusual(stored.file)
    spans = zip(stored.entries, starts, [*starts[1:], len(lines)], strict=False)
    for entry, start, end in reversed(list(spans)):
        if entry.key in found:
            new = findings_lines(entry, found[entry.key])
            lines[start:end] = _with_analysis(lines[start:end], bare[start:end], new)
    _save(project, stored.file, data, lines, stored)


def entry_lines(entry: Entry) -> list[str]:
    lines = [f"# {''.join(filter(str.isprintable, entry.comment))}"] if entry.comment else []
    lines.append("[[position]]")
    keys = ("id", "name", "family", "title", "note", "played")
    lines += [_pair(key, str(value)) for key in keys if (value := getattr(entry, key))]
    return [*lines, "", *findings_lines(entry, entry.findings)] if entry.findings else lines


def _with_analysis(lines: list[str], bare: list[str], new: list[str]) -> list[str]:
    """One position's lines. Comments at their end stay there, since they head the next position."""
    end = len(lines)
    while _is_aside(lines[end - 1]):
        end -= 1
    start = next((number for number, line in enumerate(bare) if _ANALYSIS.fullmatch(line)), None)
    if start is None:
        return [*lines[:end], "", *new, *lines[end:]]
    comments = [found[0] for line in lines[start:end] if (found := _comment(line))]
    return [*lines[:start], *comments, *new, *lines[end:]]


def _is_aside(line: str) -> bool:
    """A blank line or a comment, but not the last line of a long string that happens to start as one."""
    text = line.strip()
    return not text or (text.startswith("#") and not text.endswith(('"""', "'''")))


def _comment(line: str) -> re.Match[str] | None:
    return re.search("#.*", re.sub(r"""^(?:[^#"']|"(?:\\.|[^"\\])*"|'[^']*')*""", "", line))


def _pair(key: str, value: str) -> str:
    return f"{key} = {tomlkit.string(value).as_string()}"


def _unusual(file: str) -> CubecardsError:
    cure = "Start each position with the line [[position]], and its analysis with [position.analysis]."
    return CubecardsError(Fault(f"Nothing was stored, since the file is laid out in an unusual way. {cure}", file))


def _save(project: Project, file: str, old: bytes, lines: list[str], same_as: PositionSet | None = None) -> None:
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    data = mark + ("\r\n" if b"\r" in old else "\n").join([*lines, ""]).encode()
    if len(data) > MAX_BYTES:
        problem = f"Nothing was stored, since the set would pass the limit of {MAX_BYTES // 1000:,} KB."
        raise CubecardsError(Fault(f"{problem} Split it in two.", file))
    try:
        new = read_set("", data, file)
    except CubecardsError:
        raise _unusual(file) from None
    if same_as and [entry.note for entry in new.entries] != [entry.note for entry in same_as.entries]:
        raise _unusual(file)
    write_whole(project.folders.root / file, data, file)
