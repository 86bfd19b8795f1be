"""The public Python API. Everything that is not named in `cubecards.__all__` may change."""

from os import PathLike, fspath

from cubecards.ask import Source
from cubecards.project.current import current_project

Table = str | PathLike[str] | None


def here() -> Source:
    return Source(current_project())


def named(table: Table) -> str | None:
    return None if table is None else fspath(table)
