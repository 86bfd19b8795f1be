"""Whole cube decisions: where the page draws its positions, and the windows that decide them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cubecards.language import N_, _, pgettext
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.count import by_the_count
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import can_be_offered
from cubecards.maths.frequency import worth_asking
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.views.actions import verdict_words
from cubecards.views.cube_window import window_words
from cubecards.views.drills.scores import FAR_PRICE, FAR_TAKE_POINT, cube_scores
from cubecards.views.equities import source, with_players
from cubecards.views.house_rules import house_rules_words
from cubecards.views.position_answer import REPLIES, count_words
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

_SUBJECTS = {
    "no-gammons": N_("For money, no gammons"),
    "money": N_("For money"),
    "match": N_("At a score"),
    "redouble": N_("Redoubles"),
    "two-away": N_("Someone is 2-away"),
}
_GAMMONS = {"none": (0, 0), "some": (10, 30), "many": (35, 60)}
_ANY_GAMMONS = (0, 60)
_TURNS = {1: ("double", 1.0), 2: ("redouble", 0.35)}
"""By the cube: its name on the map, and how often it is asked about."""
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
    basis = (with_players(table, _("Scores go by {source}.", source=source(table))), house_rules_words(rules))
    return Drill(
        _("Cube decisions"),
        " ".join(filter(None, (_("You are on roll. Do you double, and do they take?"), *basis))),
        " ".join((_(BY_SCORE), _("For money, the columns are your gammons."))),
        lambda: (*_for_money(rules), *_at_scores(table)),
        choices={action: verdict_words(action) for action in REPLIES},
        subjects={name: _(words) for name, words in _SUBJECTS.items()},
        headings={
            "money": _("For money"),
            "double": pgettext("heading", "Double"),
            "redouble": pgettext("heading", "Redouble"),
            "none": pgettext("how many gammons", "none"),
            "some": pgettext("how many gammons", "some"),
            "many": pgettext("how many gammons", "many"),
        },
        fact=" ".join(filter(None, (_("What is your doubling window?"), *basis))),
        kind="decision",
    )


def paper_decisions(table: EquityTable, rules: HouseRules) -> Iterator[PaperDecision]:
    """Those that the cards decide as the model does."""
    for score, cube, *chances in _ON_PAPER:
        situation = Situation(table, score, cube) if score else Situation(cube=cube, rules=rules)
        outcomes = Outcomes(*(Fraction(chance, 100) for chance in chances))
        try:
            counted, action = by_the_count(situation, outcomes), situation.decision(outcomes).action
        except NoFigure:
            continue
        if counted and counted.action is action:
            told = chances_words(*chances)
            yield PaperDecision(_asked(situation), told, verdict_words(action), count_words(counted, action))


def chances_words(wins: int, won: int, lost: int) -> str:
    return _("You win {wins}%; gammons: {won}% won, {lost}% lost.", wins=wins, won=won, lost=lost)


def _for_money(rules: HouseRules) -> Iterator[Question]:
    for cube, (turn, often) in _TURNS.items():
        if not rules.allows(2 * cube):
            continue
        for name, gammons in _GAMMONS.items():
            draw, place = Draw(Situation(cube=cube, rules=rules), gammons), Place(turn, name, "money")
            question = _question(
                f"money-on-{cube}-{name}", draw, place, ("money", *["no-gammons"] * (cube == 1 and name == "none"))
            )
            yield question._replace(weight=_MONEY_OFTEN * often, by_heart=name == "none")


def _at_scores(table: EquityTable) -> Iterator[Question]:
    money = Situation().window()
    for cube, (turn, often) in _TURNS.items():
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
    score = score_words(situation.score) if situation.score else _("For money")
    if situation.cube > 1:
        # Translators: {score} is “For money”, or as in “You need 3, your opponent 5”.
        return _("{score}, you own {cube}", score=score, cube=situation.cube)
    # Translators: {score} is “For money”, or as in “You need 3, your opponent 5”.
    return _("{score}, cube centred", score=score)
