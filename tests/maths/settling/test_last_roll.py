from fractions import Fraction

import pytest

from bundled import PROJECT
from cubecards.formats.positions import read_position
from cubecards.maths.cube import CUBES, Action, Cube, HouseRules, Owner
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.settling.last_roll import BEAROFF, GAMMONS, KINDS, last_roll
from cubecards.maths.settling.races import settle_position
from legal_hits import hitting_rolls

SHORT_FORMS = {"bearoff": (18, 1), "backgame": (12, 2), "defender": (12, 1), "gammons": (9, 2)}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_kleinmans_short_forms_at_every_count_and_cube(kind):
    divisor, less = SHORT_FORMS[kind.name]
    for cube in CUBES:
        for wins in range(37):
            held = Fraction(cube * wins, divisor) - less * cube
            decision = last_roll(kind, wins, Cube(cube, kind.owner or Owner.ME))
            assert decision.no_double == held
            assert decision.value == (held if kind.owner else max(held, min(2 * held, cube)))
            assert decision.value == cube * last_roll(kind, wins, Cube(1, kind.owner or Owner.ME)).value


@pytest.mark.parametrize(
    ("wins", "cube", "held", "value", "action"),
    [
        (34, Cube(2, Owner.OPPONENT), "16/9", "16/9", Action.CANNOT_DOUBLE),
        (34, Cube(2, Owner.ME), "16/9", "2", Action.DOUBLE_PASS),
        (27, Cube(), "1/2", "1", Action.DOUBLE_TAKE),
        (25, Cube(16, Owner.ME), "56/9", "112/9", Action.DOUBLE_TAKE),
        (18, Cube(), "0", "0", Action.NO_DOUBLE),
    ],
)
def test_the_worked_positions(wins, cube, held, value, action):
    decision = last_roll(BEAROFF, wins, cube)
    assert (decision.no_double, decision.value, decision.action) == (Fraction(held), Fraction(value), action)
    assert decision.take_and_pass_tie == (wins == 27)


def test_house_rules():
    assert last_roll(GAMMONS, 36, Cube()).action is Action.TOO_GOOD
    assert last_roll(GAMMONS, 36, Cube(), HouseRules(jacoby=True)).value == 1
    assert last_roll(GAMMONS, 0, Cube(), HouseRules(jacoby=True)).value == -1
    assert last_roll(BEAROFF, 9, Cube(), HouseRules(beavers=True)).doubled == -2
    assert last_roll(BEAROFF, 25, Cube(16, Owner.ME), HouseRules(cube_limit=16)).value == Fraction(56, 9)


def test_kleinmans_fracture_point():
    scenario = PROJECT.scenario("fracture-point")
    decision = scenario.decision()
    assert (decision.no_double, decision.double_take, scenario.beavered()) == tuple(
        map(Fraction, ["5/9", "1/3", "2/3"])
    )
    assert (decision.value, decision.action) == (Fraction(5, 9), Action.NO_DOUBLE)


def test_its_diagram_has_its_counts():
    scenario = PROJECT.scenario("fracture-point")
    position = read_position(scenario.position)
    hit, trapped, _ = scenario.branches
    assert set(hitting_rolls(position)) == set(hit.rolls)
    blocked = {25 - point for point in position.theirs if position.theirs.count(point) > 1}

    def reached(dice):
        point = position.mine[0]
        for die in dice:
            if point - die in blocked:
                break
            point -= die
        return point

    behind = {roll for roll in ALL_ROLLS if min(reached(roll.moves), reached(roll.moves[::-1])) > min(blocked)}
    assert behind - set(hit.rolls) == set(trapped.rolls)


@pytest.mark.parametrize(("name", "value"), [("34-winners", "16/9"), ("27-winners", "1"), ("25-winners", "112/9")])
def test_the_last_roll_scenarios_and_their_diagrams(name, value):
    scenario = PROJECT.scenario(name)
    assert scenario.decision().value == settle_position(read_position(scenario.position)).value == Fraction(value)
