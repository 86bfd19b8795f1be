"""The card of endings with one or two checkers a side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cubecards.language import _, pgettext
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


def endings_card(project: Project, _table: object) -> Card:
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
            Note("", _("Your value in % when they own the cube.")),
            bold_means(_("<b>Bold:</b> double, take, and get twice this.")),
            # Translators: a figure of 50 or more that is not bold.
            Note("", _("Plain, from 50: double, pass.")),
            Note(_CENTRE_ONLY, pgettext("card", "No redouble.")),
            *more,
            *house_note(project.settings.house_rules),
        )
        rows = (Heading(side_label(b), guide=a[0] != b[0]) for a, b in pairwise([mine[0], *mine]))
        cells = zip(*(columns[side] for side in theirs), strict=True)
        grid = plain_grid(rows, (Heading(side_label(side)) for side in theirs), cells)
        # Translators: over a table's rows and its columns: the points that your checkers are on, and your opponent's.
        down, across = _("Your checkers, on roll"), pgettext("checkers", "Theirs")
        grid = replace(grid, row_label=down, column_label=across, legend=legend)
        return Section(pgettext("card title", "Endings"), subtitle, (panel("", Table(grid)),))

    def against(first: Checkers, last: Checkers) -> str:
        # Translators: beside a title: your opponent's checkers, from this face's first column to its last.
        return _("Against {first} to {last}", first=side_label(first), last=side_label(last))

    reads = [
        # Translators: one of the list in "Read their {list}.": these checkers have no column, so use that one.
        pgettext("card", "{these} as {that}", these=_listed(same[1:]), that=side_label(same[0]))
        for same in alike.values()
        if same[1:]
    ]
    shown = list(columns)
    read = Note("", _("Read their {list}.", list="; ".join(reads)))
    always = Note("", _("With {checkers}: always double, pass.", checkers=_listed(cashing)))
    front = face(against(shown[0], shown[cut - 1]), shown[:cut], read)
    back = face(against(shown[cut], shown[-1]), shown[cut:], always)
    return Card(pgettext("card title", "Two-checker endings"), _(SOLVED), (front, back))


def _cell(ending: Ending) -> Cell:
    value, action = ending.opponents.value, ending.centred.action
    mark = _CENTRE_ONLY * (action.doubles and not ending.owned.action.doubles)
    return Cell(number(100 * value, 0), _SHADES[action], mark, strong=action is Action.DOUBLE_TAKE)


def _listed(sides: Sequence[Checkers]) -> str:
    return alternatives(list(map(side_label, sides)))
