"""The drills' page, and a file of questions for each drill."""

from functools import partial

from cubecards.project.project import Project
from cubecards.render.app.calculator import given
from cubecards.render.app.figures import Makers, figure_jobs
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.drills import DRILLS, drill_named, drill_names
from cubecards.views.drills.scores import formula_drill
from cubecards.views.formula_words import KEY
from cubecards.views.questions import LENGTHS, Draw, Drill, Question


def drill_jobs(project: Project) -> list[Job]:
    page = page_job(project, "drills/index.html", "app/drills.html", partial(_page, project))
    return [*figure_jobs(_figures(project)), page]


def _page(project: Project, built: Files) -> Context:
    return {
        "title": "Drills",
        "description": "Practise cube decisions, take points, match equities, races and settlements until they stick.",
        "section": "learn",
        "given": given(project, built, [*_figures(project), _table(project)]),
        "drills": {name: _drill(project, name) for name in drill_names(project.catalogue.formulas)},
        "lengths": LENGTHS,
    }


def _drill(project: Project, name: str) -> Drill:
    if name in DRILLS:
        return drill_named(name, project.table(), project.settings.house_rules)
    return formula_drill(project.formula(name.removeprefix("formula-")))


def _table(project: Project) -> str:
    return f"tables/{project.table().name}"


def _figures(project: Project) -> Makers:
    return {f"drills/{name}": partial(_file, project, name) for name in drill_names(project.catalogue.formulas)}


def _file(project: Project, name: str) -> object:
    drill = _drill(project, name)
    return {
        "name": name,
        "instruction": drill.instruction,
        "scale": drill.scale
        and drill.scale._asdict() | {"tolerances": {length: drill.tolerance(length) for length in LENGTHS}},
        "choices": drill.choices,
        "rules": [(rule.label, rule.words) for rule in drill.rules],
        "letters": KEY if drill.rules else "",
        "axes": drill.axes,
        "table": _table(project) if any(question.draw for question in drill.questions) else "",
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
        **({"draw": _draw(question.draw)} if question.draw else {}),
    }


def _draw(draw: Draw) -> object:
    score = draw.situation.score
    return {"needs": score and (score.mine, score.theirs), "cube": draw.situation.cube, "gammons": draw.gammons}
