"""Last-roll settlements as cells and grids."""

from fractions import Fraction
from typing import NamedTuple

from cubecards.language import _
from cubecards.maths.cube import Cube, Decision, HouseRules, Owner, rollers_cube
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_roll import KINDS, Kind, last_roll
from cubecards.views.actions import action_words
from cubecards.views.figures import count
from cubecards.views.grid import Cell, Grid, Heading
from cubecards.views.house_rules import cubes_in_play, house_rules_words
from cubecards.views.worth import SIGNS, owner_heading, value_cell
from cubecards.words import race
from cubecards.words.settling import say

# Most settlements are offered by a favourite, so those rows come first.
_WINS = range(ROLLS, -1, -1)


class KindWords(NamedTuple):
    """A way to describe a game."""

    name: str
    title: str
    at_stake: str
    owner: Owner | None = None


def worded(kind: Kind) -> KindWords:
    return KindWords(kind.name, say(kind.name), say(f"{kind.name}_stakes"), kind.owner)


def formula_words(kind: Kind) -> tuple[str, str]:
    """Its value with the cube on Q, W winning rolls and L losing ones: in full, and in short."""
    win, loss = ("" if times == 1 else str(times) for times in (kind.win, kind.loss))
    return f"Q × ({win}W − {loss}L) ÷ {ROLLS}", f"QW ÷ {Fraction(ROLLS, kind.win + kind.loss)} − {loss}Q"


def formulas_grid() -> Grid:
    return Grid(
        id="four-formulas",
        title="The four formulas",
        caption=f"Points for the player on roll, with the cube staying on Q, W winning rolls and L = {ROLLS} − W.",
        row_label="Kind",
        column_label="",
        rows=tuple(Heading(worded(kind).title, worded(kind).at_stake, link=kind_page(kind)) for kind in KINDS.values()),
        columns=(Heading("In short"), Heading("In full")),
        cells=tuple((Cell(brief, strong=True), Cell(full)) for full, brief in map(formula_words, KINDS.values())),
    )


def kind_page(kind: Kind) -> str:
    return f"settlements/{kind.name}/index.html"


def turned_grid(kind: Kind, rules: HouseRules) -> Grid:
    """The fair value with best cube play, for a roller who may turn the cube. Each row names the action."""
    cubes = cubes_in_play(rules)
    decisions = {wins: [last_roll(kind, wins, rollers_cube(cube), rules) for cube in cubes] for wins in _WINS}
    # Under the Jacoby rule a centred cube has no gammons, so no figure serves for both owners.
    differ = rules.jacoby and kind.win > 1
    return _grid(
        f"{kind.name}-turned",
        f"With the turn: the cube is {'centred on 1, and yours above that' if differ else 'yours or centred'}",
        f"What is fair, in points, for you on roll, with the right cube action counted. {house_rules_words(rules)}",
        [_owned_column(rollers_cube(cube)) if differ else _column(cube) for cube in cubes],
        {
            _row(wins, _actions(row)): tuple(
                value_cell(decision.value, cube, strong=decision.double_gains)
                for decision, cube in zip(row, cubes, strict=True)
            )
            for wins, row in decisions.items()
        },
        "Bold figures are raised by turning the cube first."
        + (f" A cube on {rules.cube_limit} cannot be turned." if rules.cube_limit in cubes else ""),
    )


def held_grid(kind: Kind, rules: HouseRules) -> Grid:
    """The value where the cube stays as it is."""
    cubes = cubes_in_play(rules)
    owner = kind.owner or Owner.OPPONENT
    return _grid(
        f"{kind.name}-held",
        worded(kind).title if kind.owner else "Without the turn: the cube is your opponent’s",
        "What is fair, in points, for you on roll" + ("." if kind.owner else ", without a turn of the cube."),
        list(map(_column, cubes)),
        {
            _row(wins): tuple(value_cell(last_roll(kind, wins, Cube(cube, owner), rules).value, cube) for cube in cubes)
            for wins in _WINS
        },
        race.say("kleinman_assumes") if kind.owner else "",
    )


def _actions(by_cube: list[Decision]) -> str:
    """Under the Jacoby rule gammons do not count on a centred cube, so its action can differ from an owned one's."""
    centred, *owned = by_cube[:2]
    if not owned or owned[0].doubled is None or action_words(owned[0]) == action_words(centred):
        return action_words(centred)
    return f"centred: {action_words(centred)}; yours: {action_words(owned[0])}"


def _row(wins: int, action: str = "") -> Heading:
    return Heading(str(wins), action, count(wins, "winning roll"), key=wins)


def _column(cube: int) -> Heading:
    return Heading(str(cube), words=f"the cube on {cube}", key=cube)


def _owned_column(cube: Cube) -> Heading:
    owner = owner_heading(cube.owner)
    return Heading(str(cube.value), owner.text.lower(), f"{owner.words} on {cube.value}", key=cube.value)


def _grid(
    id: str, title: str, caption: str, columns: list[Heading], rows: dict[Heading, tuple[Cell, ...]], more: str = ""
) -> Grid:
    return Grid(
        id=id,
        title=title,
        caption=f"{caption.strip()} {_(SIGNS)} {more}".strip(),
        row_label="Winning rolls",
        column_label="Cube",
        rows=tuple(rows),
        columns=tuple(columns),
        cells=tuple(rows.values()),
        says="With {row} and {column}: the game is worth {cell} points to you.",
    )
