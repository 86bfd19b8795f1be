"""The faces that decide a double and a take at a match score: the window, the gammon weights, and the count."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from cubecards.language import _
from cubecards.maths.cube.count import REACH, CountRule, count_rule
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.window import Window, window
from cubecards.maths.met.table import EquityTable
from cubecards.maths.rounding import Number, rounded
from cubecards.maths.score import Score
from cubecards.views.actions import ACTION_WORDS
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.cards.card import NO_FIGURE, Section, Table, example, first_to_fit, note, panel, unbroken
from cubecards.views.cards.score_tables import between, by_needs, estimated, restyled, row_player
from cubecards.views.count_words import past_reach, share
from cubecards.views.cube_window import points, texts, window_figure
from cubecards.views.figures import band, number
from cubecards.views.grid import Grid

_ESTIMATES = Outcomes(Fraction(65, 100), Fraction(25, 100), Fraction(5, 100))
_VERBS = {1: "Double", 2: "Redouble"}
_EXAMPLES = {
    1: (Score(5, 3), Score(4, 3), Score(3, 2), Score(2, 2), Score(4, 4)),
    2: (Score(7, 6), Score(5, 4), Score(3, 3)),
}
"""The first that the card has figures for is used."""
_DOUBLE, _CASH, WINDOW = "{double}", "{cash}", "{double}-{cash}"
_WON, _LOST, WEIGHTS = "{won}", "{lost}", "{won}/{lost}"
"""What a cell can show."""


def window_face(table: EquityTable, cube: int) -> Section:
    verb = _VERBS[cube]
    worked = [
        example(
            _needs(score), with_figures(window(table, score, cube), verb.lower() + " from {double}, pass above {cash}.")
        )
        for score in example_score(table, cube, REACH)
    ]

    def design(shown: Table, key: str) -> Section:
        notes = note(f"{key} {_where_it_stops(table, cube)}")
        return Section(double_words(cube), "The window", (panel("", shown, notes), *worked), estimated(table))

    stacked = Table(_pocket_grid(table, cube, _DOUBLE), below=bold(_pocket_grid(table, cube, _CASH)))
    return first_to_fit(
        design(stacked, _("Double from the upper count, pass above the bold. Count: see “Gammon weights”.")),
        lambda: design(
            Table(_pocket_grid(table, cube, WINDOW), centred=True),
            _("Double from the first count, pass above the second. Count: see “Gammon weights”."),
        ),
    )


def _where_it_stops(table: EquityTable, cube: int) -> str:
    if table.length < REACH:
        return _("{table} stops at {length}-away.", table=table.title, length=table.length)
    return past_reach(cube)


def weights_face(table: EquityTable, cube: int) -> Section:
    scores = example_score(table, cube, REACH)
    worked = [example(_needs(score), worked_count(Situation(table, score, cube))) for score in scores]
    higher = [_("Cube on 4 or more: use the calculator.")] if cube > 1 else []

    def design(shown: Table, count: str) -> Section:
        rule = " ".join((count, _("Too good? See “Money play”."), *higher))
        panels = (panel("", shown, note(rule, _("Doubler’s count ="))),)
        return Section("Gammon weights", _VERBS[cube], (*panels, *worked), estimated(table))

    stacked = Table(_pocket_grid(table, cube, _WON), below=bold(_pocket_grid(table, cube, _LOST)))
    return first_to_fit(
        design(stacked, _("% wins + upper × gammons won − bold × gammons lost.")),
        lambda: design(
            Table(_pocket_grid(table, cube, WEIGHTS), centred=True),
            _("% wins + first × gammons won − second × gammons lost."),
        ),
    )


@lru_cache(maxsize=64)
def worked_count(situation: Situation) -> str:
    """The count, worked with the figures as they are printed."""
    wins, won, lost = map(points, (_ESTIMATES.wins, _ESTIMATES.gammon_wins, _ESTIMATES.gammon_losses))
    rule = count_rule(situation)
    working = with_figures(rule, f"{wins} + {_WON} × {won} − {_LOST} × {lost} = {share(rule.count(_ESTIMATES))}")
    verdict = with_figures(rule, f"Window {WINDOW}: {_(ACTION_WORDS[rule.action(_ESTIMATES)])}")
    return f"wins {wins}%, gammons {won}% won, {lost}% lost. {unbroken(working)}. {unbroken(verdict)}."


def with_figures(found: Window | CountRule, words: str) -> str:
    return words.format_map(brief_texts(found))


@lru_cache(maxsize=1024)
def brief_texts(found: Window | CountRule) -> dict[str, str]:
    """To save room, a weight has no nought before its point."""

    def brief(weight: Number) -> str:
        return number(weight, 1).removeprefix("0") if rounded(weight, 1) else "0"

    return texts(found) | {"won": brief(found.my_gammon), "lost": brief(found.their_gammon)}


@lru_cache(maxsize=32)
def _figures(table: EquityTable, cube: int, shows: str, layout: Layout) -> Grid:
    def figure(score: Score) -> Figure:
        cell = window_figure(table, score, cube).cell
        if cell.empty:
            return Figure(cell)
        found = window(table, score, cube)
        if shows in (_WON, WEIGHTS):
            cell = cell._replace(band=band(found.my_gammon - found.their_gammon, 0, 0.2))
        return Figure(cell._replace(text=with_figures(found, shows)))

    return replace(score_grid(figure, REACH, layout, one_away=False), legend=(NO_FIGURE,))


def figures_grid(table: EquityTable, cube: int, shows: str, reach: int, layout: Layout) -> Grid:
    grid = _figures(table, cube, shows, layout)
    return between(grid, lambda mine: cube < mine.needs <= reach, lambda theirs: theirs.needs <= reach)


def _pocket_grid(table: EquityTable, cube: int, shows: str) -> Grid:
    grid = figures_grid(table, cube, shows, max(cube + 1, min(REACH, table.length)), Layout.POINTS_NEEDED)
    return by_needs(grid, f"{doubler(table)} needs", "Taker needs")


def bold(grid: Grid) -> Grid:
    return restyled(grid, lambda cell: cell._replace(strong=True))


def double_words(cube: int) -> str:
    return f"{_VERBS[cube]} to {2 * cube}"


def doubler(table: EquityTable) -> str:
    return f"{row_player(table).capitalize()} doubler" if table.unequal else "Doubler"


def _needs(score: Score) -> str:
    return f"You need {score.mine}, they {score.theirs}:"


def example_score(table: EquityTable, cube: int, reach: int) -> list[Score]:
    scores = (score for score in _EXAMPLES[cube] if score.trailer_needs <= reach)
    return [score for score in scores if not window_figure(table, score, cube).cell.empty][:1]
