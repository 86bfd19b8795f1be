"""Bear-offs as grids: winning rolls, two-checker endings and N-roll positions."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache

from cubecards.maths.bearoff import Ending, endings, every_side, solve_all, winning_rolls
from cubecards.maths.cube import Action, Decision, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, HOME, Checkers
from cubecards.views.figures import band, count, listed, number, percent
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.last_roll import SIGNS, action_words, value_cell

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


def endings_grid(owner: Owner, compact: bool = False) -> Grid:
    """Every ending of up to two checkers a side, 27 by 27.

    `compact` loses nothing: rows that always win the whole cube, and repeated columns, go into the legend.
    """
    solved, mine, theirs = endings(2), every_side(2), every_side(2)
    notes = []
    if compact:
        cashing = [a for a in mine if all(_is_cash(solved[a, b].decision(owner)) for b in theirs)]
        repeats = [b for b in theirs[1:] if all(solved[a, b] == solved[a, theirs[0]] for a in mine)]
        notes = [
            Note("", f"With {_listed(cashing)} you get 1.00{'' if owner is Owner.OPPONENT else ': double, pass'}."),
            Note("", f"Column {_label(theirs[0])} serves also for {_listed(repeats)}."),
        ]
        mine, theirs = [a for a in mine if a not in cashing], [b for b in theirs if b not in repeats]
    cells = _value_cells(solved, mine, theirs, owner)
    return Grid(
        id=f"endings-{owner}",
        title=f"Two-checker endings, {_CUBE_WORDS[owner]}",
        caption=_FAIR,
        row_label="Your checkers",
        column_label="Your opponent’s checkers",
        rows=_side_headings(mine),
        columns=_side_headings(theirs),
        cells=cells,
        legend=(*_legend(cells, owner), *notes),
        says="You on roll with {row}, against {column}: {cell}",
    )


def n_roll_grid(owner: Owner) -> Grid:
    """The fair value of one to eight rolls against one to eight, all on the ace point."""
    cells = _value_cells(_n_rolls(), _ACES, _ACES, owner)
    gammon = Note("", f"With {CHECKERS} checkers none is off yet, so the gammon is counted.")
    title = f"N-roll positions, {_CUBE_WORDS[owner]}"
    return _n_roll_grid(f"n-roll-{owner}", title, _FAIR, cells, (*_legend(cells, owner), gammon))


def n_roll_wins_grid() -> Grid:
    chances = [[_n_rolls()[a, b].win_chance for b in _ACES] for a in _ACES]
    cells = tuple(
        tuple(Cell(percent(chance), band(chance, Fraction(1, 2), Fraction(1, 8))) for chance in row) for row in chances
    )
    caption = "Your chance of winning, in percent, on roll and played to the end."
    return _n_roll_grid("n-roll-wins", "N-roll positions, winning chances", caption, cells, ())


def n_roll_level_grid() -> Grid:
    """The positions that people ask about: as many rolls for one side as for the other, from two up."""
    level = [_n_rolls()[side, side] for side in _ACES[1:]]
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
            for ending in level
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
    solved: _Endings, mine: Sequence[Checkers], theirs: Sequence[Checkers], owner: Owner
) -> tuple[tuple[Cell, ...], ...]:
    decisions = ([solved[a, b].decision(owner) for b in theirs] for a in mine)
    return tuple(tuple(value_cell(d.value)._replace(mark=_mark(d)) for d in row) for row in decisions)


def _mark(decision: Decision) -> str:
    action = decision.action
    if action is Action.DOUBLE_TAKE:
        return "=" if decision.take_and_pass_tie else "T"
    return {Action.DOUBLE_PASS: "P", Action.TOO_GOOD: "G"}.get(action, "")


def _is_cash(decision: Decision) -> bool:
    return decision.value == 1 and not decision.take_and_pass_tie


def _legend(cells: Iterable[Iterable[Cell]], owner: Owner) -> tuple[Note, ...]:
    used = {cell.mark for row in cells for cell in row}
    notes = tuple(Note(mark, text) for mark, text in _MARKS.items() if mark in used)
    return notes if owner is Owner.OPPONENT else (*notes, Note("", "No mark: do not double.", "no-mark"))


def _label(checkers: Checkers) -> str:
    return "-".join(map(str, checkers))


def _listed(sides: Sequence[Checkers]) -> str:
    return listed(list(map(_label, sides)), "or")


def _side_headings(sides: Sequence[Checkers]) -> tuple[Heading, ...]:
    def words(side: Checkers) -> str:
        return f"checkers on {side[0]} and {side[1]}" if side[1:] else f"a checker on {side[0]}"

    return tuple(
        Heading(_label(side), words=words(side), apart=len(side) > len(before))
        for before, side in zip([sides[0], *sides], sides, strict=False)
    )
