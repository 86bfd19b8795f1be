"""The pages that answer questions: the calculators and the drills, and what the finder needs of the front page."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial

from cubecards.maths.cube.take_points import LIVE_SHARE
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.maths.settling.last_roll import KINDS
from cubecards.project.project import Project
from cubecards.render.app import figures
from cubecards.render.app.worksheet import LETTERS, worksheet_query
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.drills import LENGTHS
from cubecards.views.last_roll import cubes_in_play, house_rules_words


def app_jobs(project: Project) -> list[Job]:
    pages = {
        "tools/settle": _settle,
        "tools/bearoff": _bearoff,
        "tools/fracture": _fracture,
        "tools/split": _split,
        "drills": _drills,
    }
    return [
        page_job(project, f"{path}/index.html", f"app/{path.removeprefix('tools/')}.html", partial(context, project))
        for path, context in pages.items()
    ]


def score_context(project: Project, built: Files) -> Context:
    """For a page that asks for a score and a table."""
    tables = project.tables()
    return {
        "given": _given(project, built, figures.table_figures(project)),
        "longest": STANDARD_LENGTH,
        "table_groups": {
            "Tables": [table for table in tables if table.kind != "formula"],
            "Formulas": [table for table in tables if table.kind == "formula"],
        },
    }


def _given(project: Project, built: Files, names: Iterable[str]) -> Context:
    return {
        "stamps": figures.stamps(built, names),
        "currency": project.settings.currency,
        "rules": asdict(project.settings.house_rules),
        "liveShare": str(LIVE_SHARE),
    }


def _money_context(project: Project, built: Files, names: Iterable[str]) -> Context:
    rules = project.settings.house_rules
    return {
        "section": "settle",
        "given": _given(project, built, names),
        "cubes": cubes_in_play(rules),
        "house_rules": house_rules_words(rules),
    }


def _settle(project: Project, built: Files) -> Context:
    return _money_context(project, built, figures.last_roll_figures(project)) | {
        "title": "Settle a last roll",
        "description": "Count the winning rolls, and see who pays whom, with the turn of the cube counted.",
        "kinds": list(KINDS.values()),
    }


def _bearoff(project: Project, built: Files) -> Context:
    return _money_context(project, built, figures.ending_figures(project)) | {
        "title": "Look up a bear-off",
        "description": f"The exact cube action and fair value with up to {figures.MOST_CHECKERS} checkers a side.",
        "most": figures.MOST_CHECKERS,
    }


def _fracture(project: Project, built: Files) -> Context:
    cubes = cubes_in_play(project.settings.house_rules)
    examples = [(each, worksheet_query(each)) for each in project.scenarios() if each.cube.value in cubes]
    return _money_context(project, built, ()) | {
        "title": "Fracture-point worksheet",
        "description": "Sort the 36 rolls into branches, estimate each, and compare holding the cube with turning it.",
        "letters": LETTERS,
        "examples": [(scenario.title, query) for scenario, query in examples if query],
    }


def _split(project: Project, built: Files) -> Context:
    return score_context(project, built) | {
        "title": "Split the prizes",
        "description": "A fair division of two prizes at any match score, to the cent.",
        "section": "settle",
    }


def _drills(project: Project, built: Files) -> Context:
    return {
        "title": "Drills",
        "description": "Practise match equities, take points, counting rolls and settlements until they stick.",
        "section": "learn",
        "given": _given(project, built, figures.drill_figures(project)),
        "formulas": project.formulas(),
        "lengths": LENGTHS,
    }
