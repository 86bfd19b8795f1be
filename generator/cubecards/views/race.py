"""A race as a player counts it: the table of lead against length, and the adjusted pips."""

from collections.abc import Sequence
from fractions import Fraction

from cubecards.language import _
from cubecards.maths.bearoff.counts import DOUBLE_FROM, REDOUBLE_FROM, SHORTEST, TAKE_TO, isight
from cubecards.maths.bearoff.race import pip_chance
from cubecards.maths.position import Position
from cubecards.views.actions import ACTION_WORDS
from cubecards.views.figures import band, count, number, percent, short
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.words.race import say

LENGTHS = tuple(range(30, 131, 10))
LEADS = tuple(range(-12, 25, 2))
ISIGHT_ADDITIONS = tuple(say(f"isight_{key}") for key in ("checkers", "ace", "two", "three", "gaps", "crossovers"))
"""What each side adds to its pips."""
ISIGHT_RULE = say("isight_rule", double=DOUBLE_FROM, redouble=REDOUBLE_FROM, take=TAKE_TO)
TABLE_ERROR = "Typically 2 points out on adjusted pips from 40 up; 6 on bare pips."


def race_grid(lengths: Sequence[int] = LENGTHS, leads: Sequence[int] = LEADS) -> Grid:
    """A row for each lead and a column for each length, which are their headings' keys."""

    def cell(length: int, lead: int) -> Cell:
        chance = pip_chance(length, length + lead)
        return Cell(percent(chance, 0), band(chance, Fraction(1, 2), Fraction(1, 10)))

    return Grid(
        id="race",
        title="The race",
        caption="Your chance of winning, in percent, when you are on roll. An estimate, gammons aside.",
        row_label="Your lead",
        column_label="Your adjusted pips",
        rows=tuple(Heading(number(lead, 0, signed=True), words=_lead_words(lead), key=lead) for lead in leads),
        columns=tuple(Heading(str(length), words=f"{length} adjusted pips", key=length) for length in lengths),
        cells=tuple(tuple(cell(length, lead) for length in lengths) for lead in leads),
        legend=(Note("", "Your lead is their adjusted pips less yours.", "lead"), Note("", TABLE_ERROR, "error")),
        says="On roll with {column}, and {row}: you win about {cell}% of games.",
    )


def count_words(position: Position) -> list[str]:
    """Both pip counts and, before the dice are rolled, what a player could work out from them."""
    pips = say("pips", mine=sum(position.mine), theirs=sum(position.theirs))
    if position.dice or position.contact:
        return [pips]
    counts = isight(position.mine, position.theirs)
    if counts.roller < SHORTEST or not 0 < counts.chance < 100:
        return [pips, say("isight_counts", mine=counts.roller, theirs=counts.other)]
    lines = [pips, say("isight", mine=counts.roller, theirs=counts.other, chance=short(counts.chance, 1))]
    if position.score or not position.cube.may_turn(position.rules):
        return lines
    return [*lines, say("isight_action", action=_(ACTION_WORDS[counts.action(position.cube.owner)]))]


def _lead_words(lead: int) -> str:
    return f"{count(abs(lead), 'pip')} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
