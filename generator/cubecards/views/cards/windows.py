"""The faces that decide a double and a take at a match score: the window, the gammon weights, and the count."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.window import Window, window
from cubecards.maths.met.table import EquityTable
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.cards.card import NO_FIGURE, Section, Table, example, first_to_fit, note, panel, unbroken
from cubecards.views.cards.score_tables import between, by_needs, estimated, restyled, row_player
from cubecards.views.cube_window import REACH, points, texts, window_figure
from cubecards.views.figures import band, number, short
from cubecards.views.grid import Grid
from cubecards.views.last_roll import ACTION_WORDS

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
    # Only the first double levels off far from home.
    verb, at_once, past = _VERBS[cube], " (0: at once)" * (cube > 1), f" Past {REACH}, read {REACH}." * (cube == 1)
    worked = [
        example(
            _needs(score), with_figures(window(table, score, cube), verb.lower() + " from {double}, pass above {cash}.")
        )
        for score in example_score(table, cube, REACH)
    ]

    def design(shown: Table, first: str, second: str) -> Section:
        key = note(
            f"{verb} from the {first} count{at_once}; pass above the {second}. "
            f"The count is the doubler’s % of wins; for gammons see “Gammon weights”.{past}"
        )
        return Section(double_words(cube), "The window", (panel("", shown, key), *worked), estimated(table))

    stacked = Table(_pocket_grid(table, cube, _DOUBLE), below=bold(_pocket_grid(table, cube, _CASH)))
    return first_to_fit(
        design(stacked, "upper", "bold one"),
        lambda: design(Table(_pocket_grid(table, cube, WINDOW), centred=True), "first", "second"),
    )


def weights_face(table: EquityTable, cube: int) -> Section:
    worked = [example(_needs(at), worked_count(window(table, at, cube))) for at in example_score(table, cube, REACH)]

    def design(shown: Table, first: str, second: str) -> Section:
        rule = f"% wins + {first} × gammons won − {second} × gammons lost. Too good? See “Gammon prices”."
        panels = (panel("", shown, note(rule, "Doubler’s count =")),)
        return Section("Gammon weights", _VERBS[cube], (*panels, *worked), estimated(table))

    stacked = Table(_pocket_grid(table, cube, _WON), below=bold(_pocket_grid(table, cube, _LOST)))
    return first_to_fit(
        design(stacked, "upper", "bold"),
        lambda: design(Table(_pocket_grid(table, cube, WEIGHTS), centred=True), "first", "second"),
    )


@lru_cache(maxsize=64)
def worked_count(found: Window) -> str:
    """The count, worked with the figures as they are printed."""
    wins, won, lost = map(points, (_ESTIMATES.wins, _ESTIMATES.gammon_wins, _ESTIMATES.gammon_losses))
    printed = found.printed()
    working = with_figures(
        found, f"{wins} + {_WON} × {won} − {_LOST} × {lost} = {short(100 * printed.count(_ESTIMATES), 1)}"
    )
    verdict = with_figures(found, f"Window {WINDOW}: {ACTION_WORDS[printed.action(_ESTIMATES)]}")
    return f"wins {wins}%, gammons {won}% won, {lost}% lost. {unbroken(working)}. {unbroken(verdict)}."


def with_figures(found: Window, words: str) -> str:
    return words.format_map(_texts(found))


@lru_cache(maxsize=1024)
def _texts(found: Window) -> dict[str, str]:
    """To save room, a weight has no nought before its point."""

    def brief(weight: Number) -> str:
        return number(weight, 1).removeprefix("0") if weight else "0"

    printed = found.printed()
    return texts(found) | {"won": brief(printed.my_gammon), "lost": brief(printed.their_gammon)}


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
