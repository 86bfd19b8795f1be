"""Short bear-offs: the winning rolls, and N-roll positions."""

from dataclasses import replace

from cubecards.maths.bearoff import Ending, endings, winning_rolls
from cubecards.maths.cube import Action, Cube, Decision, HouseRules, Owner
from cubecards.maths.position import Position
from cubecards.maths.settling.last_roll import BEAROFF, last_roll
from cubecards.project.project import Project
from cubecards.views.actions import action_words
from cubecards.views.bearoffs import (
    level_rolls,
    n_roll_grid,
    n_roll_wins_grid,
    side_label,
    too_good_mark,
    winning_rolls_grid,
)
from cubecards.views.cards.card import (
    Card,
    Diagram,
    Prose,
    Section,
    Table,
    bold_means,
    example,
    first_to_fit,
    note,
    panel,
    plain_grid,
    unsigned,
)
from cubecards.views.cards.equities import OVER, compact
from cubecards.views.cards.score_tables import restyled
from cubecards.views.cards.shots import COUNTED
from cubecards.views.figures import number, percent
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.worth import value_cell

SOLVED = "Exact: solved to the end"
_CUBES = {Owner.CENTRE: "Cube centred", Owner.ME: "Your cube", Owner.OPPONENT: "Opponent’s cube"}
_ACES = Note("", "All on the ace point: two checkers are a roll, and so is an odd one.")
_EXAMPLE = Position((5, 2), (1,))
_SURPRISES = (((6,), (6,)), ((5, 2), (4,)), ((5, 2), (6,)), ((3, 3), (3, 2)), ((6, 6), (6, 6)))
_SHORT = {Action.NO_DOUBLE: ("no", -1), Action.DOUBLE_TAKE: ("yes, take", 1), Action.DOUBLE_PASS: ("yes, pass", 4)}
"""Words and shade."""


def winning_rolls_face() -> Section:
    wins = winning_rolls(_EXAMPLE.mine)
    table = panel(
        "", Table(winning_rolls_grid()), note("If your opponent is sure to be off next turn, settle on “Last roll”.")
    )
    shown = example("Checkers on your 5 and 2 points:", f"{wins} rolls of 36 bear off both.")
    return Section("Winning rolls", "Off in one, of 36", (table, shown), COUNTED)


def winning_rolls_card(project: Project, _: object) -> Card:
    rules, wins, title = project.settings.house_rules, winning_rolls(_EXAMPLE.mine), "Winning rolls"
    decision = last_roll(BEAROFF, wins, Cube(), rules)
    working = Prose(
        f"Your opponent is off next turn, so this is a last roll, worth {number(decision.no_double)} as it stands. "
        f"With the cube centred: {action_words(decision)}, and settle for {number(decision.value)}.",
        f"5 and 2: {wins} winners.",
    )
    back = (panel("", Diagram(_EXAMPLE)), panel("Winners, cube, value", working))
    examples = first_to_fit(*(Section(title, "An example", panels) for panels in (back, back[1:])))
    return Card(title, COUNTED, (winning_rolls_face(), examples))


def short_bearoffs_face(rules: HouseRules) -> Section:
    """Whether to double with as many rolls as the opponent, and in the endings where players go wrong."""

    def row(ending: Ending) -> tuple[Cell, ...]:
        actions = (Cell(_short_action(d), _SHORT[d.action][1]) for d in (ending.centred, ending.owned))
        return (Cell(percent(ending.win_chance, 0)), *actions)

    level = {f"{rolls} rolls": ending for rolls, ending in level_rolls().items()}
    odd = {f"{side_label(mine)} v {side_label(theirs)}": endings(2)[mine, theirs] for mine, theirs in _SURPRISES}
    grid = plain_grid(
        map(Heading, (*level, *odd)),
        map(Heading, ("Win %", "Double?", "Redouble?")),
        map(row, (*level.values(), *odd.values())),
    )
    groups = ("Rolls each, all on the ace point",) * len(level) + ("Endings that surprise",) * len(odd)
    shown = example(
        "5-2 v 6:", "yours on 5 and 2, theirs on 6. Double, but keep a cube that you own: Jacoby’s paradox."
    )
    more = Note("", "Take, pass: their answer. Two checkers are a roll. A roll ahead: double, pass. Behind: no double.")
    table = Table(replace(grid, legend=(more, *house_note(rules))), groups, centred=True)
    return Section("Short bear-offs", "You on roll", (panel("", table), shown), SOLVED)


def n_roll_card(project: Project, _: object) -> Card:
    def section(subtitle: str, heading: str, aside: str, grid: Grid, *legend: Note) -> Section:
        # The checker counts would double the width of the table, and a note says as much.
        rolls = tuple(row._replace(note="") for row in grid.rows)
        legend += (*(entry for entry in grid.legend if entry.key not in ("checkers", "no-mark")), _ACES)
        shown = replace(grid, rows=rolls, columns=rolls, column_label="Opponent’s rolls", legend=legend)
        return Section("N-roll", subtitle, (panel(heading, Table(shown), aside=aside),))

    wins = restyled(n_roll_wins_grid(brief=True), compact)
    faces = [section("Your winning chance", "Percent", "you on roll, no cube", wins, Note(OVER, "over 99.9."))]
    legend = (bold_means(f"double; a take under {number(1)}, else a pass."), Note("", "Minus: you pay."))
    for owner, whose in _CUBES.items():
        values, house = n_roll_grid(owner, _value), house_note(project.settings.house_rules)
        faces.append(section(whose, "Fair value", "you on roll, per cube point", values, *legend, *house))
    return Card("N-roll positions", SOLVED, tuple(faces))


def house_note(rules: HouseRules) -> tuple[Note, ...]:
    """The solver's tables know no house rules."""
    return (Note("", "Without the cube limit or the Jacoby rule."),) if rules.cube_limit or rules.jacoby else ()


def _short_action(decision: Decision) -> str:
    return "yes, either" if decision.take_and_pass_tie else _SHORT[decision.action][0]


def _value(decision: Decision) -> Cell:
    """To save room, a double is in bold."""
    mark = too_good_mark() if decision.action is Action.TOO_GOOD else ""
    return unsigned(value_cell(decision.value))._replace(mark=mark, strong=decision.action.doubles)
