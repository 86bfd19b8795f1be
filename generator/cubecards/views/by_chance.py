"""Settling any game by its winning chance."""

from collections.abc import Sequence
from fractions import Fraction

from cubecards.maths.cube import NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.cube.model import decide
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.views.grid import Cell, Grid, Heading
from cubecards.views.house_rules import house_rules_words, per_point
from cubecards.views.worth import OWNERS, PER_POINT_SAYS, SIGNS, value_cell

PERCENTS = tuple(range(95, 0, -5))


def by_chance_grid(rules: HouseRules = NO_HOUSE_RULES, percents: Sequence[int] = PERCENTS) -> Grid:
    """A row for each percentage and a column for each owner, which are their headings' keys."""

    def cell(wins: int, owner: Owner) -> Cell:
        decision = decide(Outcomes(Fraction(wins, 100)), Cube(1, owner), rules=per_point(rules))
        return value_cell(decision.value, strong=decision.double_gains)

    return Grid(
        id="by-chance",
        title="Settling by winning chance",
        caption="An estimate of what is fair for you on roll, for each point on the cube, gammons aside. "
        f"{SIGNS} Bold figures are raised by turning the cube first. {house_rules_words(per_point(rules))}".strip(),
        row_label="You win, %",
        column_label="The cube",
        rows=tuple(Heading(str(wins), words=f"{wins}% wins", key=wins) for wins in percents),
        columns=tuple(OWNERS.values()),
        cells=tuple(tuple(cell(wins, owner) for owner in OWNERS) for wins in percents),
        says=PER_POINT_SAYS,
    )
