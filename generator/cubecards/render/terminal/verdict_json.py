"""A position's cube decision as an object for a script: the keys of `double` or `cube`, and the judge's."""

from cubecards.ask.cube_action import whether_to_double, whether_to_take
from cubecards.ask.verdict import Verdict
from cubecards.maths.cube import Action, Decision
from cubecards.maths.cube.window import FIGURES
from cubecards.maths.score import Score
from cubecards.render.position_json import position_json
from cubecards.render.terminal.cube_json import REPLY_NAMES, cube_json, double_json
from cubecards.views.actions import ACTION_NAMES


def verdict_json(found: Verdict, doubled: bool) -> dict[str, object]:
    """Chances and scores are from the side of the one who asks. Equities are the doubler's."""
    analysis, asked, given = found.analysis, found.situation, found.given
    answer = cube_json(whether_to_take(asked.flipped())) if doubled else double_json(whether_to_double(asked))
    answer |= position_json(given, analysis) | {"before_the_roll": given.dice is not None, "pending": given.offer}
    if doubled:
        counted, answered = found.counted, not found.obstacle
        answer |= {
            "action": REPLY_NAMES[analysis.decision.taken] if answered else None,
            "beaver": analysis.decision.answer is Action.DOUBLE_BEAVER if answered else None,
            "count_action": counted and REPLY_NAMES[counted.takes],
            "chances": {name: float(chance) for name, chance in vars(analysis.chances.flipped()).items()},
        }
    else:
        answer["count_action"] = found.count_action and ACTION_NAMES[found.count_action]
        if not found.has_the_cube:
            answer["window"] = dict.fromkeys(FIGURES)
    if found.scores:
        answer["scores"] = [
            _at(score.flipped() if score and doubled else score, decision)
            for score, decision in found.scores.decisions.items()
        ]
        answer["scores_judged_by"] = found.scores.judged_by
    return answer


def _at(score: Score | None, decision: Decision) -> dict[str, object]:
    return {
        "mine": score and score.mine,
        "theirs": score and score.theirs,
        "action": ACTION_NAMES[decision.action],
        "no_double": decision.no_double,
        "double_take": decision.double_take,
    }
