"""Questions about any position: a race goes to our own solver, and contact to the engine.

The position's own cube, score and rules are used. A table matters at a match score only.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from cubecards import engine
from cubecards.engine import Progress, Rollout
from cubecards.errors import CubecardsError
from cubecards.maths.analysis import CUBE_MODEL, Analysis, ScoreMap
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.judging import before_the_roll, by_the_model, judge_race
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.project.sets import table_mark

DEEP = Rollout(careful=True)
MAP_LENGTH, LONGEST_MAP = 7, 11

_ENGINES_FIGURES = "3ecf3e1a"
"""The checksum of Kazaross-XG2. A club may keep a table's name and change its figures."""


def analyse(
    position: Position, table: EquityTable | None = None, deep: bool | Rollout = False, progress: Progress | None = None
) -> Analysis:
    """The cube decision before the roll, or the double that is waiting. Raises NoEngine."""
    position = before_the_roll(position)
    if not position.contact:
        return judge_race(position, table)
    if deep:
        return _fitted(engine.roll_out(position, DEEP if deep is True else deep, progress), position, table)
    return _fitted(engine.judge(position), position, table)


def screen(positions: Sequence[Position], table: EquityTable | None = None) -> list[Analysis]:
    """The engine's rough look at many positions, races too: enough to tell which deserve `analyse`."""
    asked = list(map(before_the_roll, positions))
    return [_fitted(found, position, table) for found, position in zip(engine.screen(asked), asked, strict=True)]


def score_map(
    position: Position,
    table: EquityTable,
    length: int = MAP_LENGTH,
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> ScoreMap:
    """By the position's judge. Money is played under `rules`, or else the position's."""
    return _mapped(position, length, rules, lambda each: analyse(each, table), progress)


def model_score_map(
    position: Position, chances: Outcomes, table: EquityTable, length: int = MAP_LENGTH, rules: HouseRules | None = None
) -> ScoreMap:
    """By our cube model, from chances that are already known. It needs no engine."""
    return _mapped(
        position, length, rules, lambda each: Analysis(chances, by_the_model(each, chances, table), CUBE_MODEL)
    )


def worth(position: Position, deep: bool | Rollout = False) -> dict[Owner, float]:
    """For money, before the roll, for each point on the cube, by its owner."""
    rules = replace(position.rules, cube_limit=None)
    values = {}
    for owner in (Owner.CENTRE, Owner.ME, Owner.OPPONENT):
        game = Position(position.mine, position.theirs, Cube(1 if owner is Owner.CENTRE else 2, owner), rules)
        values[owner] = float(analyse(game, deep=deep).decision.value)
    return values


def suits_the_engine(position: Position, table: EquityTable | None) -> bool:
    """Not with another table, nor where the house's limit stops the cube after at most one more turn."""
    if position.score:
        return table is None or table_mark(table).endswith(_ENGINES_FIGURES)
    return position.rules.allows(4 * position.cube.value)


def _fitted(found: Analysis, position: Position, table: EquityTable | None) -> Analysis:
    """Where the engine's equities do not apply, our model is run on its chances."""
    if suits_the_engine(position, table):
        return found
    decision = by_the_model(position, found.chances, table)
    return Analysis(found.chances, decision, f"{CUBE_MODEL}, on chances by {found.judged_by}")


def _mapped(
    position: Position,
    length: int,
    rules: HouseRules | None,
    judge: Callable[[Position], Analysis],
    progress: Progress | None = None,
) -> ScoreMap:
    if not 2 <= length <= LONGEST_MAP:
        raise CubecardsError(f"A score map runs from 2-away to at most {LONGEST_MAP}-away, not to {length}.")
    needs = range(2, length + 1)
    scores = [None, *(Score(mine, theirs) for mine in needs for theirs in needs)]
    found: dict[Score | None, Analysis] = {}
    for done, score in enumerate(scores, 1):
        played = NO_HOUSE_RULES if score else rules or position.rules
        # A short table leaves gaps in the map.
        with suppress(NoFigure):
            found[score] = judge(Position(position.mine, position.theirs, position.cube, played, score))
        if progress:
            progress(done, len(scores))
    return ScoreMap({score: each.decision for score, each in found.items()}, [*found.values()][-1].judged_by)
