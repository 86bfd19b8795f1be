"""Every table as CSV and JSON, and the figures of the settlements for comparing two builds."""

import json
from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from itertools import product

from cubecards.formats.tables import write_table
from cubecards.maths.cube import Cube, Owner, rollers_cube
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_roll import KINDS, last_roll
from cubecards.project.names import name_of
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job, for_programs
from cubecards.views.figures import count
from cubecards.views.fracture import shown_rules
from cubecards.views.house_rules import cubes_in_play

_KIND_KEYS = {"bearoff": "Bear-off", "backgame": "Back game", "defender": "Defender", "gammons": "Gammons"}
"""`diff` finds a figure in an older build by these, so they never change."""


def data_jobs(project: Project) -> list[Job]:
    jobs = [
        *(Job(f"data/{name}", partial(_table, project, name)) for name in project.table_names()),
        Job("data/figures/settlements", partial(_settlements, project)),
        Job("data/figures/scenarios", partial(_scenarios, project)),
        Job("edition", partial(_edition, project)),
    ]
    return list(map(for_programs, jobs))


def _table(project: Project, name: str, _: Files) -> Files:
    table = project.table_named(name)
    return {f"data/{name}.csv": write_table(table, "csv"), f"data/{name}.json": write_table(table, "json")}


def _settlements(project: Project, _: Files) -> Files:
    rules = project.settings.house_rules
    figures = {
        f"{_KIND_KEYS[kind.name]}, {count(wins, 'winner')}, cube {value}, owner {cube.owner}": last_roll(
            kind, wins, cube, rules
        ).value
        for kind, wins, value in product(KINDS.values(), range(ROLLS + 1), cubes_in_play(rules))
        for cube in ([Cube(value, kind.owner)] if kind.owner else [rollers_cube(value), Cube(value, Owner.OPPONENT)])
    }
    return _figures("settlements", "Settlements", figures)


def _scenarios(project: Project, _: Files) -> Files:
    figures: dict[str, Fraction | float] = {}
    for scenario in project.scenarios():
        decision = scenario.decision(shown_rules(project, scenario.name)[0])
        values = {"fair value": decision.value, "no double": decision.no_double, "double, take": decision.double_take}
        figures |= {f"{scenario.name}, {label}": value for label, value in values.items() if value is not None}
    return _figures("scenarios", "Scenarios", figures)


def _edition(project: Project, _: Files) -> Files:
    """Which tables the match pages show, so that `diff` can lead with them."""
    settings = project.settings
    choices = {"format": 1, "table": settings.table, "formulas": list(map(name_of, settings.formulas))}
    return {"edition.json": f"{json.dumps(choices)}\n".encode()}


def _figures(name: str, title: str, figures: Mapping[str, Fraction | float]) -> Files:
    points = {label: float(value) for label, value in figures.items()}
    return {f"data/figures/{name}.json": json.dumps({"title": title, "figures": points}, indent=0).encode()}
