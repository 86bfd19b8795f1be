"""Every drill, by the name in its address and in saved progress. A name must never change."""

from collections.abc import Callable, Iterable

from cubecards.language import per_language
from cubecards.maths.cube import HouseRules
from cubecards.maths.met.table import EquityTable
from cubecards.views.drills.decisions import decision_drill
from cubecards.views.drills.endings import last_shot_drill, race_drill, rolls_drill, settlement_drill
from cubecards.views.drills.post_crawford import post_crawford_drill
from cubecards.views.drills.scores import equity_drill, gammon_price_drill, redouble_drill, take_point_drill
from cubecards.views.questions import Drill

DRILLS: dict[str, Callable[[EquityTable, HouseRules], Drill]] = {
    "decision": decision_drill,
    "post-crawford": lambda table, _: post_crawford_drill(table),
    "equity": lambda table, _: equity_drill(table),
    "take-point": lambda table, _: take_point_drill(table),
    "redouble": lambda table, _: redouble_drill(table),
    "gammon-price": lambda table, _: gammon_price_drill(table),
    "race": lambda *_: race_drill(),
    "rolls": lambda *_: rolls_drill(),
    "settlement": lambda *_: settlement_drill(),
    "last-shot": lambda *_: last_shot_drill(),
}


def drill_names(formulas: Iterable[str]) -> list[str]:
    return [*DRILLS, *(f"formula-{name}" for name in formulas)]


@per_language(maxsize=2 * len(DRILLS))
def drill_named(name: str, table: EquityTable, rules: HouseRules) -> Drill:
    return DRILLS[name](table, rules)
