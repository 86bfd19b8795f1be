"""The doubling window as cells, grids and working, and what to do at the end of a match."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from cubecards.language import _
from cubecards.maths.cube.count import CountRule, count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import MONEY_PRACTICAL, NoCube
from cubecards.maths.cube.window import Window, opening, window
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, missing, score_grid
from cubecards.views.count_words import too_good_rule
from cubecards.views.cube_grids import TAKE_STEP, check_offered
from cubecards.views.cube_working import Sum, Working
from cubecards.views.equities import source, with_players
from cubecards.views.figures import band, number, percent
from cubecards.views.grid import Cell, Grid
from cubecards.words import take_points
from cubecards.words.cube import say

SHOWS = {
    "window": "{double}–{cash}",
    "weights": "{my_gammon}/{their_gammon}",
}
"""What a cell can show."""


def points(count: Number) -> str:
    """A count, in whole percents."""
    return number(100 * Fraction(count), 0)


@lru_cache(maxsize=8192)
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


@lru_cache(maxsize=32768)
def window_figure(table: EquityTable, score: Score, cube: int = 1, shows: str = "window") -> Figure:
    """`shows` is a key of SHOWS. A cell that holds the cash point is shaded by it: a low one is good for me."""
    try:
        text = SHOWS[shows].format_map(printed_texts(table, score, cube))
    except NoFigure as reason:
        return missing(score, reason)
    away = band(window(table, score, cube).cash, 1 - MONEY_PRACTICAL, TAKE_STEP) if shows == "window" else 0
    return Figure(Cell(text, -away, level=score.level))


def window_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1) -> Grid:
    turn, money = _turn(cube), texts(window(None, None, cube))
    at_once = " (0 means at once)" if cube > 1 else ""
    return score_grid(
        lambda score: window_figure(table, score, cube),
        length,
        layout,
        id=f"window-{2 * cube}",
        title=f"Window, {turn} to {2 * cube}",
        caption=with_players(
            table,
            f"{turn.capitalize()} from the first count{at_once}; your opponent passes above the second. "
            f"For money it is {money['double']}–{money['cash']}. An estimate, by {source(table)}.",
        ),
        says=f"your window for a {turn} to {2 * cube} is a count of {{cell}}.",
        one_away=False,
    )


def weights_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1) -> Grid:
    turn = _turn(cube)
    return score_grid(
        lambda score: window_figure(table, score, cube, "weights"),
        length,
        layout,
        id=f"weights-{2 * cube}",
        title=f"Gammon weights, {turn} to {2 * cube}",
        caption=with_players(
            table,
            "To your wins, add your gammon wins times the first weight, and take off your gammon losses times the "
            f"second. By {source(table)}.",
        ),
        says=f"for a {turn} to {2 * cube}, your gammon wins and losses weigh {{cell}}.",
        one_away=False,
    )


def window_words(found: Window) -> tuple[str, str]:
    """What a card says: the window, and how to count."""
    card = texts(found)
    answer = say("window_answer" if found.double else "window_at_once", **card)
    return answer, say("count_rule", mine=card["my_gammon"], theirs=card["their_gammon"])


def window_working(situation: Situation) -> Working:
    try:
        found, rule = situation.window(), count_rule(situation)
    except NoFigure as reason:
        return Working(say("window"), str(reason))
    stakes = situation.stakes
    redoubled = stakes.they_double_at_once(2 * situation.cube)
    lines = (
        Sum(say("opens"), say("opens_redoubled" if redoubled else "opens_why"), f"{percent(found.opens)}%"),
        Sum(say("double_from"), say("double_why"), f"{percent(found.double)}%"),
        Sum(say("pass_above"), say("cash_why"), f"{percent(found.cash)}%"),
        Sum(say("my_weight"), say("my_weight_why"), number(found.my_gammon)),
        Sum(say("their_weight"), say("their_weight_why"), number(found.their_gammon)),
    )
    answer, *notes = window_words(found)
    notes += too_good_rule(rule)
    if redoubled:
        notes.append(say("opens_too_late", wins=percent(opening(stakes, situation.cube))))
    return Working(say("window"), answer, lines, tuple(notes))


def advice(score: Score | None, cube: int = 1) -> tuple[str, ...]:
    """What I should do where words say it better than figures. It is for the start of a game: a verdict replaces it."""
    if score is None:
        return ()
    if score.double_match_point:
        return (say("double_match_point"),)
    odd = score.trailer_needs % 2
    if score.crawford:
        return take_points.say("crawford"), say("crawford_odd" if odd else "crawford_even")
    if cube > 1:
        return ()
    if score == Score(2, 2):
        return (_("At 2-away 2-away, double with any lead, unless you are too good."),)
    if not score.post_crawford:
        return ()
    if score.mine == 1:
        return say("leader"), (
            _("You have no free drop, as the trailer needs an odd number: take at the start of a game.")
            if odd
            else _("You have a free drop, as the trailer needs an even number: a take needs about even chances.")
        )
    return say("trailer"), (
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
            start = f"from {card['double']}" if window(table, score, cube).double else say("at_once")
            sentences.append(
                f"{_turn(cube).capitalize()} {start}, and expect a pass above {card['cash']}, "
                f"counting wins + {card['my_gammon']} × gammon wins − {card['their_gammon']} × gammon losses."
            )
    return sentences


def no_cube_words(asked: Situation, reason: NoCube, doubled: bool = False) -> tuple[str, ...]:
    """With a player 1-away, what to do is more use than why there is no figure."""
    score = asked.score
    told = advice(score, asked.cube) if score and score.phase else ()
    if doubled and score and score.post_crawford and score.mine > score.theirs:
        return say("leader_holds"), *told
    return told or (str(reason),)


def _turn(cube: int) -> str:
    return "double" if cube == 1 else "redouble"
