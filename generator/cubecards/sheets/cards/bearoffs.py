"""The cards of winning rolls, two-checker endings, N-roll positions and shots."""

from dataclasses import replace

from cubecards.maths.bearoff import endings, winning_rolls
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.position import Position
from cubecards.maths.settlement import BEAROFF, last_roll
from cubecards.maths.shots import rolls_reaching
from cubecards.sheets.bearoffs import endings_grid, n_roll_grid, n_roll_wins_grid, winning_rolls_grid
from cubecards.sheets.cards.card import Card, Diagram, Panel, Prose, Section, Table, Version, note, only, panel
from cubecards.sheets.cards.score_tables import OVER, compact
from cubecards.sheets.figures import number
from cubecards.sheets.grid import Cell, Grid, Heading, Note
from cubecards.sheets.last_roll import action_words
from cubecards.sheets.shots import shots_grid

_COUNTED, _SOLVED = "Counted from the rules", "Solved exactly"
_CUBES = {Owner.CENTRE: "Cube centred", Owner.ME: "Your cube", Owner.OPPONENT: "Opponent’s cube"}
_FAIR = "you on roll, per cube point"


def winning_rolls_card(rules: HouseRules) -> Card:
    grid, title = winning_rolls_grid(), "Winning rolls"
    use = note("If your opponent is sure to be off next turn, this is the W of the settlement cards.")
    front = panel("Rolls of 36 that bear off", Table(grid), use, aside="your last one or two")
    mine, theirs = (5, 2), (1,)
    wins = winning_rolls(mine)
    decision = last_roll(BEAROFF, wins, Cube(), rules)
    working = Prose(
        f"Your opponent is off next turn, so this is a last roll, worth {number(decision.no_double)} as it stands. "
        f"With the cube centred: {action_words(decision)}, and settle for {number(decision.value)}.",
        f"5 and 2: {wins} winners.",
    )
    back = (panel("", Diagram(Position(mine, theirs))), panel("Count, double, settle", working))
    sections = (Section(title, "Bearing off", (front,)), Section(title, "An example", back))
    return Card("winning-rolls", title, _COUNTED, "bearoffs/winning-rolls/", (only(*sections),))


def endings_card(rules: HouseRules) -> Card:
    def section(owner: Owner) -> Section:
        grid = replace(endings_grid(owner, compact=True), column_label="Opponent’s")
        return Section("Endings", _CUBES[owner], (panel("Fair value", _values(grid, rules), aside=_FAIR),))

    mine, theirs = (5, 2), (6,)
    ending = endings(2)[mine, theirs]
    paradox = panel(
        "5-2 against 6",
        Prose(f"{action_words(ending.centred)}, for {number(ending.centred.value)}.", "Cube centred:"),
        Prose(f"{action_words(ending.owned)}, for {number(ending.owned.value)}.", "Your cube:"),
        Prose("While you hold the cube, your opponent cannot double you when you miss."),
    )
    example = Section("Endings", "Jacoby’s paradox", (panel("", Diagram(Position(mine, theirs))), paradox))
    tables = tuple(map(section, _CUBES))
    parts = ((Version((*tables, example)), Version(tables)),)
    return Card("endings", "Two-checker endings", _SOLVED, "bearoffs/endings/", parts)


def n_roll_card(rules: HouseRules) -> Card:
    def rolls(grid: Grid) -> Grid:
        """The checker counts would double the width of the table, and a note says as much."""
        headings = tuple(heading._replace(note="") for heading in grid.rows)
        legend = (*(entry for entry in grid.legend if not entry.text.startswith("Small")), _ACES)
        return replace(grid, rows=headings, columns=headings, column_label="Opponent’s rolls", legend=legend)

    wins = rolls(n_roll_wins_grid())
    cells = tuple(tuple(map(compact, row)) for row in wins.cells)
    chances = Table(replace(wins, cells=cells, legend=(Note(OVER, "over 99.9."), *wins.legend)))
    sections = [Section("N-roll", "Your winning chance", (panel("Percent", chances, aside="you on roll, no cube"),))]
    for owner, whose in _CUBES.items():
        values = _values(rolls(n_roll_grid(owner)), rules)
        sections.append(Section("N-roll", whose, (panel("Fair value", values, aside=_FAIR),)))
    return Card("n-roll", "N-roll positions", _SOLVED, "bearoffs/n-roll/", (only(*sections),))


def shots_card(rules: HouseRules) -> Card:
    distances = [int(heading.text) for heading in shots_grid().rows]
    direct = Prose("any roll with that number, 11 in all, and:", "1 to 6 away:")
    ways = [
        Prose(", ".join(f"{roll.high}-{roll.low}" for roll in rolls), f"{distance}:")
        for distance in distances[:12]
        if (rolls := [roll for roll in rolls_reaching(distance) if distance not in (roll.high, roll.low)])
    ]
    count = note("A double is one roll of the 36, and any other is two. Take off those that are blocked.")
    front = Section("Shots", "Hitting a blot", (shots_panel(settling=True),))
    back = Section("Shots", "Which rolls hit", (panel("", direct, *ways[:5]), panel("Further away", *ways[5:], count)))
    return Card("shots", "Shots", _COUNTED, "bearoffs/shots/", (only(front, back),))


def shots_panel(settling: bool) -> Panel:
    """With `settling`, the back-game value stands beside each count."""
    grid, kept = shots_grid(), 3 if settling else 2
    columns = (Heading("Rolls"), Heading("%"), Heading("Back game"))
    cells: tuple[tuple[Cell, ...], ...] = tuple(row[:kept] for row in grid.cells)
    shown = replace(grid, columns=columns[:kept], cells=cells, legend=grid.legend[: kept - 1])
    return panel("Rolls of 36 that hit", Table(shown), aside="with no point blocked")


_ACES = Note("", "All on the ace point: a roll is two checkers, or the odd last one.")


def _values(grid: Grid, rules: HouseRules) -> Table:
    """Plus signs are dropped, to leave room for the cube action. The solver's tables know no house rules."""
    cells = tuple(tuple(cell._replace(text=cell.text.removeprefix("+")) for cell in row) for row in grid.cells)
    plain = [Note("", "No cube limit or Jacoby rule.")] if rules.cube_limit or rules.jacoby else []
    return Table(replace(grid, cells=cells, legend=(*grid.legend, Note("", "Minus: you pay."), *plain)))
