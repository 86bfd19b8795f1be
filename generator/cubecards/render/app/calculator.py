"""A page that answers as its form is filled in, and what such pages share."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import NamedTuple

from cubecards.maths.cube.take_points import LIVE_SHARE
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.project import Project
from cubecards.render.app.figures import Makers, stamps
from cubecards.render.jobs import Files
from cubecards.render.site.page import Context
from cubecards.views.last_roll import cubes_in_play, house_rules_words


class Calculator(NamedTuple):
    """Its page is tools/NAME/, from templates/site/app/NAME.html, and its script is scripts/NAME.js."""

    name: str
    title: str
    description: str
    tile: str
    """A few words under its title, on the pages that lead to it."""
    fields: Callable[[Project], Context]
    figures: Callable[[Project], Makers] = lambda _: {}
    """The files that its script may load."""
    section: str = "settle"
    on_front_page: bool = True

    @property
    def path(self) -> str:
        return f"tools/{self.name}/index.html"


def given(project: Project, built: Files, figures: Iterable[str]) -> Context:
    """What a page's script is told."""
    return {
        "stamps": stamps(built, figures),
        "currency": project.settings.currency,
        "rules": asdict(project.settings.house_rules),
        "liveShare": str(LIVE_SHARE),
    }


def score_fields(project: Project) -> Context:
    tables = project.tables()
    return {
        "longest": STANDARD_LENGTH,
        "table_groups": {
            "Tables": [table for table in tables if table.kind != "formula"],
            "Formulas": [table for table in tables if table.kind == "formula"],
        },
    }


def money_fields(project: Project) -> Context:
    rules = project.settings.house_rules
    return {"cubes": cubes_in_play(rules), "house_rules": house_rules_words(rules)}
