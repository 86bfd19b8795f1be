from itertools import pairwise

import pytest

from cubecards.formats.tables import read_table
from cubecards.maths.met.comparison import compare
from cubecards.maths.met.effort import effort
from cubecards.project.formulas import read_formula
from machine import ROOT


@pytest.fixture(scope="module")
def rule():
    return read_formula("cubecards", (ROOT / "content/formulas/cubecards.toml").read_bytes(), "cubecards.toml")


@pytest.fixture(scope="module")
def reference():
    return read_table((ROOT / "content/tables/kazaross-xg2.toml").read_bytes(), "kazaross-xg2.toml")


def test_it_is_within_a_point_at_every_score(rule, reference):
    comparison = compare(rule.table, reference)
    assert comparison.length == 25
    for errors, limit in ((comparison.normal, 0.95), (comparison.crawford, 1), (comparison.post_crawford, 1)):
        assert not errors.missing
        assert errors.largest < limit


def test_no_score_is_out_of_range_and_a_point_never_hurts(rule):
    assert not rule.table.remarks
    square = rule.table.pre_crawford
    for line in (*square, *(column[::-1] for column in zip(*square, strict=True))):
        assert all(low < high for low, high in pairwise((0, *line, 1)))
    # After the Crawford game, each game that the trailer must win counts.
    assert all(more > less for more, less in pairwise(rule.table.post_crawford[::2]))


def test_it_has_few_constants(rule):
    assert effort(rule).constants <= 7


def test_it_has_one_division(rule):
    for phase in rule.rules:
        for estimate in rule.estimates(phase).values():
            # Halving the trailer's points into doubled games is a count, not a long division.
            assert sum(step.operation == "÷" and step.operands[1] != 2 for step in estimate.steps) <= 1
