"""A fracture point's working, as tables of 36 games."""

from dataclasses import replace
from fractions import Fraction

from cubecards.language import _, content, pgettext
from cubecards.maths.cube import HouseRules
from cubecards.maths.settling.fracture import Scenario, Tally, average, total
from cubecards.project.project import Project
from cubecards.views.figures import exact, number, short
from cubecards.views.grid import Cell, Grid, Heading


def points_words(value: Fraction) -> str:
    """Such as 5/9 = 0.56. A whole number stands alone."""
    return exact(value) if value.denominator == 1 else f"{exact(value)} = {number(value)}"


def working_grids(scenario: Scenario, rules: HouseRules) -> list[Grid]:
    """Holding the cube; then, where it can be turned, after a take and after a beaver."""
    grids = [_grid("held", _("Without a double"), scenario.holding(rules))]
    if scenario.cube.may_turn(rules):
        grids.append(_grid("taken", _("After a double and take"), scenario.doubled(rules)))
    if (beavered := scenario.beavered(rules)) is not None:
        lines = scenario.doubled(rules, beavered=True)
        grid = _grid("beavered", _("After a double and beaver"), lines)
        if beavered != average(lines):
            passed = _("So pass the beaver, and pay {points}.", points=2 * scenario.cube.value)
            grid = replace(grid, caption=f"{grid.caption} {passed}")
        grids.append(grid)
    return grids


def shown_rules(project: Project, name: str) -> tuple[HouseRules, list[str]]:
    """The rules for a scenario's page, and a note if they are not the club's.

    A worked example still teaches in a club whose cube stops short of it. The club's own keeps to the limit if it can.
    """
    scenario, house = project.scenario_named(name), project.settings.house_rules
    lifted = replace(house, cube_limit=None)
    if house.allows(scenario.cube.value):
        own = project.folders.is_own(project.catalogue.scenarios[name])
        if own or scenario.decision(house) == scenario.decision(lifted):
            return house, []
    note = _("The house limit of {limit} is set aside here, since this example goes past it.", limit=house.cube_limit)
    return lifted, [note]


def _grid(id: str, title: str, lines: tuple[Tally, ...]) -> Grid:
    columns = [
        (_("Games"), [Fraction(line.branch.count) for line in lines]),
        (_("Wins"), [line.games.wins for line in lines]),
        (_("Losses"), [line.losses for line in lines]),
    ]
    if any(line.gammons_count and (line.games.gammon_wins or line.games.gammon_losses) for line in lines):
        columns.append((_("Gammons won"), [line.games.gammon_wins for line in lines]))
        columns.append((_("Gammons lost"), [line.games.gammon_losses for line in lines]))
    headings, figures = zip(*columns, strict=True)
    rows = [
        (*(Cell(short(column[row])) for column in figures), Cell(str(line.cube)), Cell(short(line.points)))
        for row, line in enumerate(lines)
    ]
    totals = (*(short(sum(column, Fraction(0))) for column in figures), "", short(total(lines)))
    return Grid(
        id=id,
        title=title,
        caption=_(
            "Net points for the player on roll: {points} in 36 games, or {average} a game.",
            points=short(total(lines)),
            average=points_words(average(lines)),
        ),
        # Translators: a group of rolls that lead to much the same position.
        row_label=_("Branch"),
        column_label="",
        rows=(
            *(Heading(content(line.branch.name), " ".join(map(str, line.branch.rolls))) for line in lines),
            Heading(pgettext("branches", "All"), apart=True),
        ),
        columns=tuple(map(Heading, (*headings, _("Cube"), _("Points")))),
        cells=(*rows, tuple(Cell(text, strong=True) for text in totals)),
    )
