import pytest

from cubecards.errors import CubecardsError
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.dice import Roll
from cubecards.maths.position import Offer, Position
from cubecards.maths.score import Score


def test_checkers_may_come_in_any_order():
    assert Position((2, 5), (1, 6)) == Position((5, 2), (6, 1))


def test_contact_ends_when_the_last_checkers_pass():
    assert Position((13,), (13,)).contact
    assert not Position((12,), (12,)).contact


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"mine": (1,) * 16}, "16 checkers"),
        ({"theirs": (26,)}, "point 26"),
        ({"mine": (19,)}, "Both players"),
        ({"score": Score(1, 3), "cube": Cube(2, Owner.ME)}, "Crawford"),
        ({"score": Score(3, 1), "offer": Offer.DOUBLE}, "Crawford"),
        ({"offer": Offer.DOUBLE, "dice": Roll(2, 1)}, "dice cannot be rolled"),
        ({"offer": Offer.DOUBLE, "cube": Cube(2, Owner.OPPONENT)}, "opponent owns"),
        ({"offer": Offer.BEAVER, "score": Score(5, 5)}, "no beaver in a match"),
        ({"offer": Offer.BEAVER, "rules": HouseRules(cube_limit=2)}, "offered at 4, above the limit of 2"),
    ],
)
def test_what_cannot_happen_is_refused(changes, reason):
    with pytest.raises(CubecardsError, match=reason):
        Position(**{"mine": (6,), "theirs": (6,), **changes})
