"""Match equities, the formulas for them, and unequal players."""

from markupsafe import Markup

from cubecards.ask import match
from cubecards.language import _
from cubecards.maths.met.comparison import compare
from cubecards.maths.met.formula import Example
from cubecards.maths.score import Score
from cubecards.render.site.chart import chart_html
from cubecards.render.site.vocabulary.names import Names, checked_places
from cubecards.views import charts, formula_words, skill
from cubecards.views.by_score import Layout
from cubecards.views.equities import equity_grid
from cubecards.views.figures import number, percent
from cubecards.views.grid import EMPTY


class EquityNames(Names):
    def equity(
        self, mine: int, theirs: int, table: str | None = None, places: int = 1, post_crawford: bool = False
    ) -> str:
        found = match.equity(self._source, Score(mine, theirs, post_crawford), table)
        return percent(found.chance, checked_places(places))

    def worst_error(self, table: str, length: int | None = None, against: str | None = None) -> str:
        largest = compare(self._table(table), self._table(against), length).normal.largest
        return EMPTY if largest is None else number(largest)

    def trusted_to(self, table: str, within: int = 2, against: str | None = None) -> str:
        return str(compare(self._table(table), self._table(against)).trusted_to(within) or EMPTY)

    def single_game(self, rating_gap: int) -> str:
        return skill.single_game(rating_gap)

    def equity_table(self, length: int, table: str | None = None) -> Markup:
        return self._match_grid(equity_grid(self._table(table).corner(length), length, Layout.SCORE_SHEET), length)

    def rule(self, formula: str) -> Markup:
        return self._macro("rule")(formula_words.rules(self._project.formula(formula)), _(formula_words.KEY))

    def example(self, formula: str, mine: int, theirs: int, length: int, post_crawford: bool = False) -> Markup:
        asked = Example(length, (mine, theirs), Score.from_points(mine, theirs, length, post_crawford))
        return self._macro("example")(formula_words.worked_example(self._project.formula(formula), asked))

    def lead_chart(self, table: str | None = None) -> Markup:
        return chart_html(self._project, charts.lead_chart(self._table(table)))

    def skill_by_length(self) -> Markup:
        return self._grid(skill.length_grid(self._project.settings.computed))

    def skill_take_points(self) -> Markup:
        return self._grid(skill.skill_take_point_grid(self._project.settings.computed))
