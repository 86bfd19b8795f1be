"""The figures that scripts look up. Each file carries a stamp, so a page can tell one from another build."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256

from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH, Score
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.views.equities import source
from cubecards.views.questions import score_key
from cubecards.views.reasons import why_empty
from cubecards.views.table_words import table_title

_START = 'document.currentScript.written = {"stamp":"'
_STAMP_LENGTH = 12

Makers = dict[str, Callable[[], object]]
"""What makes each file, by its name."""


def figure_jobs(every: Makers) -> list[Job]:
    return [Job(_path(name), partial(_file, name, make)) for name, make in every.items()]


def stamps(built: Files, names: Iterable[str]) -> dict[str, str]:
    return {name: built[_path(name)][len(_START) : len(_START) + _STAMP_LENGTH].decode() for name in names}


def table_figures(project: Project) -> Makers:
    def make(name: str) -> object:
        return _table(project.table_named(name))

    return {f"tables/{name}": partial(make, name) for name in project.table_names()}


def _path(name: str) -> str:
    return f"assets/figures/{name}.js"


def _file(name: str, make: Callable[[], object], _: Files) -> Files:
    # A fraction is written as "5/9".
    figures = json.dumps(make(), separators=(",", ":"), default=str)
    stamp = sha256(figures.encode()).hexdigest()[:_STAMP_LENGTH]
    return {_path(name): f'{_START}{stamp}","figures":{figures}}};\n'.encode()}


def _table(table: EquityTable) -> object:
    needs = range(1, STANDARD_LENGTH + 1)
    scores = [Score(mine, theirs) for mine in needs for theirs in needs]
    scores += [Score(score.mine, score.theirs, post_crawford=True) for score in scores if score.crawford]
    chances, remarks, sentences = {}, {}, dict[str, int]()
    for score in scores:
        if (chance := table.find(score)) is not None:
            chances[score_key(score)] = chance
        if chance is None or score in table.remarks:
            remarks[score_key(score)] = sentences.setdefault(why_empty(table, score), len(sentences))
    return {
        "title": table_title(table),
        "source": source(table),
        "unequal": table.unequal,
        "length": table.length,
        "chances": chances,
        "remarks": remarks,
        "sentences": list(sentences),
    }
