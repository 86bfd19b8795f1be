"""A cube decision from the side of either player, as text: the answer and its figures or, if asked, all its working."""

from dataclasses import replace

from cubecards.ask.cube_action import DoubleAnswer, TakeAnswer
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import TakePoint
from cubecards.render.terminal.text import MORE, figures_text, paragraphs, working_text
from cubecards.views.cube_verdict import Ruling, double_ruling, estimate_words, situation_words, take_ruling
from cubecards.views.cube_working import Sum, Working, gammon_price_working, taking_working
from cubecards.views.figures import number, percent
from cubecards.views.house_rules import money_rules_words

_ESTIMATE = "This is an estimate, for a position of ordinary volatility."
_SETTLE = "For an exact ending, use 'cubecards settle'."


def double_text(found: DoubleAnswer, working: bool = False) -> list[str]:
    ruling = double_ruling(found)
    opening = _opening(ruling, found.asked, found.outcomes, doubled=False)
    if found.no_cube:
        return opening
    if working:
        return paragraphs(opening, *map(_whole, ruling.workings), [f"{_ESTIMATE} {_SETTLE}"])
    if found.outcomes:
        return paragraphs(opening, *_briefly(ruling))
    assert ruling.window
    return paragraphs(opening, [ruling.window.title, *working_text(ruling.window)], [_ESTIMATE])


def cube_text(found: TakeAnswer, working: bool = False) -> list[str]:
    """I am doubled."""
    ruling, asked = take_ruling(found), found.asked
    opening = _opening(ruling, asked, found.outcomes, doubled=True)
    if working:
        taking = ["Your take point, gammons aside", *working_text(taking_working(asked))] if found.take_point else []
        prices = _whole(gammon_price_working(asked.table, asked.score)) if asked.table and asked.score else []
        estimate = [f"{_ESTIMATE} {_SETTLE}"] if ruling.verdict else []
        return paragraphs(opening, *map(_whole, ruling.workings), taking, prices, estimate)
    if found.decision:
        return paragraphs(opening, *_briefly(ruling))
    return paragraphs(opening, [*_take_points(found), *_prices(found), *([MORE] if found.take_point else [])])


def _opening(ruling: Ruling, asked: Situation, outcomes: Outcomes | None, doubled: bool) -> list[str]:
    where = situation_words(asked, doubled)
    if not asked.score:
        where = [" ".join((*where, money_rules_words(asked.rules)))]
    if ruling.verdict and outcomes:
        return [f"{ruling.headline}.", *ruling.remarks, *where, " ".join(estimate_words(outcomes))]
    return [ruling.headline, *ruling.remarks, *where]


def _briefly(ruling: Ruling) -> list[list[str]]:
    """The equities, and what the count comes to."""
    assert ruling.equities
    count = _whole(replace(ruling.count, lines=())) if ruling.count else []
    scale = f"{ruling.equities.title}. {ruling.equities.answer}"
    return [[scale, *figures_text(ruling.equities.lines)], [*count, f"{_ESTIMATE} {MORE}"]]


def _whole(working: Working) -> list[str]:
    return [f"{working.title}. {working.answer}", *working_text(working)]


def _take_points(found: TakeAnswer) -> list[str]:
    if not (point := found.take_point):
        return []
    lines = [
        Sum("Practical take point", "as real players use the cube", f"{percent(point.practical, 2)}%"),
        Sum("Live take point", "if you could always redouble at the perfect moment", f"{percent(point.live, 2)}%"),
        Sum("Dead take point", "if you never redoubled, unless at once", f"{percent(point.dead, 2)}%"),
    ]
    special = isinstance(point, TakePoint) and (point.automatic_redouble or point.free_drop)
    notes = taking_working(found.asked).notes if special else ()
    return ["Your take point, gammons aside", *figures_text(lines), *(f"  {note}" for note in notes)]


def _prices(found: TakeAnswer) -> list[str]:
    prices = [f"{number(price)} on {cube}" for cube, price in found.gammon_prices.items() if price is not None]
    return [f"Your gammon price, by the cube: {', '.join(prices)}."] if prices else []
