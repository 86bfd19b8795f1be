from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundled import refusal
from cubecards.errors import CubecardsError
from cubecards.maths.expression.evaluate import Evaluation
from cubecards.maths.expression.parse import parse
from cubecards.project.formulas import read_formula
from cubecards.views.formula_words import rules, words


def value(text):
    return Evaluation({"lead": Fraction(3)}, {}).value(parse(text, ["lead"]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.1 + 0.2", Fraction(3, 10)),
        ("1 / lead", Fraction(1, 3)),
        ("2^3", 8),
        ("1 + 2 ^ 3 * 2", 17),
        ("-2^2", -4),
        ("lead² − 8 ÷ 2 × 2", 1),
        ("LEAD *\n 2", 6),
        ("round(2.5) + round(-0.5)", 2),
        ("round(lead / 8, 2)", Fraction(38, 100)),
        ("sqrt(lead * 3) + 16 ^ 0.5 + 8 ^ (1 / 3)", 9),
        ("7 // 2 + 7 % 2 + floor(1.5) + ceil(1.5) + abs(-1)", 8),
        ("min(lead, 2) + max(lead,5) + above(lead, 1) + above(1, lead)", 9),
        ("1 if 2 < lead <= 3 and not lead == 4 else 1 / 0", 1),
        ("sum_first(2, [9,8,6])", 17),
        ("interpolate(lead, [1, 5], [10, 20])", 15),
    ],
)
def test_arithmetic_is_exact_and_as_a_player_means_it(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("50 +", "Write it like"),
        ("(50 + lead", "do not pair"),
        ("1;2", "one expression"),
        ("50 if lead else leed", "Did you mean 'lead'"),
        ("85 * D", "Write 'lead' for D"),
        ("lead.numerator", "A dot after a name"),
        ("__import__('os')", "Unknown function"),
        ("'a' * 9", "Only numbers"),
        ("[x for x in lead]", "Only numbers"),
        ("lambda: 1", "Only numbers"),
        ("True + 1", "Unknown name"),
        ("50 + 0,85 * lead", "Write 0.85"),
        ("max(0,5 * lead, 1)", "Write 0.5"),
        ("sum_first(lead, [9, 8,5, 6])", "Write 8.5"),
        ("85 x lead", "not x"),
        ("85 lead", "Write * or ×"),
        ("85(lead + 1)", "Write * or ×"),
        ("50% + lead", "% sign"),
        ("min(lead)", "like min(lead, 5)"),
        ("9 ** 9 ** 9", "power is too large"),
        ("((99 ^ 64) ^ 64) ^ 64", "300 digits"),
        ("1e999", "too large"),
        ("sqrt(-1)", "no root"),
        ("(" * 5000 + "1" + ")" * 5000, "1000 characters"),
        ("(" * 400 + "1" + ")" * 400, "50 deep"),
        ("-" * 900 + "1", "50 deep"),
    ],
    ids=lambda text: text[:25],
)
def test_anything_else_is_refused_with_its_cure(text, cure):
    assert cure in str(refusal(value, text))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("50 + 85 * lead / (lead + 6)", "50 + 85 × D ÷ (D + 6)"),
        ("1 - (2 - lead) / (3 * 4)", "1 − (2 − D) ÷ (3 × 4)"),
        ("(-2) ^ 2 + (2 ^ 3) ^ 2", "(−2) ^ 2 + (2 ^ 3) ^ 2"),
        ("50 - (lead / 4 if lead > 4 else 0)", "50, less D ÷ 4 if D > 4"),
        ("0.34 * above(lead, 88)", "0.34 × (the part of D above 88)"),
    ],
)
def test_the_wording_keeps_the_brackets_that_matter(text, shown):
    assert words(parse(text, ["lead"])) == shown


ATOMS = st.sampled_from(["lead", "trailer_needs", "0", "1", "2.5", "64", "1e15", "1e-300"])
SHAPES = st.sampled_from(
    [f"({{}} {sign} {{}})" for sign in ("+", "-", "*", "/", "//", "%", "^", "<", "and")]
    + [
        "round({}, {})",
        "sum_first({}, [{}])",
        "interpolate({}, [1, {}], [1, 2])",
        "sqrt({} - {})",
        "(-{} if {} else 1)",
    ]
)
WELL_FORMED = st.recursive(ATOMS, lambda inner: st.builds(str.format, SHAPES, inner, inner), max_leaves=6)
SOUP = st.lists(st.one_of(ATOMS, st.sampled_from([*"()[],.+-*/^%=<:;x ", "min", "if", "else"]), st.characters()))


@settings(max_examples=250)
@given(st.one_of(WELL_FORMED, SOUP.map("".join)))
def test_any_expression_gives_a_table_or_a_clear_error(text):
    with suppress(CubecardsError):
        formula = read_formula("f", f"title = 'F'\nleader = '''{text}'''".encode(errors="replace"), "f.toml")
        assert all(0 <= chance <= 1 for row in formula.table.pre_crawford for chance in row if chance is not None)
        assert rules(formula)[0].words
