import random
import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest

from bearoff_database import gnubg_equities
from cubecards.errors import CubecardsError
from cubecards.formats.positions import write_xgid
from cubecards.maths.bearoff import TooLarge, endings, every_side, solve, solve_all, solver
from cubecards.maths.cube import Action, Cube, HouseRules, Owner
from cubecards.maths.dice import ALL_ROLLS, Roll
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.project.project import Project
from machine import gnubg
from naive_bearoff import Game, after_roll

OWNERS = {Owner.ME: 0, Owner.OPPONENT: 1, Owner.CENTRE: None}
FIFTEEN = (2,) * 2 + (1,) * 13
SLOW_FIFTEEN = (6,) * 15


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("project"))


@pytest.fixture(params=["fractions", "floats"])
def close(request, monkeypatch):
    """Runs a test on each engine, and gives the way to compare its values."""
    if request.param == "fractions":
        return lambda value: value
    monkeypatch.setattr(solver, "MOST_EXACT_PAIRS", 0)
    return lambda value: pytest.approx(float(value), abs=1e-12)


def test_six_against_six(close):
    solution = solve(Position((6,), (6,)))
    assert 2 * solution.win_chance - 1 == close(Fraction(5, 8))
    assert solution.decision.double_take == 1
    assert solution.decision.take_and_pass_tie


def test_jacobys_paradox():
    ending = endings(2)[(5, 2), (6,)]
    assert (ending.centred.no_double, ending.centred.double_take) == (Fraction(1, 18), Fraction(1, 9))
    assert ending.centred.action is Action.DOUBLE_TAKE
    assert (ending.owned.value, ending.owned.action) == (Fraction(7, 24), Action.NO_DOUBLE)


@pytest.mark.parametrize(("rolls", "wins", "taken"), [(2, 0.8611, 1.4444), (3, 0.7878, 1.1512), (4, 0.7453, 0.9168)])
def test_n_roll_positions(rolls, wins, taken):
    for checkers in (2 * rolls - 1, 2 * rolls):
        solution = solve(Position((1,) * checkers, (1,) * checkers))
        assert (solution.win_chance, solution.decision.double_take) == pytest.approx((wins, taken), abs=5e-5)


def assert_as_gnubg(solved):
    for (mine, theirs), ending in solved.items():
        held = [ending.owned.no_double, ending.centred.no_double, ending.opponents.no_double]
        ours = [2 * ending.win_chance - 1, *held]
        worst = max(abs(float(a) - b) for a, b in zip(ours, gnubg_equities(mine, theirs), strict=True))
        assert worst < 0.0002, (mine, theirs)


def test_every_ending_of_three_checkers_agrees_with_gnubg():
    assert len(endings(3)) == 83 * 83
    assert all(isinstance(ending.centred.value, Fraction) for ending in endings(3).values())
    assert_as_gnubg(endings(3))


def test_a_sample_of_six_checkers_agrees_with_gnubg():
    chance = random.Random(5)
    assert_as_gnubg(solve_all(*([(6,) * 6, *chance.sample(every_side(6), 60)] for _ in range(2))))


def test_single_positions_agree_with_gnubg():
    """Alone, a position reaches less, and lost positions are swapped for simpler ones."""
    chance = random.Random(6)
    for _ in range(12):
        pair = [chance.choice(every_side(6))], [chance.choice(every_side(chance.randint(1, 4)))]
        assert_as_gnubg(solve_all(*pair) | solve_all(*pair[::-1]))


@cache
def money_game(rules):
    return Game(beavers=rules.beavers, jacoby=rules.jacoby, limit=rules.cube_limit or 2**30)


@cache
def match_game(table, score):
    return Game(lambda points: table.after(score, points), limit=1 if score.crawford else 2**30)


def assert_as_the_rules(position, game, close, table=None):
    sides, cube, owner = (position.mine, position.theirs), position.cube.value, OWNERS[position.cube.owner]
    decision = solve(position, table).decision
    assert decision.no_double == close(game.held(sides, 0, cube, owner))
    assert decision.value == close(game.value(sides, 0, cube, owner))
    if decision.double_take is not None:
        assert decision.double_take == close(game.held(sides, 0, 2 * cube, 1))


@pytest.mark.parametrize(
    "rules",
    [HouseRules(), HouseRules(True, True), HouseRules(True, False, 4), HouseRules(False, True, 2)],
    ids=["plain", "beavers and Jacoby", "beavers to 4", "Jacoby to 2"],
)
def test_house_rules_and_gammons_follow_the_rules(rules, close):
    game = money_game(rules)
    for sides in [((6, 5), (5, 4)), ((2, 1, 1), FIFTEEN), ((6,) * 14 + (4,), (2, 2)), ((3, 2), SLOW_FIFTEEN)]:
        for cube in (Cube(), Cube(2, Owner.ME), Cube(2, Owner.OPPONENT)):
            assert_as_the_rules(Position(*sides, cube, rules), game, close)


def test_a_cube_limit_takes_the_recube_from_the_taker():
    """By hand: 19 rolls win, and after 17 the opponent misses with 9 of 36, and can no longer cash."""
    limited = solve(Position((5, 2), (6,), rules=HouseRules(cube_limit=2))).decision
    assert limited.double_take == pytest.approx(2 * (2 * 0.6451 - 1), abs=2e-4)
    assert solve(Position((5, 2), (6,), Cube(2, Owner.ME), HouseRules(cube_limit=2))).decision.doubled is None


def test_the_gammon_is_counted_unless_the_jacoby_rule_stops_it():
    """Two rolls against fifteen aces: only a double, one roll in six, wins before a checker is off."""
    position = Position((1,) * 4, (1,) * 15)
    decision = solve(position).decision
    assert (decision.value, decision.action) == (Fraction(7, 6), Action.TOO_GOOD)
    jacoby = solve(replace(position, rules=HouseRules(jacoby=True))).decision
    assert (jacoby.value, jacoby.double_take, jacoby.action) == (1, Fraction(7, 3), Action.DOUBLE_PASS)
    assert solve(replace(position, theirs=(1,) * 14)).decision.no_double == 1


@pytest.mark.parametrize(
    ("name", "score"),
    [
        ("kazaross-xg2", Score(5, 3)),
        ("kazaross-xg2", Score(2, 2)),
        ("kazaross-xg2", Score(3, 1)),
        ("kazaross-xg2", Score(4, 1, post_crawford=True)),
        ("kazaross-xg2", Score(1, 3, post_crawford=True)),
        ("jac100", Score(7, 9)),
    ],
    ids=str,
)
def test_match_play_follows_the_rules(name, score, project, close):
    table = project.table(name)
    game = match_game(table, score)
    for sides in [((6, 3), (5, 4)), ((2, 1, 1), FIFTEEN), (SLOW_FIFTEEN, (2, 2))]:
        for cube in [Cube()] if score.crawford else [Cube(), Cube(2, Owner.ME), Cube(2, Owner.OPPONENT)]:
            position = Position(*sides, cube, score=score)
            assert_as_the_rules(position, game, close, table)
            best = max(
                game.played(sides, 0, cube.value, OWNERS[cube.owner], left) for left in after_roll(sides[0], 2, 1)
            )
            assert solve(replace(position, dice=Roll(2, 1)), table).decision.value == close(best)


def test_match_play_agrees_with_gnubg(project):
    """Two checkers a side, where GNU Backgammon's look-ahead reaches the end of the game."""
    chance, sides = random.Random(7), every_side(2)[9:]
    scores = [Score(chance.randint(3, 9), chance.randint(3, 9)) for _ in range(10)]
    positions = [Position(chance.choice(sides), chance.choice(sides), score=score) for score in scores]
    printed = gnubg(
        "set player 0 human",
        "set automatic roll off",
        "set output mwc on",
        "set evaluation cubedecision evaluation plies 4",
        *(line for position in positions for line in (f"set xgid {write_xgid(position)}", "hint")),
    )
    analyses = printed.split("Cube analysis")[1:]
    for position, analysis in zip(positions, analyses, strict=True):
        decision = solve(position, project.table()).decision
        for label, value in [("No double", decision.no_double), ("Double, take", decision.double_take)]:
            percent = float(re.search(rf"\d\. {label} +([\d.]+)%", analysis)[1])
            assert float(value) == pytest.approx(percent / 100, abs=0.0002), (position, label)


def test_the_value_before_rolling_is_the_average_after_it(close):
    for cube in (Cube(), Cube(4, Owner.ME), Cube(2, Owner.OPPONENT)):
        position = Position((6, 3, 1), (5, 4), cube)
        rolled = {roll: solve(replace(position, dice=roll)) for roll in ALL_ROLLS}
        before = solve(position)
        assert sum(r.ways * s.decision.value for r, s in rolled.items()) / 36 == close(before.decision.no_double)
        assert sum(r.ways * s.win_chance for r, s in rolled.items()) / 36 == close(before.win_chance)


def test_a_last_roll_that_is_already_thrown_wins_the_gammon():
    solution = solve(Position((2, 1), (1,) * 15, Cube(2, Owner.OPPONENT), dice=Roll(2, 1)))
    assert (solution.decision.value, solution.win_chance) == (4, 1)


def test_what_is_too_large_is_refused():
    closed_board = (6, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 2, 2, 1, 1)
    with pytest.raises(TooLarge, match="3,000,000 pairs"):
        solve(Position(closed_board, closed_board))
    with pytest.raises(TooLarge, match="10,000 positions"):
        solve(Position(closed_board, (6, 5, 4, 3)))


def test_a_table_without_the_figures_is_refused(project):
    with pytest.raises(CubecardsError, match="stops at 15"):
        solve(Position((6,), (6,), score=Score(16, 3)), project.table("woolsey"))
