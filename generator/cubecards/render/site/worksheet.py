"""Questions to print on one side of a sheet, with their answers on the other."""

from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.questions import topics

_QUESTIONS_A_TOPIC = 10


def worksheet_jobs(project: Project) -> list[Job]:
    def page(_: Files) -> Context:
        return {
            "title": "Worksheet",
            "description": "Questions to print on match equity, take points, rolls and settlements, with answers.",
            "section": "learn",
            "topics": [(topic, topic.sample(_QUESTIONS_A_TOPIC)) for topic in topics(project.table())],
        }

    return [page_job(project, "worksheet/index.html", "worksheet.html", page)]
