"""The cube at the end of a match."""

from contextlib import suppress

from cubecards.language import _, pgettext
from cubecards.maths.cube.count import REACH, CountRule, count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import leaders_take_point
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Block,
    Panel,
    Prose,
    Section,
    Table,
    example,
    led,
    note,
    panel,
    plain_grid,
)
from cubecards.views.cards.score_tables import estimated, past_by_parity
from cubecards.views.cards.windows import brief_texts
from cubecards.views.equities import equity_figure
from cubecards.views.figures import percent
from cubecards.views.grid import Cell, Heading
from cubecards.views.table_words import table_title


def crawford_face(table: EquityTable) -> Section:
    # Translators: both players need 2 points. "Any lead" is any edge in this game.
    before = _("<b>Both need 2:</b> double with any lead, unless too good: see “{face}”.", face=titles.money_play())
    # Translators: the trailer is the player who is behind in the match, and needs an even number of points.
    crawford = _("<b>Crawford game:</b> no cube. Gammons count only for a trailer who needs an even number.")
    trailer = _(
        # Translators: advice for the player who is behind. "Too good" is too good to double: play on for a gammon.
        "<b>Trailer:</b> double at your first turn. Later, you can be too good only if you need an even number."
    )
    # Translators: a heading. "It" is the Crawford game.
    after = panel(_("Every game after it"), led(trailer), *_leader(table))
    last = _("<b>Both need 1:</b> cube and gammons do not count.")
    panels = (panel("", led(before), led(crawford)), after, panel("", led(last)), *_free_drop(table))
    return Section(titles.crawford(), _("The end of a match"), panels, estimated(table))


def after_crawford(table: EquityTable, length: int) -> Prose:
    """For a match card: the start of a game, with the usual gammons. Past 6, the figure hardly moves."""
    words = [_("<b>After Crawford.</b> Trailer: double at once. Leader: take that double if they need an odd number.")]
    with suppress(NoFigure):
        short, longer = (
            percent(leaders_take_point(table, Score(1, needs, post_crawford=True)), 0)
            for needs in (2, 6 if length > 6 else 4 if length > 4 else 2)
        )
        words.append(
            _(
                "If even, pass below {longer}% wins, or {short}% if they need 2: the free drop.",
                short=short,
                longer=longer,
            )
            if length > 4
            else _("If they need 2, pass below {short}% wins: the free drop.", short=short)
        )
    return led(" ".join(words), "note")


def _leader(table: EquityTable) -> list[Block]:
    rules: dict[int, CountRule] = {}
    for needs in range(2, REACH + 1):
        with suppress(NoFigure):
            rules[needs] = count_rule(Situation(table, Score(needs, 1, post_crawford=True)))
    if not rules:
        return [note(_("{table} has no figures for the leader’s take.", table=table_title(table)))]
    figures = list(map(brief_texts, rules.values()))
    # Translators: it heads the row of counts above which the leader passes the double. At most 9 letters.
    cash = Heading(pgettext("card", "Pass"))
    # Translators: it heads the row of gammon weights. At most 9 letters.
    weight = Heading(pgettext("card", "Weight"))
    grid = plain_grid(
        (cash, weight),
        (Heading(str(needs)) for needs in rules),
        ([Cell(each["cash"], 1, strong=True) for each in figures], [Cell(each["won"]) for each in figures]),
    )
    return [
        # Translators: "their" is the trailer's. A table follows, with the rows "Pass" and "Weight".
        led(_("<b>Leader:</b> pass if their % wins + weight × gammons won is above:")),
        # Translators: in a table's corner, beside the points that the trailer needs. At most 10 letters.
        Table(grid, corner=pgettext("card", "They need"), centred=True),
        *([note(past_by_parity(REACH))] if REACH in rules and table.length > REACH else []),
    ]


def _free_drop(table: EquityTable) -> list[Panel]:
    before, after = (equity_figure(table, Score(1, needs, post_crawford=True), 0).cell for needs in (4, 3))
    words = _(
        # Translators: a pass that costs the leader almost nothing. "Against 4" is against a trailer who needs 4.
        "<b>The free drop:</b> against 4 you win {before}% of matches. Pass, and against 3 you still win {after}%.",
        before=before.text,
        after=after.text,
    )
    return [] if before.empty or after.empty else [example(words)]
