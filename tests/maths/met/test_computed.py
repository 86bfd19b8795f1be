import math
from dataclasses import fields, replace
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubecards.errors import CubecardsError
from cubecards.formats.tables import read_table
from cubecards.maths.met.comparison import compare
from cubecards.maths.met.computed import LONGEST, WIDEST_RATING_GAP, Model, computed_table, skill_from_rating
from cubecards.maths.score import Score
from machine import ROOT

PERFECT_CUBE = Model(
    gammon_rate=0.26,
    backgammon_share=0,
    cube_efficiency=1,
    attack_gammons=1,
    race_gammons=1,
    comeback_gammons=1,
    free_drop=0,
)
RANGES = {parameter.name: parameter.metadata["range"] for parameter in fields(Model)}


def within(low, high):
    return st.integers(round(1000 * low), round(1000 * high)).map(lambda thousandths: thousandths / 1000)


MODELS = st.builds(Model, **{name: within(*limits) for name, limits in RANGES.items()})


@cache
def published(name):
    return read_table((ROOT / "content" / "tables" / f"{name}.toml").read_bytes(), f"{name}.toml")


def worst(table, reference):
    comparison = compare(table, published(reference))
    return max(comparison.normal.largest, comparison.crawford.largest)


def falling_lines(table):
    """Every row and column of chances, each in the order in which it should fall."""
    return [
        *zip(*table.pre_crawford, strict=True),
        *(row[::-1] for row in table.pre_crawford),
        table.post_crawford,
        table.opponents.post_crawford,
    ]


def my_chances(table):
    leading = (1 - chance for chance in table.opponents.post_crawford)
    return [*(chance for row in table.pre_crawford for chance in row), *table.post_crawford, *leading]


@pytest.mark.parametrize(("reference", "limit"), [("kazaross-xg2", 0.1), ("rockwell-kazaross", 0.15)])
def test_it_is_close_to_the_rollouts(reference, limit):
    table = computed_table()
    assert worst(table, reference) < limit
    assert compare(table, published(reference)).post_crawford.largest < 0.1


def test_a_perfect_cube_gives_mec26_to_its_rounding():
    assert worst(computed_table(PERFECT_CUBE), "mec26") <= 0.05 + 1e-9


@pytest.mark.parametrize("skill", [0.5, 0.6])
def test_without_gammons_one_away_scores_are_runs_of_wins(skill):
    table = computed_table(Model(gammon_rate=0, free_drop=0, skill=skill), 9)
    for needs in range(2, 10):
        # The Crawford game scores 1, and every later game 2.
        for trailer, side in ((skill, table), (1 - skill, table.opponents)):
            assert side.chance(Score(needs, 1)) == pytest.approx(trailer ** (1 + needs // 2))
            assert side.chance(Score(needs, 1, True)) == pytest.approx(trailer ** math.ceil(needs / 2))


def test_without_gammons_the_other_gammon_settings_do_nothing():
    other = Model(gammon_rate=0, backgammon_share=0.2, attack_gammons=3, race_gammons=1, comeback_gammons=0)
    assert my_chances(computed_table(other, 9)) == my_chances(computed_table(Model(gammon_rate=0), 9))


def test_two_away_all_with_a_perfect_cube_is_one_game():
    model = replace(PERFECT_CUBE, skill=0.6)
    assert computed_table(model, 2).chance(Score(2, 2)) == pytest.approx(0.6)


def test_the_free_drop_is_what_it_says():
    assert computed_table(Model(free_drop=0.02), 2).chance(Score(2, 1, True)) == pytest.approx(0.48)


def test_more_gammons_help_the_trailer():
    tables = [computed_table(Model(gammon_rate=rate), 7) for rate in (0, 0.1, 0.2, 0.3, 0.4)]
    for score in (Score(2, 1), Score(3, 1, True), Score(4, 2), Score(7, 4)):
        assert all(less.chance(score) < more.chance(score) for less, more in pairwise(tables))


@pytest.mark.parametrize(
    ("gammon_rate", "skill"), [(0.2941, 0.5), (0, 0.01), (0.2941, 0.99), (0.5, 0.3), (0.85, 0.99), (0.99, 0.6)]
)
def test_to_the_longest_match_nothing_is_certain_and_every_point_counts(gammon_rate, skill):
    for line in falling_lines(computed_table(Model(gammon_rate=gammon_rate, skill=skill), LONGEST)):
        assert all(high > low for high, low in pairwise((1, *line, 0)))


def test_a_point_never_hurts_at_the_far_end_of_both_ranges():
    for line in falling_lines(computed_table(Model(gammon_rate=1, skill=0.99), 32)):
        assert all(high >= low for high, low in pairwise(line))


@settings(max_examples=40)
@given(MODELS)
def test_with_any_settings_chances_are_between_0_and_1_and_a_point_never_hurts(model):
    for line in falling_lines(computed_table(model, 12)):
        assert line[-1] > 0 and line[0] < 1
        assert all(high >= low - 1e-15 for high, low in pairwise(line))


@settings(max_examples=30)
@given(MODELS)
def test_swapping_the_players_gives_the_complement(model):
    swapped = computed_table(replace(model, skill=1 - model.skill), 10).opponents
    assert list(map(float, my_chances(swapped))) == pytest.approx(
        list(map(float, my_chances(computed_table(model, 10)))), rel=1e-9, abs=0
    )


@settings(max_examples=30)
@given(within(0, 1), within(0.01, 0.9), within(0.001, 0.09))
def test_more_skill_always_helps(gammon_rate, skill, more):
    weaker, stronger = (computed_table(Model(gammon_rate, skill=s), 12) for s in (skill, min(skill + more, 0.99)))
    assert all(low < high for low, high in zip(my_chances(weaker), my_chances(stronger), strict=True))


def test_equal_players_are_exactly_symmetric_and_the_limit_of_unequal_ones():
    table = computed_table(length=11)
    assert table.pre_crawford == table.opponents.pre_crawford
    assert table.chance(Score(7, 7)) == Fraction(1, 2)
    assert (table.unequal, table.post_crawford_theirs) == (False, None)
    nearly = computed_table(Model(skill=0.5 + 1e-9), 11)
    assert nearly.unequal
    assert all(abs(a - b) < 1e-7 for a, b in zip(my_chances(nearly), my_chances(table), strict=True))


def test_a_longer_match_favours_the_better_player():
    table = computed_table(Model(skill=0.55))
    levels = [table.chance(Score(needs, needs)) for needs in range(1, 26, 2)]
    assert levels[0] == pytest.approx(0.55)
    assert all(short < long for short, long in pairwise(levels))


@pytest.mark.parametrize("skill", [0.5, 0.43])
@pytest.mark.parametrize("length", [1, 2, 7])
def test_a_short_table_is_the_corner_of_a_long_one(skill, length):
    model = Model(skill=skill)
    assert my_chances(computed_table(model, length)) == my_chances(computed_table(model, 12).corner(length))


@pytest.mark.parametrize("length", [0, -1, LONGEST + 1])
def test_other_lengths_are_refused(length):
    with pytest.raises(CubecardsError, match="from 1 to 64"):
        computed_table(length=length)


@pytest.mark.parametrize("name", RANGES)
@pytest.mark.parametrize("value", [math.nan, math.inf, -0.001, 3.5, "0.2", True])
def test_a_bad_setting_is_refused_by_name(name, value):
    with pytest.raises(CubecardsError, match=f"{name.replace('_', ' ')} .*Give a number from"):
        Model(**{name: value})


def test_faults_come_together_and_a_percentage_is_recognised():
    with pytest.raises(CubecardsError) as refusal:
        Model(gammon_rate=26, skill=1)
    assert len(refusal.value.faults) == 2
    assert "26% is 0.26" in str(refusal.value)


def test_the_table_says_what_it_is():
    table = computed_table(length=1)
    assert (table.name, table.title, table.kind) == ("computed", "Computed", "model")
    assert "fitted to Kazaross-XG2" in table.description
    assert computed_table(Model(0.2, skill=0.55), 1).title == "Computed (skill 55%, gammon rate 20%)"
    club = computed_table(Model(cube_efficiency=0.5), 1)
    assert club.title == "Computed (own settings)"
    assert "cube efficiency 0.5" in club.description


@pytest.mark.parametrize(("points", "skill"), [(0, 0.5), (100, 0.52875), (-100, 0.47125), (2000, 10 / 11)])
def test_a_rating_difference_is_read_as_fibs_reads_a_match_to_1(points, skill):
    assert skill_from_rating(points) == pytest.approx(skill, abs=1e-5)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_widest_rating_gap_is_a_skill_and_a_wider_one_is_refused(sign):
    assert computed_table(Model(skill=skill_from_rating(sign * WIDEST_RATING_GAP)), 1).unequal
    for points in (WIDEST_RATING_GAP + 1, 1e300, math.nan):
        with pytest.raises(CubecardsError, match="your rating less"):
            skill_from_rating(sign * points)
