import pickle
from fractions import Fraction

import numpy
import pytest

import cubecards
from bundled import in_percent, write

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


def test_an_edit_is_noticed_at_once(folder):
    assert cubecards.equity(2, 4) == in_percent("66.870")
    write(folder, "cubecards.toml", 'table = "club"')
    for step, chance in ((5, "60"), (6, "62"), (7, "64")):
        write(folder, "content/formulas/club.toml", f'title = "Club"\nleader = "50 + {step} * lead"')
        assert cubecards.equity(2, 4) == in_percent(chance)
    (folder / "content/formulas/club.toml").unlink()
    with pytest.raises(cubecards.CubecardsError, match="no table 'club'"):
        cubecards.equity(2, 4)
    (folder / "cubecards.toml").unlink()
    assert cubecards.equity(2, 4) == in_percent("66.870")


def test_an_unchanged_project_is_read_once(folder, monkeypatch):
    cubecards.equity(2, 4)
    monkeypatch.setattr("cubecards.project.current.Project", None)
    assert cubecards.equity(3, 4) == in_percent("57.150")


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: cubecards.double(3, 5, wins="70%"), r"wins='70%'\. Give a number, such as 0\.7"),
        (lambda: cubecards.settle_estimates("70%"), "wins='70%'"),
        (lambda: cubecards.settle(25, cube=2.0, owner="me"), r"cube=2\.0\. Give a whole number"),
        (lambda: cubecards.take_points(4, 4, cube=2.0), r"cube=2\.0"),
        (lambda: cubecards.settle(11, kind="lastshot", off=5.0), r"off=5\.0"),
        (lambda: cubecards.split(1, 3, "a lot", float("nan")), "(?s)first='a lot'.*second=nan"),
        (lambda: cubecards.settle_bearoff("5,2", [6]), "mine='5,2'. Give a list"),
        (lambda: cubecards.equity(2, 4, table=7), "table=7. Give text"),
        (lambda: cubecards.settle_position(None), "position_id=None"),
        (lambda: cubecards.window(None, None, jacoby="no"), "jacoby='no'. Give True or False"),
        (lambda: cubecards.split(1, 3, True, 0), "first=True"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, said):
    with pytest.raises(cubecards.CubecardsError, match=said):
        call()


def test_a_refused_call_does_not_spoil_a_later_one():
    for ask in (cubecards.take_points, cubecards.gammon_price, cubecards.window):
        with pytest.raises(cubecards.CubecardsError, match=r"mine=4\.0"):
            ask(4.0, 4, table="woolsey")
    # Woolsey's 41, 68 and 32: (41 - 32) / (68 - 32).
    assert cubecards.take_points(4, 4, table="woolsey").dead == Fraction(1, 4)


def test_text_that_means_yes_is_still_read_as_true():
    assert cubecards.equity(1, 2, post_crawford="yes") == cubecards.equity(1, 2, post_crawford=True)


def test_numbers_from_a_data_frame_are_read():
    assert cubecards.take_points(numpy.int64(4), 4, cube=numpy.int64(1)).practical == in_percent("22.32")
    assert cubecards.settle(13.0, kind="lastshot", off=5, owner="me").value == pytest.approx(-0.28, abs=0.01)
    assert cubecards.settle_pips(60.0, 90.0).action == "double, pass"


def test_every_function_checks_its_arguments_and_can_still_be_sent_to_another_process():
    for function in (getattr(cubecards, name) for name in cubecards.__all__ if name.islower()):
        assert function.__wrapped__ and pickle.loads(pickle.dumps(function)) is function
