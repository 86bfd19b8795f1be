"""Tables and formulas keep their English for data files, and are read in the edition's language."""

import ast
from dataclasses import replace

import pytest

from cubecards.language import CONTENT, Language, Translation, speaking
from cubecards.maths.met.computed import FITTED, computed_table
from cubecards.maths.met.formula import Formula
from cubecards.maths.score import Score
from cubecards.views.formula_words import words, worked
from cubecards.views.table_words import table_remark, table_title
from pseudo import pseudo_translations, unmarked


def language(translations):
    forms = {key: Translation(tuple(each)) for key, each in translations.items()}
    return Language("da", forms, decimal_sign=",", percent_pattern="{} %")


def formula(rule, title="Neil's numbers"):
    return Formula("ours", title, {"leader": ast.parse(rule, mode="eval").body})


def test_a_remark_is_translated_with_the_title_in_it_though_the_table_was_made_in_english():
    table, crawford = formula("50 + lead").table, Score(1, 3)
    danish = {
        ("", "{title} has no rule for the Crawford game."): ["{title}: ingen Crawford-regel."],
        (CONTENT, "Neil's numbers"): ["Neils tal"],
    }
    with speaking(language(danish)):
        assert table_remark(table, crawford) == "Neils tal: ingen Crawford-regel."
    assert table.remarks[crawford] == "Neil's numbers has no rule for the Crawford game."


def test_the_computed_tables_title_names_its_settings_with_the_languages_decimal_sign():
    danish = {
        ("", "Computed ({settings})"): ["Beregnet ({settings})"],
        ("", "skill {percent}%"): ["styrke {percent} %"],
    }
    with speaking(language(danish)):
        table = computed_table(replace(FITTED, skill=0.555), 2)
        assert (table_title(table), table.title) == ("Beregnet (styrke 55,5 %)", "Computed (skill 55.5%)")


@pytest.mark.parametrize(
    "rule",
    [
        "50 + sum_first(lead, [9.5, 8]) - (1 if lead > 1 and not lead > 5 or lead == 9 else 0)",
        "50 + interpolate(lead, [1, 9], [0.5, 9]) - 0.25 * above(lead, 1) - 0.3 * above(lead, 1)",
        "min(max(50 + ceil(lead / 2) + floor(lead / 3), 51), 90) + (1 if lead > 2 else 2)",
        "50 + min(lead, trailer_needs) + max(lead, leader_needs) + above(lead, 1)",
    ],
)
def test_every_word_of_a_formula_and_its_working_is_a_message(rule):
    ours = formula(rule)
    with speaking(language(pseudo_translations())):
        example = worked(ours, Score(4, 7), "4–7")
        assert unmarked(" ".join([words(ours.rules["leader"]), *example.steps, example.answer, example.remark])) == []


def test_decimal_commas_are_listed_with_semicolons():
    with speaking(language({})):
        assert words(formula("sum_first(lead, [9.5, 8])").rules["leader"]) == "the first D of 9,5; 8"
