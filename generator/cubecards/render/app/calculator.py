"""A page that answers as its form is filled in, and what such pages share."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import NamedTuple

from cubecards.language import N_
from cubecards.maths.cube import CUBES, count, window
from cubecards.maths.cube.model import CONTACT, RACE
from cubecards.maths.cube.take_points import LIVE_SHARE
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.project import Project
from cubecards.render.app.figures import Makers, stamps
from cubecards.render.jobs import Files
from cubecards.render.site.page import Context
from cubecards.views.cube_verdict import CLOSE
from cubecards.views.house_rules import cubes_in_play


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
        "model": {
            "contact": CONTACT,
            "race": RACE,
            "few": window.FEW.gammons,
            "usual": window.USUAL.gammons,
            "many": window.MANY.gammons,
            "moneyPatience": window.MONEY_PATIENCE,
            "matchPatience": window.MATCH_PATIENCE,
            "close": CLOSE,
        },
        "count": {
            "reach": count.REACH,
            "floors": count.FLOORS,
            "playOn": str(count.PLAY_ON),
            "playOnToWin": str(count.PLAY_ON_TO_WIN),
            "leastGammons": str(count.LEAST_GAMMONS),
        },
    }


def score_fields(project: Project) -> Context:
    """The older published tables are not on offer, though a link may still name one."""
    groups: dict[str, list[EquityTable]] = {N_("Tables"): [], N_("Formulas"): []}
    others = []
    for table in project.tables():
        path = project.catalogue.tables.get(table.name)
        if table.kind == "formula":
            groups["Formulas"].append(table)
        elif table.name == project.settings.table or (path and project.folders.is_own(path)):
            groups["Tables"].append(table)
        else:
            others.append(table)
    return {"longest": STANDARD_LENGTH, "table_groups": groups, "other_tables": others}


def money_fields(project: Project) -> Context:
    rules = project.settings.house_rules
    limits = sorted({*CUBES[1:], rules.cube_limit or CUBES[-1]})
    return {"cubes": cubes_in_play(rules), "rules": rules, "limits": limits, "rolls": ALL_ROLLS}


def settlement_fields(project: Project) -> Context:
    """A match has no limit on the cube, so every face is offered."""
    fields = money_fields(project)
    return fields | score_fields(project) | {"cubes": sorted({*CUBES, *cubes_in_play(project.settings.house_rules)})}
