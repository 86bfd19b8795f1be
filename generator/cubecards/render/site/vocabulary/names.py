"""What every subject of the vocabulary needs: the project, and ways to place a view."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from cubecards.ask import PageSource
from cubecards.errors import CubecardsError
from cubecards.language import _
from cubecards.maths.met.table import EquityTable
from cubecards.project.project import Project
from cubecards.render.templates import environment
from cubecards.views.grid import Grid


@dataclass
class Names:
    _project: Project
    _root: str
    _ids: list[str] = field(default_factory=list)

    @property
    def _source(self) -> PageSource:
        return PageSource(self._project)

    def _table(self, name: str | None) -> EquityTable:
        return self._project.table_named(name)

    def _macro(self, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(environment(self._project).get_template("site/macros.html").module, name)
        return macro

    def _grid(self, grid: Grid) -> Markup:
        """Its id is made unique on the page, and it loses links, which lead to the reference table's working."""
        self._ids.append(grid.id)
        cells = tuple(tuple(cell._replace(link="") for cell in row) for row in grid.cells)
        return self._macro("grid")(replace(grid, id=f"{grid.id}-{len(self._ids)}", cells=cells), self._root, "p")

    def _match_grid(self, grid: Grid, length: int) -> Markup:
        """Points won mean nothing without the length, which only a match's own page has in its heading."""
        return self._grid(replace(grid, title=_("Match to {length}: {title}", length=length, title=grid.title)))


def checked_places(places: int) -> int:
    if places not in range(11):
        raise CubecardsError("'places' is a number of decimals, from 0 to 10.")
    return places
