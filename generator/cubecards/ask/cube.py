"""Questions of whether to double, and whether to take."""

from cubecards.ask import Source
from cubecards.maths.cube.situation import Situation
from cubecards.maths.score import Score


def situation(source: Source, score: Score | None, cube: int, table: str | None) -> Situation:
    """No score means money, under the house rules. Ask the result for its `window` or its `decision`."""
    if score is None:
        return Situation(cube=cube, rules=source.rules())
    found = source.table(table, score.trailer_needs)
    found.chance(score)
    return Situation(found, score, cube)
