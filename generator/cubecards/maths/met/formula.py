"""A mental formula, and the table that it gives."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from cubecards.errors import CubecardsError
from cubecards.language import N_
from cubecards.maths.expression.evaluate import Evaluation, Step
from cubecards.maths.expression.operations import Undefined
from cubecards.maths.met.message import message
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import STANDARD_LENGTH, Score

NAMES = ("lead", "leader_needs", "trailer_needs")
RULES = ("leader", "crawford", "post_crawford")
EVEN, CERTAIN = Fraction(50), Fraction(100)

_NO_RULE = {
    "crawford": N_("{title} has no rule for the Crawford game."),
    "post_crawford": N_("{title} has no rule after the Crawford game."),
}
_SILENT = N_("{title} says nothing here: its numbers run only from {first} to {last}.")
_RAN_OUT = N_("The rule has only {count} numbers to add up, so all of them are used.")
_HELD_AT_100 = N_("The rule reaches 100 for the leader, and is held there: no lead is certain.")
_HELD_AT_50 = N_("The rule gives the leader under 50, and is held at 50.")


@dataclass(frozen=True)
class Estimate:
    """What a formula says of the leader's chance, as a percentage."""

    unheld: Fraction | None
    remark: str = ""
    """Why it is missing, or out of range."""
    steps: tuple[Step, ...] = ()

    @cached_property
    def percent(self) -> Fraction | None:
        """Held within 50 and 100."""
        return None if self.unheld is None else min(max(self.unheld, EVEN), CERTAIN)


@dataclass(frozen=True)
class Example:
    length: int
    points: tuple[int, int]
    score: Score


@dataclass(frozen=True, eq=False)
class Formula:
    name: str
    title: str
    rules: Mapping[str, ast.expr]
    """The leader's percentage, under the names in RULES. A formula may leave out the last two."""
    parts: Mapping[str, ast.expr] = field(default_factory=dict)
    author: str = ""
    summary: str = ""
    examples: list[Example] = field(default_factory=list)

    def working(self, score: Score) -> Evaluation:
        needs = (score.trailer_needs - score.leader_needs, score.leader_needs, score.trailer_needs)
        return Evaluation(dict(zip(NAMES, map(Fraction, needs), strict=True)), {**self.parts, **self.rules})

    def estimate(self, score: Score) -> Estimate:
        if score.level:
            return Estimate(EVEN)
        rule = self.rules.get(rule_for(score))
        if rule is None:
            return Estimate(None, message(_NO_RULE[rule_for(score)], title=self.title))
        working = self.working(score)
        try:
            percent = working.value(rule)
        except Undefined as reach:
            return Estimate(None, message(_SILENT, title=self.title, first=reach.first, last=reach.last))
        except ZeroDivisionError:
            raise CubecardsError(
                f"The formula divides by zero at {score}. Change the divisor, or set that score apart with 'if'."
            ) from None
        except CubecardsError as error:
            raise CubecardsError(f"At {score}: {error}") from None
        remark = message(_RAN_OUT, count=working.ran_out.numbers) if working.ran_out else ""
        if percent >= CERTAIN:
            remark = message(_HELD_AT_100)
        elif percent < EVEN:
            remark = message(_HELD_AT_50)
        return Estimate(percent, remark, tuple(working.steps))

    def chance(self, score: Score) -> Fraction:
        """My chance, at a score of any size."""
        estimate = self.estimate(score)
        if estimate.percent is None:
            raise NoFigure(estimate.remark)
        return estimate.percent / 100 if score.mine <= score.theirs else 1 - estimate.percent / 100

    def estimates(self, rule: str) -> dict[Score, Estimate]:
        """By the leader's score, everywhere that one of RULES applies."""
        if rule not in self._estimated:
            self._estimated[rule] = {s: self.estimate(s) for s in _leads() if rule_for(s) == rule}
        return self._estimated[rule]

    @cached_property
    def _estimated(self) -> dict[str, dict[Score, Estimate]]:
        return {}

    @cached_property
    def table(self) -> EquityTable:
        chances: dict[Score, Fraction] = {}
        remarks: dict[Score, str] = {}
        for rule in RULES:
            for score, estimate in self.estimates(rule).items():
                if estimate.percent is not None:
                    chances[score] = estimate.percent / 100
                    chances[score.flipped()] = 1 - chances[score]
                if estimate.remark:
                    remarks[score] = remarks[score.flipped()] = estimate.remark

        def chance(score: Score) -> Fraction | None:
            return EVEN / 100 if score.level else chances.get(score)

        needs = range(1, STANDARD_LENGTH + 1)
        return EquityTable(
            name=self.name,
            title=self.title,
            pre_crawford=tuple(tuple(chance(Score(mine, theirs)) for theirs in needs) for mine in needs),
            post_crawford=tuple(chance(Score(mine, 1, post_crawford=True)) for mine in needs),
            kind="formula",
            credit=self.author,
            description=self.summary,
            remarks=remarks,
        )


def rule_for(score: Score) -> str:
    return "post_crawford" if score.post_crawford else "crawford" if score.crawford else "leader"


def _leads() -> Iterator[Score]:
    for trailer in range(2, STANDARD_LENGTH + 1):
        yield from (Score(leader, trailer) for leader in range(1, trailer))
        yield Score(1, trailer, post_crawford=True)
