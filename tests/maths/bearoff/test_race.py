import json
import random
from dataclasses import replace
from functools import cache, reduce
from itertools import product
from statistics import NormalDist, fmean

import pytest

import naive_bearoff
from bundled import PROJECT
from cubecards.errors import CubecardsError
from cubecards.maths.bearoff import every_side, solve
from cubecards.maths.bearoff.bear_in import FINISH, FIRST_OFF, Routes
from cubecards.maths.bearoff.counts import isight
from cubecards.maths.bearoff.estimate import estimate
from cubecards.maths.bearoff.moves import pack, plays
from cubecards.maths.bearoff.one_sided import place, rolls_at_home
from cubecards.maths.bearoff.race import pip_chance
from cubecards.maths.cube import Action, Cube, HouseRules, Owner
from cubecards.maths.dice import ALL_ROLLS, Roll
from cubecards.maths.position import Offer, Position
from cubecards.maths.score import Score
from cubecards.maths.settling.races import settle_position
from machine import ROOT

# From `python benchmarks/races.py --sample`: both sides, and GNU Backgammon's wins and values at 2-ply.
JUDGED = list(map(json.loads, (ROOT / "tests/maths/bearoff/races.jsonl").read_text().splitlines()))
TRAPPED = (20, *[6] * 7, *[5] * 7)


def test_the_table_has_a_row_for_each_board():
    assert sorted(place(pack(side)) for side in [(), *every_side(4)]) == list(range(210))
    assert max(place(pack((point,) * 15)) for point in range(1, 7)) == 54_263


def test_each_row_of_a_sample_follows_from_the_rules_and_the_rows_below_it():
    luck = random.Random(1)
    sides = [tuple(sorted(luck.choices(range(1, 7), k=luck.randint(1, 15)), reverse=True)) for _ in range(25)]
    for side in [(6,), (6,) * 15, (1,) * 15, *sides]:
        mean = 1 + sum(
            roll.ways
            / 36
            * min(sum(rolls_at_home(pack(left))) for left in naive_bearoff.after_roll(side, roll.high, roll.low))
            for roll in ALL_ROLLS
        )
        assert sum(rolls_at_home(pack(side))) == pytest.approx(mean, abs=0.0002)


def test_a_short_row_is_recomputed_whole():
    @cache
    def unfinished(side):
        if not side:
            return [0] * 12
        best = [
            (roll.ways, min(map(unfinished, naive_bearoff.after_roll(side, roll.high, roll.low)), key=sum))
            for roll in ALL_ROLLS
        ]
        return [1, *(sum(ways * left[rolls] for ways, left in best) / 36 for rolls in range(11))]

    for side in [(6,), (5, 2), (6, 5, 3, 1), (3, 3, 2, 2, 1, 1, 1)]:
        found = rolls_at_home(pack(side))
        assert [*found, *[0] * (12 - len(found))] == pytest.approx(unfinished(side), abs=1 / 65535)
    assert rolls_at_home(pack((6,))) == pytest.approx((1, 9 / 36), abs=1 / 65535)


def test_real_races_are_close_to_gnubg():
    wins, values = [], []
    for number, (mine, theirs, judged, by_owner) in enumerate(JUDGED):
        owner = list(Owner)[number % 3]
        found = estimate(Position(tuple(mine), tuple(theirs), Cube(1, owner)))
        wins.append(abs(found.win_chance - judged))
        values.append(abs(found.decision.value - by_owner[owner]))
    assert fmean(wins) < 0.002 and max(wins) < 0.01
    assert fmean(values) < 0.02 and max(values) < 0.1


@pytest.mark.parametrize("goal", [FINISH, FIRST_OFF], ids=["finish", "first off"])
def test_following_few_positions_agrees_with_throwing_the_dice(goal):
    side, luck, rolls = (17, 16, 15, 15, 14, 13, 12, 10, 8, 8, 8, 8, 7, 1, 1), random.Random(2), []
    step = cache(goal.step)
    for _ in range(400):
        left, count = goal.pack(side), 0
        while goal.known(left) is None:
            dice = luck.randint(1, 6), luck.randint(1, 6)
            orders = [dice * 2] if dice[0] == dice[1] else [dice, dice[::-1]]
            left, count = min((reduce(step, order, left) for order in orders), key=goal.work), count + 1
        rolls.append(count + sum(goal.known(left)))
    assert sum(Routes(goal, [side]).rolls(side)) == pytest.approx(fmean(rolls), abs=0.2)


def test_one_checker_on_the_seven_point_is_a_last_roll():
    """23 rolls make seven pips: all but 11, 21, 31, 41, 51, 32 and 42."""
    decision = settle_position(Position((7,), (1,))).decision
    assert (decision.no_double, decision.double_take) == pytest.approx((10 / 36, 20 / 36), abs=1e-4)


def test_short_endings_agree_with_the_exact_solver_under_every_rule():
    games = [
        {"cube": Cube(2, Owner.ME)},
        {"rules": HouseRules(beavers=True, cube_limit=2)},
        {"rules": HouseRules(beavers=True), "offer": Offer.DOUBLE},
        {"dice": Roll(2, 1)},
        {"dice": Roll(6, 6), "score": Score(3, 5)},
        {"dice": Roll(4, 1), "score": Score(2, 4), "cube": Cube(2, Owner.OPPONENT)},
        {"score": Score(4, 2)},
        {"score": Score(1, 3)},
        {"score": Score(4, 1, post_crawford=True)},
    ]
    for sides in [((5, 2), (6,)), ((4, 3, 1), (4, 2)), ((2, 1), (1,) * 15), ((1,) * 15, (3,))]:
        for game in games:
            position, table = Position(*sides, **game), PROJECT.table("jac100")
            estimated, exact = estimate(position, table).decision, solve(position, table).decision
            assert vars(estimated) == pytest.approx(vars(exact), abs=0.011), position


def test_gammons_and_backgammons_are_counted_where_they_can_happen():
    """The checker on the 20-point always gets out with one roll, and 5-5 and 6-6 also bear one off."""
    assert settle_position(Position((1,), TRAPPED)).value == 3
    assert settle_position(Position(TRAPPED, (1,))).value == pytest.approx(-2 + 2 / 36)
    assert settle_position(Position((1,), TRAPPED, rules=HouseRules(jacoby=True))).value == 1
    assert settle_position(Position((1,), TRAPPED[:-1])).value == 1
    # From the 23-point it takes five pips, which 31 rolls have, and only 6-6 bears one off.
    assert settle_position(Position((23, *TRAPPED[1:]), (1,))).value == pytest.approx(-2 - 5 / 36 + 1 / 36, abs=1e-4)


def test_the_best_play_saves_the_backgammon_and_then_the_gammon():
    escaping = settle_position(Position((21, 8, 7, *[6] * 12), (1,), dice=Roll(2, 1)))
    assert (escaping.plays[0].leaves[0], escaping.value) == (18, -2)
    saving = settle_position(Position((9, *[6] * 13, 2), (1,), dice=Roll(3, 2)))
    assert (saving.plays[0].moves, saving.value) == (((9, 6), (2, 0)), -1)


def test_no_checker_comes_off_until_all_are_home():
    assert set(plays((8, 2), Roll(2, 1))) == {(6, 1), (5, 2)}
    assert set(plays((7, 2), Roll(2, 1))) == {(6,), (5, 1), (4, 2)}


def test_a_beaver_that_reaches_the_limit_kills_the_cube():
    """Mine off in one roll 19 times, and theirs 27: with no redouble left, 4 × (2 × wins − 1)."""
    position = Position((5, 2), (6,), rules=HouseRules(beavers=True, cube_limit=4), offer=Offer.BEAVER)
    found = settle_position(position)
    assert found.value == 4 * (2 * found.win_chance - 1)
    assert settle_position(replace(position, rules=HouseRules(beavers=True))).value * 9 == 2


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (Position((24, 1), (6, 6)), "still contact.*cubecards analyse"),
        (Position((25,), (1,)), "still contact"),
        (Position((), (1,)), "already over"),
        (Position((6,), (6,), score=Score(3, 3)), "needs a match equity table"),
    ],
)
def test_what_is_not_a_race_is_refused(position, reason):
    with pytest.raises(CubecardsError, match=reason):
        settle_position(position)


def test_the_isight_count_by_hand():
    """Mine: 35, 6 more checkers, 4 on the ace point, 3 on the two, 4 on the three, two gaps and a crossover."""
    mine, theirs = (9, 4, 3, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1), (6, 6, 6, 5, 5, 5, 3)
    assert isight(mine, theirs) == (35 + 6 + 4 + 1 + 1 + 2 + 1, 36 + 1)
    counts = isight((6,) * 10, (6,) * 10)._replace(other=64)
    assert counts.chance == 68
    assert (counts.action(Owner.CENTRE), counts.action(Owner.ME)) == (Action.DOUBLE_TAKE, Action.NO_DOUBLE)
    assert [counts._replace(other=other).action(Owner.ME) for other in (68, 69)] == [
        Action.DOUBLE_TAKE,
        Action.DOUBLE_PASS,
    ]


def test_the_chance_from_pips_follows_the_normal_curve_in_a_long_race():
    for mine, theirs in product((50, 80, 120), (45, 60, 88, 130)):
        curve = NormalDist().cdf((theirs - mine + 4) / (1.58 * (mine + theirs - 12) ** 0.5))
        assert pip_chance(mine, theirs) == pytest.approx(curve, abs=0.012)
    assert pip_chance(6, 6) == pytest.approx(27 / 36 + 9 / 36 * 9 / 36)
