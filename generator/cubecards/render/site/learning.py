"""The way into the lessons."""

from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job


def learning_jobs(project: Project) -> list[Job]:
    def index(_: Files) -> Context:
        return {
            "title": "Learn",
            "description": "Lessons, drills, a worksheet and an Anki deck on the cube and the match score.",
            "section": "learn",
            "lessons": project.pages(),
        }

    return [page_job(project, "learn/index.html", "learn.html", index)]
