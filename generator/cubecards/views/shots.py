"""The number of shots at each distance, which is the W of the back-game formula."""

from fractions import Fraction

from cubecards.language import _, ngettext
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import BAR, HOME
from cubecards.maths.settling.last_roll import BACKGAME, last_roll
from cubecards.maths.settling.shots import shots
from cubecards.views.figures import percent
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.last_roll import kind_page
from cubecards.views.worth import value_cell


def shots_grid() -> Grid:
    """A row for each of the 17 distances that some roll reaches."""
    hits = {distance: shots(distance) for distance in range(1, BAR)}
    reached = {distance: wins for distance, wins in hits.items() if wins}
    missed = ", ".join(str(distance) for distance in hits if distance not in reached)
    return Grid(
        id="shots",
        title=_("Shots"),
        caption=_("How many rolls of 36 hit a blot at each distance, with no point blocked on the way."),
        row_label=_("Pips away"),
        column_label="",
        rows=tuple(
            Heading(
                str(distance),
                words=ngettext("{n} pip away", "{n} pips away", distance),
                apart=distance == HOME + 1,
                key=distance,
            )
            for distance in reached
        ),
        columns=(
            Heading(_("Shots"), words=_("rolls that hit")),
            Heading(_("Hits"), "%", _("the chance of hitting, in percent")),
            Heading(
                _("Back game"),
                words=_("the back-game settlement, for each point on the cube"),
                link=kind_page(BACKGAME),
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
            Note("", _("No roll reaches {distances}.", distances=missed)),
            Note("", _("Back game: your value for each point on the cube, by Kleinman’s formula.")),
        ),
    )
