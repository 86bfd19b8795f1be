"""How much of each card and page is still in English."""

import re
from typing import NamedTuple

from cubecards.build.extraction import all_messages
from cubecards.build.hearing import listen
from cubecards.build.runner import Progress
from cubecards.language import Key, Language
from cubecards.render.jobs import Job


class Untranslated(NamedTuple):
    name: str
    left: int
    messages: int


def untranslated(jobs: list[Job], language: Language, progress: Progress) -> list[Untranslated]:
    """The whole edition, then each card and each page that has any left. Those for every length count as one."""
    known = all_messages().keys()
    if not (left := known - language.translations.keys()):
        return []
    by_name: dict[str, set[Key]] = {}
    for name, said in listen(jobs, language, progress).by_job.items():
        if name.startswith("cards/") or name.endswith(".html"):
            family = re.sub(r"^(cards/match-|match/)[0-9]+", r"\1N", name).removesuffix("index.html")
            by_name.setdefault(family or name, set()).update(said & known)
    parts = [Untranslated(name, len(said & left), len(said)) for name, said in by_name.items() if said & left]
    cards_first = sorted(parts, key=lambda part: not part.name.startswith("cards/") or part.name.endswith("/"))
    return [Untranslated("In all", len(left), len(known)), *cards_first]
