"""Whole cube decisions: where the page draws its positions, and the windows that decide them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cubecards.maths.cube import Action, HouseRules
from cubecards.maths.cube.count import count_rule
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import can_be_offered
from cubecards.maths.frequency import worth_asking
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.views.actions import verdict_words
from cubecards.views.cube_window import texts, window_words
from cubecards.views.drills.scores import FAR_PRICE, FAR_TAKE_POINT, cube_scores
from cubecards.views.equities import source, with_players
from cubecards.views.figures import number
from cubecards.views.house_rules import house_rules_words
from cubecards.views.questions import (
    BY_SCORE,
    LENGTHS,
    Draw,
    Drill,
    Place,
    Question,
    score_key,
    score_place,
    score_words,
)

_ACTIONS = (Action.NO_DOUBLE, Action.DOUBLE_TAKE, Action.DOUBLE_PASS, Action.TOO_GOOD)
_SUBJECTS = {
    "no-gammons": "For money, no gammons",
    "money": "For money",
    "match": "At a score",
    "redouble": "Redoubles",
    "two-away": "Someone is 2-away",
}
_GAMMONS = {"none": (0, 0), "some": (10, 30), "many": (35, 60)}
_ANY_GAMMONS = (0, 60)
_TURNS = {1: ("Double", "cube centred", 1.0), 2: ("Redouble", "you own 2", 0.35)}
"""By the cube: the name of turning it, its words, and how often it is asked about."""
_MONEY_OFTEN = 0.6

# What each player needs, the cube, then wins, gammon wins and gammon losses in percent.
_ON_PAPER = (
    (None, 1, 68, 16, 6),
    (None, 1, 74, 26, 4),
    (None, 2, 67, 8, 7),
    (Score(4, 2), 1, 58, 16, 9),
    (Score(2, 4), 1, 73, 10, 6),
    (Score(3, 3), 1, 75, 18, 3),
    (Score(5, 5), 1, 84, 52, 1),
    (Score(3, 7), 1, 70, 20, 8),
    (Score(7, 4), 1, 65, 18, 8),
    (Score(5, 3), 2, 66, 10, 5),
)


class PaperDecision(NamedTuple):
    asked: str
    chances: str
    answer: str
    working: str


def decision_drill(table: EquityTable, rules: HouseRules) -> Drill:
    basis = f"{with_players(table, f'Scores go by {source(table)}.')} {house_rules_words(rules)}".strip()
    return Drill(
        "Cube decisions",
        f"You are on roll. Do you double, and do they take? {basis}",
        f"{BY_SCORE} For money, the columns are your gammons.",
        lambda: (*_for_money(rules), *_at_scores(table)),
        choices=tuple(map(verdict_words, _ACTIONS)),
        subjects=_SUBJECTS,
        fact=f"What is your doubling window? {basis}",
    )


def paper_decisions(table: EquityTable, rules: HouseRules) -> Iterator[PaperDecision]:
    """Those that the cards decide as the model does."""
    for score, cube, *chances in _ON_PAPER:
        situation = Situation(table, score, cube) if score else Situation(cube=cube, rules=rules)
        outcomes = Outcomes(*(Fraction(chance, 100) for chance in chances))
        try:
            card, action = count_rule(situation), situation.decision(outcomes).action
        except NoFigure:
            continue
        if card.action(outcomes) is action:
            count = "The count is {}, and the window {double}–{cash}.".format(
                number(100 * card.count(outcomes), 1), **texts(card)
            )
            estimate = "You win {}%; gammons: {}% won, {}% lost.".format(*chances)
            yield PaperDecision(_asked(situation), estimate, verdict_words(action), count)


def _for_money(rules: HouseRules) -> Iterator[Question]:
    for cube, (turn, _, often) in _TURNS.items():
        if not rules.allows(2 * cube):
            continue
        for name, gammons in _GAMMONS.items():
            draw, place = Draw(Situation(cube=cube, rules=rules), gammons), Place(turn, name, "For money")
            question = _question(
                f"money-on-{cube}-{name}", draw, place, ("money", *["no-gammons"] * (cube == 1 and name == "none"))
            )
            yield question._replace(weight=_MONEY_OFTEN * often, by_heart=name == "none")


def _at_scores(table: EquityTable) -> Iterator[Question]:
    money = Situation().window()
    for cube, (turn, _, often) in _TURNS.items():
        for score in cube_scores():
            situation = Situation(table, score, cube)
            try:
                found = situation.window()
            except NoFigure:
                continue
            if not can_be_offered(score.flipped(), cube):
                continue
            surprise = abs(float(found.cash) - float(money.cash)) / FAR_TAKE_POINT
            surprise += abs(float(found.my_gammon) - float(money.my_gammon)) / FAR_PRICE
            subjects = ("match", "two-away") if score.leader_needs == 2 else ("match",)
            key, place = f"{score_key(score)}-on-{cube}", score_place(score, turn)
            question = _question(key, Draw(situation, _ANY_GAMMONS), place, subjects)
            yield question._replace(reach=score.trailer_needs, weight=often * worth_asking(score, LENGTHS, surprise))


def _question(key: str, draw: Draw, place: Place, subjects: tuple[str, ...]) -> Question:
    """Its answer is the window, which is the part to know by heart."""
    situation = draw.situation
    window, count = window_words(situation.window())
    subjects += ("redouble",) * (situation.cube > 1)
    return Question(key, _asked(situation), window, None, place, (count,), subjects=subjects, draw=draw)


def _asked(situation: Situation) -> str:
    return f"{score_words(situation.score) if situation.score else 'For money'}, {_TURNS[situation.cube][1]}"
