"""Bear-offs as grids: winning rolls, two-checker endings and N-roll positions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache

from cubecards.maths.bearoff import Ending, endings, every_side, solve_all, winning_rolls
from cubecards.maths.cube import Action, Decision, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, HOME, Checkers
from cubecards.views.actions import action_words
from cubecards.views.figures import band, count, number, percent
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.worth import SIGNS, value_cell

_Endings = Mapping[tuple[Checkers, Checkers], Ending]

_CUBE_WORDS = {
    Owner.CENTRE: "cube centred",
    Owner.ME: "your cube",
    Owner.OPPONENT: "your opponent’s cube",
}
_MARKS = {
    "T": "Double, take.",
    "P": "Double, pass.",
    "=": "Double; take and pass are equal.",
    "G": "Too good to double: play on for the gammon.",
}
_FAIR = f"What is fair for you on roll, for each point on the cube, with best play and no cube limit. {SIGNS}"


def winning_rolls_grid() -> Grid:
    """Six rows by seven columns: one checker alone, and then with a second on each point."""
    points = range(1, HOME + 1)
    counts = [[winning_rolls((point, *other)) for other in [(), *zip(points)]] for point in points]
    return Grid(
        id="winning-rolls",
        title="Winning rolls",
        caption=f"How many rolls of {ROLLS} bear off your last checker, or your last two.",
        row_label="One checker on",
        column_label="The other on",
        rows=tuple(Heading(str(point), words=f"a checker on the {point}-point") for point in points),
        columns=(
            Heading("none", words="no other"),
            *(Heading(str(p), words=f"another on the {p}-point", apart=p == 1) for p in points),
        ),
        cells=tuple(tuple(Cell(str(wins), band(wins, ROLLS // 2, 4)) for wins in row) for row in counts),
        says="With {row} and {column}: {cell} winning rolls",
    )


def endings_grid(owner: Owner) -> Grid:
    """Every ending of up to two checkers a side, 27 by 27."""
    sides = every_side(2)
    cells = _value_cells(endings(2), sides, owner, _marked)
    return Grid(
        id=f"endings-{owner}",
        title=f"Two-checker endings, {_CUBE_WORDS[owner]}",
        caption=_FAIR,
        row_label="Your checkers",
        column_label="Your opponent’s checkers",
        rows=_side_headings(sides),
        columns=_side_headings(sides),
        cells=cells,
        legend=_legend(cells, owner),
        says="You on roll with {row}, against {column}: {cell}",
    )


def n_roll_grid(owner: Owner, cell: Callable[[Decision], Cell] | None = None) -> Grid:
    """The fair value of one to eight rolls against one to eight, all on the ace point."""
    cells = _value_cells(_n_rolls(), _ACES, owner, cell or _marked)
    gammon = Note("", f"With {CHECKERS} checkers none is off yet, so the gammon is counted.")
    title = f"N-roll positions, {_CUBE_WORDS[owner]}"
    return _n_roll_grid(f"n-roll-{owner}", title, _FAIR, cells, (*_legend(cells, owner), gammon))


def n_roll_wins_grid(brief: bool = False) -> Grid:
    """With `brief`, a certainty has no decimal."""

    def cell(chance: Fraction | float) -> Cell:
        return Cell(
            percent(chance, 0 if brief and chance in (0, 1) else 1), band(chance, Fraction(1, 2), Fraction(1, 8))
        )

    cells = tuple(tuple(cell(_n_rolls()[a, b].win_chance) for b in _ACES) for a in _ACES)
    caption = "Your chance of winning, in percent, on roll and played to the end."
    return _n_roll_grid("n-roll-wins", "N-roll positions, winning chances", caption, cells, ())


def level_rolls() -> dict[int, Ending]:
    """The positions that people ask about: as many rolls for one side as for the other, from two up."""
    return {rolls: _n_rolls()[side, side] for rolls, side in enumerate(_ACES[1:], 2)}


def n_roll_level_grid() -> Grid:
    return Grid(
        id="n-roll-level",
        title="N rolls each",
        caption="You are on roll, and all checkers are on the ace point. "
        "Values are for each point on the cube before you double, with no cube limit.",
        row_label="Rolls each",
        column_label="",
        rows=_roll_headings()[1:],
        columns=(
            Heading("Wins", "%", "your chance of winning, in percent"),
            Heading("Taken", words="your value after a double and take"),
            Heading("No double", words="your value with the cube centred, without a double", apart=True),
            Heading("Centred", words="the action with the cube centred"),
            Heading("No redouble", words="your value with your own cube, without a redouble", apart=True),
            Heading("Your cube", words="the action with your own cube"),
        ),
        cells=tuple(
            (
                Cell(percent(ending.win_chance)),
                Cell(number(ending.centred.double_take or 0, signed=True)),
                *(
                    cell
                    for decision in (ending.centred, ending.owned)
                    for cell in (Cell(number(decision.no_double, signed=True)), Cell(action_words(decision)))
                ),
            )
            for ending in level_rolls().values()
        ),
        legend=(Note("", "Taken: after a double and take. These are the choices; the fair values are below."),),
    )


_ACES = [(1,) * min(checkers, CHECKERS) for checkers in range(2, CHECKERS + 2, 2)]


@cache
def _n_rolls() -> _Endings:
    return solve_all(_ACES, _ACES)


def _roll_headings() -> tuple[Heading, ...]:
    held = [f"{2 * rolls - 1}–{len(side)}" for rolls, side in enumerate(_ACES[:-1], 1)] + [str(CHECKERS)]
    return tuple(
        Heading(str(rolls), checkers, f"{count(rolls, 'roll')} ({checkers} checkers)")
        for rolls, checkers in enumerate(held, 1)
    )


def _n_roll_grid(
    id: str, title: str, caption: str, cells: tuple[tuple[Cell, ...], ...], legend: tuple[Note, ...]
) -> Grid:
    return Grid(
        id=id,
        title=title,
        caption=caption,
        row_label="Your rolls",
        column_label="Your opponent’s rolls",
        rows=_roll_headings(),
        columns=_roll_headings(),
        cells=cells,
        legend=(*legend, Note("", "Small figures count the checkers, all on the ace point.", "checkers")),
        says="You on roll with {row}, against {column}: {cell}",
    )


def _value_cells(
    solved: _Endings, sides: Sequence[Checkers], owner: Owner, cell: Callable[[Decision], Cell]
) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple(cell(solved[a, b].decision(owner)) for b in sides) for a in sides)


def _marked(decision: Decision) -> Cell:
    return value_cell(decision.value)._replace(mark=_mark(decision))


def _mark(decision: Decision) -> str:
    action = decision.action
    if action is Action.DOUBLE_TAKE:
        return "=" if decision.take_and_pass_tie else "T"
    return {Action.DOUBLE_PASS: "P", Action.TOO_GOOD: "G"}.get(action, "")


def _legend(cells: Iterable[Iterable[Cell]], owner: Owner) -> tuple[Note, ...]:
    used = {cell.mark for row in cells for cell in row}
    notes = tuple(Note(mark, text) for mark, text in _MARKS.items() if mark in used)
    return notes if owner is Owner.OPPONENT else (*notes, Note("", "No mark: do not double.", "no-mark"))


def side_label(checkers: Checkers) -> str:
    return "-".join(map(str, checkers))


def _side_headings(sides: Sequence[Checkers]) -> tuple[Heading, ...]:
    def words(side: Checkers) -> str:
        return f"checkers on {side[0]} and {side[1]}" if side[1:] else f"a checker on {side[0]}"

    return tuple(
        Heading(side_label(side), words=words(side), apart=len(side) > len(before))
        for before, side in zip([sides[0], *sides], sides, strict=False)
    )
