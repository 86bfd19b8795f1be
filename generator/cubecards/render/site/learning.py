"""The way into the lessons, and things to practise with away from the screen."""

from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.anki import anki_deck
from cubecards.render.site.page import Context, page_job
from cubecards.views.questions import topics

_QUESTIONS_A_TOPIC = 10


def learning_jobs(project: Project) -> list[Job]:
    def index(_: Files) -> Context:
        return {
            "title": "Learn",
            "description": "Lessons, drills, a worksheet and an Anki deck on the cube and the match score.",
            "section": "learn",
            "lessons": project.pages(),
        }

    def worksheet(_: Files) -> Context:
        return {
            "title": "Worksheet",
            "description": "Questions to print on match equity, take points, rolls and settlements, with answers.",
            "section": "learn",
            "topics": [(topic, topic.sample(_QUESTIONS_A_TOPIC)) for topic in topics(project.table())],
        }

    return [
        page_job(project, "learn/index.html", "learn.html", index),
        page_job(project, "worksheet/index.html", "worksheet.html", worksheet),
        Job("anki", lambda _: {"anki/cubecards.txt": anki_deck(topics(project.table()))}),
    ]
