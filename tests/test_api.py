from fractions import Fraction

import pytest

import cubecards
from bundled import in_percent

pytestmark = pytest.mark.usefixtures("folder")


def test_every_public_name_is_there():
    assert all(callable(getattr(cubecards, name)) for name in cubecards.__all__)


def test_match_play():
    assert cubecards.equity(3, 1, post_crawford=True) == Fraction("0.32264")
    assert cubecards.equity_table("woolsey", length=2) == [[0.5, Fraction("0.7")], [Fraction("0.3"), 0.5]]
    assert cubecards.take_points(4, 4).practical == in_percent("22.32")
    assert cubecards.gammon_price(4, 2) == in_percent("46.289")
    assert cubecards.split(1, 3, 1000, 500.0) == (Fraction("875.38"), Fraction("624.62"))


def test_settlements():
    assert cubecards.settle(25, cube=16, owner="me").value == Fraction(112, 9)
    assert cubecards.settle(12, cube=2, kind="backgame").value == -2
    assert cubecards.settle_scenario("fracture-point").beavered == Fraction(2, 3)
    assert cubecards.settle_bearoff([5, 2], [6]).action == "double, take"
    assert cubecards.settle_position("AQAAgAAAAAAAAA:cAngAEAAEAAE").value == in_percent("41.455")


def test_bad_input_is_one_kind_of_error():
    with pytest.raises(cubecards.CubecardsError, match="who owns the cube"):
        cubecards.settle(25, cube=16)
