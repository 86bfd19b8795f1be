"""The number of shots at each distance, which is the W of the back-game formula."""

from fractions import Fraction

from cubecards.maths.cube import Cube, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import BAR, HOME
from cubecards.maths.settling.last_roll import BACKGAME, last_roll
from cubecards.maths.settling.shots import shots
from cubecards.views.figures import count, percent
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.last_roll import kind_page, worded
from cubecards.views.worth import value_cell


def shots_grid() -> Grid:
    """A row for each of the 17 distances that some roll reaches."""
    hits = {distance: shots(distance) for distance in range(1, BAR)}
    reached = {distance: wins for distance, wins in hits.items() if wins}
    missed = ", ".join(str(distance) for distance in hits if distance not in reached)
    return Grid(
        id="shots",
        title="Shots",
        caption=f"How many rolls of {ROLLS} hit a blot at each distance, with no point blocked on the way.",
        row_label="Pips away",
        column_label="",
        rows=tuple(
            Heading(str(distance), words=f"{count(distance, 'pip')} away", apart=distance == HOME + 1, key=distance)
            for distance in reached
        ),
        columns=(
            Heading("Shots", words="rolls that hit"),
            Heading("Hits", "%", "the chance of hitting, in percent"),
            Heading(
                "Back game", words="the back-game settlement, for each point on the cube", link=kind_page(BACKGAME)
            ),
        ),
        cells=tuple(
            (
                Cell(str(wins), strong=True),
                Cell(percent(Fraction(wins, ROLLS))),
                value_cell(last_roll(BACKGAME, wins, Cube(1, Owner.ME)).value),
            )
            for wins in reached.values()
        ),
        legend=(
            Note("", f"No roll reaches {missed}."),
            Note("", f"Back game: your value for each point on the cube, where {worded(BACKGAME).at_stake}."),
        ),
    )
