"""The count in words: its sum, the test for too good, and where the cards' figures stop."""

from fractions import Fraction

from cubecards.language import _
from cubecards.maths.cube import Action
from cubecards.maths.cube.count import (
    FLOORS,
    LEAST_GAMMONS,
    LONGEST_LEAD,
    PLAY_ON,
    PLAY_ON_TO_WIN,
    REACH,
    CountRule,
)
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.rounding import Number
from cubecards.views.figures import number, short


def too_good_test(weight: Number = PLAY_ON) -> str:
    """It follows the words "Too good:"."""
    return _(
        # Translators: it follows "Too good:". Your opponent would pass. In the sum, "pass" is the count to pass above.
        # Translators: it follows “Too good:” on a full card. “count” and “pass” are the two figures of the window.
        "a pass with {least}% gammons or more, where {weight} × gammons won + ½ × (count − pass) is over all losses.",
        least=share(LEAST_GAMMONS),
        weight=number(weight, 1),
    )


def too_good_exception(cubes: tuple[int, ...] = (1, 2)) -> str:
    """For the doubles from these cubes, in a match."""
    weights = {"usual": number(PLAY_ON, 1), "higher": number(PLAY_ON_TO_WIN, 1)}
    if cubes == (1, 2):
        # Translators: in the test for too good, use the higher weight at those scores: the points that they need.
        # Translators: both gaps are weights in the test for too good. The card has one line for this.
        return _("For {usual} read {higher} if a doubler needs 2, a redoubler 4.", **weights)
    return _("For {usual} read {higher} if the doubler needs {needs}.", needs=2 * cubes[0], **weights)


def too_good_in_a_match() -> str:
    return " ".join((_("Too good: {test}", test=too_good_test()), too_good_exception()))


def too_good_rule(rule: CountRule) -> list[str]:
    return [_("Too good: {test}", test=too_good_test(rule.play_on))] if rule.play_on else []


def too_good_working(rule: CountRule, outcomes: Outcomes) -> list[str]:
    """Nothing where the question does not arise."""
    worth = rule.for_playing_on(outcomes)
    if worth is None:
        return []
    figures = {
        "weight": number(rule.play_on, 1),
        "gammons": share(outcomes.gammon_wins),
        "count": share(rule.count(outcomes)),
        "cash": share(rule.cash),
        "worth": share(worth),
        "losses": share(outcomes.losses),
    }
    if rule.action(outcomes) is Action.TOO_GOOD:
        return [
            _(
                "Too good: {weight} × {gammons} + ½ × ({count} − {cash}) = {worth}, over losses of {losses}.",
                **figures,
            )
        ]
    return [
        _(
            "Not too good: {weight} × {gammons} + ½ × ({count} − {cash}) = {worth}, against losses of {losses}.",
            **figures,
        )
    ]


def past_reach(cube: int) -> str:
    return _(
        # Translators: shrink what both players need, in proportion. With a long lead, the result is only rough.
        # Translators: {reach} and {floor} are points needed, and {lead} is a lead in points. The card is full.
        "Past {reach}: scale both needs down until the larger is {reach}, but lower none below {floor}. "
        "Rough with a lead over {lead}.",
        reach=REACH,
        floor=FLOORS[cube],
        lead=LONGEST_LEAD,
    )


def read_at_words(rule: CountRule) -> list[str]:
    if not rule.read_at:
        return []
    return [
        _(
            "The cards stop at {reach}-away: read them as if the doubler needs {doubler} and the taker {taker}.",
            reach=REACH,
            doubler=rule.read_at.mine,
            taker=rule.read_at.theirs,
        )
    ]


def share(chance: Number, places: int = 1) -> str:
    return short(100 * Fraction(chance), places)
