"""The practice questions as a text file that Anki imports."""

import csv
from html import escape
from io import StringIO

from cubecards.project.project import Project
from cubecards.render.jobs import Job
from cubecards.views.questions import Topic, topics

_HEADER = "#separator:tab\n#html:true\n#notetype:Basic\n#deck:Backgammon cube\n#guid column:1\n#tags column:4\n"


def anki_jobs(project: Project) -> list[Job]:
    return [Job("anki", lambda _: {"anki/cubecards.txt": anki_deck(topics(project.table()))})]


def anki_deck(topics: list[Topic]) -> bytes:
    out = StringIO(_HEADER)
    out.seek(len(_HEADER))
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(
        (
            f"cubecards-{topic.name}-{question.key}",
            f"<b>{escape(question.asked)}</b><br>{escape(topic.instruction)}",
            f"<b>{escape(question.answer)}</b>",
            f"cubecards::{topic.name}",
        )
        for topic in topics
        for question in topic.questions
    )
    return out.getvalue().encode()
