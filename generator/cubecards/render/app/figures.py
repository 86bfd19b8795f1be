"""The figures that scripts look up. Each file carries a stamp, so a page can tell one from another build."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256

from cubecards.maths.bearoff import Ending, every_side, solve_all
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH, Score
from cubecards.maths.settling.last_roll import KINDS, Kind, last_roll
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.views import drills
from cubecards.views.board import checkers_label
from cubecards.views.equities import source
from cubecards.views.last_roll import cubes_in_play
from cubecards.views.questions import score_key

MOST_CHECKERS = 3
_START = 'document.currentScript.written = {"stamp":"'
_STAMP_LENGTH = 12

Makers = dict[str, Callable[[], object]]
"""What makes each file, by its name."""


def figure_jobs(project: Project) -> list[Job]:
    every = table_figures(project) | last_roll_figures(project) | ending_figures(project) | drill_figures(project)
    return [Job(_path(name), partial(_file, name, make)) for name, make in every.items()]


def stamps(built: Files, names: Iterable[str]) -> dict[str, str]:
    return {name: built[_path(name)][len(_START) : len(_START) + _STAMP_LENGTH].decode() for name in names}


def table_figures(project: Project) -> Makers:
    def make(name: str) -> object:
        return _table(project.table_named(name))

    return {f"tables/{name}": partial(make, name) for name in project.table_names()}


def last_roll_figures(project: Project) -> Makers:
    jacoby = project.settings.house_rules.jacoby
    return {"last-rolls": lambda: {kind.name: _last_rolls(kind, jacoby) for kind in KINDS.values()}}


def ending_figures(project: Project) -> Makers:
    """Values scale with the cube, unless a limit takes redoubles away as it rises."""
    rules = project.settings.house_rules
    cubes = cubes_in_play(rules) if rules.cube_limit else (1,)
    return {f"endings-{cube}": partial(_endings, cube, rules) for cube in cubes}


def drill_figures(project: Project) -> Makers:
    def by_formula(name: str) -> object:
        return _drill(drills.formula_drill(project.formula(name)))

    return {
        "drills/equity": lambda: _drill(drills.equity_drill(project.table())),
        **{f"drills/formula-{name}": partial(by_formula, name) for name in project.catalogue.formulas},
        "drills/take-point": lambda: _drill(drills.take_point_drill(project.table())),
        "drills/rolls": lambda: _drill(drills.rolls_drill()),
        "drills/settlement": lambda: _drill(drills.settlement_drill()),
    }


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
            remarks[score_key(score)] = sentences.setdefault(table.why_empty(score), len(sentences))
    return {
        "title": table.title,
        "source": source(table),
        "unequal": table.unequal,
        "length": table.length,
        "chances": chances,
        "remarks": remarks,
        "sentences": list(sentences),
    }


def _last_rolls(kind: Kind, jacoby: bool) -> object:
    decisions = {
        owner: [last_roll(kind, wins, Cube(1, owner), HouseRules(jacoby=jacoby)) for wins in range(ROLLS + 1)]
        for owner in ([kind.owner] if kind.owner else Owner)
    }
    return {
        "owner": kind.owner,
        "held": {owner: [decision.no_double for decision in row] for owner, row in decisions.items()},
        "taken": [decision.double_take for decision in decisions.get(Owner.CENTRE, [])],
    }


def _endings(cube: int, rules: HouseRules) -> object:
    sides = every_side(MOST_CHECKERS)
    solved = solve_all(sides, sides, cube, rules)

    def written(ending: Ending) -> str:
        held = (ending.decision(owner).no_double for owner in Owner)
        values = (ending.win_chance, *held, ending.centred.double_take, ending.centred.beavered)
        return " ".join(str(value) for value in values if value is not None)

    return {
        "cube": cube,
        "sides": list(map(checkers_label, sides)),
        "endings": [[written(solved[mine, theirs]) for theirs in sides] for mine in sides],
    }


def _drill(drill: drills.Drill) -> object:
    return {
        "name": drill.topic.name,
        "instruction": drill.instruction,
        "unit": drill.unit,
        "tolerance": drill.tolerance,
        "axes": drill.axes,
        "rows": drill.headings(0),
        "columns": drill.headings(1),
        "questions": [
            {
                "key": question.key,
                "asked": question.asked,
                "answer": question.answer,
                "value": question.value,
                "steps": question.steps,
                "reach": question.score.trailer_needs if question.score else 0,
                "weight": float(f"{drills.weight(question):.3g}"),
                "row": question.place[0],
                "column": question.place[1],
            }
            for question in drill.topic.questions
        ],
    }
