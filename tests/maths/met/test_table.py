from fractions import Fraction

import pytest

from bundled import KAZAROSS, PROJECT, refusal
from cubecards.maths.score import Phase, Score

EVERY_SCORE = [Score(a, b) for a in range(1, 26) for b in range(1, 26)] + [Score(n, 1, True) for n in range(1, 26)]


@pytest.mark.parametrize(
    ("mine", "theirs", "percent"),
    [(1, 2, "67.736"), (1, 3, "75.076"), (2, 3, "59.947"), (2, 4, "66.870"), (3, 4, "57.150")],
)
def test_published_figures(mine, theirs, percent):
    assert 100 * KAZAROSS.chance(Score(mine, theirs)) == Fraction(percent)


@pytest.mark.parametrize(("needs", "percent"), list(enumerate(["50", "48.803", "32.264", "31.002", "19.012"], 1)))
def test_the_post_crawford_row_is_the_trailers(needs, percent):
    assert 100 * KAZAROSS.chance(Score(needs, 1, post_crawford=True)) == Fraction(percent)
    assert 100 * KAZAROSS.chance(Score(1, needs, post_crawford=True)) == 100 - Fraction(percent)


@pytest.mark.parametrize("name", ["kazaross-xg2", "computed", *PROJECT.catalogue.formulas])
def test_the_two_players_chances_sum_to_one(name):
    table = PROJECT.table(name)
    known = [score for score in EVERY_SCORE if table.find(score) is not None]
    assert len(known) > 200
    for score in known:
        assert table.chance(score) + table.chance(score.flipped()) == 1


def test_the_opponents_side_of_an_unequal_table():
    table = PROJECT.table("jac050")
    assert table.opponents.chance(Score(1, 1)) == Fraction("0.49")
    for score in EVERY_SCORE:
        assert table.opponents.chance(score.flipped()) == 1 - table.chance(score)


def test_the_crawford_game_comes_once():
    assert KAZAROSS.after(Score(2, 4), 1) == Fraction("0.81436")
    assert KAZAROSS.after(Score(1, 4), -1) == 1 - Fraction("0.32264")
    assert (KAZAROSS.after(Score(2, 4), 2), KAZAROSS.after(Score(2, 4), -8)) == (1, 0)


def test_a_table_is_never_extended():
    assert "stops at 15-away" in str(refusal(PROJECT.table("woolsey").chance, Score(16, 3)))
    assert "no post-Crawford figure" in str(refusal(PROJECT.table("g11").chance, Score(25, 1, True)))


def test_a_score_from_the_score_sheet():
    assert Score.from_points(4, 5, 7) == Score(3, 2)
    assert [Score(1, 3).phase, Score(3, 1, True).phase, Score(2, 3).phase] == [
        Phase.CRAWFORD,
        Phase.POST_CRAWFORD,
        None,
    ]
