import re
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubecards.maths.settling.payment import throw_for
from cubecards.views.payment import condition_words


def holds(condition, first, second):
    """The condition as a player would read it."""
    numbers, total = [int(number) for number in re.findall(r"\d+", condition)], first + second
    if condition.startswith("either"):
        return first in numbers or second in numbers
    if condition.startswith("both") or "6-6" in condition:
        return first in numbers and second in numbers
    if not numbers:
        return first == second if "double" in condition else total % 2 == 1
    return total in numbers or (condition.endswith("or more") and total > numbers[-1])


def test_seven_ninths():
    throw = throw_for(Fraction(7, 9))
    assert (throw.if_met, condition_words(throw.condition), throw.otherwise) == (
        1,
        "either die shows a 5 or 6",
        Fraction(1, 2),
    )


@pytest.mark.parametrize("step", [Fraction(1, 2), Fraction(1)])
def test_the_words_of_every_throw_average_the_fair_value(step):
    for rolls in range(1, 36):
        fair = 3 + step * rolls / 36
        throw = throw_for(-fair, step)
        dice = product(range(1, 7), repeat=2)
        paid = [throw.if_met if holds(condition_words(throw.condition), *roll) else throw.otherwise for roll in dice]
        assert set(paid) == {3, 3 + step}
        assert sum(paid) / 36 == throw.average == fair


@given(st.floats(0, 100))
def test_a_throw_is_as_near_as_36_rolls_allow(fair):
    throw = throw_for(fair)
    assert abs((throw.average if throw else round(2 * fair) / 2) - fair) <= 1 / 144 + 1e-12


def test_a_round_amount_needs_no_throw():
    assert [throw_for(fair) for fair in (0, Fraction(3, 2), 1.999)] == [None] * 3
