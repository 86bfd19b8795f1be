from fractions import Fraction

import pytest

from cubecards.language import speaking
from cubecards.project.folders import Folders
from cubecards.project.languages import read_language
from cubecards.views.figures import both_percents, money, number, percent, short


@pytest.mark.parametrize(
    ("value", "places", "shown"),
    [("2.5", 0, "3"), ("-2.5", 0, "−3"), ("0.125", 2, "0.13"), ("1.005", 2, "1.01"), ("-0.004", 2, "0.00")],
)
def test_a_half_goes_away_from_zero(value, places, shown):
    assert number(Fraction(value), places) == shown


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [("0.996", 0, ">99"), ("0.004", 0, "<1"), ("0.9996", 1, ">99.9"), ("1", 0, "100"), ("0.64495", 0, "64")],
)
def test_an_undecided_match_is_never_100_or_0(chance, places, shown):
    assert percent(Fraction(chance), places) == shown


def test_amounts():
    assert [money(-5, "€"), money(5, "kr"), money(5), short(Fraction(100)), short(2.5)] == [
        *("−€5.00", "5.00 kr", "5.00", "100", "2.5")
    ]


@pytest.mark.parametrize(
    ("code", "shown"), [("de", "−5,00\xa0€ 5,00 kr"), ("nl", "−€\xa05,00 5,00 kr"), ("en-GB", "−€5.00 5.00 kr")]
)
def test_a_currencys_sign_stands_where_the_language_has_it(tmp_path, code, shown):
    with speaking(read_language(Folders(tmp_path), code)):
        assert f"{money(-5, '€')} {money(5, 'kr')}" == shown


@pytest.mark.parametrize(
    ("chance", "both"),
    [
        ("0.6925", ("69.3", "30.7")),
        ("0.4285", ("42.9", "57.1")),
        ("0.99996", (">99.9", "<0.1")),
        ("1", ("100.0", "0.0")),
    ],
)
def test_two_sides_in_one_answer_sum_to_100(chance, both):
    assert both_percents(Fraction(chance)) == both
