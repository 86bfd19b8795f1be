"""The cards of winning rolls, two-checker endings, N-roll positions and shots."""

from dataclasses import replace

from cubecards.maths.bearoff import endings, winning_rolls
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.position import HOME, Position
from cubecards.maths.settling.last_roll import BEAROFF, last_roll
from cubecards.maths.settling.shots import rolls_reaching
from cubecards.project.project import Project
from cubecards.views.bearoffs import endings_grid, n_roll_grid, n_roll_wins_grid, winning_rolls_grid
from cubecards.views.cards.card import (
    BOLD_FIGURES,
    Card,
    Diagram,
    Panel,
    Part,
    Prose,
    Section,
    Table,
    Version,
    note,
    only,
    panel,
)
from cubecards.views.cards.score_tables import OVER, compact
from cubecards.views.figures import count, number, percent
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.last_roll import action_words
from cubecards.views.shots import shots_grid

_COUNTED, _SOLVED = "Counted from the rules", "Solved exactly"
_CUBES = {Owner.CENTRE: "Cube centred", Owner.ME: "Your cube", Owner.OPPONENT: "Opponent’s cube"}
_ACES = Note("", "All on the ace point: two checkers are a roll, and so is an odd one.")
_FAIR = "you on roll, per cube point"


def winning_rolls_card(project: Project, _: object) -> Card:
    rules = project.settings.house_rules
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
    examples = tuple(Version((Section(title, "An example", panels),)) for panels in (back, back[1:]))
    parts = (only(Section(title, "Bearing off", (front,))), examples)
    return Card(title, _COUNTED, parts)


def endings_card(project: Project, _: object) -> Card:
    rules = project.settings.house_rules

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
    shown = (panel("", Diagram(Position(mine, theirs))), paradox)
    examples = (Version((Section("Endings", "Jacoby’s paradox", panels),)) for panels in (shown, shown[1:]))
    parts = (only(*map(section, _CUBES)), (*examples, Version(())))
    return Card("Two-checker endings", _SOLVED, parts)


def n_roll_card(project: Project, _: object) -> Card:
    rules = project.settings.house_rules

    def rolls(grid: Grid) -> Grid:
        """The checker counts would double the width of the table, and a note says as much."""
        headings = tuple(heading._replace(note="") for heading in grid.rows)
        legend = (*(entry for entry in grid.legend if entry.key != "checkers"), _ACES)
        return replace(grid, rows=headings, columns=headings, column_label="Opponent’s rolls", legend=legend)

    wins = rolls(n_roll_wins_grid())
    certain = {percent(chance): percent(chance, 0) for chance in (0, 1)}
    cells = tuple(tuple(compact(c._replace(text=certain.get(c.text, c.text))) for c in row) for row in wins.cells)
    chances = Table(replace(wins, cells=cells, legend=(Note(OVER, "over 99.9."), *wins.legend)))
    sections = [Section("N-roll", "Your winning chance", (panel("Percent", chances, aside="you on roll, no cube"),))]
    for owner, whose in _CUBES.items():
        values = _values(rolls(n_roll_grid(owner)), rules)
        sections.append(Section("N-roll", whose, (panel("Fair value", values, aside=_FAIR),)))
    return Card("N-roll positions", _SOLVED, (only(*sections),))


def shots_card(project: Project, _: object) -> Card:
    def hits(distance: int) -> Prose:
        others = [roll for roll in rolls_reaching(distance) if distance not in (roll.high, roll.low)]
        named = [f"any {distance}"] * (distance <= HOME) + [f"{roll.high}-{roll.low}" for roll in others]
        return Prose(", ".join(named), f"{count(distance, 'pip')}:", "rule")

    direct, further = range(1, HOME + 1), range(HOME + 1, 2 * HOME + 1)
    doubles = note("A double is one roll of 36; any other is two.")
    back = (panel("Direct shots", *map(hits, direct)), panel("Indirect shots", *map(hits, further), doubles))
    parts = (shots_part("Shots", "Hitting a blot", settling=True), only(Section("Shots", "Which rolls", back)))
    return Card("Shots", _COUNTED, parts)


def shots_part(title: str, subtitle: str, settling: bool) -> Part:
    """With `settling`, the back-game value stands under each count."""
    return tuple(Version((Section(title, subtitle, _shots_panels(settling, across)),)) for across in (HOME, 9))


def _shots_panels(settling: bool, across: int) -> tuple[Panel, ...]:
    grid = shots_grid()
    labels = tuple(map(Heading, ("Rolls", "%", "Value")[: 3 if settling else 2]))
    tables = [
        Table(
            replace(
                grid,
                row_label="",
                rows=labels,
                columns=tuple(Heading(heading.text) for heading in grid.rows[start : start + across]),
                cells=tuple(zip(*grid.cells[start : start + across], strict=True))[: len(labels)],
                legend=(),
            ),
            corner="Pips",
            centred=True,
        )
        for start in range(0, len(grid.rows), across)
    ]
    value = " Value: per cube point, if you cash a hit and a miss loses a gammon." * settling
    return (
        panel("Rolls of 36 that hit", tables[0], aside="with no point blocked"),
        *(panel("", table) for table in tables[1:-1]),
        panel("", tables[-1], note(grid.legend[0].text + value)),
    )


def _values(grid: Grid, rules: HouseRules) -> Table:
    """To save room, a double is in bold and a plus sign is dropped. The solver's tables know no house rules."""

    def plain(cell: Cell) -> Cell:
        doubled, text = cell.mark in ("T", "P", "="), cell.text.removeprefix("+")
        # A take that rounds to a whole point keeps its mark, or it would read as a pass.
        kept = not doubled or (cell.mark == "T" and text == number(1))
        return cell._replace(text=text, mark=cell.mark * kept, strong=doubled)

    legend = (
        Note(BOLD_FIGURES, f"double; a take under {number(1)}, else a pass."),
        Note("", "Minus: you pay."),
        *(entry for entry in grid.legend if entry.key != "no-mark"),
        *([Note("", "Without the cube limit or the Jacoby rule.")] if rules.cube_limit or rules.jacoby else []),
    )
    return Table(replace(grid, cells=tuple(tuple(map(plain, row)) for row in grid.cells), legend=legend))
