"""`double` and `cube`, asked about a position."""

from dataclasses import replace
from typing import Any

import click

from cubecards.ask import Source
from cubecards.ask.verdict import verdict
from cubecards.cli.output import say, say_json
from cubecards.cli.progress import progress_bar
from cubecards.cli.typed_position import typed_position
from cubecards.errors import CubecardsError
from cubecards.maths.cube import Cube, rollers_cube
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.render.terminal.verdict import verdict_text
from cubecards.render.terminal.verdict_json import verdict_json


def answer_position(
    source: Source,
    position_id: str,
    score: Score | None,
    cube: int | None,
    table: str | None,
    rules: dict[str, Any],
    doubled: bool,
    *,
    outcomes: Outcomes | None,
    money: bool | None,
    deep: bool | None,
    scores: int | None,
    working: bool,
    as_json: bool,
) -> None:
    """If I am `doubled`, the player on roll is my opponent, and the score that I give has me first."""
    if outcomes:
        raise CubecardsError("--position and --wins each describe a game. Give one of them.")
    if money and score:
        raise CubecardsError("A money game has no score. Leave out --money or the score.")
    given = typed_position(position_id)
    score = score.flipped() if score and doubled else score
    if not score and click.get_current_context().params["post_crawford"]:
        if money or not given.score:
            raise CubecardsError("A money game has no Crawford game. Leave out --post-crawford, or give a score.")
        score = replace(given.score, post_crawford=True)
    given = _what_if(given, None if money else score or given.score, cube)
    if given.score and scores is None and any(rules.values()):
        raise CubecardsError("A match has no house rules. Leave them out, or add --money.")
    with progress_bar("Analysing") as progress:
        found = verdict(source, given, table, rules, bool(deep), scores, progress)
    if as_json:
        say_json(verdict_json(found, doubled))
    else:
        say(*verdict_text(found, doubled, working))


def _what_if(given: Position, score: Score | None, cube: int | None) -> Position:
    """The same checkers at another score, or with another cube. The ID's offer belongs to its own."""
    turned = given.cube if cube is None else rollers_cube(cube)
    if (score, turned) == (given.score, given.cube):
        return given
    return replace(replace(given, offer=None, cube=Cube()).at(score), cube=turned)
