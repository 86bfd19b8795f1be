"""A cube decision from the side of either player, as plain text and as an object for a script."""

from contextlib import suppress

from cubecards.maths.cube import Action
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import (
    PRICED_CUBES,
    MoneyTakePoint,
    NoCube,
    TakePoint,
    gammon_price,
    money_gammon_price,
)
from cubecards.maths.cube.window import FIGURES
from cubecards.maths.met.table import NoFigure
from cubecards.render.terminal.text import titled_text, working_text
from cubecards.views.actions import ACTION_NAMES
from cubecards.views.cube_verdict import (
    Ruling,
    bare_taker_ruling,
    count_action,
    doubler_ruling,
    estimate_words,
    situation_words,
    taker_ruling,
)
from cubecards.views.cube_window import advice, no_cube_words, window_working
from cubecards.views.cube_working import gammon_price_working, money_working, take_point_working
from cubecards.views.house_rules import money_rules_words
from cubecards.words.cube import say

_ESTIMATE = ("", f"{say('estimate')} For an exact ending, use 'cubecards settle'.")


def double_text(asked: Situation, outcomes: Outcomes | None) -> list[str]:
    try:
        asked.window()
    except NoCube as reason:
        return [*no_cube_words(asked, reason), *_where(asked)]
    if outcomes:
        return [*_ruled(doubler_ruling(asked, outcomes), asked, outcomes), *_ESTIMATE]
    window = window_working(asked)
    told = advice(asked.score, asked.cube)
    first = told if told and asked.score and asked.score.post_crawford else (window.answer, *told)
    return [*first, *_where(asked), "", window.title, *working_text(window), *_ESTIMATE]


def double_json(asked: Situation, outcomes: Outcomes | None) -> dict[str, object]:
    answer: dict[str, object] = {"window": dict.fromkeys(FIGURES), **_asked(asked)}
    try:
        answer["window"] = asked.window().figures()
    except NoCube as reason:
        answer["remark"] = str(reason)
    if outcomes:
        decision = asked.decision(outcomes)
        answer |= {"action": ACTION_NAMES[decision.action], "count_action": count_action(asked, outcomes)}
        answer |= vars(decision) | ({"advice": ()} if asked.may_double else {})
    return answer


def cube_text(asked: Situation, outcomes: Outcomes | None) -> list[str]:
    """I am doubled."""
    table, score = asked.table, asked.score
    prices = []
    if table and score:
        priced = gammon_price_working(table, score)
        prices = ["", f"{priced.title}: {priced.answer}", *working_text(priced)]
    try:
        asked.take_point()
    except NoCube as reason:
        return [*no_cube_words(asked, reason, doubled=outcomes is not None), *_where(asked), *prices]
    working = (
        take_point_working(table, score, asked.cube) if table and score else money_working(asked.cube, asked.rules)
    )
    if not outcomes:
        heading = "Your match chances, gammons aside" if score else working.title
        told = advice(score, asked.cube)
        return [working.answer, *told, *_where(asked, True), "", heading, *working_text(working), *prices]
    try:
        ruling = taker_ruling(asked.flipped(), outcomes.flipped())
    except NoFigure:
        ruling = bare_taker_ruling(asked.flipped(), outcomes.flipped())
    ruled = _ruled(ruling, asked, outcomes, doubled=True)
    return [*ruled, "", "Your take point, gammons aside", *working_text(working), *prices, *_ESTIMATE]


def cube_json(asked: Situation, outcomes: Outcomes | None) -> dict[str, object]:
    answer, point = _asked(asked), None
    try:
        point = asked.take_point()
    except NoCube as reason:
        answer["remark"] = str(reason)
    at_score = point if isinstance(point, TakePoint) else None
    action = beaver = double_take = None
    try:
        if point and outcomes:
            action, beaver, double_take = _answer(asked.flipped(), outcomes.flipped())
    except NoFigure as reason:
        answer["remark"] = say("no_verdict", reason=reason)
    return {
        "take_point": {kind: point and getattr(point, kind) for kind in MoneyTakePoint._fields},
        "gammon_price": {str(cube): _price(asked, cube) for cube in PRICED_CUBES},
        "pass": at_score and at_score.passed,
        "take_and_win": at_score and at_score.won,
        "take_and_lose": at_score and at_score.lost,
        "automatic_redouble": bool(at_score and at_score.automatic_redouble),
        "free_drop": bool(at_score and at_score.free_drop),
        "action": action,
        "beaver": beaver,
        "double_take": double_take,
        **answer,
        **({"advice": ()} if action else {}),
    }


def _answer(doublers: Situation, outcomes: Outcomes) -> tuple[str, bool, object]:
    """Take or pass, whether to beaver, and the doubler's scaled equity if the table gives it."""
    with suppress(NoFigure):
        decision = doublers.decision(outcomes)
        return "take" if decision.taken else "pass", decision.answer is Action.DOUBLE_BEAVER, decision.double_take
    taken, passed = doublers.take_and_pass(outcomes)
    return "take" if taken <= passed else "pass", False, None


def _price(asked: Situation, cube: int) -> object:
    if not (asked.table and asked.score):
        return money_gammon_price(cube, asked.rules)
    with suppress(NoFigure):
        return gammon_price(asked.table, asked.score, cube).price
    return None


def _asked(asked: Situation) -> dict[str, object]:
    return {
        "table": asked.table and asked.table.name,
        "cube": asked.cube,
        "remark": None,
        "advice": advice(asked.score, asked.cube),
    }


def _ruled(ruling: Ruling, asked: Situation, outcomes: Outcomes, doubled: bool = False) -> list[str]:
    said = [f"{ruling.headline}.", *ruling.remarks, *_where(asked, doubled)]
    return [*said, *estimate_words(outcomes), *titled_text(*ruling.workings)]


def _where(asked: Situation, doubled: bool = False) -> list[str]:
    rules = "" if asked.score else money_rules_words(asked.rules)
    return [line for line in (*situation_words(asked, doubled), rules) if line]
