"""A race as a player counts it: the table of lead against length, and the adjusted pips."""

from collections.abc import Sequence
from fractions import Fraction

from cubecards.language import N_, _, ngettext, pgettext
from cubecards.maths.bearoff.counts import DOUBLE_FROM, REDOUBLE_FROM, SHORTEST, TAKE_TO, isight
from cubecards.maths.bearoff.race import pip_chance
from cubecards.maths.position import Position
from cubecards.views.actions import ACTION_WORDS
from cubecards.views.figures import band, number, percent, short
from cubecards.views.grid import OPEN_GAPS, Cell, Grid, Heading, Note

LENGTHS = tuple(range(30, 131, 10))
LEADS = tuple(range(-12, 25, 2))
ISIGHT_ADDITIONS = (
    # Translators: this and the next five are a list, after “To each side’s pips add:”.
    N_("1 for each extra checker, if you have more left than they do"),
    N_("2 for each checker above two on the ace point"),
    N_("1 for each above two on the 2-point"),
    N_("1 for each above three on the 3-point"),
    N_("1 for each gap on the 4-, 5- and 6-points, unless they have it too"),
    N_("1 for each extra crossover, if you need more than they do to get home"),
)
# Translators: how far off the race table is, in percentage points. It is on a card too, so keep it short.
TABLE_ERROR = N_("Typically 2 points out on adjusted pips from 40 up; 6 on bare pips.")


def isight_rule() -> str:
    return _(
        "With your adjusted pips R and theirs T, work out 80 − R ÷ 3 + 2 × (T − R). "
        "Double from {double}, redouble from {redouble}; they take up to {take}.",
        double=DOUBLE_FROM,
        redouble=REDOUBLE_FROM,
        take=TAKE_TO,
    )


def race_grid(lengths: Sequence[int] = LENGTHS, leads: Sequence[int] = LEADS) -> Grid:
    """A row for each lead and a column for each length, which are their headings' keys."""

    def cell(length: int, lead: int) -> Cell:
        chance = pip_chance(length, length + lead)
        return Cell(percent(chance, 0), band(chance, Fraction(1, 2), Fraction(1, 10)))

    return Grid(
        id="race",
        title=_("The race"),
        caption=_("Your chance of winning, in percent, when you are on roll. An estimate, gammons aside."),
        # Translators: over a table's rows: the pips by which you are ahead.
        row_label=_("Your lead"),
        column_label=_("Your adjusted pips"),
        rows=tuple(Heading(number(lead, 0, signed=True), words=_lead_words(lead), key=lead) for lead in leads),
        columns=tuple(
            Heading(str(length), words=ngettext("{n} adjusted pip", "{n} adjusted pips", length), key=length)
            for length in lengths
        ),
        cells=tuple(tuple(cell(length, lead) for length in lengths) for lead in leads),
        legend=(Note("", _("Your lead is their adjusted pips less yours."), "lead"), Note("", _(TABLE_ERROR), "error")),
        # Translators: {column} and {row} are headings, such as “70 adjusted pips” and “6 pips ahead”.
        says=_("On roll with {column}, and {row}: you win about {cell}% of games.", **OPEN_GAPS),
    )


def pip_words(mine: int, theirs: int) -> str:
    return _("Pips: you {mine}, your opponent {theirs}.", mine=mine, theirs=theirs)


def count_words(position: Position) -> list[str]:
    """Both pip counts and, before the dice are rolled, what a player could work out from them."""
    pips = pip_words(sum(position.mine), sum(position.theirs))
    if position.dice or position.contact:
        return [pips]
    counts = isight(position.mine, position.theirs)
    gaps = {"mine": counts.roller, "theirs": counts.other}
    if counts.roller < SHORTEST or not 0 < counts.chance < 100:
        return [
            pips,
            _("Adjusted pips (Isight), {mine} to {theirs}: too short or lopsided a race for the formula.", **gaps),
        ]
    worked = _(
        "Adjusted pips (Isight), {mine} to {theirs}: 80 − {mine} ÷ 3 + 2 × ({theirs} − {mine}) = {chance}%.",
        chance=short(counts.chance, 1),
        **gaps,
    )
    if position.score or not position.cube.may_turn(position.rules):
        return [pips, worked]
    action = _(ACTION_WORDS[counts.action(position.cube.owner)])
    return [pips, worked, _("By that formula, for money: {action}.", action=action)]


def _lead_words(lead: int) -> str:
    if lead > 0:
        return ngettext("{n} pip ahead", "{n} pips ahead", lead)
    return ngettext("{n} pip behind", "{n} pips behind", -lead) if lead else pgettext("in a race", "level")
