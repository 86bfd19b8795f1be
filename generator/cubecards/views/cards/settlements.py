"""The last-roll settlement cards: one for each kind of position and side of the cube."""

from fractions import Fraction

from cubecards.maths.cube import Cube, Decision, HouseRules, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_roll import BEAROFF, KINDS, Kind, last_roll
from cubecards.project.project import Project
from cubecards.views.cards.card import Card, Panel, Part, Prose, Section, Table, Version, note, panel
from cubecards.views.figures import band, number
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.last_roll import (
    action_words,
    cubes_in_play,
    formula_words,
    house_rules_words,
    rollers_cube,
    worded,
)

_EXAMPLE_WINS, _EXAMPLE_CUBE = 25, 16
_PAYS = "Points paid to you, on roll. Minus: you pay."
_AT_STAKE = {
    "bearoff": "last roll, a single game either way",
    "backgame": "hit and cash, or miss and be gammoned",
    "defender": "win a gammon, or be cashed",
    "gammons": "last roll, a gammon either way",
}


def settlements_card(project: Project, _: object) -> Card:
    rules = project.settings.house_rules
    tables = [part for kind in KINDS.values() for part in _parts(kind, rules)]
    formulas, turn = _formulas(), _turn_first(rules)
    guide = (
        Version((Section("Settlements", "Formulas and the cube", (formulas, turn)),), 9),
        Version((Section("Settlements", "The formulas", (formulas,)), Section("Settlements", "The cube", (turn,)))),
    )
    parts = (*tables, guide)
    return Card("Last-roll settlements", "Kleinman’s formulas", parts)


def _parts(kind: Kind, rules: HouseRules) -> list[Part]:
    def part(whose: str, table: Table) -> Part:
        headed = panel("Fair points", table, aside=_AT_STAKE[kind.name])
        return tuple(Version((Section(worded(kind).title, whose, (shown,)),)) for shown in (headed, panel("", table)))

    values = cubes_in_play(rules)
    held = _table(kind, [Cube(value, kind.owner or Owner.OPPONENT) for value in values], rules)
    if kind.owner:
        return [part("Your cube" if kind.owner is Owner.ME else "Opponent’s cube", held)]
    stuck = f"The cube cannot turn from {values[-1]}." if values[1:] and rules.cube_limit == values[-1] else ""
    turned = _table(kind, list(map(rollers_cube, values)), rules, house_rules_words(rules), stuck)
    return [part("Your cube, or centred on 1", turned), part("Opponent’s cube", held)]


def _table(kind: Kind, cubes: list[Cube], rules: HouseRules, *notes: str) -> Table:
    """From 36 winners down, so that the favourite's half is on the front. Actions become headings of rows."""
    counts = range(ROLLS, -1, -1)
    rows = [[last_roll(kind, wins, cube, rules) for cube in cubes] for wins in counts]
    turning = rows[0][0].double_take is not None
    grid = Grid(
        id="",
        title="",
        caption="",
        row_label="Winning rolls",
        column_label="Cube before any turn" if turning else "Cube on",
        rows=tuple(Heading(str(wins)) for wins in counts),
        columns=tuple(Heading(str(cube.value)) for cube in cubes),
        cells=tuple(tuple(map(_cell, row, cubes)) for row in rows),
        legend=tuple(Note("", text) for text in (_PAYS, *notes) if text),
    )
    return Table(grid, groups=tuple(map(_action, rows)) if turning else ())


def _cell(decision: Decision, cube: Cube) -> Cell:
    return Cell(number(decision.value), band(decision.value / cube.value, 0, Fraction(1, 3)))


def _action(row: list[Decision]) -> str:
    """Under the Jacoby rule a centred cube can call for another action than your own."""
    centred, *owned = (action_words(decision) for decision in row if decision.double_take is not None)
    return f"On 1: {centred}. Else: {owned[0]}" if owned and owned[0] != centred else centred.capitalize()


def _formulas() -> Panel:
    blocks = [
        block
        for kind in KINDS.values()
        for block in (
            Prose(formula_words(kind)[1], f"{worded(kind).title}:", "rule"),
            note(f"{worded(kind).at_stake[0].upper()}{worded(kind).at_stake[1:]}."),
        )
    ]
    key = Prose("You are on roll with W winning rolls of 36, and the cube stays on Q.")
    return panel("What is fair", key, *blocks, aside="in points")


def _turn_first(rules: HouseRules) -> Panel:
    value = max((cube for cube in cubes_in_play(rules) if cube <= _EXAMPLE_CUBE and rules.allows(2 * cube)), default=0)
    house = [note(words)] if (words := house_rules_words(rules)) else []
    if not value:
        return panel("The cube stays on 1", Prose("So the formulas give the fair value as they stand."), *house)
    held = last_roll(BEAROFF, _EXAMPLE_WINS, Cube(value, Owner.OPPONENT), rules).value
    turned = last_roll(BEAROFF, _EXAMPLE_WINS, rollers_cube(value), rules).value
    return panel(
        "Turn the cube first, then settle",
        Prose("If you may double and are the favourite, a last roll is worth more than the formula says."),
        Prose("twice the formula, but at most Q", "With a double:", "rule"),
        Prose("At Q your opponent passes. If the formula alone gives more than Q, play on without doubling."),
        Prose(
            f"The bear-off formula gives {number(held)}. If you may double, it is a take, and worth {number(turned)}.",
            f"{_EXAMPLE_WINS} winners, the cube on {value}.",
        ),
        note("The back game and the defender already count the cube: do not turn it again."),
        *house,
    )
