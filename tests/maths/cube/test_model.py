"""Janowski's model: published figures, sums by hand, and what must hold everywhere."""

from fractions import Fraction
from random import Random

import pytest

from bundled import KAZAROSS, PROJECT, refusal
from cubecards.maths.cube import Action, Cube, HouseRules, Owner
from cubecards.maths.cube.model import decide
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import take_point
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score


def at(mine, theirs, cube=1, post_crawford=False):
    return Situation(KAZAROSS, Score(mine, theirs, post_crawford), cube)


def money(wins, *gammons, cube=Cube(), **rules):  # noqa: B008
    return decide(Outcomes(wins, *gammons), cube, rules=HouseRules(**rules))


@pytest.mark.parametrize(
    ("situation", "estimates", "no_double", "double_take", "action"),
    [
        (at(3, 7), (0.747, 0.2523, 0.0259), 0.804, 0.898, Action.DOUBLE_TAKE),
        (at(3, 7), (0.686, 0.483, 0.058), 0.718, 0.669, Action.NO_DOUBLE),
        (Situation(), (0.7,), 0.581, 0.596, Action.DOUBLE_TAKE),
    ],
)
def test_the_known_figures_of_the_model(situation, estimates, no_double, double_take, action):
    decision = situation.decision(Outcomes(*estimates))
    assert (decision.no_double, decision.double_take) == pytest.approx((no_double, double_take), abs=0.0006)
    assert (decision.double_pass, decision.action) == (1, action)


def test_janowskis_formulas_for_an_owned_cube():
    """Cubeless equity, and x/2 of the chance of reaching the cash point: plus for the owner, minus for the other."""
    cubeless = 0.55 + 0.2 + 0.02 - (0.45 + 0.1 + 0.01)
    estimates = (0.55, 0.2, 0.1, 0.02, 0.01)
    assert money(*estimates, cube=Cube(2, Owner.ME)).no_double == pytest.approx(2 * (cubeless + 0.34 * 0.55))
    theirs = money(*estimates, cube=Cube(2, Owner.OPPONENT))
    assert (theirs.value, theirs.action) == (pytest.approx(2 * (cubeless - 0.34 * 0.45)), Action.CANNOT_DOUBLE)


def test_the_jacoby_rule_leaves_nothing_too_good_until_the_cube_is_turned():
    assert money(0.9, 0.6).action is Action.TOO_GOOD
    assert money(0.9, 0.6, jacoby=True).action is Action.DOUBLE_PASS
    assert money(0.9, 0.6, jacoby=True, cube=Cube(2, Owner.ME)).action is Action.TOO_GOOD


def test_a_beaver_doubles_the_loss_until_it_is_passed():
    slight, hopeless = money(0.5, beavers=True), money(0.1, beavers=True)
    assert (slight.answer, slight.beavered) == (Action.DOUBLE_BEAVER, pytest.approx(2 * slight.double_take))
    assert hopeless.beavered == -2
    assert money(0.5, beavers=True, cube_limit=2).beavered is None


def test_at_the_limit_the_cube_is_dead():
    assert money(0.7, cube_limit=2).double_take == pytest.approx(2 * (0.7 - 0.3))
    stuck = money(0.7, cube=Cube(2, Owner.ME), cube_limit=2)
    assert (stuck.value, stuck.action) == (pytest.approx(0.8), Action.CANNOT_DOUBLE)
    assert money(0.7, 0.2, 0.1, cube_limit=2**15).double_take == pytest.approx(money(0.7, 0.2, 0.1).double_take)


def test_with_no_cube_it_is_the_average_of_the_match_equities():
    found = decide(Outcomes(0.6, 0.2, 0.1, 0.05), Cube(), table=KAZAROSS, score=Score(4, 1))
    by_hand = 0.4 * 0.32264 + 0.15 * 0.48803 + 0.05 * 0.5
    assert (found.value, found.action) == (pytest.approx(by_hand), Action.CANNOT_DOUBLE)


def test_an_automatic_redouble_puts_the_match_on_this_game():
    found = decide(Outcomes(0.8, 0.3, 0.05), Cube(), table=KAZAROSS, score=Score(2, 4))
    assert (found.double_take, found.double_pass) == pytest.approx((0.8, 0.81436))


def test_after_the_crawford_game_the_trailer_doubles_at_once_and_the_leader_may_drop_free():
    for needs in range(2, 11):
        behind, ahead = (at(needs, 1, post_crawford=True).decision(Outcomes(p, 0.14, 0.14)) for p in (0.45, 0.55))
        assert behind.action is Action.DOUBLE_TAKE
        assert ahead.action is (Action.DOUBLE_TAKE if needs % 2 else Action.DOUBLE_PASS), needs


def test_a_perfectly_live_or_dead_cube_gives_the_exact_take_points():
    random = Random(1)
    for table in (KAZAROSS, PROJECT.table("jac100")):
        for _ in range(150):
            cube = random.choice([1, 2, 4])
            score = Score(random.randint(cube + 1, 25), random.randint(2, 25))
            point = take_point(table.opponents, score.flipped(), cube)
            for efficiency, needed in ((1, point.live), (0, point.dead)):
                found = decide(Outcomes(1 - needed), Cube(cube), table=table, score=score, efficiency=efficiency)
                assert found.double_take == pytest.approx(found.double_pass), (score, cube)


def test_both_players_see_the_same_game_and_owning_the_cube_never_hurts():
    random = Random(2)
    for _ in range(400):
        wins, cube = random.random(), random.choice([1, 2, 4])
        outcomes = Outcomes(wins, wins * random.random() / 2, (1 - wins) * random.random() / 2)
        score = Score(random.randint(cube + 1, 15), random.randint(cube + 1, 15))
        theirs = decide(outcomes, Cube(cube, Owner.OPPONENT), table=KAZAROSS, score=score)
        mine = decide(outcomes.flipped(), Cube(cube, Owner.ME), table=KAZAROSS.opponents, score=score.flipped())
        assert theirs.no_double == pytest.approx(1 - mine.no_double)
        owners = (Owner.OPPONENT, Owner.CENTRE, Owner.ME)
        values = [decide(Outcomes(wins), Cube(cube, each), table=KAZAROSS, score=score).no_double for each in owners]
        assert values == pytest.approx(sorted(values)), (score, cube, wins)


def test_a_certain_result_needs_no_shares_of_gammons():
    assert (money(1).action, money(1).value, money(0).value, money(1, 1).value) == (Action.DOUBLE_PASS, 1, -1, 2)


def test_too_good_is_any_no_double_worth_more_than_a_pass():
    """At 2-away the gammon wins the match undoubled, and a double would be taken and sent back."""
    decision = at(2, 3).decision(Outcomes(0.7324, 0.424, 0.0498))
    assert decision.double_take < 1 < decision.no_double and decision.action is Action.TOO_GOOD


def test_a_table_that_cannot_bear_a_decision_says_why():
    flat = EquityTable("flat", "Flat", ((Fraction(1, 2),) * 9,) * 9)
    for table, score, why in (
        (flat, Score(9, 9), "too coarse"),
        (PROJECT.table("woolsey"), Score(16, 5), "stops at 15"),
        (PROJECT.table("janowski"), Score(4, 16), "out of range"),
    ):
        assert why in str(refusal(Situation(table, score).decision, Outcomes(0.7, 0.2)))
