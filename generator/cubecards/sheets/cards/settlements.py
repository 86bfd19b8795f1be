"""The last-roll settlement cards: one for each kind of position and side of the cube."""

from dataclasses import replace

from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.settlement import BEAROFF, KINDS, Kind, last_roll
from cubecards.sheets.cards.card import Card, Panel, Prose, Section, Table, Version, note, only, panel
from cubecards.sheets.figures import number
from cubecards.sheets.grid import Grid, Note
from cubecards.sheets.last_roll import (
    SIGNS,
    cubes_in_play,
    formula_words,
    held_grid,
    house_rules_words,
    rollers_cube,
    turned_grid,
)

_EXAMPLE_WINS, _EXAMPLE_CUBE = 25, 16
_AT_STAKE = {
    "bearoff": "Last roll, a single game either way",
    "backgame": "Hit and cash, or miss and be gammoned",
    "defender": "Win a gammon, or be cashed",
    "gammons": "Last roll, a gammon either way",
}


def settlements_card(rules: HouseRules) -> Card:
    tables = [section for kind in KINDS.values() for section in _sections(kind, rules)]
    formulas, turn = _formulas(), _turn_first(rules)
    guide = (
        Version((Section("Settlements", "Formulas and the cube", (formulas, turn)),), 9),
        Version((Section("Settlements", "The formulas", (formulas,)), Section("Settlements", "The cube", (turn,)))),
    )
    parts = (*map(only, tables), guide)
    return Card("settlements", "Last-roll settlements", "Kleinman’s formulas", "settlements/", parts)


def _sections(kind: Kind, rules: HouseRules) -> list[Section]:
    def section(whose: str, table: Table) -> Section:
        return Section(kind.title, whose, (panel("Fair points", table, aside=_AT_STAKE[kind.name].lower()),))

    held = _table(held_grid(kind, rules), rules, ())
    if kind.owner:
        return [section("Your cube" if kind.owner is Owner.ME else "Opponent’s cube", held)]
    house = house_rules_words(rules)
    notes = (Note("", "Bold: raised by your double."), *([Note("", house)] if house else []))
    turned = _table(turned_grid(kind, rules), rules, notes)
    return [section("Your cube, or centred on 1", turned), section("Opponent’s cube", held)]


def _table(grid: Grid, rules: HouseRules, notes: tuple[Note, ...]) -> Table:
    """From 36 winners down, so that the favourite's half is on the front. Actions become headings of rows."""
    cubes = len(cubes_in_play(rules))
    rows = grid.cells[::-1]

    def action(words: list[str]) -> str:
        if len(set(words)) > 1:
            return f"Centred: {words[0]}. Yours: {words[1]}"
        return words[0].capitalize()

    return Table(
        replace(
            grid,
            row_label="Your winning rolls",
            column_label="Cube now on",
            rows=grid.rows[::-1],
            columns=grid.columns[:cubes],
            cells=tuple(row[:cubes] for row in rows),
            legend=(Note("", "You are on roll."), Note("", SIGNS), *notes),
        ),
        groups=tuple(action([cell.text for cell in row[cubes:]]) for row in rows if row[cubes:]),
    )


def _formulas() -> Panel:
    blocks = [
        block
        for kind in KINDS.values()
        for block in (
            Prose(formula_words(kind)[1], f"{kind.title}:", "rule"),
            note(f"{kind.at_stake[0].upper()}{kind.at_stake[1:]}."),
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
