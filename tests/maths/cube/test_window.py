"""The window, and how the model and the rule for the head fare against GNU Backgammon."""

from fractions import Fraction
from itertools import product

import pytest
from judged import choices, given_up, losses, sample

from bundled import KAZAROSS, PROJECT, in_percent, refusal
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.count import count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.window import window
from cubecards.maths.met.table import NoFigure
from cubecards.maths.score import Score


def test_woolseys_windows_at_4_away_2_away():
    trailer, leader = (window(PROJECT.table("woolsey"), Score(*needs)) for needs in ((4, 2), (2, 4)))
    assert (trailer.opens, trailer.cash) == (in_percent("62.96"), Fraction("0.80"))
    assert (leader.opens, leader.cash) == (in_percent("77.92"), Fraction("0.83"))


def test_at_2_away_2_away_any_lead_is_a_double():
    assert window(KAZAROSS, Score(2, 2)).double == pytest.approx(0.5)


def test_the_money_window_is_the_one_that_players_know():
    first, second = (count_rule(Situation(cube=cube)) for cube in (1, 2))
    assert [100 * point for point in (window(None, None).opens, first.double, second.double, first.cash)] == [
        50,
        69,
        72,
        78,
    ]
    assert first.my_gammon == first.their_gammon == Fraction("0.4")


def test_house_rules_move_the_money_window():
    jacoby = window(None, None, 1, HouseRules(jacoby=True))
    assert jacoby.double < window(None, None).double
    assert window(None, None, 2, HouseRules(cube_limit=4)).cash == Fraction(3, 4)


def test_with_a_dead_cube_the_weight_is_the_gammon_price():
    """At 4-away 2-away a doubled gammon wins the match, which is worth as much again as a win."""
    found = window(KAZAROSS, Score(4, 2))
    assert (found.my_gammon, found.their_gammon) == pytest.approx((1, 0))


def test_every_table_gives_a_window_in_order_or_a_reason():
    found = 0
    for table, mine, theirs, cube in product(PROJECT.tables(), (1, 2, 3, 4, 7, 15, 25), (1, 2, 3, 6, 14, 25), (1, 2)):
        try:
            each = window(table, Score(mine, theirs, 1 in (mine, theirs)), cube)
        except NoFigure:
            continue
        found += 1
        assert 0 <= each.opens <= each.double + 1e-12 <= each.cash + 1e-12 <= 1.01, (table.name, mine, theirs, cube)
        assert (each.double == 0) == (theirs <= cube) or table.kind == "formula"
    assert found > 700


@pytest.mark.parametrize(
    ("score", "cube", "why"),
    [(Score(4, 1), 1, "Crawford"), (Score(1, 4, True), 1, "dead for you"), (Score(2, 5), 2, "dead for you")],
)
def test_where_there_is_no_window_it_says_why(score, cube, why):
    assert why in str(refusal(window, KAZAROSS, score, cube))


def test_little_is_given_up_against_gnu_backgammon():
    def by_model(position):
        decision = Situation(KAZAROSS, position.score, position.cube).decision(position.outcomes)
        return decision.action.doubles, decision.taken

    def by_rule(position):
        return choices(count_rule(Situation(KAZAROSS, position.score, position.cube)).action(position.outcomes))

    positions = sample()
    assert len(positions) > 1000
    assert given_up(positions, by_model) <= 3.0 and given_up(positions, by_rule) <= 4.5
    assert max(taker for _, taker in losses([each for each in positions if not each.race], by_model)) <= 0.08
    assert given_up(positions, lambda position: (position.outcomes.wins > 0.7, position.outcomes.wins < 0.78)) > 30
