"""The faces that decide a double and a take at a match score: the window, the gammon weights, and the count."""

from dataclasses import replace
from fractions import Fraction

from cubecards.language import _, current_language, per_language, pgettext
from cubecards.maths.cube.count import REACH, CountRule, count_rule
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.window import Window, window
from cubecards.maths.met.table import EquityTable
from cubecards.maths.rounding import Number, rounded
from cubecards.maths.score import Score
from cubecards.views.actions import ACTION_WORDS
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Panel,
    Section,
    Table,
    example,
    first_to_fit,
    led,
    no_figure,
    note,
    panel,
    unbroken,
)
from cubecards.views.cards.score_tables import between, by_needs, estimated, for_row_player, restyled, stops_short
from cubecards.views.count_words import past_reach, share
from cubecards.views.cube_window import points, texts, window_figure
from cubecards.views.figures import band, number
from cubecards.views.grid import Grid

_ESTIMATES = Outcomes(Fraction(65, 100), Fraction(25, 100), Fraction(5, 100))
_EXAMPLES = {
    1: (Score(5, 3), Score(4, 3), Score(3, 2), Score(2, 2), Score(4, 4)),
    2: (Score(7, 6), Score(5, 4), Score(3, 3)),
}
"""The first that the card has figures for is used."""
_DOUBLE, _CASH, WINDOW = "{double}", "{cash}", "{double}-{cash}"
_WON, _LOST, WEIGHTS, WIDE_WEIGHTS = "{won}", "{lost}", "{weights}", "{won}/{lost}"
"""What a cell can show."""


def window_face(table: EquityTable, cube: int) -> Section:
    worked = [example(_window_example(table, score, cube)) for score in example_score(table, cube, REACH)]

    def design(shown: Table, key: str) -> Section:
        panels = (panel("", shown, note(f"{key} {_where_it_stops(table, cube)}")), *worked)
        # Translators: beside a title. The doubling window is the range of counts in which to double, and to take.
        return Section(titles.double_from(cube), pgettext("card", "The window"), panels, estimated(table))

    weights = titles.gammon_weights()
    # Translators: each cell has a plain figure over a bold one. The "count" is % wins, adjusted for gammons.
    upper = _("Double from the upper count, pass above the bold. Count: see “{face}”.", face=weights)
    # Translators: on a wide card, each cell has two figures side by side, as in 72-81.
    first = _("Double from the first count, pass above the second. Count: see “{face}”.", face=weights)
    return first_to_fit(
        design(Table(_pocket_grid(table, cube, _DOUBLE), below=bold(_pocket_grid(table, cube, _CASH))), upper),
        lambda: design(Table(_pocket_grid(table, cube, WINDOW), centred=True), first),
    )


def _window_example(table: EquityTable, score: Score, cube: int) -> str:
    figures = texts(window(table, score, cube))
    gaps = {"mine": score.mine, "theirs": score.theirs, "double": figures["double"], "cash": figures["cash"]}
    if cube == 1:
        # Translators: an example. You need so many points to win the match. It is your opponent who passes.
        return _("<b>You need {mine}, they {theirs}:</b> double from {double}, pass above {cash}.", **gaps)
    return _("<b>You need {mine}, they {theirs}:</b> redouble from {double}, pass above {cash}.", **gaps)


def _where_it_stops(table: EquityTable, cube: int) -> str:
    return stops_short(table) if table.length < REACH else past_reach(cube)


def weights_face(table: EquityTable, cube: int) -> Section:
    def worked(score: Score) -> Panel:
        working = worked_count(Situation(table, score, cube))
        return example(
            # Translators: an example, at this score: the points that each player needs. The doubler is "you".
            _("<b>You need {mine}, they {theirs}:</b> {working}", mine=score.mine, theirs=score.theirs, working=working)
        )

    # Translators: too good to double: you play on for a gammon.
    more = [_("Too good? See “{face}”.", face=titles.money_play())]
    if cube > 1:
        # Translators: the calculator is on the club's web site.
        more.append(_("Cube on 4 or more: use the calculator."))
    # Translators: a noun, beside the title "Gammon weights": the turn of the cube that they are for.
    subtitle = pgettext("card", "Double") if cube == 1 else pgettext("card", "Redouble")

    def design(shown: Table, count: str) -> Section:
        panels = (
            panel("", shown, led(" ".join((count, *more)), "note")),
            *map(worked, example_score(table, cube, REACH)),
        )
        return Section(titles.gammon_weights(), subtitle, panels, estimated(table))

    # Translators: "upper" and "bold" are a cell's two figures. "Count" names this sum on every card, and nothing else.
    upper = _("<b>Doubler’s count =</b> % wins + upper × gammons won − bold × gammons lost.")
    # Translators: on a wide card, each cell has two figures side by side, as in .4/.1.
    first = _("<b>Doubler’s count =</b> % wins + first × gammons won − second × gammons lost.")
    return first_to_fit(
        design(Table(_pocket_grid(table, cube, _WON), below=bold(_pocket_grid(table, cube, _LOST))), upper),
        lambda: design(Table(_pocket_grid(table, cube, WEIGHTS), centred=True), first),
    )


@per_language(64)
def worked_count(situation: Situation) -> str:
    """The count, worked with the figures as they are printed."""
    wins, won, lost = map(points, (_ESTIMATES.wins, _ESTIMATES.gammon_wins, _ESTIMATES.gammon_losses))
    rule = count_rule(situation)
    working = with_figures(rule, f"{wins} + {_WON} × {won} − {_LOST} × {lost} = {share(rule.count(_ESTIMATES))}")
    # Translators: it starts an example, after a colon. "Won" and "lost" are both gammons. A sum follows.
    given = _("wins {wins}%, gammons {won}% won, {lost}% lost.", wins=wins, won=won, lost=lost)
    action = _(ACTION_WORDS[rule.action(_ESTIMATES)])
    # Translators: it ends an example, and is kept on one line.
    verdict = _("Window {window}: {action}.", window=with_figures(rule, WINDOW), action=action)
    return f"{given} {unbroken(working)}. {unbroken(verdict)}"


def with_figures(found: Window | CountRule, pattern: str) -> str:
    return pattern.format_map(brief_texts(found))


@per_language(1024)
def brief_texts(found: Window | CountRule) -> dict[str, str]:
    """To save room, a weight has no nought before its point. A comma keeps its nought, except in `weights`."""

    def brief(weight: Number, nought: bool) -> str:
        return number(weight, 1).removeprefix("" if nought else "0") if rounded(weight, 1) else "0"

    weights = (found.my_gammon, found.their_gammon)
    won, lost = (brief(weight, nought=current_language().decimal_sign != ".") for weight in weights)
    both = "/".join(brief(weight, nought=False) for weight in weights)
    return texts(found) | {"won": won, "lost": lost, "weights": both}


@per_language(32)
def _figures(table: EquityTable, cube: int, shows: str, layout: Layout) -> Grid:
    def figure(score: Score) -> Figure:
        cell = window_figure(table, score, cube).cell
        if cell.empty:
            return Figure(cell)
        found = window(table, score, cube)
        if shows in (_WON, WEIGHTS, WIDE_WEIGHTS):
            cell = cell._replace(band=band(found.my_gammon - found.their_gammon, 0, 0.2))
        return Figure(cell._replace(text=with_figures(found, shows)))

    return replace(score_grid(figure, REACH, layout, one_away=False), legend=(no_figure(),))


def figures_grid(table: EquityTable, cube: int, shows: str, reach: int, layout: Layout) -> Grid:
    grid = _figures(table, cube, shows, layout)
    return between(grid, lambda mine: cube < mine.needs <= reach, lambda theirs: theirs.needs <= reach)


def _pocket_grid(table: EquityTable, cube: int, shows: str) -> Grid:
    grid = figures_grid(table, cube, shows, max(cube + 1, min(REACH, table.length)), Layout.POINTS_NEEDED)
    # Translators: over a table's rows: the points that the player who doubles still needs. About 20 letters.
    doubler = _("Doubler needs")
    if table.unequal:
        doubler = for_row_player(table, _("Stronger doubler needs"), _("Weaker doubler needs"), _("Row doubler needs"))
    # Translators: over a table's columns: the points that the player who is doubled still needs. About 20 letters.
    return by_needs(grid, doubler, _("Taker needs"))


def bold(grid: Grid) -> Grid:
    return restyled(grid, lambda cell: cell._replace(strong=True))


def example_score(table: EquityTable, cube: int, reach: int) -> list[Score]:
    scores = (score for score in _EXAMPLES[cube] if score.trailer_needs <= reach)
    return [score for score in scores if not window_figure(table, score, cube).cell.empty][:1]
