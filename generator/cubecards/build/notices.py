"""What stops no build, but may not be what its author meant."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.text import how_read
from cubecards.project.catalogue import KINDS
from cubecards.project.languages import unread_files
from cubecards.project.misnamed import settings_lookalikes
from cubecards.project.project import Project
from cubecards.project.settings import FILE

_TEXT = (".toml", ".md", ".csv", ".tsv", ".txt", ".met", ".xml", ".json", ".html", ".css", ".js", ".po")
STABLE_TEMPLATES = (
    *("cards/card.css", "cards/card.html", "cards/sheet.html", "site/macros.html"),
    *("fonts/SourceSans3-Regular.ttf", "fonts/SourceSans3-Bold.ttf"),
)
"""A club's copy of one of these goes on working in later releases."""


def notices(project: Project) -> list[str]:
    """It reads no figures, so that a build with nothing to do can afford it."""
    folders = project.folders
    content, templates = (list(filter(folders.is_own, folders.files(name))) for name in ("content", "templates"))
    table_file = project.sound_settings.table_file
    texts = dict.fromkeys([FILE, table_file, *content, *templates])
    strays = [*_strays(project, [path for path in content if path != table_file]), *_templates(project, templates)]
    strays += unread_files(folders, project.sound_settings.language)
    return list(map(str, [*_encodings(project, [path for path in texts if path.lower().endswith(_TEXT)]), *strays]))


def content_warnings(project: Project) -> list[str]:
    return [*_table_warnings(project), *map(str, _set_warnings(project))]


def _set_warnings(project: Project) -> Iterator[Fault]:
    for stored in map(project.position_set, project.set_names()):
        cure = f"Run: cubecards analyse {stored.name}"
        for number, entry in enumerate(stored.entries, 1):
            if entry.stale:
                problem = f"The analysis under position {number} belongs to another ID, and is not used."
                yield Fault(f"{problem} {cure}", stored.file, entry.line)
            elif entry.findings and entry.findings.analysis.decision.doubled is None:
                problem = f"In position {number} the player on roll cannot double, so its card has no right answer."
                yield Fault(f"{problem} Check the turn, cube and score in its ID.", stored.file, entry.line)
        if bare := [entry for entry in stored.entries if not entry.findings and not entry.stale]:
            problem = f"No analysis is stored for {len(bare)} of its positions, so each build works it out."
            yield Fault(f"{problem} {cure}", stored.file, bare[0].line)


def _table_warnings(project: Project) -> list[str]:
    """Of the reference table and the project's own. The other bundled ones are not the user's to mend."""
    return [
        f"{path}: {warning}"
        for name, path in project.catalogue.tables.items()
        if project.folders.is_own(path) or name == project.settings.table
        for warning in project.table_named(name).warnings
    ]


def _encodings(project: Project, paths: list[str]) -> Iterator[Fault]:
    for path in paths:
        # A file that cannot be read at all is a fault, which its reader reports.
        with suppress(CubecardsError):
            yield from filter(None, [how_read(project.folders.read(path), path)])


def _strays(project: Project, content: list[str]) -> Iterator[Fault]:
    root, reported = project.folders.root, tuple(fault.file or "" for fault in project.catalogue.faults)
    lookalikes = settings_lookalikes(root)
    for path in lookalikes if project.folders.is_own(FILE) else ():
        yield Fault(f"These settings are not read, since {FILE} is. Keep one file, named {FILE}.", path)
    for path in content:
        homes = [f"content/{kind}/" for kind, suffixes in KINDS.items() if path.lower().endswith(suffixes)]
        if homes and path.split("/")[1] not in KINDS and not path.startswith((*reported, *lookalikes)):
            yield Fault(f"This file is not read here. Move it to {' or '.join(homes)}, or out of content/.", path)
    for kind in ("formulas", "scenarios", "pages", "cards", "positions"):
        if any(path.lower().endswith(KINDS[kind]) for path in project.folders.files(kind)):
            yield Fault(f"This folder is not read. Move it to content/{kind}.", kind)


def _templates(project: Project, own: list[str]) -> Iterator[Fault]:
    """One that replaces nothing may be one that another includes, so of those only a near miss is reported."""
    bundled = project.folders.bundled_files("templates") if own else []
    released = json.loads(Path(__file__).with_name("released_templates.json").read_bytes()) if own else []
    for path in own:
        name, within = PurePosixPath(path).name.lower().removesuffix(".txt"), path.removeprefix("templates/")
        is_style = within.startswith("site/styles/") and path.endswith(".css")
        if within in STABLE_TEMPLATES:
            continue
        if path in bundled or within in released:
            yield Fault(_copy_warning(path in bundled, is_style), path)
            continue
        if is_style:
            continue
        meant = [each for each in bundled if each.endswith(f"/{name}") and not project.folders.is_own(each)]
        if meant := meant or ([f"templates/site/styles/{name}"] if name.endswith(".css") else []):
            yield Fault(f"This file is not used under this name. Did you mean {' or '.join(meant)}?", path)


def _copy_warning(still_bundled: bool, is_style: bool) -> str:
    if is_style:
        cure = "Keep only your own rules, in a file with a name of its own, such as zz-club.css."
    else:
        cure = "Delete it, or copy it again after each upgrade." if still_bundled else "Delete it."
    if still_bundled:
        return f"This replaces a bundled file that changes between releases, so an old copy may break pages. {cure}"
    return f"This is a copy of a file that cubecards no longer has. {cure}"
