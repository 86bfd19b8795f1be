from fractions import Fraction

import pytest

from bundled import refusal
from cubecards.maths.score import Score
from cubecards.project.formulas import read_formula

FORMULA = """\
title = "Café"
leader = "50 + 5 * lead"

[[example]]
length = 7
score = [4, 5]
percent = 45
"""


def read(text, encoding="utf-8"):
    return read_formula("pet", text.encode(encoding), "pet.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_as_notepad_saves_it(encoding):
    formula = read(FORMULA.replace("\n", "\r\n").replace("leader =", "Leader\xa0="), encoding)
    assert (formula.title, formula.table.chance(Score(2, 4))) == ("Café", Fraction(3, 5))


@pytest.mark.parametrize(("stated", "holds"), [("41", True), ("40.6", True), ("41.0", False), ("40.55", False)])
def test_an_example_is_checked_to_the_digits_that_it_gives(stated, holds):
    text = FORMULA.replace("5 * lead", "85 * lead / (trailer_needs + 6)").replace("45", stated)
    if holds:
        assert read(text).examples[0].score == Score(3, 2)
    else:
        assert f"pet.toml:7: The example says {stated}%" in str(refusal(read, text))


def test_a_division_by_zero_names_its_score():
    error = refusal(read, 'title = "T"\nleader = "50 + 1 / (trailer_needs - 9)"')
    assert "pet.toml:2: The formula divides by zero at 2-away 9-away" in str(error)


def test_all_faults_come_together_each_at_its_line():
    text = 'titel = "T"\nleader = "50 + leed"\ncrawford = "1 +"\n[[example]]\nlength = 7\nscore = [7, 1]\npercent = 1\n'
    faults = refusal(read, text).faults
    assert [fault.line for fault in faults] == [1, 1, 2, 3, 6]
    assert "Did you mean 'title'?" in faults[1].message


def test_named_parts_cannot_refer_to_later_ones():
    assert "Unknown name 'b'" in str(refusal(read, 'title = "T"\nleader = "a"\n[let]\na = "b"\nb = "a"'))


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("format = 2", "newer cubecards"),
        ("author = “Me”", "curly quotes"),
        ("author = Me", "straight quotes"),
        ('author: "Me"', "not a colon"),
        ("x = 40,5", "decimal with a point"),
        ("x = " + "[" * 5000, "nested over 20"),
        ("a." * 5000 + "b = 1", "nested over 20"),
        ("x = " + "9" * 5000, "too long"),
        ('x = "' + '\\"' * 100_000, "not valid TOML"),
        ("#" * 300_000, "256 KB"),
    ],
    ids=lambda text: text[:20],
)
def test_toml_faults_name_their_cure(line, cure):
    assert cure in str(refusal(read, f"{line}\n{FORMULA}"))
