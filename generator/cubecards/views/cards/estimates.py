"""The faces that settle what no last roll can: any game by its winning chance, a race, and the last shot."""

from dataclasses import replace

from cubecards.language import _, pgettext
from cubecards.maths.cube import HouseRules, Owner
from cubecards.views.by_chance import by_chance_grid
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Section,
    Table,
    bold_means,
    example,
    led,
    note,
    panel,
    unsigned,
)
from cubecards.views.cards.score_tables import BY_THE_MODEL, restyled
from cubecards.views.cards.settlements import PER_POINT
from cubecards.views.grid import Grid, Heading, Note
from cubecards.views.last_shot import COMMON_HITTERS, hit_and_miss_grid, last_shot_grid
from cubecards.views.race import TABLE_ERROR, race_grid


def any_game_face(rules: HouseRules) -> Section:
    grid = restyled(by_chance_grid(rules, range(90, 5, -5)), unsigned)
    beyond = _(
        # Translators: for counts that the table lacks. "They" and "their" are the favourite, who is more likely to win.
        "Count over 90 or under 10: the favourite gets (wins − losses + gammons won − gammons lost) ÷ 100. "
        "If they may double, halve their losses, and give at least 1."
    )
    if rules.jacoby:
        # Translators: with the cube in the middle, the favourite gets only 1 point, by the Jacoby rule.
        beyond += " " + _("Centred, give just 1.")
    legend = (_includes_a_double(), Note("", _("With gammons, use the count of “{face}”.", face=titles.money_play())))
    # Translators: over a table's rows, which are your chance of winning.
    shown = Table(replace(_guided(grid, 25), row_label=_("You are on roll, and win %"), legend=legend))
    worked = _(
        # Translators: an example. "Minus" is a figure with a minus sign.
        "<b>65%, and the cube is yours:</b> each point on the cube is worth {value} to you. Minus: you pay.",
        value=_at(grid, 65, Owner.ME),
    )
    panels = (panel("", shown), panel("", note(beyond)), example(worked))
    # Translators: beside a title: multiply these figures by the number on the cube.
    return Section(titles.any_game(), _("Value per cube point"), panels, _(BY_THE_MODEL))


def race_face() -> Section:
    grid = race_grid(range(30, 121, 10), (-16, -12, *range(-8, 13, 2), 16, 20, 24))
    adjusted = _(
        # Translators: pips to add. 2 to 6 are points of your board. A crossover is a step into the next quarter.
        "<b>Adjusted pips (Isight):</b> pips, +2 a checker over two on the ace point; +1 a checker over two on the 2, "
        "over three on the 3, or more than theirs; +1 an empty 4, 5 or 6 that they fill; +1 an extra crossover."
    )
    # Translators: for a race that the table lacks. The calculator is on the club's web site.
    beyond = _("Off the table: use the calculator.")
    table = Table(replace(_guided(grid, 10), legend=()))
    shown = panel("", table, led(adjusted, "note"), note(f"{_(TABLE_ERROR)} {beyond}"))
    # Translators: an example. 70 and 76 are adjusted pips.
    worked = example(_("<b>You have 70, they 76:</b> you lead by 6, and win {chance}%.", chance=_at(grid, 6, 70)))
    # Translators: at the foot of a face: its figures are estimates, and leave gammons out.
    source = _("Estimated, gammons aside")
    # Translators: beside a title: the table gives your chance of winning, when it is your turn to roll.
    return Section(titles.race(), _("On roll, you win %"), (shown, worked), source)


def last_shot_face(rules: HouseRules) -> Section:
    # Translators: each stands over two narrow columns. At most 11 letters.
    owners = {Owner.ME: pgettext("narrow", "Your cube"), Owner.OPPONENT: pgettext("narrow", "Their cube")}
    # Translators: each heads a narrow column: the value after your shot hits, or misses. At most 5 letters.
    hit, miss = pgettext("narrow", "hit"), pgettext("narrow", "miss")
    # Translators: over four columns. Hitters are the rolls, out of 36, that hit. At most 22 letters.
    hitters = _("Hitters, your cube")
    common, parts = last_shot_grid(Owner.ME, rules, COMMON_HITTERS), hit_and_miss_grid(list(owners), rules)
    columns = (
        *(heading._replace(note=hitters) for heading in common.columns),
        *(heading for whose in owners.values() for heading in (Heading(hit, whose, apart=True), Heading(miss, whose))),
    )
    cells = tuple(tuple(map(unsigned, left + right)) for left, right in zip(common.cells, parts.cells, strict=True))
    legend = (
        _includes_a_double(),
        # Translators: a closed board is all six home points. "Minus" is a figure with a minus sign.
        Note("", _("You have a closed board and one shot. Minus: you pay.")),
        # Translators: "hitters" and "misses" are numbers of rolls. "Hit" and "miss" are the columns with those names.
        Note("", _("For any shot: (hitters × hit + misses × miss) ÷ 36.")),
        # Translators: with the cube in the middle. Its value lies between those for your cube and for theirs.
        Note("", _("Centred, a miss costs at most 1.") if rules.jacoby else _("A centred cube lies between.")),
    )
    # Translators: over a table's rows: how many checkers your opponent has borne off.
    off = _("Their checkers off")
    grid = replace(common, row_label=off, column_label="", columns=columns, cells=cells, legend=legend)
    # Translators: an example: your opponent has borne off 5 checkers, and 13 rolls hit.
    worked = example(_("<b>5 off, 13 hitters, your cube:</b> {value} times the cube.", value=_at(grid, 5, 13)))
    panels = (panel("", Table(_guided(grid, 5))), worked)
    return Section(titles.last_shot(), _(PER_POINT), panels, _("Estimated: GNU Backgammon"))


def _includes_a_double() -> Note:
    # Translators: under a table: a bold figure is the value once you have doubled.
    return bold_means(_("<b>Bold:</b> includes a double."))


def _at(grid: Grid, row: object, column: object) -> str:
    """By the headings' keys."""
    down, across = ([heading.key for heading in headings] for headings in (grid.rows, grid.columns))
    return grid.cells[down.index(row)][across.index(column)].text


def _guided(grid: Grid, every: int) -> Grid:
    rows = tuple(row._replace(guide=isinstance(row.key, int) and row.key % every == 0) for row in grid.rows)
    return replace(grid, rows=rows)
