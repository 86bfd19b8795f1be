"""How much of each card and page is still in English."""

import re
from typing import NamedTuple

from cubecards.build.extraction import all_messages
from cubecards.build.hearing import listen
from cubecards.build.pocket_messages import POCKET_JOB, pocket_messages
from cubecards.build.runner import Progress
from cubecards.language import Key
from cubecards.project.project import Project
from cubecards.render.jobs import Job


class Untranslated(NamedTuple):
    name: str
    left: int
    messages: int


def untranslated(project: Project, jobs: list[Job], progress: Progress) -> list[Untranslated]:
    """The whole edition, then each card and each page that has any left. Those for every length count as one."""
    known, language = all_messages().keys(), project.language
    if not (left := known - language.translations.keys()):
        return []
    by_name: dict[str, set[Key]] = {}
    for name, said in listen(jobs, language, progress).by_job.items():
        shown = pocket_messages(project, language, said).keys() if name == POCKET_JOB else said
        if name.startswith("cards/") or name.endswith(".html"):
            family = re.sub(r"^(cards/match-|match/|cube/)[0-9]+", r"\1N", name).removesuffix("index.html")
            by_name.setdefault(family or name, set()).update(known & shown)
    # Whoever translates the pocket deck alone wants to be told that it is done.
    wanted = {name: said for name, said in by_name.items() if said & left or name == POCKET_JOB}
    parts = [Untranslated(name, len(said & left), len(said)) for name, said in wanted.items()]
    cards_first = sorted(parts, key=lambda part: not part.name.startswith("cards/") or part.name.endswith("/"))
    return [Untranslated("In all", len(left), len(known)), *cards_first]
