"""Bear-offs as grids: winning rolls, two-checker endings and N-roll positions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache

from cubecards.language import N_, _, ngettext, per_language, pgettext
from cubecards.maths.bearoff import Ending, endings, every_side, solve_all, winning_rolls
from cubecards.maths.cube import Action, Decision, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, HOME, Checkers
from cubecards.views.actions import action_words
from cubecards.views.figures import band, number, percent
from cubecards.views.grid import OPEN_GAPS, Cell, Grid, Heading, Note
from cubecards.views.worth import SIGNS, value_cell

_Endings = Mapping[tuple[Checkers, Checkers], Ending]

_ENDINGS_TITLES = {
    Owner.CENTRE: N_("Two-checker endings, cube centred"),
    Owner.ME: N_("Two-checker endings, your cube"),
    Owner.OPPONENT: N_("Two-checker endings, your opponent’s cube"),
}
_N_ROLL_TITLES = {
    Owner.CENTRE: N_("N-roll positions, cube centred"),
    Owner.ME: N_("N-roll positions, your cube"),
    Owner.OPPONENT: N_("N-roll positions, your opponent’s cube"),
}


def winning_rolls_grid() -> Grid:
    """Six rows by seven columns: one checker alone, and then with a second on each point."""
    points = range(1, HOME + 1)
    counts = [[winning_rolls((point, *other)) for other in [(), *zip(points)]] for point in points]
    return Grid(
        id="winning-rolls",
        title=_("Winning rolls"),
        caption=_("How many rolls of 36 bear off your last checker, or your last two."),
        row_label=_("One checker on"),
        column_label=_("The other on"),
        rows=tuple(Heading(str(point), words=_("a checker on the {point}-point", point=point)) for point in points),
        columns=(
            # Translators: heads a narrow column, for no second checker.
            Heading(pgettext("second checker", "none"), words=_("no other")),
            *(Heading(str(p), words=_("another on the {point}-point", point=p), apart=p == 1) for p in points),
        ),
        cells=tuple(tuple(Cell(str(wins), band(wins, ROLLS // 2, 4)) for wins in row) for row in counts),
        # Translators: {row} is “a checker on the 5-point”, and {column} “another on the 2-point” or “no other”.
        says=_("With {row} and {column}: {cell} winning rolls.", **OPEN_GAPS),
    )


def endings_grid(owner: Owner) -> Grid:
    """Every ending of up to two checkers a side, 27 by 27."""
    sides = every_side(2)
    cells = _value_cells(endings(2), sides, owner, _marked)
    return Grid(
        id=f"endings-{owner}",
        title=_(_ENDINGS_TITLES[owner]),
        caption=_fair(),
        row_label=_("Your checkers"),
        column_label=_("Your opponent’s checkers"),
        rows=_side_headings(sides),
        columns=_side_headings(sides),
        cells=cells,
        legend=_legend(cells, owner),
        says=_says(),
    )


def n_roll_grid(owner: Owner, cell: Callable[[Decision], Cell] | None = None) -> Grid:
    """The fair value of one to eight rolls against one to eight, all on the ace point."""
    cells = _value_cells(_n_rolls(), _ACES, owner, cell or _marked)
    gammon = Note("", _("With 15 checkers none is off yet, so the gammon is counted."))
    title = _(_N_ROLL_TITLES[owner])
    return _n_roll_grid(f"n-roll-{owner}", title, _fair(), cells, (*_legend(cells, owner), gammon))


def n_roll_wins_grid(brief: bool = False) -> Grid:
    """With `brief`, a certainty has no decimal."""

    def cell(chance: Fraction | float) -> Cell:
        return Cell(
            percent(chance, 0 if brief and chance in (0, 1) else 1), band(chance, Fraction(1, 2), Fraction(1, 8))
        )

    cells = tuple(tuple(cell(_n_rolls()[a, b].win_chance) for b in _ACES) for a in _ACES)
    caption = _("Your chance of winning, in percent, on roll and played to the end.")
    return _n_roll_grid("n-roll-wins", _("N-roll positions, winning chances"), caption, cells, ())


def level_rolls() -> dict[int, Ending]:
    """The positions that people ask about: as many rolls for one side as for the other, from two up."""
    return {rolls: _n_rolls()[side, side] for rolls, side in enumerate(_ACES[1:], 2)}


def n_roll_level_grid() -> Grid:
    return Grid(
        id="n-roll-level",
        title=_("N rolls each"),
        caption=_(
            "You are on roll, and all checkers are on the ace point. "
            "Values are for each point on the cube before you double, with no cube limit."
        ),
        row_label=_("Rolls each"),
        column_label="",
        rows=_roll_headings()[1:],
        columns=(
            Heading(_("Wins"), "%", _("your chance of winning, in percent")),
            Heading(_("Taken"), words=_("your value after a double and take")),
            Heading(_("No double"), words=_("your value with the cube centred, without a double"), apart=True),
            Heading(_("Centred"), words=_("the action with the cube centred")),
            Heading(_("No redouble"), words=_("your value with your own cube, without a redouble"), apart=True),
            Heading(_("Your cube"), words=_("the action with your own cube")),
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
        legend=(Note("", _("Taken: after a double and take. These are the choices; the fair values are below.")),),
    )


_ACES = [(1,) * min(checkers, CHECKERS) for checkers in range(2, CHECKERS + 2, 2)]


@cache
def _n_rolls() -> _Endings:
    return solve_all(_ACES, _ACES)


def _fair() -> str:
    fair = _("What is fair for you on roll, for each point on the cube, with best play and no cube limit.")
    return f"{fair} {_(SIGNS)}"


def _says() -> str:
    # Translators: {row} and {column} are such as “checkers on 5 and 2” or “3 rolls (5–6 checkers)”.
    return _("You on roll with {row}, against {column}: {cell}.", **OPEN_GAPS)


def _roll_headings() -> tuple[Heading, ...]:
    held = [f"{2 * rolls - 1}–{len(side)}" for rolls, side in enumerate(_ACES[:-1], 1)] + [str(CHECKERS)]
    return tuple(
        Heading(
            str(rolls),
            checkers,
            ngettext("{n} roll ({checkers} checkers)", "{n} rolls ({checkers} checkers)", rolls, checkers=checkers),
        )
        for rolls, checkers in enumerate(held, 1)
    )


def _n_roll_grid(
    id: str, title: str, caption: str, cells: tuple[tuple[Cell, ...], ...], legend: tuple[Note, ...]
) -> Grid:
    return Grid(
        id=id,
        title=title,
        caption=caption,
        row_label=_("Your rolls"),
        column_label=_("Your opponent’s rolls"),
        rows=_roll_headings(),
        columns=_roll_headings(),
        cells=cells,
        legend=(*legend, Note("", _("Small figures count the checkers, all on the ace point."), "checkers")),
        says=_says(),
    )


def _value_cells(
    solved: _Endings, sides: Sequence[Checkers], owner: Owner, cell: Callable[[Decision], Cell]
) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple(cell(solved[a, b].decision(owner)) for b in sides) for a in sides)


def _marked(decision: Decision) -> Cell:
    return value_cell(decision.value)._replace(mark=_mark(decision))


@per_language(2)
def _marks() -> tuple[Note, Note, Note, Note]:
    return (
        # Translators: one letter, which marks a figure where the double is taken.
        Note(pgettext("mark for take", "T"), _("Double, take.")),
        # Translators: one letter, which marks a figure where the double is passed.
        Note(pgettext("mark for pass", "P"), _("Double, pass.")),
        Note("=", _("Double; take and pass are equal.")),
        Note(too_good_mark(), _("Too good to double: play on for the gammon.")),
    )


def too_good_mark() -> str:
    # Translators: one letter, which marks a figure where you play on for the gammon.
    return pgettext("mark for too good", "G")


def _mark(decision: Decision) -> str:
    take, drop, either, too_good = (note.mark for note in _marks())
    action = decision.action
    if action is Action.DOUBLE_TAKE:
        return either if decision.take_and_pass_tie else take
    return {Action.DOUBLE_PASS: drop, Action.TOO_GOOD: too_good}.get(action, "")


def _legend(cells: Iterable[Iterable[Cell]], owner: Owner) -> tuple[Note, ...]:
    used = {cell.mark for row in cells for cell in row}
    notes = tuple(note for note in _marks() if note.mark in used)
    return notes if owner is Owner.OPPONENT else (*notes, Note("", _("No mark: do not double."), "no-mark"))


def side_label(checkers: Checkers) -> str:
    return "-".join(map(str, checkers))


def _side_headings(sides: Sequence[Checkers]) -> tuple[Heading, ...]:
    def words(side: Checkers) -> str:
        if side[1:]:
            return _("checkers on {point} and {other}", point=side[0], other=side[1])
        return _("a checker on {point}", point=side[0])

    return tuple(
        Heading(side_label(side), words=words(side), apart=len(side) > len(before))
        for before, side in zip([sides[0], *sides], sides, strict=False)
    )
