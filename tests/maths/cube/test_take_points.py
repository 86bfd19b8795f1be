import random
import re
from fractions import Fraction

import pytest

from bundled import KAZAROSS, PROJECT, in_percent, refusal
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.take_points import gammon_price, money_take_point, take_point
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.maths.settling.prizes import split_prizes
from machine import gnubg


@pytest.mark.parametrize(
    ("mine", "theirs", "cube", "kind", "published"),
    [
        (4, 4, 1, "dead", "28.81"),
        (4, 4, 1, "live", "19.26"),
        (4, 4, 1, "practical", "22.32"),
        (4, 4, 2, "practical", "33.13"),
        (3, 3, 1, "dead", "30.17"),
        (3, 3, 1, "live", "22.65"),
        *((2, n, 1, "live", p) for n, p in enumerate(["32.26", "26.18", "19.89", "17.28", "22.60", "21.77"], 2)),
        (4, 2, 1, "dead", "18.56"),
        (4, 2, 1, "practical", "18.56"),
        (5, 5, 1, "practical", "20.00"),
    ],
)
def test_published_take_points(mine, theirs, cube, kind, published):
    assert getattr(take_point(KAZAROSS, Score(mine, theirs), cube), kind) == in_percent(published)


def test_published_gammon_prices():
    assert gammon_price(KAZAROSS, Score(4, 2)).price == pytest.approx(0.46289, abs=5e-6)
    assert gammon_price(KAZAROSS, Score(5, 5), 2).price == pytest.approx(0.655, abs=5e-4)


def test_a_table_that_pays_by_the_point_gives_the_figures_of_money_play():
    needs = range(1, 201)
    table = EquityTable("m", "M", tuple(tuple(Fraction(500 + b - a, 1000) for b in needs) for a in needs))
    point = take_point(table, Score(200, 200))
    assert (point.dead, point.live) == (Fraction(1, 4), pytest.approx(0.2, abs=0.001))
    assert gammon_price(table, Score(200, 200)).price == Fraction(1, 2)


def test_a_seeded_spread_agrees_with_gnu_backgammon():
    """Its market window is the doubler's, so its upper end is 100 less the taker's take point."""
    seeded = random.Random(4)
    cases = [(Score(1, theirs, True), 1) for theirs in range(2, 12)]
    for _ in range(120):
        cube, longest = seeded.choice([1, 1, 2, 4, 8]), seeded.choice([10, 24])
        cases.append((Score(seeded.randint(2, longest), seeded.randint(cube + 1, longest)), cube))
    commands = ["set player 0 human", "set player 1 name doubler", "set automatic roll off"]
    for score, cube in cases:
        fields = f"{cube.bit_length() - 1}:{int(cube > 1)}:1:00:{25 - score.theirs}:{25 - score.mine}:0:25:10"
        commands += [f"set xgid XGID=-b----E-C---eE---c-e----B-:{fields}", "show marketwindow 0 0", "show gammonvalues"]
    answers = re.findall(r"doubler market window:(.*?)Gammon value.*?gnubg +([\d.]+)", gnubg(*commands), re.DOTALL)
    for (score, cube), (window, price) in zip(cases, answers, strict=True):
        ends = {name: 1 - float(end) / 100 for name, end in re.findall(r"(\w[^:\n]*):.*- +([\d.]+)%", window)}
        dead = ends.get("Dead cube (opponent redoubles)", ends.get("Dead cube"))
        point = take_point(KAZAROSS, score, cube)
        assert (point.dead, point.live) == pytest.approx((dead, ends.get("Live cube", dead)), abs=1e-4), (score, cube)
        assert gammon_price(KAZAROSS, score, cube).price == pytest.approx(float(price), abs=2e-4), (score, cube)


def test_the_free_drop():
    even, odd = (take_point(KAZAROSS, Score(1, theirs, True)) for theirs in (2, 3))
    assert (even.free_drop, even.practical) == (True, Fraction(1, 2))
    assert (odd.free_drop, odd.practical) == (False, Fraction(51197 - 50000, 50000))


def test_the_doubler_of_an_unequal_table_is_read_from_the_other_side():
    # At 4-away 4-away the recube is for the match, so its take point is the doubler's chance after a pass.
    table = PROJECT.table("jac100")
    assert take_point(table, Score(4, 4)).recube == 1 - table.chance(Score(2, 4))


@pytest.mark.parametrize(
    ("table", "score", "cube", "why"),
    [
        ("kazaross-xg2", Score(1, 4), 1, "no cube in the Crawford game"),
        ("kazaross-xg2", Score(1, 1), 1, "double match point"),
        ("kazaross-xg2", Score(4, 1, True), 1, "dead for the doubler"),
        ("kazaross-xg2", Score(5, 2), 2, "dead for the doubler"),
        ("kazaross-xg2", Score(5, 5), 3, "cannot show 3"),
        ("woolsey", Score(16, 5), 1, "stops at 15"),
        ("turner", Score(3, 3), 1, "no rule for the Crawford game"),
        ("janowski", Score(4, 16), 1, "out of range"),
    ],
)
def test_where_there_is_no_figure_it_says_why(table, score, cube, why):
    assert why in str(refusal(take_point, PROJECT.table(table), score, cube))


def test_a_flat_table_divides_by_nothing():
    flat = EquityTable("flat", "Flat", ((Fraction(1, 2),) * 9,) * 9)
    assert "too coarse" in str(refusal(take_point, flat, Score(9, 9)))
    assert "too coarse" in str(refusal(gammon_price, flat, Score(9, 9)))


def test_a_house_limit_raises_the_money_take_point():
    """With one redouble left, the doubler takes it from 25%, so the taker needs a quarter of 75%."""
    live = [money_take_point(1, HouseRules(cube_limit=limit)).live for limit in (2, 4, None)]
    assert live == [Fraction(1, 4), Fraction(3, 16), Fraction(1, 5)]
    assert "limit is 2" in str(refusal(money_take_point, 2, HouseRules(cube_limit=2)))


def test_prizes_add_up_and_do_not_depend_on_who_asks():
    assert split_prizes(Fraction("0.75076"), Fraction(1000), Fraction(500)) == (Fraction("875.38"), Fraction("624.62"))
    for thousandths in range(1, 500):
        chance = Fraction(thousandths, 1000)
        mine, theirs = split_prizes(chance, Fraction(15), Fraction(10))
        assert mine + theirs == 25 and abs(mine - 10 - 5 * chance) <= Fraction(1, 200)
        assert split_prizes(1 - chance, Fraction(15), Fraction(10)) == (theirs, mine)
