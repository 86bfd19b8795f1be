"""The figures at a match score: equities, take points and gammon prices."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from cubecards.language import _
from cubecards.maths.cube.count import REACH
from cubecards.maths.cube.take_points import (
    MONEY_GAMMON_PRICE,
    MONEY_PRACTICAL,
    can_be_offered,
    gammon_price,
    take_point,
)
from cubecards.maths.frequency import worth_asking
from cubecards.maths.met.formula import Formula
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.rounding import rounded
from cubecards.maths.score import Score
from cubecards.views.cube_working import take_point_working
from cubecards.views.equities import source, with_players
from cubecards.views.figures import number, percent, short, with_percent_sign
from cubecards.views.formula_words import rules, worked
from cubecards.views.questions import (
    BY_SCORE,
    LENGTHS,
    LONGEST,
    Drill,
    Question,
    Scale,
    percentage,
    score_headings,
    score_key,
    score_place,
    score_words,
)
from cubecards.views.table_words import table_title

FAR_TAKE_POINT, FAR_PRICE = 0.05, 0.25
"""How far from money a figure must lie to be asked about most."""


def cube_scores(reach: int = REACH) -> list[Score]:
    """Those before anyone is 1-away."""
    return [Score(mine, theirs) for mine in range(2, reach + 1) for theirs in range(2, reach + 1)]


def equity_drill(table: EquityTable) -> Drill:
    instruction = _("Your chance of winning the match, by {source}.", source=source(table))
    return _drill(
        table, _("Match equity"), instruction, lambda: (_equity(table, at) for at in _leads(table)), percentage()
    )


def formula_drill(formula: Formula) -> Drill:
    def ask() -> Iterator[Question]:
        for score in _leads(formula.table):
            example = worked(formula, score)
            yield _equity(formula.table, score)._replace(steps=(example.letters, *example.steps))

    title = _("Match equity, by {formula}", formula=table_title(formula))
    return replace(equity_drill(formula.table), title=title, ask=ask, rules=rules(formula))


def take_point_drill(table: EquityTable) -> Drill:
    instruction = _("Your practical take point for a double to 2, gammons aside, by {source}.", source=source(table))
    return _drill(table, _("Take points"), instruction, lambda: _take_points(table, 1, LONGEST), percentage())


def redouble_drill(table: EquityTable) -> Drill:
    instruction = _("Your practical take point for a redouble to 4, gammons aside, by {source}.", source=source(table))
    return _drill(table, _("Redouble take points"), instruction, lambda: _take_points(table, 2, REACH), percentage("2"))


def gammon_price_drill(table: EquityTable) -> Drill:
    instruction = _(
        "Your gammon price, by {source}. For money it is {price}.",
        source=source(table),
        price=short(MONEY_GAMMON_PRICE),
    )
    scale = Scale(("0.05", "0.03", "0.02", "0.01"), 0, 3, "0.65")
    drill = _drill(table, _("Gammon prices"), instruction, lambda: _gammon_prices(table), scale)
    cubes = {f"on-{cube}": _("Cube on {cube}", cube=cube) for cube in (1, 2)}
    return replace(drill, headings={**drill.headings, **cubes})


def _drill(
    table: EquityTable, title: str, instruction: str, ask: Callable[[], Iterable[Question]], scale: Scale
) -> Drill:
    return Drill(title, with_players(table, instruction), _(BY_SCORE), ask, scale, headings=score_headings())


def _leads(table: EquityTable) -> list[Score]:
    trailers = range(2, LONGEST + 1)
    scores = [Score(1, trailer, True) for trailer in trailers]
    scores += [Score(leader, trailer) for leader in range(1, LONGEST) for trailer in trailers if leader < trailer]
    return [score for score in scores if table.in_range(score)]


def _equity(table: EquityTable, score: Score) -> Question:
    return _chance_at(score, table.chance(score), worth_asking(score, LENGTHS))


def _chance_at(score: Score, chance: Fraction, weight: float, steps: tuple[str, ...] = ()) -> Question:
    answer, value = with_percent_sign(percent(chance)), rounded(100 * chance, 1)
    place = score_place(score)
    return Question(score_key(score), score_words(score), answer, value, place, steps, score.trailer_needs, weight)


def _take_points(table: EquityTable, cube: int, reach: int) -> Iterator[Question]:
    for score in cube_scores(reach):
        try:
            point = take_point(table, score, cube).practical
        except NoFigure:
            continue
        if can_be_offered(score, cube):
            working = take_point_working(table, score, cube)
            steps = (*(f"{line.label} {line.figure}: {line.working}" for line in working.lines), *working.notes)
            surprise = (float(point) - float(MONEY_PRACTICAL)) / FAR_TAKE_POINT
            yield _chance_at(score, point, worth_asking(score, LENGTHS, surprise), steps)


def _gammon_prices(table: EquityTable) -> Iterator[Question]:
    """The trailer's alone at the end of a match: the leader's gammons count for nothing there."""
    asked = [(Score(needs, 1, cube == 2), cube) for cube in (1, 2) for needs in range(2, REACH + 1)]
    asked += [(score, cube) for cube in (1, 2) for score in cube_scores()]
    for score, cube in asked:
        try:
            found = gammon_price(table, score, cube)
        except NoFigure:
            continue
        gammon, won, lost = (percent(chance) for chance in (found.gammon, found.won, found.lost))
        steps = (
            _(
                "Your match equity is {gammon}% after a gammon, {won}% after a plain win and {lost}% after a loss.",
                gammon=gammon,
                won=won,
                lost=lost,
            ),
            _("What a gammon adds ÷ what the game decides: {sum}", sum=f"({gammon} − {won}) ÷ ({won} − {lost})"),
        )
        yield Question(
            f"{score_key(score)}-on-{cube}",
            _("{score}, cube on {cube}", score=score_words(score), cube=cube),
            number(found.price),
            rounded(found.price, 2),
            score_place(score, f"on-{cube}"),
            steps,
            score.trailer_needs,
            worth_asking(score, LENGTHS, (float(found.price) - float(MONEY_GAMMON_PRICE)) / FAR_PRICE),
        )
