"""Settling any game by its winning chance."""

from collections.abc import Sequence
from fractions import Fraction

from cubecards.language import _
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.cube.model import decide
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.views.grid import OPEN_GAPS, Cell, Grid, Heading
from cubecards.views.house_rules import house_rules_words, per_point
from cubecards.views.worth import OWNERS, PER_POINT_SAYS, SIGNS, owner_heading, value_cell

PERCENTS = tuple(range(95, 0, -5))


def by_chance_grid(rules: HouseRules = NO_HOUSE_RULES, percents: Sequence[int] = PERCENTS) -> Grid:
    """A row for each percentage and a column for each owner, which are their headings' keys."""

    def cell(wins: int, owner: Owner) -> Cell:
        decision = decide(Outcomes(Fraction(wins, 100)), Cube(1, owner), rules=per_point(rules))
        return value_cell(decision.value, strong=decision.double_gains)

    caption = (
        _("An estimate of what is fair for you on roll, for each point on the cube, gammons aside."),
        _(SIGNS),
        _("Bold figures are raised by turning the cube first."),
        house_rules_words(per_point(rules)),
    )
    return Grid(
        id="by-chance",
        title=_("Settling by winning chance"),
        caption=" ".join(filter(None, caption)),
        row_label=_("You win, %"),
        column_label=_("The cube"),
        rows=tuple(Heading(str(wins), words=_("{wins}% wins", wins=wins), key=wins) for wins in percents),
        columns=tuple(map(owner_heading, OWNERS)),
        cells=tuple(tuple(cell(wins, owner) for owner in OWNERS) for wins in percents),
        says=_(PER_POINT_SAYS, **OPEN_GAPS),
    )
