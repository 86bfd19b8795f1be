"""The faces that settle what no last roll can: any game by its winning chance, a race, and the last shot."""

from dataclasses import replace

from cubecards.language import _
from cubecards.maths.cube import HouseRules, Owner
from cubecards.views.by_chance import by_chance_grid
from cubecards.views.cards.card import Section, Table, bold_means, example, note, panel, unsigned
from cubecards.views.cards.score_tables import BY_THE_MODEL, restyled
from cubecards.views.grid import Grid, Heading, Note
from cubecards.views.last_shot import COMMON_HITTERS, hit_and_miss_grid, last_shot_grid
from cubecards.views.race import TABLE_ERROR, race_grid

_OWNERS = {Owner.ME: "Your cube", Owner.OPPONENT: "Their cube"}


def any_game_face(rules: HouseRules) -> Section:
    grid = restyled(by_chance_grid(rules, range(90, 5, -5)), unsigned)
    beyond = _(
        "Count over 90 or under 10: the favourite gets (wins − losses + gammons won − gammons lost) ÷ 100. "
        "If they may double, halve their losses, and give at least 1."
    )
    jacoby = [_("Centred, give just 1.")] * rules.jacoby
    legend = (bold_means("includes a double."), Note("", "With gammons, use the count of “Money play”."))
    words = f"each point on the cube is worth {_at(grid, 65, Owner.ME)} to you. Minus: you pay."
    shown = Table(replace(_guided(grid, 25), row_label="You are on roll, and win %", legend=legend))
    worked = example("65%, and the cube is yours:", words)
    panels = (panel("", shown), panel("", note(" ".join((beyond, *jacoby)))), worked)
    return Section("Any game", "Value per cube point", panels, BY_THE_MODEL)


def race_face() -> Section:
    grid = race_grid(range(30, 121, 10), (-16, -12, *range(-8, 13, 2), 16, 20, 24))
    count = note(
        "pips, +2 a checker over two on the ace point; +1 a checker over two on the 2, over three on the 3, or more "
        "than theirs; +1 an empty 4, 5 or 6 that they fill; +1 an extra crossover.",
        "Adjusted pips (Isight):",
    )
    beyond = _("Off the table: use the calculator.")
    shown = panel("", Table(replace(_guided(grid, 10), legend=())), count, note(f"{TABLE_ERROR} {beyond}"))
    worked = example("You have 70, they 76:", f"you lead by 6, and win {_at(grid, 6, 70)}%.")
    return Section("Race", "On roll, you win %", (shown, worked), "Estimated, gammons aside")


def last_shot_face(rules: HouseRules) -> Section:
    common, parts = last_shot_grid(Owner.ME, rules, COMMON_HITTERS), hit_and_miss_grid(list(_OWNERS), rules)
    columns = (
        *(heading._replace(note="Hitters, your cube") for heading in common.columns),
        *(Heading(result, whose, apart=result == "hit") for whose in _OWNERS.values() for result in ("hit", "miss")),
    )
    cells = tuple(tuple(map(unsigned, left + right)) for left, right in zip(common.cells, parts.cells, strict=True))
    legend = (
        bold_means("includes a double."),
        Note("", "You have a closed board and one shot. Minus: you pay."),
        Note("", "For any shot: (hitters × hit + misses × miss) ÷ 36."),
        Note("", "Centred, a miss costs at most 1." if rules.jacoby else "A centred cube lies between."),
    )
    grid = replace(common, row_label="Their checkers off", column_label="", columns=columns, cells=cells, legend=legend)
    worked = example("5 off, 13 hitters, your cube:", f"{_at(grid, 5, 13)} times the cube.")
    return Section(
        "Last shot", "Per cube point", (panel("", Table(_guided(grid, 5))), worked), "Estimated: GNU Backgammon"
    )


def _at(grid: Grid, row: object, column: object) -> str:
    """By the headings' keys."""
    down, across = ([heading.key for heading in headings] for headings in (grid.rows, grid.columns))
    return grid.cells[down.index(row)][across.index(column)].text


def _guided(grid: Grid, every: int) -> Grid:
    rows = tuple(row._replace(guide=isinstance(row.key, int) and row.key % every == 0) for row in grid.rows)
    return replace(grid, rows=rows)
