"""The drills' page, and a file of questions for each drill."""

from collections.abc import Callable
from functools import partial

from cubecards.language import _
from cubecards.project.project import Project
from cubecards.render.app.calculator import given
from cubecards.render.app.figures import Makers, figure_jobs
from cubecards.render.app.set_drill import set_drill
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.drills import DRILLS, drill_named, drill_names
from cubecards.views.drills.estimates import ESTIMATES, estimates_drill
from cubecards.views.drills.scores import formula_drill
from cubecards.views.formula_words import KEY
from cubecards.views.questions import LENGTHS, Draw, Drill, Question

_MOST_WON = ("decision", ESTIMATES, "take-point", "race")
"""The drills that bear on the most games. The page leads with the first three that the project has."""


def drill_jobs(project: Project) -> list[Job]:
    page = page_job(project, "drills/index.html", "app/drills.html", partial(_page, project))
    return [*figure_jobs(_figures(project)), page]


def _page(project: Project, built: Files) -> Context:
    drills = {name: make() for name, make in _drills(project).items()}
    return {
        "title": _("Drills"),
        "description": _(
            "Practise cube decisions, take points, match equities, races and settlements until they stick."
        ),
        "section": "learn",
        "given": given(project, built, [*_figures(project), _table(project)]),
        "drills": drills,
        "leading": [name for name in _MOST_WON if name in drills][:3],
        "formulas": {f"formula-{name}": project.formula(name) for name in project.catalogue.formulas},
        "lengths": LENGTHS,
    }


def _drills(project: Project) -> dict[str, Callable[[], Drill]]:
    """By the name in its address and in saved progress. Each is made within the job that needs it."""
    pack = project.pack_name
    return {
        **({ESTIMATES: partial(estimates_drill, project, pack)} if pack else {}),
        **{name: partial(_named, project, name) for name in drill_names(project.catalogue.formulas)},
        **{f"positions-{name}": partial(set_drill, project, name) for name in project.set_names()},
    }


def _named(project: Project, name: str) -> Drill:
    if name in DRILLS:
        return drill_named(name, project.table(), project.settings.house_rules)
    return formula_drill(project.formula(name.removeprefix("formula-")))


def _table(project: Project) -> str:
    return f"tables/{project.table().name}"


def _figures(project: Project) -> Makers:
    return {f"drills/{name}": partial(_file, project, name, make) for name, make in _drills(project).items()}


def _file(project: Project, name: str, make: Callable[[], Drill]) -> object:
    drill = make()
    return {
        "name": name,
        "kind": drill.kind,
        "instruction": drill.instruction,
        "scale": drill.scale
        and drill.scale._asdict() | {"tolerances": {length: drill.tolerance(length) for length in LENGTHS}},
        "choices": [(action.name.lower(), words) for action, words in drill.choices.items()],
        "rules": [(rule.label, rule.words) for rule in drill.rules],
        "letters": _(KEY) if drill.rules else "",
        "axes": drill.axes,
        "subjects": drill.subjects,
        "headings": drill.headings,
        "table": _table(project) if drill.kind in (ESTIMATES, "decision") else "",
        "questions": [_question(question) for question in drill.questions],
    }


def _question(question: Question) -> object:
    return {
        "key": question.key,
        "asked": question.asked,
        "answer": question.answer,
        "value": question.value,
        "steps": question.steps,
        "reach": question.reach,
        "weight": float(f"{question.weight:.3g}"),
        "subjects": question.subjects,
        **question.place._asdict(),
        **({"action": question.action.name.lower()} if question.action else {}),
        **({"draw": _draw(question.draw)} if question.draw else {}),
        **(question.more or {}),
    }


def _draw(draw: Draw) -> object:
    score = draw.situation.score
    return {"needs": score and (score.mine, score.theirs), "cube": draw.situation.cube, "gammons": draw.gammons}
