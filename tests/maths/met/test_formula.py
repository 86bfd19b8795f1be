from fractions import Fraction

import pytest

from bundled import KAZAROSS, PROJECT, in_percent, refusal
from cubecards.maths.met.comparison import compare
from cubecards.maths.met.effort import effort
from cubecards.maths.score import Score

JANOWSKI, UNDERWOOD = PROJECT.table("janowski"), PROJECT.table("underwood")


@pytest.mark.parametrize(
    ("points", "published"),
    [
        ((4, 5, 7), ["40.56", "41.00", "40.00", "40.05"]),
        ((10, 3, 15), ["83.06", "82.75", "84.00", "83.37"]),
        ((5, 2, 11), ["67.00", "69.25", "67.00", "66.79"]),
    ],
)
def test_the_worked_scores(points, published):
    tables = JANOWSKI, UNDERWOOD, PROJECT.table("woolsey"), KAZAROSS
    assert [table.chance(Score.from_points(*points)) for table in tables] == list(map(in_percent, published))


@pytest.mark.parametrize(
    ("name", "against", "length", "worst"),
    [
        ("janowski", "kazaross-xg2", 15, 3.08),
        ("janowski", "kazaross-xg2", 25, 3.60),
        ("underwood", "kazaross-xg2", 15, 4.71),
        ("underwood", "kazaross-xg2", 25, 9.10),
        ("turner", "kazaross-xg2", 15, 6.73),
        ("turner", "kazaross-xg2", 25, 11.52),
        ("neil", "kazaross-xg2", 15, 3.25),
        ("janowski-2013", "kazaross-xg2", 15, 0.94),
        ("janowski-2013", "kazaross-xg2", 25, 2.82),
        ("janowski-2013", "rockwell-kazaross", 15, 0.90),
        ("mec26", "kazaross-xg2", 25, 1.06),
    ],
)
def test_published_errors(name, against, length, worst):
    assert compare(PROJECT.table(name), PROJECT.table(against), length).normal.largest == pytest.approx(
        worst, abs=0.005
    )


@pytest.mark.parametrize(("table", "worst"), [(JANOWSKI, 2.25), (UNDERWOOD, 8.74)])
def test_published_crawford_errors(table, worst):
    assert compare(table, KAZAROSS).crawford.largest == pytest.approx(worst, abs=0.005)


def test_the_mean_and_the_worst_place_by_hand():
    # In a match to 3 the scores are 2-2, 3-3, 2-3 and 3-2, and Janowski gives 59 4/9 for 59.947.
    errors = compare(JANOWSKI, KAZAROSS, 3).normal
    gap = Fraction("59.947") - 50 - Fraction(85, 9)
    assert (errors.worst, errors.largest, errors.mean) == (Score(2, 3), gap, pytest.approx(float(gap / 2)))


def test_trust_ends_where_the_figures_do():
    neil = compare(PROJECT.table("neil"), KAZAROSS)
    assert neil.trusted_to(4) == 15
    assert compare(PROJECT.table("jac100"), KAZAROSS).trusted_to(1) is None


def test_janowski_is_exact_and_has_a_crawford_form():
    assert JANOWSKI.chance(Score(3, 2)) == Fraction(73, 180)
    assert JANOWSKI.chance(Score(1, 3)) == Fraction(77, 100)
    assert JANOWSKI.chance(Score(1, 1)) == UNDERWOOD.chance(Score(20, 20)) == Fraction(1, 2)


def test_janowski_runs_out_first_at_2_away_14_away():
    first = min((s for s in JANOWSKI.remarks if s.leader_needs > 1), key=lambda s: (s.trailer_needs, s.mine))
    assert (first, JANOWSKI.chance(first), JANOWSKI.chance(first.flipped())) == (Score(2, 14), 1, 0)
    assert not JANOWSKI.in_range(first)


def test_underwood_runs_out_two_ways():
    assert UNDERWOOD.in_range(Score(17, 18)) and UNDERWOOD.in_range(Score(2, 14))
    assert (UNDERWOOD.chance(Score(18, 19)), UNDERWOOD.in_range(Score(18, 19))) == (Fraction(1, 2), False)
    assert (UNDERWOOD.chance(Score(2, 15)), UNDERWOOD.in_range(Score(2, 15))) == (Fraction(97, 100), False)
    assert "only 12 numbers" in UNDERWOOD.remarks[Score(15, 2)]


@pytest.mark.parametrize(
    ("name", "score", "why"),
    [
        ("turner", Score(1, 3), "no rule for the Crawford game"),
        ("neil", Score(3, 1), "no rule for the Crawford game"),
        ("neil", Score(5, 16), "only from 3 to 15"),
        ("janowski", Score(3, 1, True), "no rule after the Crawford game"),
    ],
)
def test_an_empty_cell_says_why(name, score, why):
    assert why in str(refusal(PROJECT.table(name).chance, score))


def test_effort_counted_by_hand():
    assert effort(PROJECT.formula("janowski")) == (4, 2)
    # A product, a sum, a division, two trims of three steps, and the 50. Then 103, 8, 9, 0.25, 32, 0.75 and 46.
    assert effort(PROJECT.formula("cubecards")) == (10, 7)
    assert effort(PROJECT.formula("underwood")) == (11 + 4, 12 + 2)
