"""The race calculator. Its address says bearoff, and players' links depend on that."""

from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, money_fields
from cubecards.render.app.figures import Makers, table_figures
from cubecards.render.app.settling_figures import settling_figures
from cubecards.words.race import say


def _figures(project: Project) -> Makers:
    """An ID may bring a match score."""
    reference = f"tables/{project.settings.table}"
    return settling_figures(project) | {reference: table_figures(project)[reference]}


BEAROFF = Calculator(
    "bearoff",
    "Race calculator",
    "The winning chance, cube action and fair value of any race or bear-off, from its checkers, pips or ID.",
    "Any race or bear-off: cube and value.",
    lambda project: money_fields(project) | {"contact": say("contact")},
    _figures,
)
