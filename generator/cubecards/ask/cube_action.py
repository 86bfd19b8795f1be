"""Questions of whether to double, and whether to take."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from cubecards.ask import Source
from cubecards.errors import CubecardsError
from cubecards.maths.cube import Action, Decision
from cubecards.maths.cube.count import count_action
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
from cubecards.maths.cube.window import Window
from cubecards.maths.met.table import NoFigure
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score


@dataclass(frozen=True)
class DoubleAnswer:
    """I am on roll."""

    asked: Situation
    outcomes: Outcomes | None
    window: Window | None = None
    no_cube: NoCube | None = None
    """Why there is no window."""

    @cached_property
    def decision(self) -> Decision | None:
        """Only when it is asked for: a table that cannot value the game can still say that there is no cube."""
        return self.asked.decision(self.outcomes) if self.outcomes else None

    @property
    def count_action(self) -> Action | None:
        return count_action(self.asked, self.outcomes) if self.outcomes else None


@dataclass(frozen=True)
class TakeAnswer:
    """I am doubled. The situation and the estimates are from my side."""

    asked: Situation
    outcomes: Outcomes | None
    gammon_prices: dict[int, Fraction | None]
    take_point: TakePoint | MoneyTakePoint | None = None
    no_cube: NoCube | None = None
    """Why there is no take point."""
    decision: Decision | None = None
    """The doubler's."""
    match_chances: tuple[Number, Number] | None = None
    """Mine after a take and after a pass, where a formula has too few scores for a `decision`."""
    no_verdict: NoFigure | None = None
    """Why there is neither."""

    @property
    def takes(self) -> bool | None:
        if self.match_chances:
            return self.match_chances[0] >= self.match_chances[1]
        return self.decision.taken if self.decision else None

    @property
    def beavers(self) -> bool | None:
        if self.takes is None:
            return None
        return self.decision is not None and self.decision.answer is Action.DOUBLE_BEAVER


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


def whether_to_double(asked: Situation, outcomes: Outcomes | None = None) -> DoubleAnswer:
    try:
        return DoubleAnswer(asked, outcomes, asked.window())
    except NoCube as reason:
        return DoubleAnswer(asked, outcomes, no_cube=reason)


def whether_to_take(asked: Situation, outcomes: Outcomes | None = None) -> TakeAnswer:
    found = TakeAnswer(asked, outcomes, {cube: _price(asked, cube) for cube in PRICED_CUBES})
    try:
        found = replace(found, take_point=asked.take_point())
    except NoCube as reason:
        return replace(found, no_cube=reason)
    if not outcomes:
        return found
    doublers, theirs = asked.flipped(), outcomes.flipped()
    with suppress(NoFigure):
        return replace(found, decision=doublers.decision(theirs))
    try:
        taken, passed = doublers.take_and_pass(theirs)
    except NoFigure as reason:
        return replace(found, no_verdict=reason)
    return replace(found, match_chances=(1 - taken, 1 - passed))


def _price(asked: Situation, cube: int) -> Fraction | None:
    if not (asked.table and asked.score):
        return money_gammon_price(cube, asked.rules)
    with suppress(NoFigure):
        return gammon_price(asked.table, asked.score, cube).price
    return None
