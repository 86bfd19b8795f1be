"""Playing a stronger or a weaker opponent, by the computed table."""

from dataclasses import fields, replace
from fractions import Fraction
from functools import lru_cache

from cubecards.language import N_, _
from cubecards.maths.met.computed import Model, computed_table, skill_from_rating
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH, Score
from cubecards.views.cube_grids import take_point_figure
from cubecards.views.equities import equity_figure
from cubecards.views.figures import number, percent, short
from cubecards.views.grid import OPEN_GAPS, Cell, Grid, Heading
from cubecards.views.score_names import score_name

_MEANINGS = {
    "gammon_rate": N_("The share of wins that are gammons or backgammons when a game is played to the end."),
    "backgammon_share": N_("The share of those gammons that are backgammons."),
    "cube_efficiency": N_("How often the cube is turned at just the right moment: 1 is a perfect cube."),
    "attack_gammons": N_("The first doubler’s gammons in an attacking game, as a multiple of the gammon rate."),
    "race_gammons": N_("The first doubler’s gammons in a race or holding game, as a multiple of the gammon rate."),
    "comeback_gammons": N_("Gammons once the taker has turned the game round, as a multiple of the gammon rate."),
    "free_drop": N_("What the free drop takes from a 2-away trailer’s chance after the Crawford game."),
    "skill": N_("Your chance of winning one game played without the cube."),
}
_LENGTHS = (1, 3, 5, 7, 11, 15, STANDARD_LENGTH)
_LEVEL_SCORES = (3, 4, 5, 7, 9, 11, 15)


@lru_cache(maxsize=16)
def table_at_gap(model: Model, gap: int) -> EquityTable:
    return computed_table(replace(model, skill=skill_from_rating(gap)), STANDARD_LENGTH)


def length_grid(model: Model) -> Grid:
    gaps = (50, 100, 200, 300)
    return Grid(
        id="skill-by-length",
        title=_("What a longer match is worth"),
        caption=_("Your chance of winning the match from 0–0, in percent, by the computed table."),
        row_label=_("Match to"),
        column_label=_("You are rated higher by"),
        rows=tuple(Heading(str(length)) for length in _LENGTHS),
        columns=tuple(Heading(str(gap)) for gap in gaps),
        cells=tuple(
            tuple(equity_figure(table_at_gap(model, gap), Score(n, n)).cell._replace(level=False) for gap in gaps)
            for n in _LENGTHS
        ),
        says=_("In a match to {row}, rated {column} higher, you win {cell}% of the time.", **OPEN_GAPS),
    )


def skill_take_point_grid(model: Model) -> Grid:
    gaps = (-200, -100, 0, 100, 200)

    def cell(gap: int, needs: int) -> Cell:
        found = take_point_figure(table_at_gap(model, gap), Score(needs, needs)).cell
        return Cell(found.text, found.band, strong=gap == 0)

    return Grid(
        id="skill-take-points",
        title=_("How the take point moves"),
        caption=_(
            "Your practical take point for a double to 2 at a level score, in percent, by the computed table. "
            "It is your real chance against this opponent, gammons aside."
        ),
        row_label=_("Both need"),
        column_label=_("Your rating less your opponent’s"),
        rows=tuple(Heading(str(n), words=score_name(Score(n, n))) for n in _LEVEL_SCORES),
        columns=tuple(Heading(number(gap, 0, signed=True)) for gap in gaps),
        cells=tuple(tuple(cell(gap, needs) for gap in gaps) for needs in _LEVEL_SCORES),
        says=_("At {row}, with a rating gap of {column}, your practical take point is {cell}%.", **OPEN_GAPS),
    )


def single_game(gap: int) -> str:
    return percent(skill_from_rating(gap))


def parameters(model: Model) -> list[tuple[str, str, str]]:
    """Each one's name, value and meaning."""
    return [
        (each.name, short(Fraction(repr(getattr(model, each.name))), 6), _(_MEANINGS[each.name]))
        for each in fields(model)
    ]
