"""A cube decision from the side of either player, as an object for a script."""

from cubecards.ask.cube_action import DoubleAnswer, TakeAnswer
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import MoneyTakePoint, TakePoint
from cubecards.maths.cube.window import FIGURES
from cubecards.views.actions import ACTION_NAMES
from cubecards.views.cube_window import advice

REPLY_NAMES = {True: "take", False: "pass", None: None}
"""By whether it is a take."""


def double_json(found: DoubleAnswer) -> dict[str, object]:
    answer = {"window": found.window.figures() if found.window else dict.fromkeys(FIGURES), **_asked(found.asked)}
    answer["remark"] = found.no_cube and str(found.no_cube)
    if found.decision:
        answer["action"] = ACTION_NAMES[found.decision.action]
        answer["count_action"] = found.count_action and ACTION_NAMES[found.count_action]
        answer |= vars(found.decision) | ({"advice": ()} if found.asked.may_double else {})
    return answer


def cube_json(found: TakeAnswer) -> dict[str, object]:
    point = found.take_point
    at_score = point if isinstance(point, TakePoint) else None
    no_verdict = found.no_verdict and f"{found.no_verdict} A verdict on these estimates needs a fuller table."
    return {
        "take_point": {kind: point and getattr(point, kind) for kind in MoneyTakePoint._fields},
        "gammon_price": {str(cube): price for cube, price in found.gammon_prices.items()},
        "pass": at_score and at_score.passed,
        "take_and_win": at_score and at_score.won,
        "take_and_lose": at_score and at_score.lost,
        "automatic_redouble": bool(at_score and at_score.automatic_redouble),
        "free_drop": bool(at_score and at_score.free_drop),
        "action": REPLY_NAMES[found.takes],
        "beaver": found.beavers,
        "double_take": found.decision and found.decision.double_take,
        **_asked(found.asked),
        "remark": str(found.no_cube) if found.no_cube else no_verdict,
        **({} if found.takes is None else {"advice": ()}),
    }


def _asked(asked: Situation) -> dict[str, object]:
    return {
        "table": asked.table and asked.table.name,
        "cube": asked.cube,
        "remark": None,
        "advice": advice(asked.score, asked.cube),
    }
