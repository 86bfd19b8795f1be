"""The worksheet's cube decisions on boards: positions of the pack, at scores that the pocket cards decide rightly."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from cubecards.ask.sets import Solved, SolvedSet
from cubecards.maths.cube import NO_HOUSE_RULES, Action, HouseRules, rollers_cube
from cubecards.maths.cube.count import by_the_count
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.position import Position
from cubecards.maths.rounding import rounded_units
from cubecards.maths.score import Score
from cubecards.views.actions import verdict_words
from cubecards.views.cube_verdict import CLOSE
from cubecards.views.drills.decisions import chances_words
from cubecards.views.position_answer import count_words

# The score, the cube, and the answer to look for.
_WANTED = (
    (None, 1, Action.DOUBLE_TAKE),
    (None, 2, Action.NO_DOUBLE),
    (Score(4, 2), 1, Action.DOUBLE_PASS),
    (Score(5, 5), 1, Action.TOO_GOOD),
    (Score(3, 7), 1, Action.NO_DOUBLE),
    (Score(7, 4), 1, Action.DOUBLE_TAKE),
)


class PaperBoard(NamedTuple):
    position: Position
    chances: str
    action: Action
    answer: str
    working: str
    margin: float


def paper_boards(pack: SolvedSet, table: EquityTable, rules: HouseRules) -> Iterator[PaperBoard]:
    """Each is the closest that is still clear, and from another family. A small pack gives fewer."""
    left = list(pack.positions)
    for score, cube, wanted in _WANTED:
        if not (score or rules.allows(2 * cube)):
            continue
        situation = Situation(table, score, cube) if score else Situation(cube=cube, rules=rules)
        found = [(each, board) for each in left[:100] if (board := _board(each, situation))]
        if found:
            chosen, board = max(found, key=lambda pair: (pair[1].action is wanted, -pair[1].margin))
            family = chosen.entry.family
            left = [each for each in left if each is not chosen and not (family and each.entry.family == family)]
            yield board


def _board(solved: Solved, situation: Situation) -> PaperBoard | None:
    """None unless the answer is clear, and the count, our model and any stored analysis all give it."""
    own, chances, score = solved.position, solved.analysis.chances, situation.score
    rules = NO_HOUSE_RULES if score else situation.rules
    position = replace(own, score=score, length=None, cube=rollers_cube(situation.cube), rules=rules)
    wins, won, lost = (rounded_units(each, 2) for each in (chances.wins, chances.gammon_wins, chances.gammon_losses))
    if not own.contact or wins + lost > 100:
        return None
    estimate = Outcomes(*(Fraction(each, 100) for each in (wins, won, lost)))
    try:
        decision, counted = situation.decision(estimate), by_the_count(situation, estimate)
    except NoFigure:
        return None
    stored = solved.scores.decisions.get(score) if score or own.rules == rules else None
    judged = stored if stored and own.cube == position.cube else decision
    action, margin = decision.action, float(min(decision.doubler_margin, decision.taker_margin))
    if not (counted and margin >= CLOSE and counted.action is action is judged.action):
        return None
    told = chances_words(wins, won, lost)
    return PaperBoard(position, told, action, verdict_words(action), count_words(counted, action), margin)
