"""The front page."""

from cubecards.language import _
from cubecards.project.cards import inkjet_sheets
from cubecards.project.project import Project
from cubecards.render.app.calculator import given, score_fields
from cubecards.render.app.calculators import CALCULATORS
from cubecards.render.app.figures import table_figures
from cubecards.render.jobs import Job
from cubecards.render.site.page import page_job
from cubecards.render.site.position_sets import set_tiles


def front_jobs(project: Project) -> list[Job]:
    return [
        page_job(
            project,
            "index.html",
            "index.html",
            lambda built: {
                **score_fields(project),
                "given": given(project, built, table_figures(project)),
                "calculators": [each for each in CALCULATORS if each.on_front_page],
                "title": _("Backgammon cube decisions, match equities and settlements"),
                "description": _("When to double, when to take and who pays what, with a course and cards to print."),
                "section": "matches",
                "sets": set_tiles(project),
                "inkjet": inkjet_sheets("pocket", built),
                "lessons": project.pages(),
                "club_pages": [page for page in project.pages() if project.folders.is_own(page.file)],
            },
        )
    ]
