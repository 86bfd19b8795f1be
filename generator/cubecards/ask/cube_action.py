"""Questions of whether to double, and whether to take."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cubecards.ask import Source
from cubecards.errors import CubecardsError
from cubecards.maths.cube.situation import Situation
from cubecards.maths.score import Score


def situation(
    source: Source, score: Score | None, cube: int, table: str | None, rules: Mapping[str, Any] | None = None
) -> Situation:
    """No score means money, under the house rules as `rules` change them."""
    if score is None:
        return Situation(cube=cube, rules=replace(source.rules(), **rules or {}))
    if any((rules or {}).values()):
        raise CubecardsError("A match has no house rules. Leave out the Jacoby rule, beavers and the cube limit.")
    found = source.table(table, score.trailer_needs)
    found.chance(score)
    return Situation(found, score, cube)
