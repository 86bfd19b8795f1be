"""Every calculator, in the order of their tiles."""

from functools import partial

from cubecards.language import _
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, given
from cubecards.render.app.calculators import bearoff, chouette, double, fracture, settle, split
from cubecards.render.app.figures import figure_jobs, table_figures
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job

CALCULATORS = (double.DOUBLE, settle.SETTLE, bearoff.BEAROFF, chouette.CHOUETTE, fracture.FRACTURE, split.SPLIT)


def calculator_jobs(project: Project) -> list[Job]:
    def context(calculator: Calculator, built: Files) -> Context:
        return calculator.fields(project) | {
            "title": _(calculator.title),
            "description": _(calculator.description),
            "section": calculator.section,
            "given": given(project, built, calculator.figures(project)),
        }

    # The front page's finder needs the tables too.
    figures = table_figures(project)
    for calculator in CALCULATORS:
        figures |= calculator.figures(project)
    pages = [page_job(project, each.path, f"app/{each.name}.html", partial(context, each)) for each in CALCULATORS]
    return [*figure_jobs(figures), *pages]
