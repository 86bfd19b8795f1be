from functools import cache

import pytest

import naive_bearoff
from cubecards.errors import CubecardsError
from cubecards.maths.bearoff import every_side, winning_rolls
from cubecards.maths.bearoff.moves import leaves, most_rolls, pack, plays, unpack
from cubecards.maths.dice import ALL_ROLLS, Roll

PUBLISHED = (
    "1:36 2:36 3:36 4:34 5:31 6:27 11:36 21:36 22:26 31:34 32:25 33:17 41:29 42:23 43:17 44:11 "
    "51:23 52:19 53:14 54:10 55:6 61:15 62:13 63:10 64:8 65:6 66:4"
)


def test_winning_rolls_are_the_published_ones():
    found = [f"{''.join(map(str, side))}:{winning_rolls(side)}" for side in every_side(2)]
    assert found == PUBLISHED.split()


def test_more_checkers_need_a_double():
    assert [winning_rolls((1,) * count) for count in (3, 4, 5)] == [6, 6, 0]


@pytest.mark.parametrize("checkers", [(), (7,), (0, 1), (1,) * 16])
def test_winning_rolls_need_checkers_at_home(checkers):
    with pytest.raises(CubecardsError):
        winning_rolls(checkers)


def test_plays_are_those_of_the_rules():
    for side in [*every_side(3), (6, 6, 5, 4, 2, 1), (6,) * 15, (2,) * 7 + (1,) * 8]:
        for roll in ALL_ROLLS:
            legal = naive_bearoff.after_roll(side, roll.high, roll.low)
            assert set(map(unpack, leaves(pack(side), roll))) == ({()} if () in legal else legal)


def test_the_order_of_the_dice_can_matter():
    assert plays((5, 2), Roll(6, 1)) == {(1,): ((5, 0), (2, 1)), (2,): ((5, 4), (4, 0))}


def test_no_bearoff_outlasts_the_bound():
    @cache
    def longest(side):
        rolls = [naive_bearoff.after_roll(side, roll.high, roll.low) for roll in ALL_ROLLS if side]
        return 1 + max(map(longest, set().union(*rolls))) if side else 0

    for side in [*every_side(4), *((2,) * twos + (1,) * aces for twos in range(5) for aces in range(10))]:
        assert longest(side) <= most_rolls(side), side
