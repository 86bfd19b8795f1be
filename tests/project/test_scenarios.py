from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundled import refusal
from cubecards.errors import CubecardsError
from cubecards.maths.cube import HouseRules
from cubecards.project.scenarios import read_scenario

SCENARIO = """\
cube = 2
owner = "me"
[[branch]]
rolls = "66 65"
wins = 3
gammon_wins = 1.5
[[branch]]
rolls = 33
wins = 20
gammon_losses = 2
if_doubled = { wins = 18, redoubled = true }
"""


def read(text):
    return read_scenario("s", text.encode(), "s.toml")


def test_gammons_and_redoubles_by_hand():
    decision = read(SCENARIO).decision()
    assert decision.no_double == 2 * (Fraction("4.5") + 20 - 13 - 2) / 36
    assert decision.double_take == (4 * Fraction("4.5") + 8 * (18 - 15 - 2)) / 36


def test_house_rules_by_hand():
    assert read(SCENARIO).decision(HouseRules(cube_limit=4)).double_take == 4 * (Fraction("4.5") + 1) / 36
    centred = read(SCENARIO.partition('"me"\n')[2])
    assert centred.decision(HouseRules(jacoby=True)).no_double == Fraction(3 + 20 - 13, 36)


@pytest.mark.parametrize("rolls", ['"6-6, 5-6"', '["66", "65"]', "[66, 56]", '"66;65"', "3"])
def test_rolls_as_people_write_them(rolls):
    assert read(SCENARIO.replace('"66 65"', rolls)).branches[0].count == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rolls = 33", "rolls = 32", "s.toml:3: The branches cover 35 rolls (3 + 32)"),
        ("rolls = 33", 'rolls = "56"', "s.toml:8: The roll 65 is in 'Branch 1' too"),
        ('"66 65"', '"66 65 56"', "s.toml:4: 65 is listed twice"),
        ('"66 65"', '"66 67"', "s.toml:4: '67' is not a roll"),
        ("wins = 3", "wins = 4", "s.toml:5: 'wins' must lie between 0 and the branch's 3 rolls"),
        ("gammon_losses = 2", "gammon_losses = 14", "s.toml:10: 'gammon_losses' must lie between 0"),
        ("wins = 18", "wins = 32", "s.toml:11: 'gammon_losses' must lie between 0"),
        ("redoubled", "redouble", "s.toml:11: Unknown key 'redouble'. Did you mean 'redoubled'?"),
        ("cube = 2", "cube = 3", "s.toml:1: A cube cannot show 3"),
        ('owner = "me"', "", "s.toml:1: Say who owns the cube"),
        ('owner = "me"', 'owner = "me"\nposition = "XGID=x"', "s.toml:3: "),
    ],
)
def test_faults_have_their_place(old, new, message):
    assert message in str(refusal(read, SCENARIO.replace(old, new)))


VALUES = [
    "0",
    "-1",
    "36",
    "1e400",
    "nan",
    "true",
    '""',
    '"me"',
    "[]",
    "[[1]]",
    "{}",
    "{ a = 1 }",
    "2026-01-01",
    '"1,5"',
]


@settings(max_examples=300)
@given(st.dictionaries(st.integers(0, 10), st.one_of(st.sampled_from(VALUES), st.text(max_size=5)), max_size=3))
def test_any_edit_gives_a_scenario_or_a_clear_error(edits):
    lines = SCENARIO.splitlines()
    for index, value in edits.items():
        key, equals, _ = lines[index].partition("=")
        lines[index] = f"{key}={value}" if equals else value
    with suppress(CubecardsError):
        scenario = read("\n".join(lines))
        assert sum(branch.count for branch in scenario.branches) == 36
        assert abs(scenario.decision().value) <= 2 * scenario.cube.value
