"""The front page."""

from cubecards.project.project import Project
from cubecards.render.app.pages import score_context
from cubecards.render.jobs import Job
from cubecards.render.site.page import page_job


def front_jobs(project: Project) -> list[Job]:
    return [
        page_job(
            project,
            "index.html",
            "index.html",
            lambda built: {
                **score_context(project, built),
                "title": "Backgammon match equities and settlements",
                "description": "Match equities, take points, gammon prices and fair settlements, with cards to print.",
                "section": "matches",
                "lessons": project.pages(),
            },
        )
    ]
