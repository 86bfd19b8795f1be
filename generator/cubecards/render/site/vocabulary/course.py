"""What ties a lesson to the rest of the site."""

from urllib.parse import urlencode

from markupsafe import Markup

from cubecards.errors import CubecardsError, suggest
from cubecards.render.site.vocabulary.names import Names
from cubecards.views.drills import drill_names
from cubecards.views.equities import source


class CourseNames(Names):
    def drill(self, name: str, words: str = "", only: str = "", length: int | None = None) -> Markup:
        names = drill_names(self._project.catalogue.formulas)
        if name not in names:
            raise CubecardsError(f"There is no drill {name!r}. {suggest(str(name), names)}")
        asked = {key: value for key, value in {"drill": name, "only": only, "length": length}.items() if value}
        return self._macro("drill")(f"{self._root}drills/index.html?{urlencode(asked)}", words)

    def which_table(self, table: str) -> str:
        """A lesson names its table, so that its sentences stay true whatever the club's reference is."""
        taught, reference = self._table(table), self._table(None)
        differs = f" This site’s cards and drills use {source(reference)}, so their figures differ."
        return f"The figures in this lesson are by {source(taught)}.{differs * (taught is not reference)}"
