"""A position and its answer as an object for a script, in `review --json` and in a set's data file."""

from dataclasses import replace

from cubecards.formats.positions import write_xgid
from cubecards.maths.analysis import Analysis
from cubecards.maths.played import Played, loss
from cubecards.maths.position import Position
from cubecards.views.actions import ACTION_NAMES


def position_json(position: Position, analysis: Analysis, played: Played | None = None) -> dict[str, object]:
    decision = analysis.decision
    answer: dict[str, object] = {
        "id": write_xgid(replace(position, dice=None, offer=None)),
        "action": ACTION_NAMES[decision.action],
        **{name: None if value is None else float(value) for name, value in vars(decision).items()},
        "chances": {name: float(chance) for name, chance in vars(analysis.chances).items()},
        "method": analysis.method.value,
        "judged_by": analysis.judged_by,
        "standard_error": analysis.standard_error,
    }
    return answer | {"played": played.value, "loss": loss(decision, played)} if played else answer
