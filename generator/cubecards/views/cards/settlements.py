"""Last rolls: what each is worth for a point on the cube, and how to settle."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cubecards.maths.cube import Cube, HouseRules, Owner, rollers_cube
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_roll import BACKGAME, BEAROFF, DEFENDER, GAMMONS, KINDS, Kind, last_roll
from cubecards.project.project import Project
from cubecards.views.actions import action_words
from cubecards.views.cards.card import (
    Card,
    Panel,
    Prose,
    Section,
    Table,
    bold_means,
    example,
    first_to_fit,
    note,
    panel,
    plain_grid,
    unbroken,
    unsigned,
)
from cubecards.views.figures import number
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.house_rules import cubes_in_play, house_rules_words
from cubecards.views.last_roll import formula_words, held_grid, turned_grid, worded

EXACT = "Exact: Kleinman’s formulas"
_EXAMPLE_WINS, _EXAMPLE_CUBE = 25, 16
_FAVOURITE = ROLLS // 2
"""The site's rows run down from 36 winners. So many of them are a favourite's."""
_PER_POINT = "Per cube point"
_TURN = bold_means("with a double.")
_KINDS = "Back game: a hit cashes and a miss is gammoned; “Last shot” is truer. Defender: its other side."


class _Column(NamedTuple):
    heading: Heading
    cells: Sequence[Cell]


def settlements_card(project: Project, _: object) -> Card:
    """The favourite's half on the front. The underdog never doubles, so the back needs fewer columns."""
    rules = project.settings.house_rules
    fixed = [_held(BACKGAME, "Back", "game"), _held(DEFENDER, "", "Defender")]
    owners = [
        column
        for kind in (BEAROFF, GAMMONS)
        for column in (_turned(kind, worded(kind).title, "yours"), _held(kind, worded(kind).title, "theirs"))
    ]
    anyones = [_held(kind, "", worded(kind).title) for kind in (BEAROFF, GAMMONS)]
    jacoby = [Note("", "By the Jacoby rule, centred gammons differ.")] * rules.jacoby
    if rules.jacoby:
        owners.insert(2, _turned(GAMMONS, worded(GAMMONS).title, "centre", jacoby=True))
        anyones[1:] = owners[2], _held(GAMMONS, worded(GAMMONS).title, "owned")
    front = _grid([*owners, *fixed], range(_FAVOURITE), (_TURN, _owners(rules), *jacoby))
    back = _grid([*anyones, *fixed], range(_FAVOURITE, ROLLS + 1), (Note("", f"Minus: you pay. {_KINDS}"),))
    formulas = "; ".join(unbroken(f"{worded(kind).title} {formula_words(kind)[1]}") for kind in KINDS.values())
    faces = (
        Section("Last roll", _PER_POINT, (panel("", Table(front)), *_example(rules)), EXACT),
        Section("Last roll", _PER_POINT, (panel("", Table(back)), example("W winners, cube on Q:", formulas)), EXACT),
    )
    return Card("Last-roll settlements", EXACT, faces)


def last_roll_face(rules: HouseRules) -> Section:
    """Every count on one face, in two halves side by side. A gammon either way is left to its formula."""
    fixed = [_held(BACKGAME, "Back", "game"), _held(DEFENDER, "", "Def.")]
    owners = [_turned(BEAROFF, "Bear-off", "yours"), _held(BEAROFF, "Bear-off", "theirs")]
    legend = (_TURN, _owners(rules), Note("", _KINDS))
    whole = _grid([*owners, *fixed], range(ROLLS + 1), legend)
    counts = _Column(Heading("", apart=True), [Cell(heading.text) for heading in whole.rows])
    second = _grid([counts, _held(BEAROFF, "Bear", "off"), *fixed], range(_FAVOURITE, ROLLS + 1), ())
    first = whole.part(range(_FAVOURITE + 1), range(len(whole.columns)))
    cells = tuple(left + right for left, right in zip(first.cells, second.cells, strict=True))
    folded = Table(replace(first, columns=first.columns + second.columns, cells=cells), folded_at=len(first.columns))
    value = _per_point(BEAROFF, True)[ROLLS - _EXAMPLE_WINS].text
    worked = example(f"{_EXAMPLE_WINS} winners, your cube:", f"double, and get {value} a point.")
    designs = (Section("Last roll", _PER_POINT, (panel("", shown), worked), EXACT) for shown in (folded, Table(whole)))
    return first_to_fit(*designs)


def how_to_settle_face(rules: HouseRules) -> Section:
    steps = panel(
        "",
        Prose("Bold figures on these cards already include a right double.", "Turn the cube first."),
        Prose(
            "for the player on roll: “Last\u00a0roll”, “Last\u00a0shot”, or “Race” and then “Any\u00a0game”.",
            "Find the value",
        ),
        Prose("by the cube and the stake. Minus: the player on roll pays.", "Multiply"),
    )
    grid = plain_grid(
        (Heading(worded(kind).title) for kind in KINDS.values()),
        map(Heading, ("Win", "Lose", "Points in all")),
        ((Cell(str(kind.win)), Cell(str(kind.loss)), Cell(formula_words(kind)[1])) for kind in KINDS.values()),
    )
    turn = note("Bear-off, gammons: a favourite who may double gets twice this, up to Q, if more.")
    formulas = panel("A last roll", Table(grid, words_from=2), turn, note(_KINDS), aside="W winners of 36, cube on Q")
    return Section("How to settle", "Who pays what", (steps, formulas, *_example(rules)), EXACT)


def _owners(rules: HouseRules) -> Note:
    limit = f" On {rules.cube_limit}, the limit, read “theirs”." if rules.cube_limit else ""
    return Note("", f"Yours: your cube or centred.{limit}")


def _example(rules: HouseRules) -> list[Panel]:
    turning = [cube for cube in cubes_in_play(rules) if cube <= _EXAMPLE_CUBE and rules.allows(2 * cube)]
    if not turning:
        return [example("The cube stays on 1.", house_rules_words(rules))]
    held = last_roll(BEAROFF, _EXAMPLE_WINS, Cube(turning[-1], Owner.OPPONENT), rules)
    turned = last_roll(BEAROFF, _EXAMPLE_WINS, rollers_cube(turning[-1]), rules)
    words = (
        f"If it is theirs, you get {number(held.value)}. If it is yours, turn the cube first: "
        f"{action_words(turned)}, and you get {number(turned.value)}."
    )
    return [example(f"A bear-off, {_EXAMPLE_WINS} winners, cube on {turning[-1]}.", words)]


def _turned(kind: Kind, above: str, text: str, jacoby: bool = False) -> _Column:
    return _Column(Heading(text, above), _per_point(kind, True, jacoby))


def _held(kind: Kind, above: str, text: str) -> _Column:
    return _Column(Heading(text, above), _per_point(kind, False))


@cache
def _per_point(kind: Kind, turned: bool, jacoby: bool = False) -> list[Cell]:
    """The site's column for the cube on 1. The limit only spares the working of the others."""
    grid = (turned_grid if turned else held_grid)(kind, HouseRules(jacoby=jacoby, cube_limit=2))
    return [unsigned(row[0]) for row in grid.cells]


def _grid(columns: Sequence[_Column], rows: range, legend: tuple[Note, ...]) -> Grid:
    grid = plain_grid(
        (Heading(str(ROLLS - row), guide=(ROLLS - row) % 6 == 0) for row in rows),
        (column.heading for column in columns),
        ([column.cells[row] for column in columns] for row in rows),
    )
    return replace(grid, row_label="Your winning rolls", legend=legend)
