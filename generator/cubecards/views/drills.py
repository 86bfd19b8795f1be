"""A topic as a drill: how near an answer must be, how often each question comes, and the map of them."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from cubecards.maths.bearoff import every_side, winning_rolls
from cubecards.maths.frequency import games_at
from cubecards.maths.met.formula import Formula
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views import questions
from cubecards.views.figures import short
from cubecards.views.questions import Question, Topic

LENGTHS = (5, 7, 9, 11, 15)
"""A player chooses the longest match to be asked about."""
_BY_SCORE = "Rows: what you need. Columns: what your opponent needs."


class Drill(NamedTuple):
    topic: Topic
    unit: str
    tolerance: Fraction
    axes: str
    by_score: bool = False

    @property
    def instruction(self) -> str:
        near = f" Within {short(self.tolerance)} counts as right." if self.tolerance else ""
        return self.topic.instruction + near

    def headings(self, axis: int) -> list[str]:
        """Of the map's rows (0) or columns (1)."""
        questions = self.topic.questions
        if self.by_score:
            questions = tuple(sorted(questions, key=lambda question: _needs(question.score, axis)))
        return list(dict.fromkeys(question.place[axis] for question in questions))


def _needs(score: Score | None, axis: int) -> int:
    """Post-Crawford comes first."""
    assert score
    return score.theirs if axis else score.mine - score.post_crawford


def equity_drill(table: EquityTable) -> Drill:
    return Drill(questions.equity_topic(table, max(LENGTHS)), "%", Fraction(1), _BY_SCORE, True)


def formula_drill(formula: Formula) -> Drill:
    return Drill(questions.formula_topic(formula, max(LENGTHS)), "%", Fraction(1), _BY_SCORE, True)


def take_point_drill(table: EquityTable) -> Drill:
    return Drill(questions.take_point_topic(table, max(LENGTHS)), "%", Fraction(2), _BY_SCORE, True)


def rolls_drill() -> Drill:
    return Drill(questions.rolls_topic(), "rolls", Fraction(0), "Columns: the higher checker’s point, or the distance.")


def settlement_drill() -> Drill:
    """Over the counts that one or two checkers can give."""
    topic = questions.settlement_topic(sorted(set(map(winning_rolls, every_side(2)))))
    return Drill(topic, "points", Fraction(1, 10), "Rows: your winning rolls. Columns: the cube.")


def weight(question: Question) -> float:
    return _games()[question.score] if question.score else 1


@cache
def _games() -> dict[Score, float]:
    return games_at((3, *LENGTHS))
