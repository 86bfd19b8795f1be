"""The drills' page, and their questions."""

from functools import partial

from cubecards.project.project import Project
from cubecards.render.app.calculator import given
from cubecards.render.app.figures import Makers, figure_jobs
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views import drills
from cubecards.views.drills import LENGTHS


def drill_jobs(project: Project) -> list[Job]:
    page = page_job(project, "drills/index.html", "app/drills.html", partial(_page, project))
    return [*figure_jobs(_figures(project)), page]


def _page(project: Project, built: Files) -> Context:
    return {
        "title": "Drills",
        "description": "Practise match equities, take points, counting rolls and settlements until they stick.",
        "section": "learn",
        "given": given(project, built, _figures(project)),
        "formulas": project.formulas(),
        "lengths": LENGTHS,
    }


def _figures(project: Project) -> Makers:
    def by_formula(name: str) -> object:
        return _drill(drills.formula_drill(project.formula(name)))

    return {
        "drills/equity": lambda: _drill(drills.equity_drill(project.table())),
        **{f"drills/formula-{name}": partial(by_formula, name) for name in project.catalogue.formulas},
        "drills/take-point": lambda: _drill(drills.take_point_drill(project.table())),
        "drills/rolls": lambda: _drill(drills.rolls_drill()),
        "drills/settlement": lambda: _drill(drills.settlement_drill()),
    }


def _drill(drill: drills.Drill) -> object:
    return {
        "name": drill.topic.name,
        "instruction": drill.instruction,
        "unit": drill.unit,
        "tolerance": drill.tolerance,
        "axes": drill.axes,
        "rows": drill.headings(0),
        "columns": drill.headings(1),
        "questions": [
            {
                "key": question.key,
                "asked": question.asked,
                "answer": question.answer,
                "value": question.value,
                "steps": question.steps,
                "reach": question.score.trailer_needs if question.score else 0,
                "weight": float(f"{drills.weight(question):.3g}"),
                "row": question.place[0],
                "column": question.place[1],
            }
            for question in drill.topic.questions
        ],
    }
