"""The way into the lessons."""

from cubecards.language import _
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.render.site.position_sets import set_tiles
from cubecards.views.course import course


def learning_jobs(project: Project) -> list[Job]:
    def index(_built: Files) -> Context:
        return {
            "title": _("Learn"),
            "description": _("A course on the cube, the match score and settling, with drills and a worksheet."),
            "section": "learn",
            "sets": set_tiles(project),
            "lessons": project.pages(),
            "course": course(project.pages()),
        }

    return [page_job(project, "learn/index.html", "learn.html", index)]
