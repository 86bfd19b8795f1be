"""The race calculator. Its address says bearoff, and players' links depend on that."""

from cubecards.language import N_
from cubecards.render.app.calculator import Calculator, settlement_fields
from cubecards.render.app.figures import table_figures
from cubecards.render.app.settling_figures import settling_figures

BEAROFF = Calculator(
    "bearoff",
    N_("Race calculator"),
    N_("The winning chance, cube action and fair value of any race or bear-off, from its checkers, pips or ID."),
    N_("Any race or bear-off: cube and value."),
    settlement_fields,
    lambda project: settling_figures(project) | table_figures(project),
)
