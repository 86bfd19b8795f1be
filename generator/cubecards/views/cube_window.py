"""The doubling window as cells, grids and working, and what to do at the end of a match."""

from contextlib import suppress
from fractions import Fraction

from cubecards.language import N_, _, per_language
from cubecards.maths.cube.count import CountRule, count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import MONEY_PRACTICAL, NoCube
from cubecards.maths.cube.window import Window, opening, window
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.reasons import Reason
from cubecards.views.by_score import Figure, Layout, missing, score_grid
from cubecards.views.count_words import too_good_rule
from cubecards.views.cube_grids import TAKE_STEP, check_offered, turn_name
from cubecards.views.cube_working import Sum, Working
from cubecards.views.equities import source, with_players
from cubecards.views.figures import band, number, percent, with_percent_sign
from cubecards.views.grid import OPEN_GAPS, Cell, Grid
from cubecards.views.reasons import why

SHOWS = {
    "window": "{double}–{cash}",
    "weights": "{my_gammon}/{their_gammon}",
}
"""What a cell can show."""
_SENTENCES = {
    (1, True): N_(
        "Double from {double}, and expect a pass above {cash}, "
        "counting wins + {my_gammon} × gammon wins − {their_gammon} × gammon losses."
    ),
    (1, False): N_(
        "Double at once, and expect a pass above {cash}, "
        "counting wins + {my_gammon} × gammon wins − {their_gammon} × gammon losses."
    ),
    (2, True): N_(
        "Redouble from {double}, and expect a pass above {cash}, "
        "counting wins + {my_gammon} × gammon wins − {their_gammon} × gammon losses."
    ),
    (2, False): N_(
        "Redouble at once, and expect a pass above {cash}, "
        "counting wins + {my_gammon} × gammon wins − {their_gammon} × gammon losses."
    ),
}
"""By the cube, and by whether there is a count to wait for."""


def points(count: Number) -> str:
    """A count, in whole percents."""
    return number(100 * Fraction(count), 0)


@per_language(8192)
def printed_texts(table: EquityTable | None, score: Score | None, cube: int = 1) -> dict[str, str]:
    """The rule's four figures, as a card prints them. Raises NoFigure, with the reason, where there are none."""
    found = window(table, score, cube)
    if score:
        check_offered(score.flipped(), cube)
    return texts(found)


def texts(found: Window | CountRule) -> dict[str, str]:
    return {
        "double": points(found.double),
        "cash": points(found.cash),
        "my_gammon": number(found.my_gammon, 1),
        "their_gammon": number(found.their_gammon, 1),
    }


@per_language(32768)
def window_figure(table: EquityTable, score: Score, cube: int = 1, shows: str = "window") -> Figure:
    """`shows` is a key of SHOWS. A cell that holds the cash point is shaded by it: a low one is good for me."""
    try:
        text = SHOWS[shows].format_map(printed_texts(table, score, cube))
    except NoFigure as reason:
        return missing(score, reason)
    away = band(window(table, score, cube).cash, 1 - MONEY_PRACTICAL, TAKE_STEP) if shows == "window" else 0
    return Figure(Cell(text, -away, level=score.level))


def window_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1) -> Grid:
    caption = (
        _("Double from the first count; your opponent passes above the second.")
        if cube == 1
        else _("Redouble from the first count (0 means at once); your opponent passes above the second."),
        _("For money it is {double}–{cash}.", **texts(window(None, None, cube))),
        _("An estimate, by {source}.", source=source(table)),
    )
    return score_grid(
        lambda score: window_figure(table, score, cube),
        length,
        layout,
        id=f"window-{2 * cube}",
        # Translators: {turn} is “double to 2” or “redouble to 4”.
        title=_("Window, {turn}", turn=turn_name(cube)),
        caption=with_players(table, " ".join(caption)),
        says=_("You {row}, your opponent {column}: your window is a count of {cell}.", **OPEN_GAPS),
        one_away=False,
    )


def weights_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1) -> Grid:
    caption = _(
        "To your wins, add your gammon wins times the first weight, and take off your gammon losses times the "
        "second. By {source}.",
        source=source(table),
    )
    return score_grid(
        lambda score: window_figure(table, score, cube, "weights"),
        length,
        layout,
        id=f"weights-{2 * cube}",
        # Translators: {turn} is “double to 2” or “redouble to 4”.
        title=_("Gammon weights, {turn}", turn=turn_name(cube)),
        caption=with_players(table, caption),
        says=_("You {row}, your opponent {column}: your gammon wins and losses weigh {cell}.", **OPEN_GAPS),
        one_away=False,
    )


def window_words(found: Window) -> tuple[str, str]:
    """What a card says: the window, and how to count."""
    card = texts(found)
    answer = (
        _("Double from {double}; your opponent passes above {cash}.", **card)
        if found.double
        else _("Double at once; your opponent passes above {cash}.", **card)
    )
    return answer, _(
        "The count is wins + {mine} × gammon wins − {theirs} × gammon losses, in percent.",
        mine=card["my_gammon"],
        theirs=card["their_gammon"],
    )


def window_working(situation: Situation) -> Working:
    try:
        found, rule = situation.window(), count_rule(situation)
    except NoFigure as reason:
        return Working(_("The doubling window"), why(reason))
    stakes = situation.stakes
    redoubled = stakes.they_double_at_once(2 * situation.cube)
    lines = (
        Sum(
            # Translators: the chance of winning at which the doubling window opens.
            _("Opens"),
            _("risk ÷ (risk + gain), with the automatic redouble")
            if redoubled
            else _("on a last roll: risk ÷ (risk + gain)"),
            with_percent_sign(percent(found.opens)),
        ),
        Sum(_("Double from"), _("in practice"), with_percent_sign(percent(found.double))),
        Sum(
            _("Pass above"),
            _("the cash point: 100 − your opponent's practical take point"),
            with_percent_sign(percent(found.cash)),
        ),
        Sum(_("Your gammons"), _("added to the count for each gammon won"), number(found.my_gammon)),
        Sum(_("Their gammons"), _("taken off for each gammon lost"), number(found.their_gammon)),
    )
    answer, *notes = window_words(found)
    notes += too_good_rule(rule)
    if redoubled:
        notes.append(
            _(
                "If your roll ends the game, the redouble comes too late, and the window opens at {wins}%.",
                wins=percent(opening(stakes, situation.cube)),
            )
        )
    return Working(_("The doubling window"), answer, lines, tuple(notes))


def advice(score: Score | None, cube: int = 1) -> tuple[str, ...]:
    """What I should do where words say it better than figures. It is for the start of a game: a verdict replaces it."""
    if score is None:
        return ()
    if score.double_match_point:
        return (_("This game decides the match: the cube and gammons do not count."),)
    odd = score.trailer_needs % 2
    if score.crawford:
        return _(Reason.CRAWFORD.value), _(
            "The trailer needs an odd number, so their gammon is worth little."
        ) if odd else _("The trailer needs an even number, so their gammon saves them a whole game.")
    if cube > 1:
        return ()
    if score == Score(2, 2):
        return (_("At 2-away 2-away, double with any lead, unless you are too good."),)
    if not score.post_crawford:
        return ()
    if score.mine == 1:
        return _("Never double, and expect to be doubled at once."), (
            _("You have no free drop, as the trailer needs an odd number: take at the start of a game.")
            if odd
            else _(
                "You have a free drop, as the trailer needs an even number: "
                "with a new game’s gammons, a take needs about even chances."
            )
        )
    return _("Double at once: a loss ends the match anyway."), (
        _("You need an odd number, so the leader has no free drop, and takes at the start of a game.")
        if odd
        else _("You need an even number, so the leader has a free drop, and passes once clearly behind.")
    )


def window_sentences(table: EquityTable, score: Score) -> list[str]:
    """My window for the first double and for the redouble, wherever I have one."""
    sentences = []
    for cube in (1, 2):
        with suppress(NoFigure):
            card = printed_texts(table, score, cube)
            sentences.append(_(_SENTENCES[cube, bool(window(table, score, cube).double)], **card))
    return sentences


def no_cube_words(asked: Situation, reason: NoCube, doubled: bool = False) -> tuple[str, ...]:
    """With a player 1-away, what to do is more use than why there is no figure."""
    score = asked.score
    told = advice(score, asked.cube) if score and score.phase else ()
    if doubled and score and score.post_crawford and score.mine > score.theirs:
        return _("After the Crawford game the leader never doubles."), *told
    return told or (why(reason),)
