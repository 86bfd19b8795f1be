"""A set's file, read with all its faults."""

from dataclasses import replace

from cubecards.errors import CubecardsError, suggest
from cubecards.formats.positions import read_position
from cubecards.formats.toml import TomlTable, parse_toml
from cubecards.maths.played import Played
from cubecards.project.sets import MAX_BYTES, MAX_POSITIONS, Entry, PositionSet
from cubecards.project.sets.findings import read_findings

_LONGEST = {"title": 100, "name": 60, "family": 60, "note": 2000}


def read_set(name: str, data: bytes, file: str) -> PositionSet:
    root = parse_toml(data, file, MAX_BYTES)
    sections = root.sections("position")
    if len(sections) > MAX_POSITIONS:
        sections[MAX_POSITIONS].fault(None, f"A set holds at most {MAX_POSITIONS:,} positions. Split it in two.")
        root.faults.raise_any()
    entries: dict[str, tuple[Entry, TomlTable]] = {}
    for section in sections:
        if entry := _entry(section):
            first = entries.setdefault(entry.key, (entry, section))[1]
            if first is not section:
                section.fault("id", f"This position is on line {first.line('id')} too. Keep one of them.")
    title, note = _words(root, "title") or name, _words(root, "note")
    root.finish()
    return PositionSet(name, title, note, tuple(entry for entry, _ in entries.values()), file)


def _entry(section: TomlTable) -> Entry | None:
    section.require("id")
    title, note, family, name = (_words(section, key) for key in ("title", "note", "family", "name"))
    played = section.label("played").lower()
    if played and played not in tuple(Played):
        section.fault("played", f"{played[:30]!r} is not a cube action. {suggest(played, Played)}")
        played = ""
    typed, stored = section.text("id"), section.section("analysis")
    with section.at("id"):
        if typed.strip():
            position = read_position(typed)
            if not (position.mine and position.theirs):
                raise CubecardsError("This game is over: one side has no checkers left. Check the ID.")
            entry = Entry(
                position, title, note, family, name, Played(played) if played else None, line=section.line("id")
            )
            findings = read_findings(stored, entry) if list(stored) else None
            return replace(entry, findings=findings, stale=findings is None and bool(list(stored)))
    read_findings(stored, None)
    return None


def _words(section: TomlTable, key: str) -> str:
    text = section.label(key)
    if len(text) > _LONGEST[key]:
        section.fault(key, f"'{key}' is over the limit of {_LONGEST[key]:,} characters. Shorten it.")
    return text
