"""What ties a lesson to the rest of the site."""

from dataclasses import dataclass
from urllib.parse import urlencode

from markupsafe import Markup

from cubecards.ask.sets import Solved, solved_position
from cubecards.errors import CubecardsError, suggest
from cubecards.language import _, content
from cubecards.maths.rounding import rounded_units
from cubecards.render.site.vocabulary.names import Names
from cubecards.views.drills import drill_names
from cubecards.views.drills.estimates import ESTIMATES


@dataclass(frozen=True)
class Stored:
    """A position of a set, with its chances in whole percents, so that a lesson can add them up."""

    id: str
    number: int
    wins: int
    gammon_wins: int
    gammon_losses: int


class CourseNames(Names):
    def drill(self, name: str, words: str = "", only: str = "", length: int | None = None) -> Markup:
        names = drill_names(self._project.catalogue.formulas)
        names += [f"positions-{each}" for each in self._project.set_names()]
        names += [ESTIMATES] if self._project.pack_name else []
        if name not in names:
            raise CubecardsError(f"There is no drill {name!r}. {suggest(str(name), names)}")
        asked = {key: value for key, value in {"drill": name, "only": only, "length": length}.items() if value}
        return self._macro("drill")(f"{self._root}drills/index.html?{urlencode(asked)}", words)

    def stored(self, set: str, name: str, against: str | None = None) -> Stored:
        """`against` another position, its chances are the differences, rounded as a card's note has them."""

        def solved(name: str) -> Solved:
            return solved_position(self._project, set, self._project.position_set(set).number_of(str(name)))

        def chances(name: str) -> list[float]:
            found = solved(name).analysis.chances
            return [float(each) for each in (found.wins, found.gammon_wins, found.gammon_losses)]

        pairs = zip(chances(name), [0.0] * 3 if against is None else chances(against), strict=True)
        return Stored(solved(name).entry.id, solved(name).number, *(rounded_units(a - b, 2) for a, b in pairs))

    def which_table(self, table: str) -> str:
        """A lesson names its table, so that its sentences stay true whatever the club's reference is."""
        taught, reference = self._table(table), self._table(None)
        if taught.kind == "formula":
            used = _("The figures in this lesson are by the {title} formula.", title=content(taught.title))
        else:
            used = _("The figures in this lesson are by the {title} table.", title=content(taught.title))
        if taught is reference:
            return used
        title = content(reference.title)
        if reference.kind == "formula":
            differs = _("This site’s cards and drills use the {title} formula, so their figures differ.", title=title)
        else:
            differs = _("This site’s cards and drills use the {title} table, so their figures differ.", title=title)
        return f"{used} {differs}"
