"""The card of endings with one or two checkers a side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cubecards.maths.bearoff import Ending, endings, every_side
from cubecards.maths.cube import Action
from cubecards.maths.position import Checkers
from cubecards.project.project import Project
from cubecards.views.bearoffs import side_label
from cubecards.views.cards.bearoffs import SOLVED, house_note
from cubecards.views.cards.card import Card, Section, Table, bold_means, panel, plain_grid
from cubecards.views.figures import alternatives, number
from cubecards.views.grid import Cell, Heading, Note

_CENTRE_ONLY = "*"
_SHADES = {Action.NO_DOUBLE: -2, Action.DOUBLE_TAKE: 0, Action.DOUBLE_PASS: 3}
_BACK_FROM = (5, 2)


def endings_card(project: Project, _: object) -> Card:
    """One table serves every owner of the cube: a double that is taken is worth twice the value without the cube."""
    solved, sides = endings(2), every_side(2)
    cashing = [a for a in sides if all(solved[a, b].owned.action is Action.DOUBLE_PASS for b in sides)]
    mine = [side for side in sides if side not in cashing]
    alike: dict[tuple[Cell, ...], list[Checkers]] = {}
    for theirs in sides:
        alike.setdefault(tuple(_cell(solved[side, theirs]) for side in mine), []).append(theirs)
    columns = {same[0]: cells for cells, same in alike.items()}
    cut = list(columns).index(_BACK_FROM)

    def face(subtitle: str, theirs: Sequence[Checkers], *more: Note) -> Section:
        legend = (
            Note("", "Your value in % when they own the cube."),
            bold_means("double, take, and get twice this."),
            Note("", "Plain, from 50: double, pass."),
            Note(_CENTRE_ONLY, "No redouble."),
            *more,
            *house_note(project.settings.house_rules),
        )
        rows = (Heading(side_label(b), guide=a[0] != b[0]) for a, b in pairwise([mine[0], *mine]))
        cells = zip(*(columns[side] for side in theirs), strict=True)
        grid = plain_grid(rows, (Heading(side_label(side)) for side in theirs), cells)
        grid = replace(grid, row_label="Your checkers, on roll", column_label="Theirs", legend=legend)
        return Section("Endings", subtitle, (panel("", Table(grid)),))

    reads = [f"{_listed(same[1:])} as {side_label(same[0])}" for same in alike.values() if same[1:]]
    shown = list(columns)
    front = face(f"Against 1 to {side_label(shown[cut - 1])}", shown[:cut], Note("", f"Read their {'; '.join(reads)}."))
    back = face("Against 5-2 to 6-6", shown[cut:], Note("", f"With {_listed(cashing)}: always double, pass."))
    return Card("Two-checker endings", SOLVED, (front, back))


def _cell(ending: Ending) -> Cell:
    value, action = ending.opponents.value, ending.centred.action
    mark = _CENTRE_ONLY * (action.doubles and not ending.owned.action.doubles)
    return Cell(number(100 * value, 0), _SHADES[action], mark, strong=action is Action.DOUBLE_TAKE)


def _listed(sides: Sequence[Checkers]) -> str:
    return alternatives(list(map(side_label, sides)))
