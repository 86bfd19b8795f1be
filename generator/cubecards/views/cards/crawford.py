"""The cube at the end of a match."""

from contextlib import suppress

from cubecards.language import _
from cubecards.maths.cube.count import REACH, CountRule, count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import leaders_take_point
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.views.cards.card import Block, Panel, Prose, Section, Table, example, note, panel, plain_grid
from cubecards.views.cards.score_tables import estimated
from cubecards.views.cards.windows import brief_texts
from cubecards.views.equities import equity_figure
from cubecards.views.figures import percent
from cubecards.views.grid import Cell, Heading


def crawford_face(table: EquityTable) -> Section:
    before = Prose(_("double with any lead, unless too good: see “Money play”."), _("Both need 2:"))
    crawford = Prose(_("no cube. Gammons count only for a trailer who needs an even number."), _("Crawford game:"))
    after = panel(
        _("Every game after it"),
        Prose(
            _("double at your first turn. Later, you can be too good only if you need an even number."), _("Trailer:")
        ),
        *_leader(table),
    )
    last = Prose(_("cube and gammons do not count."), _("Both need 1:"))
    panels = (panel("", before, crawford), after, panel("", last), *_free_drop(table))
    return Section("Crawford", "The end of a match", panels, estimated(table))


def after_crawford(table: EquityTable, length: int) -> Prose:
    """For a match card: the start of a game, with the usual gammons. Past 6, the figure hardly moves."""
    words = [_("Trailer: double at once. Leader: take that double if they need an odd number.")]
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
    return note(" ".join(words), _("After Crawford."))


def _leader(table: EquityTable) -> list[Block]:
    rules: dict[int, CountRule] = {}
    for needs in range(2, REACH + 1):
        with suppress(NoFigure):
            rules[needs] = count_rule(Situation(table, Score(needs, 1, post_crawford=True)))
    if not rules:
        return [note(_("{table} has no figures for the leader’s take.", table=table.title))]
    figures = list(map(brief_texts, rules.values()))
    grid = plain_grid(
        (Heading(_("Pass")), Heading(_("Weight"))),
        (Heading(str(needs)) for needs in rules),
        ([Cell(each["cash"], 1, strong=True) for each in figures], [Cell(each["won"]) for each in figures]),
    )
    past = _("Past {reach}: even {even}, odd {reach}.", reach=REACH, even=REACH - 1)
    return [
        Prose(_("pass if their % wins + weight × gammons won is above:"), _("Leader:")),
        Table(grid, corner=_("They need"), centred=True),
        *([note(past)] if REACH in rules and table.length > REACH else []),
    ]


def _free_drop(table: EquityTable) -> list[Panel]:
    before, after = (equity_figure(table, Score(1, needs, post_crawford=True), 0).cell for needs in (4, 3))
    words = _(
        "against 4 you win {before}% of matches. Pass, and against 3 you still win {after}%.",
        before=before.text,
        after=after.text,
    )
    return [] if before.empty or after.empty else [example(_("The free drop:"), words)]
