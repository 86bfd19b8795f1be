"""The settings, with the tables and files that they name looked for in the project."""

import os
from dataclasses import replace
from pathlib import Path, PurePosixPath

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.tables import SUFFIXES
from cubecards.project.catalogue import Catalogue
from cubecards.project.folders import Folders
from cubecards.project.misnamed import misnamed_settings
from cubecards.project.names import is_path, name_of
from cubecards.project.settings import FILE, Settings, read_settings


def checked_settings(folders: Folders, files: Catalogue) -> tuple[Settings, tuple[Fault, ...]]:
    """Those that are sound, and the faults of the rest."""
    settings = Settings(deck=(*Settings.deck, *files.cards))
    if not os.path.lexists(folders.root / FILE):
        return settings, tuple(misnamed_settings(folders.root))
    try:
        settings, root = read_settings(folders.read(FILE), settings.deck)
        with root.at("table"):
            settings = _with_reference(settings, folders, files)
        for name in settings.formulas if "formulas" in root else ():
            with root.at("formulas"):
                files.require_table(name)
        if settings.pack not in ("", Settings.pack, *files.positions):
            cure = "Put its file in content/positions/, or write pack = false to have none."
            root.fault("pack", f"There is no set of positions {settings.pack!r}. {cure}")
        if logo := settings.logo:
            settings = replace(settings, logo="")
            with root.at("logo"):
                _require_own_file(folders, logo)
                settings = replace(settings, logo=logo)
        root.finish()
    except CubecardsError as error:
        return settings, error.faults
    return settings, ()


def _with_reference(settings: Settings, folders: Folders, files: Catalogue) -> Settings:
    """The setting may give a table's name, or the path of a file in the project."""
    if not is_path(settings.table, SUFFIXES):
        files.require_table(settings.table)
        return replace(settings, table=name_of(settings.table))
    path = PurePosixPath(settings.table)
    name = name_of(path.stem) or "table"
    _require_own_file(folders, str(path))
    # The catalogue looks inside it, and has no place to report a file that cannot be read.
    folders.read(str(path))
    if name in files.table_names and (files.tables | files.formulas).get(name) != str(path):
        raise CubecardsError(f"Another table is called {name!r}. Rename {path}, or move it to content/tables/.")
    return replace(settings, table=name, table_file=str(path))


def _require_own_file(folders: Folders, path: str) -> None:
    place = Path(os.path.realpath(folders.root / path))
    if not (place.is_relative_to(folders.root) and os.path.isfile(place)):  # noqa: PTH113 (never raises)
        raise CubecardsError(f"There is no file {path!r} in the project's folder. Put it there, or correct the path.")
